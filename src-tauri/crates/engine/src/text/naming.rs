//! What the names of a class and of a field say about the strings in it.

use sova_documents::language_tag;
use sova_documents::names::{is_one_of, words};
use sova_unity::MonoScript;

use super::Why;
use super::found::{Field, Form};

/// Whatever such a field holds, the game looks it up.
const KEYS: &str = "id guid uid uuid identifier key term hash code password pass token version locale";
const PATHS: &str = "path url uri link file filename folder directory address";
/// These are keys unless they hold sentences.
const THINGS: &str = "tag layer scene level event trigger type class method function callback command action axis \
    button binding input prefab sound sfx audio bgm music voice clip anim animation animator state param parameter \
    variable var flag bone shader material property icon sprite image texture portrait skin font style color colour \
    effect pool target required next node bundle asset resource pref slot category group emotion expression condition \
    script sequence format sheet table object camera language block fsm transition scheme socket channel mixer bus bank cue \
    tileset atlas attachment";
const NOTES: &str = "comment memo todo debug cheat developer dev";
const TEXTS: &str = "text txt message msg description desc dialogue dialog line sentence caption title label tooltip \
    hint subtitle question answer choice prompt serif speech story content body bio lore tip quote phrase response \
    reply objective display displayed info summary greeting instruction flavor flavour localized translation \
    paragraph header heading credit option explanation narration monologue riddle warning notification \
    announcement taunt bark farewell texto mensaje descripcion descricao dialogo frase fala titulo pregunta respuesta texte";
const NAMES: &str = "name nickname speaker nombre nome nom";
/// These say nothing of their own, so the word before them speaks.
const PLAIN: &str = "value string str data list array item element entry field references ref to on of for";
/// A class that is named for one of these looks its short strings up.
const MACHINERY: &str = "audio sound sounds sfx bgm music anim animation animator pool pooler shader material spawner";
/// A file that is named for one of these, or is in such a folder, holds text.
const TABLES: &str = "strings texts lang langs language languages locale locales localization localisation i18n \
    translation translations dialogue dialogues dialog dialogs subtitles credits";
/// The packages that many games have, none of which has text for players.
const MIDDLEWARE: &str = "Pathfinding FMOD FMODUnity AK DG Photon ExitGames Mirror FishNet Spine Steamworks Tayx QFSW";

/// What a field's name makes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Naming {
    Never(Why),
    Thing,
    Text,
    /// The name of something that players may see, such as an item.
    Name,
    Silent,
}

impl Naming {
    /// Where a field's name says little, or is unknown, its class's or its file's speaks.
    pub fn of_field(field: &Field) -> Self {
        let is_document = field.form == Form::Document;
        let owner = if is_document { &field.owner } else { field.owner.rsplit('.').next().unwrap_or_default() };
        let has = |list| words(owner).iter().any(|it| is_one_of(it, list));
        // A file of plain lines has no fields, and Sova's word for them says nothing.
        match if is_document && field.path == "lines" { Self::Silent } else { Self::of(&field.path) } {
            Self::Silent if is_document && (has(TABLES) || language_tag(owner).is_some()) => Self::Text,
            Self::Silent | Self::Name if !is_document && has(MACHINERY) && !has(TEXTS) => Self::Thing,
            naming => naming,
        }
    }

    /// The last telling word decides: `buttonText` is a text, and `textKey` a key. A name is what it is the name of.
    fn of(path: &str) -> Self {
        let steps = path.split(['.', '/']).filter(|step| !step.starts_with("RefIds"));
        let all = Vec::from_iter(steps.flat_map(words).map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit())));
        let is =
            |word: &str, list| is_one_of(word, list) || word.strip_suffix('s').is_some_and(|it| is_one_of(it, list));
        let last = path.rsplit(['.', '/']).next().map_or(0, |step| words(step).len());
        let mut naming = Self::Silent;
        for (back, word) in all.iter().rev().enumerate() {
            match word {
                word if word.is_empty() || is(word, PLAIN) => {}
                word if is(word, NAMES) => naming = Self::Name,
                word if is(word, NOTES) => return Self::Never(Why::Debug),
                word if back < last && is(word, KEYS) => return Self::Never(Why::Key),
                word if back < last && is(word, PATHS) => return Self::Never(Why::Path),
                word if is(word, TEXTS) && (naming == Self::Silent || is(word, "display displayed localized")) => {
                    let is_for_developers = all.iter().rev().take(last).any(|word| is(word, NOTES));
                    return if is_for_developers { Self::Never(Why::Debug) } else { Self::Text };
                }
                word if is(word, THINGS) || is(word, KEYS) || is(word, PATHS) => return Self::Thing,
                // `textToShow` and `enemyTag2D` tell in an earlier word of the same field.
                _ if back + 1 < last && naming == Self::Silent => {}
                _ => break,
            }
        }
        naming
    }
}

/// Why all of a class's strings are off, if they are.
pub(super) fn of_class(script: &MonoScript) -> Option<Why> {
    let root = script.namespace.split('.').next().unwrap_or_default();
    let full_name = script.full_name();
    let has = |list| words(&full_name).iter().any(|word| is_one_of(word, list));
    let is_unitys = is_one_of(root, "UnityEngine UnityEditor Unity TMPro Cinemachine")
        || ["Unity.", "UnityEngine"].iter().any(|start| script.assembly.starts_with(start));
    match () {
        () if has("rewired") || (is_unitys && has("input") && !has("field")) => Some(Why::Input),
        () if is_unitys || is_one_of(root, MIDDLEWARE) || has("feedbacks") => Some(Why::Engine),
        () if has("debug debugger cheat cheats profiler") => Some(Why::Debug),
        () => None,
    }
}

/// What a field holds that the engine's own classes give to a game's, by inheritance or as a part.
pub(super) fn of_engine_field(path: &str) -> Option<Why> {
    let last = path.rsplit('.').next().unwrap_or(path);
    match last {
        "m_Name" if path == last => Some(Why::Name),
        "m_TypeName" | "m_TargetAssemblyTypeName" | "m_ObjectArgumentAssemblyTypeName" => Some(Why::TypeName),
        "class" | "ns" | "asm" if path.starts_with("references.") && path.contains(".type.") => Some(Why::TypeName),
        _ if path.contains("m_PersistentCalls") || path.contains("m_AnimationTriggers") => Some(Why::Event),
        _ if path.contains("m_Singleton") || path.contains("m_Bindings[]") => Some(Why::Input),
        _ if path == super::siblings::TABLE_KEY => Some(Why::Key),
        "m_Text" if path.ends_with("m_Options[].m_Text") => Some(Why::Label),
        _ => None,
    }
}

/// What an event passes to a method: mostly a name, but a sentence is a message.
pub(super) const ARGUMENT: &str = "m_StringArgument";

/// The text of UI.Text, of TextMeshPro and of NGUI's label.
pub(super) fn is_label_field(path: &str) -> bool {
    ["m_Text", "m_text", "mText"].contains(&path)
}

/// Whether an object is part of a menu that only developers open, such as a render pipeline's.
pub(super) fn is_in_debug_menu(object: &str) -> bool {
    object.contains("ebug") || object.contains("DEBUG")
}
