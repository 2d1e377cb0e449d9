### The frame of every guide.

guide-got-it = Alles klar
guide-list = Anleitungen
guide-unknown = Unter dieser Adresse gibt es keine Anleitung.
