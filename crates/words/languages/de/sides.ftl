### The two sides.

side-white = Weiß
side-black = Schwarz
