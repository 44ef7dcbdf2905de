//! THE MISSING's combined text file, which lists a script's strings and numbers them by their runs.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use sova_exchange::fragments::{Earlier, joined};
use sova_exchange::{Exported, Given, Input, Place, Reason, Row, count, write};
use sova_model::{Fragments, Line, LineKind, Result, Snapshot, Whole};

use crate::missing::msg::{Item, Script};
use crate::missing::{fragments, messages};
use crate::older::codecs::combined::{self, Address, Block, INTERFACE, can_hold, without_blank_end};

pub fn add_combined(given: &mut Given, project: Snapshot, input: &Input) -> Result<()> {
    let blocks = combined::read(input)?;
    let (fragments, scripts) = (fragments::of(project.lines, project.facts), messages::scripts(project.facts));
    let mut sections: BTreeMap<&str, Vec<&Block>> = BTreeMap::new();
    blocks.iter().for_each(|block| sections.entry(&block.section).or_default().push(block));
    let mut rows = Vec::new();
    for (name, blocks) in sections {
        let section = scripts.get(name).zip(first_of(&fragments, name)).map(|(script, first)| Section {
            script,
            lines: &fragments.lines[first..][..script.strings.len()],
            blocks: &blocks,
        });
        let ids = section.map_or_else(|| vec![None; blocks.len()], |section| section.ids());
        rows.extend(blocks.iter().zip(ids).map(|(block, id)| {
            let id = if let Address::Label(label) = &block.address { Some(format!("ui:{label}")) } else { id };
            Row {
                place: Place::row(block.line),
                fault: (id.is_none() && !block.text.is_empty()).then_some(Reason::NoSuchLine),
                id: Some(id.unwrap_or_else(|| format!("[{name}] {}", block.address))),
                translation: block.text.clone(),
                ..Row::default()
            }
        }));
    }
    let mut rows = joined(project, &fragments, rows, &Earlier::new());
    // The format drops blank lines at the end of a text, which is no reason to change one.
    for row in &mut rows {
        let mine = row.id.as_deref().and_then(|id| project.work[project.position(id)?].text.as_ref());
        if let Some(mine) = mine.filter(|mine| without_blank_end(mine) == row.translation) {
            row.translation.clone_from(mine);
        }
    }
    given.rows.extend(rows);
    Ok(())
}

/// The place of a script's first string among the fragments.
fn first_of(fragments: &Fragments, script: &str) -> Option<usize> {
    fragments.lines.iter().position(|line| line.file == script)
}

/// One script, its fragments and the blocks about it.
struct Section<'a> {
    script: &'a Script<'a>,
    lines: &'a [Line],
    blocks: &'a [&'a Block],
}

impl Section<'_> {
    /// The id of each block's fragment.
    fn ids(&self) -> Vec<Option<String>> {
        let mut loose = self.loose().unwrap_or_default().into_iter();
        let string = |block: &&Block| match block.address {
            Address::Offset(_) => loose.next(),
            _ => self.numbered(block),
        };
        self.blocks.iter().map(string).map(|string| Some(self.lines[string?].id.clone())).collect()
    }

    /// The string of the run that a block names.
    fn numbered(&self, block: &Block) -> Option<usize> {
        let Address::Enum(number) = block.address else { return None };
        Some(self.script.runs.get(number.checked_sub(self.script.numbered(0)?)? as usize)?.0)
    }

    /// The string that each offset means. The offsets are the stock script's, or those of a script that held this file's
    /// texts; failing both, the blocks pair in order if there is one for every string that no run uses.
    fn loose(&self) -> Option<Vec<usize>> {
        let offset = |block: &&'_ Block| if let Address::Offset(at) = block.address { Some(at as usize) } else { None };
        let offsets: Vec<(usize, &str)> = self.blocks.iter().filter_map(|it| Some((offset(it)?, &*it.text))).collect();
        let loose = |item| if let Item::Loose(string) = item { Some(string) } else { None };
        let free: Vec<usize> = self.script.items().into_iter().filter_map(loose).collect();
        let at = |script: &Script, offset: usize| free.iter().copied().find(|&index| script.offset_of(index) == offset);
        let in_stock = offsets.iter().map(|(offset, _)| at(self.script, *offset)).collect::<Option<_>>();
        let in_translated = || {
            let numbered =
                self.blocks.iter().filter_map(|it| Some((Item::Loose(self.numbered(it)?), it.text.as_str())));
            let mut texts: Vec<_> = numbered.collect();
            let find = |&(offset, text)| {
                let string = at(&Script::parse(&self.script.rebuild(&texts).ok()?).ok()?, offset)?;
                texts.push((Item::Loose(string), text));
                Some(string)
            };
            offsets.iter().map(find).collect()
        };
        let in_order = || {
            let keeping = |keep: fn(&Line) -> bool| free.iter().copied().filter(|&it| keep(&self.lines[it])).collect();
            let choices: [Vec<usize>; 3] =
                [free.clone(), keeping(|line| line.kind == LineKind::Message), keeping(|line| line.counted)];
            choices.into_iter().find(|choice| choice.len() == offsets.len())
        };
        in_stock.or_else(in_translated).or_else(in_order)
    }
}

