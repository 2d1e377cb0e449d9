### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = カードチェス
card-play-game-over = 対局は終わっています。
card-play-acted = このターンの行動は済んでいます。インスタントを使うか、ターンを終えてください。
card-play-not-acted = ターンを終える前に、駒を動かすかカードを使ってください。
card-play-illegal-move = その手は指せません。
card-play-not-held = そのカードは手札にありません。
card-play-lacks-mana = マナが{ $cost }必要ですが、{ $mana }しかありません。
card-play-silenced = 相手のカードの効果で、インスタントは使えません。
card-play-no-move-to-answer = 相手が直前に駒を動かしたときだけ使えます。
card-play-no-capture-to-answer = 相手が直前に駒を動かして取ったときだけ使えます。
card-play-no-card-to-answer = 相手が直前の行動でカードを使ったときだけ使えます。
card-play-board-changed = その後に盤面が変わったので、元に戻せません。
card-play-wrong-squares = そのマスにはこのカードを使えません。
card-play-no-targets = 盤上に対象がありません。
card-play-protected = キングやシールドのある駒は取れません。
card-play-frozen = 凍った駒は動けません。
card-play-pawn-on-first-rank = ポーンは自分の1段目には置けません。
card-play-own-check = 自分のキングがチェックされてしまいます。
card-play-gives-check = 相手のキングへのチェックになります。インスタントでチェックできるのは、自分のターンで行動した後だけです。
card-play-check-after-turn = このターンで終わる効果が消えると、{ $side }のキングがチェックされてしまいます。
card-play-no-action-left = できる行動がなくなってしまいます。
card-play-way-blocked = 道がふさがっています。
card-play-pieces-alike = その2つは同じ種類の駒です。
card-play-no-mana-to-take = 得られるマナがありません。
card-play-deck-empty = 山札がありません。
card-play-nothing-to-discard = 相手に手札がありません。
card-play-no-such-piece = その駒は盤上にありません。
card-play-nothing-to-revive = その駒は失っていません。
card-play-nothing-to-cancel = そのカードには、打ち消せるものが残っていません。
card-play-nothing-to-dispel = 相手にパーマネントがありません。

## The list of plays.

card-log-ends-turn = ターン終了
card-log-discards = { $count }枚捨てる
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = 自分の{ $pieces }を選んでください
card-prompt-enemy = 相手の{ $pieces }を選んでください
card-prompt-empty = 空きマスを選んでください
card-prompt-empty-or-enemy = 空きマスか、相手の{ $pieces }を選んでください
card-prompt-any-piece = 駒
card-role-pawn = ポーン
card-role-rook = ルーク
card-role-knight = ナイト
card-role-bishop = ビショップ
card-role-queen = クイーン
card-role-king = キング

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = { $when }に終了。
card-ends-either = { $first }、または{ $last }
card-ends-your-turns = { $count ->
    [1] 自分の次のターンの後
   *[other] 自分の{ $count }ターン後
}
card-ends-your-captures = { $count ->
    [1] 自分が次に駒を取った後
   *[other] 自分が駒を{ $count }回取った後
}
card-ends-your-king-moves = { $count ->
    [1] 自分が次にキングを動かした後
   *[other] 自分がキングを{ $count }回動かした後
}
card-ends-opponent-turns = { $count ->
    [1] 相手の次のターンの後
   *[other] 相手の{ $count }ターン後
}
card-ends-opponent-captures = { $count ->
    [1] 相手が次に駒を取った後
   *[other] 相手が駒を{ $count }回取った後
}
card-ends-opponent-cards = { $count ->
    [1] 相手が次にカードを使った後
   *[other] 相手がカードを{ $count }枚使った後
}
card-ends-side-turns = { $count ->
    [1] { $side }の次のターンの後
   *[other] { $side }の{ $count }ターン後
}
card-ends-side-captures = { $count ->
    [1] { $side }が次に駒を取った後
   *[other] { $side }が駒を{ $count }回取った後
}
card-ends-side-cards = { $count ->
    [1] { $side }が次にカードを使った後
   *[other] { $side }がカードを{ $count }枚使った後
}
card-ends-side-king-moves = { $count ->
    [1] { $side }が次にキングを動かした後
   *[other] { $side }がキングを{ $count }回動かした後
}
card-ends-piece-moves = { $count ->
    [1] その駒が次に動いた後
   *[other] その駒が{ $count }回動いた後
}

## Decks.

