//! The revisions that no other has seen. They depend only on which revisions a copy has, not on the order in which those
//! came, and that is why copies converge.

use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::{Id, Revision};

#[derive(Clone)]
pub struct Head {
    /// Its place in this copy.
    pub seq: i64,
    /// Of several heads on one record, the lowest is shown. A revision takes over its parent's, so whatever this copy
    /// was showing stays until someone settles the conflict.
    pub rank: i64,
    pub revision: Arc<Revision>,
}

impl Head {
    /// Of several heads on one record, the least is shown. A machine's draft is nobody's decision, so it gives way to any
    /// other head with no conflict, and every copy picks the same one of several drafts.
    pub fn order(&self) -> (bool, i64) {
        if self.revision.is_machines() { (true, self.revision.id) } else { (false, self.rank) }
    }
}

#[derive(Default)]
pub struct Heads(pub HashMap<Id, Head>);

/// What some revisions do to the heads.
#[derive(Default)]
pub struct Arrival {
    pub first_seq: i64,
    pub added: Vec<Arc<Revision>>,
    /// Those of them that are heads.
    pub heads: Vec<Head>,
    /// The heads that they have seen.
    pub gone: Vec<Head>,
    /// What else they have seen, which this copy may lack.
    pub named: Vec<Id>,
}

impl Heads {
    /// `added` are new to this copy. Those in `awaited` have been seen by a revision that is here already.
    pub fn arrive(&self, first_seq: i64, added: Vec<Arc<Revision>>, awaited: &HashSet<Id>) -> Arrival {
        let mut covered: HashSet<Id> = HashSet::with_capacity(added.len());
        let (mut ranks, mut gone, mut named) = (HashMap::with_capacity(added.len()), Vec::new(), Vec::new());
        for (seq, revision) in (first_seq..).zip(&added) {
            let (mut rank, first_gone) = (seq, gone.len());
            for id in revision.covered() {
                // A head's own ancestors have been accounted for.
                let is_behind = |head: &Head| head.revision.covered().any(|it| it == id);
                if let Some(head) = self.0.get(&id) {
                    if covered.insert(id) {
                        rank = rank.min(head.rank);
                        gone.push(head.clone());
                    }
                } else if !gone[first_gone..].iter().any(is_behind) && covered.insert(id) {
                    match ranks.get(&id) {
                        Some(earlier) => rank = rank.min(*earlier),
                        None => named.extend(revision.seen.contains(&id).then_some(id)),
                    }
                }
            }
            ranks.insert(revision.id, rank);
        }
        let is_head = |(_, it): &(i64, &Arc<Revision>)| !covered.contains(&it.id) && !awaited.contains(&it.id);
        let head = |(seq, it): (i64, &Arc<Revision>)| Head { seq, rank: ranks[&it.id], revision: it.clone() };
        let heads = (first_seq..).zip(&added).filter(is_head).map(head).collect();
        Arrival { first_seq, added, heads, gone, named }
    }
}
