use crate::bundle::write::{BLOCK_SIZE, compress_lz4};
use crate::bundle::{Entry, HOLDS_OBJECTS, Header, SIGNATURE};

/// A UnityFS bundle of format 7 in LZ4 blocks. Entries named `*.resS` are streamed data, the others asset files.
pub fn bundle(unity_version: &str, entries: &[(&str, &[u8])]) -> Vec<u8> {
    bundle_with(unity_version, 7, 0, entries)
}

/// As [`bundle`], in another format or with more header flags: 0x80 puts the table last, 0x200 pads the blocks.
pub fn bundle_with(unity_version: &str, format: u32, flags: u32, entries: &[(&str, &[u8])]) -> Vec<u8> {
    const ONE_TABLE: u32 = 0x40;

    let mut stream = Vec::new();
    let mut table = Vec::new();
    for (name, bytes) in entries {
        let start = stream.len() as u64;
        stream.extend_from_slice(bytes);
        let flags = if name.ends_with(".resS") { 0 } else { HOLDS_OBJECTS };
        table.push(Entry { name: name.to_string(), range: start..stream.len() as u64, flags });
    }
    let (rows, blocks): (Vec<_>, Vec<_>) = stream.chunks(BLOCK_SIZE as usize).map(compress_lz4).unzip();

    let names = [SIGNATURE, &format.to_be_bytes(), b"5.x.x\0", unity_version.as_bytes(), b"\0"].concat();
    let header = Header { names, flags: flags | ONE_TABLE, padded: format >= 7, hash: [0; 16] };
    let (before, after) = header.frame(&rows, &table, 0);
    [before, blocks.concat(), after].concat()
}
