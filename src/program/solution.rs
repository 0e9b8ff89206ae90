//! A file that was written for Programmers, which calls a function `solution` itself.

use super::code::{Syntax, Token, closing};

/// The line that defines `solution`, if nothing else mentions it.
pub(super) fn uncalled(tokens: &[Token], syntax: Syntax) -> Option<usize> {
    // A call may stand inside a formatted string.
    let mentions = |token: &Token| token.text == "solution" || token.text.contains("solution(");
    let at = tokens.iter().position(mentions)?;
    let (before, after) = (tokens[..at].last()?.text, &tokens[at + 1..]);
    let is_defined = match syntax {
        Syntax::Python => before == "def",
        Syntax::JavaScript => matches!(before, "function" | "const" | "let" | "var"),
        Syntax::Kotlin => before == "fun",
        Syntax::Rust => before == "fn",
        Syntax::C | Syntax::Java => matches!(after.get(closing(after)? + 1)?.text, "{" | "throws"),
    };
    (is_defined && !after.iter().any(mentions)).then_some(tokens[at].line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::code::tokens;

    #[test]
    fn only_a_definition_that_stands_alone_counts() {
        for (syntax, text, line) in [
            (Syntax::Python, "# solution()\ndef solution(a): return 0", Some(2)),
            (Syntax::JavaScript, "const solution = (a) => 0;", Some(1)),
            (Syntax::C, "vector<int> solution(vector<int> a) { return a; }", Some(1)),
            (Syntax::Java, "class Solution { int solution() throws E { return 0; } }", Some(1)),
            (Syntax::Kotlin, "class Solution { fun solution(a: Int): Int = 0 }", Some(1)),
            (Syntax::Python, "def solution(a): return 0\nprint(solution(1))", None),
            (Syntax::Python, "def solution(a): return 0\nprint(f'{solution(1)}')", None),
            (Syntax::Python, "def solution(): pass\nThread(target=solution).start()", None),
            (Syntax::JavaScript, "run(solution(1));\nfunction solution(a) {}", None),
            (Syntax::C, "int main() { return solution(1); }", None),
            (Syntax::C, "int solution", None),
        ] {
            assert_eq!(uncalled(&tokens(text, syntax), syntax), line, "{text}");
        }
    }
}
