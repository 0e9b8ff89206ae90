//! Where a source's functions, loops and statements are, by line.
//!
//! This is no parser. It follows brackets and indentation, and whatever it gets wrong costs a
//! location, never a verdict.

mod braces;
mod declaration;
mod indents;
mod members;
mod statement;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

pub(super) use braces::Probe;
pub(super) use declaration::{Shape, Variable};
use statement::Statement;

use super::Source;
use super::code::{Syntax, Token, tokens};

#[derive(Default)]
pub(crate) struct Layout {
    /// A scope comes after those that it is in.
    scopes: Vec<Scope>,
    statements: Vec<Statement>,
    /// Where a tracer's calls go in a language with braces, by offset.
    pub(super) probes: Vec<(usize, Probe)>,
}

/// A function or a loop.
pub(crate) struct Scope {
    pub lines: RangeInclusive<usize>,
    pub function: Option<String>,
    /// True of a loop, and of a function that calls itself.
    pub repeats: bool,
}

impl Scope {
    fn function(name: &str, whole: &[Token]) -> Self {
        let calls = whole.windows(2).filter(|pair| pair[0].text == name && pair[1].text == "(");
        let is_in_header = whole
            .iter()
            .take_while(|token| token.text != "(")
            .last()
            .is_some_and(|last| last.text == name);
        Self {
            lines: lines(whole),
            function: Some(name.into()),
            repeats: calls.count() > usize::from(is_in_header),
        }
    }

    fn of_loop(whole: &[Token]) -> Self {
        Self { lines: lines(whole), function: None, repeats: true }
    }
}

fn lines(tokens: &[Token]) -> RangeInclusive<usize> {
    let line = |token: Option<&Token>| token.map_or(0, |token| token.line);
    line(tokens.first())..=line(tokens.last())
}

impl Layout {
    pub fn of(source: &Source) -> Self {
        let syntax = source.language.syntax;
        let tokens = tokens(&source.text, syntax);
        let mut layout = match syntax {
            Syntax::Python => indents::layout(&source.text, &tokens),
            Syntax::C | Syntax::Java | Syntax::JavaScript => braces::layout(&tokens, syntax),
            Syntax::Kotlin | Syntax::Rust => Self::default(),
        };
        layout.scopes.sort_by_key(|scope| {
            (*scope.lines.start(), std::cmp::Reverse(*scope.lines.end()), scope.function.is_none())
        });
        layout
    }

    /// The innermost function that holds `line`, and then the loops that do, from the outside in.
    pub fn scopes_at(&self, line: usize) -> Vec<&Scope> {
        let mut scopes: Vec<_> =
            self.scopes.iter().filter(|scope| scope.lines.contains(&line)).collect();
        scopes.split_off(scopes.iter().rposition(|scope| scope.function.is_some()).unwrap_or(0))
    }

    pub fn function_at(&self, line: usize) -> Option<&Scope> {
        self.scopes_at(line).first().copied().filter(|scope| scope.function.is_some())
    }

    fn statements_on<'a>(
        &'a self,
        lines: &'a BTreeSet<usize>,
    ) -> impl Iterator<Item = &'a Statement> {
        self.statements
            .iter()
            .filter(|statement| lines.range(statement.lines.clone()).next().is_some())
    }

    /// `ran`, with the rest of its statements and the constants that they use.
    pub fn region(&self, ran: &BTreeSet<usize>) -> BTreeSet<usize> {
        let definitions = self.statements_on(ran).filter(|statement| statement.only_defines);
        let ran = &(ran - &definitions.flat_map(|statement| statement.lines.clone()).collect());
        let used: BTreeSet<_> =
            self.statements_on(ran).flat_map(|statement| &statement.names).collect();
        let functions: Vec<_> = ran.iter().filter_map(|&line| self.function_at(line)).collect();
        let constants = self.statements.iter().filter(|statement| {
            let owner = self.function_at(*statement.lines.start());
            let is_visible =
                owner.is_none_or(|owner| functions.iter().any(|&own| std::ptr::eq(own, owner)));
            statement.is_constant
                && is_visible
                && statement.targets.iter().any(|name| used.contains(name))
        });
        let whole =
            self.statements_on(ran).chain(constants).flat_map(|statement| statement.lines.clone());
        let headers = functions.iter().map(|function| *function.lines.start());
        let headers = headers.filter(|&header| ran.range(header..=header + 2).next().is_some());
        whole.chain(ran.iter().copied()).chain(headers).collect()
    }

    /// The first of `lines` in the function that has most of them.
    pub fn main_line(&self, lines: &BTreeSet<usize>) -> Option<usize> {
        let function = |line| self.function_at(line).map(|function| *function.lines.start());
        let mut shares = BTreeMap::<_, Vec<_>>::new();
        lines.iter().for_each(|&line| shares.entry(function(line)).or_default().push(line));
        shares.into_values().max_by_key(Vec::len)?.first().copied()
    }

    /// Whether `line` adds to a total.
    fn adds_up(&self, line: usize) -> bool {
        self.statements_on(&[line].into()).any(|statement| statement.adds)
    }

    /// Of the statements that `ran`, the lines of those that print.
    pub fn printing(&self, ran: &BTreeSet<usize>) -> BTreeSet<usize> {
        let prints = self.statements_on(ran).filter(|statement| statement.prints);
        prints.flat_map(|statement| statement.lines.clone()).collect()
    }

    /// Of the lines that `ran`, the last that prints, and those that its values come from.
    /// With them, the one to open first: the nearest that adds to a total, or else the print.
    pub fn answer_lines(
        &self,
        ran: impl DoubleEndedIterator<Item = usize> + Clone,
    ) -> (BTreeSet<usize>, Option<usize>) {
        /// From the print to the total, to what is added, to where that is counted.
        const STEPS_BACK: usize = 4;

        let all: BTreeSet<_> = ran.clone().collect();
        let prints = self.printing(&all);
        let print = ran.rev().find(|line| prints.contains(line));
        let (mut lines, mut total) = (BTreeSet::from_iter(print), None);
        for _ in 0..STEPS_BACK {
            total = total.or(lines.iter().copied().rfind(|&line| self.adds_up(line)));
            let wanted: BTreeSet<_> =
                self.statements_on(&lines).flat_map(|statement| &statement.values).collect();
            let sources = self.statements_on(&all).filter(|statement| {
                let function = self
                    .function_at(*statement.lines.start())
                    .and_then(|scope| scope.function.as_ref());
                let returned = function.filter(|_| statement.returns);
                statement.targets.iter().chain(returned).any(|name| wanted.contains(name))
            });
            let more: Vec<_> = sources.flat_map(|statement| statement.lines.clone()).collect();
            lines.extend(more);
        }
        (lines, total.or(print))
    }
}
