"""The player's own game, in which Sova grows objects of a 60 MB asset file that Unity built with no type trees."""

import numpy as np
from PIL import Image, ImageDraw

from awkward_fonts import SANS
from standins import Sova
from unity_player import own_game_as_missing, reader

# In resources.assets. Both sprites are trimmed, and the texture is the first one's.
IDS = {"font": 402, "label": 18086, "sprite": 529, "texture": 118, "other sprite": 465}
MESSAGE = "Останній пором прийшов опівночі, і ґава з’їла квиток."
LABEL = "Розгорнути все, що є в цьому списку"
# Left of the sprite's trimmed rectangle, and in a corner that its mesh leaves out.
MARKS = [(4, 300, 24, 340), (40, 14, 70, 44)]
ATLAS = "TeleportLoadingAtlas"


def lettered_atlas(resources):
    """An atlas's texture with ink all over each sprite and on one pixel that is in none, whose place comes last."""
    objects = {it.path_id: it for it in reader.objects(resources)}
    atlas = next(it for it in objects.values() if it.type.name == "SpriteAtlas" and it.peek_name() == ATLAS)
    sprites = [sprite for _, sprite in atlas.read().m_RenderDataMap]
    texture = objects[sprites[0].texture.path_id]
    rows = np.array(texture.read().image.convert("RGBA"))[::-1]
    free = np.ones(rows.shape[:2], bool)
    for rect in (sprite.textureRect for sprite in sprites):
        x, y, right, top = map(round, (rect.x, rect.y, rect.x + rect.width, rect.y + rect.height))
        rows[y + 4 : top - 4, x + 4 : right - 4] = 255
        free[max(y - 8, 0) : top + 8, max(x - 8, 0) : right + 8] = False
    y, x = np.argwhere(free)[0]
    rows[y, x] = 255
    return texture.path_id, Image.fromarray(rows[::-1]), f"{x}, {len(rows) - 1 - y}"


class OwnGame:
    def __init__(self, folder):
        sova, project, sample = Sova(folder), folder / "project", folder / "sample"
        self.data = folder / "game/TheMISSING_Data"
        sova("sample", "missing", sample)
        own_game_as_missing(self.data, sample, IDS)
        sova("init", project, "--game", folder / "game")

        sova("font", "replace", project, "Monaco", SANS)
        texture, png = f"resources.assets:{IDS['texture']}", folder / "picture.png"
        sova("picture", "export", project, texture, png)
        self.picture = Image.open(png).convert("RGBA")
        for mark in MARKS:
            assert self.picture.crop(mark).getchannel("A").getbbox() is None
            ImageDraw.Draw(self.picture).rectangle(mark, "red")
        self.picture.save(png)
        sova("picture", "replace", project, texture, png)
        atlas, picture, self.stray = lettered_atlas(self.data / "resources.assets")
        picture.save(png)
        sova("picture", "replace", project, f"resources.assets:{atlas}", png)

        rows = [row["id"] for row in sova.rows(project) if row["id"].startswith("msg:")]
        self.enum = int(rows[0].removeprefix("msg:"))
        sova.put(project, {rows[0]: MESSAGE, f"ui:resources.assets:{IDS['label']}": LABEL})
        self.pack = sova.json("pack", project)
        self.stock = (self.data / "resources.assets.bak").rename(folder / "resources.assets")
