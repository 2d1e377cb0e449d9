### An organiser is asked to keep their link.

keep-link-text = <b>Conservez votre lien d’organisateur.</b> Seul ce navigateur le connaît, et un navigateur peut l’oublier en une semaine. C’est la clé de ce bureau.
keep-link-save = L’enregistrer en fichier
keep-link-copy = Le copier
keep-link-done = Je l’ai conservé
keep-link-file = Le lien d’organisateur du tournoi « { $name } ». Quiconque l’a peut diriger le tournoi.
