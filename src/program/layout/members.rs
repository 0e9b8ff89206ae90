//! What stands outside functions in a language with braces: classes, functions and globals.

use super::Scope;
use super::braces::{Probe, Tokens, Walker, group, word};
use super::declaration::{Shape, Variable, split_at_commas, variables};
use super::statement::{Statement, is_assignment, outside_brackets};
use crate::program::code::Syntax;

const CONTAINERS: [&str; 6] = ["class", "interface", "namespace", "record", "struct", "union"];
const DEEPEST_CLASS: usize = 16;

impl<'a> Walker<'a> {
    /// Walks a file or the body of `class`, and gives its variables.
    pub fn members(&mut self, mut tokens: Tokens<'a>, class: &str) -> Vec<Variable> {
        let mut found = Vec::new();
        while !tokens.is_empty() && self.depth < DEEPEST_CLASS {
            let is_label = word(tokens, 1) == ":" && word(tokens, 2) != ":";
            let length = if is_label { 2 } else { self.member(tokens, class, &mut found) };
            tokens = &tokens[length..];
        }
        found
    }

    /// Walks the member that `tokens` begin with, and gives its length.
    pub fn member(&mut self, tokens: Tokens<'a>, class: &str, found: &mut Vec<Variable>) -> usize {
        let semicolon = |from: usize| {
            let rest = &tokens[from..];
            outside_brackets(rest)
                .find(|&at| rest[at].text == ";")
                .map_or(tokens.len(), |at| from + at + 1)
        };
        let Some(open) = body_start(tokens).filter(|&open| group(&tokens[open..]) > 0) else {
            let statement = &tokens[..semicolon(0)];
            self.layout.statements.push(Statement::new(statement));
            found.extend(self.with_members(variables(statement, self.syntax, false)));
            return statement.len();
        };
        let (header, end) = (&tokens[..open], open + group(&tokens[open..]));
        let parameters = header.iter().rposition(|token| token.text == "@").map_or(0, |at| at + 2);
        let parameters = (parameters..open).find(|&at| tokens[at].text == "(");
        let container = header.iter().rposition(|token| CONTAINERS.contains(&token.text));
        match (container, parameters) {
            _ if header.iter().any(|token| token.text == "enum") => {
                self.layout.statements.push(Statement::new(&tokens[..end]))
            }
            (_, Some(at))
                if at > 0 && container.is_none_or(|keyword| word(tokens, keyword) != "record") =>
            {
                let is_operator = header.iter().any(|token| token.text == "operator");
                self.function(
                    if is_operator { "operator" } else { tokens[at - 1].text },
                    &tokens[..end],
                    at,
                    open,
                    class,
                );
                return end;
            }
            (Some(keyword), _) => {
                let name = header.get(keyword + 1).map_or("", |name| name.text);
                self.depth += 1;
                let members = self.members(&tokens[open + 1..end - 1], name);
                self.depth -= 1;
                if self.syntax == Syntax::C && word(tokens, keyword) != "namespace" {
                    found.extend(self.record(
                        name,
                        members,
                        word(tokens, 0) == "typedef",
                        &tokens[end..semicolon(end)],
                    ));
                    return semicolon(end);
                }
            }
            _ => {}
        }
        end
    }

    /// Notes a `struct`, and gives the variables that are declared `after` it.
    fn record(
        &mut self,
        name: &str,
        members: Vec<Variable>,
        is_typedef: bool,
        after: Tokens<'a>,
    ) -> Vec<Variable> {
        let name = if is_typedef { word(after, 0) } else { name };
        self.records.insert(name.into(), members);
        let declarators = split_at_commas(after)
            .filter(|part| !is_typedef && part.first().is_some_and(|first| first.is_name()));
        let declared = declarators.filter_map(|part| {
            let shape = match part
                .iter()
                .take_while(|token| token.text != "=")
                .filter(|token| token.text == "[")
                .count()
            {
                0 => Shape::Any,
                1 => return None,
                _ => Shape::Grid,
            };
            Some(Variable { name: part[0].text.into(), shape, kind: name.into() })
        });
        self.with_members(declared.collect())
    }

