//! Message boxes in a project: listing them, auto-fit, sizes set by hand and the bubble preview.

mod autofit;
mod bubble;
mod edit;
mod list;

use std::sync::Arc;

use sova_games::boxes::{BoxFit, Fitter};
use sova_model::{Line, Result};
use sova_project::Project;

pub use autofit::{FitPlan, FitRequest, PlannedBox};
pub use autofit::{plan_autofit, set_autofit};
pub use bubble::Bubble;
pub use bubble::{bubble, bubble_picture};
pub use edit::{BoxCell, Side};
pub use edit::{fit_line, release_box, set_box_side};
pub use list::{BoxFilter, BoxPage, BoxRow, BoxShow, FitSummary, SlotSizes};
pub use list::{box_page, fit_summary};

/// Works out box sizes under the project's settings.
pub fn fitter(project: &Project) -> Result<Arc<Fitter>> {
    let made = project.cached(project.edition(project.game().record_kinds()), || {
        Fitter::new(project.lines(), project.facts(), project.records()).map(Arc::new)
    });
    Ok(made.as_ref().clone()?)
}

/// Every box, with its line and the translation that the line ships.
fn boxes<'a>(project: &'a Project, fitter: &'a Fitter) -> impl Iterator<Item = (&'a Line, Option<&'a str>, BoxFit)> {
    project.rows().flat_map(move |(line, work)| {
        let text = work.shipped(line, false);
        fitter.boxes(line, text).map(move |fit| (line, text, fit))
    })
}
