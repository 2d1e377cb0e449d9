### How to play chess. Each step has a heading, a picture's description and a text.

chess-guide-turns = 交互に指す
chess-guide-turns-picture = 初期配置
chess-guide-turns-text = 白から指します。駒をタップすると動けるマスが出るので、マスをタップするか、そこまでドラッグします。相手の駒のマスに進むと、その駒を取れます。
chess-guide-sliders = ルーク、ビショップ、クイーン
chess-guide-sliders-picture = ルークは縦横に、ビショップは斜めに動く
chess-guide-sliders-text = ルークは縦横に、ビショップは斜めに、道が空いている限り進めます。クイーンはその両方ができます。
chess-guide-knight = ナイトとキング
chess-guide-knight-picture = ナイトが跳べる8つのマス
chess-guide-knight-text = ナイトは、2マス進んで1マス曲がった所へ、ほかの駒を越えて跳びます。キングは全方向に1マス動きます。
chess-guide-pawns = ポーン
chess-guide-pawns-picture = ポーンは前に進み、斜めに取る
chess-guide-pawns-text = ポーンは前に1マス（最初だけ2マスも可）進み、斜め前の駒を取ります。2マス進んで相手のポーンの横に並ぶと、その直後だけ、1マス進んだものとして取られることがあります（アンパッサン）。最奥の段に着くと、クイーン、ルーク、ビショップ、ナイトのどれかになります（プロモーション）。
chess-guide-castling = キャスリング
chess-guide-castling-picture = キングがキャスリングする
chess-guide-castling-text = キングをルークのほうへ2マス動かすと、ルークがキングを飛び越えます。どちらもまだ動いておらず、間に駒がないことが条件です。キングのいるマス、通るマス、着くマスが攻撃されているときはできません。
chess-guide-mate = チェックメイトで勝ち
chess-guide-mate-picture = ルークが最奥の段でメイトする
chess-guide-mate-text = キングが攻撃されることをチェックといい、すぐに防がなければなりません。防げなければチェックメイトです。チェックされていないのに指せる手がないときは、引き分けです。
