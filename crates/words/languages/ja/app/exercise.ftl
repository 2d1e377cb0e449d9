### An exercise or a puzzle on the board.

exercise-stars = 星3つのうち{ $count }つ
exercise-back-to-homework = 宿題に戻る
exercise-next = 次へ
exercise-star = 星
exercise-offline = Wi-Fiの接続を待っています…
exercise-revealed = これが正解です。
exercise-solved = よくできました！
exercise-wrong = ちがいます。
exercise-go-on = 正解！続けましょう。
exercise-again = もう一度
exercise-return = 自分の手に戻る
exercise-reveal = 答えを見る
exercise-restart = 最初から
exercise-not-allowed = その手は指せません。駒が行けるマスには印がつきます。
