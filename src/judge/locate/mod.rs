//! Finding the lines of the user's own file at which a failure begins.

mod align;
mod choice;
mod crash;
mod games;
mod hang;
mod location;
mod region;
mod seen;
mod silence;
mod step;
mod tracing;
mod undefined;

#[cfg(test)]
pub(crate) use align::{Game, is_followed};
pub use location::Location;
pub(crate) use location::{Kind, NotLocated};
pub(super) use undefined::in_right_runs;

use super::hint::Hint;
use super::log::TrialLog;
use crate::program::tree::{Node, Tree};
use crate::program::{Ending, Interest, ProgramError, Sites, Source};
use crate::puzzle::{Diagnosis, Method, Trial, Verdict};
use location::Place;
use tracing::Tracer;

/// The most runs that this stage makes.
pub(super) fn runs(log: &TrialLog) -> usize {
    3 + if log.harness.problem.method().is_some() { step::RUNS } else { 0 }
}

pub(super) struct Located {
    pub place: Place,
    /// Less the theories that watching refuted.
    pub diagnosis: Option<Diagnosis>,
    /// Undefined behaviour that isn't the place.
    pub hint: Option<Hint>,
}

/// Asks for the second build, if `failure` will need it. It takes as long as the shrinking.
pub(super) fn prepare(log: &TrialLog, failure: &Trial) {
    if matches!(failure.verdict, Verdict::TimeLimit | Verdict::WrongAnswer) {
        log.harness.runner.prepare_tracing();
    }
}

pub(super) fn locate(
    log: &TrialLog,
    failure: &Trial,
    mut diagnosis: Option<Diagnosis>,
) -> Result<Located, ProgramError> {
    let Some(source) = log.harness.source else {
        return Ok(Located { place: Err(NotLocated::NoPlace), diagnosis, hint: None });
    };
    let tree = Tree::of(source);
    let finding = undefined::find(log, failure)?;
    let is_named = diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.courses.is_empty());
    let mut place = match &finding {
        Some(finding) if !finding.may_be_harmless && !is_named => Ok(finding.location()),
        _ => by_verdict(log, source, &tree, failure, diagnosis.as_mut())?,
    };

    // What also happens in right runs is the cause only if no other place is as good.
    let mut hint = None;
    if let Some(finding) = finding {
        match &place {
            Ok(other) if other.kind == Kind::Undefined => {}
            Ok(other) if !other.lines.contains(&finding.undefined.line) => {
                hint = Some(finding.hint())
            }
            _ if is_named => hint = Some(finding.hint()),
            _ => place = Ok(finding.location()),
        }
    }
    Ok(Located { place: place.map(|location| in_source(location, source, &tree)), diagnosis, hint })
}

fn by_verdict(
    log: &TrialLog,
    source: &Source,
    tree: &Tree,
    failure: &Trial,
    diagnosis: Option<&mut Diagnosis>,
) -> Result<Place, ProgramError> {
    let method = log.harness.problem.method();
    let has_steps = method == Some(Method::Simulation);
    let is_crash = failure.verdict == Verdict::RuntimeError;
    if is_crash && !source.language.has_undefined_behaviour() {
        return Ok(crash::in_traceback(failure, source));
    }
    let is_wrong = failure.verdict == Verdict::WrongAnswer;
    let is_endless = failure.hangs() && (has_steps || failure.ending != Ending::Time);
    let is_silent = is_wrong && failure.output.is_empty();
    if !(is_crash
        || is_silent
        || (is_wrong && method.is_some())
        || is_endless
        || failure.ending == Ending::Time)
    {
        return Ok(Err(NotLocated::NoPlace));
    }
    let tracer = match Tracer::new(log, source) {
        Ok(tracer) => tracer,
        Err(why) => return Ok(Err(why)),
    };
    let sites = Sites::of(tree);
    if is_wrong {
        let place = match method {
            Some(Method::Simulation | Method::Tally) => {
                step::locate(&tracer, &sites, failure, diagnosis)?
            }
            Some(Method::Search(goal)) => choice::locate(&tracer, &sites, failure, goal)?,
            None => Err(NotLocated::NoPlace),
        };
        // A wrong step may be why there is nothing to print.
        if is_silent && !place.as_ref().is_ok_and(|location| location.step.is_some()) {
            let trace = tracer.trace(&failure.input, Interest::Lines)?;
            return Ok(silence::last_words(&trace, &sites).map_or(place, Ok));
        }
        return Ok(place);
    }
    Ok(if is_crash {
        crash::at(tracer.trace(&failure.input, Interest::Faults)?.fatal_line, failure)
    } else if is_endless {
        let trace = tracer.trace(&failure.input, Interest::Lines)?;
        hang::endless_loop(&trace, &sites).ok_or(NotLocated::NoPlace)
    } else {
        hang::busiest_lines(&tracer.trace(&failure.input, Interest::Profile)?, &sites)
            .ok_or(NotLocated::NoPlace)
    })
}

/// With its function's name, and without blank lines.
fn in_source(mut location: Location, source: &Source, tree: &Tree) -> Location {
    location.function = tree.function_at(location.focus).and_then(Node::name).map(Into::into);
    let code: Vec<_> = source.lines().collect();
    location
        .lines
        .retain(|line| code.get(line.wrapping_sub(1)).is_some_and(|code| !code.trim().is_empty()));
    location
}
