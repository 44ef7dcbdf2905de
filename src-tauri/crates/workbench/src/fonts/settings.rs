//! Font fit's switches and its donor. Each change is one step of undo.

use serde::{Deserialize, Serialize};
use sova_fonts::bitmap::FitDonor;
use sova_fonts::{Donor, FontFit};
use sova_glyphs::FaceError;
use sova_model::files::shown;
use sova_model::{Record, Result, Stage, Task, Value};
use sova_project::{Change, Project};
use specta::Type;

use crate::glyphs::{DonorFile, GlyphError, store_glyphs};

#[derive(Clone, Debug, Serialize, Type)]
pub struct FitSettings {
    pub fit: FontFit,
    /// The user's font, which font fit tries before the shipped ones.
    pub donor: Option<String>,
}

/// The switches to set. One left out stays as it is.
#[derive(Clone, Copy, Debug, Default, Deserialize, Type)]
#[serde(default)]
pub struct FontFitEdit {
    pub on: Option<bool>,
    pub twins: Option<bool>,
}

pub fn fit_settings(project: &Project) -> FitSettings {
    let records = project.records();
    let donor = records.get(&Donor::key("")).map(|Donor { name }| name);
    FitSettings {
        fit: records.single(),
        donor: donor.or_else(|| records.get(&FitDonor::key("")).map(|FitDonor { name }| name)),
    }
}

pub fn set_font_fit(project: &mut Project, edit: FontFitEdit) -> Result<Option<Change>> {
    project.change(sova_project::ChangeKind::Glyphs, |draft| {
        let old: FontFit = draft.project.records().single();
        let fit = FontFit { on: edit.on.unwrap_or(old.on), twins: edit.twins.unwrap_or(old.twins) };
        draft.put(FontFit::key(""), (fit != FontFit::default()).then(|| Value::of(&fit)));
        Ok(())
    })
}

/// Has font fit try a font file before the shipped fonts, or with `None` those alone.
pub fn set_fit_donor(project: &mut Project, file: Option<&DonorFile>, task: &Task) -> Result<Option<Change>> {
    let read = |file: &DonorFile| -> Result<Value> {
        let name = shown(&file.path);
        task.step(Stage::Reading, &name, 0, 0)?;
        let value = Donor::record(&file.open()?);
        task.step(Stage::Writing, &name, 0, 0)?;
        Ok(value.ok_or(GlyphError::BadDonor { file: name, cause: FaceError::Damaged })?)
    };
    store_glyphs(project, [(Donor::key(""), file.map(read).transpose()?), (FitDonor::key(""), None)])
}
