### Card chess: the ladder of bots.

card-ladder-lead = 战胜一个对手才能挑战下一个。每个对手带来四张新牌，你也会得到。
card-ladder-done = 你已战胜全部十二个对手，见过了所有的牌。
card-ladder-beaten = 已战胜 { $beaten }/{ $count }
card-ladder-won = 已战胜
card-ladder-closed = 尚未解锁
card-ladder-rung = 第 { $number } 级 · 棋力约 { $rating }
card-ladder-play = 挑战{ $name }
card-ladder-resume = 继续对局
card-ladder-restart = 重新开始
card-ladder-new-cards = 新牌都在你的起始手牌中
card-ladder-climb = 继续攀登
card-ladder-again = 再试一次
