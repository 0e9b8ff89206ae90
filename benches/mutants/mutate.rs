//! One-token changes to C, C++, Java and Python source.

use std::ops::Range;

/// A token may become any other in its family.
const SYNTAX: &[&[&str]] = &[
    &["<", "<=", ">", ">="],
    &["==", "!="],
    &["+", "-"],
    &["*", "+"],
    &["/", "%"],
    &["&&", "||"],
    &["++", "--"],
    &["+=", "-=", "="],
    &["and", "or"],
    &["true", "false"],
    &["True", "False"],
    &["min", "max"],
    &["break", "continue"],
];

/// Families of names that programs give to things.
const NAMES: &[&[&str]] = &[
    &["n", "m"],
    &["N", "M"],
    &["rows", "cols"],
    &["row", "col"],
    &["r", "c"],
    &["nr", "nc"],
    &["x", "y"],
    &["nx", "ny"],
    &["qx", "qy"],
    &["X", "Y"],
    &["dx", "dy"],
    &["dr", "dc"],
    &["i", "j"],
    &["size", "rainbow"],
    &["blocks", "rainbows"],
    &["maxSize", "maxCnt", "maxRainbow"],
];

pub struct Mutant {
    pub source: String,
    pub change: String,
    /// The changed line, from 1.
    pub line: usize,
    /// Whether a learner could have typed it: see [`is_plain_code`] and [`is_known`].
    pub is_slip: bool,
}

pub fn mutants(source: &str) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    let mut offset = 0;
    for (line, number) in source.split_inclusive('\n').zip(1..) {
        for token in tokens(line).filter(|_| !line.starts_with(['#', '/'])) {
            let old = &line[token.clone()];
            mutants.extend(replacements(old).into_iter().map(|new| Mutant {
                source:
                    [&source[..offset + token.start], &new, &source[offset + token.end..]].concat(),
                change: format!("{number}:{}: {old} to {new}", token.start + 1),
                line: number,
                is_slip: is_plain_code(line, &token) && is_known(&new, source),
            }));
        }
        offset += line.len();
    }
    mutants
}

fn replacements(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<i32>() {
        return vec![(number - 1).to_string(), (number + 1).to_string()];
    }
    let families = SYNTAX.iter().chain(NAMES).filter(|family| family.contains(&token));
    families.copied().flatten().filter(|&&other| other != token).map(ToString::to_string).collect()
}

/// Not in a comment, an import or a string, not part of a longer name, and not a generic's bracket.
fn is_plain_code(line: &str, token: &Range<usize>) -> bool {
    let (before, after) = (&line[..token.start], &line[token.end..]);
    let is_import = ["import ", "from "].iter().any(|keyword| line.starts_with(keyword));
    let in_comment = before.contains('#') || before.contains("//");
    let in_string = before.matches(['"', '\'']).count() % 2 == 1;
    let in_name = before.ends_with('_') || after.starts_with('_');
    // The programs put a space before a comparison.
    let is_bracket = matches!(&line[token.clone()], "<" | ">") && !before.ends_with(' ');
    !(is_import || in_comment || in_string || in_name || is_bracket)
}

/// Python compiles a name that nothing defines, and the crash would be too easy to locate.
fn is_known(token: &str, source: &str) -> bool {
    !NAMES.iter().any(|family| family.contains(&token))
        || source.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == token)
}

/// Runs of letters and digits, and runs of operator characters.
fn tokens(line: &str) -> impl Iterator<Item = Range<usize>> {
    let class = |byte: &u8| (byte.is_ascii_alphanumeric(), b"<>=!+-*/%&|".contains(byte));
    line.as_bytes().chunk_by(move |a, b| class(a) == class(b)).scan(0, |end, token| {
        *end += token.len();
        Some(*end - token.len()..*end)
    })
}
