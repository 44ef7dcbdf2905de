//! Laying a patch over the lines of a player's game.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use sova_engine::text::{SourceKind, Sources};
use sova_model::matching::{Mark, Matching};
use sova_model::{Fragments, Key, Line, LineKind, Record, Records, Rules, Switch};

use super::{EnglishLine, ExtraLiteral, Patch, PatchFit};
use crate::reading::Reading;

pub(super) struct Overlay<'a> {
    pub fit: PatchFit,
    pub texts: Vec<Option<Cow<'a, str>>>,
    pub records: Records,
}

/// What a patch has for a line: nothing, no text because the line is the same on purpose, or its text.
type Given<'a> = Option<Option<Cow<'a, str>>>;

impl Patch {
    pub(super) fn overlay(&self, reading: &Reading, allowed: &[String]) -> Overlay<'_> {
        let allowed: HashSet<&String> = allowed.iter().collect();
        let same_build = reading.origin.files.values().all(|file| self.made_on(file.hash()));
        let (lines, mut fit) = (&reading.catalog.lines, PatchFit { same_build, ..PatchFit::default() });
        let (given, records) = match self.is_in_fragments() {
            true => self.over_fragments(lines, &self.game().fragments(lines, &reading.catalog.facts), &mut fit),
            false => self.over(lines, &mut fit),
        };
        let sources = Sources::of(&reading.catalog.facts).list;
        // A line of a script could be rewritten as one of its commands.
        let scripts: HashSet<_> =
            sources.iter().filter(|it| it.kind == SourceKind::Script).map(|it| &*it.name).collect();
        let mut texts = Vec::with_capacity(lines.len());
        for (line, given) in lines.iter().zip(given) {
            let (id, source) = (|| line.id.clone(), || line.source.clone());
            let switch = line.source_name().and_then(|name| records.get::<Switch>(&Switch::key(name)));
            let counted = switch.map_or(line.counted, |switch| switch.on);
            fit.english.extend((given.is_none() && counted).then(|| EnglishLine { line: id(), source: source() }));
            let mut text = given.flatten();
            // The player's own game says what is text. The patch has no say in it.
            let group = line.source_name().unwrap_or(&line.file);
            let asks = (line.is_delicate() || scripts.contains(group)) && !allowed.contains(&line.id);
            let withheld = text.take_if(|_| asks);
            fit.literals.extend(withheld.map(|text| ExtraLiteral {
                line: id(),
                group: group.into(),
                source: source(),
                text: text.into(),
            }));
            fit.applied += u32::from(text.is_some());
            texts.push(text);
        }
        Overlay { fit, texts, records }
    }

    fn over(&self, lines: &[Line], fit: &mut PatchFit) -> (Vec<Given<'_>>, Records) {
        let marks = self.lines.iter().map(|line| {
            let source = u64::from_str_radix(&line.source, 16).ok();
            Mark { id: &line.id, file: &line.file, kind: line.kind, counted: line.counted, source }
        });
        let (old, new) = (marks.collect::<Vec<_>>(), Mark::all(lines));
        let (mut given, mut ids) = (vec![None; lines.len()], HashMap::from([("", "")]));
        for (entry, target) in self.lines.iter().zip(Matching::by_source(&old, &new, fit.same_build).target) {
            let Some(at) = target else {
                fit.unmatched += u32::from(entry.text.is_some());
                continue;
            };
            given[at] = Some(entry.text.as_deref().map(Cow::from));
            ids.insert(entry.id.as_str(), lines[at].id.as_str());
        }
        let mut records = Records::default();
        for record in &self.records {
            if let Some(&line) = ids.get(record.line.as_str()) {
                let key = Key { kind: record.kind.clone(), line: line.to_owned(), name: record.name.clone() };
                records.put(key, Some(record.value()));
            }
        }
        (given, records)
    }

    fn over_fragments(&self, lines: &[Line], fragments: &Fragments, fit: &mut PatchFit) -> (Vec<Given<'_>>, Records) {
        let others = (0..lines.len()).filter(|&at| lines[at].kind.family() != LineKind::Message);
        let then: Vec<Line> = fragments.lines.iter().chain(others.clone().map(|at| &lines[at])).cloned().collect();
        let (mut parts, found) = self.over(&then, fit);

        let mut given = vec![None; lines.len()];
        others.zip(parts.split_off(fragments.lines.len())).for_each(|(at, text)| given[at] = text);
        for whole in fragments.wholes.iter().filter(|whole| whole.parts.iter().any(|&part| parts[part].is_some())) {
            let text = whole.join(|part| parts[part].as_ref()?.as_deref());
            given[whole.line] = Some((text != lines[whole.line].source).then(|| text.into()));
        }
        let (places, mut records) = (fragments.places(), Records::default());
        for (key, value) in found.iter() {
            let moved = match places.get(key.line.as_str()) {
                Some(&fragment) => fragments.heirs(fragment, key, lines).into_iter().map(|(_, key)| key).collect(),
                None => vec![key.clone()],
            };
            moved.into_iter().for_each(|key| records.put(key, Some(value.clone())));
        }
        (given, records)
    }
}
