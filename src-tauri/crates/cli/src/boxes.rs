//! Fitting message boxes to their text.

use std::fmt::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use sova_games::boxes::{AutoFit, Mode, PADDING, Rule, Size};
use sova_model::Result;
use sova_workbench::boxes::{self, FitPlan, FitRequest, FitSummary};

use crate::output::Console;

/// Without `--dry-run` or `--json`, the list of boxes stops here.
const LISTED: usize = 10;

#[derive(Clone, Copy, ValueEnum)]
enum ModeName {
    /// The rule that suits the game's own boxes
    Auto,
    /// Measure the text in the game's font
    Measured,
    /// Scale the stock box by the text's growth
    Ratio,
    /// Keep the stock sizes
    Off,
}

#[derive(Clone, Copy)]
struct Slot(Option<u8>);

fn slot(text: &str) -> Result<Slot, &'static str> {
    if text == "auto" {
        Ok(Slot(None))
    } else {
        text.parse().map(Some).map(Slot).or(Err("use a slot's number, or auto"))
    }
}

fn padding(text: &str) -> Result<f64, &'static str> {
    text.replace(',', ".").parse().ok().filter(|it| PADDING.contains(it)).ok_or("use a number from 1.00 to 1.50")
}

/// In a game with message boxes, fit them to the translation at every pack. An option that is not given keeps its value
#[derive(Args)]
pub struct Autofit {
    project: PathBuf,
    /// How to work out the size that a text needs. Without it, auto-fit that is off is turned on
    #[arg(long)]
    mode: Option<ModeName>,
    /// The slot that holds the English sizes, or "auto" to work it out from the game
    #[arg(long, value_name = "N", value_parser = slot)]
    slot: Option<Slot>,
    /// Ratio fit: spare width, from 1.00 to 1.50 (at first 1.15)
    #[arg(long, value_parser = padding)]
    padding: Option<f64>,
    /// Ratio fit: make a box higher for more lines (on at first)
    #[arg(long, overrides_with = "no_scale_height")]
    scale_height: bool,
    /// Ratio fit: keep the stock height
    #[arg(long)]
    no_scale_height: bool,
    /// List every box that would be resized, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Autofit {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut project = console.open(&self.project)?;
        let request = FitRequest { settings: self.over(boxes::fitter(&project)?.settings()), release_hand: false };
        let plan = boxes::plan_autofit(&project, request)?;
        if !self.dry_run {
            boxes::set_autofit(&mut project, request)?;
        }
        if plan.summary.unfit > 0 {
            console
                .warn(format!("{} too small for the translation; `sova check` lists them", boxes(plan.summary.unfit)));
        }
        console.print(&plan, |plan| describe(plan, self.dry_run));
        Ok(())
    }

    fn over(&self, stored: AutoFit) -> AutoFit {
        let mode = self.mode.map(|name| match name {
            ModeName::Auto => Mode::Auto,
            ModeName::Measured => Mode::Measured,
            ModeName::Ratio => Mode::Ratio,
            ModeName::Off => Mode::Off,
        });
        AutoFit {
            slot: self.slot.map_or(stored.slot, |slot| slot.0),
            padding: self.padding.unwrap_or(stored.padding),
            scale_height: !self.no_scale_height && (self.scale_height || stored.scale_height),
            ..stored.in_mode(mode)
        }
    }
}

fn boxes(count: u32) -> String {
    format!("{count} {}", if count == 1 { "box is" } else { "boxes are" })
}

fn describe(plan: &FitPlan, dry_run: bool) -> String {
    let FitSummary { settings, calibration, slot, rule, resized, by_hand, .. } = &plan.summary;
    let mode = match (settings.mode, rule) {
        (Mode::Off, _) => "off".to_owned(),
        (_, Rule::Measured) => "measured".to_owned(),
        (_, Rule::Ratio) => {
            format!(
                "ratio, padding {}, height {}",
                settings.padding,
                if settings.scale_height { "scaled" } else { "kept" }
            )
        }
    };
    let origin = match settings.slot {
        Some(_) => format!("set by hand; the game's boxes point to {}", calibration.english_slot),
        None => "worked out from the game".to_owned(),
    };
    let mut out = format!(
        "Auto-fit: {mode}\nEnglish slot: {slot} ({origin}; the model gives {} of its {} heights)\n\
         {} resized at each pack, {by_hand} by hand. {}: {}\n",
        calibration.agreeing[usize::from(*slot)],
        calibration.boxes,
        boxes(*resized),
        if dry_run { "Sizes that would change" } else { "Sizes changed just now" },
        plan.changed,
    );
    let size = |size: Size| format!("{}×{}", size.width, size.height);
    let shown = if dry_run { plan.boxes.len() } else { LISTED.min(plan.changed as usize) };
    for it in &plan.boxes[..shown] {
        let (stock, current, proposed) = (size(it.stock), size(it.current), size(it.proposed));
        let _ = writeln!(out, "  {} slot {}: stock {stock}, was {current}, now {proposed}", it.msg_enum, it.slot);
    }
    if shown < plan.changed as usize {
        let _ = writeln!(out, "  and {} more", plan.changed as usize - shown);
    }
    out
}