deck-fault-size = デッキは{ $size }枚ですが、このデッキは{ $count }枚です。
deck-fault-copies = 同じカードは{ $most }枚までですが、「{ $card }」が{ $count }枚あります。
deck-fault-unknown-card = 使用するカードセットに「{ $id }」はありません。
deck-fault-foreign-card = この対局ではあなたのクラブのカード「{ $card }」を使いません。それが入っていないデッキを選んでください。
deck-fault-club-card = 使えないクラブカードがあります：{ $why }。
deck-fault-words = デッキの名前は1行{ $name }文字まで、作戦は1行{ $about }文字までです。
# Joins whole sentences.
deck-fault-several = { $first }{ $last }
deck-no-such-ready = 「{ $name }」という構築済みデッキはありません。次から選んでください：{ $known }。
deck-nothing-to-share = このデッキにはカードがないので、共有できません。
deck-not-found = このホールにそのデッキはありません。
deck-file-unreadable = このファイルは読めません：{ $why }。
deck-file-too-large = デッキのファイルは{ $most } KiBまでです
deck-file-empty = ファイルに[cards]のリストも[[card]]もありません
deck-file-malformed = { $line }行目：{ $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }：{ $reason }
card-format-id-taken = { $id }：このidはほかのカードが使っています
card-format-too-many-cards = 1セットのカードは、標準のものを含めて{ $most }枚までです
card-format-in-target = 対象{ $number }：{ $reason }
card-format-in-effect = 効果{ $number }：{ $reason }
card-format-line = { $key }は1行で、{ $least }〜{ $most }文字にしてください
card-format-id = idはcard-で始め、英小文字、数字、ハイフンだけで書きます
card-format-cost = カードのコストは{ $most }マナまでです
card-format-answers = 相手に対応できるのはインスタントだけです
card-format-targets = カードの対象は{ $most }個までです
card-format-choices = プレイヤーが選ぶマスは{ $most }個までです
card-format-effects = カードの効果は1〜{ $most }個です
card-format-permanent-lasts = パーマネントには持続する効果が必要です
card-format-action-lasts = 効果が持続するカードは、パーマネントかインスタントにします
card-format-until-missing = 持続する効果には`until`が必要です
card-format-until-idle = `until`には持続する効果が必要です
card-format-until-count = `until`の回数は1〜{ $most }です
card-format-piece-moves = piece-movesには、凍らせる効果かシールドが必要です
card-format-ranks = ranksには最初と最後の段を1〜8で書きます
card-format-range = rangeは1〜7です
card-format-last-mover = last-moverは、相手の手に対応するカードでだけ使えます
card-format-way-missing = `range`と`of`には`way`が必要です
card-format-of = `of`には、それより前の対象かキングを指定します
card-format-not-to-king = キングには使えません
card-format-no-such-target = このカードに対象{ $number }はありません
card-format-one-square = `all`ではなく、1つのマスが必要です
card-format-needs-piece = 駒を選ぶ対象が必要です
card-format-makes-king = カードでキングは作れません
card-format-size = この値は1〜{ $most }です
card-format-onto-own = 自分の駒があるマスには動かせません
card-format-shift = `by`は縦横7マスまでで、[0, 0]にはできません
card-format-undo = undoは、対象のない対応カードの最初に書きます
card-format-king-keeps-moves = キングの元の動きはなくせません
card-format-move-count = 動きを1〜{ $most }個書いてください
card-format-move-region = カードの動きには範囲を指定できず、チェック専用にもできません
card-format-leap = leapとwalkは縦横1〜{ $most }マスで、rangeは指定できません
card-format-slide = slideとhopは、[0, 1]や[1, 1]のように1マス単位で指定します
card-format-king-slide = キングのslideには、{ $most }以下のrangeが必要です
card-format-move-type = カードの動きはleap、walk、slide、hopのどれかです
card-format-pawn-retreats = ポーンは後ろに動けません。mirrorを"sideways"か"none"にしてください
card-format-piece-letter = 駒は、階級（soldierからgeneralまで）か、P、R、N、B、Q、Kの記号で指定します
card-format-no-piece = "NB"のように、駒を1つ以上指定してください
card-play-off-ground = その駒はそこには置けません。
card-play-no-such-rank = この軍団に、その階級の駒はありません。
deck-fault-drafted = この対局のデッキはドラフトで作るので、持ち込みはできません。
card-draft-first = 先にドラフトです。パックからカードを2枚取ってください。
card-draft-wait = もう2枚取りました。相手も取ると、次のパックが来ます。
card-draft-two = パックから別々のカードを2枚取ってください。
card-chess-draft-title = カードチェス・ドラフト
card-chess-armies-title = カードチェス：{ $armies }
card-chess-draws = カードを使う対局の引き分けはチェスと同じで、同一局面の繰り返しと、進展のない50手です。駒不足で終わるのは、カードがなくなってからです。
card-review-not-yet = 振り返りができるのは、両者が1ターン以上指して終わった対局です。
card-ladder-no-such-rung = ラダーのステージは1〜{ $most }です。
card-ladder-locked = 先に{ $name }に勝ってください。
card-trial-rounds = テストのラウンドは0〜{ $most }です。
card-not-built-in = そのidの標準カードはありません。
card-ladder-seat-name = { $name }
