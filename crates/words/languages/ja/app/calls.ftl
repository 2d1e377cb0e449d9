### Calls to a board, which are heard on every page.

calls-go = 対局へ
calls-not-now = あとで
calls-you-play = 第{ $round }ラウンド：あなたは{ $side }で、{ $opponent }と対局します。
calls-plays = 第{ $round }ラウンド：{ $name }は{ $side }で、{ $opponent }と対局します。
calls-you-play-at = 第{ $round }ラウンド：あなたは{ $side }で、{ $time }から{ $opponent }と対局します。対局は自動で開きます。
calls-plays-at = 第{ $round }ラウンド：{ $name }は{ $side }で、{ $time }から{ $opponent }と対局します。
calls-next-game = 次の対局は、ホールのどのページにいても自動で開きます。
calls-opponent = 対戦相手
calls-challenge-waits = <link>あなたの挑戦</link>がロビーで相手を待っています。
calls-withdraw = 取り下げ
calls-choose-armies = { $opponent }が、軍団を選ぶのを待っています。
calls-at-board = { $opponent }が席に着きました。
calls-rematch-begun = 再戦が始まりました。
calls-rematch-offered = 相手から再戦の申し込みです。
calls-own-page = マイページ
calls-desk-needs-link = 本部は、主催者、アービター、アシスタントのリンクで開きます。なくした場合は、ホストのページで再発行できます。
calls-desk-players-link = これは選手のリンクなので、本部は開けません。
calls-challenges-you = { $name }からの挑戦：{ $game }
calls-see-challenge = 挑戦を見る
calls-declined = { $name }が挑戦を断りました。
calls-block-question = { $name }をブロックしますか？
calls-block-text = おたがいに挑戦できなくなります。相手には知らされず、「アカウント」で解除できます。
calls-session-you-play = あなたは{ $side }で、{ $opponent }と対局します。
calls-session-plays = { $name }は{ $side }で、{ $opponent }と対局します。
