//! The statements of C, C++, Java and JavaScript, and the places for a tracer's probes among them.

use std::collections::HashMap;

use super::declaration::{Variable, variables};
use super::statement::{Statement, outside_brackets};
use super::{Layout, Scope};
use crate::program::code::{Syntax, Token, closing};

/// Nothing is nested this deep but by mischief, and the walk is recursive.
const DEEPEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::program) enum Probe {
    /// Before a statement.
    At(usize),
    /// Around the body of an `if` or a loop, which may have had no braces.
    Open,
    Close,
    /// Around a loop's condition.
    OpenTest(usize),
    CloseTest,
    /// Around a function's body, with the class that it is in.
    Enter(String),
    Leave,
    /// After a variable gets a value.
    See(Variable),
    /// At the end of the file.
    Globals(Vec<Variable>),
}

pub(super) type Tokens<'a> = &'a [Token<'a>];

pub(super) struct Walker<'a> {
    pub syntax: Syntax,
    pub layout: Layout,
    /// The members of each `struct` that may hold a board.
    pub records: HashMap<String, Vec<Variable>>,
    /// Names such as `FOR` that are defined as the header of a loop.
    loop_macros: Vec<&'a str>,
    pub depth: usize,
}

pub(super) fn layout(tokens: &[Token], syntax: Syntax) -> Layout {
    let (mut code, mut layout, mut loop_macros) = (Vec::new(), Layout::default(), Vec::new());
    for line in tokens.chunk_by(|a, b| a.line == b.line || a.text == "\\") {
        match line {
            [hash, keyword, name, body @ ..] if (hash.text, keyword.text) == ("#", "define") => {
                let is_loop = body.iter().any(|token| token.text == "for")
                    && line[line.len() - 1].text == ")";
                loop_macros.extend(is_loop.then_some(name.text));
                let definition = Statement::new(line);
                layout.statements.push(Statement {
                    targets: vec![name.text.into()],
                    is_constant: true,
                    ..definition
                });
            }
            [hash, ..] if hash.text == "#" => {}
            _ => code.extend_from_slice(line),
        }
    }
    let mut walker = Walker { syntax, layout, records: HashMap::new(), loop_macros, depth: 0 };
    match syntax {
        Syntax::JavaScript => walker.block(&code, true),
        _ => {
            let globals = walker.members(&code, "");
            walker.layout.probes.push((usize::MAX, Probe::Globals(globals)));
        }
    }
    walker.layout
}

/// The length of the bracketed group that `tokens` begin with. 0 if there is none.
pub(super) fn group(tokens: Tokens) -> usize {
    closing(tokens).map_or(0, |last| last + 1)
}

pub(super) fn word<'a>(tokens: Tokens<'a>, at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

impl<'a> Walker<'a> {
    pub fn probe(&mut self, offset: usize, probe: Probe) {
        self.layout.probes.push((offset, probe));
    }

    /// C++ forbids a jump past a variable's guard, so the block of a `switch` can't declare any.
    pub fn block(&mut self, mut tokens: Tokens<'a>, can_declare: bool) {
        while let Some(first) = tokens.first() {
            let label = match first.text {
                "case" | "default" => tokens.iter().position(|token| token.text == ":"),
                _ => None,
            };
            let length = label.map_or_else(|| self.probed(tokens, can_declare), |colon| colon + 1);
            tokens = &tokens[length..];
        }
    }

    fn probed(&mut self, tokens: Tokens<'a>, can_declare: bool) -> usize {
        if !matches!(word(tokens, 0), ";" | "{" | "function" | "class") {
            self.probe(tokens[0].start, Probe::At(tokens[0].line));
        }
        self.statement(tokens, can_declare)
    }

    /// Walks the statement that `tokens` begin with, and gives its length.
    fn statement(&mut self, tokens: Tokens<'a>, can_declare: bool) -> usize {
        if self.depth > DEEPEST {
            return tokens.len();
        }
        self.depth += 1;
        let header = 1 + if word(tokens, 1) == "(" { group(&tokens[1..]) } else { 0 };
        let length = match word(tokens, 0) {
            "{" => self.braced(tokens, true),
            "if" if header > 1 => {
                let end = self.headed(tokens, header);
                if word(tokens, end) == "else" { end + self.headed(&tokens[end..], 1) } else { end }
            }
            "for" | "while" => self.repeated(tokens, header),
            name if self.loop_macros.contains(&name) => self.repeated(tokens, header),
            "do" => self.repeated(tokens, 1),
            "switch" | "synchronized" if word(tokens, header) == "{" => self.switch(tokens, header),
            "try" | "catch" | "finally" if word(tokens, header) == "{" => {
                let end = header + self.braced(&tokens[header..], true);
                let goes_on = matches!(word(tokens, end), "catch" | "finally");
                if goes_on { end + self.statement(&tokens[end..], true) } else { end }
            }
            "function" | "class" if self.syntax == Syntax::JavaScript => {
                self.member(tokens, "", &mut Vec::new())
            }
            _ if word(tokens, 1) == ":" && word(tokens, 2) != ":" => {
                2 + self.statement(&tokens[2..], can_declare)
            }
            _ => self.simple(tokens, can_declare),
        };
        self.depth -= 1;
        length.max(1).min(tokens.len())
    }

