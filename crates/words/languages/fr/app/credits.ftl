### Who made what the app shows.

credits-title = Crédits
credits-lead = chesshall est un logiciel libre, sous licence MIT ou Apache 2.0.
credits-pieces = Pièces d’échecs
credits-pieces-by = Cburnett et Rfc1394 sur Wikimedia Commons, adaptées par shaack pour cm-chessboard. Nous en combinons deux pour l’archevêque et le chancelier.
credits-figures = Figures des pièces, cartes, pièges et tanières
credits-figures-by = { $artists }, de game-icons.net.
credits-pictures = Animaux et autres images en couleurs
credits-pictures-by = Fluent Emoji, © Microsoft Corporation.
credits-icons = Icônes
credits-icons-by = Les contributeurs de Lucide.
credits-type = Polices
credits-type-by = Figtree et Fraunces, par les auteurs de ces projets. Les caractères des pièces sont des tracés de Noto Serif JP, et les pièces Livre viennent de Noto Sans Symbols 2.
credits-code = Code de la page
credits-code-by = { $libraries }, par leurs contributeurs.
credits-updates = Code des mises à jour en direct
credits-updates-by = immutable-json-patch, par Jos de Jong.
credits-messages = Code des langues
credits-messages-by = Project Fluent, par Mozilla.
credits-openings = Noms des ouvertures
credits-openings-by = Les contributeurs de la liste de lichess, par l’intermédiaire de la bibliothèque esca
