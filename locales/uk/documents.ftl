documentTooLarge = файл має {NUMBER($size)} Б, а межа — 256 МіБ
documentTooDeep = у файлі понад 128 рівнів укладення
documentTooMany = у файлі понад мільйон значень
documentMalformed = файл пошкоджено в рядку {$line}
documentUnencodable = файл збережено в кодуванні {$encoding}, де немає символу {SPELLED($letter)}
documentUnwritable = формат файлу не дає записати в тексті символ {SPELLED($letter)}
documentLacksValue = у файлі немає значення номер {$index}
catalogUnreadable = {$file} містить контрольні суми пакетів гри, але він пошкоджений або невідомого Sova різновиду. Гра відкинула б змінений пакет, тож нічого не записано. Перевірте файли гри у Steam
