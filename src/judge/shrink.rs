//! Making a counterexample smaller: the problem's passes, under one driver, until none helps.

use super::record::Record;
use crate::problem::Lab;

/// Whether it got to the end. The record keeps the result, and never runs an input twice.
pub(super) fn shrink(record: &mut Record) -> bool {
    loop {
        let mut improved = false;
        for pass in 0.. {
            match run_pass(record, pass) {
                _ if record.is_spent() => return false,
                Some(helped) => improved |= helped,
                None => break,
            }
        }
        if !improved {
            return true;
        }
    }
}

/// Whether the pass helped, or `None` if there is no such pass.
fn run_pass(record: &mut Record, pass: usize) -> Option<bool> {
    let (mut resume_at, mut helped) = (0, false);
    loop {
        let current = record.counterexample().input.clone();
        let candidates = record.problem.reductions(&current).into_iter().nth(pass)?;
        let success = candidates.enumerate().skip(resume_at).find(|(_, candidate)| {
            if record.would_improve(candidate) {
                record.try_all(std::slice::from_ref(candidate));
            }
            record.is_spent() || record.counterexample().input != current
        });
        match success {
            Some((index, _)) if !record.is_spent() => (resume_at, helped) = (index, true),
            _ => return Some(helped),
        }
    }
}
