### Why a Unity file or object cannot be read or written. The caller names the file.

-damaged = it is damaged:

unityIo = the system could not read it
notUnity = it is not a Unity asset file or bundle
truncated = it is cut short: it should have {$expected} bytes and has {$actual}
fileTooLarge = it has {$size} bytes, and the limit is 4 GiB
tooLargeToUnpack = it would have to be unpacked in memory, to {$size} bytes, and the limit is 512 MiB
overrun = {$needed} bytes are needed at offset {$offset}, and {$remaining} remain
badCount = the count {$count} at offset {$offset} is more than the remaining {$remaining} bytes can hold
misfit = an object does not match the layout of its class at byte {$offset}
badLayout = the layout of a class is damaged at byte {$offset}
noObject = it has no object with the path id {$id}
noEntry = it has no asset file named “{$name}”
noStream = its pixels are kept in {$name}, which is missing or cut short
textureSize = a texture of {$width}×{$height} is outside the limits of 1 to 16,384 a side

bundleFormat = bundle format {$format} is not supported
bundleCompression = bundle compression {$compression} is not supported
encryptedBundle = an encrypted bundle is not supported
assetFormat = asset file format {$format} is not supported
bigEndian = a big-endian asset file is not supported
textureFormat = texture format {$format} is not supported
textureVersion = a texture of Unity {$version} is not supported
spriteVersion = a sprite of Unity {$version} is not supported
fontVersion = a font of Unity {$version} is not supported
spriteVertices = a sprite whose vertices do not start with their position is not supported

blockSize = {-damaged} a block of {$stored} bytes claims to hold {$plain}
blockContent = {-damaged} a block does not unpack
blockTable = {-damaged} its block table does not fit in it
blocksPastEnd = {-damaged} its blocks run past its end
entryName = {-damaged} the name of an entry is not UTF-8
entryPastEnd = {-damaged} the entry {$name} runs past the end of the blocks
entriesOverlap = {-damaged} the entries {$first} and {$second} overlap
tablesSize = {-damaged} its tables claim {$size} bytes and run into its objects
objectType = {-damaged} object {$id} has no type
objectPastEnd = {-damaged} object {$id} runs past the end of the file
objectTwice = {-damaged} two objects have the path id {$id}
objectsOverlap = {-damaged} objects {$first} and {$second} overlap
pixelsMisplaced = {-damaged} the pixels of {$name} do not match the object’s size
pixelCount = {-damaged} a texture needs {$needed} bytes and has {$found}
pixelCoding = {-damaged} its {$format} pixels do not decode
mipCount = {-damaged} a {$width}×{$height} texture cannot have {$levels} mip levels
