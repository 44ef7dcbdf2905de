### Finding a game and its text.

severalGames = {$folder} holds {$games-count} games, such as {$games-first}. Choose the folder of one
noSuchLanguage = the game has no text in {$language}. Its languages are {$languages}
noSuchSource = the game has no source of text named “{$name}”
    .command = {noSuchSource}. `sova sources` lists them
sourceNotListed = “{$name}” cannot be turned on: the game has so many strings that the project keeps only samples of these
stringMoved = the game no longer has this text where it was. Update the project to follow it
