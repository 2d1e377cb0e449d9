### The built-in armies and their pieces. The English is that of the files in `crates/rules/armies/`.


## Chess

army-title-chess = 国际象棋
army-about-chess = 通行世界的棋种：一排兵的身后是远程棋子。
army-origin-chess = 棋类大战原文对其有完整的规定。
army-piece-chess-p = 兵
army-piece-chess-r = 车
army-piece-chess-n = 马
army-piece-chess-b = 象
army-piece-chess-q = 后
army-piece-chess-k = 王

## Xiangqi

army-title-xiangqi = 象棋
army-about-xiangqi = 中国象棋：车炮出击，将帅坐镇九宫。
army-origin-xiangqi = 沿用原棋种的规则；与其他军队对阵的办法由我们裁定。
army-piece-xiangqi-p = { $side_code ->
    [side-white] 兵
    [side-black] 卒
   *[either] 兵（卒）
}
army-piece-xiangqi-r = 车
army-piece-xiangqi-n = 马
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
army-piece-xiangqi-c = 炮
army-piece-xiangqi-k = { $side_code ->
    [side-white] 帅
    [side-black] 将
   *[either] 帅（将）
}

## Shogi

army-title-shogi = 将棋
army-about-shogi = 日本将棋：吃掉的棋子归己方所有，可以重新打入棋盘。
army-origin-shogi = 沿用原棋种的规则；来自其他军队的倒戈棋子由我们裁定。
army-piece-shogi-p = 步兵
army-piece-shogi-l = 香车
army-piece-shogi-n = 桂马
army-piece-shogi-s = 银将
army-piece-shogi-g = 金将
army-piece-shogi-b = 角行
army-piece-shogi-r = 飞车
army-piece-shogi-k = { $side_code ->
    [side-white] 玉将
    [side-black] 王将
   *[either] 王将
}
army-piece-shogi-promoted-p = 成步
army-piece-shogi-promoted-l = 成香
army-piece-shogi-promoted-n = 成桂
army-piece-shogi-promoted-s = 成银
army-piece-shogi-promoted-b = 龙马
army-piece-shogi-promoted-r = 龙王

## Jungle

army-title-jungle = 斗兽棋
army-about-jungle = 八种动物隔着两片小河守卫兽穴，各自只能吃同级或更弱的动物。
army-origin-jungle = 沿用原棋种的规则；按军衔吃其他军队的棋子依据棋类大战原文，并加上我们的裁定。
army-piece-jungle-r = 鼠
army-piece-jungle-c = 猫
army-piece-jungle-d = 狗
army-piece-jungle-w = 狼
army-piece-jungle-p = 豹
army-piece-jungle-t = 虎
army-piece-jungle-l = 狮
army-piece-jungle-e = 象

## Shatranj

army-title-shatranj = 波斯象棋
army-about-shatranj = 国际象棋在中世纪的前身：士步子小，象能跳，没有王车易位。
army-origin-shatranj = 沿用原棋种的规则；军衔和 70 回合限着由我们裁定。
army-piece-shatranj-p = 兵
army-piece-shatranj-r = 车
army-piece-shatranj-n = 马
army-piece-shatranj-b = 象
army-piece-shatranj-q = 士
army-piece-shatranj-k = 王

## Makruk

army-title-makruk = 泰国象棋
army-about-makruk = 泰国的象棋：兵从第三横线出发，到第六横线升变。
army-origin-makruk = 沿用原棋种的规则；军衔由我们裁定。
army-piece-makruk-p = 兵
army-piece-makruk-r = 船
army-piece-makruk-n = 马
army-piece-makruk-s = 象
army-piece-makruk-m = 士
army-piece-makruk-k = 王

## Capablanca

army-title-capablanca = 卡帕布兰卡象棋
army-about-capablanca = 十条直线的国际象棋，增加了兼具象马走法的大主教和兼具车马走法的首相。
army-origin-capablanca = 沿用原棋种的规则；军衔由我们裁定。
army-piece-capablanca-p = 兵
army-piece-capablanca-r = 车
army-piece-capablanca-n = 马
army-piece-capablanca-b = 象
army-piece-capablanca-a = 大主教
army-piece-capablanca-c = 首相
army-piece-capablanca-q = 后
army-piece-capablanca-k = 王

