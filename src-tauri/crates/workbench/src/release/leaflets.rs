//! What a release says to players, in the translation's language where Sova has it.

use serde::Serialize;
use sova_install::patch::{BESIDE_INSTALLER, Patch};
use sova_model::words::Language;

use super::log::Release;
use super::{Extra, System};

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Leaflet<'a> {
    ReadMeIntro { game: &'a str },
    ReadMeSteps { system: System, program: &'a str },
    ReadMeWithSova { patch: &'a str },
    ReadMeAfter,
    ReadMeUnattended { program: &'a str },
    NewsCoverage { game: &'a str, translated: u32, total: u32, percent: u64 },
    NewsAdded { lines: u32 },
    NewsChanged { lines: u32 },
    NewsLost { lines: u32 },
    NewsExtra { what: Extra },
}

impl sova_model::words::Worded for Leaflet<'_> {}

fn paragraphs(all: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(all.into_iter().filter(|text| !text.is_empty())).join("\n\n")
}

pub(super) fn read_me(patch: &Patch, systems: &[System]) -> String {
    let mut parts = vec![Leaflet::ReadMeIntro { game: patch.game_title() }];
    parts.extend(systems.iter().map(|&system| Leaflet::ReadMeSteps { system, program: system.released_as() }));
    parts.extend((systems != System::ALL).then_some(Leaflet::ReadMeWithSova { patch: BESIDE_INSTALLER }));
    if let Some(system) = systems.first() {
        parts.extend([Leaflet::ReadMeAfter, Leaflet::ReadMeUnattended { program: system.released_as() }]);
    }
    let language = Language::nearest(&patch.info.language);
    let parts = parts.iter().map(|part| language.say(part));
    paragraphs([patch.info.title()].into_iter().chain(parts).chain([patch.info.credits.clone()]))
}

/// It counts lines and quotes none, so that it spoils nothing.
pub(super) fn announcement(language: &str, game: &str, release: &Release) -> String {
    let (language, &Release { translated, total, .. }) = (Language::nearest(language), release);
    // Rounded down, so that only a whole translation says 100.
    let percent = u64::from(translated) * 100 / u64::from(total.max(1));
    let coverage = language.say(&Leaflet::NewsCoverage { game, translated, total, percent });
    let local = |time| jiff::tz::TimeZone::system().to_datetime(time).date().to_string();
    let date = release.time.parse().map(local).unwrap_or_default();

    let tally = release.tally.clone().unwrap_or_default();
    let lines = [
        (tally.added > 0).then_some(Leaflet::NewsAdded { lines: tally.added }),
        (tally.changed > 0).then_some(Leaflet::NewsChanged { lines: tally.changed }),
        (tally.lost > 0).then_some(Leaflet::NewsLost { lines: tally.lost }),
    ];
    let items = lines.into_iter().flatten().chain(tally.extras.iter().map(|it| Leaflet::NewsExtra { what: it.what }));
    let list = Vec::from_iter(items.map(|item| format!("- {}", language.say(&item)))).join("\n");
    let heading = format!("{} ({date})\n{coverage}", release.title());
    paragraphs([heading, release.notes.clone(), list, release.credits.clone()])
}
