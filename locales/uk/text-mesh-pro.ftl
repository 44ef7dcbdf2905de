### TextMeshPro's fonts.

fontLayoutUnknown = Sova не вміє читати шрифти TextMeshPro такого виду, тож літер до нього не додано
fontTextureMissing = його текстури немає або її пошкоджено, тож літер до нього не додано. Перевірте файли гри
fontTextureFormat = його текстура кольорова або має формат, до якого Sova не вміє додавати літери (номер {$format})
fontTextureScaled = його текстура не того розміру, якого очікує шрифт, тож літер до нього не додано
notTextMeshPro = {$font} не є шрифтом TextMeshPro
