//! Trying a language's tools on a tiny right program.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::build::{Built, build};
use super::run::{Stop, confinement};
use crate::program::{Checkup, Ending, Job, Language, Limits, ProgramError, Source};

const LIMITS: Limits = Limits::new(Duration::from_secs(20), Duration::from_secs(20), 2048);

impl Checkup {
    /// Tries `language` as [`check`](crate::check) would. Setting `stop` ends that early.
    pub fn of(language: &'static Language, stop: &AtomicBool) -> Self {
        let found = try_sample(language, &|| stop.load(Ordering::Relaxed));
        Self { language, found: found.map_err(|error| error.text()), confinement: confinement() }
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
    let run = program.run(Job::new("21\n", LIMITS), stop)?;
    if (run.ending, run.output.trim()) != (Ending::Success, "42") {
        return Err(ProgramError::broken(&tool.path, language, &(run.output + &run.errors)));
    }
    Ok((tool.path.clone(), tool.version(source, stop).unwrap_or_default()))
}
