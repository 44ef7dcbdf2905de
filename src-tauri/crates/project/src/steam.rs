//! Finding the games through Steam's library files.

use std::path::Path;

use sova_games::{GameKind, Install};
use sova_model::Result;

use crate::ProjectError;

/// Every install of either game in this machine's Steam libraries. Folders are judged by their content, which
/// also finds the demo.
pub fn installs() -> Vec<Install> {
    let steams = steamlocate::locate_all().unwrap_or_default();
    let libraries = steams.iter().flat_map(|steam| steam.libraries().into_iter().flatten().flatten());
    let mut found: Vec<(bool, Install)> = Vec::new();
    for library in libraries {
        for app in library.apps().flatten() {
            let Ok(folder) = dunce::canonicalize(library.resolve_app_dir(&app)) else { continue };
            if let Ok(install) = Install::locate(&folder)
                && found.iter().all(|(_, known)| *known != install)
            {
                found.push((app.app_id != install.game().steam_app(), install));
            }
        }
    }
    // The full game comes before its demo.
    found.sort_by_key(|(other_app, _)| *other_app);
    found.into_iter().map(|(_, install)| install).collect()
}

pub fn find(kind: GameKind) -> Option<Install> {
    installs().into_iter().find(|install| install.kind == kind)
}

pub fn require(kind: GameKind) -> Result<Install> {
    Ok(find(kind).ok_or_else(|| ProjectError::NotInSteam { game: kind.game().title().into() })?)
}

/// The game in a folder or, when `game` is no folder but a game's name, the one that Steam has.
pub fn resolve(game: &Path) -> Result<Install> {
    match game.to_str().and_then(GameKind::named).filter(|_| !game.exists()) {
        Some(kind) => require(kind),
        None => Ok(Install::locate(game)?),
    }
}
