### Screenshots that are attached to lines.

unusableScreenshot = {$file ->
        [0] what was pasted
       *[other] {$file}
    } cannot be attached: {$cause}
hugeScreenshot = a picture of {$width}×{$height} is too large to attach. Crop it or scale it down
noSuchScreenshot = the screenshot has been removed
