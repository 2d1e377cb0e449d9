### The two sides.

side-white = 白
side-black = 黒