    /// `declared`, with each `struct` replaced by its members.
    pub fn with_members(&self, declared: Vec<Variable>) -> Vec<Variable> {
        let expanded =
            declared.into_iter().flat_map(|variable| match self.records.get(&variable.kind) {
                Some(members) if variable.shape == Shape::Any => {
                    let member = |member: &Variable| Variable {
                        name: format!("{}.{}", variable.name, member.name),
                        ..member.clone()
                    };
                    members.iter().map(member).collect()
                }
                _ => vec![variable],
            });
        expanded.collect()
    }

    /// `whole` has its parameters at `parameters`, and its body at `open`. One without a name is
    /// called over and over, and so counts as a loop.
    fn function(
        &mut self,
        name: &str,
        whole: Tokens<'a>,
        parameters: usize,
        open: usize,
        class: &str,
    ) {
        let has = |keyword| whole[..open].iter().any(|token| token.text == keyword);
        self.layout.scopes.push(if name.is_empty() {
            Scope::of_loop(whole)
        } else {
            Scope::function(name, whole)
        });
        if has("constexpr") {
            return;
        }
        let mut body = &whole[open + 1..whole.len() - 1];
        let mut start = whole[open].end();
        // Java lets nothing stand before a call of another constructor.
        if self.syntax == Syntax::Java
            && matches!(word(body, 0), "super" | "this")
            && word(body, 1) == "("
        {
            let call = body.split_off(..body.len().min(2 + group(&body[1..]))).unwrap_or_default();
            start = call.last().map_or(start, |last| last.end());
        }
        self.probe(start, Probe::Enter(class.into()));
        let list = &whole[parameters..][..group(&whole[parameters..])];
        let list = list.get(1..list.len().saturating_sub(1)).unwrap_or_default();
        let mut seen: Vec<_> = split_at_commas(list)
            .flat_map(|parameter| variables(parameter, self.syntax, true))
            .collect();
        if self.syntax == Syntax::Java && !has("static") {
            seen.push(Variable { name: "this".into(), shape: Shape::Any, kind: class.into() });
        }
        for variable in self.with_members(seen) {
            self.probe(start, Probe::See(variable));
        }
        self.block(body, true);
        self.probe(whole[whole.len() - 1].start, Probe::Leave);
    }

    /// Walks the functions in a JavaScript statement. Gives the length of what is before them.
    pub fn closures(&mut self, statement: Tokens<'a>) -> usize {
        let (mut at, mut own) = (0, statement.len());
        while at < statement.len() {
            let parameters = at
                + if word(statement, at) == "function" {
                    1 + usize::from(word(statement, at + 1) != "(")
                } else {
                    0
                };
            let rest = statement.get(parameters..).unwrap_or_default();
            let after = parameters + if word(rest, 0) == "(" { group(rest) } else { 1 };
            let is_arrow = (word(statement, after), word(statement, after + 1)) == ("=", ">");
            let open = after + if is_arrow { 2 } else { 0 };
            if (is_arrow || parameters > at)
                && word(statement, open) == "{"
                && group(&statement[open..]) > 0
            {
                let end = open + group(&statement[open..]);
                let name = if at >= 2 && word(statement, at - 1) == "=" {
                    word(statement, at - 2)
                } else {
                    ""
                };
                self.function(name, &statement[at..end], parameters - at, open - at, "");
                (own, at) = (own.min(open), end);
            } else {
                at += 1;
            }
        }
        own
    }
}

/// The brace that opens the body of the class or function that `tokens` begin with.
fn body_start(tokens: Tokens) -> Option<usize> {
    let (mut has_header, mut is_operator, mut has_initializers) = (false, false, false);
    for at in outside_brackets(tokens) {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        match tokens[at].text {
            ";" => return None,
            "operator" => is_operator = true,
            "=" if !is_operator && is_assignment(tokens, at) => return None,
            ":" if before.is_some_and(|before| before.text == ")") => has_initializers = true,
            "{" if has_initializers && before.is_some_and(|before| before.is_name()) => {}
            "{" if has_header || before.is_none_or(|before| before.text == "static") => {
                return Some(at);
            }
            text => has_header |= text == "(" || text == "enum" || CONTAINERS.contains(&text),
        }
    }
    None
}
