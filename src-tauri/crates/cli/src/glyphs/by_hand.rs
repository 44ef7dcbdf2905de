//! Adding and removing glyphs by hand.

use clap::Args;
use sova_model::Result;
use sova_workbench::glyphs::{self, GlyphRecipe, Look, Metrics};

use super::{Donor, Target};
use crate::arguments::Switch;
use crate::output::{Console, count};

#[derive(Args)]
pub struct Add {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    donor: Donor,
    /// The characters to add [default: what the project's language and its translation need]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    chars: Option<String>,
    /// Also draw the characters that the stock font has, or that were set by hand
    #[arg(long, requires = "chars")]
    replace: bool,
    /// Whether to share a look-alike's pixels [default: on, unless --from, --size or --weight is given]
    #[arg(long)]
    twins: Option<Switch>,
    /// Per cent larger than the matched size
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(-50..=100))]
    size: i32,
    /// Tenths of a pixel to add to each stroke
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(-30..=30))]
    weight: i32,
    /// Pixels to move right
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    dx: i32,
    /// Pixels to move up
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    dy: i32,
    /// Pixels to add to the advance
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    spacing: i32,
}

impl Add {
    pub fn run(self, console: &Console) -> Result<()> {
        let (mut project, font) = self.target.open(console)?;
        let font = &font;
        let (donor, look) = (self.donor.file(), Look { size: self.size, weight: self.weight });
        let unasked = self.chars.is_none() && donor.is_none();
        let mut recipe = GlyphRecipe {
            characters: self.chars.map_or_else(|| glyphs::needed_glyphs(&project, font), Ok)?,
            twins: self.twins.map_or(donor.is_none() && look == Look::default(), |twins| twins == Switch::On),
            donor,
            replace: self.replace,
            look,
            nudge: Metrics { left: self.dx, top: self.dy, advance: self.spacing },
        };
        // One stray character in a translation is no reason to withhold the rest from someone who named none.
        if unasked {
            let lacking = glyphs::plan_glyphs(&project, font, &recipe)?.lacking;
            recipe.characters.retain(|character| !lacking.contains(character));
            if !lacking.is_empty() {
                console.warn(format!("the shipped font has no {lacking}. Give --from a font that has"));
            }
        }

        let (plan, _) = glyphs::add_glyphs(&mut project, font, &recipe)?;
        console.print(&plan, |plan| {
            let shared = if recipe.twins { &plan.twins[..] } else { &[] };
            let pairs: Vec<_> = shared.iter().map(|(character, twin)| format!("{character}={twin}")).collect();
            let added = count(plan.drawn.chars().count() + shared.len(), "glyph");
            let drawn = format!("drawn from {}", plan.donor);
            format!("Added {added} to {font}")
                + &listed(&[
                    (&drawn, &plan.drawn),
                    ("shared with a twin", &pairs.join(" ")),
                    ("in the font already (--replace draws them again)", &plan.present),
                ])
        });
        Ok(())
    }
}

pub(super) fn remove(console: &Console, target: &Target, characters: &str) -> Result<()> {
    let (mut project, font) = target.open(console)?;
    let (removed, _) = glyphs::remove_glyphs(&mut project, &font, characters)?;
    let is_fitted = |&it: &char| glyphs::glyph_metrics(&project, &font, it).is_ok();
    let remaining: String = removed.withdrawn.chars().filter(is_fitted).collect();
    console.print(&removed, |it| {
        let total = count(it.withdrawn.chars().chain(it.banished.chars()).count(), "glyph");
        format!("Removed {total} from {font}")
            + &listed(&[
                ("taken back", &it.withdrawn),
                ("now supplied by the stock font or by font fit", &remaining),
                ("kept out of the font until `sova glyphs reset`", &it.banished),
                ("left, as the game's own (name them alone to remove them)", &it.spared),
            ])
    });
    Ok(())
}

/// A line for each group that is not empty.
fn listed(groups: &[(&str, &str)]) -> String {
    groups.iter().filter(|(_, it)| !it.is_empty()).map(|(label, it)| format!("\n  {label}: {it}")).collect()
}
