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
    Install(sova_install::installer::InstallError),
    Pattern(sova_project::text::PatternError),
    Glossary(sova_desk::glossary::GlossaryError),
    Spelling(sova_desk::spelling::SpellingError),
    Report(sova_desk::report::ReportError),
    Boxes(sova_games::boxes::BoxError),
    Assembly(sova_workbench::assembly::AssemblyError),
    Pack(sova_workbench::pack::PackError),
    Release(sova_workbench::release::ReleaseError),
    Draft(sova_drafts::DraftError),
    Patch(sova_install::patch::PatchError),
    Exchange(sova_exchange::ExchangeError),
    Glyph(sova_workbench::glyphs::GlyphError),
    Asset(sova_workbench::assets::AssetError),
    Screenshot(sova_workbench::screenshots::ScreenshotError),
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
