//! Flipping one decision: a condition gives the other result once, and is otherwise as it was. That
//! finds a test that lacks a case, which no small edit of its text would mend.

use super::Spot;
use super::rank::{Flipped, Share};
use super::samples::{Sample, judged};
use super::tariff::Tariff;
use crate::judge::log::TrialLog;
use crate::program::edit::Slip;
use crate::program::{Attempt, Bench, Edit, Event, ProgramError, Sites};
use crate::puzzle::Trial;

/// How many failing inputs a condition has had by the end of each round. Only one that has mended
/// some goes on.
const INPUTS: [usize; 2] = [2, 6];

/// The most of a condition's evaluations on one input that are tried.
const MOST_FLIPS: usize = 8;

/// Of the tariff's budget, on top of it.
const PERCENT: usize = 35;

pub(super) fn run(
    log: &TrialLog,
    bench: &dyn Bench,
    sites: &Sites,
    edits: &[Edit],
    samples: &[Sample],
) -> Result<Vec<Flipped>, ProgramError> {
    let tariff = Tariff::of(sites.tree.syntax);
    let failing: Vec<_> =
        samples.iter().filter(|sample| !sample.has_passed && !sample.counts.is_empty()).collect();
    let decisions = edits
        .iter()
        .enumerate()
        .filter(|&(index, edit)| edit.slip == Slip::Decision && bench.has(index));
    let mut records: Vec<_> = decisions.map(|(index, _)| (index, Share::default())).collect();

    let mut done = 0;
    for inputs in INPUTS {
        let mut budget = tariff.budget * PERCENT / 100 / INPUTS.len();
        let (mut plan, mut attempts) = (Vec::new(), Vec::new());
        for (at, &(edit, mended)) in records.iter().enumerate() {
            let Some(statement) =
                edits[edit].node(sites.tree).statement().filter(|_| done == 0 || mended.some > 0)
            else {
                continue;
            };
            let site =
                sites.find(statement, Event::Test).or(sites.find(statement, Event::Statement));
            for &sample in failing.iter().take(inputs).skip(done) {
                let count = site.and_then(|site| sample.counts.get(site)).copied().unwrap_or(0);
                let flips = count.min(MOST_FLIPS);
                let Some(left) = budget.checked_sub(flips * tariff.cost(sample)) else { continue };
                budget = left;
                plan.push((at, sample, flips));
                // The last evaluation is among them, since a shrunk input fails at its end.
                attempts.extend(
                    (1..=flips)
                        .map(|flip| Attempt { flip: flip * count / flips, ..sample.attempt(edit) }),
                );
            }
        }
        let mut runs = bench.run(&attempts)?.into_iter();
        for (at, sample, flips) in plan {
            let trials = runs.by_ref().take(flips).map(|run| judged(log, &sample.text, &run?));
            let mends = trials.filter(|trial| trial.as_ref().is_some_and(Trial::passed));
            records[at].1.add(mends.count() > 0);
        }
        done = inputs;
    }
    let flipped = |(edit, mended): (usize, _)| Flipped {
        spot: Spot::of(edits[edit].node(sites.tree)),
        mended,
    };
    Ok(records.into_iter().map(flipped).collect())
}
