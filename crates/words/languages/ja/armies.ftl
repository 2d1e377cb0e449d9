### The built-in armies and their pieces. The English is that of the files in `crates/rules/armies/`.


## Chess

army-title-chess = チェス
army-about-chess = 世界中で指されているゲーム。ポーンの壁の後ろに、遠くまで動ける駒が並びます。
army-origin-chess = チェスウォーの原典にすべて定められています。
army-piece-chess-p = ポーン
army-piece-chess-r = ルーク
army-piece-chess-n = ナイト
army-piece-chess-b = ビショップ
army-piece-chess-q = クイーン
army-piece-chess-k = キング

## Xiangqi

army-title-xiangqi = シャンチー
army-about-xiangqi = 中国の将棋。車と砲が攻め、帥（将）は九宮にとどまります。
army-origin-xiangqi = 元のゲームのルールです。ほかの軍団との戦い方は独自に決めました。
army-piece-xiangqi-p = { $side_code ->
    [side-white] 兵
    [side-black] 卒
   *[either] 兵（卒）
}
army-piece-xiangqi-r = 車
army-piece-xiangqi-n = 馬
army-piece-xiangqi-b = { $side_code ->
    [side-white] 相
    [side-black] 象
   *[either] 相（象）
}
army-piece-xiangqi-a = { $side_code ->
    [side-white] 仕
    [side-black] 士
   *[either] 仕（士）
}
army-piece-xiangqi-c = 砲
army-piece-xiangqi-k = { $side_code ->
    [side-white] 帥
    [side-black] 将
   *[either] 帥（将）
}

## Shogi

army-title-shogi = 将棋
army-about-shogi = 日本の将棋。取った駒は持ち駒になり、盤に打てます。
army-origin-shogi = 元のゲームのルールです。ほかの軍団からの寝返り駒は独自に決めました。
army-piece-shogi-p = 歩
army-piece-shogi-l = 香車
army-piece-shogi-n = 桂馬
army-piece-shogi-s = 銀
army-piece-shogi-g = 金
army-piece-shogi-b = 角
army-piece-shogi-r = 飛車
army-piece-shogi-k = 玉
army-piece-shogi-promoted-p = と金
army-piece-shogi-promoted-l = 成香
army-piece-shogi-promoted-n = 成桂
army-piece-shogi-promoted-s = 成銀
army-piece-shogi-promoted-b = 馬
army-piece-shogi-promoted-r = 龍

## Jungle

army-title-jungle = 闘獣棋
army-about-jungle = 8種類の動物が、2つの池の奥の巣穴を守ります。取れるのは自分と同じか弱い相手だけです。
army-origin-jungle = 元のゲームのルールです。ほかの軍団の駒を階級で取るルールは、チェスウォーの原典に独自の決まりを加えました。
army-piece-jungle-r = ネズミ
army-piece-jungle-c = ネコ
army-piece-jungle-d = イヌ
army-piece-jungle-w = オオカミ
army-piece-jungle-p = ヒョウ
army-piece-jungle-t = トラ
army-piece-jungle-l = ライオン
army-piece-jungle-e = ゾウ

## Shatranj

army-title-shatranj = シャトランジ
army-about-shatranj = 中世のチェスの祖先。1マスずつ進む大臣と、跳ぶ象がいて、キャスリングはありません。
army-origin-shatranj = 元のゲームのルールです。階級と70手の制限は独自に決めました。
army-piece-shatranj-p = ポーン
army-piece-shatranj-r = ルーク
army-piece-shatranj-n = 馬
army-piece-shatranj-b = 象
army-piece-shatranj-q = 大臣
army-piece-shatranj-k = シャー

## Makruk

army-title-makruk = マークルック
army-about-makruk = タイの将棋。ビアは3段目から始まり、6段目で成ります。
army-origin-makruk = 元のゲームのルールです。階級は独自に決めました。
army-piece-makruk-p = ビア
army-piece-makruk-r = ルア
army-piece-makruk-n = マー
army-piece-makruk-s = コーン
army-piece-makruk-m = メット
army-piece-makruk-k = クン

## Capablanca

army-title-capablanca = カパブランカ
army-about-capablanca = 10列のチェス。ビショップとルークにナイトの動きを足した、アークビショップとチャンセラーが加わります。
army-origin-capablanca = 元のゲームのルールです。階級は独自に決めました。
army-piece-capablanca-p = ポーン
army-piece-capablanca-r = ルーク
army-piece-capablanca-n = ナイト
army-piece-capablanca-b = ビショップ
army-piece-capablanca-a = アークビショップ
army-piece-capablanca-c = チャンセラー
army-piece-capablanca-q = クイーン
army-piece-capablanca-k = キング

