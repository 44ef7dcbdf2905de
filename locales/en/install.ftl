### Writing to the game, its questions, and patches.

-update-project = Update the project…

blocked = nothing was written
    .command = {blocked}; fix these lines first:{$problems}
    .problems = {lineProblem}
gameChanged = {$files} changed since Sova last saw the game: Steam updated it, or another tool did. Nothing was overwritten
    .command = {gameChanged}. Run `sova update` to follow the new build; if a tool made the change, verify the game’s files in Steam first
    .window = {gameChanged}. Update the project to follow the new build; if a tool made the change, verify the game’s files in Steam first
    .button = {-update-project}
patchedByOtherTool = another tool has patched {$file}, so Sova has no original to build from. Verify the game’s files in Steam
    .command = {patchedByOtherTool}, then run `sova update`
    .window = {patchedByOtherTool}, then update the project
    .button = {-update-project}
reworked = another tool has edited {$file} since Sova wrote it. Verify the game’s files in Steam
    .command = {reworked}, then run `sova update`
    .window = {reworked}, then update the project
    .button = {-update-project}
backupLost = the original’s copy {$file} is missing or has changed. Verify the game’s files in Steam, then try again
gameRunning = {$file} is open in another program. Close the game and try again; nothing was changed
gameBusy = another Sova is writing to the game in {$folder}. Try again when it has finished
readBack = {$file} did not read back as it was written, so the game was not changed. Check the disk
badLedger = {$file} cannot be read ({$reason}). Verify the game’s files in Steam, then delete that file
outsideGame = it names a file outside the game

question = {$about ->
        [replace] the game holds another translation, “{$name}”
       *[translated] this game may already hold a translation
    }
    .command = {$about ->
            [replace] {question}. Replace it?
           *[translated] does this game already hold a translation?{$files}
        }{$samples-count ->
            [0] {""}
           *[other] {"\u000A"}For example:{$samples}
        }
        Nothing was changed. To go on, run the command again with{"\u000A  "}{$choices-first ->
            [replace] --answer replace
            [translated] --answer translated   to keep it as the project’s translation{"\u000A  "}{-answer-original}
           *[original] {-answer-original}{"\u000A"}If it is a translation, first verify the game’s files in Steam, which removes it
        }
    .files = {doubt}
    .samples = {$text}{$before ->
            [0] {""}
           *[other] {"\u000A    "}was: {$before}
        }
-answer-original = --answer original     if these are the game’s own files
doubt = {$file} {$sign ->
        [ourWork] has a translation that Sova recognises, but is not a file that Sova wrote
        [language] has text that does not look English
        [unchanged] has not changed since the project took its translation from it
       *[backup] differs from a backup that another tool left
    }

badPatch = {$file} is not a usable Sova patch: {$reason}. Download it again, or ask its authors
notAnArchive = it is cut short, or another kind of file
patchEntryUnreadable = it has no readable “{$name}”
patchEntrySize = “{$name}” is not the size that it declares
patchField = its {$field ->
        [credits] list of credits
       *[other] {$field}
    } is over {$limit} characters or has a control character
patchText = the game cannot store its text for “{$line}”
patchRecord = it holds a “{$kind}”, which no patch for {$game} has
newerPatch = {$file} was made by a newer Sova. Update Sova to install it
fontLacks = the game’s font has no {$characters}
    .command = {fontLacks}, which {$lines-count} lines use, the first being {$lines-first}. Add them with `sova glyphs add`, or reword those lines
    .window = {fontLacks}, so players would see holes. Add the characters on the Fonts screen, or reword the lines ({$lines-count})
nothingToRelease = there is nothing to release yet: no line has a translation to ship
notAPatchName = a release’s name ends in .sova or .zip, and {$file} does not
