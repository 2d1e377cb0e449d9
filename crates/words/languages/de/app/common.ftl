### Words that many pages have.

common-white = Weiß
common-black = Schwarz
common-cancel = Abbrechen
common-close = Schließen
common-save = Speichern
common-undo = Rückgängig
common-redo = Wiederholen
common-discard = Verwerfen
common-share = Teilen
common-download = Herunterladen
common-name = Name
common-rules = Regeln
common-how-to-play = Anleitung
