//! The kit: what a problem offers, and all that doesn't depend on its rules.

mod boards;
mod diagnosis;
mod judged;
pub(crate) mod kit;
pub(crate) mod mistakes;
mod pattern;
mod problem;
mod recipe;
mod shrink;

pub(crate) use boards::{
    Board, Course, Legend, Mask, Matcher, Moment, Sheet, Step, Token, compare, contrast, parting,
};
pub(crate) use diagnosis::{Diagnosis, Finding};
pub use judged::Verdict;
pub(crate) use judged::{Allowance, Judged, Subject, Trial, is_space, is_tiny, same_output, words};
pub(crate) use mistakes::{Answer, Mistake, Rulebook};
pub(crate) use pattern::{Feature, common_features};
pub use problem::{Case, CompareError, Comparison, Problem, Progress};
pub use recipe::{Lines, Recipe};
pub(crate) use recipe::{any_side, board_lines};
pub(crate) use shrink::{Failing, Pass, shrink};
