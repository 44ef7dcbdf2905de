//! A game that Sova does not come with, added from outside with a profile and one part.

use std::fs;

use sova_desk::checks::{self, Check};
use sova_engine::{Build, Game, Games, Intent, Part, Stock, Target};
use sova_install::patch::Patch;
use sova_model::{Catalog, Line, LineKind, Result, Role, Tag, Task};
use sova_project::{Machine, import};
use sova_workbench::pack::{self, PackOptions};
use sova_workbench::release::{self, ReleaseOptions};
use sova_workbench::{exchange, projects, sample, update};

const SIGNS: &str = "signs.ini";

static TOY: Game = Game {
    name: "toy",
    title: "Toy",
    steam_app: 0,
    data_folders: &["Toy_Data"],
    text_file: SIGNS,
    patched_folders: &[""],
    has_bitmap_font: false,
    tags,
    parts: &[&Signs],
    sample: || Ok(vec![(SIGNS, b"door=Push the door\nshop=Hello, %s\n".to_vec())]),
    fragments: None,
};

fn tags(text: &str) -> Vec<Tag<'_>> {
    let tag = |(at, text)| Tag { range: at..at + 2, text, name: text, role: Role::Placeholder };
    text.match_indices("%s").map(tag).collect()
}

struct Signs;

impl Part for Signs {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        for (key, text) in String::from_utf8(stock.bytes(SIGNS)?).unwrap().lines().filter_map(|it| it.split_once('=')) {
            catalog.lines.push(Line::new(key.into(), SIGNS, LineKind::Record, text.into(), true));
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let file = String::from_utf8(stock.bytes(SIGNS)?).unwrap();
        for (line, text) in intent.translated(LineKind::Record) {
            let start = file.find(&format!("{}=", line.id)).unwrap() + line.id.len() + 1;
            build.splice(&line.id, Target::file(SIGNS), start..start + line.source.len(), text.into());
        }
        Ok(())
    }
}

#[test]
fn it_is_checked_exchanged_packed_released_and_updated_with_no_edit_to_the_core() {
    let (root, task) = (tempfile::tempdir().unwrap(), Task::default());
    let path = |name: &str| root.path().join(name);
    let machine = Machine::at(&path("home"), projects::rules(Games(vec![&TOY])));
    let game = sample::write(&TOY, &path("game")).unwrap();
    let signs = |game: &sova_engine::Install| fs::read_to_string(game.data.join(SIGNS)).unwrap();
    drop(projects::create(&machine, &path("project"), &game, "uk", &task).unwrap());
    let mut project = projects::open(&machine, &path("project")).unwrap();

    project.set_text("shop", Some("Вітаю")).unwrap();
    assert_eq!(checks::check_all(&project)[0].problem.check, Check::Placeholders);
    project.set_text("shop", Some("Вітаю, %s")).unwrap();
    fs::write(path("rows.csv"), "source,translation\nPush the door,Штовхайте\n").unwrap();
    let plan = exchange::plan_import(&mut project, &path("rows.csv"), &Default::default(), &task).unwrap();
    import::carry_out(&mut project, &plan, |_| None).unwrap();
    pack::pack(&project, PackOptions::default(), &task).unwrap();
    assert_eq!(signs(&game), "door=Штовхайте\nshop=Вітаю, %s\n");

    release::release(&project, &path("uk.sova"), &ReleaseOptions::default()).unwrap();
    let later = sample::write(&TOY, &path("later")).unwrap();
    fs::write(later.data.join(SIGNS), "shop=Hello, %s\nwell=No diving\ndoor=Pull the door\n").unwrap();
    assert_eq!(update::update(&mut project, &later, &task).unwrap().changed, ["door"]);
    Patch::read(&projects::games(&machine), &path("uk.sova")).unwrap().install(&later, &[], &task).unwrap();
    assert_eq!(signs(&later), "shop=Вітаю, %s\nwell=No diving\ndoor=Pull the door\n");
}
