//! The small inputs that edits are tried on, and what the program does on each as it is.

use std::collections::HashSet;

use super::tariff::Tariff;
use crate::judge::log::TrialLog;
use crate::judge::observation::Observation;
use crate::judge::search::Inputs;
use crate::program::{Attempt, Attempted, Bench, Ending, Job, Outcome, ProgramError};
use crate::puzzle::Trial;

const LARGEST_INPUT: usize = 700;
/// An array that is too small needs a larger one to show.
const LARGEST_FAILURE: usize = 4000;

/// How many are taken of the failures, of the inputs near those, and of all others.
const FAILURES: usize = 24;
const NEIGHBOURS: usize = 60;
const OTHERS: usize = 60;

/// A run that costs more, by the tariff, is of no use here, or else is endless.
const MOST_COST: usize = 12_000;

pub(super) struct Sample {
    pub input: usize,
    pub text: String,
    pub has_passed: bool,
    pub output: String,
    /// How often each site was passed. A crash may leave none.
    pub counts: Vec<usize>,
    /// What a run of it takes, if it ends.
    pub ticks: usize,
}

impl Sample {
    /// An edit may make it a few times longer.
    pub fn attempt(&self, edit: usize) -> Attempt {
        Attempt { edit: Some(edit), input: self.input, most_ticks: 3 * self.ticks + 500, flip: 0 }
    }

    pub fn reaches(&self, site: usize) -> bool {
        self.counts.get(site).is_some_and(|&count| count > 0)
    }
}

/// The counterexample is the first.
pub(super) fn inputs(log: &TrialLog, counterexample: &Trial, suite: &Inputs) -> Vec<String> {
    let is_only_costly = counterexample.ending.passed_a_limit() && !counterexample.hangs();
    if is_only_costly || counterexample.input.len() > LARGEST_FAILURE {
        return Vec::new();
    }
    let is_small = |input: &&String| input.len() <= LARGEST_INPUT;
    let tried = |has_passed| {
        log.trials()
            .iter()
            .filter(move |trial| trial.passed() == has_passed)
            .map(|trial| &trial.input)
    };
    let failures: Vec<_> = [&counterexample.input]
        .into_iter()
        .chain(tried(false).filter(is_small))
        .take(FAILURES)
        .cloned()
        .collect();

    let (format, mut neighbours) = (log.harness.problem.format, Vec::new());
    let centres = failures.iter().take(3);
    for (seed, failure) in (log.harness.seed..).zip(centres.clone()) {
        neighbours.extend(format.neighbours(failure, NEIGHBOURS / centres.len(), seed));
    }
    let others = suite.all.iter().chain(tried(true)).filter(is_small).take(OTHERS).cloned();
    let mut seen = HashSet::new();
    let all = failures.into_iter().chain(neighbours).chain(others);
    all.filter(|input| seen.insert(input.clone()) && log.harness.answer(input).is_some()).collect()
}

/// What a run on the bench would be as a trial.
pub(super) fn judged(log: &TrialLog, input: &str, run: &Attempted) -> Option<Trial> {
    let outcome = Outcome { output: run.output.clone(), ..Outcome::new(run.ending) };
    let job = Job::new(input, log.harness.limits);
    log.reading().judge(&Observation::new(&job, log.harness.answer(input)?, outcome))
}

/// None, if the program behaves on the bench otherwise than it did.
pub(super) fn run(
    log: &TrialLog,
    bench: &dyn Bench,
    inputs: &[&str],
    tariff: Tariff,
) -> Result<Vec<Sample>, ProgramError> {
    let most_ticks = MOST_COST * 1000 / tariff.thousand_ticks;
    let attempts: Vec<_> =
        (0..inputs.len()).map(|input| Attempt { edit: None, input, most_ticks, flip: 0 }).collect();
    let hangs = log.trials().iter().any(Trial::hangs);
    let (mut samples, mut known, mut changed) = (Vec::new(), 0, 0);
    for (input, run) in bench.run(&attempts)?.into_iter().enumerate() {
        let Some(run) = run.filter(|run| run.ending != Ending::Time || hangs) else { continue };
        let Some(trial) = judged(log, inputs[input], &run) else { continue };
        if let Some(before) = log.trial(inputs[input]) {
            known += 1;
            if before.passed() != trial.passed() {
                changed += 1;
                continue;
            }
        }
        let ticks = if run.ending == Ending::Time { 0 } else { run.counts.iter().sum() };
        samples.push(Sample {
            input,
            has_passed: trial.passed(),
            text: trial.input,
            output: trial.output,
            counts: run.counts,
            ticks,
        });
    }
    if 4 * changed > known {
        samples.clear();
    }
    // A run that hangs or crashes would take what the others do, once it is mended.
    let mut costs: Vec<_> =
        samples.iter().map(|sample| sample.ticks).filter(|&ticks| ticks > 0).collect();
    costs.sort_unstable();
    let usual = costs.get(costs.len() / 2).copied().unwrap_or(most_ticks / 20);
    samples.iter_mut().filter(|sample| sample.ticks == 0).for_each(|sample| sample.ticks = usual);
    Ok(in_order(samples))
}

/// The cheapest first, but those that repeat an answer later: chance mends them all at once. A
/// passing input that is cheaper than the failing ones has too little in it to break.
fn in_order(mut samples: Vec<Sample>) -> Vec<Sample> {
    let failing = samples.iter().filter(|sample| !sample.has_passed);
    let least = failing.map(|sample| sample.ticks).min().unwrap_or(0);
    samples.sort_by_key(|sample| (sample.ticks < least, sample.ticks));
    let mut seen = HashSet::new();
    let (mut first, later): (Vec<_>, Vec<_>) = samples.into_iter().partition(|sample| {
        sample.ticks <= 6 * least && seen.insert((sample.has_passed, sample.output.clone()))
    });
    first.extend(later);
    first
}
