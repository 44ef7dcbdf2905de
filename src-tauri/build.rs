fn main() {
    // The interface is embedded from this folder, which has to exist even when only the Rust side is checked.
    std::fs::create_dir_all("ui/dist").expect("the source folder is writable");
    println!("cargo::rerun-if-changed=ui/dist");

    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities are valid");
}
