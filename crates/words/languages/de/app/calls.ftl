### Calls to a board, which are heard on every page.

calls-go = Zur Partie
calls-not-now = Jetzt nicht
calls-you-play = Runde { $round }: Du spielst mit { $side } gegen { $opponent }.
calls-plays = Runde { $round }: { $name } spielt mit { $side } gegen { $opponent }.
calls-you-play-at = Runde { $round }: Du spielst mit { $side } gegen { $opponent }. Beginn: { $time }. Die Partie öffnet sich von selbst.
calls-plays-at = Runde { $round }: { $name } spielt mit { $side } gegen { $opponent }. Beginn: { $time }.
calls-next-game = Deine nächste Partie öffnet sich von selbst, egal wo du in der Halle bist.
calls-opponent = Dein Gegner
calls-challenge-waits = <link>Deine Herausforderung</link> wartet in der Lobby.
calls-withdraw = Zurückziehen
calls-choose-armies = { $opponent } wartet auf dich, um die Armeen zu wählen.
calls-at-board = { $opponent } sitzt am Brett.
calls-rematch-begun = Deine Revanche hat begonnen.
calls-rematch-offered = Dein Gegner bietet eine Revanche an.
calls-own-page = Meine Seite
calls-desk-needs-link = Das Turnierbüro öffnet sich mit dem Link des Veranstalters, eines Schiedsrichters oder eines Helfers. Ist er verloren, gibt es auf der Gastgeberseite einen neuen.
calls-desk-players-link = Das ist ein Spielerlink. Er öffnet das Turnierbüro nicht.
calls-challenges-you = { $name } fordert dich heraus: { $game }
calls-see-challenge = Ansehen
calls-declined = { $name } hat deine Herausforderung abgelehnt.
calls-block-question = { $name } blockieren?
calls-block-text = Ihr könnt euch dann nicht mehr herausfordern. Die Person erfährt nichts davon, und du kannst es unter „Konto“ rückgängig machen.
calls-session-you-play = Du spielst mit { $side } gegen { $opponent }.
calls-session-plays = { $name } spielt mit { $side } gegen { $opponent }.
