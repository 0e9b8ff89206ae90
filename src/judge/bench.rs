//! Running a program on a batch of inputs, in parallel, with a result that doesn't depend on how
//! many ran at once.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::error::Cause;
use super::observation::Observation;
use super::search::is_heavy;
use super::{CheckError, Options};
use crate::program::{Ending, Feed, Host, Job, Limits, Pool, Program, ProgramError, Run, Stop};
use crate::puzzle::{Problem, Progress};
use crate::random::{self, RngExt};

/// The most inputs in one batch. It bounds the parallelism, and the runs wasted after a failure.
pub(super) const BATCH: usize = 16;

/// How much longer than its CPU time a program may sleep or wait.
const GRACE: Duration = Duration::from_secs(2);

/// These get ready during the first run, which is an ordinary one. Others start when needed.
const FIRST_SERVERS: usize = 2;

/// Each costs a start of Python. An order that is wrong for half of all seeds is missed by one
/// check in 4,096.
const HASH_SEEDS: usize = 12;

pub(super) struct Bench<'a> {
    pub program: &'a Program,
    pub options: &'a Options,
    pool: Option<Pool<'a>>,
    progress: &'a (dyn Fn(Progress) + Sync),
    jobs: usize,
    hash_seeds: Vec<u32>,
    /// Every run of the program. A warm one that is made again in the ordinary way counts once.
    pub runs: usize,
    /// What the progress bar counts up to.
    pub planned: usize,
}

impl<'a> Bench<'a> {
    pub fn new(
        program: &'a Program,
        host: Option<&'a Host>,
        options: &'a Options,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = options.jobs.map_or(processors, NonZero::get);
        let count = if program.may_depend_on_hash_seed() { HASH_SEEDS } else { 1 };
        let mut random = random::seeded(options.seed);
        let hash_seeds: Vec<u32> = (0..count).map(|_| random.random()).collect();
        let first = hash_seeds.iter().copied().cycle().take(jobs.min(FIRST_SERVERS));
        let pool = host.map(|host| Pool::new(program, host, &first.collect::<Vec<_>>()));
        Self { program, options, pool, progress, jobs, hash_seeds, runs: 0, planned: 0 }
    }

    /// An input always gets the same hash seed, and each `repeat` of it the next one.
    pub fn job<'b>(&self, input: &'b str, feed: Feed, repeat: usize) -> Job<'b> {
        let sum = input.bytes().zip(1..).map(|(byte, place)| usize::from(byte) * (place % 97));
        let hash_seed = self.hash_seeds[(sum.sum::<usize>() + repeat) % self.hash_seeds.len()];
        Job { input, feed, hash_seed }
    }

    pub fn limits(&self, problem: &dyn Problem) -> Limits {
        let allowance = problem.allowance();
        let extra = self
            .program
            .language()
            .map(|language| language.extra)
            .filter(|_| allowance.grants_extra);
        let ((times, more), (fold, added)) =
            extra.map_or(((1, 0), (1, 0)), |extra| (extra.seconds, extra.megabytes));
        let official = Duration::from_secs(allowance.seconds * u64::from(times) + more);
        let cpu = self.options.time_limit.unwrap_or(official);
        Limits {
            cpu,
            idle: cpu.saturating_add(GRACE),
            megabytes: allowance.megabytes * fold + added,
        }
    }

    /// As [`run_jobs`](Self::run_jobs). An input that comes again gets another hash seed.
    pub fn run(
        &mut self,
        problem: &dyn Problem,
        inputs: &[&str],
        feed: Feed,
        limits: &Limits,
    ) -> Result<Vec<Observation>, CheckError> {
        let repeat =
            |index| inputs[..index].iter().filter(|&&other| other == inputs[index]).count();
        let jobs: Vec<_> =
            (0..inputs.len()).map(|index| self.job(inputs[index], feed, repeat(index))).collect();
        let runs = self.run_jobs(&jobs, limits)?.into_iter().zip(inputs);
        Ok(runs.map(|(run, input)| Observation::new(input, problem.answer(input), run)).collect())
    }

    /// The runs of `inputs`, up to and including the first that passes a limit.
    ///
    /// The inputs after that one are abandoned, since each might take as long. They are still
    /// started, so that the count of runs is the same for any number of jobs.
    pub fn run_jobs(&mut self, inputs: &[Job], limits: &Limits) -> Result<Vec<Run>, CheckError> {
        let results: Vec<OnceLock<_>> = inputs.iter().map(|_| OnceLock::new()).collect();
        let (next, done, last_wanted) =
            (AtomicUsize::new(0), AtomicUsize::new(self.runs), AtomicUsize::new(usize::MAX));
        let work = || {
            while let index = next.fetch_add(1, Relaxed)
                && index < inputs.len()
                && !self.options.stopped()
            {
                let abandon = || self.options.stopped() || index > last_wanted.load(Relaxed);
                let run = self.run_one(inputs[index], limits, &abandon);
                if !run
                    .as_ref()
                    .is_ok_and(|run| matches!(run.ending, Ending::Success | Ending::Crash(_)))
                {
                    last_wanted.fetch_min(index, Relaxed);
                }
                _ = results[index].set(run);
                let done = done.fetch_add(1, Relaxed) + 1;
                (self.progress)(Progress {
                    done: done as u64,
                    total: self.planned.max(done) as u64,
                });
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.min(inputs.len()) {
                scope.spawn(work);
            }
            work();
        });
        self.runs += inputs.len();
        if self.options.stopped() {
            return Err(Cause::Stopped.into());
        }
        let wanted = results.into_iter().take(last_wanted.into_inner().saturating_add(1));
        Ok(wanted.filter_map(OnceLock::into_inner).collect::<Result<_, _>>()?)
    }

    fn run_one(&self, job: Job, limits: &Limits, stop: Stop) -> Result<Run, ProgramError> {
        let pool = self.pool.as_ref().filter(|_| self.runs > 0 && !is_heavy(job.input));
        let warm = pool.and_then(|pool| pool.run(job, limits, stop));
        warm.map_or_else(|| self.program.run(job, limits, stop), Ok)
    }

    pub fn is_warm(&self) -> bool {
        self.pool.is_some()
    }

    /// Ordinary runs of `inputs`, which have been run warm, and so aren't counted again.
    pub fn run_again(
        &mut self,
        problem: &dyn Problem,
        inputs: &[&str],
        feed: Feed,
        limits: &Limits,
    ) -> Result<Vec<Observation>, CheckError> {
        let (pool, runs) = (self.pool.take(), self.runs);
        let seen = self.run(problem, inputs, feed, limits);
        (self.pool, self.runs) = (pool, runs);
        seen
    }
}
