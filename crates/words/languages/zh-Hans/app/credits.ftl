### Who made what the app shows.

credits-title = 致谢
credits-lead = chesshall 是自由软件，采用 MIT 或 Apache 2.0 许可证。
credits-pieces = 国际象棋棋子
credits-pieces-by = 维基共享资源上的 Cburnett 和 Rfc1394 绘制，由 shaack 为 cm-chessboard 改编。大主教和首相各由两枚棋子组合而成。
credits-figures = 棋子、卡牌、陷阱和兽穴上的图案
credits-figures-by = game-icons.net 的 { $artists }。
credits-pictures = 动物及其他彩色图片
credits-pictures-by = Fluent Emoji，© Microsoft Corporation。
credits-icons = 图标
credits-icons-by = Lucide 的贡献者。
credits-type = 字体
credits-type-by = Figtree 和 Fraunces，由各自的项目作者设计。棋子上的文字取自 Noto Serif JP 的字形，棋书棋子取自 Noto Sans Symbols 2。
credits-code = 页面中的代码
credits-code-by = { $libraries }，由各自的贡献者编写。
credits-updates = 实时更新所用的代码
credits-updates-by = immutable-json-patch，由 Jos de Jong 编写。
credits-messages = 多语言所用的代码
credits-messages-by = Project Fluent，由 Mozilla 开发。
credits-openings = 国际象棋开局名称
credits-openings-by = lichess 开局列表的贡献者，经由 esca 库
