//! The dialogue fix: three patches that make bubbles take their text's width and wrap between words.
//!
//! Nobody here has seen the retail code, but the older toolkit's fix has worked on it. So each patch accepts all that
//! the toolkit accepts, and none waits for another.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sova_cil::{Assembly, Editor, Method};
use sova_engine::literals::{FILE, Patcher};
use sova_engine::{Build, Intent, Part, PartReason, Stock};
use sova_model::{Catalog, Facts, Record, Records, Result, Skipped, Value};
use specta::Type;

const PATCHES_FACT: &str = "assembly/patches";

const NOP: u8 = 0x00;
const LDARG_0: u8 = 0x02;
const STLOC_0: u8 = 0x0A;
const LDC_I4_1: u8 = 0x17;
const LDC_I4_2: u8 = 0x18;
const RET: u8 = 0x2A;
const LDFLD: u8 = 0x7B;

/// The switch. It changes the game's code, so it is off until someone decides; with no record, nobody has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DialogFix {
    pub on: bool,
}

impl Record for DialogFix {
    const KIND: &'static str = "dialog-fix";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PatchKind {
    ChatBubble,
    HudBubble,
    WordWrap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum PatchState {
    Stock,
    Applied,
    /// The method is absent, or starts in some other way.
    Unrecognised,
}

impl PatchState {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stock => "stock",
            Self::Applied => "applied",
            Self::Unrecognised => "unrecognised",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CodePatch {
    pub kind: PatchKind,
    pub method: String,
    pub state: PatchState,
}

const SITES: [Site; 3] = [
    Site { kind: PatchKind::ChatBubble, type_name: "TheMISSING.UI.Ballon", method: "CheckProperties" },
    Site { kind: PatchKind::HudBubble, type_name: "TheMISSING.UI.BallonController", method: "CheckProperties" },
    Site { kind: PatchKind::WordWrap, type_name: "TheMISSING.UI.TextExGenerator", method: "get_WordWrapType" },
];

/// A bubble starts by copying the field whose name ends so into a local, and gets "by the text" in its place.
const SIZE_FIELD: &str = "sizecontroltype";
const SIZED_BY_TEXT: &[u8] = &[NOP, LDC_I4_2, NOP, NOP, NOP, NOP, STLOC_0];
/// The same as the older toolkit leaves it, since Mono.Cecil closes the gap.
const SIZED_BY_TEXT_CLOSED_UP: &[u8] = &[NOP, LDC_I4_2, STLOC_0];
/// The getter's whole new body, whatever the old one was.
const WRAP_BETWEEN_WORDS: &[u8] = &[LDC_I4_1, RET];

struct Site {
    kind: PatchKind,
    type_name: &'static str,
    method: &'static str,
}

impl Site {
    fn name(&self) -> String {
        format!("{}::{}", self.type_name, self.method)
    }

    fn state_of(&self, assembly: &Assembly, code: &[u8]) -> PatchState {
        let is_size_field =
            |token| assembly.field_name(token).is_some_and(|it| it.to_lowercase().ends_with(SIZE_FIELD));
        match (self.kind, code) {
            (PatchKind::WordWrap, WRAP_BETWEEN_WORDS) => PatchState::Applied,
            (PatchKind::WordWrap, [_, _, ..]) => PatchState::Stock,
            (_, &[LDARG_0, LDFLD, a, b, c, d, STLOC_0, ..]) if is_size_field(u32::from_le_bytes([a, b, c, d])) => {
                PatchState::Stock
            }
            _ if code.starts_with(SIZED_BY_TEXT) || code.starts_with(SIZED_BY_TEXT_CLOSED_UP) => PatchState::Applied,
            _ => PatchState::Unrecognised,
        }
    }

