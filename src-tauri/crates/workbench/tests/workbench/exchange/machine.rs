//! A machine's text on its way in and out.

use std::fs;
use std::path::Path;

use sova_exchange::Notice;
use sova_model::State::{self, Approved, Draft, Machine, Review, Untranslated};
use sova_model::{Result, Task};
use sova_project::import::{self, Preview, Side};
use sova_workbench::exchange::{self, ImportOptions};

use super::{Desk, FORMATS, assert_no_change, replace};

fn table(texts: &[&str]) -> String {
    let rows = texts.iter().enumerate().map(|(at, text)| format!("msg:101000{at},{text}\n"));
    format!("id,translation,state\n{}", String::from_iter(rows))
}

impl Desk {
    fn import_as_machines(&mut self, path: &Path) -> Result<Preview> {
        let options = ImportOptions { machine: true, ..ImportOptions::default() };
        let plan = exchange::plan_import(&mut self.project, path, &options, &Task::default())?;
        let preview = plan.preview(&self.project, usize::MAX);
        import::carry_out(&mut self.project, &plan, |_| Some(Side::Theirs)).map(|_| preview)
    }

    fn drafted(&mut self, texts: &[&str]) -> Preview {
        self.import_as_machines(&self.file("machine.csv", table(texts))).unwrap()
    }
}

#[test]
fn a_machines_rows_fill_gaps_replace_a_machines_and_yield_to_a_person() {
    let mut desk = Desk::scene(&["A", "B", "C", "D"]);
    desk.set(0, "моє", Draft);
    desk.set(1, "те саме", Review);
    let preview = desk.drafted(&["раз", "те саме", "три,approved", "D,approved"]);
    assert_eq!((preview.applied, preview.machine, preview.kept, preview.unchanged, preview.total()), (1, 1, 1, 1, 4));
    for text in ["інше", "три", "ще інше"] {
        assert!(desk.drafted(&["раз", "два", text]).conflicts.is_empty());
        assert_eq!(desk.translations(), ["моє", "те саме", text, "·"]);
    }
    assert_eq!((desk.states(), desk.conflicts().len()), (vec![Draft, Review, Machine, Untranslated], 0));
}

#[test]
fn a_persons_rows_replace_a_machines_text_whether_or_not_they_had_seen_it() {
    let mut desk = Desk::scene(&["A", "B", "C", "D"]);
    let early = desk.export("early.po");
    desk.drafted(&["раз", "два", "три", "чотири"]);
    replace(&early, "\"A\"\nmsgstr \"\"", "\"A\"\nmsgstr \"перший\"");
    assert_eq!(desk.import(&early).applied, 1);
    let preview = desk.import_text("own.csv", table(&["", "другий", "три", "чотири,draft"]));
    assert_eq!((preview.applied, preview.conflicts.len(), desk.conflicts().len()), (2, 0, 0));
    assert_eq!(desk.translations(), ["перший", "другий", "три", "чотири"]);
    assert_eq!(desk.states(), [Review, Draft, Machine, Draft]);

    desk.import_text("both.csv", "id,translation,state\nmsg:1010002,хай,machine\nmsg:1010002,третій,\n");
    assert_eq!((desk.translations()[2], desk.states()[2]), ("третій", Draft));
}

#[test]
fn the_mark_survives_every_format_and_an_old_file_takes_no_line_back() {
    for format in FORMATS {
        let (mut desk, mut other) = (Desk::scene(&["A", "B"]), Desk::scene(&["A", "B"]));
        desk.drafted(&["раз", "два"]);
        let file = desk.export(&format!("a.{format}"));
        assert_no_change(&desk.import(&file));
        other.set(1, "моє", Draft);
        assert_eq!(other.import(&file).kept, 1, "{format}");
        assert_eq!((other.translations(), other.states()), (vec!["раз", "моє"], vec![Machine, Draft]), "{format}");
        desk.set(0, "раз", Approved);
        assert_no_change(&desk.import(&file));
    }
}

#[test]
fn editing_or_confirming_in_another_tool_makes_the_text_a_persons() {
    for (format, marked, confirmed) in [
        ("csv", "два,machine", "два,review"),
        ("po", "#, fuzzy\nmsgctxt \"msg:1010001", "msgctxt \"msg:1010001"),
        (
            "xliff",
            r#"needs-l10n" state-qualifier="mt-suggestion">два"#,
            r#"translated" state-qualifier="mt-suggestion">два"#,
        ),
    ] {
        let mut desk = Desk::scene(&["A", "B", "C"]);
        desk.drafted(&["раз", "два", "три"]);
        let file = desk.export(&format!("a.{format}"));
        replace(&file, "раз", "перший");
        replace(&file, marked, confirmed);
        desk.import(&file);
        assert_eq!((desk.translations(), desk.states()), (vec!["перший", "два", "три"], vec![Draft, Review, Machine]));
        assert_no_change(&desk.import(&file));
    }
}

