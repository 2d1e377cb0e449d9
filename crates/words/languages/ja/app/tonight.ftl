### The live parts of the home page.

tonight-live = 対局中：{ $white } – { $black }
tonight-here = メンバーが{ $count }人います
tonight-only-you = いまはほかのメンバーはいません。
tonight-tap-name = 名前をタップすると挑戦できます。
tonight-challenge = { $name }に挑戦
tonight-sign-in = ログインして名前を見る
tonight-waiting = { $count }人がチェスの相手を待っています
tonight-round = 第{ $round }ラウンド対局中
tonight-after-round = 第{ $round }ラウンド終了
tonight-session = 開催中：参加できます
