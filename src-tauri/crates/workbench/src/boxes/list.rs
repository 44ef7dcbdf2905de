//! The grid of the Boxes screen, and its figures.

use serde::{Deserialize, Serialize};
use sova_games::boxes::measure::plain;
use sova_games::boxes::{AutoFit, BoxFit, Calibration, Fitter, HandSize, Rule, Size};
use sova_model::{Line, Result};
use sova_project::Project;
use specta::Type;

/// The settings, what the stock boxes say, and how many boxes are in each condition.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FitSummary {
    pub settings: AutoFit,
    pub calibration: Calibration,
    /// The slot and the rule in effect.
    pub slot: u8,
    pub rule: Rule,
    pub boxes: u32,
    /// Boxes that differ from stock.
    pub resized: u32,
    pub by_hand: u32,
    pub unfit: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub enum BoxShow {
    #[default]
    All,
    Resized,
    ByHand,
    Unfit,
}

#[derive(Clone, Debug, Default, Deserialize, Type)]
pub struct BoxFilter {
    pub show: BoxShow,
    /// Part of the enum, the source or the translation, in any case.
    pub search: String,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct SlotSizes {
    pub stock: Size,
    /// What a pack writes.
    pub current: Size,
    pub hand: HandSize,
}

#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BoxRow {
    pub line: String,
    pub msg_enum: u32,
    /// The source and the translation, without tags.
    pub source: String,
    pub text: Option<String>,
    pub slots: Vec<SlotSizes>,
    /// What the translation needs in the English slot.
    pub proposed: Size,
    pub measured: bool,
    pub fits: bool,
}

#[derive(Clone, Debug, Serialize, Type)]
pub struct BoxPage {
    /// How many boxes match the filter.
    pub total: u32,
    pub first: u32,
    pub rows: Vec<BoxRow>,
}

fn slots<'a>(fitter: &'a Fitter, line: &'a Line, fit: &'a BoxFit) -> impl Iterator<Item = SlotSizes> {
    (0..fitter.table().slots()).map(|slot| SlotSizes {
        stock: fitter.table().size(fit.entry, slot),
        current: fitter.size_in(line, fit, slot),
        hand: fitter.hand(line, slot),
    })
}

impl BoxShow {
    fn admits(self, fitter: &Fitter, line: &Line, fit: &BoxFit) -> bool {
        match self {
            Self::All => true,
            Self::Resized => slots(fitter, line, fit).any(|slot| slot.current != slot.stock),
            Self::ByHand => slots(fitter, line, fit).any(|slot| slot.hand != HandSize::default()),
            Self::Unfit => !fit.fits,
        }
    }
}

pub fn fit_summary(project: &Project) -> Result<FitSummary> {
    Ok(summarise(project, &*super::fitter(project)?))
}

pub(super) fn summarise(project: &Project, fitter: &Fitter) -> FitSummary {
    let mut counts = [BoxShow::All, BoxShow::Resized, BoxShow::ByHand, BoxShow::Unfit].map(|show| (show, 0));
    for (line, _, fit) in super::boxes(project, fitter) {
        counts.iter_mut().for_each(|(show, count)| *count += u32::from(show.admits(fitter, line, &fit)));
    }
    let [boxes, resized, by_hand, unfit] = counts.map(|(_, count)| count);
    let (settings, calibration) = (fitter.settings(), fitter.calibration().clone());
    FitSummary { settings, calibration, slot: fitter.slot() as u8, rule: fitter.rule(), boxes, resized, by_hand, unfit }
}

/// Up to `count` of the boxes that match, from the `first`.
pub fn box_page(project: &Project, filter: &BoxFilter, first: u32, count: u32) -> Result<BoxPage> {
    let (fitter, search) = (super::fitter(project)?, filter.search.trim().to_lowercase());
    let found = |text: &str| plain(text).to_lowercase().contains(&search);
    let matching = super::boxes(project, &fitter).filter(|(line, text, fit)| {
        filter.show.admits(&fitter, line, fit)
            && (search.is_empty()
                || found(&fit.entry.msg_enum.to_string())
                || found(&line.source)
                || text.is_some_and(found))
    });
    let matching: Vec<_> = matching.collect();
    let rows = matching.iter().skip(first as usize).take(count as usize).map(|(line, text, fit)| BoxRow {
        line: line.id.clone(),
        msg_enum: fit.entry.msg_enum,
        source: plain(&line.source).into_owned(),
        text: text.map(|text| plain(text).into_owned()),
        slots: slots(&fitter, line, fit).collect(),
        proposed: fit.proposed,
        measured: fit.measured,
        fits: fit.fits,
    });
    Ok(BoxPage { total: matching.len() as u32, first, rows: rows.collect() })
}
