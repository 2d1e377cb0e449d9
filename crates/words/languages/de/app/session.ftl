### Arenas and simuls.

session-starts = Beginn: { $time }
session-time-left = Noch { $time }
session-last-games = Die letzten Partien laufen
session-under-way = Läuft
session-games = Partien
session-join = Mitspielen
session-scores = Partie für Partie
session-on-a-break = Pausiert
session-playing = Spielt
session-host = Simultanspieler
session-simul-score = { $host } gegen alle: { $own } zu { $others }
session-you-wait-to-start = Du bist dabei. Lass diese Seite offen: Deine Partie öffnet sich von selbst.
session-you-wait-at-boards = Du bist dabei. Dein Gegner wird hier angezeigt.
session-you-are-next = Dein nächster Gegner wird gesucht …
session-you-wait-for-host = Du bekommst dein Brett, sobald der Simultanspieler da ist.
session-you-host = Du gibst das Simultan. Für jeden, der da ist, öffnet sich ein Brett.
session-you-are-done = Deine Partien sind vorbei. Die anderen spielen ihre zu Ende.
session-you-rest = Du machst Pause. Deine Punkte bleiben.
session-take-break = Pause machen
session-come-back = Weiterspielen
session-your-place = Platz { $rank } von { $of }
session-go-round = Zu den Brettern
session-start = Jetzt starten
session-start-text = { $count ->
    [one] Ein Spieler ist dabei.
   *[other] { $count } Spieler sind dabei.
} Weitere können jederzeit einsteigen.
session-pick-host = Simultanspieler wählen
session-pick-host-text = Ein Simultan braucht einen Spieler, der gegen alle anderen antritt.
session-games-on = { $count ->
    [0] Keine Partie läuft.
    [one] Eine Partie läuft.
   *[other] { $count } Partien laufen.
} Das Turnier endet von selbst.
session-end = Jetzt beenden
session-end-question = Keine Partien mehr beginnen?
session-end-text = Laufende Partien werden zu Ende gespielt und zählen.
session-length = Dauer in Minuten
session-streaks = Siegesserien
session-streaks-hint = Nach zwei Siegen in Folge zählen Partien doppelt, bis eine nicht gewonnen wird.
session-no-host = Noch nicht gewählt
session-host-name = Name des Simultanspielers
session-host-name-hint = Dieses Gerät bekommt die Bretter des Simultanspielers.
session-host-colour = Farbe des Simultanspielers
session-alternating = Abwechselnd
session-extra-minutes = Extraminuten des Simultanspielers pro Brett
session-rules-arena = { $minutes ->
    [one] Eine Minute
   *[other] { $minutes } Minuten
} lang beginnen neue Partien, und was am Ende noch läuft, zählt mit. Du kannst jederzeit einsteigen oder Pause machen.
session-rules-idle = Wer den ersten Zug nicht binnen ein, zwei Minuten macht, verliert kampflos und wird auf Pause gesetzt.
session-rules-simul = Der Simultanspieler hat an jedem Brett { $minutes ->
    [one] eine Minute
   *[other] { $minutes } Minuten
} mehr.
