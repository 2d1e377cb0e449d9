### An organiser is asked to keep their link.

keep-link-text = <b>Bewahre deinen Veranstalter-Link auf.</b> Nur dieser Browser hat ihn, und ein Browser kann ihn schon nach einer Woche vergessen. Er ist der Schlüssel zu diesem Turnierbüro.
keep-link-save = Als Datei speichern
keep-link-copy = Kopieren
keep-link-done = Ist aufbewahrt
keep-link-file = Der Veranstalter-Link für { $name }. Wer ihn hat, kann das Turnier leiten.
