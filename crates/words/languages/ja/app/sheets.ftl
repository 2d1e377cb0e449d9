### A tournament’s printed sheets, regulations and projector.

sheets-poster = QRコード付きポスター
sheets-names = 組み合わせ（名前順）
sheets-boards = 組み合わせ（ボード順）
sheets-slips = 結果用紙
sheets-links = 選手ごとのリンク
sheets-at = { $time }開始
sheets-replay = 再生
sheets-watch = 観戦
sheets-club = クラブ
sheets-rating = レーティング
sheets-back = 戻る
sheets-scan = 読み取って、エントリーとボードの確認
sheets-wifi = 先に会場のWi-Fiにつないでください。
sheets-cut-apart = 切り離して配ってください。各コードで1人の選手のマイページが開き、持っている人が本人として操作できます。
sheets-no-round = 発表されたラウンドはまだありません。
sheets-unknown = その用紙はありません。
sheets-versus = { $side ->
    [white] 白
   *[black] 黒
}番、相手は{ $opponent }
sheets-scan-to-register = コードを読み取ってエントリー
sheets-next-start = 次の開始 <b>{ $time }</b>
sheets-page = { $page }／{ $pages }ページ
sheets-format-online = オンラインで{ $rounds }ラウンドを行います。
sheets-format-boards = 実際の盤で{ $rounds }ラウンドを行います。
sheets-scoring = 勝ちは{ $win }点、引き分けは{ $draw }点、負けは{ $loss }点です。
sheets-free-round = 人数が奇数のときは全員に1回ずつ抜け番があり、得点にはなりません。
sheets-bye-scores = 人数が奇数のときのバイは{ $points }点です。
sheets-cut-offs = ラウンド終了時に通過ラインに届かない選手は、以後の組み合わせから外れ、順位表には残ります。
sheets-lateness = 第{ $round }ラウンドまでは、{ $minutes }分を超えて遅刻した選手は失格となり、その相手は組み直されます。
sheets-flag-claimed = 勝負は盤上で決めるのが原則です。時間切れには申し立てが必要で、自分に残り時間と勝てる駒（ポーン、ルーク、クイーンのどれか、またはビショップとナイトを合わせて2つ）があるときだけ勝ちになります。
sheets-flag-ends = 時間が切れたら負けです。ただし、相手がどう指してもメイトできない場合を除きます。
sheets-claims = 残り時間があれば、次の理由で引き分けを申し立てられます：{ $claims }。
sheets-press = 時計は駒を動かした手で押します。相手が時計を押していなくても、指してかまいません。
sheets-onlookers = 観戦者は静かにしてください。アービターは呼ばれたときだけ発言し、求めに応じて立会人を指名し、最終判断を下します。
sheets-start = 開始
sheets-clock = 持ち時間
sheets-cut-off = 通過ライン
sheets-calendar = 日程をカレンダーに追加
sheets-slip = 第{ $round }ラウンド・{ $board }番ボード
sheets-slip-white = 白：<b>{ $name }</b>
sheets-slip-black = 黒：<b>{ $name }</b>
sheets-white-signs = 白の署名
sheets-black-signs = 黒の署名
sheets-cell-bye = バイ
# A crosstable's letters for the colours, as in sheets-crosstable-key.
sheets-cell-white = 白
sheets-cell-black = 黒
sheets-show-sums = タイブレークの計算を表示
sheets-row = 行
sheets-rank = 順位
sheets-tiebreak-key = { $code }：{ $name }。
sheets-crosstable-key = 「12白1」は、12行目の選手に白番で勝ったことを表します。+と–は不戦勝と不戦敗です。
sheets-standings-key = タイブレークの計算で、かっこ内は除いた値です。=は同順位のままであることを表します。
