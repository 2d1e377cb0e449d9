study-board-of = Tablero de análisis: { $game }
study-set-up = Colocar
study-open-pgn = Abrir PGN
study-engine = Motor
study-depth = Profundidad { $depth }
study-deeper = Profundizar
study-thinking = Pensando…
study-reviewing = Revisando la partida…
study-engine-off = El motor está apagado.
study-try-again = Reintentar
study-best-lines = Mejores líneas
study-evaluation = Evaluación: { $words }
study-no-evaluation = Evaluación: aún no hay
study-title = Análisis: { $title }
study-back-to-game = Volver a la partida
study-graph-point = { $place }: { $words }
study-start = El inicio
study-graph = Gráfica de evaluación
study-no-mark = Ninguno
study-delete-moves =
    { $count ->
        [one] ¿Borrar { $move } y la jugada siguiente?
       *[other] ¿Borrar { $move } y las { $count } jugadas siguientes?
    }
study-delete = Borrar
study-promote = Promover esta variante
study-comment-on = Comentar esta jugada
study-delete-from = Borrar desde aquí
study-undo-deletion = Deshacer el borrado
study-mark = Signo
study-comment = Comentario
study-done = Listo
study-move-is-inaccuracy = <b>{ $move }</b> es una imprecisión.
study-move-is-mistake = <b>{ $move }</b> es un error.
study-move-is-blunder = <b>{ $move }</b> es un error grave.
study-move-is-best = <b>{ $move }</b> es la que elige el motor.
study-move-is-good = <b>{ $move }</b> concede poco o nada.
study-column-inaccuracy = Imprecisiones
study-column-mistake = Errores
study-column-blunder = Errores graves
study-next-inaccuracy =
    { $side ->
        [white] { $count }: ir a la siguiente imprecisión de las blancas
        [red] { $count }: ir a la siguiente imprecisión de las rojas
        [blue] { $count }: ir a la siguiente imprecisión de las azules
        [sente] { $count }: ir a la siguiente imprecisión de Sente
        [gote] { $count }: ir a la siguiente imprecisión de Gote
       *[black] { $count }: ir a la siguiente imprecisión de las negras
    }
study-next-mistake =
    { $side ->
        [white] { $count }: ir al siguiente error de las blancas
        [red] { $count }: ir al siguiente error de las rojas
        [blue] { $count }: ir al siguiente error de las azules
        [sente] { $count }: ir al siguiente error de Sente
        [gote] { $count }: ir al siguiente error de Gote
       *[black] { $count }: ir al siguiente error de las negras
    }
study-next-blunder =
    { $side ->
        [white] { $count }: ir al siguiente error grave de las blancas
        [red] { $count }: ir al siguiente error grave de las rojas
        [blue] { $count }: ir al siguiente error grave de las azules
        [sente] { $count }: ir al siguiente error grave de Sente
        [gote] { $count }: ir al siguiente error grave de Gote
       *[black] { $count }: ir al siguiente error grave de las negras
    }
study-review = Revisión
study-was-better = Era mejor { $move }
study-show-better = Verla
study-not-judged = <b>{ $move }</b> aún no se ha valorado.
study-tap-count = Toca un número o la gráfica para ir a una jugada.
study-review-waits =
    { $count ->
        [one] { $count } jugada espera
       *[other] { $count } jugadas esperan
    }, porque una partida puntuada o de torneo de este club está ahora cerca de esa posición. La revisión seguirá sola.
study-progress = { $judged } de { $count }
study-stop = Detener
study-not-here = Ese análisis no está en este dispositivo. Cada uno se guarda solo donde se hizo.
study-delete-text = Se perderán las jugadas, los comentarios y la revisión añadidos a «{ $title }».
study-delete-question = ¿Borrar este análisis?
study-mine = Mis análisis
study-mine-lead = Este dispositivo los guarda hasta que los borres. De las revisiones a las que no añadiste nada, guarda las últimas { $count }.
study-board = Tablero de análisis
study-only-review = solo una revisión
study-delete-named = Borrar { $title }
study-none = Aún no hay análisis
study-none-text = Aquí aparecen las jugadas y los comentarios que añadas a un tablero.
study-no-room = No hay espacio para guardar este análisis. Descárgalo o <link>borra otros más antiguos</link>.
study-moves = Jugadas
study-empty = Mueve las piezas de ambos bandos. Retrocede y haz otra jugada para empezar una variante.
study-review-on = Seguir revisando
study-start-review = Revisar
study-more = Exportar y más
study-start-again-text = Se perderán las jugadas, los comentarios y la revisión añadidos aquí.
study-start-again-question = ¿Empezar de nuevo?
study-start-again = Empezar de nuevo
study-menu = Este análisis
study-download-pgn = Descargar PGN
study-copy-pgn = Copiar PGN
study-copy-fen = Copiar FEN
study-play-bot = Jugar contra el bot desde aquí
study-set-up-position = Colocar una posición
study-open-a-pgn = Abrir un PGN
study-open-my-game = Abrir una de mis partidas
study-kept-here = Tu análisis solo se guarda en este dispositivo. Para llevarlo a otro, guárdalo en un estudio o descárgalo.
study-comment-inaccuracy = Imprecisión.
study-comment-mistake = Error.
study-comment-blunder = Error grave.
study-no-game = En ese texto no hay ninguna partida.
study-file-unkept = Este navegador no guarda el archivo, así que se cerrará al recargar.
study-file-gone = Ese archivo no está en este dispositivo. Ábrelo de nuevo; tus análisis se conservan.
study-open-another = Abrir otro
study-all-games = Todas las partidas
study-pgn-lead = Pega partidas, o elige o arrastra un archivo PGN o KIF de shogi. El club no guarda copia.
study-pick-file = Elegir un archivo
study-open = Abrir
study-unread =
    { $count ->
        [one] No se pudo leer { $count } partida
       *[other] No se pudieron leer { $count } partidas
    }
