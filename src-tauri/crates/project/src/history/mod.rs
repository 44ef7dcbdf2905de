//! One history for every record, in every copy of a project.
//!
//! A record's [revisions](Revision) form a graph, in which each names those that its author had seen. Merging is the
//! union of two graphs. A record whose [heads](Heads) agree is settled, and one whose heads differ is in
//! [conflict](Conflict) until a revision has seen them all. Values and clocks are never compared to guess who is newer.

mod conflicts;
mod heads;
mod join;
mod places;
mod receive;
mod revision;
mod shown;
mod versions;
mod view;

pub use conflicts::{Choice, Conflict, ConflictSide, Settlement};
pub use conflicts::{conflict_at, conflict_count, conflicts, is_in_conflict, settle};
pub(crate) use heads::{Arrival, Head, Heads};
pub(crate) use join::fragment_revisions;
pub(crate) use places::{Placement, Places};
pub(crate) use receive::{Incoming, Reception, latest};
pub use revision::{Credit, Revision, Stamp};
pub(crate) use revision::{Id, derived_id, new_ids};
pub use shown::{Shown, Subject};
pub(crate) use versions::last_where;
pub use versions::{History, Version};
pub use versions::{as_approved, history, revert_line};
pub(crate) use view::{Slot, Supplies, View};

/// RFC 3339.
pub(crate) fn timestamp(milliseconds: i64) -> String {
    jiff::Timestamp::from_millisecond(milliseconds).unwrap_or_default().to_string()
}
