### Embedded fonts, pictures, labels and raw objects.

noAssets = {$game} has no embedded fonts or pictures that Sova replaces
    .command = {noAssets}. `sova glyphs` edits its bitmap font
noSuchFont = the game has no embedded font named {$name}
    .command = {noSuchFont}. `sova font list` names them
noSuchPicture = the game has no picture named {$name}
    .command = {noSuchPicture}. `sova picture list` names them
ambiguousAsset = the game has more than one {$name}. Use one of {$choices}
unusableFont = {$file} cannot replace the font {$name}: {$cause}
unusablePicture = {$file} cannot replace the picture {$name}: {$cause}
unreadablePicture = the picture {$name} cannot be read: {$reason}
noSuchObject = {$file} has no object with the path id {$id}
    .command = {noSuchObject}. `sova unity list` shows the ids
noSuchEntry = {$file} has no asset file named {$entry}
    .command = {noSuchEntry}. {$entries-count ->
            [0] It is not a bundle, so leave --entry out
           *[other] It has {$entries}
        }
ambiguousObject = several entries of {$file} have an object {$id}
    .command = {ambiguousObject}. Choose one with --entry: {$entries}

notAFont = it is not a TTF, OTF or TTC font
webFont = it is a web font (WOFF); use the TTF or OTF file of the same font
damagedFont = it is cut short or damaged; download or copy it again
noOutlines = it has no outlines, only bitmaps or colour pictures
noCharacters = it maps no Unicode characters

notAPicture = it is not a PNG or JPEG picture. Save it as PNG
damagedPicture = it is cut short or damaged ({$detail}). Save it again
wrongSize = it is {$found-first}×{$found-last}, and the game needs exactly {$needed-first}×{$needed-last}
opaque = the game keeps only this picture’s transparency, and the file has none. Save it as PNG with transparency
