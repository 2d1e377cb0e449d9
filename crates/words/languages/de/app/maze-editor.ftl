### The maze editor.

maze-editor-delete-question = „{ $name }“ löschen?
maze-editor-delete = Löschen
maze-editor-mine = Meine Labyrinthe
maze-editor-new = Neues Labyrinth
maze-editor-untitled = Ohne Titel
maze-editor-summary = { $files }×{ $ranks }, Regeln { $rules }, { $changed }
maze-editor-delete-named = { $name } löschen
maze-editor-kept = Dieses Gerät speichert jedes Labyrinth, das du zeichnest.
maze-editor-ends-clear = Start und Ziel bleiben frei.
maze-editor-overtaken = Ein anderer Tab hat dieses Labyrinth geändert. Beide Fassungen stehen unter „Meine Labyrinthe“.
maze-editor-brushes = Was du malst
maze-editor-play = Spielen
maze-editor-wipe = Leeren
maze-editor-files = Linien
maze-editor-ranks = Reihen
maze-editor-title = Titel
maze-editor-optional = Optional
maze-editor-open-file = Datei öffnen
maze-editor-file-name = labyrinth
maze-editor-save-file = Als Datei speichern
maze-editor-share = Labyrinth teilen
maze-editor-no-way = Es führt kein Weg hindurch.
maze-editor-unshareable = Dieses Labyrinth lässt sich noch nicht teilen. { $reason }
maze-editor-share-text = Der Link enthält das ganze Brett, in der Halle wird also nichts gespeichert.
