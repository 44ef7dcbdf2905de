"""The peer for open and pack: reads every English message with UnityPy and, given an output path, saves them all.

It appends to each script rather than rebuilding it, and makes no backup or check, all of which favours the peer.
"""

import os
import re
import sys

import UnityPy

environment = UnityPy.load(sys.argv[1])
for item in environment.objects:
    if item.class_id == 49 and re.fullmatch(r"msg\d{4}en", item.peek_name()):
        asset = item.read()
        if len(sys.argv) > 2:
            asset.m_Script += "Переклад" * 500
            asset.save()
if len(sys.argv) > 2:
    with open(sys.argv[2], "wb") as out:
        out.write(environment.file.save())
        out.flush()
        os.fsync(out.fileno())
