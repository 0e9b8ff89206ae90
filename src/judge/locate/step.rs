//! A wrong answer: watching the program's board on a few inputs, and telling where it goes wrong.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::blame::{Divergence, Roles, divergence};
use super::encoding::BoardEncoding;
use super::follow::{Followed, follow};
use super::location::{Kind, Location, NotLocated, Place, WrongStep};
use super::tracing::{Tracer, Watched};
use crate::judge::log::TrialLog;
use crate::program::{Interest, Layout, ProgramError, Trace};
use crate::puzzle::{Diagnosis, ReferenceRun, State, Trial, Verdict, parting, words};
use crate::text;
use crate::text::{Text, printable};

/// Besides the counterexample, whose steps often give the same picture.
const OTHER_FAILURES: usize = 2;

/// Larger inputs have long traces, and teach nothing more.
const LARGEST_INPUT: usize = 400;
/// A short input may still describe a large board.
const MOST_CELLS: usize = 200;

/// One watched input.
struct Case {
    input: String,
    has_failed: bool,
    reference: ReferenceRun,
    /// As the program keeps the boards.
    kept: ReferenceRun,
    trace: Trace,
}

/// What is seen may refute some of `diagnosis`.
pub(super) fn locate(
    tracer: &Tracer,
    failure: &Trial,
    diagnosis: Option<&mut Diagnosis>,
) -> Result<Place, ProgramError> {
    let trials = chosen(tracer.log, failure);
    let inputs: Vec<_> = trials
        .iter()
        .map(|(trial, reference)| {
            (&*trial.input, Interest::Boards(reference.size().0, reference.size().1))
        })
        .collect();
    let watched = tracer.watch(&inputs)?;
    Ok(place(watched, trials, &tracer.layout, failure, diagnosis))
}

/// The moment at which a right program's board is lost sight of, or 0 if it is never seen.
#[cfg(test)]
pub(crate) fn lost_at(trace: &Trace, reference: &ReferenceRun) -> Option<usize> {
    let reference = BoardEncoding::of(&[(trace, reference, true)]).apply(reference);
    follow(trace, &reference).map_or(Some(0), |run| run.missed())
}

