### What can go wrong with any file or record.

notAGame = {$folder} holds no Unity game. Choose the game’s install folder: the one with its program and a folder whose name ends in _Data
io = {$file}: {$cause ->
        [notFound] there is no such file or folder. Check the path
        [readOnly] access is denied. Make the file and its folder writable, or choose another folder
        [diskFull] the disk is full. Free some space and try again
        [locked] another program has it open. Close the game, or that program, and try again
        [isFolder] it is a folder, and a file is needed. Check the path
        [notFolder] the path leads through a file where a folder is needed. Check the path
       *[other] {$detail}
    }
badFile = {$file} cannot be read: {$reason}. If it belongs to a game, verify the game’s files in Steam
tooLarge = {$file} is past Sova’s limit of {$limit}
badRecord = the {$kind} entry “{$name}” cannot be used: {$reason}
overlap = {$first} and {$second} change the same bytes of {$file}, so nothing was written. Undo one of them
otherKindOfFile = {$file} exists and is not {$kind ->
        [font] a font
       *[png] a PNG picture
    }, so it is left alone. Choose another name
cancelled = cancelled; nothing was changed

limitFile = 4 GiB
limitMebibytes = {$mebibytes} MiB
limitUnpacked = {$mebibytes} MiB once unpacked
limitLines = 1,000,000 lines
limitPath = 500 bytes in a project’s path

malformed = it is malformed
rebuildDiffers = rebuilding it unedited changes its bytes
readBackDiffers = it does not read back as it was written
badJson = {$detail}
libraryRefused = {$detail}
storedReason = {$detail}
