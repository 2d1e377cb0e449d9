### The built-in armies and their pieces. The English is that of the files in `crates/rules/armies/`.


## Chess

army-title-chess = Шахматы
army-about-chess = Всемирная игра: дальнобойные фигуры за стеной пешек.
army-origin-chess = Полностью описаны в тексте «Шахматной войны».
army-piece-chess-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-chess-r = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
army-piece-chess-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-chess-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-chess-q = ферзь
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
army-piece-chess-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Xiangqi

army-title-xiangqi = Сянци
army-about-xiangqi = Китайские шахматы: колесницы и пушки атакуют, а генерал не покидает дворца.
army-origin-xiangqi = Правила родной игры; как играть с другими армиями, решили мы.
army-piece-xiangqi-p = солдат
    .gen = солдата
    .acc = солдата
    .ins = солдатом
army-piece-xiangqi-r = колесница
    .gen = колесницы
    .acc = колесницу
    .ins = колесницей
army-piece-xiangqi-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-xiangqi-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-xiangqi-a = советник
    .gen = советника
    .acc = советника
    .ins = советником
army-piece-xiangqi-c = пушка
    .gen = пушки
    .acc = пушку
    .ins = пушкой
army-piece-xiangqi-k = генерал
    .gen = генерала
    .acc = генерала
    .ins = генералом

## Shogi

army-title-shogi = Сёги
army-about-shogi = Японские шахматы: взятая фигура меняет сторону, и её можно снова сбросить на доску.
army-origin-shogi = Правила родной игры; перебежчики из других армий — наше решение.
army-piece-shogi-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-shogi-l = стрелка
    .gen = стрелки
    .acc = стрелку
    .ins = стрелкой
army-piece-shogi-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-shogi-s = серебро
    .gen = серебра
    .acc = серебро
    .ins = серебром
army-piece-shogi-g = золото
    .gen = золота
    .acc = золото
    .ins = золотом
army-piece-shogi-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-shogi-r = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
army-piece-shogi-k = король
    .gen = короля
    .acc = короля
    .ins = королём
army-piece-shogi-promoted-p = токин
    .gen = токина
    .acc = токина
    .ins = токином
army-piece-shogi-promoted-l = превращённая стрелка
    .gen = превращённой стрелки
    .acc = превращённую стрелку
    .ins = превращённой стрелкой
army-piece-shogi-promoted-n = превращённый конь
    .gen = превращённого коня
    .acc = превращённого коня
    .ins = превращённым конём
army-piece-shogi-promoted-s = превращённое серебро
    .gen = превращённого серебра
    .acc = превращённое серебро
    .ins = превращённым серебром
army-piece-shogi-promoted-b = лошадь
    .gen = лошади
    .acc = лошадь
    .ins = лошадью
army-piece-shogi-promoted-r = дракон
    .gen = дракона
    .acc = дракона
    .ins = драконом

## Jungle

army-title-jungle = Джунгли
army-about-jungle = Восемь зверей защищают логово за двумя озёрами. Каждый бьёт только равных и тех, кто слабее.
army-origin-jungle = Правила родной игры; взятие фигур других армий по званию — из текста «Шахматной войны», с нашими уточнениями.
army-piece-jungle-r = крыса
    .gen = крысы
    .acc = крысу
    .ins = крысой
army-piece-jungle-c = кошка
    .gen = кошки
    .acc = кошку
    .ins = кошкой
army-piece-jungle-d = собака
    .gen = собаки
    .acc = собаку
    .ins = собакой
army-piece-jungle-w = волк
    .gen = волка
    .acc = волка
    .ins = волком
army-piece-jungle-p = леопард
    .gen = леопарда
    .acc = леопарда
    .ins = леопардом
army-piece-jungle-t = тигр
    .gen = тигра
    .acc = тигра
    .ins = тигром
army-piece-jungle-l = лев
    .gen = льва
    .acc = льва
    .ins = львом
army-piece-jungle-e = слон
    .gen = слона
    .acc = слона
    .ins = слоном

## Shatranj

army-title-shatranj = Шатрандж
army-about-shatranj = Средневековый предок шахмат: ферзь с коротким шагом, прыгающие слоны и никакой рокировки.
army-origin-shatranj = Правила родной игры; звания и предел в 70 ходов — наше решение.
army-piece-shatranj-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-shatranj-r = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
army-piece-shatranj-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-shatranj-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-shatranj-q = ферзь
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
army-piece-shatranj-k = шах
    .gen = шаха
    .acc = шаха
    .ins = шахом

