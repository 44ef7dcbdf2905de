noAssets = у {$game} немає вбудованих шрифтів чи зображень, які замінює Sova
noSuchFont = у грі немає шрифту {$name}
noSuchPicture = у грі немає зображення {$name}
ambiguousAsset = у грі є кілька {$name}: {$choices}
unusableFont = {$file} не може замінити {$name}: {$cause}
unusablePicture = {$file} не може замінити {$name}: {$cause}
unreadablePicture = не вдається прочитати зображення {$name}: {$reason}
noSuchObject = у {$file} немає об’єкта {$id}
noSuchEntry = у {$file} немає запису {$entry}
ambiguousObject = об’єкт {$id} є в кількох записах {$file}

notAFont = це не шрифт TTF, OTF чи TTC
webFont = це вебшрифт (WOFF). Візьміть файл TTF або OTF того самого шрифту
damagedFont = файл неповний або пошкоджений. Завантажте чи скопіюйте його ще раз
noOutlines = у ньому немає контурів, лише зображення
noCharacters = у ньому немає символів Unicode

notAPicture = це не PNG і не JPEG. Збережіть як PNG
damagedPicture = файл обірваний чи пошкоджений. Збережіть його ще раз
wrongSize = його розмір {$found-first}×{$found-last}, а грі потрібно точно {$needed-first}×{$needed-last}
opaque = гра зберігає лише прозорість цього зображення, а у файлі її немає. Збережіть як PNG із прозорістю
