### Bitmap fonts and their glyphs.

noBitmapFonts = this project of {$game} has no bitmap font that Sova can edit
    .command = {noBitmapFonts}. `sova status` names what could not be read, and `sova font` replaces embedded fonts
    .window = {noBitmapFonts}. Verify the game’s files in Steam, then update the project
noSuchBitmapFont = the game has no bitmap font named {$font}. It has {$fonts}
badDonor = {$file} cannot be a donor font: {$cause}
noSuchDonorMember = {$file} has no font number {$member}. Its fonts, counted from 0, are {$fonts}
donorLacks = {$donor} has no {SPELLED($characters)}, so nothing was added. Choose another donor font, or other characters
noSuchGlyph = {$font} has no {SPELLED($characters)}, so nothing was changed
glyphAboveBmp = the game’s fonts cannot hold {SPELLED($characters)}, which is above U+FFFF
glyphMetricsOutOfRange = the advance of {$character} must be from 0 to 512 pixels, and its bearings from -512 to 512
