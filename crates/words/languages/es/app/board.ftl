### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = Tablero
board-in-hand = { $piece }, { $count } en la mano
board-move-here = mover aquí
board-target = objetivo
board-empty-hand = Nada en la mano
board-promote-to = Promocionar a
board-series = { $first }, { $next }
board-piece = { $piece } de { $side }
board-turncoat = { $piece } tránsfuga de { $side }
board-ground-lake = lago
board-ground-palace = palacio de { $side }
board-ground-trap = trampa de { $side }
board-ground-den = guarida de { $side }
board-ground-throne = trono de { $side }
board-ground-finish = meta de { $side }
board-moved = { $piece }, de { $from } a { $to }.
board-moved-check = { $piece }, de { $from } a { $to }, jaque.
board-dropped = { $piece } entra en { $to }.
board-dropped-check = { $piece } entra en { $to }, jaque.
board-selected = Has elegido: { $piece }. Jugadas: { $squares }.
board-selected-stuck = Has elegido: { $piece }. No tiene jugadas.

kind-card-tapped = La pieza tocada
kind-card-rank = Rango { $rank } · { $name }
kind-card-turncoat = Tránsfuga
kind-card-betza = Sus movimientos en la notación de Betza
kind-card-all = Cómo se mueven las piezas
kind-card-of-side = Cómo se mueven las piezas de { $side }

strengths-label = Fuerza
strengths-formula = La fuerza es solo un recuento de lo que pueden hacer las piezas. Dice poco de cómo irá una partida.

replay-first = Ir al principio
replay-back = Jugada anterior
replay-forward = Jugada siguiente
replay-last = Ir a la última jugada
replay-flip = Girar el tablero