#[test]
fn a_tool_that_drops_the_mark_confirms_nothing() {
    let mut desk = Desk::scene(&["A"]);
    desk.drafted(&["раз"]);
    let file = desk.export("a.xliff");
    replace(&file, r#" state-qualifier="mt-suggestion""#, "");
    assert_no_change(&desk.import(&file));
    assert_no_change(&desk.import_text("a.po", "#, fuzzy\nmsgid \"A\"\nmsgstr \"раз\"\n"));
}

#[test]
fn an_export_that_a_machine_filled_in_keeps_its_peoples_rows() {
    let (mut desk, mut other) = (Desk::scene(&["A", "B", "C"]), Desk::scene(&["A", "B", "C"]));
    desk.set(0, "моє", Approved);
    desk.set(1, "теж моє", Draft);
    let file = desk.export("a.csv");
    replace(&file, "теж моє", "два");
    replace(&file, "C,,", "C,три,");
    desk.import_as_machines(&file).unwrap();
    assert_eq!((desk.translations(), desk.states()), (vec!["моє", "теж моє", "три"], vec![Approved, Draft, Machine]));
    other.import_as_machines(&file).unwrap();
    assert_eq!(other.states(), [Approved, Machine, Machine]);
}

#[test]
fn xliff_that_says_its_target_is_a_machines_is_believed_until_someone_confirms_it() {
    let old = |unit: &str, target: &str, rest: &str| {
        format!("<trans-unit {unit}><source>A</source><target {target}>раз</target>{rest}</trans-unit>")
    };
    let new = |segment: &str, rest: &str| {
        format!("<unit>{rest}<segment {segment}><source>A</source><target>раз</target></segment></unit>")
    };
    let trados = |seg: &str| old("", "", &format!("<sdl:seg-defs><sdl:seg {seg}/></sdl:seg-defs>"));
    let suggested = |text: &str| old("", "", &format!("<alt-trans origin='MT'><target>{text}</target></alt-trans>"));
    let cases: [(String, State); 14] = [
        (old("", "state='needs-review-translation' state-qualifier='mt-suggestion'", ""), Machine),
        (old("", "state='translated' state-qualifier='leveraged-mt'", ""), Machine),
        (old("approved='yes'", "state-qualifier='mt-suggestion'", ""), Approved),
        (old("", "state='translated' state-qualifier='leveraged-tm'", ""), Review),
        (old("mq:status='MachineTranslated'", "", ""), Machine),
        (old("m:trans-origin='mt' m:confirmed='0'", "", ""), Machine),
        (old("m:trans-origin='mt' m:confirmed='1'", "", ""), Review),
        (trados("conf='Draft' origin='nmt'"), Machine),
        (trados("conf='Translated' origin='mt'"), Review),
        (trados("conf='Draft' origin='interactive'"), Draft),
        (suggested("раз"), Machine),
        (suggested("один"), Draft),
        (new("state='translated' subState='x:mt-suggestion'", ""), Machine),
        (new("", "<mtc:matches><mtc:match type='mt'><target>раз</target></mtc:match></mtc:matches>"), Machine),
    ];
    for (unit, state) in cases {
        let mut desk = Desk::scene(&["A"]);
        desk.import_text("a.xlf", format!("<xliff><file>{unit}</file></xliff>"));
        assert_eq!(desk.states(), [state], "{unit}");
    }
}

#[test]
fn a_memory_neither_gives_nor_takes_a_machines_text() {
    let mut desk = Desk::scene(&["A", "B"]);
    desk.drafted(&["раз"]);
    desk.set(1, "моє", Draft);
    let file = desk.export("a.tmx");
    let memory = fs::read_to_string(&file).unwrap();
    assert!(memory.contains("моє") && !memory.contains("раз"));
    assert!(desk.import_as_machines(&file).unwrap_err().to_string().contains("cannot be marked"));
    let preview = desk.import_text("b.tmx", memory.replace("<tu>", "<tu creationid='MT!'>").replace("моє", "два"));
    assert_eq!((preview.applied, preview.notices), (0, vec![Notice::MachineUnitsUnread { count: 1 }]));
}

#[test]
fn between_copies_a_persons_text_wins_with_no_conflict() {
    let mut desk = Desk::scene(&["A", "B"]);
    let mut other = desk.copy();
    desk.drafted(&["раз"]);
    desk.set(1, "моє", Draft);
    other.drafted(&["", "два"]);
    other.set(0, "їхнє", Draft);
    let preview = desk.merge(&other, None);
    assert_eq!((preview.applied, preview.kept, preview.conflicts.len()), (1, 1, 0));
    assert_eq!(desk.translations(), ["їхнє", "моє"]);
    assert!(desk.import_as_machines(other.project.folder()).is_err());
}
