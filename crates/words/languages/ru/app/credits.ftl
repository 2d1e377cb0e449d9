### Who made what the app shows.

credits-title = Авторы
credits-lead = chesshall — свободная программа под лицензией MIT или Apache 2.0.
credits-pieces = Шахматные фигуры
credits-pieces-by = Cburnett и Rfc1394 с Викисклада, в обработке shaack для cm-chessboard. Архиепископа и канцлера мы составили из двух фигур.
credits-figures = Рисунки на фигурах, картах, ловушках и логовах
credits-figures-by = { $artists }, с сайта game-icons.net.
credits-pictures = Звери и другие цветные картинки
credits-pictures-by = Fluent Emoji, © Microsoft Corporation.
credits-icons = Значки
credits-icons-by = Авторы Lucide.
credits-type = Шрифты
credits-type-by = Figtree и Fraunces — от авторов этих проектов. Иероглифы на фигурах — контуры из Noto Serif JP, а книжные фигуры — из Noto Sans Symbols 2.
credits-code = Код страницы
credits-code-by = { $libraries } — от их авторов.
credits-updates = Код живых обновлений
credits-updates-by = immutable-json-patch, автор — Jos de Jong.
credits-messages = Код для языков
credits-messages-by = Project Fluent от Mozilla.
credits-openings = Названия шахматных дебютов
credits-openings-by = Составители списка lichess, через библиотеку esca
