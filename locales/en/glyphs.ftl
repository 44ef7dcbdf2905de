### Bitmap fonts and their glyphs.

noBitmapFonts = this project of {$game} has no bitmap font that Sova can edit
    .command = {noBitmapFonts}. `sova status` names what could not be read, and `sova font` replaces embedded fonts
    .window = {noBitmapFonts}. Verify the game’s files in Steam, then update the project
noSuchBitmapFont = the game has no bitmap font named {$font}. It has {$fonts}
badDonor = {$file} cannot be used for new letters: {$cause}
noSuchDonorMember = {$file} has no font number {$member}. Its fonts, counted from 0, are {$fonts}
donorLacks = {$donor} has no {SPELLED($characters)}, so nothing was added. Choose another font, or other characters
noSuchGlyph = {$font} has no {SPELLED($characters)}, so nothing was changed
glyphAboveBmp = the game’s fonts cannot hold {SPELLED($characters)}, which is above U+FFFF
glyphMetricsOutOfRange = the advance of {$character} must be from 0 to 512 pixels, and its left gap and top from -512 to 512

fontBundleGone = the font bundle is missing, so no glyph can be checked or added
bakedFontGone = the bundle has no baked font of this name
fontNotEditable = this font cannot be edited, so its glyphs stay as they are
fontsClash = another font has its name or its atlas
atlasGone = its atlas is not in the game’s files
glyphsScaled = it draws its letters larger or smaller than its atlas holds them
fontTakesNoLetters = the font’s tables are damaged or full, so no letter can be added. Replace the font
atlasOpaque = its atlas is {$format}, which has no transparency
atlasFull = the atlas is full at 16,384 pixels a side. Remove some glyphs
twinGone = the font no longer has {$of}
glyphUnnamed = it names no character that the font can index
notAGlyph = it does not describe a glyph
glyphTooLarge = its size or metrics are past the limit of 512 pixels
glyphPixels = its pixels do not match its size
donorDamaged = its glyphs are damaged. Choose the font again