/// Whether the format gives a text back as it is.
fn survives(text: &str) -> bool {
    !text.is_empty() && can_hold(text) && without_blank_end(text) == text
}

/// The translation of each fragment, and the lines whose translations those do not join to. A string has one text,
/// so messages that share one are written only if they agree on it.
fn fragment_texts<'a>(project: Snapshot<'a>, fragments: &Fragments) -> (HashMap<usize, &'a str>, Vec<usize>) {
    let pieces = |whole: &'_ Whole| {
        let pieces = whole.split(project.work[whole.line].current()?)?;
        pieces.iter().all(|(_, piece)| survives(piece)).then_some(pieces)
    };
    let mut split: Vec<_> = fragments.wholes.iter().map(pieces).collect();
    loop {
        let texts: HashMap<usize, &str> = split.iter().flatten().flatten().copied().collect();
        let mut disputed = vec![false; fragments.lines.len()];
        for (whole, pieces) in fragments.wholes.iter().zip(&split) {
            let own = |part: usize| pieces.iter().flatten().find(|it| it.0 == part).map(|it| it.1);
            for &part in whole.parts.iter().filter(|&part| texts.contains_key(part)) {
                disputed[part] |= own(part).unwrap_or(&fragments.lines[part].source) != texts[&part];
            }
        }
        if !disputed.contains(&true) {
            let unsplit = fragments.wholes.iter().zip(split).filter(|(_, pieces)| pieces.is_none());
            return (texts, unsplit.map(|(whole, _)| whole.line).collect());
        }
        let changes_disputed = |&(part, piece): &(usize, &str)| disputed[part] && piece != fragments.lines[part].source;
        split.iter_mut().for_each(|it| drop(it.take_if(|pieces| pieces.iter().any(changes_disputed))));
    }
}

pub fn export_combined(project: Snapshot, path: &Path, positions: &[usize]) -> Result<Exported> {
    let (fragments, scripts) = (fragments::of(project.lines, project.facts), messages::scripts(project.facts));
    let firsts: HashMap<_, _> =
        scripts.iter().filter_map(|(name, it)| Some((*name, (it, first_of(&fragments, name)?)))).collect();
    let (texts, unsplit) = fragment_texts(project, &fragments);
    let wholes: HashMap<usize, &Whole> = fragments.wholes.iter().map(|whole| (whole.line, whole)).collect();
    let (mut blocks, mut left_out, mut written) = (Vec::new(), Vec::new(), vec![false; fragments.lines.len()]);
    for &at in positions {
        let (line, work) = (&project.lines[at], &project.work[at]);
        let mut held = false;
        if let Some(label) = line.id.strip_prefix("ui:") {
            let text = work.current().filter(|text| survives(text));
            held = text.is_some();
            blocks.push((INTERFACE, Address::Label(label.to_owned()), text.unwrap_or(&line.source)));
        } else if let Some((whole, (script, first))) = wholes.get(&at).zip(firsts.get(line.file.as_str()).copied()) {
            held = unsplit.binary_search(&at).is_err();
            for part in whole.worded.iter().copied().filter(|&it| !std::mem::replace(&mut written[it], true)) {
                let number = whole.parts.iter().zip(&whole.numbers).find(|it| *it.0 == part).map(|it| *it.1);
                let address = number.map_or(Address::Offset(count(script.offset_of(part - first))), Address::Enum);
                let text = texts.get(&part).copied().unwrap_or(&fragments.lines[part].source);
                blocks.push((line.file.as_str(), address, text));
            }
        }
        left_out.extend((work.text.is_some() && !held).then(|| line.id.clone()));
    }
    blocks.retain(|(.., text)| can_hold(text));
    let rows = count(blocks.len());
    write(path, |out| out.write_all(combined::write(blocks.into_iter()).as_bytes()))?;
    Ok(Exported { rows, left_out })
}
