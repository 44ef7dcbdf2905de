# A game's text files, and Addressables' catalogs.

documentTooLarge = it has {NUMBER($size)} bytes, and the limit is 256 MiB
documentTooDeep = it is nested more than 128 deep
documentTooMany = it has more than a million values
documentMalformed = it is damaged at line {$line}
documentUnencodable = its file is saved as {$encoding}, which has no {SPELLED($letter)}
documentUnwritable = its file has no way to hold {SPELLED($letter)} in a text
documentLacksValue = its file has no value number {$index}
catalogUnreadable = {$file} holds the checksums of the game’s bundles, and is damaged or of a kind that Sova does not know. The game would refuse a changed bundle, so nothing was written. Verify the game’s files in Steam
