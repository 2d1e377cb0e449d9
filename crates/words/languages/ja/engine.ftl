### What the analysis board and duels between armies refuse.

analysis-game-in-play = レート戦と大会の対局は、終わってから検討できます。
analysis-position-in-play = このホールのレート戦か大会の対局が、いまこの局面です。局面が進むまでエンジンは待機します。
analysis-game-has-cards = 検討盤はカードに対応していません。この対局のページで再生できます。
analysis-game-too-long = 1局は{ $most }手までです。
analysis-import-too-long = { $number }局目：{ $most }手を超えるため、表示できません
analysis-move-before-parent = リストの{ $number }番目の手が、元になる手より前にあります。
analysis-variations-too-deep = 変化の入れ子は{ $most }段までです。
analysis-line-too-long = 1つの手順は{ $most }手までです。
analysis-move-refused = リストの{ $number }番目の手は指せません：{ $why }
analysis-search-out-of-range = 読み筋は1〜{ $lines }本、思考時間は{ $ms }ミリ秒までにしてください。
analysis-review-out-of-range = 一度に評価できるのは1〜{ $most }手で、手順の長さまでです。
duel-games-odd = どちらの軍団も両方の色を持てるよう、対局数は2以上の偶数にしてください
