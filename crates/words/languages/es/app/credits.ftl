### Who made what the app shows.

credits-title = Créditos
credits-lead = chesshall es software libre, con licencia MIT o Apache 2.0.
credits-pieces = Piezas de ajedrez
credits-pieces-by = Cburnett y Rfc1394 en Wikimedia Commons, adaptadas por shaack para cm-chessboard. Combinamos dos para el arzobispo y el canciller.
credits-figures = Figuras de piezas, cartas, trampas y guaridas
credits-figures-by = { $artists }, de game-icons.net.
credits-pictures = Animales y otras imágenes en color
credits-pictures-by = Fluent Emoji, © Microsoft Corporation.
credits-icons = Iconos
credits-icons-by = Los colaboradores de Lucide.
credits-type = Tipografía
credits-type-by = Figtree y Fraunces, de los autores de sus proyectos. Los caracteres de las piezas son contornos de Noto Serif JP, y las piezas de libro, de Noto Sans Symbols 2.
credits-code = Código de la página
credits-code-by = { $libraries }, de sus colaboradores.
credits-updates = Código de las actualizaciones en directo
credits-updates-by = immutable-json-patch, de Jos de Jong.
credits-messages = Código de los idiomas
credits-messages-by = Project Fluent, de Mozilla.
credits-openings = Nombres de las aperturas
credits-openings-by = Quienes contribuyen a la lista de lichess, a través de la biblioteca esca
