### Who made what the app shows.

credits-title = Credits
credits-lead = chesshall is free software, under the MIT or the Apache 2.0 licence.
credits-pieces = Chess pieces
credits-pieces-by = Cburnett and Rfc1394 on Wikimedia Commons, as adapted by shaack for cm-chessboard. We combine two for the archbishop and the chancellor.
credits-figures = Figures on pieces, cards, traps and dens
credits-figures-by = { $artists }, of game-icons.net.
credits-pictures = Animals and other coloured pictures
credits-pictures-by = Fluent Emoji, © Microsoft Corporation.
credits-icons = Icons
credits-icons-by = The Lucide contributors.
credits-type = Type
credits-type-by = Figtree and Fraunces, by their project authors. The characters on pieces are outlines from Noto Serif JP, and the Book pieces from Noto Sans Symbols 2.
credits-code = Code in the page
credits-code-by = { $libraries }, by their contributors.
credits-updates = Code for live updates
credits-updates-by = immutable-json-patch, by Jos de Jong.
credits-messages = Code for languages
credits-messages-by = Project Fluent, by Mozilla.
credits-openings = Names of chess openings
credits-openings-by = The contributors to lichess’s list, by way of the esca library
