//! The fields of a file's script objects, for looking into a game with no project.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use sova_model::{FileContext, Result};
use sova_unity::{Container, Hit, Item, MonoBehaviour, MonoScript, SerializedFile, Want, class};

use super::{Layouts, Origin};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ScriptObject {
    /// The asset file inside a bundle; empty in a loose file.
    pub entry: String,
    /// As text, since it uses all 64 bits.
    pub path_id: String,
    pub class: Option<String>,
    pub layout: Origin,
    pub fields: Vec<ListedField>,
}

#[derive(Debug, Serialize)]
pub struct ListedField {
    pub path: String,
    /// Within the object.
    pub offset: usize,
    pub value: Value,
}

/// Lists strings, or with `all` every value. Scripts are looked for in the file and in the asset files beside it, and
/// assemblies in `managed`, or else in `Managed` beside it.
pub fn list(file: &Path, managed: Option<&Path>, all: bool) -> Result<Vec<ScriptObject>> {
    let container = Container::open(file).in_file(file)?;
    if let Some(managed) = managed {
        managed.read_dir().in_file(managed)?;
    }
    let layouts = Layouts::new(Some(managed.unwrap_or(&file.with_file_name("Managed"))));
    let mut listed = Vec::new();
    for entry in container.entries() {
        let assets = container.assets(entry).in_file(file)?;
        let mut homes = HashMap::from([(0, Some(assets.clone()))]);
        let mut script_of = |bytes: &[u8]| {
            let pointer = MonoBehaviour::parse(bytes).ok()?.script;
            let open = || external(&container, file, assets.externals().get(usize::try_from(pointer.file).ok()? - 1)?);
            let home = homes.entry(pointer.file).or_insert_with(open).as_ref()?;
            let script = home.object(pointer.path_id).filter(|object| object.class_id == class::MONO_SCRIPT)?;
            MonoScript::parse(&home.read(script).ok()?).ok()
        };
        let read = assets.read_each(
            |object| object.class_id == class::MONO_BEHAVIOUR,
            |object, bytes| {
                let script = script_of(bytes);
                let reading = layouts.of(&assets, object, script.as_ref(), bytes);
                let mut fields = Vec::new();
                reading
                    .layout
                    .walk(bytes, if all { Want::All } else { Want::Strings }, |hit| fields.push(field(&hit)))?;
                listed.push(ScriptObject {
                    entry: entry.to_owned(),
                    path_id: object.path_id.to_string(),
                    class: script.as_ref().map(MonoScript::full_name),
                    layout: reading.origin,
                    fields,
                });
                Ok(())
            },
        );
        read.in_file(file)?;
    }
    Ok(listed)
}

fn external(container: &Container, file: &Path, path: &str) -> Option<Arc<SerializedFile>> {
    let name = path.rsplit(['/', '\\', ':']).next()?;
    let beside = || Container::open(Some(&file.with_file_name(name)).filter(|it| it.is_file())?).ok()?.assets("").ok();
    container.assets(name).ok().or_else(beside)
}

fn field(hit: &Hit) -> ListedField {
    let value = match hit.item {
        Item::Text(text) => json!(text),
        Item::Int(number) => json!(number),
        Item::Float(number) => json!(number),
        Item::Pointer(pointer) => json!({ "file": pointer.file, "pathId": pointer.path_id.to_string() }),
        Item::Array(count) => json!({ "count": count }),
        Item::Bytes(bytes) => json!({ "count": bytes.len() }),
    };
    ListedField { path: hit.path.to_string(), offset: hit.range.start, value }
}
