### Calls to a board, which are heard on every page.

calls-go = К партии
calls-not-now = Не сейчас
calls-you-play = Тур { $round }: вы играете за { $side }, соперник — { $opponent }.
calls-plays = Тур { $round }: { $name } играет за { $side }, соперник — { $opponent }.
calls-you-play-at = Тур { $round }: вы играете за { $side }, соперник — { $opponent }. Начало: { $time }. Партия откроется сама.
calls-plays-at = Тур { $round }: { $name } играет за { $side }, соперник — { $opponent }. Начало: { $time }.
calls-next-game = Следующая партия откроется сама, на какой бы странице зала вы ни были.
calls-opponent = Ваш соперник
calls-challenge-waits = <link>Ваш вызов</link> ждёт в лобби.
calls-withdraw = Отозвать
calls-choose-armies = { $opponent } ждёт вас, чтобы выбрать армии.
calls-at-board = { $opponent } за доской.
calls-rematch-begun = Ваш реванш начался.
calls-rematch-offered = Соперник предлагает реванш.
calls-own-page = Моя страница
calls-desk-needs-link = Судейская открывается по ссылке организатора, судьи или помощника. Если ссылка потеряна, новую можно получить на странице хозяина.
calls-desk-players-link = Это ссылка игрока, судейскую она не открывает.
calls-challenges-you = { $name } вызывает вас: { $game }
calls-see-challenge = Открыть вызов
calls-declined = { $name } отклоняет ваш вызов.
calls-block-question = { $name } — в чёрный список?
calls-block-text = Вы больше не сможете вызывать друг друга. Уведомления не будет, а отменить это можно в разделе «Аккаунт».
calls-session-you-play = Вы играете за { $side }, соперник — { $opponent }.
calls-session-plays = { $name } играет за { $side }, соперник — { $opponent }.