fn place(
    watched: Vec<Watched>,
    trials: Vec<(Trial, ReferenceRun)>,
    layout: &Layout,
    failure: &Trial,
    diagnosis: Option<&mut Diagnosis>,
) -> Place {
    if watched.iter().all(|watched| watched.trace.visits.is_empty()) {
        return Err(NotLocated::NotStarted);
    }
    let watched = watched.into_iter().zip(trials);
    let alike = watched.filter(|(watched, (trial, _))| {
        watched.trace.is_cut_off
            || watched.trial.as_ref().is_some_and(|again| again.output == trial.output)
    });
    let mut cases: Vec<_> = alike
        .map(|(watched, (trial, reference))| Case {
            has_failed: !trial.passed(),
            input: trial.input,
            kept: reference.clone(),
            reference,
            trace: watched.trace,
        })
        .collect();
    if !cases.iter().any(|case| case.has_failed) {
        return Err(NotLocated::OtherAnswer);
    }
    let encoding = BoardEncoding::of(
        &cases
            .iter()
            .map(|case| (&case.trace, &case.reference, !case.has_failed))
            .collect::<Vec<_>>(),
    );
    cases.iter_mut().for_each(|case| case.kept = encoding.apply(&case.reference));

    let mut runs: Vec<_> =
        cases.iter().filter_map(|case| Some((case, follow(&case.trace, &case.kept)?))).collect();
    // A queue or a table may equal a tiny input by chance. The board is played on somewhere.
    let played = runs.iter().filter(|(_, run)| run.advances().next().is_some());
    let names: BTreeSet<_> = played.map(|(_, run)| run.snapshots[0].array.0).collect();
    runs.retain(|(_, run)| names.is_empty() || names.contains(run.snapshots[0].array.0));
    let roles = Roles::of(runs.iter().map(|(_, run)| run));
    // If no step of a game that it gets right is seen either, the board is kept in some other way.
    let is_unseen = |(case, run): &(&Case, Followed)| {
        let is_still = run.snapshots.iter().all(|snapshot| snapshot.moment.is_some());
        !case.has_failed && run.missed().is_some() && (is_still || !case.reference.masks.is_empty())
    };
    if runs.iter().all(|(_, run)| run.advances().next().is_none()) && runs.iter().any(is_unseen) {
        return Err(NotLocated::NoBoardArray);
    }
    let failures = || runs.iter().filter(|(case, _)| case.has_failed);
    let divergences = failures().filter_map(|(case, run)| {
        Some((*case, divergence(run, &roles).filter(|_| !is_unfinished(run))?))
    });
    let finished = failures().filter(|(case, _)| !case.trace.is_cut_off);
    let longest = finished.min_by_key(|(_, run)| Reverse(run.advances().count()));
    let mut location = match (best(divergences.collect(), &failure.input), longest) {
        (Some((case, divergence)), _) => wrong_step(case, encoding, divergence, layout),
        (None, Some((case, _)))
            if !encoding.is_whole(&case.reference) || case.reference.has_teams() =>
        {
            return Err(NotLocated::PartIsRight);
        }
        (None, Some((_, run))) => every_board_is_right(run, layout, failure),
        (None, None) if failures().next().is_some() => {
            return Err(NotLocated::TooLong);
        }
        (None, None) => {
            return Err(NotLocated::NoInputArray);
        }
    };
    // Then only its tokens have changed their meanings, as where a cell holds a time.
    if location.step.as_ref().is_some_and(|step| step.found == step.expected) {
        return Err(NotLocated::NoBoardArray);
    }

    // A theory is borne out if the program plays its game to the end, on every board.
    if let Some(diagnosis) = diagnosis {
        let holds = diagnosis.courses.iter().map(|theirs| {
            failures().all(|(case, _)| {
                let Some(reference) = theirs(&case.input) else { return true };
                let reference = encoding.apply(&reference);
                follow(&case.trace, &reference)
                    .is_some_and(|run| run.missed().is_none() || is_unfinished(&run))
            })
        });
        let holds: Vec<_> = holds.collect();
        location.is_sure |= holds.contains(&true);
        if location.is_sure {
            diagnosis.keep(&holds);
        }
    }
    Ok(location)
}

/// The counterexample, the failures whose steps differ most, and a success that shows the code at
/// work.
fn chosen(log: &TrialLog, failure: &Trial) -> Vec<(Trial, ReferenceRun)> {
    let with_course =
        |trial: &Trial| Some((trial.clone(), log.harness.problem.reference_run(&trial.input)?));
    let small = log
        .trials()
        .iter()
        .filter(|trial| trial.input.len() <= LARGEST_INPUT && trial.input != failure.input);
    let mut small: Vec<_> = small
        .filter_map(with_course)
        .filter(|(_, reference)| reference.size().0 * reference.size().1 <= MOST_CELLS)
        .collect();
    small.sort_by_cached_key(|(trial, reference)| (reference.dullness(), trial.input.len()));
    let (failed, others): (Vec<_>, Vec<_>) =
        small.into_iter().partition(|(trial, _)| trial.verdict == Verdict::WrongAnswer);
    let passed = others.into_iter().find(|(trial, _)| trial.passed());
    with_course(failure)
        .into_iter()
        .chain(failed.into_iter().take(OTHER_FAILURES))
        .chain(passed)
        .collect()
}

/// Whether the trace ran out while the board was still right.
fn is_unfinished(run: &Followed) -> bool {
    let last_round = run.segments.iter().rposition(|segment| segment.starts_a_round).unwrap_or(0);
    let mut recent = run.snapshots.iter().rev().take_while(|snapshot| !snapshot.is_progress);
    run.trace.is_cut_off && !recent.any(|snapshot| snapshot.segment < last_round)
}

