//! `Assembly-CSharp.dll` of a Mono game: every use of a string literal as a line.

use std::collections::{BTreeMap, HashSet};

use sova_cil::{Assembly, Editor};
use sova_model::{Catalog, Error, Flaw, Line, LineKind, Records, Result, Skipped};

use crate::{Build, Intent, Part, PartReason, Stock, Target};

pub const FILE: &str = "Managed/Assembly-CSharp.dll";
const NAME: &str = sova_model::LITERALS;

/// A literal that players see, as the retail build has it: its IL offset, its text and a Ukrainian hint.
pub type Label = (usize, &'static str, &'static str);

pub struct Literals {
    /// The labels of each `Type::Method`. The other thousands of literals are paths, keys and log messages.
    pub labels: &'static [(&'static str, &'static [Label])],
    pub patcher: Option<&'static dyn Patcher>,
}

/// Changes to a game's code. They are made in one pass with the literals, since the module's id depends on both.
pub trait Patcher: Sync {
    fn is_on(&self, records: &Records) -> bool;

    /// Gives the method whose body it replaced, and whose literals are gone.
    fn apply(
        &self,
        stock: &Assembly,
        editor: &mut Editor,
        skipped: &mut Vec<Skipped>,
    ) -> sova_cil::Result<Option<String>>;

    fn reads_back(&self, stock: &Assembly, built: &Assembly) -> sova_cil::Result<bool>;
}

/// Where a literal is, as its line's id tells.
pub struct Place<'a> {
    pub type_name: &'a str,
    /// With `#2` and so on for an overload.
    pub method: &'a str,
    /// The IL offset, such as `0x33`.
    pub offset: &'a str,
}

impl<'a> Place<'a> {
    pub fn of(id: &'a str) -> Option<Self> {
        let (method, offset) = id.strip_prefix("dll:")?.rsplit_once('+')?;
        let (type_name, method) = method.split_once("::")?;
        Some(Self { type_name, method, offset })
    }
}

fn id(method: &str, offset: usize) -> String {
    format!("dll:{method}+0x{offset:02X}")
}

/// The `labels` among one method's literals, given as IL offset and text: each one's index and its hint.
///
/// Another build may have moved a label, so its text counts for more than its offset. Text that is nowhere in the
/// method has been reworded or translated, and then the offset decides.
fn find(labels: &[Label], literals: &[(usize, String)]) -> Vec<(usize, &'static str)> {
    let place = |&(offset, text, hint): &Label| {
        let same_text = literals.iter().enumerate().filter(|(_, literal)| literal.1 == text);
        let nearest = same_text.min_by_key(|(_, literal)| literal.0.abs_diff(offset)).map(|(index, _)| index);
        let reworded = |literal: &(usize, String)| literal.0 == offset && labels.iter().all(|it| it.1 != literal.1);
        Some((nearest.or_else(|| literals.iter().position(reworded))?, hint))
    };
    labels.iter().filter_map(place).collect()
}

impl Literals {
    fn lines(&self, file: &[u8]) -> sova_cil::Result<Vec<Line>> {
        let (assembly, mut lines) = (Assembly::parse(file)?, Vec::new());
        for method in assembly.methods()? {
            let literals: Vec<_> = assembly.literals(&method)?.iter().map(|it| (it.offset, it.text())).collect();
            if literals.is_empty() {
                continue;
            }
            let (method, first) = (method.to_string(), lines.len());
            let labels = self.labels.iter().find(|(name, _)| *name == method).map(|(_, it)| find(it, &literals));
            let line = |(offset, text)| Line::new(id(&method, offset), NAME, LineKind::Literal, text, false);
            lines.extend(literals.into_iter().map(line));
            for (index, hint) in labels.unwrap_or_default() {
                lines[first + index].counted = true;
                lines[first + index].hint = Some(hint.to_owned());
            }
        }
        Ok(lines)
    }
}

