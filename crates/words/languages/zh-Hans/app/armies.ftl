armies-strength = 实力
armies-against-chess = 对国际象棋得分率 { $percent }%
armies-summary = { $files }×{ $ranks } 棋盘，实力 { $strength }。输棋方式：{ $ways }。
armies-loses-by-checkmate = 被将死
armies-loses-by-no-moves = 无棋可走
armies-loses-by-den = 兽穴被敌方攻入
armies-loses-by-bare-royal = 只剩主帅
armies-loses-by-far-rank = 对方的王到达己方底线
armies-either = { $first }，或{ $second }
armies-likely = 真实得分率很可能在 { $low }% 到 { $high }% 之间。
armies-uneven = 实力不均：{ $army }更强。
armies-rout = 这算不上真正的对局：{ $army }几乎每局都赢。
armies-terms = 条件
armies-fair = 公平条件
armies-fair-note = 势均力敌
armies-pure = 原始条件
armies-pure-note = 双方军队保持原样
armies-even-as-they-are = 这两支军队本来就势均力敌。
armies-far-side = 把{ $army }摆在棋盘的另一侧
armies-mine = 我的军队
armies-built-in = 内置军队
armies-club = 会员创作
armies-by = 作者：{ $name }
armies-search = 查找军队、棋子或作者
armies-none-found = 没有符合的军队。
armies-unmeasured = 这两支军队还没有公平条件。在自创军队的页面上测试平衡，可以找出它对任何内置军队的公平条件。
armies-score = { $games } 局中<b>{ $army }得分率 { $percent }%</b>
armies-tally = 由电脑执双方：{ $wins } 胜，{ $draws } 和，{ $losses } 负。
armies-colour-decides =
    { $side ->
        [white] 胜负取决于执哪一方：无论用哪支军队，白方几乎每局都赢。
       *[black] 胜负取决于执哪一方：无论用哪支军队，黑方几乎每局都赢。
    }
armies-chess = 国际象棋
