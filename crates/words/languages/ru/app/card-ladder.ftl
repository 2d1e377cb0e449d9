### Card chess: the ladder of bots.

card-ladder-lead = Победите бота, чтобы встретиться со следующим. У каждого четыре новые карты, и вы их тоже получаете.
card-ladder-done = Вы победили всех двенадцать и познакомились со всеми картами.
card-ladder-beaten = Пройдено: { $beaten } из { $count }
card-ladder-won = пройдено
card-ladder-closed = пока закрыто
card-ladder-rung = Ступень { $number } · сила около { $rating }
card-ladder-play = Играть: { $name }
card-ladder-resume = Продолжить партию
card-ladder-restart = Начать заново
card-ladder-new-cards = Новые карты: все сразу у вас в руке
card-ladder-climb = Вверх по лестнице
card-ladder-again = Ещё раз
