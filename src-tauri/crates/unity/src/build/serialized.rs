use crate::class;

const WINDOWS_64: i32 = 19;

/// An asset file with no type trees, from `(path id, class id, bytes)`. Objects are stored in the order given and
/// listed by path id.
pub fn serialized_file(unity_version: &str, format: u32, objects: &[(i64, i32, Vec<u8>)]) -> Vec<u8> {
    serialized_file_with_externals(unity_version, format, objects, &[])
}

/// As [`serialized_file`], for objects that point into other files.
pub fn serialized_file_with_externals(
    unity_version: &str,
    format: u32,
    objects: &[(i64, i32, Vec<u8>)],
    externals: &[&str],
) -> Vec<u8> {
    let wide = format >= 22;
    let mut classes: Vec<i32> = objects.iter().map(|object| object.1).collect();
    classes.sort_unstable();
    classes.dedup();

    let mut data = Vec::new();
    let mut rows = Vec::new();
    for (path_id, class_id, bytes) in objects {
        data.resize(data.len().next_multiple_of(8), 0);
        rows.push((*path_id, *class_id, data.len() as u64, bytes.len() as u32));
        data.extend_from_slice(bytes);
    }
    rows.sort_unstable();

    let header_size = if wide { 48 } else { 20 };
    let mut out = vec![0; header_size];
    out.extend(unity_version.bytes().chain([0]));
    out.extend(WINDOWS_64.to_le_bytes());
    out.push(0); // no type trees
    out.extend((classes.len() as u32).to_le_bytes());
    for &class_id in &classes {
        out.extend(class_id.to_le_bytes());
        out.extend((format >= 16).then_some(0)); // stripped
        out.extend((format >= 17).then_some([0xFF; 2]).into_iter().flatten()); // no script index
        out.extend((format >= 16 && class_id == class::MONO_BEHAVIOUR).then_some([0; 16]).into_iter().flatten());
        out.extend([0; 16]); // hash of the type
    }

    out.extend((rows.len() as u32).to_le_bytes());
    for (path_id, class_id, start, size) in rows {
        out.resize(out.len().next_multiple_of(4), 0);
        out.extend(path_id.to_le_bytes());
        out.extend(&start.to_le_bytes()[..if wide { 8 } else { 4 }]);
        out.extend(size.to_le_bytes());
        if format == 15 {
            out.extend(class_id.to_le_bytes());
            out.extend((class_id as u16).to_le_bytes());
        } else {
            out.extend((classes.partition_point(|&other| other < class_id) as u32).to_le_bytes());
        }
        if format <= 16 {
            out.extend([0xFF, 0xFF, 0]); // no script index, not stripped
        }
    }

    out.extend([0; 4]); // no scripts
    out.extend((externals.len() as u32).to_le_bytes());
    for path in externals {
        out.extend([0; 21]); // empty name, GUID and kind
        out.extend(path.bytes().chain([0]));
    }
    out.extend(&[0; 5][..if format >= 20 { 5 } else { 1 }]); // no reference types, no user text

    let tables_size = (out.len() - header_size) as u32;
    let data_offset = out.len().next_multiple_of(16);
    out.resize(data_offset, 0);
    out.extend(data);

    let file_size = out.len();
    out[8..12].copy_from_slice(&format.to_be_bytes());
    if wide {
        out[20..24].copy_from_slice(&tables_size.to_be_bytes());
        out[24..32].copy_from_slice(&(file_size as u64).to_be_bytes());
        out[32..40].copy_from_slice(&(data_offset as u64).to_be_bytes());
    } else {
        out[0..4].copy_from_slice(&tables_size.to_be_bytes());
        out[4..8].copy_from_slice(&(file_size as u32).to_be_bytes());
        out[12..16].copy_from_slice(&(data_offset as u32).to_be_bytes());
    }
    out
}
