//! Labels in a project: what a pack makes of each, its preview, and sizes set by hand. All of it works without the game.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use serde::Serialize;
use sova_fonts::Setting;
use sova_fonts::labels::{Doubt, Extent, Fitter, HandSizes, Label, LabelError, LabelFit, LabelFont, Labels};
use sova_fonts::labels::{Picture, Shown, Sizes, Wording};
use sova_model::{Line, Misfit, Record, Result, Value};
use sova_project::{Change, ChangeKind, Project};
use specta::Type;

pub use sova_fonts::labels::Dimension;

use crate::projects;

const INK: [u8; 3] = [0xF1, 0xF3, 0xF5];
const LOST: [u8; 3] = [0xFF, 0x6B, 0x6B];

/// A label's size, width or height. A length that is not known, or that grows with the text, is `None`.
#[derive(Clone, Copy, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LabelMeasure {
    pub stock: Option<f32>,
    pub packed: Option<f32>,
    pub by_hand: bool,
    pub can_be_set: bool,
}

/// A line in a label, as a pack would leave them.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LabelReport {
    pub line: String,
    /// The id of the label's own line.
    pub label: String,
    /// Its path in its scene or prefab.
    pub object: String,
    /// `None` where the font is not known, and another stands in.
    pub font: Option<String>,
    pub size: LabelMeasure,
    pub width: LabelMeasure,
    pub height: LabelMeasure,
    /// The size that the text is drawn at. A label that chooses its own may go below `size`.
    pub drawn_at: f32,
    pub sizes_itself: bool,
    pub follows_screen: bool,
    pub doubt: Option<Doubt>,
    /// Whether label fit has changed anything.
    pub is_fitted: bool,
    /// False where Sova cannot tell whether the text fits.
    pub is_judged: bool,
    pub misfit: Option<Misfit>,
    #[specta(type = Vec<u32>)]
    pub line_starts: Vec<usize>,
    pub text_width: f32,
    pub text_height: f32,
}

/// What [`draw_label`] gives beside its picture.
#[derive(Clone, Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LabelPreview {
    pub report: LabelReport,
    /// The rectangle's left, top, width and height in the picture.
    pub frame: [i32; 4],
    pub is_fit_on: bool,
}

fn fitter(project: &Project) -> Option<Arc<Fitter>> {
    let part = projects::game(project).part::<Labels>()?;
    Some(project.cached(project.edition(project.game().record_kinds()), || {
        Fitter::new(part, project.facts(), project.records())
    }))
}

fn shipped<'a>(project: &'a Project, line: &str) -> Option<(&'a Line, Option<&'a str>)> {
    let position = project.find_position(line)?;
    let line = &project.lines()[position];
    Some((line, project.work()[position].shipped(line, false)))
}

struct View<'a> {
    label: &'a Label,
    sizes: Sizes,
    shown: Shown,
    report: LabelReport,
}

/// `text` in one label. With none, the line's source.
fn view<'a>(
    project: &Project,
    fitter: &Fitter,
    line: &Line,
    (id, label): (&str, &'a Label),
    text: Option<&str>,
) -> View<'a> {
    let own = Wording { source: &line.source, text: text.unwrap_or(&line.source) };
    let others = fitter.lines_in(id).filter(|other| *other != line.id).filter_map(|other| shipped(project, other));
    let others = others.filter_map(|(line, text)| Some(Wording { source: &line.source, text: text? }));
    let fit = fitter.fit(id, label, &Vec::from_iter([own].into_iter().chain(others)));
    let (shown, hand, stock, sizes) =
        (fitter.show(label, &fit.sizes, own), fitter.by_hand(id), label.sizes(), fit.sizes);

    let values = |sizes: &Sizes| {
        let [width, height] = label.extents(sizes).map(Extent::length);
        [Some(sizes.size), width, height]
    };
    let [size, width, height] = Dimension::ALL.map(|it| LabelMeasure {
        stock: values(&stock)[it as usize],
        packed: values(&sizes)[it as usize],
        by_hand: hand.get(it).is_some(),
        can_be_set: it.is_open(label),
    });
    let doubt =
        label.extents(&sizes).into_iter().find_map(|it| if let Extent::Unknown(why) = it { Some(why) } else { None });
    let font = match &label.font {
        LabelFont::Game(font) => font.split_once(':').map(|(_, name)| name.to_owned()),
        _ => Some("Arial".to_owned()),
    };
    let holder = shipped(project, id).and_then(|(line, _)| line.context.as_ref()).map(|it| it.holder.object.clone());
    let Setting { lines, width: text_width, height: text_height, .. } = &shown.setting;
    let report = LabelReport {
        line: line.id.clone(),
        label: id.to_owned(),
        object: holder.unwrap_or_default(),
        font: font.filter(|_| shown.is_in_its_font()),
        size,
        width,
        height,
        drawn_at: shown.size,
        sizes_itself: label.sizes_itself(),
        follows_screen: label.follows_screen(),
        doubt,
        is_fitted: sizes != hand.over(label),
        is_judged: fit.is_judged,
        misfit: fit.misfits[0],
        line_starts: lines.iter().map(|line| line.start).collect(),
        text_width: *text_width,
        text_height: *text_height,
    };
    View { label, sizes, shown, report }
}

