//! What any simulation can use: its right boards, and holding a program's boards against them.

mod compare;
mod log;
mod matcher;
mod progress;
mod reference;
mod token;
mod value_map;

pub(crate) use compare::compare;
pub(crate) use reference::{KINDS, Mask, Moment, ReferenceRun, Step, kind, parting};
pub(crate) use token::{Token, TokenGrid};
pub(crate) use value_map::ValueMap;
