//! Tracing a program: the probes that are put into its text, and the trace that they write.

pub mod probes;
mod segment;
mod trace;

pub(crate) use segment::Segment;
pub(crate) use trace::{Change, Trace, Undefined};

/// What to record.
#[derive(Clone, Copy)]
pub(crate) enum Interest {
    /// Every line and call, and the arrays that can hold a board of these rows and columns.
    Boards(usize, usize),
    /// Every line and call.
    Lines,
    /// A sample of the lines of a long run.
    Profile,
    /// Only a crash, or undefined behaviour.
    Faults,
}
