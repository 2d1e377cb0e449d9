### Card chess: the ladder of bots.

card-ladder-lead = Vence a un bot para conocer al siguiente. Cada uno trae cuatro cartas nuevas, y tú también las recibes.
card-ladder-done = Has vencido a los doce y conoces todas las cartas.
card-ladder-beaten = { $beaten } de { $count } vencidos
card-ladder-won = vencido
card-ladder-closed = aún cerrado
card-ladder-rung = Peldaño { $number } · juega a unos { $rating }
card-ladder-play = Jugar contra { $name }
card-ladder-resume = Seguir con la partida
card-ladder-restart = Empezar de nuevo
card-ladder-new-cards = Las cartas nuevas, todas en tu primera mano
card-ladder-climb = Seguir subiendo
card-ladder-again = Intentarlo otra vez
