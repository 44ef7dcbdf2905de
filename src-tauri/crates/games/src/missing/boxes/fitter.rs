//! The size of every box, as a function of the stock table, the settings, the sizes set by hand and the text.

use std::collections::HashMap;

use sova_fonts::{Needs, outline};
use sova_model::{Facts, Lens, Line, Overflow, Records};

use super::calibrate::Calibration;
use super::hand::{self, HandSize, Resized};
use super::measure::{Measure, Ruler};
use super::ratio;
use super::settings::{AutoFit, BoxError, Mode, Rule, check_slot};
use super::table::{BoxTable, Entry, Size, TableError};
use crate::missing::{FONTS, PHONE};

/// The fact that holds the stock object.
pub(super) const TABLE_FACT: &str = "boxes";

/// The game's own boxes, if it has any.
pub fn stock_table(facts: &Facts) -> Option<BoxTable> {
    BoxTable::parse(facts.get(TABLE_FACT)?).ok().filter(|table| table.slots() > 0)
}

/// One box of a line, in the English slot.
#[derive(Clone, Copy, Debug)]
pub struct BoxFit {
    pub entry: Entry,
    pub stock: Size,
    /// What the text needs. With no translation and the stock font, that is the stock size.
    pub proposed: Size,
    /// What a pack writes.
    pub current: Size,
    pub hand: HandSize,
    /// False if `proposed` is an estimate: by ratio, or with characters that the font lacks.
    pub measured: bool,
    pub fits: bool,
}

#[derive(Clone)]
pub struct Fitter {
    table: BoxTable,
    calibration: Calibration,
    pub(super) stock_ruler: Ruler,
    /// Measures in the font that will be packed.
    pub(super) ruler: Ruler,
    is_font_replaced: bool,
    settings: AutoFit,
    /// By line: the slot and the size.
    by_hand: HashMap<String, Vec<(usize, HandSize)>>,
}

impl Fitter {
    /// Records that are not valid count as absent. A build refuses them.
    pub fn new(lines: &[Line], facts: &Facts, records: &Records) -> Result<Self, BoxError> {
        let table = stock_table(facts).ok_or(BoxError::NoBoxes)?;
        let (phone, profile) = (FONTS.id_of(PHONE), FONTS);
        let stock_ruler = Ruler::new(outline::stock_face(&phone, facts));
        let ruler = Ruler::of(outline::filled(&phone, &Needs::new(&profile, facts, records)));
        let is_font_replaced = outline::replacement_file(&phone, records).is_some();
        let calibration = Calibration::new(&table, lines, &stock_ruler);
        let mut by_hand: HashMap<_, Vec<_>> = HashMap::new();
        for (key, size, _) in records.all::<HandSize>().filter(|(_, size, _)| size.check().is_ok()) {
            by_hand.entry(key.line.clone()).or_default().extend(key.name.parse().map(|slot| (slot, size)));
        }
        let settings = Some(records.single::<AutoFit>()).filter(|settings| settings.check(table.slots()).is_ok());
        Ok(Self {
            table,
            calibration,
            stock_ruler,
            ruler,
            is_font_replaced,
            settings: settings.unwrap_or_default(),
            by_hand,
        })
    }

    /// The same boxes under other settings.
    pub fn with_settings(self, settings: AutoFit) -> Result<Self, BoxError> {
        settings.check(self.table.slots())?;
        Ok(Self { settings, ..self })
    }

    /// The same boxes with nothing set by hand.
    pub fn without_hand_sizes(self) -> Self {
        Self { by_hand: HashMap::new(), ..self }
    }

    pub fn check_slot(&self, slot: u8) -> Result<(), BoxError> {
        check_slot(slot, self.table.slots())
    }

    pub fn table(&self) -> &BoxTable {
        &self.table
    }

    pub fn calibration(&self) -> &Calibration {
        &self.calibration
    }

    pub fn settings(&self) -> AutoFit {
        self.settings
    }

    /// The slot that translations are shown in.
    pub fn slot(&self) -> usize {
        self.settings.slot.unwrap_or(self.calibration.english_slot).into()
    }

