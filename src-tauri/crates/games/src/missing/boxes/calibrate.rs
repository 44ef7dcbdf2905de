//! Tests the measured model against the stock boxes, to learn which slot is English and which rule to trust.
//!
//! The modding notes say slot 0 and TranslationFramework2 uses slot 1, so the user's own file decides.

use serde::Serialize;
use sova_model::Line;
use specta::Type;

use super::measure::Ruler;
use super::settings::Rule;
use super::table::BoxTable;

/// Taken on a tie, since translations have shipped with it.
const LIKELIEST_SLOT: usize = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Calibration {
    /// The slot whose sizes are nearest to what the English text needs.
    pub english_slot: u8,
    /// How many boxes have a text to measure.
    pub boxes: u32,
    /// For each slot, how many of them have just the height that the model gives.
    pub agreeing: Vec<u32>,
}

impl Calibration {
    /// `ruler` measures with the stock font.
    pub fn new(table: &BoxTable, lines: &[Line], ruler: &Ruler) -> Self {
        let slots = table.slots();
        let (mut boxes, mut agreeing, mut errors) = (0, vec![0; slots], vec![0.0; slots]);
        for (line, msg_enum) in lines.iter().filter_map(|line| Some((line, line.msg_enum()?))) {
            for entry in table.entries_of(msg_enum) {
                let model = ruler.bubble(msg_enum, &line.source).size;
                boxes += 1;
                for slot in 0..slots {
                    let stock = table.size(entry, slot);
                    errors[slot] += f64::from((stock.width - model.width).abs() + (stock.height - model.height).abs());
                    agreeing[slot] += u32::from(stock.height == model.height);
                }
            }
        }
        let nearest = (0..slots)
            .min_by(|&a, &b| errors[a].total_cmp(&errors[b]).then((b == LIKELIEST_SLOT).cmp(&(a == LIKELIEST_SLOT))));
        Self { english_slot: nearest.unwrap_or(0) as u8, boxes, agreeing }
    }

    /// Measured fit where it gives the stock height for at least nine boxes in ten.
    ///
    /// Agreement in the English slot shows that the boxes are chat bubbles, even when the user fits another `slot`.
    pub fn rule(&self, slot: usize) -> Rule {
        let agreeing = u64::from(self.agreeing[slot].max(self.agreeing[usize::from(self.english_slot)]));
        if agreeing * 10 >= u64::from(self.boxes) * 9 { Rule::Measured } else { Rule::Ratio }
    }
}
