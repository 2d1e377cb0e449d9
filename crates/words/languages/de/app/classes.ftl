### Classes and homework.

classes-tasks =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
classes-maze-task =
    { $count ->
        [one] Durchquere das Labyrinth in einem Zug.
       *[other] Durchquere das Labyrinth in { $count } Zügen.
    }
classes-lead = Ein Trainer legt Zugänge für die Schüler an, sieht ihre Partien und gibt Hausaufgaben auf.
classes-coach = Trainer: { $name }
classes-new = Name der neuen Klasse
classes-none = Du bist in keiner Klasse. Frag deinen Trainer nach dem Link. Wenn du selbst eine leiten willst, frag einen Admin.
classes-sign-in = Logg dich ein, um deine Klassen zu sehen. Schüler finden Name und Passwort auf ihrer Karte.
classes-i-am = Ich bin { $name }
classes-type-it = Lieber Name und Passwort eingeben
classes-finished = Geschafft: { $finished } von { $count }
classes-done = Erledigt
classes-to-do = Offen
classes-no-homework = Es gibt noch keine Hausaufgaben.
classes-presented = Dein Trainer zeigt gerade „{ $title }“.
classes-follow = Folgen
classes-homework = Hausaufgaben
classes-what-coach-sees = Was dein Trainer sieht
classes-coach-sees = { $name } sieht die Partien, die du spielst, solange du in dieser Klasse bist, aber nicht den Chat, und wie du die Hausaufgaben gelöst hast. Die anderen Schüler und die Admins sehen nur deine öffentlichen Partien, etwa die gewerteten.
classes-coach-renews = Dein Trainer hat dein Konto angelegt und kann ihm ein neues Passwort geben.
classes-chat-is-off = Der Chat ist für diese Klasse ausgeschaltet.
classes-leave = Klasse verlassen
classes-join = Klasse beitreten
classes-tab-pupils = Schüler
classes-tab-homework = Aufgaben
classes-tab-games = Partien
classes-tab-settings = Optionen
classes-delete = Klasse löschen
classes-delete-text = Auch die Hausaufgaben werden gelöscht. Die Schüler behalten ihre Konten und Partien.
classes-chat = Schüler dürfen mit ihren Gegnern chatten
classes-set-homework = Hausaufgabe stellen
classes-renew = Neue Karte
classes-renew-named = Neue Karte für { $name }
classes-renew-all = Neue Karten für alle
classes-renew-question = Neues Passwort erstellen?
classes-renew-text = Die alte Karte gilt nicht mehr, und ihre Geräte werden ausgeloggt.
classes-remove = Entfernen
classes-remove-named = { $name } aus der Klasse entfernen
classes-remove-text = Das Konto bleibt, aber du siehst die Partien nicht mehr.
classes-names = Neue Schüler, einer pro Zeile
classes-names-hint = Alle in der Halle sehen diese Namen. Nimm also Vornamen oder Spitznamen.
classes-make-sign-ins = Zugänge anlegen
classes-have-accounts = Manche haben schon ein Konto
classes-join-text = Sie loggen sich ein, öffnen diesen Link und drücken „Klasse beitreten“.
classes-cards = Zugangskarten
classes-cards-once = Drucke sie jetzt aus. Die Passwörter werden nicht noch einmal angezeigt.
classes-card-text = Scanne den Code oder logg dich mit diesem Namen und Passwort ein. { $name } sieht deine Partien und Hausaufgaben.
classes-print = Drucken
classes-pupil = Schüler
classes-everybody = Alle
classes-no-games = Hier erscheinen die Partien, die deine Schüler eingeloggt spielen.
classes-maze-named = Labyrinth, { $difficulty }
classes-puzzle = Rätsel
classes-homework-of = Hausaufgabe, { $day }
classes-add = Hinzufügen
classes-mazes = Labyrinthe
classes-drop-task = Aufgabe { $number } entfernen
classes-set-it = Hausaufgabe aufgeben
classes-from = Quelle
classes-from-any = Alle Rätsel
classes-from-month = Partien dieses Monats
classes-from-club = Alle Vereinspartien
classes-no-club-puzzles = Mehr passen nicht. Die Halle findet Rätsel in Partien aus der Lobby, gewerteten Partien und Online-Turnieren, etwa eine Minute nach deren Ende.
classes-add-puzzles = Drei Rätsel hinzufügen
classes-add-maze = Labyrinth hinzufügen
classes-tried = Angefangen
classes-untried = Nicht versucht
classes-share = Link dazu
classes-sheet = Blatt zum Drucken
classes-legend = Drei Sterne: im ersten Versuch oder in den wenigsten Zügen gelöst. Weniger: mit mehr Zügen, nach einem Fehlversuch oder mit Hilfe.
classes-sign-in-to-count = Logg dich zuerst ein, sonst sieht dein Trainer nicht, was du löst.
classes-coach-sees-this = Wie du hier abschneidest, sieht nur dein Trainer.
classes-join-to-count = Tritt der Klasse bei, damit ihr Trainer sieht, was du löst.
classes-no-answer = Eine Partie: Spiel sie mit einem Partner aus.
classes-name-line = Name:
classes-answers = Lösungen
classes-answers-text = Ein Rätsel hat eine Lösung, und jedes Matt zählt auch. Bei Übungen und Labyrinthen kann es andere geben, die genauso kurz sind.
classes-no-more-puzzles = Mehr Aufgaben passen nicht zu dieser Auswahl.