## Makruk

army-title-makruk = Макрук
army-about-makruk = Тайские шахматы: пешки начинают с третьей горизонтали и превращаются на шестой.
army-origin-makruk = Правила родной игры; звания — наше решение.
army-piece-makruk-p = биа
army-piece-makruk-r = рыа
army-piece-makruk-n = ма
army-piece-makruk-s = кхон
    .gen = кхона
    .acc = кхона
    .ins = кхоном
army-piece-makruk-m = мет
    .gen = мета
    .acc = мета
    .ins = метом
army-piece-makruk-k = кхун
    .gen = кхуна
    .acc = кхуна
    .ins = кхуном

## Capablanca

army-title-capablanca = Капабланка
army-about-capablanca = Шахматы на десяти вертикалях. Архиепископ и канцлер — это слон и ладья, которые ещё и прыгают как конь.
army-origin-capablanca = Правила родной игры; звания — наше решение.
army-piece-capablanca-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-capablanca-r = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
army-piece-capablanca-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-capablanca-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-capablanca-a = архиепископ
    .gen = архиепископа
    .acc = архиепископа
    .ins = архиепископом
army-piece-capablanca-c = канцлер
    .gen = канцлера
    .acc = канцлера
    .ins = канцлером
army-piece-capablanca-q = ферзь
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
army-piece-capablanca-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Janggi

army-title-janggi = Чанги
army-about-janggi = Корейские шахматы: реки нет, пушки даже ходят только прыжком, и можно пасовать.
army-origin-janggi = Правила родной игры; повторения и игра с другими армиями — наше решение.
army-piece-janggi-p = солдат
    .gen = солдата
    .acc = солдата
    .ins = солдатом
army-piece-janggi-r = колесница
    .gen = колесницы
    .acc = колесницу
    .ins = колесницей
army-piece-janggi-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-janggi-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-janggi-a = страж
    .gen = стража
    .acc = стража
    .ins = стражем
army-piece-janggi-c = пушка
    .gen = пушки
    .acc = пушку
    .ins = пушкой
army-piece-janggi-k = генерал
    .gen = генерала
    .acc = генерала
    .ins = генералом

## Colorbound Clobberers

army-title-clobberers = Одноцветные громилы
army-about-clobberers = Прыгающие фигуры во главе с кардиналом. Почти все держатся полей одного цвета.
army-origin-clobberers = «Шахматы с разными армиями» Ральфа Бетцы; звания — наше решение.
army-piece-clobberers-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-clobberers-r = монах
    .gen = монаха
    .acc = монаха
    .ins = монахом
army-piece-clobberers-n = вафля
    .gen = вафли
    .acc = вафлю
    .ins = вафлей
army-piece-clobberers-b = фад
    .gen = фада
    .acc = фада
    .ins = фадом
army-piece-clobberers-q = кардинал
    .gen = кардинала
    .acc = кардинала
    .ins = кардиналом
army-piece-clobberers-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Nutty Knights

army-title-nutters = Шальные рыцари
army-about-nutters = Эта армия стремительно наступает, а отходит по одному шагу.
army-origin-nutters = «Шахматы с разными армиями» Ральфа Бетцы; звания — наше решение.
army-piece-nutters-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-nutters-r = штурмовая ладья
    .gen = штурмовой ладьи
    .acc = штурмовую ладью
    .ins = штурмовой ладьёй
army-piece-nutters-n = фибниф
    .gen = фибнифа
    .acc = фибнифа
    .ins = фибнифом
army-piece-nutters-b = штурмовой конь
    .gen = штурмового коня
    .acc = штурмового коня
    .ins = штурмовым конём
army-piece-nutters-q = полковник
    .gen = полковника
    .acc = полковника
    .ins = полковником
army-piece-nutters-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Remarkable Rookies

army-title-rookies = Ладные ладьи
army-about-rookies = Короткие ладьи и прыгуны по прямой во главе с канцлером.
army-origin-rookies = «Шахматы с разными армиями» Ральфа Бетцы; звания — наше решение.
army-piece-rookies-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-rookies-r = короткая ладья
    .gen = короткой ладьи
    .acc = короткую ладью
    .ins = короткой ладьёй
army-piece-rookies-n = деревянная ладья
    .gen = деревянной ладьи
    .acc = деревянную ладью
    .ins = деревянной ладьёй
army-piece-rookies-b = полуутка
    .gen = полуутки
    .acc = полуутку
    .ins = полууткой
army-piece-rookies-q = канцлер
    .gen = канцлера
    .acc = канцлера
    .ins = канцлером
