//! The names in a path that may be a person's: what is left of it without the problem, the judge,
//! the tier, the week and the language.

use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use super::{name, number};
use crate::puzzle::{Definition, Problem};
use crate::text::Locale;

/// Words that every member's files and folders have, whatever number goes with them.
const IMPERSONAL: &str = include_str!("impersonal.txt");

/// Mostly short for a tier, a version or a solution, but somebody may be called so.
const DOUBTFUL: &[&str] = &["sol", "ruby"];
const DOUBTFUL_WITH_A_NUMBER: &[&str] = &["b", "c", "d", "g", "p", "q", "s", "v", "w"];

/// The commonest Korean family names.
const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍";
const ROMANIZED_SURNAMES: &[&str] =
    &["kim", "lee", "park", "choi", "jung", "jeong", "kang", "cho", "yoon", "jang", "lim", "han"];

#[derive(Clone)]
pub(super) struct Name {
    pub text: String,
    pub standing: Standing,
    /// How many folders lie above it.
    pub depth: usize,
}

/// How much a name looks like a person's, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// `C` in the path of a C program.
    Doubtful,
    /// `hoo` in `3190_hoo.py`, where a remark on the solution may stand too.
    Part,
    /// All of a file's or a folder's name.
    Whole,
    /// It starts with a family name.
    Personal,
}

/// The outermost first.
pub(super) fn names_in(path: &Path, problem: Option<&Definition>) -> Vec<Name> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let context = Context { problem, extension };
    let mut parts: Vec<String> = Vec::new();
    for component in path.with_extension("").components() {
        if let Component::Normal(part) = component {
            // macOS stores Korean names decomposed.
            parts.push(part.to_string_lossy().nfc().collect());
        }
    }
    if is_synced_from_codetree(&parts) {
        parts.truncate(parts.len() - 2);
    }
    parts.iter().enumerate().flat_map(|(depth, part)| context.names_in(part, depth)).collect()
}

/// CodeTree saves `240411/its title/its-slug.py`, and the title needn't be one that we know.
fn is_synced_from_codetree(parts: &[String]) -> bool {
    let [outer @ .., date, title, slug] = parts else { return false };
    let is_in_its_repository = outer.iter().any(|part| part.to_lowercase().ends_with("-tils"));
    let mut numbers = number::all_in(title).into_iter().chain(number::all_in(slug));
    date.len() == 6
        && date.chars().all(|c| c.is_ascii_digit())
        && title.contains(is_hangul)
        && !looks_personal(title)
        && !numbers.any(|number| number.is_in_range() && !number.is_date)
        && slug.is_ascii()
        && (slug.contains('-') || is_in_its_repository)
}

struct Context<'a> {
    problem: Option<&'a Definition>,
    extension: String,
}

impl Context<'_> {
    fn names_in(&self, part: &str, depth: usize) -> Vec<Name> {
        let rest = self.without_the_problem(part);
        let words = words(&rest);
        let is_impersonal = |word: &Word| self.is_impersonal(&word.text.to_lowercase());
        let name = |text: &str, standing| {
            let standing = match text {
                _ if self.is_doubtful(&text.to_lowercase()) => Standing::Doubtful,
                _ if looks_personal(text) => Standing::Personal,
                _ => standing,
            };
            Name { text: text.into(), standing, depth }
        };
        let is_number = |word: &Word| !word.text.contains(char::is_alphabetic);
        // Korean with a space in it is a title or a topic.
        let is_phrase = part.contains(is_hangul) && part.contains(char::is_whitespace);
        if rest == part && !is_phrase && !words.iter().any(is_impersonal) {
            let has_letters = !words.iter().all(is_number);
            return Vec::from_iter(has_letters.then(|| name(part, Standing::Whole)));
        }

        // A name in Latin letters may be several words, as `kim_min-su` is.
        let joins = |word: &Word| {
            word.text.is_ascii()
                && word.text.len() > 1
                && !is_number(word)
                && !is_impersonal(word)
                && !self.is_doubtful(&word.text.to_lowercase())
        };
        let runs = words.chunk_by(|a, b| joins(a) && joins(b) && b.start == a.end() + 1);
        let runs = runs.filter(|run| !is_number(&run[0]) && !is_impersonal(&run[0]));
        runs.map(|run| name(&rest[run[0].start..run[run.len() - 1].end()], Standing::Part))
            .collect()
    }

    /// With a gap for the problem's number and title, which a name may be joined to.
    fn without_the_problem(&self, part: &str) -> String {
        let mut rest = part.replace("C++", "cpp").replace("c++", "cpp");
        let Some(problem) = self.problem else { return rest };
        if let Some(number) = problem.number().map(|number| number.to_string())
            && let Some((before, after)) = rest.split_once(&number)
        {
            // The `b` of `b3190` is a label.
            let is_label = words(before).last().is_some_and(|word| word.text.len() == 1)
                && before.ends_with(|c: char| c.is_ascii_alphabetic());
            rest = format!("{}  {after}", &before[..before.len() - usize::from(is_label)]);
        }
        rest.replace(&korean_title(problem), "  ")
    }

    fn is_impersonal(&self, word: &str) -> bool {
        let letters = word.trim_matches(|c: char| c.is_ascii_digit());
        let singular = letters.strip_suffix('s').unwrap_or(letters);
        let is_listed = IMPERSONAL.split_whitespace().any(|one| one == letters || one == singular);
        let is_of_the_title = self.problem.is_some_and(|problem| {
            let title = korean_title(problem);
            problem.name().split('-').any(|one| one == letters)
                || (word.starts_with(is_hangul) && title.contains(word))
        });
        is_listed
            || is_of_the_title
            || (word.starts_with(is_hangul) && is_compound(word))
            || !name::longest_in(word).is_empty()
    }

    fn is_doubtful(&self, word: &str) -> bool {
        let letters = word.trim_matches(|c: char| c.is_ascii_digit());
        letters == self.extension
            || DOUBTFUL.contains(&letters)
            || (letters != word && DOUBTFUL_WITH_A_NUMBER.contains(&letters))
    }
}

/// As it is written without spaces.
fn korean_title(problem: &Definition) -> String {
    problem.title().get(Locale::Korean).replace(|c: char| !c.is_alphanumeric(), "")
}

/// Whether impersonal words make up all of it, as they do `삼성기출문제`.
fn is_compound(word: &str) -> bool {
    let mut rests = IMPERSONAL.split_whitespace().filter_map(|first| word.strip_prefix(first));
    word.is_empty() || rests.any(is_compound)
}

fn looks_personal(text: &str) -> bool {
    let is_korean = text.chars().count() == 3
        && text.chars().all(is_hangul)
        && text.starts_with(|first| SURNAMES.contains(first));
    let first = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    is_korean || ROMANIZED_SURNAMES.contains(&&*first.to_lowercase())
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// A run of Korean letters, or of other letters and digits.
struct Word<'a> {
    text: &'a str,
    start: usize,
}

impl Word<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(gap) = rest.find(char::is_alphanumeric) {
        rest = &rest[gap..];
        let is_korean = rest.starts_with(is_hangul);
        let end = rest.find(|c: char| !c.is_alphanumeric() || is_hangul(c) != is_korean);
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        words.push(Word { text: word, start: text.len() - rest.len() });
        rest = after;
    }
    words
}
