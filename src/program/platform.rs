//! A program that asks which system it is on gets the online judge's answer: Linux.

use super::code::{Syntax, starts_with, tokens};

/// Each question's tokens are parted by spaces.
const ANSWERS: [(Syntax, &str, &str); 8] = [
    (Syntax::JavaScript, "process . platform", "'linux'"),
    (Syntax::JavaScript, "os . platform ( )", "'linux'"),
    (Syntax::JavaScript, "require ( 'os' ) . platform ( )", "'linux'"),
    (Syntax::JavaScript, "require ( \"os\" ) . platform ( )", "'linux'"),
    (Syntax::Python, "sys . platform", "'linux'"),
    (Syntax::Python, "os . name", "'posix'"),
    (Syntax::Python, "platform . system ( )", "'Linux'"),
    (Syntax::Java, "System . getProperty ( \"os.name\" )", "\"Linux\""),
];

/// `text` with the answers in place of the questions, on the same lines.
pub(super) fn as_on_linux(text: &str, syntax: Syntax) -> String {
    let own = ANSWERS.iter().filter(|&&(language, ..)| language == syntax);
    let answers: Vec<_> = own
        .map(|&(_, question, answer)| (question.split(' ').collect::<Vec<_>>(), answer))
        .collect();
    let (tokens, mut changed, mut copied) = (tokens(text, syntax), String::new(), 0);
    for (at, first) in tokens.iter().enumerate() {
        let asked = answers.iter().find(|(question, _)| starts_with(&tokens[at..], question));
        let Some((question, answer)) = asked else { continue };
        let last = tokens[at + question.len() - 1];
        if first.line == last.line && !text[..first.start].ends_with('.') {
            changed.extend([&text[copied..first.start], answer]);
            copied = last.end();
        }
    }
    changed + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_questions_in_code_are_answered() {
        for (syntax, text, changed) in [
            (
                Syntax::JavaScript,
                "process.platform === 'linux' ? a : b",
                "'linux' === 'linux' ? a : b",
            ),
            (Syntax::Python, "if os.name == 'nt': # os.name", "if 'posix' == 'nt': # os.name"),
            (Syntax::Python, "my.os.name, os.names, 'os.name'", "my.os.name, os.names, 'os.name'"),
            (Syntax::C, "os.name", "os.name"),
        ] {
            assert_eq!(as_on_linux(text, syntax), changed);
        }
    }
}
