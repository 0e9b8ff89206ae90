//! The trials of one check, and the budget for more.

use std::collections::HashMap;
use std::time::Duration;

use super::CheckError;
use super::bench::{BATCH, Bench};
use super::habits::Reading;
use super::observation::Observation;
use crate::program::{Ending, Feed, Limits, ProgramError, Run};
use crate::puzzle::{Problem, Subject, Trial, Verdict};

/// Runs are counted, not timed, so that a report is the same on any machine. Only runs that take
/// longer than this, or pass a limit, draw on the time budget.
const ORDINARY_RUN: Duration = Duration::from_millis(700);

/// Runs are allowed until their count is `last_run`, or slow ones have taken `time`.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub last_run: usize,
    pub time: Duration,
}

impl Budget {
    pub const UNLIMITED: Self = Self { last_run: usize::MAX, time: Duration::MAX };

    /// What each stage after the first failure gets.
    pub fn stage(last_run: usize) -> Self {
        Self { last_run, time: Duration::from_secs(6) }
    }
}

/// How a trial fails: its verdict, whether its output has the answer's form, and its symptom.
type Failure = (Verdict, bool, u8);

pub(super) struct Record<'a> {
    pub bench: Bench<'a>,
    pub problem: &'static dyn Problem,
    pub limits: Limits,
    pub budget: Budget,
    feed: Feed,
    reading: Reading,
    /// Every input tried under `feed`, in order.
    observations: Vec<Observation>,
    /// What `reading` makes of them.
    trials: Vec<Trial>,
    index_of: HashMap<String, Option<usize>>,
    /// The counterexample's index and measure.
    smallest: Option<(usize, [u64; 4])>,
    /// Whether a time-out has been seen to happen twice.
    is_known_to_time_out: bool,
    /// Whether a warm run was shown to differ from an ordinary one. Then no trial can be trusted.
    pub is_misled: bool,
    /// What ended the trials early. [`Subject`]'s methods can't fail, so it waits here.
    pub error: Option<CheckError>,
}

impl<'a> Record<'a> {
    pub fn new(bench: Bench<'a>, problem: &'static dyn Problem) -> Self {
        Self {
            limits: bench.limits(problem),
            bench,
            problem,
            budget: Budget::UNLIMITED,
            feed: Feed::default(),
            reading: Reading::default(),
            observations: Vec::new(),
            trials: Vec::new(),
            index_of: HashMap::new(),
            smallest: None,
            is_known_to_time_out: false,
            is_misled: false,
            error: None,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.bench.runs >= self.budget.last_run
            || self.budget.time.is_zero()
            || self.error.is_some()
    }

    pub fn observations(&self) -> &[Observation] {
        &self.observations
    }

    pub fn feed(&self) -> Feed {
        self.feed
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn judge(&self, seen: &Observation) -> Option<Trial> {
        self.reading.judge(seen)
    }

    /// Starts afresh, with the input given in another way.
    pub fn feed_as(&mut self, feed: Feed) {
        if std::mem::replace(&mut self.feed, feed) != feed {
            self.observations.clear();
            self.read_as(self.reading.clone());
        }
    }

    /// Judges every run again, and all later ones, by another reading of the output.
    pub fn read_as(&mut self, reading: Reading) {
        (self.reading, self.smallest) = (reading, None);
        self.trials.clear();
        self.index_of.clear();
        std::mem::take(&mut self.observations).into_iter().for_each(|seen| self.keep(seen));
    }

    /// Runs `input` again, whatever the budget, and keeps no record of it.
    pub fn repeat(&mut self, input: &str, times: usize) -> Vec<Trial> {
        let observations = self.observe(&vec![input; times], self.feed, self.limits);
        observations.iter().filter_map(|seen| self.reading.judge(seen)).collect()
    }

    /// Runs `inputs` outside the budget and the record.
    pub fn observe(&mut self, inputs: &[&str], feed: Feed, limits: Limits) -> Vec<Observation> {
        self.bench.run(self.problem, inputs, feed, &limits).unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            Vec::new()
        })
    }

    /// Runs what is no input as the statement has it, outside the budget and the record.
    pub fn run_text(&mut self, text: &str, feed: Feed, limits: Limits) -> Option<Run> {
        let runs = self.bench.run_jobs(&[self.bench.job(text, feed, 0)], &limits);
        runs.map_err(|error| self.error = Some(error)).ok()?.pop()
    }

