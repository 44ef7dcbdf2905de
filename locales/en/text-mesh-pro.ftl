### TextMeshPro's fonts.

fontLayoutUnknown = this TextMeshPro font is of a kind that Sova cannot read, so it gets no letters
fontTextureMissing = its texture is missing or damaged, so it gets no letters. Verify the game’s files
fontTextureFormat = its texture is in colour, or in a format that Sova cannot add letters to (number {$format})
fontTextureScaled = its texture is not the size that the font expects, so it gets no letters
