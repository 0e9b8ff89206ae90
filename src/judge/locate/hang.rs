//! The loop that a program never leaves, or the lines where a slow one spends its time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::{Kind, Located, Location, watch_one, watcher};
use crate::judge::record::Record;
use crate::program::{Ending, Interest, Limits};
use crate::puzzle::Trial;
use crate::text;

pub(super) fn locate(record: &mut Record, trial: &Trial) -> Located {
    let is_simulation = record.problem.course(&trial.input).is_some();
    match trial.ending {
        Ending::Idle => Err(None),
        _ if trial.hangs() && (is_simulation || trial.ending != Ending::Time) => {
            endless_loop(record, trial)
        }
        Ending::Time => busiest_lines(record, trial),
        _ => Err(None),
    }
}

/// It is the innermost loop that has run for the whole second half of the trace.
fn endless_loop(record: &mut Record, trial: &Trial) -> Located {
    let watcher = watcher(record)?;
    let trace = watch_one(record, watcher, &trial.input, Interest::Lines);
    let (half, end) = (trace.visits.len() / 2, trace.visits.len());
    let last = trace.visits.last().filter(|_| trace.is_cut_off).ok_or(None)?;
    let mut around = trace.enclosing(last.span).map(|span| &trace.spans[span]);
    let endless =
        around.find(|span| !span.repeated.is_empty() && span.visits.start < half).ok_or(None)?;

    let mut lines = watcher.layout.region(&trace.lines(half..end));
    lines.extend(endless.repeated.clone());
    let first = endless.repeated.start;
    let account = text!(
        "This is an endless loop: it never leaves the one that begins at line {first}.",
        "무한 루프입니다. {first}번째 줄에서 시작하는 반복을 빠져나오지 못합니다."
    );
    Ok(Location { lines, ..Location::at(Kind::Hang, first, account) })
}

fn busiest_lines(record: &mut Record, trial: &Trial) -> Located {
    const MOST_LINES: usize = 8;

    let watcher = watcher(record)?;
    let trace = watch_one(record, watcher, &trial.input, Interest::Profile);
    let mut counts = BTreeMap::<_, usize>::new();
    trace.visits.iter().for_each(|visit| *counts.entry(visit.line).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.truncate(MOST_LINES);

    let &(busiest, _) = counts.first().filter(|_| trace.visits.len() > 100).ok_or(None)?;
    let share = 100 * counts.iter().map(|(_, count)| count).sum::<usize>() / trace.visits.len();
    let account = text!(
        "These lines run most often: they are {share}% of a sample of all that ran.",
        "가장 많이 실행되는 줄입니다. 실행된 줄을 표본으로 뽑았을 때 {share}%를 차지합니다."
    );
    let lines = counts.iter().map(|&(line, _)| line).collect();
    // A line that runs seldom may still be slow, as one that makes a large array is.
    Ok(Location { lines, is_sure: false, ..Location::at(Kind::Hang, busiest, account) })
}

/// The CPU time that a program which is only slow needs, or the most that it was given.
pub(in crate::judge) fn time_needed(
    record: &mut Record,
    trial: &Trial,
) -> Option<Result<Duration, Duration>> {
    let cpu = (3 * record.limits.cpu).min(record.limits.cpu + Duration::from_secs(8));
    (trial.ending == Ending::Time && !trial.hangs()).then_some(())?;
    let seen =
        record.observe(&[&trial.input], record.feed(), Limits { cpu, ..record.limits }).pop()?;
    Some(if seen.timed_out() { Err(cpu) } else { Ok(seen.run.cpu) })
}
