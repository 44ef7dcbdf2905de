//! What the checks can learn of a text without the game.

use serde::Serialize;
use specta::Type;

use crate::Line;

/// By how much a text overflows its box, in the game's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
pub struct Overflow {
    pub needed: [u32; 2],
    pub available: [u32; 2],
}

/// What a label does to a text that it cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum Misfit {
    CutOff,
    Overflows,
    SplitsWord,
    /// It chooses its own size, and chooses one that cannot be read.
    TooSmall,
}

/// How the packed game will draw a text.
pub trait Lens: Send + Sync {
    /// The characters that will not draw, each once.
    fn missing(&self, _line: &Line, _text: &str) -> Vec<char> {
        Vec::new()
    }

    /// The characters of the source that the stock game draws and the packed one will not.
    fn lost(&self, _line: &Line) -> Vec<char> {
        Vec::new()
    }

    /// The characters that need joining, stacking or reordering, which the game does not do.
    fn unshaped(&self, _text: &str) -> Vec<char> {
        Vec::new()
    }

    fn overflow(&self, _line: &Line, _text: &str) -> Option<Overflow> {
        None
    }

    fn misfit(&self, _line: &Line, _text: &str) -> Option<Misfit> {
        None
    }
}
