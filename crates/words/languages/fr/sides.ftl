### The two sides.

side-white = Blancs
    .the = les Blancs
    .of = des Blancs
    .to = aux Blancs
    .camp = le camp blanc
    .number = plural
side-black = Noirs
    .the = les Noirs
    .of = des Noirs
    .to = aux Noirs
    .camp = le camp noir
    .number = plural
