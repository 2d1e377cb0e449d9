maze-daily-terms = Reglas { $rules }, { $difficulty }
maze-daily-your-score =
    { $turns ->
        [one] { $turns } turno: { $standing }
       *[other] { $turns } turnos: { $standing }
    }
maze-daily-your-score-helped =
    { $turns ->
        [one] { $turns } turno: { $standing }, con ayuda
       *[other] { $turns } turnos: { $standing }, con ayuda
    }
maze-daily-solved-by = Resuelto por { $count }
maze-daily-earlier = Laberintos anteriores
maze-daily-latest = Laberintos recientes
maze-daily-new = Hay un laberinto nuevo, cuando quieras.
maze-daily-old = Este es un laberinto anterior.
maze-daily-to-today = Ir al de hoy
maze-daily-result = Resultado
maze-daily-copy = Copiar mi resultado
maze-daily-practise = Practicar
maze-daily-to-share = Tu resultado, para compartir
maze-daily-next-in = El próximo laberinto llega en { $hours } h { $minutes } min.
maze-daily-leaderboard = Clasificación
maze-daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
maze-daily-result-waits = Tu resultado está pendiente de envío.
maze-daily-result-on-its-way = Tu resultado está en camino.
maze-daily-unsolved = Nadie lo ha resuelto todavía.
maze-daily-rank = Puesto
maze-daily-turns = Turnos
maze-daily-anonymous = Anónimo
maze-daily-you = tú
maze-daily-with-help = con ayuda
maze-daily-solvers = { $count ->
    [one] Lo ha resuelto una persona.
   *[other] Lo han resuelto { $count } personas.
}
maze-daily-your-name = Tu nombre en la clasificación
maze-daily-optional = Opcional
maze-daily-guest-results =
    { $count ->
        [one] En este dispositivo se resolvió { $count } laberinto del día como invitado.
       *[other] En este dispositivo se resolvieron { $count } laberintos del día como invitado.
    }
maze-daily-adopt = Añadir a mi cuenta
maze-daily-parcel = tu laberinto del { $day }
maze-daily-share-par = par { $par }
maze-daily-share-streak = { $days } días seguidos
maze-daily-share-title = Mazechess { $day } (reglas { $version })
