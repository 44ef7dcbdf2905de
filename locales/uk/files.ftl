notAGame = у теці {$folder} немає ні THE MISSING, ні The Good Life. Виберіть теку, у якій лежить TheMISSING_Data або StandaloneWindows64_Data
io = {$file}: {$cause ->
        [notFound] такого файлу чи теки немає. Перевірте шлях
        [readOnly] немає доступу. Дозвольте запис у файл і його теку або виберіть іншу теку
        [diskFull] диск заповнено. Звільніть місце й спробуйте ще раз
        [locked] файл відкрито в іншій програмі. Закрийте гру чи ту програму й спробуйте ще раз
        [isFolder] це тека, а потрібен файл. Перевірте шлях
        [notFolder] у шляху на місці теки стоїть файл. Перевірте шлях
       *[other] система не змогла прочитати чи записати файл ({$detail})
    }
badFile = не вдається прочитати {$file}: {$reason}. Якщо це файл гри, перевірте цілісність її файлів у Steam
tooLarge = {$file} перевищує обмеження Sova: {$limit}
badRecord = запис «{$name}» не вдається використати: {$reason}
overlap = {$first} і {$second} змінюють ті самі байти у {$file}, тож нічого не записано. Скасуйте одне з них
otherKindOfFile = {$file} уже існує, і це не {$kind ->
        [font] шрифт
       *[png] зображення PNG
    }, тож його не змінено. Виберіть іншу назву
cancelled = скасовано; нічого не змінено

limitFile = 4 ГіБ
limitMebibytes = {$mebibytes} МіБ
limitUnpacked = {$mebibytes} МіБ після розпакування
limitLines = 1 000 000 рядків
limitPath = 500 байтів у шляху до проєкту

malformed = дані мають хибну будову
rebuildDiffers = навіть без правок він перезбирається з іншими байтами
readBackDiffers = після запису він читається інакше
badJson = помилка в JSON (рядок {$line}, позиція {$column})
libraryRefused = дані не відповідають формату
storedReason = давніша версія Sova не змогла це прочитати
