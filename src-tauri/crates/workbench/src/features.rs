//! What a project has, by which the window chooses its screens.

use serde::Serialize;
use sova_engine::pictures::Pictures;
use sova_fonts::Fonts;
use sova_games::boxes::Boxes;
use sova_model::LineKind;
use sova_project::Project;
use specta::Type;

use crate::projects;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename = "ProjectFeature", rename_all = "camelCase")]
pub enum Feature {
    /// Its lines are messages, in scenes.
    Scenes,
    /// Its lines are the numbered records of one file.
    Records,
    Boxes,
    /// Some of its lines are drawn in rectangles that are known.
    Labels,
    Pictures,
    /// Its lines are previewed in their font alone, having no boxes.
    PlainText,
}

/// A scan may add to them.
pub fn of(project: &Project) -> Vec<Feature> {
    let (game, first) = (projects::game(project), project.lines().first().map(|line| line.kind.family()));
    let all = [
        (Feature::Scenes, first == Some(LineKind::Message)),
        (Feature::Records, first == Some(LineKind::Record)),
        (Feature::Boxes, game.part::<Boxes>().is_some()),
        (Feature::Labels, project.lines().iter().any(|line| line.kind == LineKind::Label)),
        (Feature::Pictures, game.part::<Pictures>().is_some()),
        (Feature::PlainText, game.part::<Fonts>().is_some() && game.part::<Boxes>().is_none()),
    ];
    all.into_iter().filter_map(|(feature, has)| has.then_some(feature)).collect()
}
