register-title = Die Vereinskartei
register-add = Person hinzufügen
register-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
register-take =
    { $count ->
        [one] { $count } Person übernehmen
       *[other] { $count } Personen übernehmen
    }
register-doubles = Vielleicht doppelt: { $count }
register-perhaps-twice = vielleicht doppelt
register-export = Als Tabelle herunterladen
register-empty = Noch niemand. Importiere die Liste vom Vorjahr oder richte ein Turnier aus: Seine Spieler kommen von selbst dazu.
register-tick-to-update = Hake jemanden an, der schon auf der Liste steht, um die Angaben zu aktualisieren.
register-rapid = Externe Wertung, Schnell
register-blitz = Externe Wertung, Blitz
register-account = Name des Kontos
register-account-hint = Damit sieht die Person ihre eigenen Angaben. Lass das leer, wenn sie keins hat.
register-private = Nur für Admins
register-merge = Dublette zusammenführen
register-merge-text = Wer ist in Wahrheit auch { $name }? Die Partien wandern hierher, und die Wertungen werden neu berechnet.
register-merge-action = Zusammenführen
register-part = Das war jemand anderes
register-part-event = In welchem Turnier?
register-part-text = Such, wer wirklich gespielt hat. Steht die Person nicht in der Kartei, trag sie dort zuerst ein.
register-part-action = Partien verschieben
register-erase = Löschen
register-erase-question = { $name } löschen?
register-erase-text = Name und Angaben verschwinden aus der Kartei und aus allen Turnieren, die für den Verein zählen oder für die sie aus der Kartei gewählt wurde, und die Person verlässt die laufenden. Die Ergebnisse bleiben, unter „N. N.“. Das lässt sich nicht rückgängig machen. Frühere Sicherungen enthalten die Daten weiterhin.
register-erase-for-good = Endgültig löschen
register-erased = { $name } wurde gelöscht.
register-list = Wertungsliste eines Verbands
register-list-text = Lade die FIDE-Liste, so wie du sie heruntergeladen hast, oder die deines Verbands als CSV. Beim Tippen eines Namens werden dann ID und Wertungen vorgeschlagen, auch ohne Internet.
register-list-loaded = Personen in der Liste: { $people }. Geladen am { $day }.
register-list-load = Liste laden
register-list-remove = Liste entfernen
register-in-list = In der Wertungsliste
register-pick = Aus der Kartei
register-seeding = Setzen nach
register-club-rating = Vereinswertung
register-outside-rating = Externe Wertung
register-tick-all = Alle anhaken
register-nobody-else = Sonst steht niemand zur Wahl.
register-not-counting = Das gilt erst, wenn ein Admin dieses Turnier für den Verein zählen lässt.
register-let-count = Zählen lassen
register-counting-text = Zählt ein Turnier, stehen seine Spieler in der Kartei, seine Partien werden gewertet, und es kann zu einer Saison gehören. Turniere, die ein Admin erstellt, zählen von Anfang an.
register-unrated-event = Sein Veranstalter hat es auf ungewertet gestellt.
