### Machine drafts.

noDraftServer = no server is named, so nothing was sent
    .command = {noDraftServer}. Give one with --url and --model
    .window = {noDraftServer}. Fill in its address and the model’s name
badServerAddress = the server’s address must start with http:// or https://, as in http://localhost:11434/v1, and hold no password or key
keyInTheClear = {$server} is not encrypted, so anyone on the network could read your key. Use its https:// address, or remove the key
badServerKey = the key has a character that no key has. Copy it again
noKeyStore = the system could not keep the key ({$detail}). Put it in the environment variable SOVA_API_KEY instead
serverUnreachable = {$server} cannot be reached ({$detail}). Check the address, and that the server is running
serverSilent = {$server} gave no answer in {$seconds} s. Try a smaller model, or wait longer for each answer
serverWantsKey = {$server} needs a key, or does not accept this one
    .command = {serverWantsKey}. Put it in the environment variable SOVA_API_KEY
serverBusy = {$server} keeps saying that there are too many requests. Check your quota, and go on later
serverRefuses = {$server} refused the request with status {$status}. {$said}
notAChatServer = {$server} does not answer as an OpenAI-compatible server does. Check the address
noUsableDrafts = many answers of {$model} in a row could not be used. Try a larger model
draftsUndone = the drafts were undone while more were being made

noSceneToDraft = no scene is called "{$scene}"
answerCutOff = the answer was cut off
answerDeclined = the model declined to translate it
answerMisshapen = the answer was not one text for each line
answerChangesTags = the answer lost, added or changed a tag
answerOutOfProportion = the answer was far too short or too long
answerUntranslated = the answer only repeated the source
answerBlocks = the answer would block a pack
