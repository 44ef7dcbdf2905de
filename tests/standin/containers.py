"""Writers for Unity's two containers, enough to build the stand-in games."""

import struct
from dataclasses import dataclass

import lz4.block
from UnityPy.helpers.Tpk import get_typetree_node
from UnityPy.helpers.TypeTreeHelper import write_typetree
from UnityPy.helpers.UnityVersion import UnityVersion
from UnityPy.streams import EndianBinaryWriter

TEXTURE, TEXT_ASSET, BEHAVIOUR, SCRIPT, FONT = 28, 49, 114, 115, 128
ALPHA8, RGBA32, DXT5 = 1, 4, 12
WINDOWS_64 = 19
BLOCK = 128 * 1024


@dataclass
class Asset:
    path_id: int
    class_id: int
    data: bytes


def pad(data: bytes, to: int) -> bytes:
    return data + bytes(-len(data) % to)


def string(data: bytes) -> bytes:
    return pad(struct.pack("<i", len(data)) + data, 4)


def layout(class_id: int, unity: str):
    root = get_typetree_node(class_id, UnityVersion.from_str(unity))
    for node in root.traverse():
        node.m_TypeFlags = int(node.m_Type in ("Array", "TypelessData"))
        node.m_RefTypeHash = 0
    return root


def blank(node):
    if node.m_Type == "string":
        return ""
    if node.m_Type == "TypelessData":
        return b""
    if not node.m_Children:
        return {"float": 0.0, "bool": False}.get(node.m_Type, 0)
    if node.m_Children[0].m_Type == "Array":
        return []
    return {child.m_Name: blank(child) for child in node.m_Children}


def asset(path_id: int, class_id: int, unity: str, fields: dict) -> Asset:
    root, out = layout(class_id, unity), EndianBinaryWriter(endian="<")
    write_typetree(blank(root) | fields, root, out)
    return Asset(path_id, class_id, out.bytes)


def texture(path_id: int, unity: str, name: str, size: tuple[int, int], fmt: int, pixels: bytes) -> Asset:
    return asset(
        path_id,
        TEXTURE,
        unity,
        {
            "m_Name": name,
            "m_Width": size[0],
            "m_Height": size[1],
            "m_TextureFormat": fmt,
            "m_MipCount": 1,
            "m_CompleteImageSize": len(pixels),
            "m_ImageCount": 1,
            "m_TextureDimension": 2,
            "image data": pixels,
        },
    )


def serialized_file(
    assets: list[Asset], unity: str, version: int, type_trees: bool, platform: int = WINDOWS_64
) -> bytes:
    """Format 17 or 22. The table is sorted by id; the data keeps the order of `assets`."""
    classes = sorted({a.class_id for a in assets})
    meta = bytearray(unity.encode() + b"\0" + struct.pack("<i?i", platform, type_trees, len(classes)))
    for class_id in classes:
        meta += struct.pack("<i?h", class_id, False, -1) + bytes(32 if class_id == BEHAVIOUR else 16)
        if type_trees:
            blob = EndianBinaryWriter(endian="<")
            layout(class_id, unity).dump_blob(blob, version)
            meta += blob.bytes + bytes(4 if version >= 21 else 0)

    data, starts = bytearray(), {}
    for a in assets:
        data += bytes(-len(data) % 8)
        starts[a.path_id] = len(data)
        data += a.data

    meta += struct.pack("<i", len(assets))
    for a in sorted(assets, key=lambda a: a.path_id):
        meta += bytes(-len(meta) % 4)
        row = "<qqIi" if version >= 22 else "<qIIi"
        meta += struct.pack(row, a.path_id, starts[a.path_id], len(a.data), classes.index(a.class_id))
    meta += bytes(12 if version >= 20 else 8) + b"\0"  # no scripts, externals, reference types or user text

    end = (48 if version >= 22 else 20) + len(meta)
    offset = max(4096, end + -end % 16)
    if version >= 22:
        head = struct.pack(">4I4xIqqq", 0, 0, version, 0, len(meta), offset + len(data), offset, 0)
    else:
        head = struct.pack(">4I4x", len(meta), offset + len(data), version, offset)
    return (head + meta).ljust(offset, b"\0") + data


def bundle(entry: str, content: bytes, unity: str) -> bytes:
    """UnityFS format 7 with one entry, in LZ4HC blocks."""

    def squeeze(chunk: bytes) -> bytes:
        return lz4.block.compress(chunk, mode="high_compression", compression=4, store_size=False)

    table, blocks = b"", []
    for at in range(0, len(content), BLOCK):
        plain = content[at : at + BLOCK]
        packed = squeeze(plain)
        stored, flags = (packed, 3) if len(packed) < len(plain) else (plain, 0)
        table += struct.pack(">IIH", len(plain), len(stored), flags)
        blocks.append(stored)
    info = bytes(16) + struct.pack(">i", len(blocks)) + table
    info += struct.pack(">iqqI", 1, 0, len(content), 4) + entry.encode() + b"\0"
    body = squeeze(info) + b"".join(blocks)

    def head(size: int) -> bytes:
        names = b"UnityFS\0" + struct.pack(">I", 7) + b"5.x.x\0" + unity.encode() + b"\0"
        return pad(names + struct.pack(">qIII", size, len(squeeze(info)), len(info), 0x43), 16)

    return head(len(head(0)) + len(body)) + body
