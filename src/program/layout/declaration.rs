//! The variables that a statement declares or sets, and that may hold a board.

use super::statement::{is_assignment, outside_brackets};
use crate::program::code::{Syntax, Token, closing};

const SCALARS: [&str; 14] = [
    "String", "bool", "boolean", "byte", "char", "double", "float", "int", "ll", "long", "short",
    "signed", "unsigned", "void",
];

/// What starts a statement that only looks like a declaration.
const NO_TYPES: [&str; 15] = [
    "assert", "break", "class", "continue", "delete", "extern", "friend", "goto", "new", "return",
    "template", "throw", "typedef", "using", "yield",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::program) struct Variable {
    pub name: String,
    pub shape: Shape,
    /// The last word of its type.
    pub kind: String,
}

/// How a C or C++ variable is laid out. The other languages tell at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::program) enum Shape {
    /// A plain array of numbers.
    Line,
    /// A plain array of arrays.
    Grid,
    Any,
}

/// The variables that hold something new after `statement`, a list of declarators or a parameter.
pub(super) fn variables(statement: &[Token], syntax: Syntax, is_parameter: bool) -> Vec<Variable> {
    let any = |token: &Token| Variable {
        name: token.text.into(),
        shape: Shape::Any,
        kind: String::new(),
    };
    let sign = outside_brackets(statement).find(|&at| is_assignment(statement, at));
    match (syntax, statement) {
        (Syntax::Java | Syntax::JavaScript, [name, ..]) if sign == Some(1) && name.is_name() => {
            vec![any(name)]
        }
        (Syntax::JavaScript, [first, ..])
            if is_parameter || matches!(first.text, "let" | "const" | "var" | "[") =>
        {
            let parts =
                split_at_commas(&statement[usize::from(first.is_name() && !is_parameter)..]);
            let patterns = parts.flat_map(|part| part.split(|token| token.text == "=").next());
            let names = patterns.filter(|pattern| {
                !pattern.iter().any(|token| matches!(token.text, ":" | "." | "("))
            });
            names.flatten().filter(|token| token.is_name()).map(any).collect()
        }
        (Syntax::JavaScript, _) => Vec::new(),
        _ => declared(statement, syntax, is_parameter).unwrap_or_default(),
    }
}

fn declared(statement: &[Token], syntax: Syntax, is_parameter: bool) -> Option<Vec<Variable>> {
    let (mut angles, mut words) = (0_usize, Vec::new());
    // The first declarator starts at the last name of the leading run of type-like tokens.
    for (at, token) in statement.iter().enumerate() {
        let next = statement.get(at + 1).map(|next| next.text);
        match token.text {
            "<" => angles += 1,
            ">" => angles = angles.checked_sub(1)?,
            _ if angles > 0 => {}
            ":" | "." | "*" | "&" | "]" => {}
            "[" if next == Some("]") => {}
            word if NO_TYPES.contains(&word) => return None,
            _ if token.is_name() => words.push(at),
            _ => break,
        }
    }
    let [.., kind, first] = words[..] else { return None };
    let marks = &statement[kind + 1..first];
    if marks.last().is_some_and(|mark| matches!(mark.text, "." | ":")) {
        return None;
    }
    let start = first - marks.iter().rev().take_while(|mark| "*&".contains(mark.text)).count();
    let kind = statement[kind].text;
    let is_scalar = SCALARS.contains(&kind) && marks.iter().all(|mark| mark.text != "[");
    let declarators = split_at_commas(&statement[start..]);
    Some(
        declarators
            .filter_map(|part| declarator(part, kind, is_scalar, syntax, is_parameter))
            .collect(),
    )
}

fn declarator(
    part: &[Token],
    kind: &str,
    is_scalar: bool,
    syntax: Syntax,
    is_parameter: bool,
) -> Option<Variable> {
    let (name, mut rest) =
        part.split_first().filter(|(name, _)| name.is_name() && name.text != "operator")?;
    let (mut dimensions, mut is_fixed) = (0, true);
    while rest.first().is_some_and(|token| token.text == "[") {
        let size = rest.split_off(..=closing(rest)?)?;
        is_fixed &= !size.iter().any(|token| token.text.starts_with(char::is_lowercase));
        dimensions += 1;
    }
    let shape = match (syntax, dimensions, is_scalar) {
        (_, 0, true) => return None,
        // Java refuses to read a variable that may have no value yet.
        (Syntax::Java, ..) => (is_parameter || rest.first()?.text == "=").then_some(Shape::Any)?,
        // This is a pointer to an array that is watched under its own name.
        (_, 1.., _) if is_parameter => return None,
        (_, 2.., _) => Shape::Grid,
        (_, 1, true) => Shape::Line,
        // A template can't take an array whose length varies.
        _ => (is_fixed && !is_prototype(rest)).then_some(Shape::Any)?,
    };
    Some(Variable { name: name.text.into(), shape, kind: kind.into() })
}

/// Tells `f(int a)` and `f()` from `rows(n, vector<int>(n))`.
fn is_prototype(after_name: &[Token]) -> bool {
    let [open, first, rest @ ..] = after_name else { return false };
    let goes_on_as_a_type =
        rest.first().is_some_and(|next| next.is_name() || "<&:".contains(next.text));
    open.text == "("
        && (first.text == ")"
            || SCALARS.contains(&first.text)
            || (first.is_name() && goes_on_as_a_type))
}

/// Commas inside brackets, or between the arguments of a type, don't count.
pub(super) fn split_at_commas<'a>(
    tokens: &'a [Token<'a>],
) -> impl Iterator<Item = &'a [Token<'a>]> {
    let mut angles = 0_usize;
    let commas = outside_brackets(tokens).filter(move |&at| {
        let text = tokens[at].text;
        angles = (angles + usize::from(text == "<")).saturating_sub(usize::from(text == ">"));
        text == "," && angles == 0
    });
    commas
        .chain([tokens.len()])
        .scan(0, |start, end| Some(&tokens[std::mem::replace(start, end + 1)..end]))
}
