"""Turns stand-in and desktop files into inputs that the WebGL player accepts. Runs before Sova, never after."""

import copy
import struct

import UnityPy
from UnityPy.files.SerializedFile import FileIdentifier
from UnityPy.streams import EndianBinaryReader

import containers as c

WEBGL = 20


def pptr(path_id, file=0):
    return {"m_FileID": file, "m_PathID": path_id}


def retarget(bundle, packer="original"):
    """The same bundle, with the four bytes that name its platform changed."""
    b = UnityPy.load(bundle).file
    for name, f in list(b.files.items()):
        if hasattr(f, "objects"):
            raw = bytearray(f.reader.bytes)
            struct.pack_into("<i", raw, raw.index(0, 48 if f.header.version >= 22 else 20) + 1, WEBGL)
            b.files[name] = EndianBinaryReader(bytes(raw))
            b.files[name].flags = f.flags
    return b.save(packer)


def font_bundle(assets, cab, unity="2020.1.17f1"):
    """Adds what Unity needs and the stand-ins lack: the AssetBundle object at id 1, and a material for each font."""
    out, container = [], []
    for n, (font, atlas) in enumerate(assets):
        f, t, m = 100 + 3 * n, 101 + 3 * n, 102 + 3 * n
        env = {"m_Texture": pptr(t), "m_Scale": {"x": 1.0, "y": 1.0}, "m_Offset": {"x": 0.0, "y": 0.0}}
        out += [
            c.asset(t, 28, unity, atlas),
            c.asset(f, 128, unity, font | {"m_Texture": pptr(t), "m_DefaultMaterial": pptr(m)}),
            c.asset(
                m,
                21,
                unity,
                {
                    "m_Name": "Font Material",
                    "m_Shader": pptr(10101, 1),
                    "m_CustomRenderQueue": -1,
                    "m_SavedProperties": {"m_TexEnvs": [("_MainTex", env)], "m_Floats": [], "m_Colors": []},
                },
            ),
        ]
        container.append((font["m_Name"].lower(), {"preloadIndex": 3 * n, "preloadSize": 3, "asset": pptr(f)}))
    out.append(
        c.asset(
            1,
            142,
            unity,
            {
                "m_Name": cab,
                "m_AssetBundleName": cab,
                "m_RuntimeCompatibility": 1,
                "m_Container": container,
                "m_PreloadTable": [pptr(100 + i) for i in range(3 * len(assets))],
            },
        )
    )
    file = UnityPy.load(c.serialized_file(out, unity, 22, True, WEBGL)).file
    link = object.__new__(FileIdentifier)
    link.temp_empty, link.guid, link.type, link.path = (
        "",
        bytes(8) + b"\x0e" + bytes(7),
        0,
        "Library/unity default resources",
    )
    file.externals.append(link)
    return c.bundle(cab, file.save(), unity)


def baked_fonts(path):
    """Each bitmap font of a file, with its atlas."""
    for o in UnityPy.load(str(path)).objects:
        if o.type.name == "Font" and (font := o.read_typetree())["m_CharacterRects"]:
            texture = o.assets_file.objects[font["m_Texture"]["m_PathID"]]
            pixels = bytes(texture.read().get_image_data())
            yield (
                font,
                texture.read_typetree() | {"image data": pixels, "m_StreamData": {"offset": 0, "size": 0, "path": ""}},
            )


def add_object(file, like, path_id, data):
    o = file.objects[path_id] = copy.copy(like)
    o.path_id = path_id
    o.set_raw_data(data)
