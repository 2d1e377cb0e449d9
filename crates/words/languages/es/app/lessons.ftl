### The lessons of an army.

lessons-par =
    { $count ->
        [one] Se puede hacer en una jugada.
       *[other] Se puede hacer en { $count } jugadas.
    }
lessons-lead = Recoge las estrellas con cada pieza, y luego aprende a capturar, defender y ganar.
lessons-army = Ejército
lessons-go-on = Seguir
lessons-begin = Empezar
lessons-stage-pieces = Las piezas
lessons-stage-basics = Lo básico
lessons-stage-games = Partidas pequeñas
lessons-progress = { $solved } de { $count }
lessons-number = Ejercicio { $number }
lessons-number-solved = Ejercicio { $number }, resuelto
lessons-all = Todas las lecciones
lessons-next = Siguiente: { $title }
