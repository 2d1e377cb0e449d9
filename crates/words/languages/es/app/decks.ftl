decks-club-remove-text = Para recuperarla, diséñala o añade su archivo otra vez.
decks-remove = Quitar
decks-club-cards = Las cartas del club
decks-remove-card = Quitar { $card }
decks-remove-card-question = ¿Quitar «{ $card }» de este mazo?
decks-remove-all-question = ¿Quitar de este mazo todas las cartas del club?
decks-remove-all = Quitarlas todas
decks-at-cost = { $count } de coste { $cost }
decks-no-cards = sin cartas
decks-curve = Curva de costes: { $counts }
decks-club-added = Las cartas del club ya están entre las de abajo.
decks-file-empty = Ese archivo no define ninguna carta.
decks-delete-question = ¿Borrar «{ $deck }»?
decks-delete = Borrar
decks-builder = Editor de mazos
decks-builder-lead = Cada cambio se guarda al momento.
decks-play = Jugar con él
decks-download = Descargar como archivo
decks-delete-this = Borrar este mazo
decks-plan = Plan
decks-add-club = Añadir cartas de un club
decks-share = Compartir este mazo
decks-share-text = El enlace contiene el mazo tal como es ahora, con sus cartas de club. Quien lo tenga puede ver la lista.
decks-link = Enlace al mazo
decks-count-action =
    { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
decks-count-instant =
    { $count ->
        [one] { $count } instantánea
       *[other] { $count } instantáneas
    }
decks-count-permanent =
    { $count ->
        [one] { $count } permanente
       *[other] { $count } permanentes
    }
decks-take-out-unknown = Sacar las cartas desconocidas
decks-show = Mostrar
decks-all = Todas
decks-in-deck = En el mazo
decks-limits = Un mazo tiene { $size } cartas, y como mucho { $copies } de cada una.
decks-take-out = Sacar { $card }
decks-add = Añadir { $card }
decks-title = Mazos
decks-ready = listo
decks-new-name = Mi mazo
decks-build = Crear un mazo
decks-open-file = Abrir un archivo
decks-file-hint = Un archivo puede contener un mazo, las cartas propias de tu club o ambas cosas.
decks-copy-name = Mi { $deck }
decks-copy = Copiar y cambiar
decks-deck = Mazo
decks-not-yours = Este mazo no está entre los tuyos
decks-not-yours-text = Para pasarle un mazo a alguien, usa su botón Compartir.
decks-surprise = Sorpresa
decks-surprise-hint = Uno de los mazos listos, al azar.
decks-keep = Guardar en mis mazos
decks-unnamed = Mazo sin nombre
decks-edit-card = Cambiar { $card }
