//! The system's file dialogs.

use std::path::PathBuf;

use serde::Deserialize;
use specta::Type;
use tauri::{Runtime, Window};
use tauri_plugin_dialog::DialogExt;

#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Picker {
    Folder,
    /// An existing file. Extensions have no dot.
    Open {
        extensions: Vec<String>,
    },
    Save {
        name: String,
        extensions: Vec<String>,
    },
}

/// Gives nothing if the user cancels.
#[tauri::command]
#[specta::specta]
pub async fn pick_path<R: Runtime>(window: Window<R>, title: String, picker: Picker) -> Option<PathBuf> {
    let mut dialog = window.dialog().file().set_parent(&window).set_title(title);
    if let Picker::Open { extensions } | Picker::Save { extensions, .. } = &picker {
        let patterns: Vec<String> = extensions.iter().map(|extension| format!("*.{extension}")).collect();
        dialog = dialog.add_filter(patterns.join(", "), &extensions.iter().map(String::as_str).collect::<Vec<_>>());
    }
    let picking = tokio::task::spawn_blocking(move || match picker {
        Picker::Folder => dialog.blocking_pick_folder(),
        Picker::Open { .. } => dialog.blocking_pick_file(),
        Picker::Save { name, .. } => dialog.set_file_name(name).blocking_save_file(),
    });
    picking.await.ok()??.into_path().ok()
}