    /// Puts ordinary runs in the place of the warm ones among `inputs`, if they did the same.
    pub fn confirm(&mut self, inputs: &[&str]) {
        let is_wanted = |seen: &Observation| seen.run.is_warm && inputs.contains(&&*seen.input);
        let warm = self.observations.iter().filter(|seen| is_wanted(seen));
        let warm: Vec<_> = warm.map(|seen| &*seen.input).collect();
        let again = self.bench.run_again(self.problem, &warm, self.feed, &self.limits);
        let mut again = again.map_err(|error| self.error = Some(error)).into_iter().flatten();
        for seen in self.observations.iter_mut().filter(|seen| is_wanted(seen)) {
            let Some(ordinary) = again.next().filter(|ordinary| ordinary.agrees_with(seen)) else {
                self.is_misled = true;
                return;
            };
            let place = self.index_of[&seen.input].map(|index| &mut self.trials[index]);
            if let (Some(place), Some(trial)) = (place, self.reading.judge(&ordinary)) {
                *place = trial;
            }
            *seen = ordinary;
        }
    }

    /// `trial` as an ordinary run gives it.
    pub fn confirmed(&mut self, trial: Trial) -> Trial {
        self.confirm(&[&trial.input]);
        let index = self.index_of.get(&trial.input).copied().flatten();
        index.map_or(trial, |index| self.trials[index].clone())
    }

    pub fn failure(&self, trial: &Trial) -> Failure {
        match trial.verdict {
            Verdict::WrongAnswer => {
                (trial.verdict, trial.is_well_formed(), self.problem.symptom(trial))
            }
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

    /// Forgets the runs that timed out since there were `count` observations.
    pub fn forget_time_outs(&mut self, count: usize) {
        let later = self.observations.split_off(count);
        self.observations.extend(later.into_iter().filter(|seen| !seen.timed_out()));
        self.read_as(self.reading.clone());
    }

    /// A start can stall once, as under a virus scanner. So the first time-out is tried again.
    fn second_chance(&mut self, seen: Observation) -> Observation {
        if self.is_known_to_time_out || !seen.timed_out() {
            return seen;
        }
        let again = self.observe(&[&seen.input], self.feed, self.limits).pop().unwrap_or(seen);
        self.is_known_to_time_out = again.timed_out();
        again
    }

    /// The wall clock is never asked, since it depends on what else the machine does.
    fn charge(&mut self, seen: &Observation) {
        let took = if seen.timed_out() { self.limits.cpu } else { seen.run.cpu };
        let has_ended = matches!(seen.run.ending, Ending::Success | Ending::Crash(_));
        if took > ORDINARY_RUN || !has_ended {
            self.budget.time = self.budget.time.saturating_sub(took);
        }
    }

    fn keep(&mut self, seen: Observation) {
        let (index, trial) = (self.trials.len(), self.reading.judge(&seen));
        self.index_of.insert(seen.input.clone(), trial.as_ref().map(|_| index));
        self.observations.push(seen);
        let Some(trial) = trial else { return };
        if self.smallest.is_some()
            && self.failure(&trial) == self.failure(self.counterexample())
            && self.would_improve(&trial.input)
        {
            self.smallest = Some((index, self.problem.measure(&trial.input)));
        }
        self.trials.push(trial);
    }
}

impl Record<'_> {
    pub fn try_all(&mut self, inputs: &[String]) -> Vec<Option<Trial>> {
        while !self.is_spent() {
            let (mut batch, room) = (Vec::new(), BATCH.min(self.budget.last_run - self.bench.runs));
            for input in inputs.iter().map(String::as_str).filter(|input| !self.has_tried(input)) {
                if batch.len() < room && !batch.contains(&input) {
                    batch.push(input);
                }
            }
            if batch.is_empty() {
                break;
            }
            for seen in self.observe(&batch, self.feed, self.limits) {
                let seen = self.second_chance(seen);
                self.charge(&seen);
                self.keep(seen);
            }
        }
        let trial = |input| Some(self.trials[(*self.index_of.get(input)?)?].clone());
        inputs.iter().map(trial).collect()
    }
}

impl Subject for Record<'_> {
    fn trials(&self) -> &[Trial] {
        &self.trials
    }

    fn try_all(&mut self, inputs: &[String]) -> Result<Vec<Option<Trial>>, ProgramError> {
        Ok(Record::try_all(self, inputs))
    }

    fn has_tried(&self, input: &str) -> bool {
        self.index_of.contains_key(input)
    }

    fn counterexample(&self) -> &Trial {
        &self.trials[self.smallest.expect("a failure is being pursued").0]
    }
}
