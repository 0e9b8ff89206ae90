//! Traced runs.

use super::location::NotLocated;
use crate::judge::log::TrialLog;
use crate::judge::observation::Observation;
use crate::program::{Interest, ProgramError, Source, Trace};
use crate::puzzle::Trial;

/// What traces a program that can be traced.
pub(super) struct Tracer<'a> {
    pub log: &'a TrialLog<'a>,
}

/// One traced run.
pub(super) struct Watched {
    pub trial: Option<Trial>,
    pub trace: Trace,
}

impl<'a> Tracer<'a> {
    pub fn new(log: &'a TrialLog<'a>, source: &Source) -> Result<Self, NotLocated> {
        if !source.language.can_be_watched() {
            Err(NotLocated::NoTracer(source.language))
        } else if !log.harness.runner.can_trace() {
            Err(NotLocated::NotBuilt)
        } else {
            Ok(Self { log })
        }
    }

    pub fn watch(&self, inputs: &[(&str, Interest)]) -> Result<Vec<Watched>, ProgramError> {
        let (harness, feed) = (self.log.harness, self.log.feed());
        let jobs =
            inputs.iter().map(|&(input, interest)| (harness.traced_job(input, feed), interest));
        let jobs: Vec<_> = jobs.collect();
        let mut watched = Vec::new();
        for (traced, (job, _)) in harness.trace(&jobs)?.into_iter().zip(&jobs) {
            let seen = traced.outcome.map(|run| {
                Observation::new(job, harness.answer(job.input).unwrap_or_default(), run)
            });
            let trial = seen.and_then(|seen| self.log.reading().judge(&seen));
            watched.push(Watched { trial, trace: traced.trace });
        }
        Ok(watched)
    }

    pub fn trace(&self, input: &str, interest: Interest) -> Result<Trace, ProgramError> {
        Ok(self.watch(&[(input, interest)])?.swap_remove(0).trace)
    }
}
