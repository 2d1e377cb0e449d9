### The lessons of an army.

lessons-par = 最少 { $count } 步就能完成。
lessons-lead = 先用每个棋子收集星星，再学吃子、防守和取胜。
lessons-army = 军队
lessons-go-on = 继续
lessons-begin = 开始
lessons-stage-pieces = 棋子
lessons-stage-basics = 基本功
lessons-stage-games = 小对局
lessons-progress = { $solved } / { $count }
lessons-number = 练习 { $number }
lessons-number-solved = 练习 { $number }，已完成
lessons-all = 全部课程
lessons-next = 下一课：{ $title }
