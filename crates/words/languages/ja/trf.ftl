### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = TRFファイルではありません。選手レコード（001で始まる行）がありません
trf-line = { $line }行目：{ $text }
trf-round = 第{ $round }ラウンド：{ $fault }
trf-more-warnings = これ以降の警告は省略します
trf-not-a-rating = { $first }〜{ $last }桁目はレーティングのはずですが、`{ $text }`になっています
trf-not-an-opponent = { $first }〜{ $last }桁目は相手のスタート番号のはずですが、`{ $text }`になっています
trf-not-a-start-number = `{ $word }`は1〜{ $most }のスタート番号ではありません
trf-not-a-round = `{ $word }`は{ $most }以下のラウンド数ではありません
trf-columns-shifted = 桁がずれています。レーティングは49〜52桁目、得点は81〜84桁目です
trf-too-many-rounds = { $most }ラウンドを超えています
trf-column-not-blank = 空白のはずの{ $column }桁目に文字があり、この行は桁がずれています
trf-not-a-colour = `{ $word }`は色ではありません。w、b、-のどれかを書いてください
trf-bye-with-opponent = `{ $result }`はバイなので、相手は指定できません
trf-not-a-result = `{ $result }`は結果ではありません。1、=、0、+、-、W、D、L、U、F、H、Zのどれかを書いてください
trf-line-too-long = { $most } KiBを超えているので、TRFファイルではありません
trf-start-number-twice = スタート番号{ $no }は{ $first }行目にもあります
trf-points-differ = 得点が結果と合いません{ $others ->
    [0] {""}
   *[other] （ほかに{ $others }行）
}。結果のほうを使います
trf-early-bye = 対局のないラウンドのバイは、同じ得点の申請バイとして扱います
trf-early-bye-as-win = 対局のないラウンドのバイは、勝ちと同じ得点の申請バイとして扱います
trf-no-such-player = 選手{ $no }はいません
trf-opponent-unknown = 相手{ $no }は、このファイルのほかの選手ではありません
trf-opponent-differs = 相手{ $no }の記録では、この選手が相手になっていません
trf-opponent-same-colour = 相手{ $no }も同じ色です
trf-opponent-won-too = 相手{ $no }も勝ちになっています
trf-not-points = `{ $word }`は得点ではありません。0〜100で、1や2.5のように書いてください
trf-too-many-points = 1ラウンドで{ $points }点は、100点を超えています
trf-not-an-initial-colour = `{ $word }`は最初の色ではありません。WかBを書いてください
trf-option-not-applied = `XXC { $option }`は適用されません
trf-not-a-bye = `{ $word }`はバイの種類ではありません。F、H、Zのどれかを書いてください
trf-too-few-fields = レコード{ $record }の項目が足りません
trf-irregular-points = 変則の得点（299）は適用できません。なしで続けるには、この行を削除してください
trf-ranked-by-line = `XXC rank`は適用できません。行の順に選手の番号を付けるか、この指定を削除してください
trf-too-many-items = バイ、仮想ポイント、対戦禁止の組などの指定が{ $most }件を超えています
trf-tiebreaks-left-out = 次のタイブレークは使いません：{ $codes }
trf-order-without-points = 順位の決め方にPTSがないので、得点は最後になります
trf-points-missing = `{ $name }`の後に得点がありません
trf-not-a-scored-result = `{ $name }`は、得点が付く結果の種類ではありません
trf-fixed-worth = { $name }を{ $amount }点にはできません。ここでは常に{ $usual }点です
trf-too-many-boards = { $boards }ボードのマッチは上限を超えています
trf-too-many-fielded = チーム{ $team }の出場選手が{ $boards }人を超えています
trf-player-in-two-teams = 選手{ $no }はすでにチーム{ $team }にいます
trf-team-twice = チーム{ $no }はすでにあります
trf-no-such-team = チーム{ $no }はありません
trf-player-not-in-team = 選手{ $no }はチーム{ $team }にいません
trf-not-a-forfeit = 「{ $word }」は+-、-+、--のどれでもありません
trf-not-a-team-number = 「{ $word }」は1〜{ $most }のチーム番号ではありません
trf-player-without-team = 選手{ $no }には対局がありますが、どのチームにもいません
trf-team-meets-itself = チーム{ $team }の選手どうしが対戦しています
trf-team-meets-two = チーム{ $team }が、チーム{ $first }とチーム{ $other }の両方と対戦しています
