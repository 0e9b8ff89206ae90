//! What runs on a bench take, in rough microseconds. Work is counted in these and never timed, so
//! that a seed gives one report.

use super::samples::Sample;
use crate::program::code::Syntax;

#[derive(Clone, Copy)]
pub(super) struct Tariff {
    pub budget: usize,
    run: usize,
    pub thousand_ticks: usize,
    /// Python compiles each edit.
    pub edit: usize,
}

impl Tariff {
    pub fn of(syntax: Syntax) -> Self {
        let (budget, run, thousand_ticks, edit) = match syntax {
            Syntax::Python => (4_500_000, 150, 140, 700),
            Syntax::Java => (5_500_000, 1100, 130, 0),
            Syntax::C if cfg!(windows) => (6_000_000, 10_000, 25, 0),
            Syntax::C => (3_000_000, 600, 25, 0),
            _ => (2_000_000, 100, 40, 0),
        };
        Self { budget, run, thousand_ticks, edit }
    }

    pub fn cost(self, sample: &Sample) -> usize {
        self.run + sample.ticks * self.thousand_ticks / 1000
    }
}
