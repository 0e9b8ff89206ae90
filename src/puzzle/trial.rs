//! One run of a program on one input, and its verdict.

use std::time::Duration;

use crate::program::{Ending, ProgramError};
use crate::text::Text;

/// What a judge says of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every board tried.
    Accepted,
    /// It ended well, with other output than the answer.
    WrongAnswer,
    /// It crashed, or ended with a status other than 0.
    RuntimeError,
    /// It computed or waited for too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It didn't build.
    CompileError,
}

impl Verdict {
    /// The name in JSON, such as `wrong-answer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// The name for people.
    pub fn text(self) -> Text {
        match self {
            Self::Accepted => Text::new("Accepted", "맞았습니다"),
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
        }
    }
}

/// One run on one input.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: String,
    pub expected: String,
    pub verdict: Verdict,
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub cpu: Duration,
    /// The CPU time that it was given.
    pub time_limit: Duration,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the program got as far as giving an answer.
    pub fn answered(&self) -> bool {
        self.ending == Ending::Success
    }

    /// Whether its output could be the answer to some input.
    pub fn is_well_formed(&self) -> bool {
        let is_number = |word: &str| word.parse::<i64>().is_ok();
        let is_list = words(&self.expected).count() != 1;
        let has_numbers =
            words(&self.output).all(is_number) && (is_list || words(&self.output).count() == 1);
        self.answered() && (has_numbers || !words(&self.expected).all(is_number))
    }

    /// An endless loop may run out of memory or of output before it runs out of time.
    pub fn hangs(&self) -> bool {
        is_tiny(&self.input)
            && matches!(self.ending, Ending::Time | Ending::Memory | Ending::Output)
    }

    /// The program's answer, if it is integers, written as a judge would accept them.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        let number =
            |word: &str| word.parse().ok().filter(|number: &i64| number.to_string() == word);
        words(&self.output).map(number).collect::<Option<_>>().filter(|_| self.answered())
    }

    /// The program's answer, if it is one integer, written as a judge would accept it.
    pub fn number(&self) -> Option<i64> {
        self.numbers().filter(|numbers| numbers.len() == 1)?.pop()
    }

    /// The program's answer less the right one.
    pub fn excess(&self) -> Option<i64> {
        Some(self.number()?.saturating_sub(self.expected.parse().ok()?))
    }
}

/// On such an input, a time-out is a hang, which no faster machine mends.
pub(crate) fn is_tiny(input: &str) -> bool {
    input.len() <= 400
}

pub(crate) fn is_space(character: char) -> bool {
    character.is_ascii() && character.is_whitespace()
}

/// As the judges compare: line by line, but for spaces at a line's end and blank lines at the end.
pub(crate) fn same_output(output: &str, expected: &str) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.trim_end_matches(is_space).lines().map(|line| line.trim_end_matches(is_space))
    }
    lines(output).eq(lines(expected))
}

pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// The program under test, as a problem gets to question it.
pub(crate) trait Subject {
    /// Every input tried so far, once each, in order.
    fn trials(&self) -> &[Trial];

    /// The trial of each input, or `None` for those that the budget didn't reach.
    fn try_all(&mut self, inputs: &[String]) -> Result<Vec<Option<Trial>>, ProgramError>;

    fn has_tried(&self, input: &str) -> bool;

    /// The smallest trial that fails in the way being reported.
    fn counterexample(&self) -> &Trial;
}
