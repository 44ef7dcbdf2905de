### The progress report.

notHtml = {$file} does not end in .html. Give the report a name that does
