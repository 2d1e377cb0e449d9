### Accounts: names, passwords, and what the admins allow.

member-unknown = 「{ $name }」というメンバーはいません。
member-name-taken = 「{ $name }」という名前はすでに使われています。
member-name-confusable = 「{ $name }」は、メンバーの「{ $other }」とまぎらわしい名前です。別の名前にしてください。
member-name-character = 名前に「{ $character }」は使えません。使えるのは文字、数字、スペースと - _ . ' です
member-name-length = 名前は{ $fewest }〜{ $most }文字です。
member-name-start = 名前は文字か数字で始めてください。
member-name-reserved = 「{ $name }」はホールが使う名前です。別の名前にしてください。

# No member can be called any of these, in any language.
member-reserved-anonymous = 匿名
member-reserved-guest = ゲスト
member-reserved-bot = ボット
member-reserved-arbiter = アービター
member-reserved-hall = ホール

# A guest whose name could pass for a member's.
member-namesake = { $name }（ゲスト）
member-registration-closed = このホールは新規登録を受け付けていません。管理者にアカウントを作ってもらってください。
member-banned = このアカウントは管理者が利用停止にしました。
member-admins-only = ホールの管理者だけができる操作です。
member-host-only = 管理者に対するこの操作は、ホストが`chesshall member`で行います。
member-sign-in = この操作にはログインが必要です。
member-sign-in-for-game = 対局を始めるにはログインしてください。
member-sign-in-for-rated = レート戦を指すにはログインしてください。
member-sign-in-for-challenge = 挑戦を受けるにはログインしてください。
member-sign-in-for-event = 大会を作るにはログインしてください。
member-admins-start-games = このホールで対局を始められるのは管理者だけです。
member-admins-create-events = このホールで大会を作れるのは管理者だけです。
member-device-signed-out = この端末はログアウトされました。席に戻るにはログインしてください。
member-password-wrong = パスワードが違います。
member-password-too-short = パスワードは{ $fewest }文字以上にしてください。
member-password-too-long = パスワードは{ $most }文字までです。
member-password-too-easy = このパスワードは簡単すぎます。関係のない単語をいくつか並べると安全です。
member-password-guesses = パスワードを間違えた回数が多すぎます。{ $minutes }分待つか、管理者に新しいものを発行してもらってください。
member-belonging-too-large = キーは{ $key }バイトまで、保存する内容は{ $value }バイトまでです。
member-too-many-armies = アカウントに保存できる軍団は{ $most }個までです。
member-too-many-decks = アカウントに保存できるデッキは{ $most }個までです。
member-left = 対局者の1人は、もうこのホールのメンバーではありません。
