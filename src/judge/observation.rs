//! What a run did, before any reading of its output.

use super::habits::numbers;
use crate::program::{Ending, Run, excerpt};
use crate::puzzle::{is_space, same_output, words};

/// A long text has lost its middle, unless it holds just the answer.
#[derive(Clone)]
pub(super) struct Observation {
    pub input: String,
    pub expected: String,
    pub run: Run,
}

impl Observation {
    pub fn new(input: &str, expected: String, run: Run) -> Self {
        let shortened = |text: &str| {
            let text = text.trim_end_matches(is_space);
            if same_output(text, &expected) {
                expected.clone()
            } else if words(text).eq(words(&expected)) {
                text.to_owned()
            } else {
                excerpt(text)
            }
        };
        let run = Run {
            output: shortened(&run.output),
            errors: excerpt(&run.errors),
            filed: run.filed.map(|(line, text)| (line, shortened(&text))),
            ..run
        };
        Self { input: input.to_owned(), expected, run }
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::Time | Ending::Idle)
    }

    pub fn agrees_with(&self, Self { run: other, .. }: &Self) -> bool {
        let own = &self.run;
        (own.ending, &own.output, &own.filed) == (other.ending, &other.output, &other.filed)
    }

    /// Its output, and then what it wrote to a file.
    pub fn said(&self) -> String {
        [&*self.run.output, self.run.filed.as_ref().map_or("", |(_, text)| text)].join("\n")
    }

    pub fn said_something(&self) -> bool {
        !self.run.output.is_empty() || self.run.filed.is_some()
    }

    /// Whether it crashed with what a runtime says of a file that it may not change.
    pub fn was_refused_a_file(&self) -> bool {
        const REFUSALS: [&str; 7] = [
            "Permission denied",
            "PermissionError",
            "AccessDeniedException",
            "EACCES",
            "EPERM",
            "Access is denied",
            "Operation not permitted",
        ];
        let errors = &self.run.errors;
        matches!(self.run.ending, Ending::Crash(_))
            && REFUSALS.iter().any(|refusal| errors.contains(refusal))
            && !["socket", "Socket", "connect", "listen"].iter().any(|word| errors.contains(word))
    }

    pub fn last_error(&self) -> &str {
        self.run.errors.trim_end().lines().next_back().unwrap_or_default()
    }

    /// Whether its numbers end or begin with the right answer, whatever else it printed.
    pub fn holds_answer(&self) -> bool {
        let said = self.said();
        let (said, expected): (Vec<_>, Vec<_>) =
            (numbers(&said).collect(), words(&self.expected).collect());
        !expected.is_empty() && (said.ends_with(&expected) || said.starts_with(&expected))
    }
}
