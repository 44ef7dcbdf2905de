//! Finding the players' installers, which come with Sova as programs of their own.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use serde::Serialize;
use specta::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "PlayerSystem", rename_all = "camelCase")]
pub enum System {
    Windows,
    Linux,
}

impl System {
    pub(super) const ALL: [Self; 2] = [Self::Windows, Self::Linux];

    /// What its installer is called in a release.
    pub(super) fn released_as(self) -> &'static str {
        match self {
            Self::Windows => "Install-Windows.exe",
            Self::Linux => "Install-Linux",
        }
    }

    pub(super) fn installer(self) -> Option<PathBuf> {
        let (name, signature): (_, &[u8]) = match self {
            Self::Windows => ("sova-installer.exe", b"MZ"),
            Self::Linux => ("sova-installer", b"\x7fELF"),
        };
        // A build on macOS has the same name as one on Linux.
        let is_for_it = |path: &PathBuf| {
            let mut start = [0; 4];
            File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start.starts_with(signature)
        };
        folders().into_iter().map(|folder| folder.join(name)).find(is_for_it)
    }
}

/// The folder that `SOVA_INSTALLERS` names, or else Sova's own and the one that a Linux package uses.
fn folders() -> Vec<PathBuf> {
    if let Some(named) = env::var_os("SOVA_INSTALLERS").filter(|it| !it.is_empty()) {
        return vec![named.into()];
    }
    let own = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    own.into_iter().flat_map(|own| [own.join("../lib/sova"), own]).collect()
}

pub fn lacking_installers() -> Vec<System> {
    System::ALL.into_iter().filter(|system| system.installer().is_none()).collect()
}
