//! Reading another copy of the project: its folder, its file under any name, a ZIP of it, or parcels of its work.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use sova_exchange::{ExchangeError, MAX_BYTES, Place, Reason};
use sova_model::files::extension;
use sova_model::{FileContext, Result};

use super::plan::Plan;
use crate::history::Incoming;
use crate::store::outlets::Outlet;
use crate::store::{self, Store, blobs, format1, revisions};
use crate::team::{EXTENSION, Mail, Mailbox, Parcel, PassedWhy, number_of};
use crate::{Project, language};

/// Another copy's history, read and not yet weighed.
pub struct OtherCopy(Plan);

impl OtherCopy {
    /// `None` if `path` is none of those.
    pub fn read(project: &Project, path: &Path) -> Result<Option<Self>> {
        let mut plan = Plan::new(project, path);
        Ok(plan.add_copy(project, path)?.then_some(Self(plan)))
    }

    /// The ids of the lines that it has work on.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.incoming.revisions.iter().map(|it| it.key.line.as_str())
    }

    pub fn plan(mut self, project: &Project) -> Result<Plan> {
        self.0.weigh(project).map(|()| self.0)
    }
}

impl Plan {
    fn add_copy(&mut self, project: &Project, path: &Path) -> Result<bool> {
        let has_parcels = || Mailbox::list(path).is_ok_and(|(files, _)| !files.is_empty());
        let (parcel, language) = match extension(path).as_str() {
            _ if Project::is_at(path) => of_file(project, &store::file_in(&Project::folder_of(path)?))?,
            _ if path.is_dir() && has_parcels() => self.of_parcels(project, path, None)?,
            _ if path.is_dir() => return Ok(false),
            "sqlite" => of_file(project, path)?,
            "zip" => of_file(project, &self.unzip(path)?)?,
            EXTENSION => self.of_parcels(
                project,
                &std::path::absolute(path).in_file(path)?.with_file_name(""),
                path.file_name(),
            )?,
            _ => return Ok(false),
        };
        let needed: hashbrown::HashSet<_> = parcel.needs().collect();
        let Parcel { about, baseline, revisions, blobs, .. } = parcel;
        // Games with no profile share a name. A demo has a title of its own, but some of the same lines.
        let is_stranger = about.id != project.id()
            && baseline.origin.title != project.origin().title
            && !revisions.iter().any(|it| project.find_position(&it.key.line).is_some());
        if about.game != project.game().name() || is_stranger {
            return Err(ExchangeError::OtherGame { file: self.file.clone() }.into());
        }
        // Between copies of one project, a change of language is merged like any other decision.
        if about.id != project.id() {
            super::reader(project).check_language(&self.file, &language)?;
        }
        if !baseline.fragments {
            project.require_whole_messages()?;
        }
        self.incoming =
            Incoming { revisions, blobs: blobs.into_iter().filter(|(hash, _)| needed.contains(hash)).collect() };
        Ok(true)
    }

    /// A parcel holds only what was new in it, so those before it in its folder are read too.
    fn of_parcels(
        &mut self,
        project: &Project,
        folder: &Path,
        last: Option<&std::ffi::OsStr>,
    ) -> Result<(Parcel, String)> {
        let last = last.map(|name| name.to_string_lossy());
        let id = last.as_ref().and_then(|name| Some(Parcel::read(&folder.join(&**name)).ok()?.about.id));
        let mut mail = Mailbox { id, ..Mailbox::fresh(Outlet::Backups, folder) }.read()?;
        let is_wanted = |name: &str| last.as_ref().is_none_or(|last| name == last || number_of(name) < number_of(last));
        mail.letters.retain(|letter| is_wanted(&letter.name));
        for file in mail.passed.iter().filter(|it| it.why != PassedWhy::Foreign && is_wanted(&it.name)) {
            self.reject(
                Place { part: Some(file.name.clone()), row: None },
                None,
                String::new(),
                Reason::unreadable(file.reason()),
            );
        }
        let (revisions, blobs) = (Mail::revisions(mail.letters.iter()), mail.blobs());
        let latest = mail.letters.pop().ok_or_else(|| ExchangeError::NothingToImport { file: self.file.clone() })?;
        let parcel = Parcel { revisions, blobs, ..latest.parcel };
        for hash in parcel.needs().collect::<hashbrown::HashSet<_>>() {
            if !parcel.blobs.contains_key(&hash) && !project.store.sql(|db| blobs::has(db, hash))? {
                return Err(crate::team::TeamError::StillArriving { folder: sova_model::files::shown(folder) }.into());
            }
        }
        let language = parcel.about.language.clone();
        Ok((parcel, language))
    }

    /// The one project in a ZIP.
    fn unzip(&self, path: &Path) -> Result<tempfile::TempPath> {
        let nothing = || ExchangeError::NothingToImport { file: self.file.clone() };
        let mut zip = zip::ZipArchive::new(BufReader::new(File::open(path).in_file(path)?)).map_err(|_| nothing())?;
        let entries = 0..zip.len();
        let mut is_named = |index: &usize, ending: &str| {
            let name = zip.by_index_raw(*index).map(|it| String::from_utf8_lossy(it.name_raw()).to_lowercase());
            name.is_ok_and(|name| name.ends_with(ending) && !name.contains("__macosx"))
        };
        let mut found: Vec<usize> = entries.clone().filter(|it| is_named(it, "project.sqlite")).collect();
        if found.is_empty() {
            found = entries.filter(|it| is_named(it, ".sqlite")).collect();
        }
        let [index] = found[..] else { return Err(nothing().into()) };
        let entry = zip.by_index(index).map_err(|_| nothing())?;
        if entry.size() > MAX_BYTES {
            return Err(
                ExchangeError::ImportTooLarge { file: self.file.clone(), mebibytes: (MAX_BYTES >> 20) as u32 }.into()
            );
        }
        let mut copy = tempfile::NamedTempFile::new().in_file(std::env::temp_dir())?;
        io::copy(&mut entry.take(MAX_BYTES), &mut copy).in_file(path)?;
        Ok(copy.into_temp_path())
    }
}

/// With its language.
fn of_file(project: &Project, file: &Path) -> Result<(Parcel, String)> {
    let theirs = Store::open(file)?;
    let parcel = if theirs.is_format_1()? {
        theirs.at_one_moment(format1::read)?
    } else {
        let known = project.store.sql(revisions::firsthand)?;
        let had = |hash| project.store.sql(|db| blobs::has(db, hash)).unwrap_or(false);
        theirs.at_one_moment(|db| Parcel::of_store(db, |id| known.contains(&id), had))?
    };
    Ok((parcel, theirs.sql(language::stored)?))
}
