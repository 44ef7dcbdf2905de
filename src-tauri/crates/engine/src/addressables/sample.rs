//! The least that makes a catalog of each kind, for tests and as the fuzzers' seeds.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Checksum;

const CLASS: &str = "UnityEngine.ResourceManagement.ResourceProviders.AssetBundleRequestOptions";

fn numbers(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// A `catalog.json` of bundles, each with its id.
pub fn json(bundles: &[(&str, Checksum)]) -> Vec<u8> {
    let (mut entries, mut records) = (numbers(&[bundles.len() as u32]), Vec::new());
    for (id, (_, Checksum { crc, size })) in (0..).zip(bundles) {
        entries.extend(numbers(&[id, 0, u32::MAX, 0, records.len() as u32, id, 0]));
        records.push(7);
        for name in ["Unity.ResourceManager", CLASS] {
            records.push(name.len() as u8);
            records.extend(name.bytes());
        }
        let options = format!(r#"{{"m_Hash":"","m_Crc":{crc},"m_Timeout":0,"m_BundleSize":{size}}}"#);
        records.extend(numbers(&[2 * options.len() as u32]));
        records.extend(options.encode_utf16().flat_map(u16::to_le_bytes));
    }
    let catalog = serde_json::json!({
        "m_InternalIds": Vec::from_iter(bundles.iter().map(|bundle| bundle.0)),
        "m_EntryDataString": BASE64_STANDARD.encode(entries),
        "m_ExtraDataString": BASE64_STANDARD.encode(records),
    });
    catalog.to_string().into_bytes()
}

/// A `catalog.bin` of version 2.
pub fn binary(bundles: &[(&str, Checksum)]) -> Vec<u8> {
    const NULL: u32 = u32::MAX;
    let mut out = numbers(&[0x0DE3_8942, 2, 0]);
    // Only arrays and strings need a length before them, and it does no harm before a record.
    let mut add = |bytes: &[u8]| {
        out.extend(numbers(&[bytes.len() as u32]));
        out.extend(bytes);
        (out.len() - bytes.len()) as u32
    };
    let class = add(CLASS.as_bytes());
    let data_type = add(&numbers(&[NULL, class]));
    let mut keys = Vec::new();
    for (id, Checksum { crc, size }) in bundles {
        let id = id.split('/').fold(NULL, |before, part| {
            let part = add(part.as_bytes());
            add(&numbers(&[part, before]))
        });
        let options = add(&numbers(&[NULL, NULL, *crc, *size as u32, NULL]));
        let data = add(&numbers(&[data_type, options]));
        let location = add(&numbers(&[NULL, id | 1 << 30, NULL, NULL, 0, data, NULL]));
        keys.extend([NULL, add(&numbers(&[location]))]);
    }
    let keys = add(&numbers(&keys));
    out[8..12].copy_from_slice(&keys.to_le_bytes());
    out
}
