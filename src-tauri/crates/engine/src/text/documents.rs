//! Reading the strings of TextAssets and loose files.

use std::collections::HashMap;

use sova_documents::{Document, Role};
use sova_model::{MAX_TEXT_BYTES, Skipped};

use super::Why;
use super::found::{Field, Form, Found, Harvest, Holder, Version};
use crate::index::digest;

/// Whether a loose file may hold a game's text. Those beside its program and its asset files are readmes, logs and
/// Unity's own settings, and `aa` is Addressables' folder.
pub(super) fn is_candidate(file: &str, has_player: bool) -> bool {
    let inside = file.trim_start_matches("../");
    let is_unitys = inside.split('/').any(|part| ["aa", "Plugins", "Mono", "UnitySubsystems"].contains(&part))
        || inside.rsplit('/').next().is_some_and(is_engines);
    let is_tucked_away = inside.contains('/') || (has_player && inside == file && !file.ends_with(".txt"));
    is_tucked_away && !is_unitys && sova_documents::may_be_document(file)
}

fn is_engines(name: &str) -> bool {
    const STARTS: [&str; 8] = [
        "LineBreaking ",
        "PerformanceTestRun",
        "BillingMode",
        "UnityServices",
        "RuntimeInitializeOnLoads",
        "ScriptingAssemblies",
        "link.xml",
        "output_log",
    ];
    STARTS.iter().any(|start| name.starts_with(start))
}

/// Adds a document's values to the holder, which has its name.
pub(super) fn read(bytes: &[u8], holder: &mut Holder, harvest: &mut Harvest) {
    // The installer writes Addressables' catalogs.
    if is_engines(&holder.name) || crate::addressables::read(bytes).is_some() {
        return;
    }
    let document = match Document::read(bytes, &holder.name) {
        Ok(Some(document)) => document,
        Ok(None) => return,
        Err(reason) => return harvest.unreadable.push(Skipped::new(&holder.name, reason)),
    };
    holder.is_script = document.is_script();
    let (mut fields, whole) = (HashMap::new(), digest(&(&holder.name, &holder.entry, holder.path_id)));
    for (spot, value) in document.values.iter().enumerate().filter(|(_, value)| value.text.len() <= MAX_TEXT_BYTES) {
        let known = match value.role {
            Role::Text => Some(Why::Prose),
            Role::Key => Some(Why::Key),
            Role::Unknown => None,
        };
        let field = *fields.entry((value.path.clone(), known)).or_insert_with(|| {
            harvest.number(Field {
                owner: holder.name.clone(),
                path: value.path.to_string(),
                form: Form::Document,
                known,
            })
        });
        holder.strings.push(Found {
            field,
            text: value.text.clone(),
            spot: spot as u32,
            place: value.key.as_ref().map_or_else(|| digest(&value.ordinal), digest),
            indices: value.indices.clone(),
            key: value.key.as_deref().map(str::to_owned),
            speaker: document.speaker(spot).map(str::to_owned),
            version: value.language.map(|it| Version { language: it.to_owned(), row: digest(&(whole, value.meaning)) }),
        });
    }
}
