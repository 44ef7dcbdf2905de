playerUsage = Установлює переклад, що лежить поруч із цією програмою. Без параметрів вона запитує сама.

    {"  "}--game ТЕКА         установити в цю гру, нічого не питаючи
    {"  "}--remove            вилучити переклад, нічого не питаючи
    {"  "}--allow-literals    змінити також ключі, скрипти й код гри
    {"  "}--answer replace    замінити інший переклад
    {"  "}--answer original   вважати файли, схожі на перекладені, оригінальними
    {"  "}ФАЙЛ.sova           установити натомість цей патч
playerNoPatch = Поруч із цією програмою немає файлу {$file}. Розпакуйте весь архів у теку й запустіть програму звідти.
playerHeading = Переклад гри {$game}
playerNotFound = Гру {$game} не знайдено ні у Steam, ні поруч із цією програмою. Виберіть теку, у якій її встановлено.
playerNameTheGame = Гру {$game} не знайдено ні у Steam, ні поруч із цією програмою. Перенесіть цю теку в теку гри або вкажіть гру параметром --game ТЕКА.
playerPickFolder = Тека гри {$game}
playerFolder = Тека гри: {$folder}
playerPresence = {$presence ->
        [current] Установлено «{$name}».
        [otherVersion] Установлено іншу версію: «{$name}».
        [overwritten] Було встановлено «{$name}», але відтоді гра оновилася. Установіть переклад знову.
        [another] Установлено інший переклад: «{$name}».
       *[absent] Переклад іще не встановлено.
    }
playerWorking = Працюємо з файлами гри…
playerFailed = Не вдалося
playerInstalled = «{$name}» установлено
playerTranslated = Перекладено рядків: {$lines}.{$left ->
        [0] {""}
       *[other] {" "}Без перекладу: {$left}.
    }
playerUnmatched = Його зроблено для іншої версії гри. Перекладів, що вже не підходять: {$lines}.
playerWithheld = Ключів і рядків коду, залишених без змін: {$lines}.
playerAllowFlag = Щоб змінити і їх, додайте --allow-literals.
playerSkipped = Не вдалося застосувати: {$names}.
playerRemoved = {$files ->
        [0] У грі немає перекладу, тож вилучати нічого
       *[other] Переклад вилучено
    }
playerLeft = Після встановлення перекладу Steam або інша програма замінили {$files}, тож цього не чіпали.
playerConsent = Переклад також хоче змінити ключі, скрипти або код гри ({$lines})
playerConsentPage = Хибна зміна тут може зламати гру чи збереження. Дозволяйте, лише якщо довіряєте авторам.
    {$pages ->
        [1] {""}
       *[other] {"\u000A"}{$first}–{$last} з {$lines}:
    }
playerSamples = Зараз у грі:
playerAdvice = {$answer ->
        [replace] Згодом його можна повернути його власним інсталятором.
       *[original] Якщо це переклад, спершу приберіть його, перевіривши файли гри у Steam: Властивості, Встановлені файли, Перевірити цілісність.
    }
playerAnswerFlag = Нічого не змінено. {$answer ->
        [replace] Щоб замінити його, додайте --answer replace
       *[original] Якщо це оригінальні файли гри, додайте --answer original
    }
playerButton = {$button ->
        [install] Установити
        [update] Оновити
        [reinstall] Установити знову
        [remove] Вилучити
        [chooseFolder] Вибрати теку…
        [otherFolder] Інша тека…
        [withhold] Установити без них
        [allow] Дозволити все
        [showMore] Показати ще
        [replace] Замінити
        [original] Це оригінальна гра
        [back] Назад
        [cancel] Скасувати
       *[close] Закрити
    }
