//! The preview of a line in its chat bubble.

use image::RgbaImage;
use serde::Serialize;
use sova_games::boxes::Size;
use sova_model::Result;
use sova_project::Project;
use specta::Type;

/// Pixels drawn for each of the game's: enough for a dense screen.
const SCALE: f32 = 2.0;

#[derive(Clone, Debug, Serialize, Type)]
pub struct Bubble {
    /// The box that a pack gives this text.
    pub size: Size,
    pub needed: Size,
    /// False if `needed` is an estimate.
    pub measured: bool,
    pub fits: bool,
    /// How many pixels of the picture make one of the game's.
    pub scale: u8,
}

/// The box of one enum, or else the line's tightest, holding `text`; with no text, the stock box of the source.
/// Most lines have no box.
pub fn bubble(project: &Project, line: &str, msg_enum: Option<u32>, text: Option<&str>) -> Result<Option<Bubble>> {
    let line = &project.lines()[project.position(line)?];
    let Ok(fitter) = super::fitter(project) else { return Ok(None) };
    let boxes = fitter.boxes(line, text).filter(|fit| msg_enum.is_none_or(|it| it == fit.entry.msg_enum));
    Ok(boxes.min_by_key(|fit| fit.fits).map(|fit| Bubble {
        size: if text.is_some() { fit.current } else { fit.stock },
        needed: fit.proposed,
        measured: fit.measured,
        fits: fit.fits,
        scale: SCALE as u8,
    }))
}

/// The text of [`bubble`], in the font to be packed, or the source in the stock one. It is empty for a line
/// with no box.
pub fn bubble_picture(project: &Project, line: &str, msg_enum: Option<u32>, text: Option<&str>) -> Result<RgbaImage> {
    let Some(bubble) = bubble(project, line, msg_enum, text)? else { return Ok(RgbaImage::default()) };
    Ok(match text {
        Some(text) => super::fitter(project)?.draw(text, bubble.size, SCALE),
        None => {
            super::fitter(project)?.draw_stock(&project.lines()[project.position(line)?].source, bubble.size, SCALE)
        }
    })
}
