//! Getting a damaged or lost project back, and going back to a backup.

use std::path::PathBuf;

use clap::Args;
use sova_model::Result;
use sova_project::ProjectError;
use sova_project::backups::{self};
use sova_workbench::projects;

use crate::output::{Console, count};

/// Bring a damaged or deleted project back from its automatic backups, or list them
#[derive(Args)]
pub struct Recover {
    project: PathBuf,
    /// Go back to this backup, even if the project is not damaged
    #[arg(long, value_name = "NAME")]
    backup: Option<String>,
    /// The folder that the project was in when it was last opened, if it has been moved
    #[arg(long, value_name = "FOLDER")]
    from: Option<PathBuf>,
}

impl Recover {
    pub fn run(self, console: &Console) -> Result<()> {
        let sound = match console.open(&self.project) {
            Ok(project) => backups::is_sound(&project).then_some(project),
            Err(error)
                if matches!(
                    error.of(),
                    Some(ProjectError::DamagedProject { .. } | ProjectError::NotAProject { .. })
                ) =>
            {
                None
            }
            Err(other) => return Err(other),
        };
        let recovered = sound
            .is_none()
            .then(|| projects::recover(&console.machine, &self.project, self.from.as_deref()))
            .transpose()?;
        recovered.iter().for_each(|it| crate::team::warn_of_passed(console, &it.passed));
        let mut project = sound.map_or_else(|| console.open(&self.project), Ok)?;
        match (self.backup, recovered) {
            (Some(name), _) => {
                backups::go_back(&mut project, &name)?;
                console.print(&serde_json::json!({ "name": name }), |_| {
                    format!("The project is as it was at {name}. Later work is still in its history and its backups")
                });
            }
            (None, Some(recovered)) => {
                console.print(&recovered, |it| format!("The project is back, as it was at {}", it.backup.time));
            }
            (None, None) => console.print(&backups::list(&project), |all| {
                let names: String = all.iter().map(|it| format!("\n  {}", it.name)).collect();
                format!(
                    "The project is sound. It has {} (UTC) that --backup can name{names}",
                    count(all.len(), "backup")
                )
            }),
        }
        Ok(())
    }
}
