//! The workshop of bitmap fonts.

mod by_hand;

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use sova_model::Result;
use sova_model::files::Export;
use sova_project::{Change, Project};
use sova_workbench::glyphs::{
    self, DonorFile, FontFitEdit, GlyphChange, GlyphSheet, MetricsEdit, Specimen, SpecimenFont,
};

use crate::arguments::{Switch, file_to_write};
use crate::output::{Console, count};

/// Repair the game's bitmap fonts
#[derive(Args)]
pub struct Glyphs {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Have every pack add the characters that the translation needs, and respace its alphabets
    Fit {
        project: PathBuf,
        #[arg(value_name = "on|off", hide_possible_values = true)]
        switch: Switch,
        #[command(flatten)]
        donor: Donor,
        /// Go back to the shipped donor font alone
        #[arg(long, conflicts_with = "from")]
        shipped: bool,
        /// Whether to share a look-alike's pixels, such as I's for І, rather than draw from the donor
        #[arg(long)]
        twins: Option<Switch>,
    },
    /// Draw glyphs to match the font's own, and keep them in the project
    Add(by_hand::Add),
    /// Take added glyphs back, or keep stock glyphs out of the font
    Remove {
        #[command(flatten)]
        target: Target,
        /// The characters, such as ЄєҐґ
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        chars: String,
    },
    /// Give full-width letters proportional spacing, whatever the translation uses
    Respace {
        #[command(flatten)]
        target: Target,
        /// Leave it to font fit again
        #[arg(long)]
        off: bool,
    },
    /// Set one glyph's metrics, in pixels
    #[command(group = ArgGroup::new("metrics").args(["left", "top", "advance"]).required(true).multiple(true))]
    Set {
        #[command(flatten)]
        target: Target,
        character: char,
        /// From the pen to the ink
        #[arg(long, allow_negative_numbers = true)]
        left: Option<i32>,
        /// From the baseline up to the top of the ink
        #[arg(long, allow_negative_numbers = true)]
        top: Option<i32>,
        /// From this pen position to the next
        #[arg(long, allow_negative_numbers = true)]
        advance: Option<i32>,
    },
    /// Forget what was set by hand for some characters
    Reset {
        #[command(flatten)]
        target: Target,
        /// The characters, such as ЄєҐґ
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        chars: String,
    },
    /// Show what a pack would change in a font, and what it would still lack
    List(Target),
    /// Draw a text as the game would if it were a translation
    Preview {
        #[command(flatten)]
        target: Target,
        text: String,
        #[arg(value_name = "FILE.png", value_parser = file_to_write(Export::Png))]
        file: PathBuf,
    },
    /// Write the atlas as a pack would leave it
    Export {
        #[command(flatten)]
        target: Target,
        #[arg(value_name = "FILE.png", value_parser = file_to_write(Export::Png))]
        file: PathBuf,
    },
}

#[derive(Args)]
struct Target {
    project: PathBuf,
    /// Which of the game's fonts [default: its main one]
    #[arg(long, value_name = "NAME")]
    font: Option<String>,
}

#[derive(Args)]
struct Donor {
    /// A TTF, OTF or TTC file to draw from, in place of the shipped font
    #[arg(long, value_name = "FONT")]
    from: Option<PathBuf>,
    /// Which font of a TTC, from 0
    #[arg(long, value_name = "N", default_value_t = 0, requires = "from")]
    member: u32,
}

impl Donor {
    fn file(self) -> Option<DonorFile> {
        self.from.map(|path| DonorFile { path, member: self.member })
    }
}

