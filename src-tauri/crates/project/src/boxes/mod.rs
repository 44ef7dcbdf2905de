//! THE MISSING's boxes in a project: listing them, auto-fit, sizes set by hand and the bubble preview.

mod autofit;
mod bubble;
mod edit;
mod list;

use std::sync::Arc;

use sova_games::missing::boxes::{BoxFit, Fitter};
use sova_model::{Line, Result};

use crate::{Depends, Project};

pub use autofit::{FitPlan, FitRequest, PlannedBox};
pub use bubble::Bubble;
pub use edit::{BoxCell, Side};
pub use list::{BoxFilter, BoxPage, BoxRow, BoxShow, FitSummary, SlotSizes};

impl Project {
    /// Works out box sizes under the project's settings.
    pub fn fitter(&self) -> Result<Arc<Fitter>> {
        let made =
            self.cached(Depends::Records, || Fitter::new(self.lines(), self.facts(), self.records()).map(Arc::new));
        Ok(made.as_ref().clone()?)
    }

    /// Every box, with its line and the translation that the line ships.
    fn boxes<'a>(&'a self, fitter: &'a Fitter) -> impl Iterator<Item = (&'a Line, Option<&'a str>, BoxFit)> {
        self.rows().flat_map(move |(line, work)| {
            let text = work.shipped(line, false);
            fitter.boxes(line, text).map(move |fit| (line, text, fit))
        })
    }
}
