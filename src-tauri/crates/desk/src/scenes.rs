//! Scenes: the names that translators give to files and to runs of lines. Everything under one name is one scene.

use std::sync::Arc;

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};
use sova_model::{Line, Record, Result, Value};
use sova_project::{Change, ChangeKind, Draft, Project};
use specta::Type;

use crate::assign::Share;
use crate::figures::Tally;
use crate::tidied;

/// Named after a file, or belonging to a line. A line's own comes before its file's, and that before the game's.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct InScene {
    name: String,
    /// The next line was named with this one, so a line that a game update puts between them is in the scene too.
    #[serde(default)]
    goes_on: bool,
}

impl Record for InScene {
    const KIND: &'static str = "scene";
}

/// The scene of every line.
pub struct Scenes {
    /// Each with whether a translator gave it.
    names: Vec<(String, bool)>,
    of_lines: Vec<Option<u32>>,
}

impl Scenes {
    pub fn of(&self, position: usize) -> Option<&str> {
        self.of_lines[position].map(|scene| self.names[scene as usize].0.as_str())
    }

    /// The positions of a scene's lines, in order. The name is taken in any case.
    pub fn lines(&self, name: &str) -> Vec<usize> {
        let scene = self.find(name);
        (0..self.of_lines.len()).filter(|&at| scene.is_some() && self.of_lines[at] == scene).collect()
    }

    /// In the order of their first lines.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|(name, _)| name.as_str())
    }

    fn find(&self, name: &str) -> Option<u32> {
        let folded = tidied(name).to_lowercase();
        let exact = self.names().position(|known| known == name);
        exact.or_else(|| self.names().position(|known| known.to_lowercase() == folded)).map(|scene| scene as u32)
    }

    /// The name as its scene already spells it.
    fn spelling(&self, name: &str) -> String {
        self.find(name).map_or_else(|| tidied(name), |scene| self.names[scene as usize].0.clone())
    }
}

fn games_own(line: &Line) -> Option<&str> {
    Some(line.context.as_ref()?.holder.scene.as_str()).filter(|scene| !scene.is_empty())
}

/// The lines that have a record, in order.
fn named_lines(project: &Project) -> Vec<(usize, InScene)> {
    let records = project.records().all::<InScene>();
    let mut named: Vec<_> = records.filter_map(|(key, it, _)| Some((project.find_position(&key.line)?, it))).collect();
    named.sort_unstable_by_key(|(at, _)| *at);
    named
}

pub fn scenes(project: &Project) -> Arc<Scenes> {
    project.cached(project.edition([InScene::KIND]), || {
        let of_files = project.records().of_kind(InScene::KIND).take_while(|(key, _)| key.line.is_empty());
        let of_files: HashMap<&str, InScene> =
            of_files.filter_map(|(key, value)| Some((key.name.as_str(), value.parse()?))).collect();
        let (named, mut own) = (named_lines(project), vec![None; project.lines().len()]);
        for (index, (at, it)) in named.iter().enumerate() {
            let next = named.get(index + 1).filter(|(_, next)| it.goes_on && next.name == it.name);
            own[*at..next.map_or(at + 1, |(next, _)| *next)].fill(Some(it.name.as_str()));
        }
        let (mut names, mut numbers) = (Vec::new(), HashMap::new());
        let mut of_lines = Vec::with_capacity(own.len());
        for (line, own) in project.lines().iter().zip(own) {
            let given = own.or_else(|| Some(&of_files.get(line.file.as_str())?.name));
            of_lines.push(given.or_else(|| games_own(line)).map(|name| {
                let scene = *numbers.entry(name).or_insert_with(|| {
                    names.push((name.to_owned(), false));
                    names.len() - 1
                });
                names[scene].1 |= given.is_some();
                scene as u32
            }));
        }
        Scenes { names, of_lines }
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Type)]
pub struct SceneFigures {
    pub name: String,
    pub lines: Tally,
}

/// The scenes that translators have named. The game's own are listed as files.
pub fn progress(project: &Project) -> Vec<SceneFigures> {
    let scenes = scenes(project);
    if !scenes.names.iter().any(|(_, given)| *given) {
        return Vec::new();
    }
    let mut tallies = vec![Tally::default(); scenes.names.len()];
    for ((line, work), scene) in project.rows().zip(&scenes.of_lines) {
        if let Some(scene) = scene.filter(|_| line.counted) {
            tallies[scene as usize].shift(work.state, 1);
        }
    }
    let given = scenes.names.iter().zip(tallies).filter(|((_, given), _)| *given);
    given.map(|((name, _), lines)| SceneFigures { name: name.clone(), lines }).collect()
}

/// Puts files or lines in a scene. A blank name takes back the one that they were given.
pub fn name_scene(project: &mut Project, share: &Share, name: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Scene, |draft| {
        let project = draft.project;
        let (name, positions) = (scenes(project).spelling(name), share.positions(project)?);
        match share {
            Share::Files(files) => files.iter().for_each(|it| draft.put(InScene::key(it), record(&name, false))),
            Share::Lines(_) => name_lines(draft, &positions, &name),
        }
        Ok(())
    })
}

fn record(name: &str, goes_on: bool) -> Option<Value> {
    (!name.is_empty()).then(|| Value::of(&InScene { name: name.to_owned(), goes_on }))
}

fn name_lines(draft: &mut Draft, positions: &[usize], name: &str) {
    let lines = draft.project.lines();
    let key = |at: usize| InScene::line_key(&lines[at].id, "");
    let is_chosen = |at: usize| positions.binary_search(&at).is_ok();
    // A run that these lines are taken from must not close over them.
    let named = named_lines(draft.project);
    for ((at, it), (next, _)) in named.iter().zip(named.iter().skip(1)) {
        let first_after = positions.get(positions.partition_point(|chosen| chosen < at));
        if it.goes_on && it.name != name && first_after.is_some_and(|chosen| chosen <= next) {
            draft.put(key(*at), record(&it.name, false));
        }
    }
    for &at in positions {
        let next = (at + 1..lines.len()).find(|&next| lines[next].counted || is_chosen(next));
        draft.put(key(at), record(name, next.is_some_and(is_chosen)));
    }
}

/// The name of another scene joins the two, and a blank one removes the scene.
pub fn rename_scene(project: &mut Project, scene: &str, name: &str) -> Result<Option<Change>> {
    project.change(ChangeKind::Scene, |draft| {
        let project = draft.project;
        let name = Some(scenes(project).spelling(name)).filter(|it| it != scene).unwrap_or_else(|| tidied(name));
        for (key, it, _) in project.records().all::<InScene>().filter(|(_, it, _)| it.name == scene) {
            draft.put(key.clone(), record(&name, it.goes_on));
        }
        Ok(())
    })
}
