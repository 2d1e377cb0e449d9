### How games end, and why a claim, a position, a handicap or a match-up is refused.

variant-unknown = 「{ $name }」というゲームはありません。{ $known }から選ぶか、そのうち2つでwar-WHITE-BLACKと指定してください
variant-board-too-large = 盤が大きすぎます。この軍団どうしには{ $files }×{ $ranks }が必要ですが、上限は{ $most }マスです
variant-too-many-kinds = 寝返り駒を含めると駒が{ $count }種類になりますが、上限は{ $most }種類です
variant-check-at-start = 初期配置で、{ $square }の{ $side }の{ $royal }が{ $from }の{ $attacker }にチェックされています
variant-no-first-move = 初期配置で{ $side }に指せる手がありません
variant-no-army = { $title }はチェスの遊び方の1つで、チェスウォーの軍団ではありません
variant-bad-terms = { $side }の条件では対局できません：{ $why }
variant-no-fair-terms = { $white }対{ $black }の互角の条件は、まだ測定されていません。ボットどうしの対戦で探すか、調整なしで対局してください
setup-off-board = { $square }はこの盤にありません
setup-royals = { $side }の{ $piece }はちょうど1つ必要ですが、{ $count }個あります
setup-royals-range = { $side }の{ $piece }は1〜{ $most }個必要ですが、{ $count }個あります
setup-wrong-side-in-check = { $side }が{ $side_code ->
    [side-sente] 王手
    [side-gote] 王手
   *[other] チェック
}されていますが、{ $side }の手番ではありません
setup-unpromoted = { $square }の{ $piece }が、成らないまま最奥の段にいます
setup-en-passant = { $square }がアンパッサンのマスになるような2マス前進はありません
setup-hand = { $side }は{ $piece }を持ち駒にできません
setup-too-many-pieces = 駒は、盤上と持ち駒を合わせて{ $most }個までです
setup-no-piece = { $square }に駒はありません
setup-wall-on-piece = { $square }には駒があるので、壁を置けません
handicap-unplayable = この駒落ちでは対局できません：{ $why }。
handicap-check = その駒を落とすと、初手の前から{ $side }が{ $side_code ->
    [side-sente] 王手
    [side-gote] 王手
   *[other] チェック
}されてしまいます。どれか1つを戻してください。
handicap-no-move = その駒を落とすと、{ $side }に指せる手がなくなります。どれか1つを戻してください。
handicap-over = その駒を落とすと、初手の前に対局が終わってしまいます（{ $outcome }）。どれか1つを戻してください。
claim-game-over = 対局は終わっています
claim-not-in-the-rules = このゲームのルールに、その申し立てはありません
claim-too-few-occurrences = この局面はまだ{ $count }回目で、申し立てには3回必要です
claim-no-succession = 両者がそれぞれ同じ手を3回続けて指してはいません
claim-too-few-moves = 駒取りもポーンの動きもない手は双方まだ{ $moves }手で、申し立てには50手必要です
claim-winning-material = { $side }には勝てる駒（ポーン、ルーク、クイーンのどれか、またはビショップとナイトを合わせて2つ）があります
claim-declaration-out-of-turn = 入玉宣言は、自分の手番で王手されていないときだけできます
claim-declaration-royal = 入玉宣言には、玉が奥の{ $ranks }段に入っている必要があります
claim-declaration-pieces = 入玉宣言には敵陣に玉以外の駒が{ $needed }枚必要ですが、いまは{ $pieces }枚です
claim-declaration-points = 入玉宣言には{ $needed }点必要ですが、いまは{ $points }点です
square-malformed = 「{ $text }」はe4のようなマスではありません
ending-checkmate = { $winner_code ->
    [side-sente] 詰み
    [side-gote] 詰み
   *[other] チェックメイト
}で{ $winner }の勝ち
ending-no-moves = { $loser }に指せる手がなく、{ $winner }の勝ち
ending-den = 巣穴に入って{ $winner }の勝ち
ending-far-rank = 最奥の段に着いて{ $winner }の勝ち
ending-throne = 玉座を奪って{ $winner }の勝ち
ending-points = パス2回の後、点数で{ $winner }の勝ち
ending-passes = 両者のパスで引き分け
ending-counting = メイトの前にカウントが終わり、引き分け
ending-bare-royal = { $loser }が王の駒だけになり、{ $winner }の勝ち
ending-perpetual-check = { $loser }の連続王手の千日手（反則）で、{ $winner }の勝ち
ending-perpetual-chase = { $loser }が駒を追い続けた反則で、{ $winner }の勝ち
ending-declaration = 入玉宣言で{ $winner }の勝ち
ending-time = 時間切れで{ $winner }の勝ち
ending-stalemate = ステイルメイトで引き分け
ending-bare-royals = 王の駒だけが残り、引き分け
ending-dead-material = どちらもメイトできる駒がなく、引き分け
ending-repetition = 同一局面の繰り返し（千日手）で引き分け
ending-no-progress = 駒取りも前進もない手が続き、引き分け
ending-threefold = 同一局面3回の申し立てで引き分け
ending-succession = 同じ手の3回連続の申し立てで引き分け
ending-fifty-moves = 50手ルールの申し立てで引き分け
ending-no-winning-material = 相手に勝てる駒がないという申し立てで引き分け
ending-time-without-means = 時間切れでも相手に勝つ手段がなく、引き分け
ending-draw = 引き分け
