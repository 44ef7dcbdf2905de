//! Finding the games through Steam's library files.

use std::path::Path;

use sova_engine::{Game, Games, Install};
use sova_model::Result;

use crate::installer::InstallError;

/// Every install of a game in this machine's Steam libraries. Folders are judged by their content, which
/// also finds the demo.
pub fn installs(games: &Games) -> Vec<Install> {
    let steams = steamlocate::locate_all().unwrap_or_default();
    let libraries = steams.iter().flat_map(|steam| steam.libraries().into_iter().flatten().flatten());
    let mut found: Vec<(bool, Install)> = Vec::new();
    for library in libraries {
        for app in library.apps().flatten() {
            let Ok(folder) = dunce::canonicalize(library.resolve_app_dir(&app)) else { continue };
            if sova_engine::index::holds_a_game(&folder)
                && let Ok(install) = games.locate(&folder)
                && found.iter().all(|(_, known)| known.data != install.data)
            {
                found.push((app.app_id != install.game.steam_app, Install { steam_app: app.app_id, ..install }));
            }
        }
    }
    // The full game comes before its demo.
    found.sort_by_key(|(other_app, _)| *other_app);
    found.into_iter().map(|(_, install)| install).collect()
}

pub fn find(games: &Games, game: &Game, title: &str) -> Option<Install> {
    installs(games).into_iter().find(|install| install.game.name == game.name && install.title == title)
}

pub fn require(games: &Games, game: &Game, title: &str) -> Result<Install> {
    Ok(find(games, game, title).ok_or_else(|| InstallError::NotInSteam { game: title.into() })?)
}

/// The game in a folder or, when `game` is no folder but a game's name, the one that Steam has.
pub fn resolve(games: &Games, game: &Path) -> Result<Install> {
    match game.to_str().and_then(|name| games.named(name)).filter(|named| !named.is_for_any() && !game.exists()) {
        Some(named) => require(games, named, named.title),
        None => Ok(games.locate(game)?),
    }
}
