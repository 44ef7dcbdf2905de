noAssets = у {$game} немає вбудованих шрифтів чи зображень, які замінює Sova
noSuchFont = у грі немає шрифту {$name}
notAFontFile = {$name} збережено як текстуру, тож він не має файлу шрифту, який можна замінити чи експортувати
unreadableFont = шрифт {$name} не вдається прочитати, тож він лишається як є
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

noneMarked = жодне зображення не позначено як таке, що має напис
    .command = {noneMarked}. Це робить `sova picture mark`, а --all експортує всі зображення
noPictureFiles = у теці {$folder} немає файлів PNG чи JPEG
pictureFileKept = {$file} уже існує й відрізняється, тому його залишено як є
strayPictureFile = у грі немає зображення з такою назвою, як у {$file}. Назвіть файл так, як його називає експорт
rivalPictureFiles = файли {$files} названо за тим самим зображенням. Залиште один із них
stockPictureFile = {$file} збігається з оригіналом із гри, тому заміна {$name} залишається
transparencyDropped = гра зберігає {$name} без прозорості, тож зображення буде непрозорим
transparencyLost = в оригіналі {$name} є прозорі ділянки, а в цьому файлі їх немає

assetGone = у ньому вже немає {$name}
editPastEnd = {$edit} лежить за його кінцем
noPixels = у ньому немає пікселів
pixelsDamaged = його пікселі пошкоджено
pictureGone = у цій збірці гри немає такого зображення
pictureChanged = зображення у грі змінилося й тепер має розмір {$width}×{$height}; замініть його ще раз
outsideSprites = розкладку спрайтів збережено, бо новий малюнок у точці {$x}, {$y} лежить поза всіма спрайтами, тож жоден його не покаже
noFontFile = у ньому немає файлу шрифту
fontGone = у цій збірці гри немає такого шрифту
fontFileGone = у цій збірці гри він не містить файлу шрифту
