notAnAssembly = це не збірка .NET
nativeCode = це не збірка .NET: у файлі лише машинний код
assemblyDamaged = {$region ->
        [header] заголовок
        [metadata] метадані
        [table] таблицю метаданих
        [names] список імен
        [literals] список рядків коду
        [guids] список GUID
       *[code] код
    } пошкоджено чи обірвано на байті {$offset}
inMethod = у методі {$method}: {$cause}
heapFull = рядки коду зайняли б понад 16 МіБ, а більшого .NET не адресує
cannotGrow = збірку не вдається збільшити: {$obstacle ->
        [alignment] у ній хибне вирівнювання
        [noSections] у ній немає секцій
        [overlap] її секції перекриваються
        [absentSection] останньої секції немає у файлі
        [zeroFilled] остання секція закінчується обнуленою пам’яттю
       *[size] вона перевищила б 4 ГіБ
    }
codeDoesNotFit = новий код не вміщається на місце старого в {$method}

noAssembly = у цій грі немає файлу Assembly-CSharp.dll, який Sova може змінити
unknownCode = виправлення діалогів не знає коду {$methods}. Якщо його змінив мод, перевірте цілісність файлів гри у Steam
    .window = {unknownCode} і оновіть проєкт
notInManaged = його немає в теці Managed цієї гри
literalGone = у грі вже немає тексту, з якого це перекладено
fixUnknown = виправлення діалогів не знає його коду
fixUndecided = ще не вирішено, чи застосовувати виправлення діалогів
fixLeftOut = {$off ->
        [true] виправлення діалогів вимкнено, тож гра може обрізати довгий текст і розривати слова
       *[false] виправлення діалогів неповне. Воно не знає коду цієї версії гри для:
    }
patchKind = {$kind ->
        [chatBubble] бульбашки чату
        [hudBubble] бульбашки HUD і меню
       *[wordWrap] перенесення слів
    }