    fn braced(&mut self, tokens: Tokens<'a>, can_declare: bool) -> usize {
        let Some(last) = closing(tokens) else { return tokens.len() };
        self.block(&tokens[1..last], can_declare);
        last + 1
    }

    /// A header of `length` tokens, and the statement under it.
    fn headed(&mut self, tokens: Tokens<'a>, length: usize) -> usize {
        let (header, body) = tokens.split_at(length);
        self.layout.statements.push(Statement::new(header));
        match body.first() {
            None => length,
            Some(first) if first.text == "{" => length + self.statement(body, true),
            Some(first) => {
                self.probe(first.start, Probe::Open);
                let end = self.probed(body, true);
                self.probe(body[end - 1].end(), Probe::Close);
                length + end
            }
        }
    }

    fn repeated(&mut self, tokens: Tokens<'a>, header: usize) -> usize {
        let is_tested = self.test(&tokens[..header]);
        // Each round has to leave a trace, even of an empty body.
        let needs_a_probe = !is_tested && header < tokens.len();
        if needs_a_probe {
            self.probe(tokens[header].start, Probe::Open);
            self.probe(tokens[header].start, Probe::At(tokens[0].line));
        }
        let mut end = self.headed(tokens, header);
        if needs_a_probe {
            self.probe(tokens[end - 1].end(), Probe::Close);
        }
        if (word(tokens, 0), word(tokens, end)) == ("do", "while") {
            let tail = &tokens[end..][..1 + group(&tokens[end + 1..])];
            self.test(tail);
            self.layout.statements.push(Statement::new(tail));
            end += tail.len() + usize::from(word(tokens, end + tail.len()) == ";");
        }
        self.layout.scopes.push(Scope::of_loop(&tokens[..end]));
        end
    }

    /// Probes the condition in a loop's `header`, unless Java would miss its being constant.
    fn test(&mut self, header: Tokens<'a>) -> bool {
        let [keyword, _, inside @ .., _] = header else { return false };
        let condition = match (
            keyword.text,
            &inside.split(|token| token.text == ";").collect::<Vec<_>>()[..],
        ) {
            ("while", &[condition]) | ("for", &[_, condition, _]) => condition,
            _ => return false,
        };
        let (Some(first), Some(last)) = (condition.first(), condition.last()) else { return false };
        let is_constant = condition.len() == 1 && first.text == "true";
        if !is_constant {
            self.probe(first.start, Probe::OpenTest(keyword.line));
            self.probe(last.end(), Probe::CloseTest);
        }
        !is_constant
    }

    fn switch(&mut self, tokens: Tokens<'a>, header: usize) -> usize {
        let body = &tokens[header..][..group(&tokens[header..])];
        let has_arrows = body.windows(2).any(|pair| (pair[0].text, pair[1].text) == ("-", ">"));
        if has_arrows && self.syntax == Syntax::Java {
            self.layout.statements.push(Statement::new(&tokens[..header + body.len()]));
            return header + body.len();
        }
        self.layout.statements.push(Statement::new(&tokens[..header]));
        header + self.braced(&tokens[header..], self.syntax != Syntax::C)
    }

    fn simple(&mut self, tokens: Tokens<'a>, can_declare: bool) -> usize {
        let end = outside_brackets(tokens).find_map(|at| match tokens[at].text {
            ";" => Some(at + 1),
            _ => (self.syntax == Syntax::JavaScript
                && at > 0
                && starts_anew(&tokens[at - 1], &tokens[at]))
            .then_some(at),
        });
        let statement = &tokens[..end.unwrap_or(tokens.len())];
        let Some(last) = statement.last() else { return 0 };
        let own = if self.syntax == Syntax::JavaScript {
            self.closures(statement)
        } else {
            statement.len()
        };
        self.layout.statements.push(Statement::new(&statement[..own]));
        let declared = variables(statement, self.syntax, false);
        for variable in self.with_members(declared).into_iter().filter(|_| can_declare) {
            self.probe(last.end(), Probe::See(variable));
        }
        statement.len()
    }
}

/// Whether JavaScript ends a statement between these two without a semicolon.
fn starts_anew(before: &Token, after: &Token) -> bool {
    let is_value = |token: &Token| {
        token.quoted().is_some()
            || token.text.starts_with(|c: char| c.is_alphanumeric() || c == '_')
    };
    let is_counter = before.text == "+" || before.text == "-";
    let starts_with_a_keyword =
        ["if", "for", "while", "return", "break", "continue", "const", "let", "else"]
            .contains(&after.text);
    after.line > before.line
        && is_value(after)
        && (is_value(before)
            || ")]}".contains(before.text)
            || (is_counter && starts_with_a_keyword))
}
