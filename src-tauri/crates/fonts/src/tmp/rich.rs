//! TextMeshPro's rich text: a text as the characters that are drawn, each with the style that its tags give it.

use serde::{Deserialize, Serialize};

/// No tag is longer, so a `<` with no `>` this near is a character.
const MAX_TAG: usize = 128;
/// Stands for a picture set among the letters.
pub(super) const SPRITE: char = '\u{FFFC}';
/// Tags that change colours and the like, and move no letter along its line.
const UNMEASURED: &[&str] = &[
    "a", "action", "align", "alpha", "color", "gradient", "link", "mark", "material", "page", "rotate", "s", "style",
    "u",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Case {
    #[default]
    AsTyped,
    Upper,
    Lower,
    SmallCaps,
}

/// How a label sets its text. The spacings are in TextMeshPro's own units, as the label has them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// Pixels to the em.
    pub size: f32,
    /// Where lines wrap, if they do.
    pub width: Option<f32>,
    /// A justified line may be squeezed a little to keep a word.
    pub justified: bool,
    pub rich: bool,
    /// Whether a backslash and an `n` are a line break.
    pub escapes: bool,
    pub kerning: bool,
    pub bold: bool,
    pub italic: bool,
    pub case: Case,
    pub letter_spacing: f32,
    pub word_spacing: f32,
    pub line_spacing: f32,
    pub paragraph_spacing: f32,
}

impl Style {
    /// A new label's style, with no wrapping.
    pub fn plain(size: f32) -> Self {
        Self {
            size,
            width: None,
            justified: false,
            rich: true,
            escapes: true,
            kerning: true,
            bold: false,
            italic: false,
            case: Case::AsTyped,
            letter_spacing: 0.0,
            word_spacing: 0.0,
            line_spacing: 0.0,
            paragraph_spacing: 0.0,
        }
    }
}

/// What the open tags say. Distances are in pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Look<'a> {
    pub font: Option<&'a str>,
    pub size: f32,
    /// Small capitals, superscripts and subscripts.
    pub shrink: f32,
    pub rise: f32,
    /// In hundreds: 4 is regular and 7 is bold.
    pub weight: usize,
    pub bold: bool,
    pub italic: bool,
    pub case: Case,
    pub unbroken: bool,
    pub spacing: f32,
    pub monospace: Option<f32>,
    pub indent: f32,
    pub first_indent: f32,
    pub margins: (f32, f32),
    pub width: Option<f32>,
    pub line_height: Option<Length>,
}

#[derive(Clone, Copy)]
pub(super) enum Length {
    Pixels(f32),
    Ems(f32),
    Part(f32),
}

impl Length {
    fn parse(value: &str) -> Option<Self> {
        let number = |text: &str| text.parse().ok().filter(|number: &f32| number.abs() <= 32_767.0);
        match (value.strip_suffix("em"), value.strip_suffix('%')) {
            (Some(ems), _) => number(ems).map(Self::Ems),
            (_, Some(percent)) => number(percent).map(|percent| Self::Part(percent / 100.0)),
            _ => number(value.trim_end_matches("px")).map(Self::Pixels),
        }
    }

    pub fn pixels(self, em: f32, whole: f32) -> f32 {
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Ems(ems) => ems * em,
            Self::Part(part) => part * whole,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub character: char,
    /// Its byte offset in the text.
    pub at: usize,
    pub look: Look<'a>,
    /// The pen goes to this place on the line first, if any, and then on by the distance.
    pub jump: (Option<f32>, f32),
}

pub(super) fn pieces<'a>(text: &'a str, style: &Style) -> Vec<Piece<'a>> {
    let Style { size, bold, italic, case, .. } = *style;
    let plain = Look { size, shrink: 1.0, weight: if bold { 7 } else { 4 }, bold, italic, case, ..Look::default() };
    let mut reader = Reader { style, plain, look: plain, open: Vec::new(), jump: (None, 0.0), verbatim: false };
    let (mut pieces, mut at) = (Vec::with_capacity(text.len()), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let (character, length) = match (first, rest.as_bytes().get(1)) {
            ('\\', Some(b'n')) if style.escapes => (Some('\n'), 2),
            ('\\', Some(b't')) if style.escapes => (Some('\t'), 2),
            ('<', _) if style.rich => reader.tag(rest).unwrap_or((Some('<'), 1)),
            _ => (Some(first), first.len_utf8()),
        };
        if let Some(typed) = character {
            let mut look = reader.look;
            let character = match look.case {
                Case::AsTyped => typed,
                Case::Lower => only(typed.to_lowercase()).unwrap_or(typed),
                Case::Upper | Case::SmallCaps => only(typed.to_uppercase()).unwrap_or(typed),
            };
            if look.case == Case::SmallCaps && typed.is_lowercase() {
                look.shrink *= 0.8;
            }
            pieces.push(Piece { character, at, look, jump: std::mem::take(&mut reader.jump) });
        }
        at += length;
    }
    pieces
}

