//! `sova-installer`: the program that `sova release` packs for players.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    sova_player::main()
}
