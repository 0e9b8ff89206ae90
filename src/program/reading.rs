//! Whether a source reads any input. In doubt it does, so that no solution is passed over.

use super::Source;
use super::code::{Syntax, Token, tokens};

/// Parts of the names that lead to standard input, in lower case.
const STEMS: &[&str] = &["stdin", "scan", "getc", "getw", "getline", "getdelim", "istream"];
const NAMES: &[&str] = &[
    "input",
    "raw_input",
    "fileinput",
    "cin",
    "wcin",
    "gets",
    "gets_s",
    "fgets",
    "fgets_unlocked",
    "fread",
    "fread_unlocked",
    "mmap",
    "syscall",
    "asm",
    "__asm__",
    "readln",
    "readlnOrNull",
    "readLine",
    "FileDescriptor",
    "setIn",
    "freopen",
    "fdopen",
    "STD_INPUT_HANDLE",
];
/// Parts of the names that read from a file or a descriptor, which may or may not be the input.
const FILE_STEMS: &[&str] = &["read", "open", "fstream", "inputstream", "loadtxt", "fromtxt"];
/// Words that only hold one of those.
const LOOKALIKES: &[&str] = &["readme", "ready", "spread", "thread"];

impl Source {
    /// Whether it is meant to be run, unlike a class or a function that another file uses.
    pub fn has_an_entry(&self) -> bool {
        matches!(self.language.syntax, Syntax::Python | Syntax::JavaScript)
            || self.lines().any(|line| line.contains("main(") || line.contains("main ("))
    }

    pub fn reads_input(&self) -> bool {
        let syntax = self.language.syntax;
        let tokens = tokens(&self.original, syntax);
        // A script that keeps a README up to date reads files too.
        let tends_documents =
            tokens.iter().filter_map(Token::quoted).any(|text| text.ends_with(".md"));
        tokens.iter().enumerate().any(|(at, token)| {
            let (before, call) = (&tokens[..at], &tokens[at + 1..]);
            let lowercase = LOOKALIKES
                .iter()
                .fold(token.text.to_lowercase(), |word, lookalike| word.replace(lookalike, ""));
            let has = |stems: &[&str]| stems.iter().any(|stem| lowercase.contains(stem));
            if token.quoted().is_some() {
                return has(&["stdin", "input(", "readln(", "readline", "/fd/0"]);
            }
            let is_system_in = token.text == "in"
                && (syntax == Syntax::Java || before.last().is_some_and(|tick| tick.text == "`"));
            is_system_in
                || NAMES.contains(&token.text)
                || (has(STEMS) && !has(&["scandir", "getcwd"]))
                || (has(FILE_STEMS) && (takes_zero(call) || !tends_documents && !writes(call)))
        })
    }
}

fn takes_zero(call: &[Token]) -> bool {
    super::code::starts_with(call, &["(", "0"])
}

/// Whether a call has the arguments `(file, "w")`.
fn writes(call: &[Token]) -> bool {
    matches!(call, [open, _, comma, mode, ..]
        if (open.text, comma.text) == ("(", ",") && matches!(mode.quoted(), Some("w" | "wb" | "a")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    fn reads(language: &str, text: &str) -> bool {
        Source::new(text.as_bytes(), Language::find(language).unwrap(), language).reads_input()
    }

    #[test]
    fn every_way_to_read_counts() {
        for (language, text) in [
            ("python", "n = int(input())"),
            ("python", "a = open(0).read(); b = 'notes.md'"),
            ("python", "import os; os.read(0, 99)"),
            ("python", "print(f'{solve(input())}')"),
            ("python", "f = open('../입력.txt')"),
            ("python", "f = open(path, 'r')"),
            ("c", "scanf_s(\"%d\", &n);"),
            ("c", "c = getchar_unlocked();"),
            ("cpp", "std::cin >> n;"),
            ("cpp", "ifstream f(\"in.txt\");"),
            ("java", "new StreamTokenizer(System.in)"),
            ("java", "Files.readAllLines(path)"),
            ("kotlin", "StreamTokenizer(System.`in`)"),
            ("kotlin", "val n = readln()"),
            ("javascript", "require('fs').readFileSync(path)"),
            ("rust", "io::stdin().lines()"),
        ] {
            assert!(reads(language, text), "{text}");
        }
    }

    #[test]
    fn chores_and_bare_functions_do_not() {
        for (language, text) in [
            ("python", "def solution(a):\n  for x in a: pass # input()"),
            ("python", "def solution(a):\n  already = spread(a)"),
            ("python", "open('log.txt', 'w').write(os.getcwd())"),
            ("python", "readme = open('README.md').read(); os.scandir('.')"),
            ("java", "class Solution { int solution(int[] a) { return 0; } }"),
            ("cpp", "#include <iostream>\nint main() { std::cout << 1; }"),
        ] {
            assert!(!reads(language, text), "{text}");
        }
    }
}
