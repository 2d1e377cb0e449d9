### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = キング
mazechess-piece-knight = ナイト
mazechess-piece-rook = ルーク
mazechess-piece-bishop = ビショップ
mazechess-piece-bard = 吟遊詩人
mazechess-piece-miner = 鉱夫
mazechess-terrain-clear = 平地
mazechess-terrain-wall = 壁
mazechess-terrain-water = 水
mazechess-terrain-lava = 溶岩
mazechess-terrain-chasm = 谷
mazechess-terrain-forest = 森

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = 駒1つ
mazechess-headline-switches = 交代
mazechess-headline-leaping-switches = ジャンプ交代
mazechess-headline-four-pieces = 駒4つ
mazechess-headline-bard-and-miner = 吟遊詩人と鉱夫
mazechess-headline-gold = 金貨
mazechess-headline-bridges = 橋
mazechess-headline-combos = コンボ
mazechess-headline-crossings = 地形越え

## A version's rules.

mazechess-rule-aim = a1から右上のマスまで、できるだけ少ない手数で進みます。駒の動きはチェスと同じです。
mazechess-rule-aim-gold = すべての金貨のマスに止まってから右上のマスへ、できるだけ少ない手数で進みます。駒の動きはチェスと同じです。
mazechess-rule-one-piece = 駒を1つ選び（手数はかかりません）、最後までその駒で進みます。
mazechess-rule-switch = 最初の駒は手数なしで選べます。別の駒への交代には1手かかり、同じマスに現れます。
mazechess-rule-leaping-switch = 最初の駒は手数なしで選べます。別の駒への交代には1手かかり、{ $within }マス以内の好きな平地に出せます。
mazechess-rule-party = キング、ナイト、ルーク、ビショップをすべて使えます。a1に置くたびに1手かかります。
mazechess-rule-party-first-free = キング、ナイト、ルーク、ビショップをすべて使えます。2つ目からは、a1に置くたびに1手かかります。
mazechess-rule-terrain = 地形は道をふさぎます。ナイトは壁も含めて何でも飛び越えます。
mazechess-rule-terrain-walls = 地形は道をふさぎます。ナイトは壁以外を飛び越えます。L字の2通りの道がどちらも壁を通るときだけ、進めません。
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule }1手で越えられる地形：{ $crossings }。
mazechess-rule-crossing = { $piece }は{ $terrain }を1マス
mazechess-rule-bard-and-miner = 吟遊詩人は全方向に1〜2マス進みます。鉱夫は縦横に1マス進むか、1手使ってそこの壁を掘ります。
mazechess-rule-bridges = ルークとビショップは橋の上を通り抜け、キングは橋をまっすぐ飛び越えます。
# $rule is the message above.
mazechess-rule-bridge-builders = 3つの駒は、止まって橋になれます：{ $builders }。{ $rule }
mazechess-rule-bridge-builder = { $piece }は{ $terrain }の上
mazechess-rule-combos = コンボは2つの駒が盤上にあるときに1手で使え、それぞれ1回限りです。

## The combos. An effect has no full stop.

mazechess-combo-mount = 王の乗馬
mazechess-combo-escort = 王の護衛
mazechess-combo-steed = 聖なる馬
mazechess-combo-rampage = ルークの突進
mazechess-combo-drawbridge = 王の跳ね橋
mazechess-combo-horse = 軍馬
mazechess-combo-fortress = 王の砦
mazechess-combo-beacon = 城ののろし
mazechess-combo-watch = ナイトの見張り
mazechess-combo-command = 聖なる号令
mazechess-combo-highway = 王の街道
mazechess-combo-hurdle = ビショップのハードル
mazechess-combo-ram = 聖なる大槌
mazechess-effect-mount = ナイトがキングの動きをするか、キングがナイトの動きをします
mazechess-effect-escort = ビショップが水を1マス越えて進みます
mazechess-effect-steed = ナイトかビショップが水の上に止まります
mazechess-effect-rampage = ルークが壁を突き抜けるか壁のマスに止まり、通った壁をすべて壊します
mazechess-effect-drawbridge = ルークが、両側が平地の谷に止まり、そこにいる間は橋になります
mazechess-effect-horse = ナイトが壁を突き抜けるか壁のマスに跳び、L字の道の壁を壊します
mazechess-effect-fortress = キングがルークの動きを1回します
mazechess-effect-beacon = ナイトが縦か横に、空きマスをちょうど3マス走ります
mazechess-effect-watch-diagonals = ナイトが、間に何があっても、ビショップの斜め線上の好きな空きマスへ行きます
mazechess-effect-watch-bishop = ナイトが、ビショップの動ける好きなマスへ行きます
mazechess-effect-command = ビショップが、キングから2マス以内の好きな空きマスへ行きます
mazechess-effect-highway-king = キングが隣のふさがったマスに進み、そこが平地になります
mazechess-effect-highway-all = キングの隣の壁か水が1マス平地になり、好きな駒を1つそこへ動かせます
mazechess-effect-watch-king = ナイトが、キングの隣の好きな空きマスへ行きます
mazechess-effect-hurdle = ビショップが、ナイトから1回で跳べる好きな空きマスへ行きます
mazechess-effect-ram = ビショップの先にある壁が平地になり、その線上でビショップから見える好きなマスへルークを動かせます

