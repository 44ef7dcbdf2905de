//! Font fit, and bitmap fonts glyph by glyph.

mod by_hand;

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use sova_model::Result;
use sova_model::files::Export;
use sova_project::{Change, Project};
use sova_workbench::fonts::{self, FontFitEdit, FontKind, LackingGlyph, Specimen, SpecimenFont};
use sova_workbench::glyphs::{self, DonorFile, GlyphChange, GlyphSheet, MetricsEdit};

use crate::arguments::{Switch, file_to_write};
use crate::output::{Console, count};

/// Add missing letters to the game's fonts, and edit a bitmap font's glyphs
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
        /// Go back to the shipped donor fonts alone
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
    /// Which of the game's fonts [default: the one that draws the text]
    #[arg(long, value_name = "NAME")]
    font: Option<String>,
}

#[derive(Args)]
struct Donor {
    /// A TTF, OTF or TTC file to draw from, in place of the shipped fonts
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
                let mut project = console.open(&project)?;
                let file = donor.file();
                if shipped || file.is_some() {
                    fonts::set_fit_donor(&mut project, file.as_ref(), &console.task)?;
                }
                let twins = twins.map(|twins| twins == Switch::On);
                fonts::set_font_fit(&mut project, FontFitEdit { on: Some(switch == Switch::On), twins })?;
                console.print(&fonts::fit_settings(&project), |it| match &it.donor {
                    _ if !it.fit.on => "Font fit is off".into(),
                    Some(donor) => format!("Font fit is on, drawing from {donor} and then the shipped fonts"),
                    None => "Font fit is on, drawing from the shipped fonts".into(),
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
            Action::List(target) => target.list(console),
            Action::Preview { target: Target { project, font }, text, file } => {
                let state = SpecimenFont::Translated { recipe: None };
                let specimen = Specimen { font, line: None, state, text, size: None, wrap: None };
                for lacking in fonts::export_specimen(&console.open(&project)?, &specimen, &file)? {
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
    /// The project, and the name of the bitmap font that is meant.
    fn open(&self, console: &Console) -> Result<(Project, String)> {
        let mut project = console.open(&self.project)?;
        let font = glyphs::find_font(&mut project, self.font.as_deref(), &console.task)?;
        Ok((project, font))
    }

    fn list(&self, console: &Console) -> Result<()> {
        let project = console.open(&self.project)?;
        let font = match fonts::find(&project, self.font.as_deref()) {
            Ok(font) if font.kind() != FontKind::Bitmap => font.asset,
            Ok(font) => return show(console, &project, &font.asset.name),
            Err(_) => return self.change(console, |_, _| Ok(None)),
        };
        let report = fonts::font_report(&project, &font.id)?;
        let added = report.added.iter().flat_map(|group| group.characters.chars().map(|it| (it, &group.origin)));
        let total = count(added.clone().count(), "letter");
        console.print(&report, |_| format!("{}: a pack adds {total}{}", font.name, changes(added)));
        warn(console, &report.lacking);
        Ok(())
    }

    /// Makes a change, and shows how the font now differs from stock.
    fn change(
        &self,
        console: &Console,
        change: impl FnOnce(&mut Project, &str) -> Result<Option<Change>>,
    ) -> Result<()> {
        let (mut project, font) = self.open(console)?;
        change(&mut project, &font)?;
        show(console, &project, &font)
    }
}

fn show(console: &Console, project: &Project, font: &str) -> Result<()> {
    let mut sheet = glyphs::glyph_sheet(project, font)?;
    let total = count(sheet.glyphs.iter().filter(|glyph| glyph.change != Some(GlyphChange::Removed)).count(), "glyph");
    sheet.glyphs.retain(|glyph| glyph.change.is_some());
    console.print(&sheet, |GlyphSheet { width, height, format, glyphs, .. }| {
        let changes = changes(glyphs.iter().filter_map(|glyph| Some((glyph.character, glyph.change.as_ref()?))));
        format!("{font}: {total} in a {width}×{height} {format} atlas{changes}")
    });
    warn(console, &sheet.lacking);
    Ok(())
}

fn warn(console: &Console, lacking: &[LackingGlyph]) {
    for it in lacking {
        let lines = count(it.lines, "line");
        console.warn(format!("the font has no {}, used in {lines}, first in {}", it.character, it.first_line));
    }
}

fn changes<'a>(changes: impl Iterator<Item = (char, &'a GlyphChange)>) -> String {
    let mut groups = std::collections::BTreeMap::<String, String>::new();
    for (character, change) in changes {
        let label = match change {
            GlyphChange::Drawn { donor } if donor.is_empty() => "drawn by another tool".into(),
            GlyphChange::Drawn { donor } => format!("drawn from {donor}"),
            GlyphChange::Source => "drawn from the game's own font file".into(),
            GlyphChange::Pixels => "drawn in the font's pixels".into(),
            GlyphChange::Twin { .. } => "shared with a twin".into(),
            GlyphChange::Accented { .. } => "its own letter with an accent".into(),
            GlyphChange::Moved => "metrics set by hand".into(),
            GlyphChange::Removed => "removed".into(),
            GlyphChange::Respaced => "respaced".into(),
        };
        groups.entry(label).or_default().push(character);
    }
    groups.iter().map(|(label, characters)| format!("\n  {label}: {characters}")).collect()
}
