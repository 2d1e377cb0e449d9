### Words that many pages have.

common-white = Белые
common-black = Чёрные
common-cancel = Отмена
common-close = Закрыть
common-save = Сохранить
common-undo = Отменить
common-redo = Повторить
common-discard = Не сохранять
common-share = Поделиться
common-download = Скачать
common-name = Имя
common-rules = Правила
common-how-to-play = Как играть
