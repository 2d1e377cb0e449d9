### Words that many pages have.

common-white = Blancs
common-black = Noirs
common-cancel = Annuler
common-close = Fermer
common-save = Enregistrer
common-undo = Défaire
common-redo = Refaire
common-discard = Abandonner
common-share = Partager
common-download = Télécharger
common-name = Nom
common-rules = Règles
common-how-to-play = Comment jouer
