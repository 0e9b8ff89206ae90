//! Habits that fail a program on the online judge whatever its logic: debugging prints, files in
//! place of the standard streams, a count of cases, a wrong layout, a status other than 0.
//!
//! A habit is found by what the program does, never by its text alone: a redirection is often
//! guarded, so that it only happens on the author's own machine.

pub(super) mod cases;
mod feed;
mod pick;
mod reading;

pub(super) use pick::numbers;
pub(super) use reading::Reading;

use super::hint::Hint;
use super::observation::Observation;
use super::record::Record;
use super::search;
use crate::program::Feed;
use crate::puzzle::{Trial, Verdict};
use crate::text::Text;

/// Fewer different right answers may be chance.
const CONVINCING: usize = 3;

/// What was set aside to judge a program's logic.
pub(crate) struct Habits {
    pub hints: Vec<Hint>,
    /// Which part of the output was taken for the answer.
    pub answer_is: Option<Text>,
}

/// Leaves `record` with the suite's quick boards tried, and judging the logic from now on.
pub(super) fn set_aside(record: &mut Record, failure: &Trial, inputs: &[String]) -> Option<Habits> {
    let (feed, samples) = feed::find(record, inputs);
    let can_go_on = matches!(failure.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    record.feed_as(feed);
    if (can_go_on || feed != Feed::default()) && samples.iter().any(Observation::said_something) {
        search::survey(record, inputs);
    }
    let reading = Reading::learn(record.observations());

    let reads_a_file = record.bench.program.reading_line().filter(|_| feed.in_files);
    let mut hints: Vec<_> =
        reads_a_file.map(|line| Hint::ReadsAFile { line }).into_iter().collect();
    hints.extend(feed.counted.then_some(Hint::TestCount));
    hints.extend(reading.hints(record.observations(), feed));
    if hints.is_empty() {
        return None;
    }
    let answer_is = reading.answer_is();
    record.read_as(reading);
    Some(Habits { hints, answer_is })
}
