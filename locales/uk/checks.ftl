lineProblem = {$line} ({$file}): {$issue}

tooLong = розмір {NUMBER($bytes)} Б перевищує межу 32 767 Б: «{$start}…»
nul = у тексті є символ NUL
astral = шрифт гри не може містити {$characters}
blank = у перекладі самі пробіли, тож гра нічого не покаже
placeholderLost = загублено змінну {$tag}
placeholderAdded = змінної {$tag} немає в оригіналі
brokenNesting = {$tag} не має пари або перетинає інший тег
missingGlyphs = у шрифті немає {$characters}
unshaped = гра ставить літери по одній зліва направо, тож не вміє з’єднувати літери цього письма, як-от {SPELLED($character)}
doesNotFit = текст не вміщається в рамку
editedKey = це заглушка або ключ озвучення: гра очікує його без змін
writtenEscape = гра покаже {$escape} дослівно, а в оригіналі тут перенесення рядка або одна скісна риска
droppedStyling = загублено оформлення {$tags}
reorderedStyling = теги оформлення стоять в іншому порядку, ніж в оригіналі
translatedJob = {"[Job]"} має лишитися англійською
changedNumbers = число з оригіналу змінено або загублено: {$numbers}
forbiddenTerm = глосарій забороняє перекладати «{$term}» як «{$found}»
absentTerm = за глосарієм «{$term}» — це «{$expected}»
sameAsSource = переклад збігається з оригіналом
inconsistent = деінде цей текст перекладено як «{$other}»{$lines ->
        [1] {""}
       *[other] {" "}(×{NUMBER($lines)})
    }
mixedScripts = у слові «{$word}» змішано латиницю й кирилицю
mixedApostrophes = тут апостроф {SPELLED($found)}, а в більшості рядків — {SPELLED($usual)}
invisible = невидимі символи: {$codes}
edgeSpaces = пробіли на початку чи в кінці не такі, як в оригіналі
doubledSpaces = подвійні пробіли
misspelled = слова «{$word}» немає в словнику

check-length = Задовгий текст
check-nul = Символ NUL
check-astral = Символ понад U+FFFF
check-blank = Самі пробіли
check-placeholders = Втрачена чи зайва змінна
check-nesting = Зламані теги
check-glyphs = Немає гліфів
check-shaping = Письмо, якого гра не складе
check-fit = Не вміщується
check-key = Змінений службовий ключ
check-escapes = Нерозкриті екранування
check-styling = Втрачене оформлення
check-stylingOrder = Інший порядок оформлення
check-job = Перекладений [Job]
check-numbers = Змінені числа
check-forbiddenTerm = Заборонений термін
check-absentTerm = Немає терміна з глосарія
check-sameAsSource = Збігається з оригіналом
check-inconsistent = Різні переклади одного тексту
check-mixedScripts = Латиниця в кириличному слові
check-apostrophes = Різні апострофи
check-invisible = Невидимі символи
check-edgeSpaces = Пробіли на краях
check-doubledSpaces = Подвійні пробіли
check-spelling = Правопис
