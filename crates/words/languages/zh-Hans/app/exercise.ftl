### An exercise or a puzzle on the board.

exercise-stars = 3 颗星得 { $count } 颗
exercise-back-to-homework = 返回作业
exercise-next = 下一题
exercise-star = 星星
exercise-offline = 正在等待网络…
exercise-revealed = 这就是答案。
exercise-solved = 做得好！
exercise-wrong = 不是这一步。
exercise-go-on = 对了！继续。
exercise-again = 再试一次
exercise-return = 回到当前局面
exercise-reveal = 看答案
exercise-restart = 重新开始
exercise-not-allowed = 不能这样走。圆点标出了棋子能去的位置。
