//! A Mac `.dfont`: TrueType fonts as the resources of a resource file. A game that was made on a Mac may embed one.

use crate::extend::{long, word};

/// The first font in it, which is the one that an engine draws. `None` for any other file.
pub fn in_suitcase(file: &[u8]) -> Option<&[u8]> {
    const HEADER: usize = 256;

    let (data, map) = (file.get(long(file, 0).filter(|&at| at == HEADER)?..)?, file.get(long(file, 4)?..)?);
    let types = map.get(word(map, 24)?.into()..)?;
    let mut listed = types.get(2..)?.chunks_exact(8).take(usize::from(word(types, 0)?) + 1);
    let first = types.get(word(listed.find(|it| it.starts_with(b"sfnt"))?, 6)?.into()..)?;
    // The top byte holds the resource's attributes.
    let resource = data.get(long(first, 4)? & 0xFF_FFFF..)?;
    resource.get(4..)?.get(..long(resource, 0)?)
}
