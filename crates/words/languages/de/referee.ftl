### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn =
    { $instants ->
        [yes] { $side } ist dran, du kannst also nur Sofortkarten spielen.
       *[no] { $side } ist am Zug.
    }
referee-out-of-date = Die Stellung hat sich geändert, seit du sie zuletzt gesehen hast.
referee-overdue = Die Zeit dafür ist vorbei.
referee-game-over = Die Partie ist vorbei. { $outcome }
referee-not-started = Die Partie hat noch nicht begonnen.
referee-paused = Der Schiedsrichter hat die Partie unterbrochen.
referee-opponent-left = Dein Gegner hat die Halle verlassen.
referee-line-too-long = Eine Nachricht darf höchstens { $most } Zeichen haben.
referee-line-empty = Die Nachricht ist leer.
referee-reason-needed = Eine Entscheidung braucht eine Begründung.
referee-time-out-of-range = Die Bedenkzeit beträgt insgesamt mindestens eine Sekunde, zu Beginn höchstens 14 Tage, mit höchstens einem Tag Inkrement oder Verzögerung. Nichts davon darf negativ sein.
referee-manual-press-unavailable = Die Uhr von Hand drücken geht nur in einer Partie an einem Gerät, mit Uhr.
referee-no-clock = Diese Partie hat keine Uhr.
referee-adjustment-out-of-range = Die Zeit lässt sich auf einmal um eine Sekunde bis zu einem Tag ändern.
referee-no-arbiter = Nur eine Turnierpartie hat einen Schiedsrichter.
referee-no-swap = Diese Figuren können jetzt nicht die Plätze tauschen.
referee-game-too-long = Länger kann eine Partie nicht werden. Einigt euch auf Remis oder gib auf.
referee-no-abort-in-event = Eine Turnierpartie kann nicht abgebrochen werden.
referee-too-late-to-abort = Eine Partie lässt sich nur abbrechen, bis beide Seiten gezogen haben.
referee-press-is-automatic = In dieser Partie schaltet jeder Zug die Uhr um.
referee-clock-not-running = Deine Uhr läuft nicht.
referee-move-before-press = Zieh zuerst und drück dann die Uhr.
referee-own-flag-fallen = Deine eigene Zeit ist abgelaufen, du kannst also nichts reklamieren.
referee-flag-not-fallen = Die Zeit deines Gegners ist nicht abgelaufen.
referee-no-chat = Diese Partie hat keinen Chat.
referee-too-many-requests = Du hast so viele Nachrichten und Angebote gesendet, wie in einer Partie erlaubt sind.
referee-no-cards = Diese Partie hat keine Karten.
referee-no-takeback-in-event = In einer Turnierpartie wird kein Zug zurückgenommen.
referee-no-takeback-when-rated = In einer gewerteten Partie wird kein Zug zurückgenommen.
referee-no-takeback-with-cards = Im Kartenschach wird kein Zug zurückgenommen.
referee-no-takeback-after-flag = Nach einer Zeitüberschreitung wird kein Zug zurückgenommen.
referee-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
referee-no-rematch-in-event = Bei einer Turnierpartie gibt es keine Revanche.
referee-rematch-too-early = Eine Revanche kannst du anbieten, wenn diese Partie vorbei ist.
referee-rematch-begun = Die Revanche hat schon begonnen.
referee-offer-just-declined = Das wurde gerade abgelehnt. Frag nach einem Zug noch einmal.
referee-no-such-offer = Dieses Angebot gibt es nicht oder nicht mehr.
referee-offer-binding = Im Turnier kann ein Angebot nicht zurückgezogen werden.
referee-claim-refused = Die Reklamation wird abgelehnt: { CAPITAL($why) }.

## Outcomes. Games store these codes.

referee-outcome-resigned = { $winner } gewinnt: { $loser } hat aufgegeben.
referee-outcome-resigned-drawn = Remis: { $side } hat aufgegeben, aber { $other } könnte nie mattsetzen.
referee-outcome-aborted = { $side } hat die Partie abgebrochen, sie hat also kein Ergebnis.
referee-outcome-agreed = Die Spieler haben sich auf Remis geeinigt.
referee-outcome-both-flags = Bei beiden ist die Zeit abgelaufen, das ist Remis.
referee-outcome-ruled-win = Der Schiedsrichter hat auf Sieg für { $winner } entschieden: { $why }
referee-outcome-ruled-draw = Der Schiedsrichter hat auf Remis entschieden: { $why }
referee-outcome-annulled = Der Schiedsrichter hat die Partie ohne Ergebnis beendet: { $why }
referee-outcome-forfeit = { $winner } gewinnt kampflos. { $why }
referee-outcome-double-forfeit = Beide Spieler verlieren kampflos. { $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = (gelöscht)
referee-chat-offers-draw = { $side } bietet Remis an.
referee-chat-offers-takeback = { $side } möchte einen Zug zurücknehmen.
referee-chat-offers-rematch = { $side } bietet eine Revanche an.
referee-chat-withdraws-draw = { $side } zieht das Remisangebot zurück.
referee-chat-withdraws-takeback = { $side } zieht die Bitte um Zugrücknahme zurück.
referee-chat-withdraws-rematch = { $side } zieht das Angebot einer Revanche zurück.
referee-chat-declines-draw = { $side } lehnt das Remis ab.
referee-chat-declines-takeback = { $side } lehnt die Zugrücknahme ab.
referee-chat-declines-rematch = { $side } lehnt die Revanche ab.
referee-chat-took-back = Ein Zug wurde zurückgenommen.
referee-chat-calls-arbiter = { $side } ruft den Schiedsrichter.
referee-chat-paused = Der Schiedsrichter unterbricht die Partie: { $reason }
referee-chat-reinstated = Der Schiedsrichter nimmt die Entscheidung zurück.
referee-chat-rescheduled = Der Schiedsrichter verschiebt den Beginn.
referee-chat-resumed = Der Schiedsrichter lässt weiterspielen.
referee-chat-time-given = Der Schiedsrichter schreibt { $side } { $seconds } s gut: { $reason }
referee-chat-time-taken = Der Schiedsrichter zieht { $side } { $seconds } s ab: { $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = Der Schiedsrichter hat auf Sieg für { $winner } entschieden.
referee-public-ruled-draw = Der Schiedsrichter hat auf Remis entschieden.
referee-public-annulled = Der Schiedsrichter hat die Partie ohne Ergebnis beendet.
referee-public-forfeit = { $winner } gewinnt kampflos.
referee-public-double-forfeit = Beide Spieler verlieren kampflos.
referee-public-paused = Der Schiedsrichter unterbricht die Partie.
referee-public-time-given = Der Schiedsrichter schreibt { $side } { $seconds } s gut.
referee-public-time-taken = Der Schiedsrichter zieht { $side } { $seconds } s ab.
referee-time-per-move-alone = Eine Zeit pro Zug kann kein Inkrement, keine Verzögerung und keine weiteren Perioden haben.
