//! Addressables' two kinds of catalog.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sova_engine::addressables::{Checksum, read, sample, write};

use crate::Seeds;

const BUNDLES: [(&str, Checksum); 3] = [
    ("{RuntimePath}/Windows/text.bundle", Checksum { crc: 1, size: 300 }),
    ("0#fonts.bundle", Checksum { crc: 4_000_000_000, size: 1 << 30 }),
    ("Windows\\scenes.bundle", Checksum { crc: 0, size: 9 }),
];
const NEW: Checksum = Checksum { crc: 123_456, size: 7_890 };
/// A count and three entries.
const ENTRIES: usize = 4 + 3 * 28;

pub fn binary_seeds() -> Seeds {
    vec![sample::binary(&BUNDLES), sample::binary(&BUNDLES[..1])]
}

/// A whole catalog, and what its base64 holds, which mutations would hardly reach through it.
pub fn json_seeds() -> Seeds {
    let whole = sample::json(&BUNDLES);
    let members: serde_json::Value = serde_json::from_slice(&whole).unwrap();
    let decoded = |name: &str| BASE64_STANDARD.decode(members[name].as_str().unwrap()).unwrap();
    vec![[decoded("m_EntryDataString"), decoded("m_ExtraDataString")].concat(), whole]
}

/// The records of a damaged file may overlap, so an edit can change what else is read.
pub fn check_binary(data: &[u8]) {
    let Some(bundles) = read(data) else { return };
    assert_eq!(write(data, []).unwrap(), data);
    if let Some(written) = write(data, bundles.first().map(|bundle| (bundle, NEW))) {
        assert!(!data.starts_with(b"B") || data.iter().zip(&written).filter(|(old, new)| old != new).count() <= 8);
    }
}

pub fn check_json(data: &[u8]) {
    if let Some(bundles) = read(data) {
        write(data, bundles.iter().map(|bundle| (bundle, NEW)));
    }
    let Some((entries, records)) = data.split_at_checked(ENTRIES) else { return };
    let catalog = serde_json::json!({
        "m_InternalIds": BUNDLES.map(|bundle| bundle.0),
        "m_InternalIdPrefixes": ["{RuntimePath}/"],
        "m_EntryDataString": BASE64_STANDARD.encode(entries),
        "m_ExtraDataString": BASE64_STANDARD.encode(records),
    });
    let catalog = catalog.to_string().into_bytes();
    let Some(before) = read(&catalog) else { return };
    assert_eq!(write(&catalog, []).unwrap(), catalog);
    let Some(written) = write(&catalog, before.first().map(|bundle| (bundle, NEW))) else { return };
    if let Some(after) = read(&written).filter(|after| after.len() == before.len()) {
        for (old, new) in before.iter().zip(after) {
            assert_eq!(old.id, new.id);
            assert!(new.checksum == old.checksum || old.checksum == before[0].checksum);
        }
    }
}
