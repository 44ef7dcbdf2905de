### Labels and their sizes.

labelMisfit = {$misfit ->
        [cutOff] the game will cut this text off: it does not fit its label
        [splitsWord] a word is too long for its label, and the game will break it between two letters
        [tooSmall] the label will shrink this text until it is too small to read
       *[overflows] the text reaches out of its label
    }
notInALabel = {$line} is not in a label that Sova can size
badLabelSize = “{$text}” is not a size; use a number above 0 and up to {NUMBER($max)}
labelSizeNotWhole = this label takes only whole sizes, and “{$text}” is not one
labelSideDriven = the game works out this label’s {$dimension ->
        [height] height
       *[width] width
    } as it runs, so it cannot be set
labelChanged = its label is not as the project knows it, so it keeps its sizes
