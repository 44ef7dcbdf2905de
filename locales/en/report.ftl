### The progress report.

notHtml = {$file} does not end in .html. Give the report a name that does

report-time = Progress over time
report-problems = Open problems
report-font = Font coverage
report-assignments = Who does what
report-authors = Work by author
report-files = By file
report-tag = en
report-title = Translation report
report-of = of
report-lines = Lines
report-words = Words
report-review = In review
report-outdated = Source changed
report-commented = With open comments
report-blocking = Blocking a pack
report-translated = Translated
report-approved = Approved
report-attention = Lines that need attention
report-nothingYet = Nothing is translated yet.
report-noProblems = There are no open problems.
report-line = Line
report-source = Source
report-translation = Translation
report-blocks = blocks a pack
report-first = These are the first
report-drawn = Characters that the game can draw
report-gaps = Lines with letters that will not draw
report-author = Author <small>(lines / words)</small>
report-edited = Edited
report-unknown = Unknown
report-person = Person
report-progress = Progress
report-file = File
report-thousands = ,
report-installed = {$state ->
        [noGame] The game is not on this computer.
        [stock] Nothing is packed into the game.
        [latest] The game has the latest pack.
        [changed] The game’s files have changed.
        [patched] Another tool has patched the game.
       *[other] The game does not have the latest pack.
    }
