//! A small made-up Unity game: a menu of labels, a table in two languages, a dialogue in a bundle, and a
//! TextMeshPro font that has only English letters.

use sova_engine::Sample;
use sova_engine::layouts::known;
use sova_fonts::tmp;
use sova_glyphs::{Face, LineMetrics, Typeface};
use sova_model::{FileContext, Result};
use sova_unity::build::{self, AssetFile};
use sova_unity::{Font, Layout, PPtr, RectTransform, Value, class, write_string};

const UNITY: &str = "2017.4.40f1";
const FORMAT: u32 = 17;
const SCRIPTS: &str = "globalgamemanagers.assets";
const SHARED: &str = "sharedassets0.assets";
const STORY: &str = "StreamingAssets/story";
const FONTS: &str = "StreamingAssets/fonts";
const BUILD_SETTINGS: i32 = 141;
const RECT_TRANSFORM: i32 = 224;

/// Each label's name, text and width.
const MENU: [(&str, &str, f32); 6] = [
    ("Title", "The Lighthouse Keeper", 520.0),
    ("New", "New Game", 220.0),
    ("Continue", "Continue", 220.0),
    ("Quit", "Quit", 220.0),
    ("Hint", "Press <color=yellow>Enter</color> to light the lamp", 520.0),
    ("Clock", "00:00", 120.0),
];

const TABLE: &str = "key,English,French\r
hud_oil,Oil: {0} litres,Huile : {0} litres\r
hud_ships,{count} ships are safe in the harbour,{count} navires sont à l'abri dans le port\r
item_key,Rusty Key,Clé rouillée\r
item_key_about,\"It opens the lamp room, if you push.\",\"Elle ouvre la lanterne, en forçant un peu.\"\r
item_log,Keeper's Log,Journal du gardien\r
save_done,Your game has been saved.,Votre partie a été sauvegardée.\r
";

/// Who says what, and the animation that goes with it.
const DIALOGUE: [(&str, &str, &str); 5] = [
    ("Marta", "You must be the new keeper. You're late.", "arms_crossed"),
    ("Keeper", "The ferry waited for the fog to lift.", "shrug"),
    ("Marta", "The fog <i>never</i> lifts. That is why we have a lighthouse.", "point_up"),
    ("Keeper", "What happened to the last keeper?", "idle"),
    ("Marta", "Light the lamp before dark, {player}, and you won't need to know.", "turn_away"),
];

pub fn files() -> Result<Sample> {
    let scripts = AssetFile::new(UNITY, FORMAT).object(
        1,
        class::MONO_SCRIPT,
        build::mono_script("UnityEngine.UI", "Text", "UnityEngine.UI.dll"),
    );
    Ok(vec![
        ("app.info", b"Sova\nThe Lighthouse Keeper".to_vec()),
        ("globalgamemanagers", AssetFile::new(UNITY, FORMAT).object(1, BUILD_SETTINGS, settings()).finish()),
        (SCRIPTS, scripts.finish()),
        (SHARED, AssetFile::new(UNITY, FORMAT).object(1, class::FONT, font()).finish()),
        ("level0", menu()),
        ("StreamingAssets/strings.csv", TABLE.into()),
        (STORY, story().in_file(STORY)?),
        (FONTS, fonts().in_file(FONTS)?),
    ])
}

/// The list of scenes, and every other setting off.
fn settings() -> Vec<u8> {
    let mut bytes = 1_i32.to_le_bytes().to_vec();
    write_string(&mut bytes, b"Assets/Scenes/MainMenu.unity");
    bytes.extend([0; 64]);
    bytes
}

fn font() -> Vec<u8> {
    let face = Face::shipped();
    let (LineMetrics { size, ascent, descent, height: line_spacing }, data) =
        (face.at(16.0).line(), face.bytes().to_vec());
    Font { size, ascent, descent, line_spacing, data, convert_case: -2, ..build::font(UNITY, "Menu") }.to_bytes()
}

fn menu() -> Vec<u8> {
    let (script, font) = (PPtr { file: 1, path_id: 1 }, PPtr { file: 2, path_id: 1 });
    let rect = |size| {
        let centre = [0.5; 2];
        Some(RectTransform { anchor_min: centre, anchor_max: centre, position: [0.0; 2], size, pivot: centre })
    };
    let mut scene = (AssetFile::new(UNITY, FORMAT).external(SCRIPTS).external(SHARED))
        .object(1, class::GAME_OBJECT, build::game_object("Menu", 2))
        .object(2, RECT_TRANSFORM, build::transform(1, 0, rect([1280.0, 720.0])));
    for (id, (name, text, width)) in (10..).step_by(10).zip(MENU) {
        scene = (scene.object(id, class::GAME_OBJECT, build::game_object(name, id + 1)))
            .object(id + 1, RECT_TRANSFORM, build::transform(id, 2, rect([width, 40.0])))
            .object(id + 2, class::MONO_BEHAVIOUR, build::ui_text(id, script, font, text));
    }
    scene.finish()
}

fn fonts() -> sova_unity::Result<Vec<u8>> {
    let (layout, name) = (&known::layouts("TMPro.TMP_FontAsset")[0], "Dialogue SDF");
    let (mut font, atlas) =
        tmp::sample::font(layout, name, &String::from_iter(' '..='~'), PPtr { file: 0, path_id: 3 });
    font.set("m_Script", PPtr { file: 0, path_id: 1 });
    let assets = AssetFile::new(UNITY, FORMAT)
        .object(1, class::MONO_SCRIPT, build::mono_script("TMPro", "TMP_FontAsset", "Unity.TextMeshPro.dll"))
        .object(2, class::MONO_BEHAVIOUR, layout.write(&font)?)
        .object(3, class::TEXTURE_2D, build::texture(UNITY, &format!("{name} Atlas"), &atlas));
    Ok(build::bundle(UNITY, &[("CAB-fonts", &assets.finish())]))
}

fn story() -> sova_unity::Result<Vec<u8>> {
    let layout = Layout::script("lines: [{ speaker text animation: string }], nextScene: string")?;
    let line = |(speaker, text, animation): (&str, &str, &str)| {
        let mut line = layout.blank("lines[]")?;
        (line.set("speaker", speaker) && line.set("text", text) && line.set("animation", animation)).then_some(line)
    };
    let mut talk = layout.blank("").expect("the layout has a root");
    talk.set("m_Script", PPtr { file: 0, path_id: 1 });
    talk.set("m_Name", "Arrival");
    talk.set("lines", Value::Array(DIALOGUE.into_iter().filter_map(line).collect()));
    talk.set("nextScene", "Lamp Room");
    let assets = (AssetFile::new(UNITY, FORMAT).with_trees())
        .object(1, class::MONO_SCRIPT, build::mono_script("", "Dialogue", "Assembly-CSharp.dll"))
        .script(2, &layout, layout.write(&talk)?);
    Ok(build::bundle(UNITY, &[("CAB-story", &assets.finish())]))
}
