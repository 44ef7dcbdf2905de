//! Four copies edit, go back, change states, pass sheets, merge crosswise, sync through folders that lag, and update.
//!
//! The model knows nothing of revisions. It keeps every decision with the set of decisions that its author had seen, and
//! for each copy the set that has reached it. A decision that nobody there has seen must be on show, or in a conflict.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use proptest::prelude::*;
use sova_model::State;
use sova_project::history::{self, Choice};
use sova_project::undo;

use super::Desk;
use crate::desk::files_under;

const LINES: [&str; 3] = ["The ferry is late.", "Nobody is aboard.", "An owl has the key."];
const STATES: [State; 3] = [State::Draft, State::Review, State::Approved];

type Value = (String, State);
type Ids = BTreeSet<usize>;

#[derive(Clone, Debug)]
enum Step {
    Type(usize),
    /// Back to the text of some earlier decision.
    GoBack(usize, usize),
    SetState(usize, usize),
    Undo(usize),
    Settle(usize),
    Export,
    /// Someone rewrites a line in a sheet that this copy has exported, and it is imported.
    ImportSheet(usize, usize),
    /// With this copy, each taking the other as it was.
    Cross(usize),
    Sync,
    /// The files of this copy's folder reach another's, but only those that these bits pick.
    Deliver(usize, u8),
    /// To a build with so many lines put before the others.
    Update(usize),
}

fn step() -> impl Strategy<Value = Step> {
    let (line, copy, any_index) = (0..LINES.len(), 0..4usize, 0..100usize);
    prop_oneof![
        4 => line.clone().prop_map(Step::Type),
        2 => (line.clone(), any_index.clone()).prop_map(|(line, at)| Step::GoBack(line, at)),
        2 => (line.clone(), 0..3usize).prop_map(|(line, state)| Step::SetState(line, state)),
        1 => line.clone().prop_map(Step::Undo),
        2 => any_index.clone().prop_map(Step::Settle),
        1 => Just(Step::Export),
        2 => (line, any_index).prop_map(|(line, sheet)| Step::ImportSheet(line, sheet)),
        2 => copy.clone().prop_map(Step::Cross),
        4 => Just(Step::Sync),
        4 => (copy, any::<u8>()).prop_map(|(to, picked)| Step::Deliver(to, picked)),
        1 => (0..3usize).prop_map(Step::Update),
    ]
}

struct Decision {
    line: usize,
    value: Option<Value>,
    seen: Ids,
}

struct Member {
    desk: Desk,
    folder: PathBuf,
    /// The decisions that have reached it for certain. Through a folder that lags, more may have.
    known: Ids,
    /// Each with its file, and for each line what its reader has seen.
    sheets: Vec<(String, Vec<Ids>)>,
}

impl Member {
    fn at(&self, line: usize) -> usize {
        self.desk.project.lines().iter().position(|it| it.source == LINES[line]).unwrap()
    }

    fn id(&self, line: usize) -> String {
        self.desk.project.lines()[self.at(line)].id.clone()
    }

    fn shown(&self, line: usize) -> Option<Value> {
        let work = &self.desk.project.work()[self.at(line)];
        Some((work.text.clone()?, work.state))
    }

    /// The shown value, and the other sides of its conflict.
    fn sides(&self, line: usize) -> BTreeSet<Option<Value>> {
        let sides = history::conflict_at(&self.desk.project, self.at(line)).into_iter().flat_map(|it| it.sides);
        sides.map(|side| side.value.map(|it| (it.text, it.state.unwrap()))).chain([self.shown(line)]).collect()
    }
}

struct Team {
    members: Vec<Member>,
    decisions: Vec<Decision>,
}

impl Team {
    fn new() -> Self {
        let mut lead = Desk::scene(&LINES);
        let first = lead.path("shared");
        lead.sync(&first);
        let mut desks = vec![lead.joined(&first, "B"), lead.joined(&first, "C"), lead.copy()];
        desks.push(lead);
        let member = |desk: Desk| Member { folder: desk.path("shared"), desk, known: Ids::new(), sheets: Vec::new() };
        Self { members: desks.into_iter().map(member).collect(), decisions: Vec::new() }
    }

    /// What someone has seen who looks at these values of a line: the decisions so far that gave them, and all that
    /// those had seen. Decisions with one value cannot be told apart by looking.
    fn behind(&self, line: usize, values: &BTreeSet<Option<Value>>) -> Ids {
        let giving = self.decisions.iter().enumerate().filter(|(_, it)| it.line == line && values.contains(&it.value));
        giving.flat_map(|(id, it)| it.seen.iter().copied().chain([id])).collect()
    }

    fn decide(&mut self, who: usize, line: usize, value: Option<Value>, seen: Ids) {
        self.members[who].known.insert(self.decisions.len());
        self.decisions.push(Decision { line, value, seen });
    }

    /// An edit of what the line shows.
    fn edit(&mut self, who: usize, line: usize, edit: impl FnOnce(&mut Desk, &str)) {
        let (before, id) = (self.members[who].shown(line), self.members[who].id(line));
        self.members[who].desk.project.end_typing();
        edit(&mut self.members[who].desk, &id);
        let after = self.members[who].shown(line);
        if after != before {
            self.decide(who, line, after, self.behind(line, &[before].into()));
        }
    }

