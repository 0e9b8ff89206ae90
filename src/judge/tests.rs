//! The judge against programs that are closures. Their time is only a number, so it can be added up.

use std::cell::Cell;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Candidate, CheckError, Options, Report, TimeNeeded, judge};
use crate::problems;
use crate::program::{Ending, Exit, Interest, Job, Outcome, ProgramError, Runner, Traced};
use crate::puzzle::{Definition, Problem, Verdict};

const FOR_EVER: Duration = Duration::MAX;

struct FakeRunner<F> {
    program: F,
    runs: Cell<usize>,
    cpu: Cell<Duration>,
}

impl<F: Fn(&Job) -> Result<Outcome, ProgramError>> Runner for FakeRunner<F> {
    fn run(&self, jobs: &[Job]) -> Result<Vec<Outcome>, ProgramError> {
        let mut outcomes = Vec::<Outcome>::new();
        for job in jobs {
            let mut outcome = (self.program)(job)?;
            if outcome.cpu > job.limits.cpu {
                let cpu = outcome.cpu.min(job.limits.cpu + job.limits.overtime);
                outcome = Outcome { cpu, ..Outcome::new(Ending::Time) };
            }
            self.runs.set(self.runs.get() + 1);
            self.cpu.set(self.cpu.get() + outcome.cpu);
            let is_the_last = outcome.ending.passed_a_limit();
            outcomes.push(outcome);
            if is_the_last {
                break;
            }
        }
        Ok(outcomes)
    }

    fn can_trace(&self) -> bool {
        false
    }

    fn trace(&self, _: &[(Job, Interest)]) -> Result<Vec<Traced>, ProgramError> {
        unreachable!("it can't be traced")
    }
}

struct Judged {
    report: Report,
    runs: usize,
    cpu: Duration,
}

fn try_judging(
    options: &Options,
    named: Option<&'static Definition>,
    program: impl Fn(&Job) -> Result<Outcome, ProgramError>,
) -> Result<Judged, CheckError> {
    let runner = FakeRunner { program, runs: Cell::default(), cpu: Cell::default() };
    let candidate = Candidate {
        runner: &runner,
        source: None,
        hints: &[],
        is_lenient: false,
        options,
        progress: &|_| {},
    };
    Ok(Judged { report: judge(candidate, named)?, runs: runner.runs.get(), cpu: runner.cpu.get() })
}

fn judged(name: &str, program: impl Fn(&Job) -> Outcome) -> Judged {
    let options = Options { problem: Some(problem(name)), ..Options::default() };
    try_judging(&options, None, |job| Ok(program(job))).unwrap()
}

fn problem(name: &str) -> &'static Definition {
    problems::find(name).unwrap().definition()
}

fn printing(output: impl ToString) -> Outcome {
    Outcome {
        output: output.to_string(),
        cpu: Duration::from_millis(2),
        ..Outcome::new(Ending::Success)
    }
}

/// A right program, which crashes on another problem's input.
fn right(name: &str, job: &Job) -> Outcome {
    match problem(name).solve(&mut job.input.as_bytes(), &|_| {}) {
        Ok(answer) if !job.feed.counted => printing(answer),
        _ => Outcome::new(Ending::Crash(Exit::Code(1))),
    }
}

fn taking(cpu: Duration, outcome: Outcome) -> Outcome {
    Outcome { cpu, ..outcome }
}

fn side(input: &str) -> usize {
    input.split_whitespace().next().unwrap().parse().unwrap()
}

/// Wrong from a side of 3 on.
fn wrong_from_three(job: &Job) -> Outcome {
    if side(job.input) >= 3 { printing(-7) } else { right("shark", job) }
}

#[test]
fn a_right_program_is_accepted_in_150_runs_on_every_problem() {
    for problem in problems::ALL {
        let Judged { report, runs, .. } = judged(problem.name(), |job| right(problem.name(), job));
        assert_eq!(
            (report.verdict(), report.runs()),
            (Verdict::Accepted, runs),
            "{}",
            problem.name()
        );
        assert!((50..=145).contains(&runs), "{}: {runs}", problem.name());
    }
}

#[test]
fn the_answers_tell_every_problem() {
    for problem in problems::ALL {
        let program = |job: &Job| Ok(right(problem.name(), job));
        let report = try_judging(&Options::default(), None, program).unwrap().report;
        assert_eq!(report.problem().unwrap().name(), problem.name());
    }
}

#[test]
fn the_answers_overrule_a_misleading_path() {
    let judged =
        try_judging(&Options::default(), Some(problem("snake")), |job| Ok(right("dice", job)));
    let report = judged.unwrap().report;
    assert_eq!((report.problem().unwrap().name(), report.hints()), ("dice", vec!["other-problem"]));
}

