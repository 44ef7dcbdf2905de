### Opening, recovering and sharing a project.

notAProject = {$folder} is not a Sova project. Choose a project’s folder
    .command = {notAProject}, or make one with `sova init`
    .window = {notAProject}, or a game’s folder to start a new one
projectExists = {$folder} already holds a project. Open it, or choose another folder
projectInGame = {$folder} is inside the game’s folder, {$game}, so uninstalling the game would delete your work. Choose a folder outside it
folderNotEmpty = {$folder} is not empty. Choose a new or empty folder
newerProject = {$file} was saved by a newer Sova (format {$found}; this one reads up to {$known}). Update Sova
damagedProject = {$file} is damaged ({$reason})
    .command = {damagedProject}. `sova recover` brings back its latest automatic backup
    .window = {damagedProject}. Sova can make it again from its automatic backups
    .button = Recover from the backup
notOurDatabase = it is empty or another program’s
noBackup = this computer has no sound backup of {$folder} to go back to. Start a new project, and import a teammate’s copy or an export
whichBackups = several projects have left backups here
    .command = {whichBackups}. Say which this was with --from: {$folders}
    .window = {whichBackups}: {$folders}. Choose the one that this project was
inFragments = this project is from Sova 0.1.0, which read the game’s messages in fragments. All its work is kept
    .command = {inFragments}. Run `sova update PROJECT --game DIR` to join them, or sync with a teammate who has
    .window = {inFragments}: update the project to join them, and try again
    .button = Join the messages…
conflictChanged = this conflict has changed since it was shown, so nothing was settled. Look at it again
noSuchFile = there is no file {$file} in this project
noSuchBackup = there is no sound backup named {$name}
    .command = {noSuchBackup}. `sova recover` without --backup lists the backups
badLanguage = “{$language}” is not a language code. Use one such as uk, pl or pt-BR
unknownGame = this project is for “{$game}”, which this Sova does not know. Update Sova
noSuchLine = there is no line {$line} in this project
gameNotFound = Sova cannot find {$game} on this computer
    .command = {gameNotFound}. Point to it with `sova update PROJECT --game DIR`
    .window = {gameNotFound}. Install it, or point to its folder
    .button = Choose the folder…
notInSteam = Steam has no install of {$game} on this computer. Give the game’s folder instead
wrongGame = {$folder} holds {$found}, not {$expected}. Choose the folder of {$expected}

noTeamFolder = this project syncs through no folder yet
    .command = {noTeamFolder}. Name one that your team shares: `sova sync PROJECT FOLDER`
    .window = {noTeamFolder}. Choose one that your team already shares
teamFolderGone = the team’s folder {$folder} is not there. Connect its drive, or choose the folder again
otherTeam = {$folder} holds the work of another project
    .command = {otherTeam}. Choose an empty folder; or, to work with that team, make a copy with `sova join` and import this project into it
    .window = {otherTeam}. Join it from Home, or choose another folder for this project
notATeamFolder = {$folder} holds no team’s work. Choose the folder that your lead syncs through
stillArriving = the team’s work in {$folder} has not fully arrived. Wait for it to download, and try again
passedOver = {$why ->
        [arriving] it has not fully arrived, or needs a file that has not. Sova will try again
        [damaged] it is damaged
        [newer] a newer Sova wrote it. Update yours
       *[foreign] it is not a file of this project
    }

noProject = no project is open
nothingToLaunch = {$folder} has the game's data but no program to start, and Steam could not start the game either
internal = Sova ran into a fault of its own: {$detail}. Your saved work is safe; please report this