    fn take(&mut self, who: usize, step: Step) {
        let fresh = format!("текст {}", self.decisions.len());
        match step {
            Step::Type(line) => {
                self.edit(who, line, |desk, id| ["т", &fresh].iter().for_each(|it| desk.translate(id, it)))
            }
            Step::GoBack(line, at) => self.edit(who, line, |desk, id| {
                let versions = history::history(&desk.project, id).unwrap().versions;
                versions
                    .get(at % versions.len().max(1))
                    .map(|it| history::revert_line(&mut desk.project, id, it.id).unwrap());
            }),
            Step::SetState(line, state) => {
                self.edit(who, line, |desk, id| drop(desk.project.set_state(id, STATES[state]).unwrap().clone()))
            }
            Step::Undo(line) => {
                self.take(who, Step::Type(line));
                self.edit(who, line, |desk, _| drop(undo::undo(&mut desk.project).unwrap()));
            }
            Step::Settle(pick) => {
                let member = &mut self.members[who];
                let Some(line) = (0..LINES.len()).find(|line| member.sides(*line).len() > 1) else { return };
                let (sides, conflict) =
                    (member.sides(line), history::conflict_at(&member.desk.project, member.at(line)).unwrap());
                let choice =
                    conflict.sides.get(pick % 3).map_or(Choice::Text(fresh), |side| Choice::Side(side.id.clone()));
                history::settle(&mut member.desk.project, &[conflict.settled(choice)]).unwrap();
                assert_eq!(member.sides(line).len(), 1);
                self.decide(who, line, self.members[who].shown(line), self.behind(line, &sides));
            }
            Step::Export => {
                let seen =
                    (0..LINES.len()).map(|line| self.behind(line, &[self.members[who].shown(line)].into())).collect();
                let sheet = fs::read_to_string(self.members[who].desk.export("sheet.csv")).unwrap();
                self.members[who].sheets.push((sheet, seen));
            }
            Step::ImportSheet(line, pick) => {
                let member = &mut self.members[who];
                let Some((sheet, seen)) = member.sheets.get(pick % member.sheets.len().max(1)).cloned() else { return };
                let rewrite = |row: &str| match &row.split(',').collect::<Vec<_>>()[..] {
                    [id, source, _, _, rest @ ..] if *source == LINES[line] => {
                        [&[*id, *source, &*fresh, "draft"], rest].concat().join(",")
                    }
                    _ => row.to_owned(),
                };
                let preview =
                    member.desk.import_text("back.csv", sheet.lines().map(rewrite).collect::<Vec<_>>().join("\n"));
                assert!(preview.rejected.is_empty(), "{preview:?}");
                self.decide(who, line, Some((fresh, State::Draft)), seen[line].clone());
            }
            Step::Cross(other) => {
                let was = [who, other].map(|it| (self.members[it].desk.copy(), self.members[it].known.clone()));
                for (member, (desk, known)) in [other, who].into_iter().zip(was) {
                    self.members[member].desk.merge(&desk, None);
                    self.members[member].known.extend(known);
                }
            }
            Step::Sync => {
                let Member { desk, folder, .. } = &mut self.members[who];
                desk.sync(folder);
            }
            Step::Deliver(to, picked) => {
                let (from, to) = (&self.members[who].folder, &self.members[to].folder);
                [from, to].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
                for ((name, bytes), bit) in files_under(from).into_iter().zip((0..8).cycle()) {
                    if picked >> bit & 1 == 1 && !to.join(&name).exists() {
                        fs::write(to.join(name), bytes).unwrap();
                    }
                }
            }
            Step::Update(added) => {
                self.members[who].desk.update_to(&[&["New.", "Also new."][..added], &LINES].concat())
            }
        }
    }

    /// Every decision that has reached a copy is one of its sides, unless someone has seen it and decided otherwise.
    fn check(&self, member: &Member, known: &Ids) {
        for (id, decision) in known.iter().map(|id| (id, &self.decisions[*id])) {
            let is_succeeded = self.decisions.iter().any(|later| later.seen.contains(id));
            assert!(is_succeeded || member.sides(decision.line).contains(&decision.value), "decision {id} is lost");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 60, ..ProptestConfig::with_cases(12) })]

    #[test]
    fn copies_converge_and_no_decision_is_lost(steps in prop::collection::vec((0..4usize, step()), 40..70)) {
        let mut team = Team::new();
        for (who, step) in steps {
            team.take(who, step);
            team.members.iter().for_each(|member| team.check(member, &member.known));
        }
        let level = |team: &mut Team| {
            (0..4).for_each(|who| team.take(who, Step::Sync));
            (0..16).for_each(|pair| team.take(pair / 4, Step::Deliver(pair % 4, u8::MAX)));
            (0..4).for_each(|who| team.take(who, Step::Sync));
        };
        level(&mut team);
        let sides = |member: &Member| Vec::from_iter((0..LINES.len()).map(|line| member.sides(line)));
        for member in &team.members {
            team.check(member, &(0..team.decisions.len()).collect());
            prop_assert_eq!(sides(member), sides(&team.members[0]));
        }

        (0..LINES.len()).for_each(|_| team.take(1, Step::Settle(1)));
        level(&mut team);
        for member in &team.members {
            prop_assert_eq!((sides(member), history::conflict_count(&member.desk.project)), (sides(&team.members[1]), 0));
            prop_assert_eq!(member.desk.open_again().work().to_vec(), member.desk.project.work());
        }
    }
}
