//! A small install of THE MISSING with an invented story: a night ferry that arrives without its pilot.

use sova_engine::literals;
use sova_model::Result;
use sova_unity::{build, class};

use super::msg::{self, Run, Said, command, flag};
use super::{RESOURCES, boxes, sample_assets};

pub const UNITY: &str = "2017.2.1p3";

/// Built from `sample/assembly/Game.cs`.
const ASSEMBLY: &[u8] = include_bytes!("../../sample/assembly/Assembly-CSharp.dll");

/// One message asset. Scenes from 601 on are the phone's chats.
pub struct Scene {
    pub base: u32,
    /// English and Japanese.
    pub rows: &'static [(&'static str, &'static str)],
    /// Who says each row.
    speakers: &'static [i8],
    unlisted: &'static [&'static str],
    /// The voice keys of the first rows.
    voices: &'static [&'static str],
}

pub const SCENES: &[Scene] = &[
    Scene {
        base: 101,
        rows: &[
            ("The last ferry came in at midnight.", "最終のフェリーは真夜中に着いた。"),
            ("Every lamp was lit, and nobody was aboard.", "明かりは全部ついていたのに、誰も乗っていなかった。"),
            ("Mara? Are you there?", "マーラ？そこにいるの？"),
            ("NO_TEXT_en", "NO_TEXT_jp"),
            ("Her coat was on the wheel, <color=#ff4040>still warm</color>.", "舵にかかったコートはまだ温かかった。"),
            ("She never goes anywhere without it.\nNot even in August.", "彼女はいつもこれを着ている。\n八月でも。"),
            ("Wait!", "待って！"),
            ("Something moved at the end of the pier.", "桟橋の先で何かが動いた。"),
            ("Wait!", "待って！"),
            ("It was only an owl.", "ただのフクロウだった。"),
            ("It had a brass key in its beak.", "くちばしに真鍮の鍵をくわえていた。"),
            ("Wait!", "待って！"),
            ("V_EM_001", "V_EM_001"),
            ("I'm ready.", "準備はできた。"),
        ],
        speakers: &[0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 3, 0, 1],
        unlisted: &["The tide table is a year out of date."],
        voices: &["V_JM_001", "V_JM_002"],
    },
    Scene {
        base: 102,
        rows: &[
            ("The lighthouse has 212 steps.", "灯台の階段は212段ある。"),
            ("We counted them when we were nine.", "九歳のときに二人で数えた。"),
            ("Tonight there are 213.", "今夜は213段ある。"),
            ("The brass key fits the door at the top.", "真鍮の鍵は一番上の扉に合った。"),
            ("<scale=1.4>Who left the light off?</scale>", "誰が明かりを消したの？"),
            ("", ""),
            ("<aside>(yawning) </aside>You took your time.", "遅かったね。"),
            ("Mara! The ferry came in without you!", "マーラ！フェリーがあなたなしで着いたのよ！"),
            (
                "It knows the way. I wanted to see it\narrive, just once.",
                "道は知ってるもの。\n一度だけ、着くところを見たかったの。",
            ),
            ("I'm ready.", "準備はできた。"),
            ("Then let's go home.", "じゃあ帰ろう。"),
        ],
        speakers: &[0, 1, 1, 0, 1, 0, 2, 1, 2, 2, 1],
        unlisted: &[],
        voices: &["V_EM_002"],
    },
    Scene {
        base: 601,
        rows: &[
            ("are you still awake?", "まだ起きてる？"),
            ("Yes", "うん"),
            (
                "Meet the last ferry tonight. Bring a torch and don't tell my brother.",
                "今夜、最終便を迎えに来て。懐中電灯を持って。弟には内緒。",
            ),
            ("Why? What happened?", "どうして？何があったの？"),
            ("Nothing yet.", "まだ何も。"),
            ("That is the worst thing you could have said.", "それが一番不安になる答えだよ。"),
            ("Will you come?", "来てくれる？"),
            ("Yes", "うん"),
            ("Thanks. Feed the owl if it asks.", "ありがとう。フクロウにねだられたら餌をあげて。"),
        ],
        speakers: &[2, 1, 2, 1, 2, 1, 2, 1, 2],
        unlisted: &[],
        voices: &[],
    },
    Scene {
        base: 1001,
        rows: &[
            ("New game", "はじめから"),
            ("Continue", "つづきから"),
            ("Options", "オプション"),
            ("Save your progress?", "セーブしますか？"),
            ("Keys found: {0}", "見つけた鍵：{0}"),
            ("Quit", "終了"),
        ],
        speakers: &[0; 6],
        unlisted: &[],
        voices: &[],
    },
];

/// The rows that are stored as several runs, as the game's styled messages are.
const STYLED: &[&[Run]] = &[
    &[
        Run::plain("Her coat was on the wheel, "),
        Run::new("still warm", 0, command::COLOR, [0xFF, 0x40, 0x40]),
        Run::new(".", 0, command::END_COLOR, [0; 3]),
    ],
    &[Run::new("She never goes anywhere without it.", flag::BREAK, 0, [0; 3]), Run::plain("Not even in August.")],
    &[Run::new("(yawning) ", 0, command::ASIDE, [0; 3]), Run::plain("You took your time.")],
    &[Run::plain("Keys found: "), Run::new("", 0, command::WILDCARD, [0; 3])],
];

fn said(scene: &Scene, row: usize, text: &'static str) -> Said<'static> {
    let styled = STYLED.iter().find(|runs| msg::spoken(runs.iter().copied()) == text);
    let runs = styled.map_or_else(|| vec![Run::plain(text)], |runs| runs.to_vec());
    Said { runs, speaker: scene.speakers[row], voice: (row < scene.voices.len()).then_some(row) }
}

pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut objects = Vec::new();
    for (number, scene) in SCENES.iter().enumerate() {
        let (english, japanese): (Vec<&str>, Vec<&str>) = scene.rows.iter().copied().unzip();
        for (language, rows) in [("en", english), ("jp", japanese)] {
            // Both table layouts appear, as they may in the game.
            let messages: Vec<_> = rows.into_iter().enumerate().map(|(row, text)| said(scene, row, text)).collect();
            let script = msg::compose_runs(scene.base, &messages, scene.unlisted, scene.voices, number % 2 == 1);
            let asset = build::text_asset(&format!("msg{:04}{language}", scene.base), &script);
            objects.push((800 + objects.len() as i64, class::TEXT_ASSET, asset));
        }
    }
    objects.push((12881, class::MONO_BEHAVIOUR, boxes::sample::object()));
    objects.extend(sample_assets::resources()?);
    let mut files = vec![(RESOURCES, build::serialized_file(UNITY, 17, &objects)), (literals::FILE, ASSEMBLY.to_vec())];
    files.extend(sample_assets::files()?);
    Ok(files)
}
