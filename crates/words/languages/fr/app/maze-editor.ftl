### The maze editor.

maze-editor-delete-question = Supprimer « { $name } » ?
maze-editor-delete = Supprimer
maze-editor-mine = Mes labyrinthes
maze-editor-new = Nouveau labyrinthe
maze-editor-untitled = Sans titre
maze-editor-summary = { $files }×{ $ranks }, règles { $rules }, { $changed }
maze-editor-delete-named = Supprimer { $name }
maze-editor-kept = Cet appareil garde chaque labyrinthe que vous dessinez.
maze-editor-ends-clear = Le départ et l’arrivée restent libres.
maze-editor-overtaken = Un autre onglet a modifié ce labyrinthe. Les deux versions sont dans Mes labyrinthes.
maze-editor-brushes = Que dessiner
maze-editor-play = Jouer
maze-editor-wipe = Tout effacer
maze-editor-files = Colonnes
maze-editor-ranks = Rangées
maze-editor-title = Titre
maze-editor-optional = Facultatif
maze-editor-open-file = Ouvrir un fichier
maze-editor-file-name = labyrinthe
maze-editor-save-file = Enregistrer en fichier
maze-editor-share = Partager ce labyrinthe
maze-editor-no-way = Il n’y a aucun passage.
maze-editor-unshareable = Ce labyrinthe ne peut pas encore être partagé. { $reason }
maze-editor-share-text = Le lien contient tout le plateau : rien n’est stocké dans la salle.
