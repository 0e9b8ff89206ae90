//! What any simulation can use: its right boards, and holding a program's boards against them.

mod compare;
mod course;
mod legend;
mod log;
mod matcher;
mod progress;
mod token;

pub(crate) use compare::compare;
pub(crate) use course::{Board, Course, Moment, Step, contrast};
