### What is wrong with a translation, and the name of each check.

lineProblem = {$line} ({$file}): {$issue}

tooLong = {NUMBER($bytes)} bytes is over the limit of 32,767: “{$start}…”
nul = the text holds a NUL character
astral = the game’s font cannot hold {$characters}, which is above U+FFFF
blank = the translation is only white space, so the game would show nothing
placeholderLost = the placeholder {$tag} is lost
placeholderAdded = the placeholder {$tag} is not in the source
brokenNesting = {$tag} has no partner, or crosses another tag
missingGlyphs = the font has no {$characters}
unshaped = the game sets letters one by one from the left, so it cannot join or stack those of this script, such as {SPELLED($character)}
doesNotFit = the text does not fit its box
editedKey = this is a placeholder or a voice key, which the game expects unchanged
writtenEscape = the game will show {$escape} as it is written; the source has a line break or one backslash
droppedStyling = the styling {$tags} is dropped
reorderedStyling = the styling is in another order than in the source
translatedJob = {"[Job]"} has to stay, in English
changedNumbers = the source’s number is changed or lost: {$numbers}
forbiddenTerm = the glossary forbids “{$found}” for “{$term}”
absentTerm = the glossary translates “{$term}” as “{$expected}”
sameAsSource = the translation is the same as the source
inconsistent = elsewhere this source is “{$other}”{$lines ->
        [1] {""}
       *[other] {" "}(×{NUMBER($lines)})
    }
mixedScripts = “{$word}” mixes Latin and Cyrillic letters
mixedApostrophes = the apostrophe is {SPELLED($found)}; most lines have {SPELLED($usual)}
invisible = invisible characters: {$codes}
edgeSpaces = the spaces at the start or end differ from the source’s
doubledSpaces = doubled spaces
misspelled = “{$word}” is not in the dictionary

check-length = Too long to store
check-nul = NUL character
check-astral = Character above U+FFFF
check-blank = Only white space
check-placeholders = Lost or added placeholder
check-nesting = Broken tags
check-glyphs = Missing glyphs
check-shaping = A script that the game cannot set
check-fit = Does not fit
check-key = Edited service key
check-escapes = Written escapes
check-styling = Dropped styling
check-stylingOrder = Reordered styling
check-job = Translated [Job]
check-numbers = Changed numbers
check-forbiddenTerm = Forbidden term
check-absentTerm = Glossary term absent
check-sameAsSource = Same as the source
check-inconsistent = Translated in two ways
check-mixedScripts = Latin letters in a Cyrillic word
check-apostrophes = Mixed apostrophes
check-invisible = Invisible characters
check-edgeSpaces = Spaces at the edges
check-doubledSpaces = Doubled spaces
check-spelling = Spelling
