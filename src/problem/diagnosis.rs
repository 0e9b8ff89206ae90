//! What a problem makes of a program's answers.

use crate::story::Gallery;
use crate::{Story, Text};

/// A mistake that has earned its name.
#[derive(Clone)]
pub(crate) struct Finding {
    pub id: &'static str,
    /// What was seen first, then the rule or the usual cause, then what to look at.
    pub lines: Vec<Text>,
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub findings: Vec<Finding>,
    /// Causes that the answers can't tell apart, the commoner first. Any one of them, together with
    /// the findings, explains every answer.
    pub alternatives: Vec<Vec<Finding>>,
    /// What the findings rest on. Without findings, what the failing boards have in common.
    pub evidence: Vec<Text>,
    pub gallery: Option<Gallery>,
    /// The mistake at work on a board.
    pub illustration: Option<Story>,
    /// Whether `trace --compare` can take the search further.
    pub has_steps: bool,
}
