//! The [`Runner`] that starts processes, several at a time.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};

use super::bench::ProcessBench;
use super::build::{Built, build};
use super::launch::Program;
use super::run::Stop;
use super::warm::{Host, Pool};
use super::watcher::Watcher;
use crate::program::{
    Bench, Edit, Feed, Interest, Job, Outcome, ProgramError, Runner, Source, Traced,
};

/// These get ready during the first run, which is a cold one. Others start when needed.
const FIRST_SERVERS: usize = 2;

pub(super) struct ProcessRunner<'scope, 'a> {
    program: &'a Program,
    host: Option<&'a Host>,
    pool: Option<Pool<'a>>,
    /// The program as it is built for tracing, once that has been tried.
    watcher: &'a OnceLock<Option<Watcher>>,
    /// Where that build goes on while the judge works.
    background: &'scope Scope<'scope, 'a>,
    jobs: usize,
    stop: Stop<'a>,
}

impl ProcessRunner<'_, '_> {
    /// Gives `work` a runner for `program`, and waits for all that it started.
    pub fn with<T>(
        program: &Program,
        host: Option<&Host>,
        jobs: Option<NonZero<usize>>,
        stop: Stop,
        work: impl FnOnce(&dyn Runner) -> T,
    ) -> T {
        let jobs = jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let watcher = &OnceLock::new();
        thread::scope(|background| {
            let pool = host.map(|host| Pool::new(program, host));
            work(&ProcessRunner { program, host, pool, watcher, background, jobs, stop })
        })
    }

    fn run_one(&self, job: Job, stop: Stop) -> Result<Outcome, ProgramError> {
        if let Some(pool) = self.pool.as_ref().filter(|_| job.may_be_warm)
            && let Some(outcome) = pool.run(job, stop)
        {
            return Ok(outcome);
        }
        self.program.run(job, stop)
    }

    fn watcher(&self) -> Option<&Watcher> {
        self.watcher.get_or_init(|| Watcher::build(self.program, self.stop)).as_ref()
    }
}

impl Runner for ProcessRunner<'_, '_> {
    fn run(&self, jobs: &[Job]) -> Result<Vec<Outcome>, ProgramError> {
        let mut jobs = jobs.to_vec();
        if let (Some(pool), Some(first)) = (&self.pool, jobs.first_mut())
            && pool.start_once(first.hash_seed, self.jobs.min(FIRST_SERVERS))
        {
            first.may_be_warm = false;
        }

        let results: Vec<OnceLock<_>> = jobs.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let wanted = AtomicUsize::new(jobs.len());
        let work = || {
            while let index = next.fetch_add(1, Relaxed)
                && index < wanted.load(Relaxed)
            {
                let is_unwanted = || (self.stop)() || index >= wanted.load(Relaxed);
                let result = self.run_one(jobs[index], &is_unwanted);
                if !result.as_ref().is_ok_and(|outcome| !outcome.ending.passed_a_limit()) {
                    wanted.fetch_min(index + 1, Relaxed);
                }
                _ = results[index].set(result);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.jobs.min(jobs.len()) {
                scope.spawn(work);
            }
            work();
        });
        if (self.stop)() {
            return Err(ProgramError::Stopped);
        }
        results.into_iter().take(wanted.into_inner()).filter_map(OnceLock::into_inner).collect()
    }

    fn prepare_tracing(&self) {
        let Self { program, watcher, stop, .. } = *self;
        self.background.spawn(move || _ = watcher.get_or_init(|| Watcher::build(program, stop)));
    }

    fn can_trace(&self) -> bool {
        self.watcher().is_some()
    }

    fn trace(&self, jobs: &[(Job, Interest)]) -> Result<Vec<Traced>, ProgramError> {
        let (watcher, stop) = (self.watcher(), self.stop);
        let traced = thread::scope(|scope| {
            let mut threads = Vec::new();
            for &(job, interest) in jobs {
                threads.push(scope.spawn(move || watcher?.watch(job, interest, stop)));
            }
            let ended = threads.into_iter().map(|thread| thread.join().ok().flatten());
            ended.map(Option::unwrap_or_default).collect()
        });
        if stop() { Err(ProgramError::Stopped) } else { Ok(traced) }
    }

    fn bench(&self, edits: &[Edit], inputs: &[&str], feed: Feed) -> Option<Box<dyn Bench + '_>> {
        Some(Box::new(ProcessBench::build(
            self.program,
            edits,
            inputs,
            feed,
            self.jobs,
            self.stop,
        )?))
    }

    fn with_source(&self, source: &Source, work: &mut dyn FnMut(&dyn Runner)) {
        if let Ok(Built::Program(program)) = build(source, self.stop) {
            ProcessRunner::with(&program, self.host, NonZero::new(self.jobs), self.stop, work);
        }
    }
}
