//! The one list of what can be exported, and of the extensions that name each format.

use std::path::{Path, is_separator};

use serde::{Deserialize, Serialize};
use sova_games::older::Toolkit;
use sova_model::files::extension;
use sova_project::Project;
use specta::Type;

use crate::projects;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename = "ExchangeFormat", rename_all = "camelCase")]
pub enum Format {
    Xlsx,
    Csv,
    Po,
    Xliff,
    /// The translation memory.
    Tmx,
    /// The glossary, as CSV.
    Glossary,
    /// The older toolkit's text file.
    Text,
    /// The older toolkit's folder of raw dumps.
    Dumps,
}

/// Files that are read and never written on their own: other tables, the XLIFF of memoQ, Trados and Phrase, the older
/// toolkit's statuses, glossary and single dumps, and a project's own file, a ZIP of it, or one of its backups.
const READ_ONLY: [&str; 12] = [
    "ods",
    "xlsm",
    "tsv",
    "mqxliff",
    "mqxlz",
    "sdlxliff",
    "mxliff",
    "json",
    "dat",
    "sqlite",
    "zip",
    sova_project::team::EXTENSION,
];

impl Format {
    const ALL: [Self; 8] =
        [Self::Xlsx, Self::Csv, Self::Po, Self::Xliff, Self::Tmx, Self::Glossary, Self::Text, Self::Dumps];

    /// The usual one first. A folder has none.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Xlsx => &["xlsx"],
            Self::Csv | Self::Glossary => &["csv"],
            Self::Po => &["po"],
            Self::Xliff => &["xliff", "xlf"],
            Self::Tmx => &["tmx"],
            Self::Text => &["txt"],
            Self::Dumps => &[],
        }
    }

    pub fn for_project(project: &Project) -> impl Iterator<Item = Self> {
        let toolkit = Toolkit::of(projects::game(project));
        Self::ALL.into_iter().filter(move |format| match format {
            Self::Text => toolkit.is_some(),
            Self::Dumps => toolkit.is_some_and(Toolkit::has_dumps),
            _ => true,
        })
    }

    /// The name that the file must have, if it is one that is of use only whole.
    pub fn fixed_name(self, project: &Project) -> Option<&'static str> {
        Toolkit::of(projects::game(project)).filter(|_| self == Self::Text)?.whole_text()
    }

    /// The glossary has no lines, and a script is of use only whole.
    pub fn takes_filter(self, project: &Project) -> bool {
        !matches!(self, Self::Glossary | Self::Dumps) && self.fixed_name(project).is_none()
    }

    /// The format that a path's extension names. A folder, or a path with no extension, is for dumps.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = extension(path);
        let folder = path.is_dir() || extension.is_empty() || path.to_string_lossy().ends_with(is_separator);
        Self::ALL
            .into_iter()
            .find(|format| if folder { *format == Self::Dumps } else { format.extensions().contains(&&*extension) })
    }

    pub fn written_extensions() -> Vec<&'static str> {
        Self::ALL.into_iter().filter(|format| *format != Self::Glossary).flat_map(Self::extensions).copied().collect()
    }

    pub fn read_extensions() -> Vec<&'static str> {
        [Self::written_extensions(), READ_ONLY.to_vec()].concat()
    }
}
