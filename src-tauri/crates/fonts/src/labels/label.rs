//! What a UI.Text or a TextMeshPro component says about how it sets its text.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sova_engine::layouts::Layouts;
use sova_model::Address;
use sova_unity::{Item, MonoBehaviour, Want};
use specta::Type;

use super::room::{Room, Scene};
use crate::tmp::{Case, Style};

/// What a UI.Text of size 0 is drawn at, unless its font was imported at another size.
const DEFAULT_SIZE: f32 = 16.0;
/// TextMeshPro outside a canvas has ten points to a unit of the world.
const WORLD_POINT: f32 = 0.1;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LabelFont {
    /// The id of one of the game's.
    Game(String),
    /// Unity's own, which has the widths of Arial.
    BuiltIn,
    Unknown,
}

/// What becomes of text that the rectangle cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Beyond {
    Spills,
    IsCut,
    /// On another page, or in another label.
    Continues,
}

/// A number in the stock object.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Stored {
    pub at: usize,
    pub value: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Label {
    pub font: LabelFont,
    /// TextMeshPro's, and not a UI.Text.
    pub is_mesh: bool,
    pub wraps: bool,
    pub beyond: Beyond,
    /// Its size, which is the largest if it chooses its own. A UI.Text's line spacing is a factor.
    pub(super) style: Style,
    /// The smallest size of a label that chooses its own.
    pub(super) least: Option<Stored>,
    /// The fields that hold its size.
    pub(super) sizes: Vec<Stored>,
    /// The part of the spare room that lies left of the text, and above it.
    pub(super) align: [f32; 2],
    /// Left, top, right and bottom.
    pub(super) margins: [f32; 4],
    /// The rectangle's units to a point of its size.
    pub(super) point: f32,
    pub(super) room: Room,
}

impl Label {
    pub fn size(&self) -> f32 {
        self.style.size
    }

    pub fn sizes_itself(&self) -> bool {
        self.least.is_some()
    }

    /// Whether its rectangle is that of a 1920×1080 screen, and differs on others.
    pub fn follows_screen(&self) -> bool {
        self.room.sides.iter().any(|side| side.follows_screen)
    }
}

/// Other kinds of label only name a font.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Found {
    pub font: Option<Address>,
    pub label: Option<Label>,
}

/// An object's numbers, by their paths.
struct Numbers(HashMap<String, Stored>);

impl Numbers {
    fn stored(&self, path: &str) -> Option<Stored> {
        self.0.get(path).copied()
    }

    fn get(&self, path: &str) -> f32 {
        self.stored(path).map_or(0.0, |it| it.value)
    }

    fn int(&self, path: &str) -> u32 {
        self.get(path) as u32
    }

    fn is(&self, path: &str) -> bool {
        self.get(path) != 0.0
    }
}

pub(super) fn read(scene: &Scene, layouts: &Layouts, path_id: i64) -> Option<Found> {
    let object = scene.assets.object(path_id)?;
    let bytes = scene.assets.read(object).ok()?;
    let head = MonoBehaviour::parse(&bytes).ok()?;
    let layout = layouts.of(scene.assets, object, scene.index.script(scene.entry, head.script), &bytes).layout;
    let (mut font, mut numbers) = (None, Numbers(HashMap::new()));
    let note = |hit: sova_unity::Hit| {
        let value = match hit.item {
            Item::Pointer(pointer) if matches!(hit.path.name(), "m_Font" | "m_fontAsset" | "mTrueTypeFont") => {
                font.get_or_insert(pointer);
                return;
            }
            Item::Int(value) => value as f32,
            Item::Float(value) if (value as f32).is_finite() => value as f32,
            _ => return,
        };
        numbers.0.insert(hit.path.pattern(), Stored { at: hit.range.start, value });
    };
    layout.walk(&bytes, Want::All, note).ok()?;

    let room = || scene.room(head.game_object.path_id);
    let is_built_in = font.is_some_and(|font| scene.entry.is_built_in(font));
    let label = ui_text(&numbers, is_built_in, room).or_else(|| mesh(&numbers, room));
    Some(Found { font: font.and_then(|font| scene.index.follow(scene.entry, font)), label })
}

