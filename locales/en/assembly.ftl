### A game’s .NET code, and the dialogue fix.

notAnAssembly = not a .NET assembly: {$detail}
nativeCode = not a .NET assembly: it holds native code only
assemblyDamaged = {$region ->
        [header] a header
        [metadata] the metadata
        [table] a metadata table
        [names] the heap of names
        [literals] the heap of string literals
        [guids] the heap of GUIDs
       *[code] the code
    } is damaged or cut short at byte {$offset}
inMethod = in {$method}: {$cause}
heapFull = the assembly would need more than the 16 MiB of string literals that .NET can address
cannotGrow = the assembly cannot grow: {$obstacle ->
        [alignment] its alignment is invalid
        [noSections] it has no sections
        [overlap] its sections overlap
        [absentSection] its last section is not in the file
        [zeroFilled] its last section ends in zero-filled memory
       *[size] it would pass 4 GiB
    }
codeDoesNotFit = the new code does not fit in place in {$method}

noAssembly = this game has no Assembly-CSharp.dll that Sova can edit
unknownCode = the dialogue fix does not know the code of {$methods}. If a mod changed it, verify the game’s files in Steam
    .command = {unknownCode} and run `sova update`
    .window = {unknownCode} and update the project
notInManaged = it is not in this game’s Managed folder
literalGone = the game no longer has the text that this was translated from
fixUnknown = the dialogue fix does not know its code
fixUndecided = nobody has chosen yet whether to apply the dialogue fix
fixLeftOut = {$off ->
        [true] the dialogue fix is off, so the game may cut long text off and break lines inside words
       *[false] the dialogue fix is incomplete, as it does not know this build’s code for:
    }
    .command = {fixLeftOut}{$off ->
            [true] {"."} Turn it on with `sova dialog-fix PROJECT on`
           *[false] {$unknown}
        }
    .unknown = {patchKind} ({$method})
patchKind = {$kind ->
        [chatBubble] chat bubbles
        [hudBubble] HUD and menu bubbles
       *[wordWrap] word wrap
    }
