### Decks and the deck builder.

decks-club-remove-text = Zum Zurückholen entwirf sie neu oder füge ihre Datei noch einmal hinzu.
decks-remove = Entfernen
decks-club-cards = Vereinskarten
decks-remove-card = { $card } entfernen
decks-remove-card-question = „{ $card }“ aus diesem Deck entfernen?
decks-remove-all-question = Alle Vereinskarten aus diesem Deck entfernen?
decks-remove-all = Alle entfernen
decks-at-cost = { $count } zu { $cost } Mana
decks-no-cards = keine Karten
decks-curve = Manakurve: { $counts }
decks-club-added = Die Vereinskarten stehen jetzt unten bei den anderen.
decks-file-empty = Diese Datei beschreibt keine Karten.
decks-delete-question = „{ $deck }“ löschen?
decks-delete = Löschen
decks-builder = Deckbau
decks-builder-lead = Jede Änderung wird sofort gespeichert.
decks-play = Damit spielen
decks-download = Als Datei speichern
decks-delete-this = Deck löschen
decks-plan = Plan
decks-add-club = Vereinskarten hinzufügen
decks-share = Deck teilen
decks-share-text = Der Link enthält das Deck, wie es jetzt ist, samt Vereinskarten. Wer ihn hat, kann die Liste lesen.
decks-link = Link zum Deck
decks-count-action =
    { $count ->
        [one] { $count } Aktion
       *[other] { $count } Aktionen
    }
decks-count-instant =
    { $count ->
        [one] { $count } Sofortkarte
       *[other] { $count } Sofortkarten
    }
decks-count-permanent =
    { $count ->
        [one] { $count } Dauerkarte
       *[other] { $count } Dauerkarten
    }
decks-take-out-unknown = Unbekannte Karten entfernen
decks-show = Anzeigen
decks-all = Alle
decks-in-deck = Im Deck
decks-limits = Ein Deck hat { $size } Karten, jede höchstens { $copies }-mal.
decks-take-out = { $card } herausnehmen
decks-add = { $card } hinzufügen
decks-title = Decks
decks-ready = fertig
decks-new-name = Mein Deck
decks-build = Deck bauen
decks-open-file = Datei öffnen
decks-file-hint = Eine Datei kann ein Deck, eigene Karten deines Vereins oder beides enthalten.
decks-copy-name = { $deck } (Kopie)
decks-copy = Kopieren und ändern
decks-deck = Deck
decks-not-yours = Das ist keins deiner Decks
decks-not-yours-text = Ein Deck gibst du mit „Teilen“ weiter.
decks-surprise = Überraschung
decks-surprise-hint = Eins der fertigen Decks, zufällig gewählt.
decks-keep = In meinen Decks speichern
decks-unnamed = Deck ohne Namen
decks-edit-card = { $card } ändern