## Janggi

army-title-janggi = 朝鲜象棋
army-about-janggi = 朝鲜象棋：没有河界，包走子也要隔子，还可以停着。
army-origin-janggi = 沿用原棋种的规则；重复局面以及与其他军队对阵的规则由我们裁定。
army-piece-janggi-p = 卒
army-piece-janggi-r = 车
army-piece-janggi-n = 马
army-piece-janggi-b = 象
army-piece-janggi-a = 士
army-piece-janggi-c = 包
army-piece-janggi-k = 将

## Colorbound Clobberers

army-title-clobberers = 同色重锤军
army-about-clobberers = 多数只走同色格的跳跃棋子，由大主教率领。
army-origin-clobberers = Ralph Betza 的异军国际象棋；军衔由我们裁定。
army-piece-clobberers-p = 兵
army-piece-clobberers-r = 跳象
army-piece-clobberers-n = 田步
army-piece-clobberers-b = 同色跳子
army-piece-clobberers-q = 大主教
army-piece-clobberers-k = 王

## Nutty Knights

army-title-nutters = 疯狂骑士军
army-about-nutters = 前进迅猛、后退只能一步一步走的军队。
army-origin-nutters = Ralph Betza 的异军国际象棋；军衔由我们裁定。
army-piece-nutters-p = 兵
army-piece-nutters-r = 冲锋车
army-piece-nutters-n = 窄马
army-piece-nutters-b = 冲锋马
army-piece-nutters-q = 上校
army-piece-nutters-k = 王

## Remarkable Rookies

army-title-rookies = 非凡新兵军
army-about-rookies = 短车与直线跳跃的棋子，由首相率领。
army-origin-rookies = Ralph Betza 的异军国际象棋；军衔由我们裁定。
army-piece-rookies-p = 兵
army-piece-rookies-r = 短车
army-piece-rookies-n = 木车
army-piece-rookies-b = 半鸭
army-piece-rookies-q = 首相
army-piece-rookies-k = 王

## Orda

army-title-orda = 汗国
army-about-orda = 走子如马、吃子如车象的游牧军。可汗走到对方底线即获胜。
army-origin-orda = Couch Tomato 设计的游牧军；军衔由我们裁定。
army-piece-orda-p = 兵
army-piece-orda-l = 枪骑兵
army-piece-orda-h = 怯薛
army-piece-orda-a = 弓骑兵
army-piece-orda-y = 毡帐
army-piece-orda-q = 后
army-piece-orda-k = 可汗

## Berolina

army-title-berolina = 柏林兵
army-about-berolina = 兵的走法与国际象棋相反：斜走，直吃。
army-origin-berolina = Edmund Nebermann 于 1926 年设计的兵；军衔由我们裁定。
army-piece-berolina-p = 兵
army-piece-berolina-r = 车
army-piece-berolina-n = 马
army-piece-berolina-b = 象
army-piece-berolina-q = 后
army-piece-berolina-k = 王

## Chess960

army-title-chess960 = 960 国际象棋
army-about-chess960 = 底线棋子随机排列的国际象棋，开局无法死记硬背。
army-origin-chess960 = 国际棋联的 960 国际象棋指南。

## Crazyhouse

army-title-crazyhouse = 疯狂屋
army-about-crazyhouse = 吃掉的棋子归己方所有、可以重新打入棋盘的国际象棋。
army-origin-crazyhouse = 该棋种的通行规则。

## Any army

# A piece that a player has named. Its gender is not known.
army-own-piece = { $name }
# A piece that was captured from another army, and now plays for its captor.
army-turncoat = 倒戈的{ $piece }
army-wall = 墙
army-rank-1 = 士兵
army-rank-2 = 中尉
army-rank-3 = 中士
army-rank-4 = 上尉
army-rank-5 = 统领
army-rank-6 = 将军
army-against = { $white }对{ $black }
# The title of a player's army that would otherwise pass for a built-in one.
army-home-made = { $title }（自制）
