notHtml = назва {$file} не закінчується на .html. Додайте до назви звіту це розширення

report-time = Поступ у часі
report-problems = Відкриті проблеми
report-font = Покриття шрифтом
report-assignments = Хто що робить
report-authors = Внесок авторів
report-files = За файлами
report-tag = uk
report-title = Звіт про переклад
report-of = з
report-lines = Рядки
report-words = Слова
report-review = На перевірці
report-outdated = Оригінал змінився
report-commented = З відкритими коментарями
report-blocking = Блокують пакування
report-translated = Перекладено
report-approved = Затверджено
report-attention = Рядки, що потребують уваги
report-nothingYet = Ще нічого не перекладено.
report-noProblems = Відкритих проблем немає.
report-line = Рядок
report-source = Оригінал
report-translation = Переклад
report-blocks = блокує пакування
report-first = Показано перші
report-drawn = Символи, які гра може показати
report-gaps = Рядки з літерами, яких гра не покаже
report-author = Автор <small>(рядки / слова)</small>
report-edited = Відредаговано
report-unknown = Невідомо
report-person = Учасник
report-progress = Поступ
report-file = Файл
report-thousands = {"\u00A0"}
report-installed = {$state ->
        [noGame] Гри на цьому комп’ютері немає.
        [stock] У гру нічого не запаковано.
        [latest] У грі найновіший переклад.
        [changed] Файли гри змінилися.
        [patched] Гру змінено іншим інструментом.
       *[other] У грі не найновіший переклад.
    }