/// A letter in the other case, where that is one letter.
pub(super) fn only(mut letters: impl Iterator<Item = char>) -> Option<char> {
    letters.next().filter(|_| letters.next().is_none())
}

struct Reader<'a, 'b> {
    style: &'b Style,
    plain: Look<'a>,
    look: Look<'a>,
    /// Tags need not nest, so closing one applies all the others anew.
    open: Vec<(String, &'a str)>,
    jump: (Option<f32>, f32),
    verbatim: bool,
}

impl<'a> Reader<'a, '_> {
    /// The character that a tag at the start of `text` stands for, if any, and its length. `None` if it is no tag.
    fn tag(&mut self, text: &'a str) -> Option<(Option<char>, usize)> {
        let end = 1 + text.bytes().skip(1).take(MAX_TAG).position(|byte| matches!(byte, b'<' | b'>'))?;
        let inside = text[..=end].strip_suffix('>')?.get(1..)?;
        let (name, value) = inside.split_once(['=', ' ']).unwrap_or((inside, ""));
        let (name, value) = (name.to_ascii_lowercase(), value.trim());
        if self.verbatim && name != "/noparse" {
            return None;
        }
        let length = || Length::parse(value).map(|it| it.pixels(self.look.size, self.style.width.unwrap_or(0.0)));
        let mut character = None;
        match name.as_str() {
            "br" => character = Some('\n'),
            "nbsp" => character = Some('\u{A0}'),
            "zwsp" => character = Some('\u{200B}'),
            "shy" => character = Some('\u{AD}'),
            "sprite" => character = Some(SPRITE),
            "noparse" | "/noparse" => self.verbatim = !self.verbatim && name == "noparse",
            "pos" => self.jump = (Some(length()?), 0.0),
            "space" => self.jump.1 += length()?,
            _ if name.starts_with('#') && [4, 5, 7, 9].contains(&name.len()) => {}
            _ if name == "/pos" || UNMEASURED.contains(&name.trim_start_matches('/')) => {}
            _ => match name.strip_prefix('/') {
                Some(name) => self.close(name)?,
                None => {
                    self.look = self.apply(self.look, &name, value)?;
                    if name == "indent" {
                        self.jump = (Some(self.look.indent), 0.0);
                    } else if name == "line-indent" {
                        self.jump.1 += self.look.first_indent;
                    }
                    // A text may set a size again and again, and never close one.
                    if self.open.len() == MAX_TAG {
                        self.open.remove(0);
                    }
                    self.open.push((name, value));
                }
            },
        }
        Some((character, end + 1))
    }

    fn close(&mut self, name: &str) -> Option<()> {
        self.apply(self.look, name, "100")?;
        if let Some(last) =
            self.open.iter().rposition(|(open, _)| open == name || name == "margin" && open.starts_with(name))
        {
            self.open.remove(last);
        }
        self.look = self.open.iter().try_fold(self.plain, |look, (name, value)| self.apply(look, name, value))?;
        Some(())
    }

    fn apply(&self, mut look: Look<'a>, name: &str, value: &'a str) -> Option<Look<'a>> {
        let (em, label) = (look.size, self.style.size);
        let length = || Length::parse(value).map(|it| it.pixels(em, self.style.width.unwrap_or(0.0)));
        match name {
            "b" => (look.bold, look.weight) = (true, 7),
            "i" => look.italic = true,
            "font-weight" => look.weight = value.trim_matches('"').parse::<usize>().ok()? / 100,
            "font" => look.font = value.trim_start_matches('"').split('"').next(),
            "size" => {
                look.size = match Length::parse(value)? {
                    Length::Pixels(change) if value.starts_with(['+', '-']) => label + change,
                    size => size.pixels(label, label),
                }
            }
            "sup" => (look.shrink, look.rise) = (look.shrink / 2.0, look.rise + em * look.shrink * 0.45),
            "sub" => (look.shrink, look.rise) = (look.shrink / 2.0, look.rise - em * look.shrink * 0.1),
            "voffset" => look.rise = length()?,
            "uppercase" | "allcaps" => look.case = Case::Upper,
            "lowercase" => look.case = Case::Lower,
            "smallcaps" => look.case = Case::SmallCaps,
            "nobr" => look.unbroken = true,
            "cspace" => look.spacing = length()?,
            "mspace" => look.monospace = Some(length()?).filter(|&width| width != 0.0),
            "indent" => look.indent = length()?,
            "line-indent" => look.first_indent = length()?,
            "margin" => look.margins = (length()?, length()?),
            "margin-left" => look.margins.0 = length()?,
            "margin-right" => look.margins.1 = length()?,
            "width" => look.width = Some(length()?),
            "line-height" => look.line_height = Some(Length::parse(value)?),
            _ => return None,
        }
        Some(look)
    }
}
