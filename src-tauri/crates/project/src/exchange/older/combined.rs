//! THE MISSING's combined text file.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use sova_games::missing::messages;
use sova_games::missing::msg::Script;
use sova_games::{LineKind, Task};

use super::scripts;
use crate::exchange::codecs::combined::{self, Address, Block, INTERFACE, can_hold, without_blank_end};
use crate::exchange::error::count;
use crate::exchange::export::{Exported, write};
use crate::exchange::input::Input;
use crate::exchange::plan::Plan;
use crate::exchange::row::{Place, Row};
use crate::{Project, Result};

impl Plan {
    pub(super) fn add_combined(&mut self, project: &mut Project, input: &Input, task: &Task) -> Result<()> {
        let blocks = combined::read(input)?;
        if blocks.iter().any(|block| matches!(block.address, Address::Label(_))) {
            project.scan_if_possible(task)?;
        }
        let project = &*project;
        let (scripts, lines) = (scripts(project), project.lines());
        let enums: HashMap<(&str, u32), usize> = (lines.iter().enumerate())
            .flat_map(|(at, line)| line.enums.iter().map(move |number| ((line.file.as_str(), *number), at)))
            .collect();
        let mut found: Vec<Option<usize>> = (blocks.iter())
            .map(|block| match &block.address {
                Address::Enum(number) => enums.get(&(block.section.as_str(), *number)).copied(),
                Address::Label(label) => project.find_position(&format!("ui:{label}")),
                Address::Offset(_) => None,
            })
            .collect();

        let mut sections: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        blocks.iter().enumerate().for_each(|(number, block)| sections.entry(&block.section).or_default().push(number));
        // Without the game there are no stock offsets, and strings with no enum pair by their order alone.
        let assets = project.stock().ok().and_then(|stock| messages::english(&stock).ok()).unwrap_or_default();
        for (name, numbers) in sections {
            let Some(positions) = scripts.get(name) else { continue };
            let script = assets.iter().find(|asset| asset.name == name).and_then(|asset| asset.script().ok());
            let section =
                Section { project, positions, blocks: numbers.iter().map(|&n| (&blocks[n], found[n])).collect() };
            let by_offset = numbers.iter().filter(|&&number| matches!(blocks[number].address, Address::Offset(_)));
            let indices = section.unlisted(script.filter(|script| script.strings.len() == positions.len()).as_ref());
            by_offset
                .zip(indices.unwrap_or_default())
                .for_each(|(&number, index)| found[number] = Some(positions[index]));
        }

        let row = |(block, at): (Block, Option<usize>)| {
            // The format drops blank lines at the end of a text, which is no reason to change one.
            let mine =
                at.and_then(|at| project.work()[at].text.as_ref()).filter(|mine| without_blank_end(mine) == block.text);
            let id = at.map_or_else(|| format!("[{}] {}", block.section, block.address), |at| lines[at].id.clone());
            Row {
                place: Place::row(block.line),
                id: Some(id),
                translation: mine.cloned().unwrap_or(block.text),
                ..Row::default()
            }
        };
        self.add_rows(project, &blocks.into_iter().zip(found).map(row).collect::<Vec<_>>())
    }
}

/// One asset's blocks, each with its line if its enum has named one.
struct Section<'a> {
    project: &'a Project,
    positions: &'a [usize],
    blocks: Vec<(&'a Block, Option<usize>)>,
}

impl Section<'_> {
    /// The index of the string that each offset means. The offsets are the stock script's, or those of a script that
    /// held this file's texts; failing both, the blocks pair in order if there is one for every such string.
    fn unlisted(&self, script: Option<&Script>) -> Option<Vec<usize>> {
        let offsets: Vec<(usize, &str)> = (self.blocks.iter())
            .filter_map(|(block, _)| match block.address {
                Address::Offset(offset) => Some((offset as usize, block.text.as_str())),
                _ => None,
            })
            .collect();
        let line = |index: usize| &self.project.lines()[self.positions[index]];
        let free: Vec<usize> = (0..self.positions.len()).filter(|&index| line(index).enums.is_empty()).collect();
        let at = |script: &Script, offset: usize| free.iter().copied().find(|&index| script.offset_of(index) == offset);
        let in_stock = |script: &Script| offsets.iter().map(|(offset, _)| at(script, *offset)).collect();
        let in_translated = |script: &Script| {
            let mut strings = script.strings.clone();
            for (block, position) in &self.blocks {
                if let Some(index) = position.and_then(|position| self.positions.binary_search(&position).ok()) {
                    strings[index] = &block.text;
                }
            }
            let find = |&(offset, text)| {
                let index = at(&Script::parse(&script.rebuild(&strings).ok()?).ok()?, offset)?;
                strings[index] = text;
                Some(index)
            };
            offsets.iter().map(find).collect()
        };
        let in_order = || {
            let keeping =
                |keep: &dyn Fn(usize) -> bool| free.iter().copied().filter(|&index| keep(index)).collect::<Vec<_>>();
            let choices = [
                free.clone(),
                keeping(&|index| line(index).kind == LineKind::Message),
                keeping(&|index| line(index).counted),
            ];
            choices.into_iter().find(|choice| choice.len() == offsets.len())
        };
        script.and_then(in_stock).or_else(|| script.and_then(in_translated)).or_else(in_order)
    }
}

impl Project {
    pub(super) fn export_combined(&self, path: &Path, positions: &[usize]) -> Result<Exported> {
        let (scripts, assets) = (scripts(self), messages::english(&self.stock()?)?);
        let offset = |at: usize, name: &str| {
            let script = assets.iter().find(|asset| asset.name == name)?.script().ok()?;
            let index = scripts.get(name)?.binary_search(&at).ok().filter(|index| *index < script.strings.len())?;
            Some(Address::Offset(count(script.offset_of(index))))
        };
        let (mut blocks, mut left_out) = (Vec::new(), Vec::new());
        for &at in positions {
            let (line, work) = (&self.lines()[at], &self.work()[at]);
            let header = match (line.kind, line.enums.first()) {
                (LineKind::Label, _) => {
                    line.id.strip_prefix("ui:").map(|label| (INTERFACE, Address::Label(label.to_owned())))
                }
                (_, Some(number)) => Some((line.file.as_str(), Address::Enum(*number))),
                (_, None) => offset(at, &line.file).map(|address| (line.file.as_str(), address)),
            };
            let whole = |text: &&str| !text.is_empty() && can_hold(text) && without_blank_end(text) == *text;
            let text = work.text.as_deref().filter(|text| whole(text) && work.outdated.is_none());
            if work.text.is_some() && (header.is_none() || text.is_none()) {
                left_out.push(line.id.clone());
            }
            let text = text.or(Some(line.source.as_str()).filter(|source| can_hold(source)));
            blocks.extend(header.zip(text).map(|((section, address), text)| (section, address, text)));
        }
        let rows = count(blocks.len());
        write(path, |out| out.write_all(combined::write(blocks.into_iter()).as_bytes()))?;
        Ok(Exported { rows, left_out })
    }
}