army-piece-rookies-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Orda

army-title-orda = Орда
army-about-orda = Её воины ходят как кони, а бьют как ладьи и слоны. Хан побеждает, перейдя всю доску.
army-origin-orda = Орду придумал Couch Tomato; звания — наше решение.
army-piece-orda-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-orda-l = копейщик
    .gen = копейщика
    .acc = копейщика
    .ins = копейщиком
army-piece-orda-h = кешик
    .gen = кешика
    .acc = кешика
    .ins = кешиком
army-piece-orda-a = конный лучник
    .gen = конного лучника
    .acc = конного лучника
    .ins = конным лучником
army-piece-orda-y = юрта
    .gen = юрты
    .acc = юрту
    .ins = юртой
army-piece-orda-q = ферзь
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
army-piece-orda-k = хан
    .gen = хана
    .acc = хана
    .ins = ханом

## Berolina

army-title-berolina = Беролина
army-about-berolina = Шахматы с пешками наоборот: они ходят по диагонали, а бьют прямо.
army-origin-berolina = Пешка Эдмунда Небермана (1926); звания — наше решение.
army-piece-berolina-p = пешка
    .gen = пешки
    .acc = пешку
    .ins = пешкой
army-piece-berolina-r = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
army-piece-berolina-n = конь
    .gen = коня
    .acc = коня
    .ins = конём
army-piece-berolina-b = слон
    .gen = слона
    .acc = слона
    .ins = слоном
army-piece-berolina-q = ферзь
    .gen = ферзя
    .acc = ферзя
    .ins = ферзём
army-piece-berolina-k = король
    .gen = короля
    .acc = короля
    .ins = королём

## Chess960

army-title-chess960 = Шахматы-960
army-about-chess960 = Шахматы со случайной расстановкой фигур: дебют наизусть не выучишь.
army-origin-chess960 = Правила ФИДЕ для шахмат-960.

## Crazyhouse

army-title-crazyhouse = Крейзихаус
army-about-crazyhouse = Шахматы, в которых взятые фигуры меняют сторону и их можно снова сбросить на доску.
army-origin-crazyhouse = Обычные правила этой игры.

## Any army

# A piece that a player has named. Its gender is not known.
army-own-piece = { $name }
    .gen = фигуры «{ $name }»
    .acc = фигуру «{ $name }»
    .ins = фигурой «{ $name }»
# A piece that was captured from another army, and now plays for its captor.
army-turncoat = { $piece } (перебежчик)
    .gen = { $piece_gen } (перебежчика)
    .acc = { $piece_acc } (перебежчика)
    .ins = { $piece_ins } (перебежчиком)
army-wall = стена
    .gen = стены
    .acc = стену
    .ins = стеной
army-rank-1 = Рядовой
    .gen = рядового
    .acc = рядового
    .plural = рядовые
    .genpl = рядовых
    .own = своего рядового
    .owngen = вашего рядового
    .each = каждого рядового
    .eachown = каждого своего рядового
army-rank-2 = Лейтенант
    .gen = лейтенанта
    .acc = лейтенанта
    .plural = лейтенанты
    .genpl = лейтенантов
    .own = своего лейтенанта
    .owngen = вашего лейтенанта
    .each = каждого лейтенанта
    .eachown = каждого своего лейтенанта
army-rank-3 = Сержант
    .gen = сержанта
    .acc = сержанта
    .plural = сержанты
    .genpl = сержантов
    .own = своего сержанта
    .owngen = вашего сержанта
    .each = каждого сержанта
    .eachown = каждого своего сержанта
army-rank-4 = Капитан
    .gen = капитана
    .acc = капитана
    .plural = капитаны
    .genpl = капитанов
    .own = своего капитана
    .owngen = вашего капитана
    .each = каждого капитана
    .eachown = каждого своего капитана
army-rank-5 = Командир
    .gen = командира
    .acc = командира
    .plural = командиры
    .genpl = командиров
    .own = своего командира
    .owngen = вашего командира
    .each = каждого командира
    .eachown = каждого своего командира
army-rank-6 = Генерал
    .gen = генерала
    .acc = генерала
    .plural = генералы
    .genpl = генералов
    .own = своего генерала
    .owngen = вашего генерала
    .each = каждого генерала
    .eachown = каждого своего генерала
    .nom = генерал
    .kind = sole
army-against = { $white } — { $black }
# The title of a player's army that would otherwise pass for a built-in one.
army-home-made = { $title } (самодельная)