#[test]
fn a_failure_is_shrunk_within_300_runs() {
    let Judged { report, runs, .. } = judged("shark", wrong_from_three);
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
    assert_eq!(side(report.counterexample().unwrap().input), 3);
    assert!(runs <= 300, "{runs}");
}

#[test]
fn an_endless_loop_costs_under_six_seconds_whatever_the_time_limit() {
    for problem in problems::ALL {
        let (name, mut inputs) = (problem.name(), problem.suite(0).into_iter());
        let finished = inputs.next().unwrap().input;
        let Judged { report, cpu, .. } = judged(name, |job| match job.input == finished {
            true => right(name, job),
            false => taking(FOR_EVER, printing("")),
        });
        assert_eq!(report.verdict(), Verdict::TimeLimit, "{name}");
        assert!(cpu < Duration::from_secs(6), "{name}: {cpu:?}");
    }
}

#[test]
fn a_slow_program_is_stopped_by_an_extreme_input_and_told_its_time() {
    let slow = |job: &Job| {
        let cpu = Duration::from_millis(if side(job.input) == 50 { 3000 } else { 600 });
        taking(cpu, right("population", job))
    };
    let Judged { report, cpu, .. } = judged("population", slow);
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    assert_eq!(
        report.fault.unwrap().time_needed,
        Some(TimeNeeded::Exactly(Duration::from_secs(3)))
    );
    assert!(cpu < Duration::from_secs(30), "{cpu:?}");
}

#[test]
fn a_time_out_of_a_hurried_run_is_never_the_counterexample() {
    // From a side of 4 on it hangs. At 3 it is slow, but within the limit.
    let program = |job: &Job| match (
        side(job.input),
        problem("shark").suite(0).iter().any(|case| case.input == job.input),
    ) {
        (4.., _) => taking(FOR_EVER, printing("")),
        (_, false) => taking(Duration::from_millis(900), right("shark", job)),
        (_, true) => right("shark", job),
    };
    let report = judged("shark", program).report;
    assert_eq!(side(report.counterexample().unwrap().input), 4);
}

#[test]
fn a_start_that_stalls_once_is_forgiven() {
    let has_stalled = Cell::new(false);
    let program = |job: &Job| {
        if has_stalled.replace(true) { right("dice", job) } else { Outcome::new(Ending::Idle) }
    };
    assert_eq!(judged("dice", program).report.verdict(), Verdict::Accepted);
}

#[test]
fn warm_runs_that_differ_from_cold_ones_are_not_believed() {
    let program = |job: &Job| match job.may_be_warm {
        true => Outcome { is_warm: true, ..wrong_from_three(job) },
        false => right("shark", job),
    };
    assert_eq!(judged("shark", program).report.verdict(), Verdict::Accepted);
}

#[test]
fn an_answer_that_varies_is_told_and_not_diagnosed() {
    let count = Cell::new(0);
    let report = judged("shark", |_| printing(count.replace(count.get() + 1) + 1000)).report;
    assert_eq!(report.hints(), ["answer-varies"]);
    assert!(report.diagnosis().is_none());
}

#[test]
fn debugging_prints_fail_a_program_whose_logic_is_right() {
    let program = |job: &Job| printing(format!("reading\n{}", right("shark", job).output));
    let report = judged("shark", program).report;
    assert_eq!((report.verdict(), report.hints()), (Verdict::WrongAnswer, vec!["extra-output"]));
    assert_eq!(report.logic().unwrap().verdict, Verdict::Accepted);
}

#[test]
fn the_verdict_is_heard_before_the_diagnosis_and_stands() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let ear = Arc::clone(&heard);
    let options = Options {
        problem: Some(problem("shark")),
        on_verdict: Some(Arc::new(move |report| {
            assert!(report.diagnosis().is_none());
            ear.lock().unwrap().push(report.counterexample().unwrap().input.to_owned());
        })),
        ..Options::default()
    };
    let report = try_judging(&options, None, |job| Ok(wrong_from_three(job))).unwrap().report;
    assert_eq!(*heard.lock().unwrap(), [report.counterexample().unwrap().input]);
}

#[test]
fn a_runner_that_fails_at_any_stage_ends_the_check() {
    let options = Options { problem: Some(problem("shark")), ..Options::default() };
    let all = judged("shark", wrong_from_three).runs;
    for last in (0..all).step_by(all / 8) {
        let runs = Cell::new(0);
        let program = |job: &Job| match runs.replace(runs.get() + 1) {
            run if run < last => Ok(wrong_from_three(job)),
            _ => Err(ProgramError::Stopped),
        };
        assert!(try_judging(&options, None, program).is_err(), "{last}");
        assert_eq!(runs.get(), last + 1);
    }
}
