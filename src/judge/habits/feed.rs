//! How a program wants its input: in a file, or after a count of cases.

use std::collections::HashSet;
use std::time::Duration;

use super::{CONVINCING, cases};
use crate::judge::observation::Observation;
use crate::judge::record::Record;
use crate::program::{Ending, Feed};

/// A few small boards with different answers show whether a program reads them.
const SMALLER_SAMPLES: usize = 4;
const LARGER_SAMPLES: usize = 2;
const SAMPLE_BYTES: usize = 200;
const SAMPLE_TIME: Duration = Duration::from_secs(1);

/// The feed that the program responds to, and the runs that show it.
pub(super) fn find(record: &mut Record, inputs: &[String]) -> (Feed, Vec<Observation>) {
    let plain = Feed::default();
    if right_answers(record.observations()) >= CONVINCING {
        return (plain, record.observations().to_vec());
    }
    let samples = samples(record, inputs);
    let has_a_file = record.bench.program.reading_line().is_some();
    let limits = record.limits.hurried(record.bench.options.time_limit.unwrap_or(SAMPLE_TIME));
    let mut sample = |feed| (feed, record.observe(&samples, feed, limits));

    let mut best = sample(plain);
    if has_a_file && right_answers(&best.1) < CONVINCING {
        let filed = sample(Feed { in_files: true, ..best.0 });
        if differ(&best.1, &filed.1) {
            best = filed;
        }
    }
    if right_answers(&best.1) < CONVINCING {
        let counted = sample(Feed { counted: true, ..best.0 });
        if takes_a_count(&best.1, &counted.1)
            || cases::plays_each(record, &counted.1, counted.0, limits)
        {
            best = counted;
        }
    }
    best
}

/// Small inputs, one for each answer. Even wrong logic gets most of the smallest right.
fn samples<'a>(record: &Record, inputs: &'a [String]) -> Vec<&'a str> {
    let shortest = inputs.iter().map(String::len).min().unwrap_or(0);
    let mut answers = HashSet::new();
    let small = inputs.iter().filter(|input| input.len() < shortest + SAMPLE_BYTES);
    let new = small.filter(|input| answers.insert(record.problem.answer(input)));
    let mut samples: Vec<_> = new.map(String::as_str).collect();
    let larger = samples.split_off(SMALLER_SAMPLES.min(samples.len()));
    samples.extend(larger.into_iter().rev().take(LARGER_SAMPLES));
    samples
}

/// How many different answers the program got right.
fn right_answers(observations: &[Observation]) -> usize {
    let right = observations.iter().filter(|seen| seen.holds_answer());
    right.map(|seen| &seen.expected).collect::<HashSet<_>>().len()
}

fn differ(before: &[Observation], after: &[Observation]) -> bool {
    before.iter().zip(after).any(|(a, b)| {
        (a.run.ending, a.said(), a.last_error()) != (b.run.ending, b.said(), b.last_error())
    })
}

/// A count gives most programs a board of one cell, on which they end well. So that alone says
/// nothing: the answers have to be right, or labelled.
fn takes_a_count(without: &[Observation], with: &[Observation]) -> bool {
    let ended_well = |seen: &Observation| seen.run.ending == Ending::Success;
    let has_one_label =
        |seen: &Observation| seen.said().contains("#1") && !seen.said().contains("#2");
    (right_answers(with) >= CONVINCING && right_answers(without) <= 1)
        || (with.iter().any(has_one_label)
            && !without.iter().any(|seen| ended_well(seen) && has_one_label(seen)))
}
