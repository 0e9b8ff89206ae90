//! The trials of one check, and the budget for more.

use std::collections::HashMap;
use std::time::Duration;

use super::CheckError;
use super::bench::{BATCH, Bench};
use crate::problem::{Lab, Trial};
use crate::program::Limits;
use crate::{Problem, Verdict};

/// Runs are counted, not timed, so that a report is the same on any machine. Only runs that take
/// longer than this, or pass a limit, draw on the time budget.
const ORDINARY_RUN: Duration = Duration::from_millis(700);

/// How a trial fails: its verdict, whether its output has the answer's form, and its symptom.
type Failure = (Verdict, bool, u8);

pub(super) struct Record<'a> {
    pub bench: Bench<'a>,
    pub problem: &'static dyn Problem,
    pub limits: Limits,
    trials: Vec<Trial>,
    index_of: HashMap<String, usize>,
    /// The counterexample's index and measure.
    smallest: Option<(usize, [u64; 4])>,
    last_run: usize,
    time_left: Duration,
    /// What ended the trials early. [`Lab`]'s methods can't fail, so it waits here.
    pub error: Option<CheckError>,
}

impl<'a> Record<'a> {
    pub fn new(bench: Bench<'a>, problem: &'static dyn Problem) -> Self {
        Self {
            limits: bench.limits(problem),
            bench,
            problem,
            trials: Vec::new(),
            index_of: HashMap::new(),
            smallest: None,
            last_run: 0,
            time_left: Duration::ZERO,
            error: None,
        }
    }

    /// Allows runs until their count is `last_run`, or slow ones have taken `time`.
    pub fn allow(&mut self, last_run: usize, time: Duration) {
        (self.last_run, self.time_left) = (last_run, time);
    }

    pub fn is_spent(&self) -> bool {
        self.bench.runs >= self.last_run || self.time_left.is_zero() || self.error.is_some()
    }

    /// Runs `input` again, whatever the budget, and keeps no record of it.
    pub fn repeat(&mut self, input: &str, times: usize) -> Vec<Trial> {
        self.run(&vec![input; times])
    }

    fn run(&mut self, inputs: &[&str]) -> Vec<Trial> {
        self.bench.run(self.problem, inputs, &self.limits).unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Vec::new()
        })
    }

    pub fn failure(&self, trial: &Trial) -> Failure {
        let words = |text: &str| text.split_whitespace().count();
        match trial.verdict {
            Verdict::WrongAnswer => (
                trial.verdict,
                words(&trial.output) == words(&trial.expected),
                self.problem.symptom(trial),
            ),
            other => (other, false, 0),
        }
    }

    /// From now on, the counterexample is the smallest trial that fails as `failure` says.
    pub fn pursue(&mut self, failure: Failure) {
        let alike =
            self.trials.iter().enumerate().filter(|(_, trial)| self.failure(trial) == failure);
        let measured = alike.map(|(index, trial)| (index, self.problem.measure(&trial.input)));
        self.smallest = measured.min_by_key(|&(_, measure)| measure);
    }

    /// Whether `input` would be a better counterexample, should it fail.
    pub fn would_improve(&self, input: &str) -> bool {
        self.smallest.is_some_and(|(_, smallest)| self.problem.measure(input) < smallest)
    }

    fn keep(&mut self, trial: Trial) {
        let took = if trial.verdict == Verdict::TimeLimit { trial.wall } else { trial.cpu };
        if took > ORDINARY_RUN
            || !matches!(
                trial.verdict,
                Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
            )
        {
            self.time_left = self.time_left.saturating_sub(took);
        }
        let index = self.trials.len();
        if self.smallest.is_some()
            && self.failure(&trial) == self.failure(self.counterexample())
            && self.would_improve(&trial.input)
        {
            self.smallest = Some((index, self.problem.measure(&trial.input)));
        }
        self.index_of.insert(trial.input.clone(), index);
        self.trials.push(trial);
    }
}

impl Lab for Record<'_> {
    fn trials(&self) -> &[Trial] {
        &self.trials
    }

    fn try_all(&mut self, inputs: &[String]) -> Vec<Option<Trial>> {
        while !self.is_spent() {
            let mut batch = Vec::new();
            for input in inputs.iter().map(String::as_str).filter(|input| !self.has_tried(input)) {
                if batch.len() < BATCH.min(self.last_run - self.bench.runs)
                    && !batch.contains(&input)
                {
                    batch.push(input);
                }
            }
            if batch.is_empty() {
                break;
            }
            self.run(&batch).into_iter().for_each(|trial| self.keep(trial));
        }
        inputs.iter().map(|input| Some(self.trials[*self.index_of.get(input)?].clone())).collect()
    }

    fn has_tried(&self, input: &str) -> bool {
        self.index_of.contains_key(input)
    }

    fn counterexample(&self) -> &Trial {
        &self.trials[self.smallest.expect("a failure is being pursued").0]
    }
}
