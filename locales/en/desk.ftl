### Search, the glossary and spelling.

badPattern = this is not a regular expression: {$detail}
hugePattern = the search is too long or too complex; shorten it
unknownGroup = the replacement uses the group {$group}, which the search does not have; write $$ for a dollar sign
emptyTerm = a term needs a word of the source to look for
duplicateTerm = the glossary already has “{$term}”. Edit that entry instead
noSuchTerm = the glossary has no “{$term}”
emptyBan = type the word or the phrase to ban
notBanned = “{$words}” is not banned
halfADictionary = {$file} is missing. A Hunspell dictionary is a .dic file and an .aff file of the same name, side by side
badDictionary = {$file} is not a Hunspell dictionary ({$reason}). Choose a .dic file, or a LibreOffice .oxt that holds one
dictionaryTooLarge = it is larger than 128 MiB
noDictionaryPair = it holds no pair of .aff and .dic files
dictionaryEncoding = its encoding, {$label}, is not supported
