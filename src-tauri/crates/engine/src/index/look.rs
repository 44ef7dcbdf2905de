//! What the index keeps of one file.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sova_model::{FileContext, Result};
use sova_unity::{Cursor, MonoBehaviour, MonoScript, Object, PPtr, SerializedFile, Version, class};

use crate::Stock;

const INPUT_MANAGER: i32 = 13;
const TAG_MANAGER: i32 = 78;
const BUILD_SETTINGS: i32 = 141;
const ASSET_BUNDLE: i32 = 142;
const RESOURCE_MANAGER: i32 = 147;

/// A [`PPtr`] that can be stored.
pub(super) type Pointer = (i32, i64);

/// One asset file, loose or in a bundle.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Look {
    pub name: String,
    pub version: (u16, u16, u16),
    pub classes: BTreeSet<i32>,
    /// The last part of each one's path, in small letters.
    pub externals: Vec<String>,
    /// Its MonoScripts: assembly, namespace and class.
    pub scripts: Vec<(i64, [String; 3])>,
    /// The scripts that its script objects are instances of.
    pub uses: BTreeSet<Pointer>,
    /// The paths by which the game loads assets.
    pub paths: Vec<(Pointer, String)>,
    /// The scenes that it lists: all of a player's in their order, or a bundle's.
    pub scenes: Vec<String>,
    /// Tags, layers and input axes.
    pub tags: Vec<String>,
}

/// The asset files in a file. It has none if it is some other kind of file.
pub(super) fn at(stock: &Stock, file: &str) -> Result<Vec<Look>> {
    let path = stock.unwatched_path(file);
    let container = match stock.open(file) {
        Ok(container) => container,
        Err(error) if is_meant_for_unity(file, &path)? => return Err(error),
        Err(_) => return Ok(Vec::new()),
    };
    let look = |name: &str| Look::of(name, &*container.assets(name)?);
    container.entries().into_iter().map(look).collect::<sova_unity::Result<_>>().in_file(&path)
}

/// Whether a file that does not open is worth naming.
fn is_meant_for_unity(file: &str, path: &Path) -> Result<bool> {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(8).read_to_end(&mut head)).in_file(path)?;
    Ok([&b"UnityFS\0"[..], b"UnityWeb", b"UnityRaw"].contains(&&head[..])
        || [".assets", ".bundle", ".unity3d", "globalgamemanagers"].iter().any(|end| file.ends_with(end))
        || level(file).is_some())
}

/// The number of the scene in a player's `levelN`.
pub(super) fn level(name: &str) -> Option<usize> {
    name.strip_prefix("level")?.parse().ok()
}

impl Look {
    fn of(name: &str, assets: &SerializedFile) -> sova_unity::Result<Self> {
        let Version(major, minor, patch) = assets.version();
        let last_part = |path: &String| path.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        let externals = assets.externals().iter().map(last_part).collect();
        let mut look = Self { name: name.to_owned(), version: (major, minor, patch), externals, ..Self::default() };
        for object in assets.objects() {
            look.classes.insert(object.class_id);
            if let Some(script) = assets.script(object) {
                look.uses.insert((script.file, script.path_id));
            }
        }
        let is_wanted = |object: &Object| match object.class_id {
            class::MONO_BEHAVIOUR => assets.script(object).is_none(),
            class::MONO_SCRIPT | INPUT_MANAGER | TAG_MANAGER | BUILD_SETTINGS | ASSET_BUNDLE | RESOURCE_MANAGER => true,
            _ => false,
        };
        assets.read_each(is_wanted, |object, bytes| {
            // These only give names to other things, so one that does not parse is done without.
            let _ = look.note(object, bytes);
            Ok(())
        })?;
        let may_hold_text = |it: &Object| [class::TEXT_ASSET, class::MONO_BEHAVIOUR].contains(&it.class_id);
        look.paths.retain(|((file, path_id), _)| *file != 0 || assets.object(*path_id).is_some_and(may_hold_text));
        Ok(look)
    }

    fn note(&mut self, object: &Object, bytes: &[u8]) -> sova_unity::Result<()> {
        let cursor = &mut Cursor::new(bytes);
        match object.class_id {
            class::MONO_BEHAVIOUR => {
                let PPtr { file, path_id } = MonoBehaviour::parse(bytes)?.script;
                self.uses.insert((file, path_id));
            }
            class::MONO_SCRIPT => {
                let MonoScript { assembly, namespace, class_name } = MonoScript::parse(bytes)?;
                self.scripts.push((object.path_id, [assembly, namespace, class_name]));
            }
            BUILD_SETTINGS => self.scenes = names(cursor)?,
            TAG_MANAGER => self.tags.extend([names(cursor)?, names(cursor)?].concat()),
            INPUT_MANAGER => {
                for _ in 0..cursor.count(56)? {
                    self.tags.push(cursor.name()?);
                    (0..6).try_for_each(|_| cursor.string().map(drop))?; // descriptions and buttons
                    cursor.take(28)?;
                }
            }
            RESOURCE_MANAGER => self.note_paths(cursor, 0)?,
            _ => {
                cursor.string()?;
                let preloaded = cursor.count(12)?;
                cursor.take(preloaded * 12)?;
                self.note_paths(cursor, 8)?;
            }
        }
        Ok(())
    }

    /// A list of paths, each with `gap` bytes before its pointer.
    fn note_paths(&mut self, cursor: &mut Cursor, gap: usize) -> sova_unity::Result<()> {
        for _ in 0..cursor.count(16 + gap)? {
            let path = cursor.name()?;
            cursor.take(gap)?;
            let pointer = (cursor.i32()?, cursor.i64()?);
            if path.ends_with(".unity") { self.scenes.push(path) } else { self.paths.push((pointer, path)) }
        }
        Ok(())
    }
}

fn names(cursor: &mut Cursor) -> sova_unity::Result<Vec<String>> {
    (0..cursor.count(4)?).map(|_| cursor.name()).collect()
}
