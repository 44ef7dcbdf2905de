//! A project's figures, with what its game holds.

use std::path::Path;

use sova_desk::figures::Figures;
use sova_model::Result;
use sova_model::words::Language;
use sova_project::Project;

use crate::pack::installed;

pub fn figures(project: &Project) -> Result<Figures> {
    sova_desk::figures::figures(project, installed(project))
}

pub fn write_report(project: &Project, file: &Path, language: Language) -> Result<Figures> {
    sova_desk::report::write_report(project, installed(project), file, language)
}
