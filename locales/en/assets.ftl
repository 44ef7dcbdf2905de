### Embedded fonts, pictures, labels and raw objects.

noAssets = {$game} has no embedded fonts or pictures that Sova replaces
noSuchFont = the game has no embedded font named {$name}
    .command = {noSuchFont}. `sova font list` names them
notAFontFile = {$name} is baked into a texture, so it has no font file to replace or export
    .command = {notAFontFile}. A pack adds its missing letters, and `sova glyphs fit --from` chooses their typeface
unreadableFont = the font {$name} cannot be read, so it stays as it is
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

noneMarked = no picture is marked as having words
    .command = {noneMarked}. `sova picture mark` does that, and --all exports every picture
noPictureFiles = {$folder} holds no PNG or JPEG file
pictureFileKept = {$file} is there already and differs, so it is left as it is
strayPictureFile = {$file} is named after no picture of the game. Give it the name that an export gives
rivalPictureFiles = {$files} are named after the same picture. Keep one of them
stockPictureFile = {$file} is the game’s own picture, so the replacement of {$name} stays
transparencyDropped = the game stores {$name} without transparency, so it will be opaque
transparencyLost = the game’s own {$name} has transparent parts, and this file has none

assetGone = it no longer holds {$name}
editPastEnd = {$edit} lies past its end
noPixels = it holds no pixels
pixelsDamaged = its pixels are damaged
pictureGone = this build of the game has no such picture
pictureChanged = the game’s picture changed and is now {$width}×{$height}; replace it again
outsideSprites = its sprite layout is kept, because the new ink at {$x}, {$y} lies outside every sprite, so none of them will show it
noFontFile = it holds no font file
fontGone = this build of the game has no such font
fontFileGone = it holds no font file in this build of the game
