"""The peer for opening a game: DATA_FOLDER [MANAGED_FOLDER].

It fetches the bytes of every script object or, given the game's assemblies, reads each through a derived type tree. It
judges no string and saves nothing, which favours the peer.
"""

import sys

import UnityPy
from UnityPy.helpers.TypeTreeGenerator import TypeTreeGenerator

BEHAVIOUR = 114

environment = UnityPy.load(sys.argv[1])
scripts = [it for it in environment.objects if it.class_id == BEHAVIOUR]
if len(sys.argv) > 2:
    generator = TypeTreeGenerator(scripts[0].assets_file.unity_version, "AssetStudio")
    generator.load_local_dll_folder(sys.argv[2])
    environment.typetree_generator = generator
    print(sum(len(it.read_typetree()) for it in scripts))
else:
    print(sum(len(it.get_raw_data()) for it in scripts))
