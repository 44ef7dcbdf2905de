//! What a command can fail with. The page words each code.

use serde::Serialize;
use specta::Type;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, Serialize, Type)]
#[serde(untagged)]
pub enum Failure {
    Core(#[specta(type = CoreError)] sova_model::Error),
    Window(WindowError),
}

/// Every feature's failures, for the types that the page gets.
#[derive(Serialize, Type)]
#[serde(untagged)]
pub enum CoreError {
    File(sova_model::FileError),
    Project(sova_project::ProjectError),
    Install(sova_project::installer::InstallError),
    Pattern(sova_project::text::PatternError),
    Glossary(sova_project::glossary::GlossaryError),
    Spelling(sova_project::spelling::SpellingError),
    Report(sova_project::report::ReportError),
    Boxes(sova_games::missing::boxes::BoxError),
    Assembly(sova_project::assembly::AssemblyError),
    Patch(sova_project::patch::PatchError),
    Exchange(sova_project::exchange::ExchangeError),
    Glyph(sova_project::glyphs::GlyphError),
    Asset(sova_project::assets::AssetError),
    Team(sova_project::team::TeamError),
}

/// What only the window can run into.
#[derive(Debug, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum WindowError {
    NoProject,
    NothingToLaunch {
        folder: String,
    },
    /// A fault in Sova. The window stays open, so that typing is not lost.
    Internal {
        detail: String,
    },
}

impl<E: Into<sova_model::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Core(error.into())
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Self {
        Self::Window(error)
    }
}
