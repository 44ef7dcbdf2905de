//! Choosing the layout of a script object: the file's type tree, else one derived from the game's assemblies, else a
//! known one, else none but a scan for strings. Each counts only if it consumes the object exactly.

mod built_in;
mod derive;
pub mod known;
pub mod listing;
mod managed;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{PoisonError, RwLock};

use serde::Serialize;
use sova_unity::{Field, Layout, MonoScript, Object, SerializedFile, Version};

use managed::Managed;

/// Where a layout came from, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Tree,
    Derived,
    Known,
    /// The first fields are known, and the rest is scanned.
    Partial,
    Scan,
}

/// A layout that fits an object.
#[derive(Clone, Debug)]
pub struct Reading {
    pub layout: Layout,
    pub origin: Origin,
}

/// The layouts of one game. It reads assemblies as it needs them, and many threads can use it at once.
pub struct Layouts {
    managed: Option<Managed>,
    derived: RwLock<HashMap<Version, HashMap<MonoScript, Option<Layout>>>>,
    /// For an object that starts as scripts do, and for one that does not even do that.
    scans: [Layout; 2],
}

impl Layouts {
    /// `managed` is the folder of the game's assemblies. It need not exist.
    pub fn new(managed: Option<&Path>) -> Self {
        let scans = [Layout::behaviour([Field::unknown()]), Layout::new(vec![Field::unknown()])];
        Self { managed: managed.and_then(Managed::open), derived: RwLock::default(), scans }
    }

    /// `script` is what the object's `m_Script` leads to, if that can be found.
    pub fn of(&self, file: &SerializedFile, object: &Object, script: Option<&MonoScript>, bytes: &[u8]) -> Reading {
        let fitting =
            |layout: Option<Layout>, origin| Some(Reading { layout: layout.filter(|it| it.fits(bytes))?, origin });
        fitting(file.tree(object).ok().flatten(), Origin::Tree)
            .or_else(|| fitting(self.derived(script?, file.version()), Origin::Derived))
            .or_else(|| known::reading(script, bytes))
            .unwrap_or_else(|| {
                let [script, anything] = &self.scans;
                Reading { layout: if script.fits(bytes) { script } else { anything }.clone(), origin: Origin::Scan }
            })
    }

    /// The layout that this version of Unity gives the class, by the game's assemblies.
    pub fn derived(&self, script: &MonoScript, version: Version) -> Option<Layout> {
        let managed = self.managed.as_ref()?;
        let derived = self.derived.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(layout) = derived.get(&version).and_then(|classes| classes.get(script)) {
            return layout.clone();
        }
        drop(derived);
        let layout = managed.script(script, version);
        let mut derived = self.derived.write().unwrap_or_else(PoisonError::into_inner);
        derived.entry(version).or_default().entry(script.clone()).or_insert(layout).clone()
    }
}
