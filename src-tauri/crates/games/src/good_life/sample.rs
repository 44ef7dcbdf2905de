//! A small install of The Good Life with an invented story: a village show and its vanished marrow.

use sova_model::{FileContext, Result};

use super::{ENGLISH, FONT_BUNDLE, loc, sample_fonts};

/// English and Japanese.
const RECORDS: &[(&str, &str)] = &[
    ("Welcome to Puddle End, home of the Autumn Show.", "秋の品評会の村、パドルエンドへようこそ。"),
    ("You must be the photographer.", "あなたが写真家ね。"),
    ("We have a [c=\"red\"]small emergency[/c].", "ちょっとした緊急事態なの。"),
    ("The prize marrow has vanished.", "一等のカボチャが消えたの。"),
    ("It weighs 41 kilos. It did not [i]walk[/i] off.", "重さは41キロ。歩いて逃げたはずはないわ。"),
    ("Will you help us?", "手伝ってくれる？"),
    ("Yes", "はい"),
    ("No", "いいえ"),
    ("---", "---"),
    ("[Job] Find the prize marrow", "[Job] 一等のカボチャを探す"),
    ("Press \\control{08} to raise your camera.", "\\control{08}でカメラを構える。"),
    ("There are wheel tracks in the mud.", "泥に車輪の跡がある。"),
    ("They lead to the bakery.\nOf course they do.", "跡はパン屋に続いている。\nやっぱりね。"),
    ("[shop=\"bakery\"/] is open until six.", "[shop=\"bakery\"/]は六時まで営業。"),
    ("Something smells of [fragrance=\"nutmeg\"/].", "[fragrance=\"nutmeg\"/]の香りがする。"),
    ("Good morning! Would you like some pie?", "おはよう！パイはいかが？"),
    ("I have sixty of them.\r\nDon't ask why.", "六十個あるんだ。\r\n理由は聞かないで。"),
    ("What is in the pie?", "パイの中身は？"),
    ("[wavex]Vegetables.[/wavex]", "野菜だよ。"),
    ("Where were you last night?", "昨夜はどこにいたの？"),
    ("I thought it was the [b]spare[/b] marrow!", "予備のカボチャだと思ったんだ！"),
    ("{0} paid you {1} for the photograph.", "{0}が写真に{1}を払った。"),
    ("Will you tell the judges?", "審査員に話す？"),
    ("Yes", "はい"),
    ("No", "いいえ"),
    ("The judges tasted the evidence.", "審査員は証拠を味見した。"),
    ("The marrow won first prize after all, as a pie.", "カボチャは結局、パイとして一等になった。"),
    ("[Job] Complete!", "[Job] 完了！"),
    ("Save your progress?", "セーブしますか？"),
    ("", ""),
];

pub fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let key = |index: u64| xxhash_rust::xxh3::xxh3_64(&index.to_le_bytes());
    let (english, japanese): (Vec<_>, Vec<_>) =
        RECORDS.iter().zip(0..).map(|((english, japanese), n)| ((key(n), *english), (key(n), *japanese))).unzip();
    let fonts = sample_fonts::bundle().in_file(FONT_BUNDLE)?;
    Ok(vec![(ENGLISH, loc::compose(&english)), ("loc/Japanese", loc::compose(&japanese)), (FONT_BUNDLE, fonts)])
}