fn ui_text(numbers: &Numbers, is_built_in: bool, room: impl Fn() -> Room) -> Option<Label> {
    let field = |name: &str| numbers.stored(&format!("m_FontData.{name}"));
    let int = |name: &str| Some(field(name)?.value as u32);
    let (wraps, cuts) = (int("m_HorizontalOverflow")? == 0, int("m_VerticalOverflow")? == 0);
    // With no edge to meet, best fit leaves the size alone.
    let least = field("m_MinSize").filter(|_| int("m_BestFit") == Some(1) && (wraps || cuts));
    let size = field(if least.is_some() { "m_MaxSize" } else { "m_FontSize" })?;
    let (look, anchor) = (int("m_FontStyle")?, int("m_Alignment")?.min(8));
    Some(Label {
        font: if is_built_in { LabelFont::BuiltIn } else { LabelFont::Unknown },
        is_mesh: false,
        wraps,
        beyond: if cuts { Beyond::IsCut } else { Beyond::Spills },
        style: Style {
            rich: int("m_RichText")? != 0,
            bold: look & 1 != 0,
            italic: look & 2 != 0,
            line_spacing: field("m_LineSpacing")?.value,
            ..Style::plain(if size.value > 0.0 { size.value } else { DEFAULT_SIZE })
        },
        least,
        sizes: vec![size],
        align: [anchor % 3, anchor / 3].map(|third| third as f32 / 2.0),
        margins: [0.0; 4],
        point: 1.0,
        room: room(),
    })
}

fn mesh(numbers: &Numbers, room: impl Fn() -> Room) -> Option<Label> {
    let least = numbers.stored("m_fontSizeMin").filter(|_| numbers.is("m_enableAutoSizing"));
    let fields: &[&str] = if least.is_some() { &["m_fontSizeMax"] } else { &["m_fontSize", "m_fontSizeBase"] };
    let size = numbers.stored(fields[0]).filter(|size| size.value > 0.0)?.value;
    let (look, [across, down]) = (numbers.int("m_fontStyle"), alignment(numbers));
    let cases = [(8, Case::Lower), (16, Case::Upper), (32, Case::SmallCaps)];
    let part = |bits: u32| match bits {
        1 | 8 | 16 => 0.0,
        4 => 1.0,
        _ => 0.5,
    };
    Some(Label {
        font: LabelFont::Unknown,
        is_mesh: true,
        wraps: numbers.is("m_enableWordWrapping") || matches!(numbers.int("m_TextWrappingMode"), 1 | 2),
        beyond: match numbers.int("m_overflowMode") {
            0 | 2 => Beyond::Spills,
            1 | 3 => Beyond::IsCut,
            _ => Beyond::Continues,
        },
        style: Style {
            justified: matches!(across, 8 | 16),
            rich: numbers.is("m_isRichText"),
            escapes: numbers.is("m_parseCtrlCharacters"),
            kerning: numbers.is("m_enableKerning") || numbers.is("m_ActiveFontFeatures[]"),
            bold: look & 1 != 0,
            italic: look & 2 != 0,
            case: cases.into_iter().find(|(bit, _)| look & bit != 0).map_or(Case::AsTyped, |it| it.1),
            letter_spacing: numbers.get("m_characterSpacing"),
            word_spacing: numbers.get("m_wordSpacing"),
            line_spacing: numbers.get("m_lineSpacing"),
            paragraph_spacing: numbers.get("m_paragraphSpacing"),
            ..Style::plain(size)
        },
        least,
        sizes: fields.iter().filter_map(|field| numbers.stored(field)).collect(),
        align: [part(across), if down > 4 { 0.5 } else { part(down) }],
        margins: ["x", "y", "z", "w"].map(|side| numbers.get(&format!("m_margin.{side}"))),
        point: if numbers.is("m_isOrthographic") { 1.0 } else { WORLD_POINT },
        room: room(),
    })
}

/// One bit for each way: 1 is left or top, 2 the middle and 4 right or bottom.
fn alignment(numbers: &Numbers) -> [u32; 2] {
    match numbers.int("m_textAlignment") {
        0xFFFF => [numbers.int("m_HorizontalAlignment"), numbers.int("m_VerticalAlignment") >> 8],
        // The first releases counted them, four to a row.
        old @ ..0x100 => [1 << (old % 4), 1 << (old / 4).min(5)],
        both => [both & 0xFF, both >> 8],
    }
}
