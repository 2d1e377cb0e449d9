register-title = El registro del club
register-add = Añadir una persona
register-count = { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
register-take = { $count ->
        [one] Tomar { $count } persona
       *[other] Tomar { $count } personas
    }
register-doubles = Quizá repetidos: { $count }
register-perhaps-twice = quizá repetido
register-export = Descargar como hoja
register-empty = Aún no hay nadie. Importa la lista del año pasado u organiza un torneo: sus jugadores se añaden solos.
register-tick-to-update = Marca a quien ya esté en la lista para actualizar sus datos.
register-rapid = Elo externo, rápidas
register-blitz = Elo externo, relámpago
register-account = Nombre de su cuenta
register-account-hint = Con ella ve sus propios datos. Déjalo vacío si no tiene.
register-private = Solo para administradores
register-merge = Unir un duplicado
register-merge-text = ¿Quién más es en realidad { $name }? Sus partidas pasan aquí y el Elo se calcula de nuevo.
register-merge-action = Unir
register-part = Era otra persona
register-part-event = ¿En qué torneo?
register-part-text = Busca quién jugó en realidad. Si no está en el registro, añádelo antes allí.
register-part-action = Pasar las partidas
register-erase = Borrar
register-erase-question = ¿Borrar a { $name }?
register-erase-text = Su nombre y sus datos desaparecen del registro y de todos los torneos que cuentan para el club o para los que se le eligió, y se retira de los que siguen en juego. Los resultados quedan como «N.N.». No se puede deshacer. Las copias de seguridad anteriores los conservan.
register-erase-for-good = Borrar para siempre
register-erased = Se ha borrado a { $name }.
register-list = Lista de Elo de una federación
register-list-text = Carga la lista de la FIDE tal como la descargaste, o la de tu federación en CSV. Al escribir un nombre se ofrecerán el identificador y el Elo, también sin internet.
register-list-loaded = Personas en la lista: { $people }. Cargada el { $day }.
register-list-load = Cargar una lista
register-list-remove = Quitar la lista
register-in-list = En la lista de Elo
register-pick = Del registro
register-seeding = Ordenarlos por
register-club-rating = Elo del club
register-outside-rating = Elo externo
register-tick-all = Marcar todos
register-nobody-else = No hay nadie más para elegir.
register-not-counting = Contarán cuando un administrador deje que este torneo cuente para el club.
register-let-count = Hacer que cuente
register-counting-text = Los jugadores de un torneo que cuenta están en el registro, sus partidas dan Elo y una temporada puede incluirlo. Los que crea un administrador cuentan desde el principio.
register-unrated-event = Su organizador lo dejó sin Elo.
