### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = FENの形式が違います：空です
fen-too-long = FENの形式が違います：{ $most }文字を超えています
fen-wrong-ranks = FENの形式が違います：{ $count }段ありますが、この盤は{ $ranks }段です
fen-wrong-files = FENの形式が違います：{ $rank }段目が{ $count }マスですが、この盤は{ $files }列です
fen-bad-run = FENの形式が違います：{ $rank }段目の空きマスの数が{ $digits }です
fen-lone-plus = FENの形式が違います：+の後に駒の記号がありません
fen-unknown-piece = FENの形式が違います：{ $side }の軍団（{ $army }）に駒{ $code }はありません
fen-open-hand = FENの形式が違います：持ち駒を閉じる ] がありません
fen-bad-hand = FENの形式が違います：持ち駒の{ $field }が、G2Pのような書き方ではありません
fen-bad-turn = FENの形式が違います：手番は{ $field }ではなく、wかbです
fen-bad-castling = FENの形式が違います：{ $letter }はキャスリングの権利ではありません
fen-bad-en-passant = FENの形式が違います：アンパッサン欄の{ $field }が、e4のようなマスではありません
fen-bad-clock = FENの形式が違います：ハーフムーブ数の{ $field }が数ではありません
fen-bad-move-number = FENの形式が違います：手数の{ $field }が数ではありません
fen-extra-field = FENの形式が違います：最後の欄の後に{ $field }があります

pgn-bad-game = { $game }局目、{ $line }行目：{ $fault }
pgn-results-differ = Resultタグは{ $tag }ですが、指し手の最後は{ $result }なので、こちらを結果とします。
pgn-result-against-mate = 結果は{ $result }とありますが、チェックメイトで終わっているので{ $won }になります。
pgn-remarks = { $first }{ $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = 指し手 { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason }（{ $language }の駒の記号として読みました）
pgn-two-languages = 駒の記号が{ $one }とも{ $other }とも読め、別の対局になります。駒はK、Q、R、B、Nで書いてください
pgn-bad-tag = { $tag }タグ：{ $fault }
pgn-open-comment = このコメントは {"}"} で閉じられていません
pgn-open-variation = この変化は ) で閉じられていません
pgn-early-variation = この変化の前に、置き換える手がありません
pgn-too-many-tags = 1局のタグは{ $most }個までです
pgn-too-many-moves = 1局は{ $most }手までです
pgn-too-many-items = 1局の指し手、コメント、記号、かっこは合わせて{ $most }個までです
pgn-too-much-text = 1局のタグとコメントは{ $most } MiBまでです
pgn-too-deep = 1局の変化の入れ子は{ $most }段までです
pgn-unreadable-file = ファイルを読めません：{ $error }

# The languages whose piece letters are read.
pgn-letters-english = 英語
pgn-letters-german = ドイツ語
pgn-letters-dutch = オランダ語
pgn-letters-french = フランス語
pgn-letters-spanish = スペイン語
pgn-letters-portuguese = ポルトガル語
pgn-letters-romanian = ルーマニア語
pgn-letters-czech = チェコ語
pgn-letters-polish = ポーランド語
pgn-letters-hungarian = ハンガリー語
pgn-letters-finnish = フィンランド語
pgn-letters-icelandic = アイスランド語
pgn-letters-estonian = エストニア語
pgn-letters-latvian = ラトビア語
pgn-letters-lithuanian = リトアニア語
pgn-letters-turkish = トルコ語
pgn-letters-indonesian = インドネシア語
pgn-letters-russian = ロシア語・ウクライナ語
pgn-letters-bulgarian = ブルガリア語
pgn-letters-serbian = セルビア語
pgn-letters-greek = ギリシャ語
pgn-letters-chinese = 中国語
pgn-letters-old-english = 旧式の英語

kif-bad-move = { $number }手目、{ $fault }
kif-bad-diagram = 局面図のこの行を読めません
kif-impossible-diagram = 局面図：{ $fault }
kif-unknown-handicap = 手合割「{ $name }」は不明で、局面図もありません
kif-too-large = KIFファイルは{ $most } MiBまでです
kif-only-shogi = KIFに保存できるのは将棋の対局だけです

# Commands and their words stay in English.
uci-unknown-command = { $line }というコマンドはありません
uci-long-line = 1行は{ $most }バイトまでです
uci-unknown-option = { $name }というオプションはありません
uci-bad-value = { $name }は{ $least }〜{ $most }の整数です
uci-bad-switch = { $name }はtrueかfalseです
uci-no-start = positionには、startposか、fenとFENが必要です
uci-bad-move = { $number }手目：{ $fault }
uci-bad-search-move = searchmoves：{ $fault }
uci-needs-number = { $keyword }には数が必要です
uci-no-position = 直前の局面を受け付けなかったため、探索する局面がありません

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = 赤
side-blue = 青
side-sente = 先手
side-gote = 後手
