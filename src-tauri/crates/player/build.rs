//! Gives the Windows installer its icon, and the manifest without which Windows has no task dialogs.

fn main() {
    println!("cargo::rerun-if-changed=windows");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let compiled = embed_resource::compile("windows/sova_installer.rc", embed_resource::NONE);
        compiled.manifest_required().expect("a resource compiler comes with the linker");
    }
}