    /// The first overload with a body that we know.
    fn locate<'a>(&self, assembly: &'a Assembly) -> sova_cil::Result<Option<(Method<'a>, PatchState)>> {
        let methods = assembly.methods_of(|name| name.eq_ignore_ascii_case(self.type_name))?.into_iter();
        let mut states = methods.filter(|method| method.name.eq_ignore_ascii_case(self.method)).map(|method| {
            let state = self.state_of(assembly, method.code());
            (method, state)
        });
        Ok(states.find(|(_, state)| *state != PatchState::Unrecognised))
    }
}

fn patches(assembly: &Assembly) -> sova_cil::Result<Vec<CodePatch>> {
    let patch = |site: &Site| {
        let state = site.locate(assembly)?.map_or(PatchState::Unrecognised, |(_, state)| state);
        Ok(CodePatch { kind: site.kind, method: site.name(), state })
    };
    SITES.iter().map(patch).collect()
}

/// The state of the three patches in the stock assembly. Empty if the game has no readable assembly.
pub fn stock_patches(facts: &Facts) -> Vec<CodePatch> {
    facts.json(PATCHES_FACT).unwrap_or_default()
}

/// The state of the three patches in any assembly, such as the one that is installed.
pub fn patches_in(game: &Stock) -> Option<Vec<CodePatch>> {
    patches(&Assembly::parse(&game.exists(FILE).then(|| game.bytes(FILE))?.ok()?).ok()?).ok()
}

/// The patches as a build leaves them, given their stock states and the switch.
pub fn once_built(mut patches: Vec<CodePatch>, on: bool) -> Vec<CodePatch> {
    for patch in patches.iter_mut().filter(|patch| on && patch.state == PatchState::Stock) {
        patch.state = PatchState::Applied;
    }
    patches
}

pub struct Fix;

impl Patcher for Fix {
    fn is_on(&self, records: &Records) -> bool {
        records.single::<DialogFix>().on
    }

    fn apply(
        &self,
        stock: &Assembly,
        editor: &mut Editor,
        skipped: &mut Vec<Skipped>,
    ) -> sova_cil::Result<Option<String>> {
        let mut replaced = None;
        for site in &SITES {
            match site.locate(stock)? {
                Some((method, PatchState::Stock)) if site.kind == PatchKind::WordWrap => {
                    editor.replace(&method, WRAP_BETWEEN_WORDS)?;
                    replaced = Some(method.to_string());
                }
                Some((method, PatchState::Stock)) => editor.overwrite(&method, 0, SIZED_BY_TEXT)?,
                Some(_) => {}
                None => skipped.push(Skipped::new(&site.name(), PartReason::FixUnknown)),
            }
        }
        Ok(replaced)
    }

    fn reads_back(&self, stock: &Assembly, built: &Assembly) -> sova_cil::Result<bool> {
        Ok(patches(built)? == once_built(patches(stock)?, true))
    }
}

impl Part for Fix {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        patches_in(stock).into_iter().for_each(|patches| catalog.facts.set_json(PATCHES_FACT, &patches));
        Ok(())
    }

    /// The literals' part writes the file, and applies this as its [`Patcher`].
    fn build(&self, _intent: &Intent, _stock: &Stock, _build: &mut Build) -> Result<()> {
        Ok(())
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[DialogFix::KIND]
    }

    fn salvage(&self, patched: &Stock, _stock: &Stock, records: &mut Records) -> Result<()> {
        if patches_in(patched).into_iter().flatten().any(|patch| patch.state == PatchState::Applied) {
            records.put(DialogFix::key(""), Some(Value::of(&DialogFix { on: true })));
        }
        Ok(())
    }

    /// A new build may happen to mend one method as the fix does, so it takes all three.
    fn is_patched(&self, file: &str, path: &Path) -> bool {
        let found = || patches(&Assembly::parse(&std::fs::read(path).ok()?).ok()?).ok();
        file == FILE && found().is_some_and(|it| it.iter().all(|patch| patch.state == PatchState::Applied))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        Ok(patches_in(stock).into_iter().flatten().map(|patch| (patch.method, patch.state.name().into())).collect())
    }
}
