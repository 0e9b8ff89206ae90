//! Numbers in the name of a file or a folder, and the signs that one is a problem's.

/// What learners put before a problem's number.
const JUDGES: &[&str] = &[
    "baekjoon",
    "baekoj",
    "bj",
    "boj",
    "leetcode",
    "pgs",
    "programmers",
    "swea",
    "백준",
    "프로그래머스",
];
const LABELS: &[&str] = &["main", "problem", "solution", "문제"];

pub(super) struct Number {
    pub value: u32,
    /// Whether it can be read as a year or a date.
    pub is_date: bool,
    /// Whether no Latin letter touches it.
    pub is_apart: bool,
    /// The letters before it, in lower case.
    label: String,
    /// Whether it runs on into a word, as in a random name.
    runs_on: bool,
    is_alone: bool,
}

impl Number {
    /// Weeks and attempts are numbered lower than problems, and students higher.
    pub fn is_in_range(&self) -> bool {
        (1000..1_000_000).contains(&self.value)
    }

    /// Whether it stands where a problem's number does: `16236_a`, `b16236`, `Main_16236`.
    pub fn is_labelled(&self) -> bool {
        !self.runs_on && (self.label.len() <= 1 || self.follows(JUDGES) || self.follows(LABELS))
    }

    /// Whether the name is plainly about this number.
    pub fn is_the_subject(&self) -> bool {
        self.is_alone || self.follows(JUDGES)
    }

    fn follows(&self, labels: &[&str]) -> bool {
        labels.iter().any(|label| self.label.ends_with(label))
    }
}

pub(super) fn all_in(name: &str) -> Vec<Number> {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = name.match_indices(is_digit).filter(|&(at, _)| !name[..at].ends_with(is_digit));
    let numbers = starts.filter_map(|(at, _)| {
        let (before, rest) = name.split_at(at);
        let (digits, after) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
        let (value, label) = (digits.parse().ok()?, before.chars().filter(|c| c.is_alphabetic()));
        let runs_on = after.starts_with(|c: char| c.is_ascii_lowercase());
        Some(Number {
            value,
            is_date: is_date(value, digits.len()),
            is_apart: !runs_on && !before.ends_with(|c: char| c.is_ascii_alphabetic()),
            label: label.flat_map(char::to_lowercase).collect(),
            runs_on,
            is_alone: digits == name,
        })
    });
    numbers.collect()
}

/// 2022, 1214, 202201 or 220111. With eight digits, it is out of range anyway.
fn is_date(value: u32, digits: usize) -> bool {
    let is_year = |year| (2000..2100).contains(&year);
    let is_month = |month| (1..=12).contains(&month);
    let is_day = |day: u32| is_month(day / 100) && (1..=31).contains(&(day % 100));
    match digits {
        4 => is_year(value) || is_day(value),
        6 => {
            (is_year(value / 100) && is_month(value % 100))
                || ((15..40).contains(&(value / 10_000)) && is_day(value % 10_000))
        }
        _ => false,
    }
}
