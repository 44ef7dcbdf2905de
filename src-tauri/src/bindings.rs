//! Keeps ui/src/bindings.ts equal to what the commands export.

use std::{env, fs};

use specta_typescript::Typescript;

const BINDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/src/bindings.ts");

#[test]
fn bindings_are_fresh() {
    let folder = tempfile::tempdir().unwrap();
    let exported = folder.path().join("bindings.ts");
    sova_app::commands::<tauri::Wry>().export(Typescript::default(), &exported).unwrap();
    let fresh = fs::read_to_string(exported).unwrap();
    if env::var_os("SOVA_WRITE_BINDINGS").is_some() {
        fs::write(BINDINGS, &fresh).unwrap();
    }
    // Git may have checked the file out with CRLF.
    let committed = fs::read_to_string(BINDINGS).unwrap();
    assert!(committed.lines().eq(fresh.lines()), "ui/src/bindings.ts is stale: run `npm run bindings`");
}
