### The installer that goes to players. These are whole sentences, and are shown as they are.

playerUsage = Installs the translation that lies beside this program. With no options it asks.

    {"  "}--game FOLDER       install into this game, and ask nothing
    {"  "}--remove            remove the translation, and ask nothing
    {"  "}--allow-literals    also change the game’s keys, scripts and code
    {"  "}--answer replace    replace another translation
    {"  "}--answer original   take files that look translated for the game’s own
    {"  "}FILE.sova           install this patch instead
playerNoPatch = {$file} is not beside this program. Unpack the whole archive into a folder, and start the program from there.
playerHeading = A translation of {$game}
playerNotFound = {$game} was not found in Steam or beside this program. Choose the folder in which it is installed.
playerNameTheGame = {$game} was not found in Steam or beside this program. Move this folder into the game’s folder, or name that with --game FOLDER.
playerPickFolder = The folder of {$game}
playerFolder = The game’s folder: {$folder}
playerPresence = {$presence ->
        [current] “{$name}” is installed.
        [otherVersion] Another version is installed: “{$name}”.
        [overwritten] “{$name}” was installed, but the game has been updated since. Install it again.
        [another] Another translation is installed: “{$name}”.
       *[absent] The translation is not installed yet.
    }
playerWorking = Working on the game’s files…
playerFailed = That did not work
playerInstalled = “{$name}” is installed
playerTranslated = Lines translated: {$lines}.{$left ->
        [0] {""}
       *[other] {" "}Not translated: {$left}.
    }
playerUnmatched = It was made for another version of the game. Translations that no longer fit: {$lines}.
playerWithheld = Keys and strings of code that were left as they are: {$lines}.
playerAllowFlag = --allow-literals changes them too.
playerSkipped = Could not be applied: {$names}.
playerRemoved = {$files ->
        [0] The game has no translation to remove
       *[other] The translation is removed
    }
playerLeft = Steam or another program has replaced {$files} since the translation was installed, so that was left alone.
playerConsent = The translation also wants to change the game’s keys, scripts or code ({$lines})
playerConsentPage = A wrong change here can break the game or its saves. Allow it only if you trust the authors.
    {$pages ->
        [1] {""}
       *[other] {"\u000A"}{$first}–{$last} of {$lines}:
    }
playerSamples = In the game now:
playerAdvice = {$answer ->
        [replace] Its own installer can put it back later.
       *[original] If that is a translation, first remove it by verifying the game’s files in Steam: Properties, Installed Files, Verify integrity.
    }
playerAnswerFlag = Nothing was changed. {$answer ->
        [replace] To replace it, add --answer replace
       *[original] If these are the game’s own files, add --answer original
    }
playerButton = {$button ->
        [install] Install
        [update] Update
        [reinstall] Install again
        [remove] Remove
        [chooseFolder] Choose the folder…
        [otherFolder] Another folder…
        [withhold] Install without them
        [allow] Allow all
        [showMore] Show more
        [replace] Replace
        [original] It is the original game
        [back] Back
        [cancel] Cancel
       *[close] Close
    }
