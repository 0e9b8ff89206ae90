//! One-token changes to C and C++ source.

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
    &["true", "false"],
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

/// Runs of letters and digits, and runs of operator characters.
fn tokens(line: &str) -> impl Iterator<Item = Range<usize>> {
    let class = |byte: &u8| (byte.is_ascii_alphanumeric(), b"<>=!+-*/%&|".contains(byte));
    line.as_bytes().chunk_by(move |a, b| class(a) == class(b)).scan(0, |end, token| {
        *end += token.len();
        Some(*end - token.len()..*end)
    })
}
