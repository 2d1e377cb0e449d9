### The frame of every guide.

guide-got-it = Compris
guide-list = Guides
guide-unknown = Il n’y a pas de guide à cette adresse.
