//! A project's house style: its quotation marks, its dash, and the words that it bans.

mod bans;
mod marks;
mod typing;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sova_model::language::base_language;
use sova_model::{Record, Result};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

pub use bans::{Ban, allow, ban};
pub(crate) use bans::{Bans, bans};
pub use marks::{Dash, Quotes};
pub(crate) use marks::{House, Quotation, quotations};
pub use typing::{Typeset, typeset};

/// What a project has chosen. What it has not chosen follows its language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Marks {
    pub quotes: Option<Quotes>,
    pub dash: Option<Dash>,
}

impl Record for Marks {
    const KIND: &'static str = "marks";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct HouseStyle {
    pub chosen: Marks,
    /// Those of the project's language.
    pub usual_quotes: Quotes,
    pub usual_dash: Dash,
    pub bans: Vec<Ban>,
}

pub fn status(project: &Project) -> HouseStyle {
    let usual = House::new(&base_language(project.language()), Marks::default());
    HouseStyle {
        chosen: project.records().single(),
        usual_quotes: usual.quotes,
        usual_dash: usual.dash,
        bans: bans(project).all.clone(),
    }
}

pub fn set_marks(project: &mut Project, marks: Marks) -> Result<Option<Change>> {
    project.change(ChangeKind::Style, |draft| {
        if marks != draft.project.records().single() {
            draft.set(Marks::key(""), &marks);
        }
        Ok(())
    })
}

pub(crate) fn house(project: &Project) -> Arc<House> {
    project.cached((project.edition([Marks::KIND]), project.language()), || {
        House::new(&base_language(project.language()), project.records().single())
    })
}
