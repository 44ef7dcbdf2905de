//! The auto-fit switch and its options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sova_model::Record;
use specta::Type;

pub const PADDING: RangeInclusive<f64> = 1.0..=1.5;

/// How the size that a text needs is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
#[serde(rename = "FitRule")]
pub enum Rule {
    Measured,
    Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
#[serde(rename = "FitMode")]
pub enum Mode {
    /// The rule that suits the stock boxes.
    Auto,
    Measured,
    Ratio,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AutoFit {
    pub mode: Mode,
    /// Overrides the English slot that the stock boxes point to.
    pub slot: Option<u8>,
    /// Ratio fit multiplies a grown width by this.
    #[specta(type = u32)]
    pub padding: f64,
    /// Whether ratio fit makes a box higher for more lines.
    pub scale_height: bool,
}

impl AutoFit {
    /// In the mode that is asked for. Asking for auto-fit in no particular mode turns it on, and keeps a mode in use.
    #[must_use]
    pub fn in_mode(self, mode: Option<Mode>) -> Self {
        Self { mode: mode.unwrap_or(if self.mode == Mode::Off { Mode::Auto } else { self.mode }), ..self }
    }
}

impl Default for AutoFit {
    fn default() -> Self {
        Self { mode: Mode::Auto, slot: None, padding: 1.15, scale_height: true }
    }
}

impl Record for AutoFit {
    const KIND: &'static str = "autofit";
}

/// A setting or a size that cannot be used.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum BoxError {
    NoBoxes,
    #[serde(rename_all = "camelCase")]
    NoSuchBox {
        line: String,
        msg_enum: u32,
    },
    NoSuchSlot {
        slot: u8,
        last: u8,
    },
    BadPadding,
    BadLength {
        text: String,
        max: u32,
    },
}

sova_model::failures!(BoxError);

pub(super) fn check_slot(slot: u8, slots: usize) -> Result<(), BoxError> {
    if usize::from(slot) < slots { Ok(()) } else { Err(BoxError::NoSuchSlot { slot, last: slots as u8 - 1 }) }
}

impl AutoFit {
    pub fn check(&self, slots: usize) -> Result<(), BoxError> {
        if !PADDING.contains(&self.padding) {
            return Err(BoxError::BadPadding);
        }
        self.slot.map_or(Ok(()), |slot| check_slot(slot, slots))
    }
}
