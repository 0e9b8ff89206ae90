//! Thousands of short runs of a program with one edit or another switched on, from one build.
//!
//! A host in `hosts/` reads a plan, and makes its runs one after another:
//!
//! ```text
//! input.txt            the files that get each input too
//! 12 5000 3 /tmp/7     edit 12, or 0 for none; the most ticks; the flip; the input's file
//! ```
//!
//! A run prints as it likes. After it the host prints `␞`, its status and a newline. A run of no
//! edit also prints how often it passed each site, between two `␟`.

mod build;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::launch::Program;
use super::run::Stop;
use crate::program::{
    Attempt, Attempted, Bench, Edit, Ending, Exit, Feed, Job, Limits, ProgramError,
};

/// The status of a run that used all its ticks.
const OUT_OF_TICKS: &str = "124";

/// More than a plan takes, unless the program does much that ticks don't count.
const LIMITS: Limits = Limits::new(Duration::from_secs(5), Duration::from_secs(5), 1024);

/// How often a plan is taken up again after its host has died.
const MOST_RESTARTS: usize = 2;

/// The most runs of one plan. Their output has to stay within a run's limit.
const MOST_RUNS: usize = 4000;

pub(super) struct ProcessBench<'a> {
    program: Program,
    /// For each edit, whether it built.
    has_built: Vec<bool>,
    files: String,
    jobs: usize,
    stop: Stop<'a>,
}

impl<'a> ProcessBench<'a> {
    pub fn build(
        plain: &Program,
        edits: &[Edit],
        inputs: &[&str],
        feed: Feed,
        jobs: usize,
        stop: Stop<'a>,
    ) -> Option<Self> {
        let (program, has_built) = build::with_edits(plain, edits, stop)?;
        for (index, input) in inputs.iter().enumerate() {
            program.folder.write(&input_file(index), &feed.text(input)).ok()?;
        }
        let files = plain.fed_files(feed).collect::<Vec<_>>().join(" ");
        Some(Self { program, has_built, files, jobs, stop })
    }

    /// A run that ends its host has no result.
    fn run_in_order(&self, attempts: &[Attempt]) -> Vec<Option<Attempted>> {
        let mut results = Vec::new();
        for _ in 0..=MOST_RESTARTS {
            let Some(rest) = attempts.get(results.len()..).filter(|rest| !rest.is_empty()) else {
                break;
            };
            let mut plan = format!("{}\n", self.files);
            for &Attempt { edit, input, most_ticks, flip } in rest {
                let (edit, file) = (
                    edit.map_or(0, |index| index + 1),
                    self.program.folder.path().join(input_file(input)),
                );
                plan += &format!("{edit} {most_ticks} {flip} {}\n", file.display());
            }
            match self.program.run(Job::new(&plan, LIMITS), self.stop) {
                // Its output has lost its beginning.
                Ok(run) if run.ending != Ending::Output => {
                    results.extend(read(&run.output).map(Some).chain([None]));
                    if run.ending == Ending::Time {
                        break;
                    }
                }
                _ => break,
            }
        }
        results.resize_with(attempts.len(), || None);
        results
    }
}

fn input_file(index: usize) -> String {
    format!("gridjudge/inputs/{index}")
}

fn read(printed: &str) -> impl Iterator<Item = Attempted> {
    let mut rest = printed;
    std::iter::from_fn(move || {
        let (output, after) = rest.split_once('\x1e')?;
        let (status, after) = after.split_once('\n')?;
        rest = after;
        let mut parts = output.splitn(3, '\x1f');
        let [before, counts, after] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let ending = match status.trim() {
            "0" => Ending::Success,
            OUT_OF_TICKS => Ending::Time,
            code => Ending::Crash(Exit::Code(code.parse().unwrap_or(1))),
        };
        let counts = counts.split_whitespace().flat_map(str::parse).collect();
        Some(Attempted { ending, output: [before, after].concat(), counts })
    })
}

impl Bench for ProcessBench<'_> {
    fn has(&self, edit: usize) -> bool {
        self.has_built[edit]
    }

    fn run(&self, attempts: &[Attempt]) -> Result<Vec<Option<Attempted>>, ProgramError> {
        let plans: Vec<_> =
            attempts.chunks(attempts.len().div_ceil(self.jobs).clamp(1, MOST_RUNS)).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            indices
                .map_while(|index| Some((index, self.run_in_order(plans.get(index)?))))
                .collect::<Vec<_>>()
        };
        let mut done: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("a worker doesn't panic"))
                .collect()
        });
        if (self.stop)() {
            return Err(ProgramError::Stopped);
        }
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().flat_map(|(_, results)| results).collect())
    }
}
