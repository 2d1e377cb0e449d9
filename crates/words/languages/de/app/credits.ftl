### Who made what the app shows.

credits-title = Danksagung
credits-lead = chesshall ist freie Software unter der MIT- oder der Apache-2.0-Lizenz.
credits-pieces = Schachfiguren
credits-pieces-by = Cburnett und Rfc1394 auf Wikimedia Commons, von shaack für cm-chessboard angepasst. Für Erzbischof und Kanzler kombinieren wir je zwei.
credits-figures = Motive auf Figuren, Karten, Fallen und Bauen
credits-figures-by = { $artists }, von game-icons.net.
credits-pictures = Tiere und andere farbige Bilder
credits-pictures-by = Fluent Emoji, © Microsoft Corporation.
credits-icons = Symbole
credits-icons-by = Die Mitwirkenden von Lucide.
credits-type = Schriften
credits-type-by = Figtree und Fraunces, von den Autoren ihrer Projekte. Die Schriftzeichen auf den Figuren sind Umrisse aus Noto Serif JP, die Buch-Figuren aus Noto Sans Symbols 2.
credits-code = Code in der Seite
credits-code-by = { $libraries }, von ihren Mitwirkenden.
credits-updates = Code für Live-Aktualisierungen
credits-updates-by = immutable-json-patch, von Jos de Jong.
credits-messages = Code für Sprachen
credits-messages-by = Project Fluent, von Mozilla.
credits-openings = Namen der Schacheröffnungen
credits-openings-by = Die Mitwirkenden der Liste von lichess, über die Bibliothek esca
