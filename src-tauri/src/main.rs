//! The window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(test)]
mod bindings;
#[cfg(windows)]
mod webview2;

// Opening a project makes a few small strings for every line, which the system allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> tauri::Result<()> {
    #[cfg(windows)]
    webview2::require();
    #[cfg(target_os = "linux")]
    require_display();

    sova_app::with_commands(tauri::Builder::default())
        .plugin(tauri_plugin_dialog::init())
        .run(tauri::generate_context!())
}

/// The toolkit panics if it finds no screen.
#[cfg(target_os = "linux")]
fn require_display() {
    if gtk::init().is_err() {
        eprintln!("Sova's window needs a display and found none; the `sova` command works without one.");
        std::process::exit(1);
    }
}
