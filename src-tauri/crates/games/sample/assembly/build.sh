#!/bin/sh
# Compiles the sample game's assembly with Mono (Debian: mono-devel). The result is checked in, so building Sova needs
# no .NET.
set -eu
cd "$(dirname "$0")"
mcs -target:library -optimize+ -out:Assembly-CSharp.dll Game.cs
