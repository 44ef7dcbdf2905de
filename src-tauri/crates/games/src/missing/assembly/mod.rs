//! `Assembly-CSharp.dll`: every use of a string literal as a line, and the dialogue fix.

mod fix;
mod labels;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use sova_cil::{Assembly, Editor};
use sova_engine::{Build, Intent, Part, Stock};
use sova_model::{Catalog, Error, Facts, Line, LineKind, Record, Records, Result, Skipped, Value};

pub use fix::{CodePatch, DialogFix, PatchKind, PatchState, once_built};

pub const FILE: &str = "Managed/Assembly-CSharp.dll";
const NAME: &str = "Assembly-CSharp.dll";
const PATCHES_FACT: &str = "assembly/patches";

/// Built from `sample/assembly/Game.cs`.
pub(super) const SAMPLE: &[u8] = include_bytes!("../../../sample/assembly/Assembly-CSharp.dll");

pub struct Code;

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

/// The state of the three patches in the stock assembly. Empty if the game has no readable assembly.
pub fn stock_patches(facts: &Facts) -> Vec<CodePatch> {
    facts.json(PATCHES_FACT).unwrap_or_default()
}

/// The state of the three patches in any assembly, such as the one that is installed.
pub fn patches_in(file: &[u8]) -> Option<Vec<CodePatch>> {
    fix::patches(&Assembly::parse(file).ok()?).ok()
}

fn contents(file: &[u8]) -> sova_cil::Result<(Vec<Line>, Vec<CodePatch>)> {
    let (assembly, mut lines) = (Assembly::parse(file)?, Vec::new());
    for method in assembly.methods()? {
        let literals: Vec<_> = assembly.literals(&method)?.iter().map(|it| (it.offset, it.text())).collect();
        if literals.is_empty() {
            continue;
        }
        let (method, first) = (method.to_string(), lines.len());
        let labels: Vec<_> = labels::find(&method, &literals).collect();
        let line = |(offset, text)| Line::new(id(&method, offset), NAME, LineKind::Literal, text, false);
        lines.extend(literals.into_iter().map(line));
        for (index, hint) in labels {
            lines[first + index].counted = true;
            lines[first + index].hint = Some(hint.to_owned());
        }
    }
    Ok((lines, fix::patches(&assembly)?))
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
fn edit(file: &[u8], edits: &Edits, dialog_fix: bool, skipped: &mut Vec<Skipped>) -> sova_cil::Result<Option<Vec<u8>>> {
    let assembly = Assembly::parse(file)?;
    let (mut editor, mut written) = (Editor::new(&assembly), HashSet::new());
    let replaced = if dialog_fix { fix::apply(&assembly, &mut editor)? } else { None };
    each_literal(&assembly, edits, |id, method, literal| match edits.get(id.as_str()) {
        Some((source, text)) if literal.text() == *source && replaced != Some(method.to_string()) => {
            written.insert(id);
            editor.set_literal(method, &literal, text)
        }
        _ => Ok(()),
    })?;
    let stale = edits.keys().filter(|&&id| !written.contains(id));
    skipped.extend(stale.map(|id| Skipped::new(id, "the game no longer has the text that this was translated from")));

    let patches = once_built(fix::patches(&assembly)?, dialog_fix);
    let unknown = patches.iter().filter(|patch| dialog_fix && patch.state == PatchState::Unrecognised);
    skipped.extend(unknown.map(|patch| Skipped::new(&patch.method, "the dialogue fix does not know its code")));

    let out = editor.finish()?;
    let read_back = Assembly::parse(&out)?;
    each_literal(&read_back, edits, |id, _, literal| {
        if edits.get(id.as_str()).is_some_and(|(_, text)| literal.text() == *text) {
            written.remove(&id);
        }
        Ok(())
    })?;
    Ok((written.is_empty() && fix::patches(&read_back)? == patches).then_some(out))
}

impl Part for Code {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        if !stock.exists(FILE) {
            catalog.skipped.push(Skipped::new(NAME, "it is not in this game's Managed folder"));
            return Ok(());
        }
        match contents(&stock.bytes(FILE)?) {
            Ok((lines, patches)) => {
                catalog.lines.extend(lines);
                catalog.facts.set_json(PATCHES_FACT, &patches);
            }
            Err(reason) => catalog.skipped.push(Skipped::new(NAME, reason)),
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let translated = intent.translated(LineKind::Literal).filter(|(line, text)| line.source != *text);
        let edits: Edits = translated.map(|(line, text)| (line.id.as_str(), (line.source.as_str(), text))).collect();
        let dialog_fix = intent.records.single::<DialogFix>().on;
        if edits.is_empty() && !dialog_fix {
            return Ok(());
        }
        let (file, path) = (stock.bytes(FILE)?, stock.path(FILE));
        let edited = edit(&file, &edits, dialog_fix, &mut build.skipped).map_err(|it| Error::bad_file(&path, it))?;
        let edited = edited.ok_or_else(|| Error::bad_file(&path, "it does not read back as it was written"))?;
        if edited != file {
            build.replace_file(FILE, edited);
        }
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[DialogFix::KIND]
    }

    fn salvage(&self, patched: &Stock, _stock: &Stock, records: &mut Records) -> Result<()> {
        let patches = if patched.exists(FILE) { patches_in(&patched.bytes(FILE)?) } else { None };
        if patches.into_iter().flatten().any(|patch| patch.state == PatchState::Applied) {
            records.put(DialogFix::key(""), Some(Value::of(&DialogFix { on: true })));
        }
        Ok(())
    }

    /// A new build may happen to mend one method as the fix does, so it takes all three.
    fn is_patched(&self, file: &str, path: &Path) -> bool {
        file == FILE && std::fs::read(path).ok().and_then(|it| patches_in(&it)).is_some_and(|it| fix::is_applied(&it))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let mut catalog = Catalog::default();
        self.read(stock, &mut catalog)?;
        let shown = catalog.lines.iter().filter(|line| line.counted).count();
        let mut rows = vec![
            ("Literals in the assembly".into(), catalog.lines.len().to_string()),
            ("Literals that players see".into(), format!("{shown} of {}", labels::COUNT)),
        ];
        let state = |patch: CodePatch| (patch.method, patch.state.name().into());
        rows.extend(stock_patches(&catalog.facts).into_iter().map(state));
        Ok(rows)
    }
}
