### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = ошибка в FEN: строка пуста
fen-too-long = ошибка в FEN: строка длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}
fen-wrong-ranks = ошибка в FEN: горизонталей в нём { $count }, а на этой доске { $ranks }
fen-wrong-files = ошибка в FEN: на горизонтали { $rank } полей { $count }, а вертикалей на этой доске { $files }
fen-bad-run = ошибка в FEN: на горизонтали { $rank } неверное число пустых полей подряд: { $digits }
fen-lone-plus = ошибка в FEN: после + нет буквы
fen-unknown-piece = ошибка в FEN: в армии { $side_gen } («{ $army }») нет фигуры { $code }
fen-open-hand = ошибка в FEN: список фигур в руке не закрыт скобкой ]
fen-bad-hand = ошибка в FEN: фигуры в руке записаны как { $field }, а нужен список вроде G2P
fen-bad-turn = ошибка в FEN: очередь хода — это w или b, а не { $field }
fen-bad-castling = ошибка в FEN: { $letter } не означает права на рокировку
fen-bad-en-passant = ошибка в FEN: для взятия на проходе указано { $field }, а нужно поле вроде e4
fen-bad-clock = ошибка в FEN: счётчик полуходов { $field } — не число
fen-bad-move-number = ошибка в FEN: номер хода { $field } — не число
fen-extra-field = ошибка в FEN: в конце стоит лишнее: { $field }

pgn-bad-game = партия { $game }, строка { $line }: { $fault }
pgn-results-differ = В теге Result стоит { $tag }, а после ходов — { $result }. Принят второй результат.
pgn-result-against-mate = Указан результат { $result }, но партия кончается матом, а значит, результат — { $won }.
pgn-remarks = { $first } { $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = ход { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason } (буквы фигур прочитаны как { $language })
pgn-two-languages = буквы фигур можно прочитать как { $one } или как { $other }, и партии выходят разные: обозначьте фигуры буквами K, Q, R, B и N
pgn-bad-tag = тег { $tag }: { $fault }
pgn-open-comment = этот комментарий не закрыт скобкой {"}"}
pgn-open-variation = этот вариант не закрыт скобкой )
pgn-early-variation = перед этим вариантом нет хода, который он заменяет
pgn-too-many-tags = в партии может быть не больше { $most } { $most ->
    [one] тега
    [few] тегов
    [many] тегов
   *[other] тегов
}
pgn-too-many-moves = в партии может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}
pgn-too-many-items = ходов, комментариев, знаков и скобок в партии может быть не больше { $most }
pgn-too-much-text = в партии может быть не больше { $most } МиБ тегов и комментариев
pgn-too-deep = вложенных вариантов в партии может быть не больше { $most }
pgn-unreadable-file = файл не читается: { $error }

# The languages whose piece letters are read.
pgn-letters-english = английские
pgn-letters-german = немецкие
pgn-letters-dutch = нидерландские
pgn-letters-french = французские
pgn-letters-spanish = испанские
pgn-letters-portuguese = португальские
pgn-letters-romanian = румынские
pgn-letters-czech = чешские
pgn-letters-polish = польские
pgn-letters-hungarian = венгерские
pgn-letters-finnish = финские
pgn-letters-icelandic = исландские
pgn-letters-estonian = эстонские
pgn-letters-latvian = латышские
pgn-letters-lithuanian = литовские
pgn-letters-turkish = турецкие
pgn-letters-indonesian = индонезийские
pgn-letters-russian = русские или украинские
pgn-letters-bulgarian = болгарские
pgn-letters-serbian = сербские
pgn-letters-greek = греческие
pgn-letters-chinese = китайские
pgn-letters-old-english = старые английские

kif-bad-move = ход { $number }, { $fault }
kif-bad-diagram = эта строка диаграммы не читается
kif-impossible-diagram = ошибка в диаграмме: { $fault }
kif-unknown-handicap = фора { $name } неизвестна, а диаграммы нет
kif-too-large = файл KIF может быть не больше { $most } МиБ
kif-only-shogi = в KIF записывают только партии сёги

# Commands and their words stay in English.
uci-unknown-command = команды { $line } нет
uci-long-line = в строке может быть не больше { $most } { $most ->
    [one] байта
    [few] байт
    [many] байт
   *[other] байт
}
uci-unknown-option = параметра { $name } нет
uci-bad-value = { $name } — целое число от { $least } до { $most }
uci-bad-switch = { $name } — это true или false
uci-no-start = после position нужно startpos или fen и строка FEN
uci-bad-move = ход { $number }: { $fault }
uci-bad-search-move = searchmoves: { $fault }
uci-needs-number = после { $keyword } нужно число
uci-no-position = нет позиции для расчёта: последняя не была принята

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = Красные
    .nom = красные
    .gen = красных
    .dat = красным
    .ins = красными
side-blue = Синие
    .nom = синие
    .gen = синих
    .dat = синим
    .ins = синими
side-sente = Сэнтэ
    .nom = сэнтэ
    .gen = сэнтэ
    .dat = сэнтэ
    .ins = сэнтэ
side-gote = Готэ
    .nom = готэ
    .gen = готэ
    .dat = готэ
    .ins = готэ
