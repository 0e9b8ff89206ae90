//! What any simulation can use: its right boards, and holding a program's boards against them.

mod compare;
mod legend;
mod log;
mod matcher;
mod progress;
mod reference;
mod token;

pub(crate) use compare::compare;
pub(crate) use legend::Legend;
pub(crate) use matcher::Matcher;
pub(crate) use reference::{Mask, Moment, ReferenceRun, Step, parting};
pub(crate) use token::{Sheet, Token};
