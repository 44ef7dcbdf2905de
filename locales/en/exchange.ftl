### Why a file is refused, and why one of its rows is.

unknownFormat = {$file} is not in a format that Sova exchanges. Use one of: {$known}
importEmpty = {$file} is empty. Save or download it again
importTooLarge = {$file} holds more than {$mebibytes} MiB, which is the most that Sova imports. Split it into parts
importTooLong = {$file} has more than {NUMBER($limit)} rows, which is the most that Sova imports. Split it into parts
notUnicode = {$file} is not in UTF-8: its encoding is probably an old code page such as Windows-1251. Save it again as UTF-8 (in Excel, “CSV UTF-8”) or as XLSX
lettersLost = {$file}, row {$row}: the letters have become question marks, because the file was saved in an encoding that lacks them. Go back to the original and save it as UTF-8 (in Excel, “CSV UTF-8”) or as XLSX
gitConflict = {$file}, line {$line}: a Git conflict marker. Finish the merge, then import the file again
importMalformed = {$file}, line {$line}: {$reason}. Repair the file there, or export it again
unclosedQuote = {$file}, row {$row}: a quotation mark opens a cell and nothing closes it. Close it, or save the file again
notAWorkbook = {$file} cannot be opened as a workbook: {$detail}. Save it again as .xlsx, with no password
noHeader = {$file} has no header row. Name one column “translation” and another “id” or “source”
    .command = {noHeader}, or say which they are, as in --columns id=A,translation=C
repeatedColumn = {$file} has more than one “{$column}” column. Rename all but the one to import
    .command = {repeatedColumn}, or pick one, as in --columns translation=C
noSuchSheet = {$file} has no sheet “{$sheet}” with anything on it
importTooWide = {$file} has a row of far more cells than any table holds
unknownCharset = {$file} declares the encoding “{$charset}”, which Sova does not know. Save it again as UTF-8
notInCharset = {$file} is not in {$charset}, as it should be unless it declares another encoding. Save it again as UTF-8, or correct the encoding that it names
memoryLacks = {$file}: the memory has no {$name} beside the project’s other language, so it has no pair to import
otherLanguage = {$file} is a translation into “{$found}”, and this project’s language is “{LANGUAGE($expected)}”
machineNeedsLines = {$file} is not a table, PO or XLIFF file of lines, so it cannot be marked as a machine’s text
otherGame = {$file} belongs to another game. Import it into a project for that game
notForThisGame = {$file} cannot be used: this game has no text file or dumps of the older toolkit. Use XLSX, CSV, PO or XLIFF
recordCount = {$file} has {NUMBER($found)} lines and the game has {NUMBER($expected)} records, so they cannot be paired. Look for a line that was added, split or deleted, or for a different build of the game
nothingToImport = {$file} holds neither a Sova project nor the older toolkit’s work on this game. Choose the folder that does
cellTooLong = {$line} is too long for a spreadsheet cell, which holds 32,767 characters. Shorten it, or export as CSV
folderInUse = {$file} already holds files. Export the dumps into a new or empty folder
noDumps = this game has no raw dumps. Give {$file} an extension such as .csv or .txt
previewOutdated = {$file} or the project has changed since the preview, so nothing was imported
    .command = {previewOutdated}. Preview the import again
    .window = {previewOutdated}. Look over the new preview

xmlCutShort = the file is cut short
xmlExpected = expected <{$name}>
xmlEntity = &{$name}; is not a character that XML knows
xmlTooComplex = the elements here are too many, or nested too deeply
poIncomplete = the entry lacks its msgid or its msgstr
poKeyword = expected msgctxt, msgid, msgstr or a comment
poRepeated = a second {$keyword} in one entry
poUnquoted = the text must be in quotation marks
poUnclosed = the closing quotation mark is missing
poQuote = a quotation mark inside the text must be written \"
poBackslash = a backslash in the text must be written \\
noSection = expected a section such as [msg0101en], then a header such as “# enum 1010003”

row-blank = it has no translation, or only repeats its source
row-superseded = someone who had seen it has changed it since
row-personsText = it is a machine’s text, and a person has decided on this line
row-waiting = its line is not in this build of the game, so it is kept until the line returns
row-noSuchLine = no line has this id or this source
row-sourceChanged = the line’s source is now different, and no other line has the row’s source
row-outdated = the translation was made for an earlier source and has not been confirmed
row-ambiguous = ambiguous: {NUMBER($count)} lines have this source ({$lines}); give the row the id of the right one
row-repeated = another row gives this line a different translation; keep one of them
row-typedIntoSource = the translation is empty and the source (msgid) was edited; it was probably typed into the wrong field
row-formula = the cell reads {$value}, because the spreadsheet ran it as a formula; type it again after an apostrophe
row-converted = the spreadsheet turned the text into a date, a number or a truth value; format the cell as text and retype it
row-lettersLost = letters were lost to a wrong encoding; take the text from the original and save as UTF-8
row-strayQuote = text follows the quotation mark that closes a cell; put the whole cell in quotation marks, and double those inside it
row-joinedRows = a quotation mark has joined the next row to this one; put the whole cell in quotation marks, and double those inside it
row-unfinished = it is unfinished: some of its segments have no translation
row-rawTag = <{$name}> is written as an element; in a text it must be &lt;{$name}&gt;
row-placeholders = the file does not say what its placeholders stand for, and no line’s source fits them
row-unknownPlaceholder = the translation has a placeholder ({$id}) that its source lacks
row-extraCells = the row has more cells than the header; put quotation marks around text that holds the separator
row-plural = the entry has plural forms, which the games do not use
row-noSuchAsset = the game has no font or picture of this name, or several
row-unreadable = {$reason}
row-stringCount = it has {$found} texts and the game’s file has {$expected}; import its folder with Original beside Done
row-otherSlot = {NUMBER($count)} boxes were resized for another language (English has size {$slot}), so they are not carried over; auto-fit sizes them instead
row-boxesOfOtherBuild = some of its boxes belong to another build of the game and are not carried over; auto-fit sizes them instead

sheetHidden = the sheet “{$sheet}” is hidden, so it was not read
    .command = {sheetHidden}. To read it, add --sheet "{$sheet}"
sheetUnread = the sheet “{$sheet}” was not read: no column of it is named as the translation
sheetOfLinesUnread = the sheet “{$sheet}” holds line ids and was not read: it is unclear which column is the translation
    .command = {sheetOfLinesUnread}. To read it, add --sheet "{$sheet}" --columns translation=LETTER
columnTaken = { $sheet ->
    [0] the column “{$column}” was read as the translation
   *[other] on the sheet “{$sheet}”, the column “{$column}” was read as the translation
}
columnsUnread = { $sheet ->
    [0] columns that were not read: {$columns}
   *[other] columns of the sheet “{$sheet}” that were not read: {$columns}
}
unitsUnread = units left out because they lack one of the project’s two languages: {NUMBER($count)}
machineUnitsUnread = units left out of the memory because a machine translated them: {NUMBER($count)}
