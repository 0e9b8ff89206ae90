//! The known mistakes of this game, and what the kit needs to find them.

mod catalogue;
pub(super) mod patterns;
#[cfg(test)]
mod tests;
mod topic;

use super::Rules;
use crate::puzzle::kit::Mistake;
pub(super) use catalogue::CATALOGUE;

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
        let named = CATALOGUE.iter().filter(|mistake| mistake.id == id);
        named.flat_map(Mistake::slips).map(|slip| slip.applied_to(self)).collect()
    }
}