    /// With auto-fit off, this rule still tells which texts do not fit.
    pub fn rule(&self) -> Rule {
        match self.settings.mode {
            Mode::Measured => Rule::Measured,
            Mode::Ratio => Rule::Ratio,
            Mode::Auto | Mode::Off => self.calibration.rule(self.slot()),
        }
    }

    pub fn hand(&self, line: &Line, slot: usize) -> HandSize {
        let mut sizes = self.by_hand.get(&line.id).into_iter().flatten();
        sizes.find(|it| it.0 == slot).map_or_else(HandSize::default, |it| it.1)
    }

    /// The boxes of a line that ships `text`. Most lines have none, and the others one.
    pub fn boxes(&self, line: &Line, text: Option<&str>) -> impl Iterator<Item = BoxFit> {
        let text = text.filter(|&text| text != line.source);
        line.msg_enum().into_iter().flat_map(|it| self.table.entries_of(it)).map(move |entry| {
            let (stock, hand) = (self.table.size(entry, self.slot()), self.hand(line, self.slot()));
            let AutoFit { padding, scale_height, mode, .. } = self.settings;
            let Measure { size: proposed, exact: measured } = match (text, self.rule()) {
                (None, Rule::Measured) if self.is_font_replaced && line.counted => {
                    self.ruler.bubble(entry.msg_enum, &line.source)
                }
                (None, _) => Measure { size: stock, exact: true },
                (Some(text), Rule::Measured) => self.ruler.bubble(entry.msg_enum, text),
                (Some(text), Rule::Ratio) => {
                    Measure { size: ratio::fit(stock, &line.source, text, padding, scale_height), exact: false }
                }
            };
            let current = hand.over(if mode == Mode::Off { stock } else { proposed });
            BoxFit { entry, stock, proposed, current, hand, measured, fits: text.is_none() || current.holds(proposed) }
        })
    }

    /// What a pack writes in any slot. Outside the English one, only a hand changes a size.
    pub fn size_in(&self, line: &Line, fit: &BoxFit, slot: usize) -> Size {
        if slot == self.slot() {
            return fit.current;
        }
        self.hand(line, slot).over(self.table.size(fit.entry, slot))
    }

    /// The hand-set size that makes a box fit: sides that are too small go back to auto-fit, or grow if it is off.
    pub fn remedy(&self, fit: &BoxFit) -> HandSize {
        let side = |hand, current, needed| match current < needed {
            true => (self.settings.mode == Mode::Off).then_some(needed),
            false => hand,
        };
        HandSize {
            width: side(fit.hand.width, fit.current.width, fit.proposed.width),
            height: side(fit.hand.height, fit.current.height, fit.proposed.height),
        }
    }

    /// The `IMHeightInfo` object for lines with the texts that they ship.
    pub fn fitted<'a>(&self, rows: impl Iterator<Item = (&'a Line, Option<&'a str>)>) -> BoxTable {
        let (mut table, slots) = (self.table.clone(), self.table.slots());
        for (line, text) in rows {
            let edited = if self.by_hand.contains_key(&line.id) { 0..slots } else { self.slot()..self.slot() + 1 };
            for fit in self.boxes(line, text) {
                edited.clone().for_each(|slot| table.set_size(fit.entry, slot, self.size_in(line, &fit, slot)));
            }
        }
        table
    }

    /// The sizes that another tool changed between two whole `IMHeightInfo` objects.
    pub fn resized(&self, original: &[u8], edited: &[u8], lines: &[Line]) -> Result<Resized, TableError> {
        Ok(hand::resized(&BoxTable::parse(original)?, &BoxTable::parse(edited)?, lines, self.slot()))
    }
}

impl Lens for Fitter {
    fn overflow(&self, line: &Line, text: &str) -> Option<Overflow> {
        if self.settings.mode != Mode::Off && !self.by_hand.contains_key(&line.id) {
            return None;
        }
        let tight = self.boxes(line, Some(text)).find(|fit| !fit.fits)?;
        let (needed, available) = (tight.proposed, tight.current);
        Some(Overflow {
            needed: [needed.width.ceil() as u32, needed.height.ceil() as u32],
            available: [available.width as u32, available.height as u32],
        })
    }
}
