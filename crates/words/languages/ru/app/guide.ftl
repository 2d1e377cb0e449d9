### The frame of every guide.

guide-got-it = Понятно
guide-list = Справка
guide-unknown = По этому адресу справки нет.
