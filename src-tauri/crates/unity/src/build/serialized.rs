use crate::layout::tree;
use crate::serialized::types::SIZED_TREES;
use crate::{ClassName, Layout, MonoBehaviour, PPtr, class};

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
    let file = externals.iter().fold(AssetFile::new(unity_version, format), |file, path| file.external(path));
    objects.iter().fold(file, |file, (id, class_id, bytes)| file.object(*id, *class_id, bytes.clone())).finish()
}

/// An asset file in the making. Objects are stored in the order given and listed by path id.
#[derive(Default)]
pub struct AssetFile {
    unity_version: String,
    format: u32,
    has_trees: bool,
    objects: Vec<(i64, Kind, Vec<u8>)>,
    types: Vec<(Kind, Layout)>,
    /// The names that end the row of a class that registries hold, and its layout.
    referenced: Vec<(String, Layout)>,
    externals: Vec<String>,
}

/// A class id, and for a script object with a layout, its script.
type Kind = (i32, Option<PPtr>);

impl AssetFile {
    pub fn new(unity_version: &str, format: u32) -> Self {
        Self { unity_version: unity_version.into(), format, ..Self::default() }
    }

    /// Stores the layouts as type trees, as a bundle does. An object that was given no layout has a tree of no fields.
    pub fn with_trees(self) -> Self {
        Self { has_trees: true, ..self }
    }

    pub fn external(mut self, path: &str) -> Self {
        self.externals.push(path.into());
        self
    }

    pub fn object(self, path_id: i64, class_id: i32, bytes: Vec<u8>) -> Self {
        self.add(path_id, (class_id, None), &Layout::new(Vec::new()), bytes)
    }

    /// A script object. Those with the same `m_Script` have one type, and the layout of the first.
    pub fn script(self, path_id: i64, layout: &Layout, bytes: Vec<u8>) -> Self {
        let script = MonoBehaviour::parse(&bytes).ok().map(|head| head.script);
        self.add(path_id, (class::MONO_BEHAVIOUR, script), layout, bytes)
    }

    /// A class that the registries of the file's objects hold.
    pub fn referenced(mut self, class: ClassName, layout: &Layout) -> Self {
        self.referenced.push(([class.name, class.namespace, class.assembly, ""].join("\0"), layout.clone()));
        self
    }

    fn add(mut self, path_id: i64, kind: Kind, layout: &Layout, bytes: Vec<u8>) -> Self {
        if !self.types.iter().any(|known| known.0 == kind) {
            self.types.insert(self.types.partition_point(|(known, _)| known.0 <= kind.0), (kind, layout.clone()));
        }
        self.objects.push((path_id, kind, bytes));
        self
    }

    pub fn finish(self) -> Vec<u8> {
        let (format, wide) = (self.format, self.format >= 22);
        let mut data = Vec::new();
        let mut rows = Vec::new();
        for (path_id, kind, bytes) in &self.objects {
            data.resize(data.len().next_multiple_of(8), 0);
            rows.push((*path_id, *kind, data.len() as u64, bytes.len() as u32));
            data.extend_from_slice(bytes);
        }
        rows.sort_by_key(|row| row.0);

        let mut out = vec![0; header_size(format)];
        out.extend(self.unity_version.bytes().chain([0]));
        out.extend(WINDOWS_64.to_le_bytes());
        out.push(self.has_trees.into());
        out.extend((self.types.len() as u32).to_le_bytes());
        let mut scripts = Vec::new();
        for ((class_id, script), layout) in &self.types {
            self.write_type(&mut out, *class_id, script.map(|_| scripts.len()), layout);
            scripts.extend(*script);
            if self.has_trees && format >= 21 {
                out.extend([0; 4]); // no dependencies
            }
        }

        out.extend((rows.len() as u32).to_le_bytes());
        for (path_id, kind, start, size) in rows {
            out.resize(out.len().next_multiple_of(4), 0);
            out.extend(path_id.to_le_bytes());
            out.extend(&start.to_le_bytes()[..if wide { 8 } else { 4 }]);
            out.extend(size.to_le_bytes());
            if format == 15 {
                out.extend(kind.0.to_le_bytes());
                out.extend((kind.0 as u16).to_le_bytes());
            } else {
                out.extend((self.types.iter().take_while(|other| other.0 != kind).count() as u32).to_le_bytes());
            }
            if format <= 16 {
                out.extend([0xFF, 0xFF, 0]); // no script index, not stripped
            }
        }

        out.extend((scripts.len() as u32).to_le_bytes());
        for script in scripts {
            out.extend(script.file.to_le_bytes());
            out.resize(out.len().next_multiple_of(4), 0);
            out.extend(script.path_id.to_le_bytes());
        }
        out.extend((self.externals.len() as u32).to_le_bytes());
        for path in &self.externals {
            out.extend([0; 21]); // empty name, GUID and kind
            out.extend(path.bytes().chain([0]));
        }
        if format >= 20 {
            let referenced = if self.has_trees && format >= 21 { &self.referenced[..] } else { &[] };
            out.extend((referenced.len() as u32).to_le_bytes());
            for (names, layout) in referenced {
                self.write_type(&mut out, -1, Some(0), layout);
                out.extend(names.bytes());
            }
        }
        out.push(0); // no user text
        frame(out, data, format)
    }

    fn write_type(&self, out: &mut Vec<u8>, class_id: i32, script: Option<usize>, layout: &Layout) {
        let format = self.format;
        out.extend(class_id.to_le_bytes());
        out.extend((format >= 16).then_some(0)); // stripped
        if format >= 17 {
            out.extend(script.map_or(-1, |index| index as i16).to_le_bytes());
        }
        if format >= 16 && (class_id == class::MONO_BEHAVIOUR || script.is_some()) {
            out.extend([0; 16]); // hash of the script's name
        }
        out.extend([0; 16]); // hash of the type
        if self.has_trees {
            let tree = tree::write(layout, class::name(class_id).unwrap_or("Object"), format);
            if format >= SIZED_TREES {
                out.extend([0; 16]); // hash of the tree
                out.extend([(tree.len() as u32 + 8).to_le_bytes(), *b"mhtt", format.to_le_bytes()].as_flattened());
            }
            out.extend(tree);
        }
    }
}

fn header_size(format: u32) -> usize {
    if format >= 22 { 48 } else { 20 }
}

/// Joins the tables, which start with room for the header, and the objects.
fn frame(mut out: Vec<u8>, data: Vec<u8>, format: u32) -> Vec<u8> {
    let tables_size = (out.len() - header_size(format)) as u32;
    let data_offset = out.len().next_multiple_of(16);
    out.resize(data_offset, 0);
    out.extend(data);

    let file_size = out.len();
    out[8..12].copy_from_slice(&format.to_be_bytes());
    if format >= 22 {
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
