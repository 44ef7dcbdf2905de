//! A game's folder of assemblies, asked for classes by the names that its asset files use.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use sova_cil::{Libraries, Primitive, Type, TypeName};
use sova_unity::{ClassName, Field, Layout, MonoScript, Version};

use super::derive::{Class, Deriver};

/// The largest assembly that is read. The largest games' are a tenth of this.
const MAX_ASSEMBLY: u64 = 256 << 20;

/// Deriving all of a game's classes takes milliseconds, so threads take turns at it.
#[derive(Clone)]
pub(super) struct Managed(Arc<Mutex<Deriver>>);

impl Managed {
    /// `None` if there are no assemblies, as in an IL2CPP game.
    pub fn open(folder: &Path) -> Option<Self> {
        let named =
            |path: PathBuf| Some((path.file_name()?.to_str()?.to_lowercase().strip_suffix(".dll")?.to_owned(), path));
        let files: HashMap<_, _> = fs::read_dir(folder).ok()?.flatten().filter_map(|it| named(it.path())).collect();
        if files.is_empty() {
            return None;
        }
        let libraries = Libraries::new(move |assembly| {
            let path = files.get(&assembly.to_lowercase())?;
            fs::metadata(path).ok().filter(|it| it.is_file() && it.len() <= MAX_ASSEMBLY)?;
            fs::read(path).ok()
        });
        Some(Self(Arc::new(Mutex::new(Deriver::new(libraries)))))
    }

    pub fn script(&self, script: &MonoScript, version: Version) -> Option<Layout> {
        let name = ClassName { assembly: &script.assembly, namespace: &script.namespace, name: &script.class_name };
        let class = self.class(name, version)?;
        let managed = self.clone();
        let registry = Field::registry(move |name| Some(managed.class(name, version)?.layout));
        Some(Layout::behaviour(class.layout.fields().iter().cloned().chain(class.has_references.then_some(registry))))
    }

    fn class(&self, class: ClassName, version: Version) -> Option<Class> {
        let (own, arguments) = split_arguments(class.name, 0)?;
        let name = TypeName { assembly: class.assembly.into(), namespace: class.namespace.into(), name: own.into() };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).root(&name, &arguments, version)
    }
}

/// A registry names a generic class as .NET does: ``Pair`2[[System.Int32, mscorlib],[Game.Item, Assembly-CSharp]]``.
fn split_arguments(name: &str, depth: usize) -> Option<(&str, Vec<Type>)> {
    const DEEPEST: usize = 8;

    let Some(start) = name.find("[[").filter(|_| depth < DEEPEST) else { return Some((name, Vec::new())) };
    let bracketed = split_outside_brackets(name[start + 1..].strip_suffix(']')?);
    let argument = |text: &str| {
        let mut parts = split_outside_brackets(text.strip_prefix('[')?.strip_suffix(']')?);
        let (full, assembly) = (parts.next()?, parts.next()?);
        let item = full.strip_suffix("[]");
        let (full, arguments) = split_arguments(item.unwrap_or(full), depth + 1)?;
        let (namespace, name) = full.rsplit_once('.').unwrap_or(("", full));
        let name = TypeName { assembly: assembly.into(), namespace: namespace.into(), name: name.replace('+', "/") };
        // Whether it is a struct is not said, and to suppose so only costs a look at its definition.
        let kind = Primitive::named(&name).map_or(Type::Named { name, is_value: true, arguments }, Type::Primitive);
        Some(if item.is_some() { Type::Array(Box::new(kind)) } else { kind })
    };
    Some((&name[..start], bracketed.map(argument).collect::<Option<_>>()?))
}

fn split_outside_brackets(text: &str) -> impl Iterator<Item = &str> {
    let mut open = 0i64;
    let is_separator = move |c: char| {
        open += i64::from(c == '[') - i64::from(c == ']');
        c == ',' && open == 0
    };
    text.split(is_separator).map(str::trim)
}
