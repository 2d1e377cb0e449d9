### A game of card chess, and its coach.

card-table-in-effect = 発動中のカード
card-table-played-it = { $side ->
    [white] 白
   *[black] 黒
}が使いました。{ $ends }
card-table-card-of = { $side ->
    [white] 白
   *[black] 黒
}の{ $card }
card-table-none-in-effect = 発動中のカードはありません。
card-table-end-at-once = 行動したらすぐターンを終える
card-table-guide-button = 絵でわかる遊び方
card-table-set = この対局のカードセット
card-table-later = 対局が再開したら使えます。
card-table-keeps-move = 1手を使いません。
card-table-uses-move = 1手を使います。
card-table-playing = { $card }を使用中
card-table-prompt = { $prompt }。
card-table-back = 戻る
card-table-reset = やり直し
card-table-play = 使う
card-table-coach = ガイド
card-table-coach-done = 完了。
card-table-coach-step = { $step }／{ $steps }
card-table-coach-close = ガイドを閉じる
card-table-mark-walls = 壁
card-table-mark-frozen = 凍結
card-table-mark-shielded = シールド
card-table-mark-changed = 動きが変化
card-table-your-hand = あなたの手札
card-table-playable = いま使えます。
card-table-discard = { $card }を捨てる
card-table-hand-empty = 手札がありません。
card-table-mana = マナ{ $mana }、プールに{ $pool }
card-table-in-hand = 手札{ $count }枚
card-table-in-deck = 山札{ $count }枚
card-table-discarded = 捨て札{ $count }枚
card-table-interruption = { $side ->
    [white] 白
   *[black] 黒
}：{ $play }
card-table-hand-of = { $side ->
    [white] 白
   *[black] 黒
}の手札
# It stands beside "White" or "Black".
card-table-holds-none = 手札はありません。
card-table-never-return = 捨て札は戻りません。山札は{ $count }枚です。
card-table-may-end = インスタントを使うか、×で捨てるか、ターンを終えます。
card-table-their-turn-instant = 相手のターンです。インスタントを使えます。
card-table-their-turn = 相手のターンです。
card-table-move-or-play = 駒を動かすか、カードを使います。
card-table-card-saves = 駒ではキングを守れませんが、カードなら守れます！
card-table-must-play = 指せる手がないので、カードを使いましょう。
card-table-pass-device = 端末を<b>{ $name }</b>に渡してください
card-table-show-hand = { $name }の手札を見る
card-table-news = { $name }が<link>{ $card }</link>を使いました。
card-table-discard-and-end = { $count }枚捨てて終了
card-table-end-turn = ターン終了
card-table-let-interrupt = { $name }がインスタントを使う
card-table-hand-back = { $name }に返す
card-table-coach-end = ターンは自分で終えるまで続くので、まだインスタントを使ったりカードを捨てたりできます。「ターン終了」をタップしましょう。
card-table-coach-start = 毎ターン、マナが1増え、行動を1回します。駒を動かすか、カードを使うかです。まずは好きな手を指しましょう。
card-table-coach-all-end-turn = 説明はこれで終わりです。カードでもキングを守れなければ、チェックメイトで勝負が決まります。「ターン終了」をタップして続けましょう。
card-table-coach-all = 説明はこれで終わりです。カードでもキングを守れなければ、チェックメイトで勝負が決まります。がんばって！
card-table-coach-wait = 黒のターンです。
card-table-coach-try-action = 赤いカードは、駒を動かす代わりに使います。「{ $card }」をタップし、マスを選んで「使う」をタップしましょう。
card-table-coach-try-permanent = 緑のカードは場に残り、効果が続きます。「{ $card }」をタップし、マスを選んで「使う」をタップしましょう。
card-table-coach-try-instant = 青いカードは1手を使いません。「{ $card }」をタップし、マスを選んで「使う」をタップしましょう。
card-table-coach-discard-and-end = いらないカードの下の×をタップして、ターンを終えましょう。新しいカードを引けます。
card-table-coach-discard-and-move = いらないカードの下の×をタップして、1手指しましょう。新しいカードを引けます。
card-table-coach-acted = これでこのターンの行動は終わりです。「ターン終了」をタップしましょう。
card-table-coach-save = 「{ $card }」にはマナが{ $cost }必要で、いまは{ $mana }です。1手指して、マナをためましょう。
card-table-coach-move = 好きな手を指しましょう。
card-table-ranks = 駒と階級の対応
card-draft-title = ドラフト：第{ $round }ラウンド（全{ $rounds }）
card-draft-progress = 終わったラウンド
card-draft-watching = { $white }と{ $black }がカードを選んでいます。最後のラウンドが終わると対局が始まります。
card-draft-fresh = 新しいパックです。2枚取ると、残りは{ $name }に渡ります。
card-draft-passed = { $name }から回ってきたカードです。2枚取ると、残りは片づけられます。
card-draft-show-pack = { $name }のパックを見る
card-draft-waiting = { $name }がまだ選んでいます…
card-draft-away = { $name }は接続していません。戻るとドラフトが再開します。
card-draft-pack = パック
card-draft-have-one = 1枚あり
card-draft-take = { $left ->
    [0] この2枚を取る
    [1] あと1枚選ぶ
   *[other] 2枚選ぶ
}
card-review-lead = それぞれの手は、そのプレイヤーにわかる情報で評価します。自分の手札は考えに入れ、相手の手札は入れません。
card-review-keep = 手札に残しておくほうがよい場面でした。
card-review-close = 振り返りを閉じる
