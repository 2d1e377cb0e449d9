### The two sides.

side-white = Белые
    .nom = белые
    .gen = белых
    .dat = белым
    .ins = белыми
side-black = Чёрные
    .nom = чёрные
    .gen = чёрных
    .dat = чёрным
    .ins = чёрными