study-more-games = Más partidas
study-castles-short =
    { $side ->
        [white] Blancas O-O
       *[black] Negras O-O
    }
study-castles-long =
    { $side ->
        [white] Blancas O-O-O
       *[black] Negras O-O-O
    }
study-pieces-of =
    { $side ->
        [white] Piezas de las blancas
        [red] Piezas de las rojas
        [blue] Piezas de las azules
        [sente] Piezas de Sente
        [gote] Piezas de Gote
       *[black] Piezas de las negras
    }
study-move = Mover
study-erase = Quitar
study-add-to-hand = Añadir a la mano
study-place-hint = Elige una pieza y toca las casillas donde quieras ponerla.
study-hand-hint = Toca una pieza de una mano para quitarla.
study-clear = Vaciar
study-usual-start = Posición inicial
study-flip = Girar
study-to-move = Juegan
study-castling = Enroque
study-army-of =
    { $side ->
        [white] Ejército de las blancas
       *[black] Ejército de las negras
    }
study-analyse = Analizar
study-position = Una posición: { $game }
study-has-won =
    { $side ->
        [white] Han ganado las blancas
        [red] Han ganado las rojas
        [blue] Han ganado las azules
        [sente] Ha ganado Sente
        [gote] Ha ganado Gote
       *[black] Han ganado las negras
    }
study-wins-in =
    { $side ->
        [white] Las blancas ganan en { $moves }
        [red] Las rojas ganan en { $moves }
        [blue] Las azules ganan en { $moves }
        [sente] Sente gana en { $moves }
        [gote] Gote gana en { $moves }
       *[black] Las negras ganan en { $moves }
    }
study-level = Más o menos igualada
study-little-better =
    { $side ->
        [white] Las blancas están algo mejor
        [red] Las rojas están algo mejor
        [blue] Las azules están algo mejor
        [sente] Sente está algo mejor
        [gote] Gote está algo mejor
       *[black] Las negras están algo mejor
    }
study-better =
    { $side ->
        [white] Las blancas están mejor
        [red] Las rojas están mejor
        [blue] Las azules están mejor
        [sente] Sente está mejor
        [gote] Gote está mejor
       *[black] Las negras están mejor
    }
study-winning =
    { $side ->
        [white] Las blancas tienen ventaja decisiva
        [red] Las rojas tienen ventaja decisiva
        [blue] Las azules tienen ventaja decisiva
        [sente] Sente tiene ventaja decisiva
        [gote] Gote tiene ventaja decisiva
       *[black] Las negras tienen ventaja decisiva
    }
study-draw = Dibujar flechas
study-draw-hint = Arrastra para una flecha, toca para un círculo.
study-pen-green = Verde
study-pen-red = Rojo
study-pen-blue = Azul
study-pen-yellow = Amarillo
study-to-study = Guardar en un estudio
study-to-study-text = Un estudio se guarda en el club. Puedes compartirlo y presentarlo a una clase.
study-which = Estudio
study-a-new-one = Uno nuevo
study-name = Nombre
study-sign-in = Inicia sesión para guardar estudios en el club.
study-accuracy = Precisión
study-per-cent = { $number } %
study-allows = Permite { $move }, que { $deed }.
study-misses = Pasa por alto { $move }, que { $deed }.
study-moments = Momentos clave
study-find-better = Busca una jugada mejor
study-better-task = Aquí se jugó { $move }. Busca una jugada mejor.
study-back-to-review = Volver
study-verdict = Esta jugada
