//! C's preprocessor, as far as a parser needs it. Every byte keeps its offset.
//!
//! ```text
//! #define rep(i, n) for (...)       (blank)
//! #ifdef LOCAL                      (blank, with its branch)
//! rep(i, n) a[i] = 0;               for(;;)   a[i] = 0;
//! ```

use std::collections::HashMap;
use std::ops::Range;

use crate::program::code::{Syntax, closing, tokens};

pub(super) fn set_aside(text: &str) -> Vec<u8> {
    let (mut bytes, macros) = without_directives(text);
    let code = String::from_utf8_lossy(&bytes).into_owned();
    let tokens = tokens(&code, Syntax::C);
    for (at, token) in tokens.iter().enumerate() {
        let Some(body) = macros.get(token.text) else { continue };
        let has_arguments = tokens.get(at + 1).is_some_and(|next| next.text == "(");
        let last =
            closing(&tokens[at + 1..]).filter(|_| has_arguments).map_or(at, |end| at + 1 + end);
        let used = token.start..tokens[last].end();
        let is_a_loop = body.starts_with("for") || body.starts_with("while");
        let stand_ins: &[&str] = match body.chars().last() {
            Some(')') if is_a_loop => &["for(;;)", "if(1)"],
            Some(';' | '}') if tokens.get(last + 1).is_none_or(|next| next.text != ";") => &[";"],
            _ => &[],
        };
        if let Some(stand_in) = stand_ins.iter().find(|stand_in| stand_in.len() <= used.len()) {
            blank(&mut bytes, used.clone());
            // A statement has to end where the macro does, and a loop to begin there.
            let start = if *stand_in == ";" { used.end - 1 } else { used.start };
            bytes[start..start + stand_in.len()].copy_from_slice(stand_in.as_bytes());
            if *stand_in == ";" && used.len() > 1 {
                bytes[used.start] = b'0';
            }
        }
    }
    bytes
}

/// The text less its directives and the branches that aren't compiled, and each macro's body.
fn without_directives(text: &str) -> (Vec<u8>, HashMap<&str, &str>) {
    let mut macros = HashMap::from([("ONLINE_JUDGE", "1"), ("BOJ", "1"), ("__GNUC__", "1")]);
    let mut bytes = text.as_bytes().to_vec();
    // For each open `#if`: whether this branch is compiled, and whether any has been.
    let mut branches = Vec::<(bool, bool)>::new();
    let mut start = 0;
    while start < text.len() {
        let mut ends = text[start..].match_indices('\n').map(|(at, _)| start + at);
        let end = ends.find(|&end| !text[..end].ends_with('\\')).unwrap_or(text.len());
        let directive = text[start..end].trim_start().strip_prefix('#').map(str::trim);
        let is_compiled = branches.iter().all(|&(is_taken, _)| is_taken);
        if directive.is_some() || !is_compiled {
            blank(&mut bytes, start..end);
        }
        let (word, rest) = first_word(directive.unwrap_or_default());
        match (word, branches.last_mut()) {
            ("define", _) if is_compiled => {
                let (name, rest) = first_word(rest.trim_start());
                let body = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
                let body =
                    body.map_or(rest, |(_, body)| body).split("//").next().unwrap_or_default();
                macros.insert(name, body.trim_matches(|c: char| c.is_whitespace() || c == '\\'));
            }
            ("if" | "ifdef" | "ifndef", _) => {
                let is_taken = holds(rest, &macros) != (word == "ifndef");
                branches.push((is_taken, is_taken));
            }
            ("elif" | "else", Some((is_taken, was_any))) => {
                *is_taken = !*was_any && (word == "else" || holds(rest, &macros));
                *was_any |= *is_taken;
            }
            ("endif", _) => _ = branches.pop(),
            _ => {}
        }
        start = end + 1;
    }
    (bytes, macros)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()))
}

/// Learners test one number or one name.
fn holds(test: &str, macros: &HashMap<&str, &str>) -> bool {
    let tokens = tokens(test, Syntax::C);
    let mut words = tokens.iter().map(|token| token.text);
    let word = words.find(|word| !["!", "(", "defined"].contains(word)).unwrap_or("0");
    let value = macros.get(word).copied().or(word.parse::<u64>().is_ok().then_some(word));
    value.is_some_and(|value| value != "0") != test.trim_start().starts_with('!')
}

fn blank(bytes: &mut [u8], range: Range<usize>) {
    bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
}
