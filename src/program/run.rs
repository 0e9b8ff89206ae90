//! One run of a program, watched until it ends or passes a limit.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::ProgramError;
use super::capture::Capture;
use super::confinement::Trust;
use super::system::{self, Process};

/// Far more than debugging prints come to on a small board.
pub(super) const OUTPUT_LIMIT: usize = 8 << 20;

/// Standard error has no limit. This much of its end is kept.
const ERRORS_KEPT: usize = 128 * 1024;

/// Often enough that a runaway allocation overshoots by tens of megabytes.
pub(super) const POLL: Duration = Duration::from_millis(15);

/// Most runs are over before this, and are never asked whether they are waiting.
const SETTLING: Duration = Duration::from_millis(100);

/// Says whether the caller has lost interest in a run.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// How long it may sleep or wait. Waiting for a processor doesn't count.
    pub idle: Duration,
    pub megabytes: u64,
}

/// What a process and its children have used.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    pub bytes: u64,
    /// What its memory is known not to have passed, where `bytes` couldn't be measured.
    pub bound: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Success,
    Crash(ExitStatus),
    Output,
    Memory,
    Time,
    /// Stopped by the wall clock, while asleep or waiting.
    Idle,
    /// Stopped by the caller.
    Abandoned,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    /// The line that opened a file, and what was written to it.
    pub filed: Option<(usize, String)>,
    /// The name of a file that it made in its folder.
    pub left_file: Option<String>,
    pub cpu: Duration,
    pub peak: Peak,
    /// Then its times are rough, its memory is unknown, and its errors may name the host.
    pub is_warm: bool,
}

/// The most memory that a run held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Peak {
    pub bytes: u64,
    /// Whether it was too short and too small to be measured, and only stayed below `bytes`.
    pub is_a_bound: bool,
}

/// Where a process reads and complains. Its output is always a pipe.
pub(super) struct Streams {
    pub input: Stdio,
    pub errors: Stdio,
}

impl Streams {
    pub fn connect(self, command: &mut Command) {
        command.stdin(self.input).stdout(Stdio::piped()).stderr(self.errors);
    }
}

impl Limits {
    /// These limits, with no more time than `patience`.
    pub fn hurried(self, patience: Duration) -> Self {
        Self {
            cpu: self.cpu.min(patience),
            idle: self.idle.min(patience.saturating_mul(2)),
            ..self
        }
    }

    /// The limit that has been passed, in the order of precedence.
    fn passed(&self, usage: Usage, output: usize) -> Option<Ending> {
        [
            (usage.cpu > self.cpu, Ending::Time),
            (usage.bytes > self.megabytes << 20, Ending::Memory),
            (output > OUTPUT_LIMIT, Ending::Output),
        ]
        .into_iter()
        .find_map(|(passed, ending)| passed.then_some(ending))
    }
}

/// Temporary files go to `folder`, which also marks every process that the run starts.
pub(super) fn run(
    mut command: Command,
    input: &[u8],
    limits: &Limits,
    folder: &Path,
    trust: Trust,
    stop: Stop,
) -> Result<Run, ProgramError> {
    // A file, as on a judge: it can be read in one call, opened as /dev/stdin, or ignored.
    let mut stdin = tempfile::tempfile_in(folder).map_err(ProgramError::Temporary)?;
    stdin.write_all(input).and_then(|()| stdin.rewind()).map_err(ProgramError::Temporary)?;
    let streams = Streams { input: stdin.into(), errors: Stdio::piped() };
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));

    let program = command.get_program().to_string_lossy().into_owned();
    let mut process = Process::spawn(command, streams, folder, trust)
        .map_err(|error| ProgramError::CannotStart { program, error })?;
    let start = Instant::now();
    let (open, streams) = mpsc::channel();
    let output = Capture::start(
        process.child.stdout.take().expect("it is piped"),
        OUTPUT_LIMIT,
        open.clone(),
    )?;
    let errors =
        Capture::start(process.child.stderr.take().expect("it is piped"), ERRORS_KEPT, open)?;

    let (mut seen, mut stopped) = (Usage::default(), None);
    let (mut asked, mut waited) = (start, Duration::ZERO);
    while stopped.is_none() && !process.ends_within(POLL) {
        seen = process.usage();
        stopped = limits.passed(seen, output.total());
        if start.elapsed() > SETTLING {
            // If the judge itself was held up, that time says nothing about the program.
            let since = std::mem::replace(&mut asked, Instant::now()).elapsed().min(SETTLING);
            waited += if process.is_runnable() { Duration::ZERO } else { since };
        }
        stopped = stopped.or((waited > limits.idle).then_some(Ending::Idle));
        stopped = stopped.or(stop().then_some(Ending::Abandoned));
    }
    let (status, counted) = process.finish()?;
    if streams.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        system::kill_strays(folder);
        _ = streams.recv_timeout(Duration::from_secs(2));
    }

    let (cpu, bytes) = (seen.cpu.max(counted.cpu), seen.bytes.max(counted.bytes));
    let usage = Usage { cpu, bytes, ..counted };
    let exit = if status.success() { Ending::Success } else { Ending::Crash(status) };
    let ending = match stopped {
        Some(Ending::Abandoned) => Ending::Abandoned,
        _ => limits.passed(usage, output.total()).or(stopped).unwrap_or(exit),
    };
    Ok(Run {
        ending,
        output: output.last(OUTPUT_LIMIT),
        errors: errors.last(ERRORS_KEPT),
        filed: None,
        left_file: None,
        cpu,
        peak: Peak { bytes: bytes.max(usage.bound), is_a_bound: usage.bound > bytes },
        is_warm: false,
    })
}