/// A literal's stock text and its translation, by id.
type Edits<'a> = BTreeMap<&'a str, (&'a str, &'a str)>;

/// Calls `visit` for every literal of the types that `edits` name.
fn each_literal<'a>(
    assembly: &'a Assembly,
    edits: &Edits,
    mut visit: impl FnMut(String, &sova_cil::Method<'a>, sova_cil::Literal) -> sova_cil::Result<()>,
) -> sova_cil::Result<()> {
    let types: HashSet<&str> = edits.keys().filter_map(|id| Some(Place::of(id)?.type_name)).collect();
    for method in assembly.methods_of(|name| types.contains(name))? {
        for literal in assembly.literals(&method)? {
            visit(id(&method.to_string(), literal.offset), &method, literal)?;
        }
    }
    Ok(())
}

/// The edited file, or `None` if it does not read back as it was written.
fn edit(
    file: &[u8],
    edits: &Edits,
    patcher: Option<&dyn Patcher>,
    skipped: &mut Vec<Skipped>,
) -> sova_cil::Result<Option<Vec<u8>>> {
    let assembly = Assembly::parse(file)?;
    let (mut editor, mut written) = (Editor::new(&assembly), HashSet::new());
    let replaced = patcher.map_or(Ok(None), |it| it.apply(&assembly, &mut editor, skipped))?;
    each_literal(&assembly, edits, |id, method, literal| match edits.get(id.as_str()) {
        Some((source, text)) if literal.text() == *source && replaced != Some(method.to_string()) => {
            written.insert(id);
            editor.set_literal(method, &literal, text)
        }
        _ => Ok(()),
    })?;
    let stale = edits.keys().filter(|&&id| !written.contains(id));
    skipped.extend(stale.map(|id| Skipped::new(id, PartReason::LiteralGone)));

    let out = editor.finish()?;
    let read_back = Assembly::parse(&out)?;
    each_literal(&read_back, edits, |id, _, literal| {
        if edits.get(id.as_str()).is_some_and(|(_, text)| literal.text() == *text) {
            written.remove(&id);
        }
        Ok(())
    })?;
    Ok((written.is_empty() && patcher.map_or(Ok(true), |it| it.reads_back(&assembly, &read_back))?).then_some(out))
}

impl Part for Literals {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        if !stock.exists(FILE) {
            // Only a profile that knows its labels knows that the game is a Mono one.
            catalog.skipped.extend((!self.labels.is_empty()).then(|| Skipped::new(NAME, PartReason::NotInManaged)));
            return Ok(());
        }
        match self.lines(&stock.bytes(FILE)?) {
            Ok(lines) => catalog.lines.extend(lines),
            Err(reason) => catalog.skipped.push(Skipped::new(NAME, reason)),
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let translated = intent.translated(LineKind::Literal).filter(|(line, text)| line.source != *text);
        let edits: Edits = translated.map(|(line, text)| (line.id.as_str(), (line.source.as_str(), text))).collect();
        let patcher = self.patcher.filter(|it| it.is_on(intent.records));
        if edits.is_empty() && patcher.is_none() {
            return Ok(());
        }
        let (file, path) = (stock.bytes(FILE)?, stock.path(FILE));
        let edited = edit(&file, &edits, patcher, &mut build.skipped).map_err(|it| Error::bad_file(&path, it))?;
        let edited = edited.ok_or_else(|| Error::bad_file(&path, Flaw::ReadBackDiffers))?;
        if edited != file {
            build.replace(NAME, Target::file(FILE), edited);
        }
        Ok(())
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.read(stock, &mut catalog)?;
        let shown = catalog.lines.iter().filter(|line| line.counted).count();
        let known: usize = self.labels.iter().map(|(_, labels)| labels.len()).sum();
        Ok(vec![
            ("Literals in the assembly".into(), catalog.lines.len().to_string()),
            ("Literals that players see".into(), format!("{shown} of {known}")),
        ])
    }
}
