//! How labels hold their text, and their sizes.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use sova_model::{Misfit, Result};
use sova_workbench::labels::{self, Dimension, LabelMeasure, LabelReport};

use crate::arguments::Switch;
use crate::output::{Console, count};

/// See how translations fit their labels, and set a label's sizes
#[derive(Args)]
pub struct Label {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the labels that a pack changes, and those that a translation does not fit
    List {
        project: PathBuf,
        /// Every label
        #[arg(long)]
        all: bool,
    },
    /// Set the sizes of the labels that show a line. One that is not given keeps its value
    Set {
        project: PathBuf,
        /// The line's id
        line: String,
        #[command(flatten)]
        sizes: Sizes,
    },
    /// Give the labels that show a line back to label fit
    Reset {
        project: PathBuf,
        /// The line's id
        line: String,
    },
    /// Turn the shrinking and widening of labels on or off. It is on at first
    Fit {
        project: PathBuf,
        #[arg(value_name = "on|off", hide_possible_values = true)]
        switch: Option<Switch>,
    },
}

#[derive(Args)]
#[group(required = true)]
struct Sizes {
    /// The size of the letters
    #[arg(long)]
    size: Option<String>,
    /// The rectangle's width
    #[arg(long)]
    width: Option<String>,
    /// The rectangle's height
    #[arg(long)]
    height: Option<String>,
}

impl Label {
    pub fn run(self, console: &Console) -> Result<()> {
        let (project, line, typed) = match self.action {
            Action::List { project, all } => {
                let mut list = labels::list(&console.open(&project)?);
                let total = list.len();
                list.retain(|it| {
                    all || it.is_fitted || it.misfit.is_some() || measures(it).iter().any(|it| it.by_hand)
                });
                console.print(&list, |list| format!("{}{} of {}", describe(list), list.len(), count(total, "label")));
                return Ok(());
            }
            Action::Fit { project, switch } => {
                let mut project = console.open(&project)?;
                switch.map(|switch| labels::set_label_fit(&mut project, switch == Switch::On)).transpose()?;
                let on = labels::is_fit_on(&project);
                console.print(&serde_json::json!({ "on": on }), |_| {
                    format!("Label fit is {}", if on { "on" } else { "off" })
                });
                return Ok(());
            }
            Action::Set { project, line, sizes: Sizes { size, width, height } } => (
                project,
                line,
                Dimension::ALL.into_iter().zip([size, width, height]).filter(|it| it.1.is_some()).collect(),
            ),
            Action::Reset { project, line } => (project, line, Vec::from(Dimension::ALL.map(|it| (it, None)))),
        };
        let mut project = console.open(&project)?;
        labels::set_label(&mut project, &line, &typed)?;
        let list = Vec::from_iter(labels::list(&project).into_iter().filter(|it| it.line == line));
        console.print(&list, |list| describe(list));
        Ok(())
    }
}

fn measures(label: &LabelReport) -> [LabelMeasure; 3] {
    [label.size, label.width, label.height]
}

fn describe(labels: &[LabelReport]) -> String {
    let round = |number: f32| (number * 100.0).round() / 100.0;
    let describe = |label: &LabelReport| {
        let unknown = if label.doubt.is_some() { "unknown" } else { "as the text needs" };
        let [size, width, height] = measures(label).map(|it| match (it.stock.map(round), it.packed.map(round)) {
            (Some(stock), Some(packed)) if it.by_hand => format!("{stock} -> {packed} by hand"),
            (Some(stock), Some(packed)) if stock != packed => format!("{stock} -> {packed}"),
            (_, packed) => packed.map_or(unknown.to_owned(), |it| it.to_string()),
        });
        let size = if label.sizes_itself { format!("up to {size}, drawn at {}", round(label.drawn_at)) } else { size };
        let verdict = match label.misfit {
            Some(Misfit::CutOff) => "cut off",
            Some(Misfit::Overflows) => "overflows",
            Some(Misfit::SplitsWord) => "splits a word",
            Some(Misfit::TooSmall) => "too small",
            None if label.is_judged => "fits",
            None => "cannot be judged",
        };
        let LabelReport { line, object, font, .. } = label;
        let font = font.as_deref().unwrap_or("unknown font");
        format!("{line}  {verdict}  {object}\n    {font}, size {size}, width {width}, height {height}\n")
    };
    labels.iter().map(describe).collect()
}
