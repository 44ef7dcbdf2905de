### Releases, and what they say to players.

notARelease = {$file} exists and is not a release, so it is left alone. Choose another name
noInstaller = {$system ->
        [windows] this Sova has no installer for Windows, so the archive leaves it out
       *[linux] this Sova has no installer for Linux and the Steam Deck, so the archive leaves it out
    }. Sova’s own packages have both
    .command = {noInstaller}; to add it here, put {$system ->
            [windows] sova-installer.exe
           *[linux] sova-installer
        } beside sova
extraChange = {$what ->
        [pictures] pictures
        [fonts] fonts and letters
       *[layout] layout settings
    }: {$added} added, {$changed} changed, {$lost} lost
lostCleared = its translation was cleared
lostReworded = the game has reworded it, and nobody has confirmed the translation since
lostSwitchedOff = its source of text is turned off
lostToSource = it now reads the same as the original
lostHeldBack = it is not approved

readMeIntro = A translation of {$game}. You need the game itself. First unpack this whole archive and close the game.
readMeSteps = {$system ->
        [windows] WINDOWS
            1. Double-click {$program}. If Windows warns of an unknown program, choose More info, then Run anyway.
            2. If it has not found the game, choose the game’s folder.
            3. Press Install.
       *[linux] LINUX AND STEAM DECK
            1. On a Steam Deck, switch to Desktop Mode.
            2. Double-click {$program}. If it does not start, right-click it, allow it to run under Properties, and choose Run.
            3. If it has not found the game, choose the game’s folder.
            4. Press Install.
            On a system that can show no dialog it installs at once, and says what it did in install-log.txt.
    }
readMeWithSova = WITH SOVA
    Where there is no installer for your system, open {$patch} in Sova, the program that this translation was made with.
readMeAfter = UPDATING AND REMOVING
    To update, start the new version’s installer. To get the original game back, start the installer and press Remove.
    After an update of the game, install the translation again.
readMeUnattended = WITHOUT QUESTIONS
    {$program} --game FOLDER
    {$program} --game FOLDER --remove

newsCoverage = A translation of {$game}: {$translated} of {$total} lines ({$percent}%).
newsAdded = Newly translated lines: {$lines}
newsChanged = Improved lines: {$lines}
newsLost = Lines that are untranslated again for now: {$lines}
newsExtra = {$what ->
        [pictures] Pictures are updated
        [fonts] Fonts are updated
       *[layout] The layout of text is updated
    }
