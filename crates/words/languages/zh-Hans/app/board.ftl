### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = 棋盘
board-in-hand = { $piece }，持子 { $count } 枚
board-move-here = 可走到这里
board-target = 目标
board-empty-hand = 没有持子
board-promote-to = 升变为
board-series = { $first }，{ $next }
board-piece = { $side }{ $piece }
board-turncoat = { $side }倒戈的{ $piece }
board-ground-lake = 水域
board-ground-palace = { $side }九宫
board-ground-trap = { $side }陷阱
board-ground-den = { $side }兽穴
board-ground-throne = { $side }王座
board-ground-finish = { $side }底线
board-moved = { $piece }从 { $from } 走到 { $to }。
board-moved-check = { $piece }从 { $from } 走到 { $to }，将军。
board-dropped = { $piece }打入 { $to }。
board-dropped-check = { $piece }打入 { $to }，将军。
board-selected = 已选中{ $piece }。可走：{ $squares }。
board-selected-stuck = 已选中{ $piece }。无处可走。

kind-card-tapped = 点选的棋子
kind-card-rank = 等级 { $rank } · { $name }
kind-card-turncoat = 倒戈
kind-card-betza = 用 Betza 记法表示的走法
kind-card-all = 棋子的走法
kind-card-of-side = { $side }棋子的走法

strengths-label = 实力
strengths-formula = 实力只是按棋子能力估算的分数，很难预示对局的结果。

replay-first = 回到开局
replay-back = 上一步
replay-forward = 下一步
replay-last = 跳到最后一步
replay-flip = 翻转棋盘
