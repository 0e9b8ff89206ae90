//! Finding the lines of the user's own file at which a failure begins.

mod blame;
mod crash;
mod follow;
mod hang;
mod keeping;
mod location;
mod step;
#[cfg(test)]
mod tests;
mod undefined;

pub(super) use hang::time_needed;
pub use location::Location;
pub(crate) use location::{Kind, WrongStep};
pub(super) use undefined::{CHECKED_BOARDS, in_right_runs};

use std::thread;
use std::time::Duration;

use super::hint::Hint;
use super::observation::Observation;
use super::record::Record;
use super::report::Fault;
use crate::program::{Interest, Layout, Limits, Trace, Watcher};
use crate::puzzle::{Trial, Verdict};
use crate::text;
use crate::text::Text;

/// The most runs that this stage makes.
pub(super) const RUNS: usize = 7;

/// What a traced run may take, however long a plain one may.
const TRACED_TIME: Duration = Duration::from_secs(4);

/// A place, or why there is none. Some failures, such as too much memory, have no place.
pub(crate) type Located = Result<Location, Option<Text>>;

/// One traced run.
struct Watched {
    trial: Option<Trial>,
    trace: Trace,
}

/// Gives `fault` its location. What is seen on the way may refute its diagnosis, or earn a hint.
pub(super) fn locate(record: &mut Record, fault: &mut Fault) -> Option<Hint> {
    record.bench.program.source()?;
    let hint = find(record, fault);
    if let (Ok(location), Some(source)) = (&mut fault.location, record.bench.program.source()) {
        let function =
            Layout::of(source).function_at(location.focus).and_then(|scope| scope.function.clone());
        location.function = function;
        let code: Vec<_> = source.lines().collect();
        location.lines.retain(|line| {
            code.get(line.wrapping_sub(1)).is_some_and(|code| !code.trim().is_empty())
        });
    }
    hint
}

/// The second build, if `failure` will need it. It takes as long as the shrinking, so they overlap.
pub(super) fn preparation<'a>(record: &Record<'a>, failure: &Trial) -> impl FnOnce() + use<'a> {
    let (program, options) = (record.bench.program, record.bench.options);
    let is_needed = match failure.verdict {
        Verdict::WrongAnswer => record.problem.course(&failure.input).is_some(),
        verdict => verdict == Verdict::TimeLimit,
    };
    move || _ = is_needed.then(|| program.watcher(&|| options.stopped()))
}

fn find(record: &mut Record, fault: &mut Fault) -> Option<Hint> {
    let finding = undefined::find(record, &fault.trial);
    let is_named = fault.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.courses.is_empty());
    fault.location = match (&finding, fault.trial.verdict) {
        (Some(finding), _) if !finding.may_be_harmless && !is_named => Ok(finding.location()),
        (_, Verdict::RuntimeError) => crash::locate(record, &fault.trial),
        (_, Verdict::WrongAnswer) => step::locate(record, fault),
        _ => hang::locate(record, &fault.trial),
    };

    // What also happens in right runs is the cause only if no other place is as good.
    let finding = finding?;
    match &fault.location {
        Ok(place) if place.kind == Kind::Undefined => None,
        Ok(place) if is_named || !place.lines.contains(&finding.undefined.line) => {
            Some(finding.hint())
        }
        Err(_) if is_named => Some(finding.hint()),
        _ => {
            fault.location = Ok(finding.location());
            None
        }
    }
}

fn watcher<'a>(record: &Record<'a>) -> Result<&'a Watcher, Option<Text>> {
    let (program, options) = (record.bench.program, record.bench.options);
    program.watcher(&|| options.stopped()).ok_or_else(|| {
        let language = program.language()?;
        let name = language.name;
        Some(match language.can_be_watched() {
            true => Text::new(
                "its code couldn't be built for watching",
                "추적용으로 다시 빌드하지 못했습니다",
            ),
            false => text!(
                "{name} programs can't be watched",
                "{name} 프로그램은 실행을 추적할 수 없습니다"
            ),
        })
    })
}

/// Traces a run on each input, all at once. A tracer that fails leaves an empty trace.
fn watch(record: &mut Record, watcher: &Watcher, inputs: &[(&str, Interest)]) -> Vec<Watched> {
    let (options, feed) = (record.bench.options, record.feed());
    let limits = Limits {
        cpu: TRACED_TIME,
        megabytes: 2 * record.limits.megabytes.max(256),
        ..record.limits
    };
    let runs = thread::scope(|scope| {
        let started = inputs.iter().map(|&(input, interest)| {
            let job = record.bench.job(input, feed, 0);
            scope.spawn(move || watcher.watch(job, interest, &limits, &|| options.stopped()))
        });
        started
            .collect::<Vec<_>>()
            .into_iter()
            .map(|run| run.join().ok().flatten())
            .collect::<Vec<_>>()
    });
    record.bench.runs += inputs.len();
    let watched = runs.into_iter().zip(inputs).map(|(run, (input, _))| match run {
        Some((run, trace)) => Watched {
            trial: record.judge(&Observation::new(input, record.problem.answer(input), run)),
            trace,
        },
        None => Watched { trial: None, trace: Trace::default() },
    });
    watched.collect()
}

fn watch_one(record: &mut Record, watcher: &Watcher, input: &str, interest: Interest) -> Trace {
    watch(record, watcher, &[(input, interest)])
        .pop()
        .map(|watched| watched.trace)
        .unwrap_or_default()
}