## A turn in words.

mazechess-step-move = { $piece }を{ $to }へ
mazechess-step-place = { $piece }を{ $to }に置く
mazechess-step-switch = { $to }で{ $piece }に交代
mazechess-step-dig = 鉱夫が{ $cleared }を掘る
mazechess-step-combo-clear = { $combo }：{ $cleared }を平地に
mazechess-step-combo-move = { $combo }：{ $piece }を{ $to }へ
mazechess-step-combo-move-clear = { $combo }：{ $piece }を{ $to }へ、{ $cleared }を平地に

## Why a turn is refused.

maze-turn-unreadable = 指し手として読めません。移動はNb3、配置と交代はN@a1、掘るときはMxa2、コンボはwatch:Nf6のように書いてください
maze-turn-ambiguous = { $turns }のどれなのかわかりません
maze-turn-solved = この迷路はクリア済みです
maze-turn-off-board = { $square }は盤の外です
maze-turn-no-such-piece = このバージョンに{ $piece }はありません
maze-turn-piece-absent = { $piece }は盤上にいません
maze-turn-piece-present = { $piece }はすでに盤上にいます
maze-turn-out-of-reach = { $square }に動ける駒はありません
maze-turn-occupied = { $square }には{ $piece }がいます
maze-turn-blocked = { $square }は{ $terrain }なので、{ $piece }は止まれません
maze-turn-wrong-shape = { $piece }は{ $from }から{ $to }へは動けません
maze-turn-terrain-in-the-way = { $piece }は{ $square }の{ $terrain }にさえぎられます
maze-turn-piece-in-the-way = { $piece }は{ $square }の{ $other }にさえぎられます
maze-turn-walled-in = ナイトが{ $square }へ行く道は、どちらも壁を通ります
maze-turn-cannot-dig = 掘れるのは鉱夫だけで、縦か横に隣り合う壁に限ります
maze-turn-first-is-free = 最初の駒には手数がかからないので、そのまま動かしてください
maze-turn-never-changed = このバージョンでは駒を交代できません
maze-turn-placed-on-start = 新しい駒はa1に置きます
maze-turn-switch-too-far = { $square }は遠すぎて交代できません
maze-turn-no-such-combo = このバージョンに「{ $id }」というコンボはありません
maze-turn-combo-spent = 「{ $combo }」は使用済みです。使えるのは1回だけです
maze-turn-combo-needs-piece = 「{ $combo }」には、盤上に{ $piece }が必要です
maze-turn-combo-wasted = ふつうの手でできるので、「{ $combo }」は後に取っておきます
maze-turn-combo-cannot = 「{ $combo }」ではできません。{ $effect }
maze-turn-earlier-refused = { $number }手目：{ $refusal }

## Files.

maze-version-unpublished = バージョン{ $version }のルールは公開されていません。公開されている中で最も近いのは1.1です
maze-version-unknown = バージョン「{ $version }」はありません。あるのは{ $all }です
maze-file-version = { $line }行目：{ $error }
maze-file-two-versions = { $line }行目：ルールはすでに{ $first }と指定されています
maze-file-long-title = { $line }行目：タイトルは{ $most }文字までです
maze-file-symbol = { $line }行目、{ $column }文字目：{ $symbol }はマスの記号ではありません。. 平地、# 壁、~ 水、^ 溶岩、o 谷、* 森、$ 金貨を使ってください
maze-file-width = { $line }行目：1段は{ $least }〜{ $most }マスです
maze-file-ragged = { $line }行目：この段は{ $found }マスですが、ほかの多くは{ $expected }マスです
maze-file-height = { $line }行目：迷路は{ $least }〜{ $most }段です
maze-file-no-board = 盤がありません。上の段から順に、1段を1行で書いてください
maze-file-start-blocked = { $line }行目：{ $square }はスタートなので、金貨のない平地にしてください
maze-file-goal-blocked = { $line }行目：{ $square }はゴールなので、金貨のない平地にしてください
maze-file-no-gold = { $line }行目：バージョン{ $version }に金貨はありません。金貨があるのは{ $all }です
maze-file-too-much-gold = { $line }行目：迷路の金貨は{ $most }枚までです

## Daily puzzles and their results.

maze-day-malformed = 日付は`today`か、2026-12-25のように指定します。
maze-day-out-of-archive = { $day }の問題はありません。過去問は今日までの1年分です。
maze-day-not-served = { $day }の問題は出題されていません。
maze-route-too-long = ルートは{ $most }手までです。
maze-route-unsolved = この手順ではクリアできません。
maze-solver-needed = セッションか、トークンとして解答者のシークレットが必要です：`Authorization: Bearer SECRET`。
maze-secret-length = 解答者のシークレットは、ランダムな{ $least }〜{ $most }文字です。
maze-race-unknown = そのレースはありません。レースが残るのは1日です。
maze-race-not-host = レースを開始できるのは、作った人だけです。
maze-race-full = このレースは満員です。定員は{ $most }人です。
maze-race-not-racing = レースに参加して、スタートを待ってください。