/// Every line that a label shows, with the text that it ships, once for each such label.
pub fn list(project: &Project) -> Vec<LabelReport> {
    let Some(fitter) = fitter(project) else { return Vec::new() };
    let rows = project
        .rows()
        .flat_map(|(line, work)| fitter.labels_of(line).map(move |it| (line, it, work.shipped(line, false))));
    let rows = Vec::from_iter(rows);
    fitter.prepare(&Vec::from_iter(rows.iter().map(|(line, (_, label), text)| (*label, text.unwrap_or(&line.source)))));
    rows.into_iter().map(|(line, label, text)| view(project, &fitter, line, label, text).report).collect()
}

pub fn is_in_label(project: &Project, line: &str) -> Result<bool> {
    let line = &project.lines()[project.position(line)?];
    Ok(fitter(project).is_some_and(|fitter| fitter.labels_of(line).next().is_some()))
}

/// A text in the tightest label that shows its line, in at most `room` pixels with at most `em` of them to the em.
/// With no text, the source. `None` for a line that no label is known to show.
pub fn draw_label(
    project: &Project,
    line: &str,
    text: Option<&str>,
    room: [u32; 2],
    em: f32,
) -> Result<Option<(LabelPreview, RgbaImage)>> {
    let line = &project.lines()[project.position(line)?];
    let Some(fitter) = fitter(project) else { return Ok(None) };
    fitter.prepare(&Vec::from_iter(fitter.labels_of(line).map(|(_, label)| (label, text.unwrap_or(&line.source)))));
    let views = fitter.labels_of(line).map(|label| view(project, &fitter, line, label, text));
    let tightest = views.min_by_key(|it| (it.report.misfit.is_none(), !it.report.is_fitted, !it.report.is_judged));
    Ok(tightest.map(|View { label, sizes, shown, report }| {
        let Picture { ink, lost, frame } = shown.picture(label, &sizes, room, em);
        let picture = RgbaImage::from_fn(ink.width(), ink.height(), |x, y| {
            let ([red, green, blue], alpha) =
                if lost.at(x, y) > 0 { (LOST, lost.at(x, y)) } else { (INK, ink.at(x, y)) };
            Rgba([red, green, blue, alpha])
        });
        (LabelPreview { report, frame: frame.map(|it| it.round() as i32), is_fit_on: fitter.is_on() }, picture)
    }))
}

/// Sets sizes, as they were typed, of every label that shows a line. `None` gives one back to label fit.
pub fn set_label(project: &mut Project, line: &str, typed: &[(Dimension, Option<String>)]) -> Result<Option<Change>> {
    project.change(ChangeKind::Labels, |draft| {
        let project = draft.project;
        let (fitter, line) = (fitter(project), &project.lines()[project.position(line)?]);
        let labels =
            fitter.iter().flat_map(|fitter| fitter.labels_of(line).map(|(id, it)| (id, it, fitter.by_hand(id))));
        let mut labels = labels.peekable();
        labels.peek().ok_or_else(|| LabelError::NotInALabel { line: line.id.clone() })?;
        for (id, label, mut sizes) in labels {
            for (dimension, typed) in typed {
                *sizes.get_mut(*dimension) = typed.as_ref().map(|typed| dimension.parse(label, typed)).transpose()?;
            }
            sizes.pivoted &= sizes.width.or(sizes.height).is_some();
            draft.put(HandSizes::line_key(id, ""), sizes.value());
        }
        Ok(())
    })
}

pub fn is_fit_on(project: &Project) -> bool {
    project.records().single::<LabelFit>().on
}

pub fn set_label_fit(project: &mut Project, on: bool) -> Result<Option<Change>> {
    project.change(ChangeKind::Labels, |draft| {
        draft.put(LabelFit::key(""), (!on).then(|| Value::of(&LabelFit { on })));
        Ok(())
    })
}
