### Finding a game and its text.

severalGames = у теці {$folder} кілька ігор ({$games-count}), наприклад {$games-first}. Виберіть теку однієї з них
noSuchLanguage = у грі немає тексту мовою {$language}. Її мови: {$languages}
noSuchSource = у грі немає джерела тексту з назвою «{$name}»
sourceNotListed = «{$name}» не можна ввімкнути: у грі стільки рядків, що проєкт зберігає лише зразки цих
stringMoved = цього тексту вже немає на його місці в грі. Оновіть проєкт, щоб знайти його знову
