//! The dialogue fix: three patches that make bubbles take their text's width and wrap between words.

use serde::{Deserialize, Serialize};
use sova_cil::{Assembly, Editor, Method};
use specta::Type;

use crate::Record;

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
    /// The method is absent, or has some other body.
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

/// Each site starts with `ldarg.0; ldfld <field>` and one more instruction, and gets a constant in the field's place.
struct Site {
    kind: PatchKind,
    type_name: &'static str,
    method: &'static str,
    field: &'static str,
    then: u8,
    /// The first form is Sova's; the older toolkit leaves the second, as Mono.Cecil closes the gap.
    patched: &'static [&'static [u8]],
}

const fn bubble(kind: PatchKind, type_name: &'static str) -> Site {
    let patched: &[&[u8]] = &[&[NOP, LDC_I4_2, NOP, NOP, NOP, NOP, STLOC_0], &[NOP, LDC_I4_2, STLOC_0]];
    Site { kind, type_name, method: "CheckProperties", field: "SizeControlType", then: STLOC_0, patched }
}

const SITES: [Site; 3] = [
    bubble(PatchKind::ChatBubble, "TheMISSING.UI.Ballon"),
    bubble(PatchKind::HudBubble, "TheMISSING.UI.BallonController"),
    Site {
        kind: PatchKind::WordWrap,
        type_name: "TheMISSING.UI.TextExGenerator",
        method: "get_WordWrapType",
        field: "wordWrap",
        then: RET,
        patched: &[&[LDC_I4_1, RET]],
    },
];

impl Site {
    /// A getter is replaced whole; the others only start this way.
    fn is_whole_method(&self) -> bool {
        self.then == RET
    }

    fn state_of(&self, assembly: &Assembly, code: &[u8]) -> PatchState {
        let ends_well = |rest: &[u8]| rest.is_empty() || !self.is_whole_method();
        match code {
            &[LDARG_0, LDFLD, a, b, c, d, then, ref rest @ ..] if then == self.then && ends_well(rest) => {
                let field = assembly.field_name(u32::from_le_bytes([a, b, c, d]));
                if field.is_some_and(|name| name == self.field) { PatchState::Stock } else { PatchState::Unrecognised }
            }
            _ if self.patched.iter().any(|form| code.strip_prefix(*form).is_some_and(ends_well)) => PatchState::Applied,
            _ => PatchState::Unrecognised,
        }
    }

    /// The first overload with a body that we know.
    fn locate<'a>(&self, assembly: &'a Assembly) -> sova_cil::Result<Option<(Method<'a>, PatchState)>> {
        let methods = assembly.methods_of(|name| name == self.type_name)?.into_iter();
        let mut states = methods.filter(|method| method.name == self.method).map(|method| {
            let state = self.state_of(assembly, method.code());
            (method, state)
        });
        Ok(states.find(|(_, state)| *state != PatchState::Unrecognised))
    }
}

pub fn patches(assembly: &Assembly) -> sova_cil::Result<Vec<CodePatch>> {
    let patch = |site: &Site| {
        let state = site.locate(assembly)?.map_or(PatchState::Unrecognised, |(_, state)| state);
        Ok(CodePatch { kind: site.kind, method: format!("{}::{}", site.type_name, site.method), state })
    };
    SITES.iter().map(patch).collect()
}

pub fn is_applied(patches: &[CodePatch]) -> bool {
    patches.iter().all(|patch| patch.state == PatchState::Applied)
}

/// The methods that keep the fix from being applied.
pub fn unrecognised(patches: &[CodePatch]) -> Vec<String> {
    patches.iter().filter(|patch| patch.state == PatchState::Unrecognised).map(|patch| patch.method.clone()).collect()
}

/// Patches the sites that are still stock.
pub fn apply(assembly: &Assembly, editor: &mut Editor) -> sova_cil::Result<()> {
    for site in &SITES {
        if let Some((method, PatchState::Stock)) = site.locate(assembly)? {
            editor.overwrite(&method, 0, site.patched[0])?;
            if site.is_whole_method() {
                editor.truncate(&method, site.patched[0].len())?;
            }
        }
    }
    Ok(())
}
