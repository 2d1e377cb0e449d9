### Each game's own notation.

notation-side-red = Красные
notation-side-blue = Синие
notation-side-sente = Сэнтэ
notation-side-gote = Готэ
# A side inside a sentence: in the genitive, which also serves after «за».
notation-the-white = белых
notation-the-black = чёрных
notation-the-red = красных
notation-the-blue = синих
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = Кр Ф Л С К
notation-letters-capablanca = Кр Ф Л С К А Кц
notation-letters-shatranj = Ш Ф Л С К
notation-letters-makruk = K M R S N
notation-letters-jungle = Кр Кш Сб В Лп Т Лв Сл
# A point of xiangqi's board, counted from the near side.
notation-point = вертикаль { $file }, ряд { $row }
notation-setting = Нотация
notation-own = Своя у каждой игры
notation-figurines = С фигурками
notation-algebraic = Английская
notation-download-kif = Скачать KIF
notation-power = старшинство { $power }
notation-chess-set = Шахматные фигуры
notation-chess-set-classic = Классика
notation-chess-set-book = Книжные
notation-chess-set-bold = Жирные
