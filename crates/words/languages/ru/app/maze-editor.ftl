### The maze editor.

maze-editor-delete-question = Удалить «{ $name }»?
maze-editor-delete = Удалить
maze-editor-mine = Мои лабиринты
maze-editor-new = Новый лабиринт
maze-editor-untitled = Без названия
maze-editor-summary = { $files }×{ $ranks }, правила { $rules }, { $changed }
maze-editor-delete-named = Удалить «{ $name }»
maze-editor-kept = Все нарисованные лабиринты хранятся на этом устройстве.
maze-editor-ends-clear = Старт и финиш остаются свободными.
maze-editor-overtaken = Этот лабиринт изменили в другой вкладке. Обе версии — в разделе «Мои лабиринты».
maze-editor-brushes = Что рисовать
maze-editor-play = Играть
maze-editor-wipe = Очистить
maze-editor-files = Вертикали
maze-editor-ranks = Горизонтали
maze-editor-title = Название
maze-editor-optional = Необязательно
maze-editor-open-file = Открыть файл
maze-editor-file-name = лабиринт
maze-editor-save-file = Сохранить в файл
maze-editor-share = Поделиться лабиринтом
maze-editor-no-way = Его невозможно пройти.
maze-editor-unshareable = Этим лабиринтом пока нельзя поделиться. { $reason }
maze-editor-share-text = Вся доска записана в ссылке, поэтому в зале ничего не хранится.