## Janggi

army-title-janggi = チャンギ
army-about-janggi = 朝鮮半島の将棋。河がなく、包は動くときも駒を飛び越えます。パスもできます。
army-origin-janggi = 元のゲームのルールです。同一局面の扱いと、ほかの軍団との戦い方は独自に決めました。
army-piece-janggi-p = 卒
army-piece-janggi-r = 車
army-piece-janggi-n = 馬
army-piece-janggi-b = 象
army-piece-janggi-a = 士
army-piece-janggi-c = 包
army-piece-janggi-k = 将

## Colorbound Clobberers

army-title-clobberers = カラーバウンド・クロバラーズ
army-about-clobberers = おもに同じ色のマスを跳び回る駒を、カーディナルが率います。
army-origin-clobberers = Ralph Betzaの「異なる軍団のチェス」より。階級は独自に決めました。
army-piece-clobberers-p = ポーン
army-piece-clobberers-r = ビード
army-piece-clobberers-n = ワッフル
army-piece-clobberers-b = ファド
army-piece-clobberers-q = カーディナル
army-piece-clobberers-k = キング

## Nutty Knights

army-title-nutters = ナッティ・ナイツ
army-about-nutters = 前へはすばやく突撃し、後ろへは1マスずつ下がる軍団です。
army-origin-nutters = Ralph Betzaの「異なる軍団のチェス」より。階級は独自に決めました。
army-piece-nutters-p = ポーン
army-piece-nutters-r = 突撃ルーク
army-piece-nutters-n = フィブニフ
army-piece-nutters-b = 突撃ナイト
army-piece-nutters-q = カーネル
army-piece-nutters-k = キング

## Remarkable Rookies

army-title-rookies = リマーカブル・ルーキーズ
army-about-rookies = 短いルークとまっすぐ跳ぶ駒を、チャンセラーが率います。
army-origin-rookies = Ralph Betzaの「異なる軍団のチェス」より。階級は独自に決めました。
army-piece-rookies-p = ポーン
army-piece-rookies-r = ショートルーク
army-piece-rookies-n = ウッディルーク
army-piece-rookies-b = ハーフダック
army-piece-rookies-q = チャンセラー
army-piece-rookies-k = キング

## Orda

army-title-orda = オルダ
army-about-orda = ナイトのように動き、ルークやビショップのように取る騎馬軍団。ハーンが盤を渡りきれば勝ちです。
army-origin-orda = Couch Tomatoの騎馬軍団です。階級は独自に決めました。
army-piece-orda-p = ポーン
army-piece-orda-l = 槍騎兵
army-piece-orda-h = ケシク
army-piece-orda-a = 弓騎兵
army-piece-orda-y = ユルト
army-piece-orda-q = クイーン
army-piece-orda-k = ハーン

## Berolina

army-title-berolina = ベロリナ
army-about-berolina = ポーンの動きが逆のチェス。斜めに進み、正面の駒を取ります。
army-origin-berolina = Edmund Nebermannが1926年に考えたポーンです。階級は独自に決めました。
army-piece-berolina-p = ポーン
army-piece-berolina-r = ルーク
army-piece-berolina-n = ナイト
army-piece-berolina-b = ビショップ
army-piece-berolina-q = クイーン
army-piece-berolina-k = キング

## Chess960

army-title-chess960 = チェス960
army-about-chess960 = 1段目の駒をシャッフルするチェス。定跡の暗記は通じません。
army-origin-chess960 = FIDEのチェス960ガイドラインに従います。

## Crazyhouse

army-title-crazyhouse = クレイジーハウス
army-about-crazyhouse = 取った駒を持ち駒にして、盤に打てるチェスです。
army-origin-crazyhouse = このゲームの一般的なルールです。

## Any army

# A piece that a player has named. Its gender is not known.
army-own-piece = { $name }
# A piece that was captured from another army, and now plays for its captor.
army-turncoat = 寝返った{ $piece }
army-wall = 壁
army-rank-1 = 兵士
army-rank-2 = 副官
army-rank-3 = 軍曹
army-rank-4 = 隊長
army-rank-5 = 司令官
army-rank-6 = 将軍
army-against = { $white }対{ $black }
# The title of a player's army that would otherwise pass for a built-in one.
army-home-made = { $title }（自作）
