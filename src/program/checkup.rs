//! Whether a language's tools work on this machine.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::run::{Ending, Limits, Stop};
use super::{Built, Job, Language, ProgramError, Source, build};
use crate::text::Text;

const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(20), idle: Duration::from_secs(20), megabytes: 2048 };

/// What came of building and running a tiny right program. Pass it to
/// [`view::checkups`](crate::view::checkups).
#[derive(Debug)]
pub struct Checkup {
    pub(crate) language: &'static Language,
    /// The tool and its version, or what is wrong and how to mend it.
    pub(crate) found: Result<(PathBuf, String), Text>,
}

impl Checkup {
    /// Tries `language` as [`check`](crate::check) would. Setting `stop` ends that early.
    pub fn of(language: &'static Language, stop: &AtomicBool) -> Self {
        let found = try_sample(language, &|| stop.load(Ordering::Relaxed));
        Self { language, found: found.map_err(|error| error.text()) }
    }

    /// Whether programs in its language can be judged.
    pub fn passed(&self) -> bool {
        self.found.is_ok()
    }
}

fn try_sample(language: &'static Language, stop: Stop) -> Result<(PathBuf, String), ProgramError> {
    let program = match build(&Source::sample(language), stop)? {
        Built::Program(program) => program,
        Built::Rejected(said, _) => {
            return Err(ProgramError::broken(language.tools[0].as_ref(), language, &said));
        }
    };
    let (source, tool) = program.origin.as_ref().expect("it was built from a source");
    let run = program.run(Job { input: "21\n", ..Job::default() }, &LIMITS, stop)?;
    if (run.ending, run.output.trim()) != (Ending::Success, "42") {
        return Err(ProgramError::broken(&tool.path, language, &(run.output + &run.errors)));
    }
    Ok((tool.path.clone(), tool.version(source, stop).unwrap_or_default()))
}