/// The counterexample's divergence, made sure by another board's if need be; or else that one.
fn best<'a>(
    mut divergences: Vec<(&'a Case, Divergence)>,
    counterexample: &str,
) -> Option<(&'a Case, Divergence)> {
    let clearest = (0..divergences.len())
        .min_by_key(|&at| (!divergences[at].1.is_sure, !divergences[at].1.doubted.is_empty()))?;
    let (case, clear) = divergences.remove(clearest);
    let Some((own_case, own)) =
        divergences.into_iter().find(|(case, _)| case.input == counterexample)
    else {
        return Some((case, clear));
    };
    let id = case.reference.moments[clear.moment].step.id;
    let same = (own.doubted.start..=own.moment)
        .rev()
        .find(|&at| own_case.reference.moments[at].step.id == id);
    match same.filter(|_| own.focus == clear.focus) {
        Some(moment) => Some((own_case, Divergence { moment, found: own.found, ..clear })),
        None => Some((case, clear)),
    }
}

fn wrong_step(
    case: &Case,
    encoding: BoardEncoding,
    divergence: Divergence,
    layout: &Layout,
) -> Location {
    let Divergence { array, moment, found, lines, focus, is_sure, .. } = divergence;
    let (reference, right) = (&case.reference, &case.reference.moments[moment]);
    let found = encoding.undo(reference, moment, found);
    let (array, turn, step) = (printable(&array), right.turn, &right.step.name);
    let mut account = vec![text!(
        "Your board `{array}` first goes wrong in turn {turn}, at the {step}.",
        "`{array}` 격자가 {turn}턴의 {step} 단계에서 처음으로 정답과 달라집니다.";
        step
    )];
    if found == reference.moments[moment - 1].state.board {
        account.push(Text::new(
            "It changes nothing there.",
            "이 단계에서 격자가 바뀌어야 하는데 그대로입니다.",
        ));
    }
    let held = State::of(found.clone());
    let explanation = reference.explain(moment, &held);
    // A wrong choice is made long before the board shows it.
    let focus = layout
        .main_line(&layout.region(&lines))
        .filter(|_| !explanation.is_empty())
        .unwrap_or(focus);
    account.extend(explanation);
    let story = parting(reference, moment, &held);
    let step = WrongStep {
        input: case.input.clone(),
        turn,
        id: right.step.id,
        expected: right.state.board.clone(),
        found,
        story,
    };
    Location {
        kind: Kind::Step,
        lines: layout.region(&lines),
        focus,
        function: None,
        is_sure,
        account,
        step: Some(step),
    }
}

fn every_board_is_right(run: &Followed, layout: &Layout, failure: &Trial) -> Location {
    let last = run.snapshots.iter().rposition(|snapshot| snapshot.is_progress).unwrap_or(0);
    let (arrival, array) = (&run.snapshots[last], printable(run.snapshots[last].array.0));
    let extra = run.snapshots[last..]
        .iter()
        .find(|later| later.array == arrival.array && later.moment.is_none());
    let ran = run.trace.visits.iter().map(|visit| visit.line);
    let (mut lines, mut focus) = layout.answer_lines(ran.clone());
    if words(&failure.output).count() > words(&failure.expected).count() {
        lines.extend(layout.printing(&ran.collect()));
    }
    let mut account = vec![text!(
        "Your board `{array}` is right at every step, so the fault is in how it gets the answer, or in when it stops.",
        "`{array}` 격자는 모든 단계에서 정답과 같습니다. 답을 계산하는 부분이나 종료 조건이 틀렸습니다."
    )];
    if let Some(extra) = extra {
        let last_round = run.segments[..=extra.segment]
            .iter()
            .rposition(|segment| segment.starts_a_round)
            .unwrap_or(0);
        let segments = &run.segments[last_round..=extra.segment];
        lines = layout.region(
            &segments
                .iter()
                .flat_map(|segment| run.trace.lines(segment.visits.clone()))
                .collect::<BTreeSet<_>>(),
        );
        focus =
            segments.iter().max_by_key(|segment| segment.visits.len()).map(|segment| segment.line);
        account.push(Text::new(
            "It goes on changing the board after the game is over.",
            "게임이 끝난 뒤에도 격자를 계속 바꿉니다.",
        ));
    }
    Location {
        kind: Kind::Step,
        lines,
        focus: focus.unwrap_or(1),
        function: None,
        is_sure: true,
        account,
        step: None,
    }
}