impl Glyphs {
    pub fn run(self, console: &Console) -> Result<()> {
        match self.action {
            Action::Fit { project, switch, donor, shipped, twins } => {
                let (mut project, _) = Target { project, font: None }.open(console)?;
                let file = donor.file();
                if shipped || file.is_some() {
                    glyphs::set_fit_donor(&mut project, file.as_ref(), &console.task)?;
                }
                let twins = twins.map(|twins| twins == Switch::On);
                glyphs::set_font_fit(&mut project, FontFitEdit { on: Some(switch == Switch::On), twins })?;
                console.print(&glyphs::font_workshop(&project)?, |it| match &it.donor {
                    _ if !it.fit.on => "Font fit is off".into(),
                    Some(donor) => format!("Font fit is on, drawing from {donor} and then {}", it.shipped_donor),
                    None => format!("Font fit is on, drawing from {}", it.shipped_donor),
                });
                Ok(())
            }
            Action::Add(add) => add.run(console),
            Action::Remove { target, chars } => by_hand::remove(console, &target, &chars),
            Action::Respace { target, off } => target.change(console, |it, font| glyphs::set_respacing(it, font, !off)),
            Action::Set { target, character, left, top, advance } => target.change(console, |project, font| {
                glyphs::set_glyph_metrics(project, font, character, MetricsEdit { left, top, advance })
            }),
            Action::Reset { target, chars } => {
                target.change(console, |it, font| glyphs::reset_glyphs(it, font, &chars))
            }
            Action::List(target) => target.change(console, |_, _| Ok(None)),
            Action::Preview { target, text, file } => {
                let (project, font) = target.open(console)?;
                let state = SpecimenFont::Translated { recipe: None };
                let specimen = Specimen { font: Some(font), state, text, wrap: None };
                for lacking in glyphs::export_specimen(&project, &specimen, &file)? {
                    console.warn(format!("the font has no {lacking}"));
                }
                console.wrote("the preview", &file);
                Ok(())
            }
            Action::Export { target, file } => {
                let (project, font) = target.open(console)?;
                glyphs::export_atlas(&project, &font, &file)?;
                console.wrote("the atlas", &file);
                Ok(())
            }
        }
    }
}

impl Target {
    fn open(&self, console: &Console) -> Result<(Project, String)> {
        let mut project = console.open(&self.project)?;
        let font = glyphs::find_font(&mut project, self.font.as_deref(), &console.task)?;
        Ok((project, font))
    }

    /// Makes a change, and shows how the font now differs from stock.
    fn change(
        &self,
        console: &Console,
        change: impl FnOnce(&mut Project, &str) -> Result<Option<Change>>,
    ) -> Result<()> {
        let (mut project, font) = self.open(console)?;
        change(&mut project, &font)?;
        let mut sheet = glyphs::glyph_sheet(&project, &font)?;
        let total = sheet.glyphs.iter().filter(|glyph| glyph.change != Some(GlyphChange::Removed)).count();
        sheet.glyphs.retain(|glyph| glyph.change.is_some());
        console.print(&sheet, |sheet| {
            let GlyphSheet { width, height, format, .. } = sheet;
            format!("{}: {} in a {width}×{height} {format} atlas{}", font, count(total, "glyph"), changes(sheet))
        });
        for it in &sheet.lacking {
            let lines = count(it.lines, "line");
            console.warn(format!("the font has no {}, used in {lines}, first in {}", it.character, it.first_line));
        }
        Ok(())
    }
}

fn changes(sheet: &GlyphSheet) -> String {
    let mut groups = std::collections::BTreeMap::<String, String>::new();
    for glyph in &sheet.glyphs {
        let label = match &glyph.change {
            Some(GlyphChange::Drawn { donor }) if donor.is_empty() => "drawn by another tool".into(),
            Some(GlyphChange::Drawn { donor }) => format!("drawn from {donor}"),
            Some(GlyphChange::Twin { .. }) => "shared with a twin".into(),
            Some(GlyphChange::Moved) => "metrics set by hand".into(),
            Some(GlyphChange::Removed) => "removed".into(),
            Some(GlyphChange::Respaced) => "respaced".into(),
            None => continue,
        };
        groups.entry(label).or_default().push(glyph.character);
    }
    groups.iter().map(|(label, characters)| format!("\n  {label}: {characters}")).collect()
}
