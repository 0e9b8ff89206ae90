//! Several cases in one run, for a program that reads a count of them.
//!
//! Such a program may be right on any one case, and keep a board or a table for the next.

use std::time::Duration;

use super::numbers;
use crate::judge::observation::Observation;
use crate::judge::record::Record;
use crate::program::{Ending, Feed, Limits, Run};
use crate::puzzle::{Subject, Trial, Verdict, words};

const CHAINS: usize = 4;
const CHAIN_LENGTH: usize = 8;

/// In bytes. Larger cases would only make the run slow.
const LARGEST_CASE: usize = 1024;

/// Whether two cases in one run give what each gave alone, as no chance would.
pub(super) fn plays_each(
    record: &mut Record,
    alone: &[Observation],
    feed: Feed,
    limits: Limits,
) -> bool {
    let has_answered = |seen: &&Observation| {
        seen.run.ending == Ending::Success && numbers(&seen.said()).next().is_some()
    };
    let mut answered = alone.iter().filter(has_answered);
    let Some(first) = answered.next() else { return false };
    let Some(second) = answered.find(|other| other.said() != first.said()) else { return false };
    let input = counted([&first.input, &second.input]);
    let Some(together) = observe(record, input, String::new(), feed, limits) else { return false };
    words(&together.said()).eq(words(&first.said()).chain(words(&second.said())))
}

/// The fewest and smallest cases that are right alone and wrong in one run.
pub(in crate::judge) fn leak(record: &mut Record) -> Option<Trial> {
    let is_usable = |trial: &&Trial| trial.passed() && trial.input.len() <= LARGEST_CASE;
    let mut passed: Vec<Trial> = record.trials().iter().filter(is_usable).cloned().collect();
    passed.sort_by_key(|trial| trial.input.len());

    let (mut cases, mut failure) = (0..CHAINS).find_map(|number| {
        let chain = chain(&passed, number);
        fails(record, &chain).map(|failure| (chain, failure))
    })?;
    let mut take = |candidate: Vec<_>, cases: &mut Vec<_>| {
        let Some(smaller) = fails(record, &candidate) else { return false };
        (*cases, failure) = (candidate, smaller);
        true
    };
    for index in (0..cases.len()).rev() {
        let mut fewer = cases.clone();
        fewer.remove(index);
        take(fewer, &mut cases);
    }
    for index in 0..cases.len().min(2) {
        let size = cases[index].input.len();
        for small in passed.iter().filter(|small| small.input.len() < size).take(CHAIN_LENGTH) {
            let mut smaller = cases.clone();
            smaller[index] = small;
            if take(smaller, &mut cases) {
                break;
            }
        }
    }
    Some(failure)
}

/// Cases of all sizes. Every other chain goes from large to small.
fn chain(by_size: &[Trial], number: usize) -> Vec<&Trial> {
    let stride = by_size.len().div_ceil(CHAIN_LENGTH).max(1);
    let mut chain: Vec<_> = by_size.iter().skip(number).step_by(stride).collect();
    if number % 2 == 1 {
        chain.reverse();
    }
    chain
}

/// `None` too where the run proves nothing, as when the program only skips the count.
fn fails(record: &mut Record, cases: &[&Trial]) -> Option<Trial> {
    let [first, .., last] = cases else { return None };
    let reading = record.reading();
    let expected = if reading.finds_every_case() {
        let answers = cases.iter().flat_map(|case| case.expected.lines());
        answers.collect::<Vec<_>>().join("\n")
    } else if reading.finds_the_last_case() {
        last.expected.clone()
    } else {
        return None;
    };
    let alone = record.observations().iter().find(|seen| seen.input == first.input)?.said();
    let input = counted(cases.iter().map(|case| &case.input));
    let seen = observe(record, input, expected, record.feed(), record.limits)?;
    let trial = record.judge(&seen)?;

    let said = seen.said();
    let goes_on = words(&said).count() > words(&alone).count();
    let begins_alike = words(&said).take(words(&alone).count()).eq(words(&alone));
    let is_quick = 4 * cases.iter().map(|case| case.cpu).sum::<Duration>() < record.limits.cpu;
    let is_leak = match trial.verdict {
        Verdict::WrongAnswer => {
            let answers = words(&trial.output).count();
            let is_one_each = cases.iter().all(|case| words(&case.expected).count() == 1);
            goes_on && begins_alike && (!is_one_each || answers == words(&trial.expected).count())
        }
        Verdict::RuntimeError => begins_alike,
        Verdict::TimeLimit => is_quick,
        _ => false,
    };
    is_leak.then_some(trial)
}

fn counted<'a>(cases: impl IntoIterator<Item = &'a String>) -> String {
    let cases: Vec<&str> = cases.into_iter().map(String::as_str).collect();
    format!("{}\n{}", cases.len(), cases.concat())
}

/// A run of `input`, which has its count, with every case labelled as the first is.
fn observe(
    record: &mut Record,
    input: String,
    expected: String,
    feed: Feed,
    limits: Limits,
) -> Option<Observation> {
    let run = record.run_text(&input, Feed { counted: false, ..feed }, limits)?;
    let output = as_first_case(&run.output);
    let filed = run.filed.as_ref().map(|(line, text)| (*line, as_first_case(text)));
    Some(Observation::new(&input, expected, Run { output, filed, ..run }))
}

fn as_first_case(output: &str) -> String {
    (2..=CHAIN_LENGTH)
        .fold(output.to_owned(), |output, case| output.replace(&format!("#{case}"), "#1"))
}
