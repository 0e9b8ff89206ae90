//! What any simulation can use: its right boards, and holding a program's boards against them.

mod compare;
mod course;
mod legend;
mod log;
mod matcher;
mod progress;
mod token;

pub(crate) use compare::compare;
pub(crate) use course::{Board, Course, Mask, Moment, Step, contrast, parting};
pub(crate) use legend::Legend;
pub(crate) use matcher::Matcher;
pub(crate) use token::{Sheet, Token};
