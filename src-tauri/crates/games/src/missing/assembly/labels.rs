//! The seventeen literals that players see. The other thousands are paths, keys and log messages.

/// A label as the retail build has it: its IL offset, its text and a Ukrainian hint.
type Label = (usize, &'static str, &'static str);

const OPTION_DATA: &[Label] = &[
    (0x08, "Fantastic", "Фантастична"),
    (0x10, "Beautiful", "Прекрасна"),
    (0x18, "Good", "Гарна"),
    (0x20, "Simple", "Проста"),
    (0x28, "Fastest", "Швидка"),
    (0x30, "Fastest+", "Найшвидша"),
    (0xA8, "English", "Українська"),
];
const OPTION_SWITCH: &[Label] = &[(0x37, "ON", "УВІМК."), (0x41, "OFF", "ВИМК.")];
const TITLE_SWITCH: &[Label] = &[(0x33, "ON", "УВІМК."), (0x3D, "OFF", "ВИМК.")];

pub const COUNT: usize = OPTION_DATA.len() + 3 * OPTION_SWITCH.len() + 2 * TITLE_SWITCH.len();

fn of(method: &str) -> &'static [Label] {
    match method.strip_prefix("TheMISSING.").and_then(|name| name.split_once("::")) {
        Some(("GameMainData.OptionData", ".cctor")) => OPTION_DATA,
        Some(("Menu.Option.OptionBasis", "AdaptVibration" | "AdaptAntiAliasing" | "AdaptFullScreen")) => OPTION_SWITCH,
        Some(("Menu.Title.OptionBasis", "AdaptVibration" | "AdaptFullScreen")) => TITLE_SWITCH,
        _ => &[],
    }
}

/// The labels among one method's literals, given as IL offset and text: each one's index and its hint.
///
/// Another build may have moved a label, so its text counts for more than its offset. Text that is nowhere in the
/// method has been reworded or translated, and then the offset decides.
pub fn find(method: &str, literals: &[(usize, String)]) -> impl Iterator<Item = (usize, &'static str)> {
    let labels = of(method);
    labels.iter().filter_map(move |&(offset, text, hint)| {
        let same_text = literals.iter().enumerate().filter(|(_, literal)| literal.1 == text);
        let nearest = same_text.min_by_key(|(_, literal)| literal.0.abs_diff(offset)).map(|(index, _)| index);
        let reworded = |literal: &(usize, String)| literal.0 == offset && labels.iter().all(|it| it.1 != literal.1);
        Some((nearest.or_else(|| literals.iter().position(reworded))?, hint))
    })
}
