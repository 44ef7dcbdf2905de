### The formats of the two games that Sova knows in depth.

notMsg = it does not start with “MSG.”
msgShort = it declares {$declared} {$table} and holds {$held}
msgOverlap = its tables overlap
stringOutOfPlace = string {$number} does not follow the one before it
stringUnterminated = string {$number} has no end
stringNotUtf8 = string {$number} is not UTF-8
runOutside = run {$number} points outside the script
messageOutside = message {$number} points outside the script
msgInflated = its messages are far longer than it is
msgUnstorable = a text is over 32,767 bytes or holds a NUL
noScripts = it holds no readable msgNNNNen asset
nameTaken = an earlier asset has its name
sharesText = the game keeps one text for it and {$other}
otherLines = it has other lines than the project

notLoc = it is neither keyed UTF-8 records nor UTF-16 blocks, so it is truncated or not a language file
locTooMany = it holds more than 1,000,000 records
locUnstorable = record {$number} cannot hold its translation: it is too long or has a control character
otherRecords = it has other records than the project

notABoxTable = it does not end in a table of box sizes
boxTableAbsent = it is not in this game, so boxes keep their sizes
otherBoxes = it has other boxes than the project
noBoxes = this game has no table of box sizes that Sova can read, so boxes keep their sizes
noSuchBox = {$line} has no box {$msgEnum}
noSuchSlot = there is no slot {$slot}; this game’s boxes have slots 0 to {$last}
badPadding = the padding must be from 1.00 to 1.50
badLength = “{$text}” is not a size; use a number above 0 and up to {$max}, such as 312.5
