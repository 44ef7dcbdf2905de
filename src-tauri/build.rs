use std::process::{Command, exit};
use std::{env, fs};

fn main() {
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") && !tauri_build::is_dev() {
        build_interface();
    } else {
        // The interface is embedded from this folder, which has to exist even when only the Rust side is checked.
        fs::create_dir_all("ui/dist").expect("the source folder is writable");
        println!("cargo::rerun-if-changed=ui/dist");
    }

    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    tauri_build::try_build(attributes).expect("tauri.conf.json and the capabilities are valid");
}

/// A release never embeds a missing or stale interface, even under `cargo install`, which runs no script of ours.
fn build_interface() {
    for source in ["ui/src", "ui/index.html", "vite.config.ts", "package-lock.json"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let problem = match Command::new(npm).args(["run", "embed:ui"]).status() {
        Ok(status) if status.success() => return,
        Ok(_) => "npm could not build Sova's interface; its messages follow.".to_owned(),
        Err(error) => format!("Sova's interface is built with Node.js, but npm could not be started: {error}."),
    };
    println!("cargo::error={problem} Node.js 20.19 or later is needed, from https://nodejs.org.");
    exit(1);
}
