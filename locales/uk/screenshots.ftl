unusableScreenshot = не вдається долучити {$file ->
        [0] вставлене
       *[other] {$file}
    }: {$cause}
hugeScreenshot = зображення {$width}×{$height} завелике. Обріжте або зменште його
noSuchScreenshot = знімок екрана вилучено
