//! Known mistakes, and naming them from a program's answers alone.
//!
//! A mistake is an edit to [`Rules`]. So the plain engine plays a learner's version of the game,
//! and a diagnosis is a search for the edits that predict every answer.

mod catalogue;
mod confirm;
mod diagnose;
mod fit;
mod patterns;
mod replay;
#[cfg(test)]
mod tests;
mod topic;

use super::Rules;
use crate::text::Text;
use catalogue::CATALOGUE;
pub(super) use confirm::DIAGNOSIS_RUNS;
pub(super) use diagnose::{diagnose, predict};
use topic::Topic;

type Edit = fn(&mut Rules);

pub(super) struct Mistake {
    pub id: &'static str,
    topic: Topic,
    /// The ways in which programs make it.
    edits: &'static [Edit],
    /// Completes "Your program behaves as if ...".
    as_if: Text,
    look_at: Text,
}

/// One way of making one mistake.
#[derive(Clone, Copy)]
pub(super) struct Slip {
    pub mistake: &'static Mistake,
    edit: Edit,
}

impl Slip {
    pub fn applied_to(self, mut rules: Rules) -> Rules {
        (self.edit)(&mut rules);
        rules
    }
}

/// The slips that change `right`. Of two that change it alike, the catalogue's first is kept.
pub(super) fn slips(right: Rules) -> Vec<Slip> {
    let mut seen = std::collections::HashSet::from([right]);
    let all = CATALOGUE
        .iter()
        .flat_map(|mistake| mistake.edits.iter().map(move |&edit| Slip { mistake, edit }));
    all.filter(|slip| seen.insert(slip.applied_to(right))).collect()
}

impl Rules {
    /// These rules as played by a program with the mistake `id`: one value for each way of making
    /// it, and none if there is no such mistake.
    ///
    /// ```
    /// use gridjudge::shark::{self, Rules};
    ///
    /// let theirs = Rules::OFFICIAL.with_mistake("single-block-is-group")[0];
    /// assert_eq!(shark::play(&"1 1\n1".parse()?, theirs).count(), 1);
    /// # Ok::<(), gridjudge::InputError>(())
    /// ```
    pub fn with_mistake(self, id: &str) -> Vec<Self> {
        let edits = CATALOGUE
            .iter()
            .filter(|mistake| mistake.id == id)
            .flat_map(|mistake| mistake.edits.iter().map(move |&edit| Slip { mistake, edit }));
        edits.map(|slip| slip.applied_to(self)).collect()
    }
}
