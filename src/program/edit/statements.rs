//! Edits that drop, move or add a statement.

use super::{Editor, Side, Slip};
use crate::program::code::Syntax;
use crate::program::tree::{Kind, Node, Variable};

impl<'t> Editor<'t> {
    pub(super) fn edit_statement(&mut self, node: Node<'t>) {
        let end = if node.tree.syntax == Syntax::Python { "" } else { ";" };
        let is_one_line = node.line() == *node.lines().end();
        // Java has to see that a function returns, and that a loop can end.
        let is_optional =
            node.tree.syntax != Syntax::Java || !node.kind().is_jump() || guard_of(node).is_some();
        match node.kind() {
            Kind::Simple if node.first().is_some_and(|own| own.is(Kind::String)) => return,
            Kind::Simple => {
                self.replace(Slip::ExtraStatement, node, "");
                if is_one_line {
                    self.edit_place(node);
                    self.edit_pair(node);
                }
            }
            Kind::Break | Kind::Continue | Kind::Return if is_optional => {
                self.replace(Slip::ExtraStatement, node, "");
                if node.loops().next().is_some() && !node.is(Kind::Return) {
                    let other = if node.is(Kind::Break) { "continue" } else { "break" };
                    self.replace(Slip::Jump, node, [other, end].concat());
                }
            }
            _ => {}
        }
        let block = node.parent().filter(|_| is_an_anchor(node)).unwrap_or(node);
        let is_in_a_branch =
            block.is_a_body() && !block.parent().is_some_and(|owner| owner.kind().is_loop());
        let is_last = block != node && block.children().last() == Some(node) && can_be_passed(node);
        if is_last && is_in_a_branch && node.loops().next().is_some() {
            for jump in ["break", "continue"] {
                self.add(Slip::MissingJump, [(node, Side::After, [jump, end].concat())]);
            }
        }
        if block != node {
            self.add_resets(node, block);
            self.add_guards(node);
        }
    }

    /// Past its neighbour, out of its block, or into the next one.
    fn edit_place(&mut self, node: Node<'t>) {
        let Some(block) = node.parent() else { return };
        let siblings: Vec<_> = block.children().collect();
        let Some(at) = siblings.iter().position(|&own| own == node) else { return };
        let (previous, next) =
            (at.checked_sub(1).map(|at| siblings[at]), siblings.get(at + 1).copied());
        let interferes = |other: &Node<'t>| {
            let mut statements = other.descendants().filter(|own| own.is_statement());
            !node.callees().is_empty()
                || statements.any(|own| {
                    own.kind().is_jump()
                        || own.written().any(|name| node.names().any(|used| used == name))
                        || node.written().any(|name| own.names().any(|used| used == name))
                })
        };
        let mut places = Vec::new();
        places.extend(next.filter(interferes).map(|next| (next, Side::After)));
        places.extend(
            previous
                .filter(|own| own.kind().is_compound())
                .filter(interferes)
                .map(|own| (own, Side::Before)),
        );
        let owner = block.parent().and_then(Node::statement).filter(|_| block.is_a_body());
        places.extend(
            owner
                .filter(|_| next.is_none_or(|next| next.kind().is_jump()))
                .map(|owner| (owner, Side::After)),
        );
        places.extend(owner.filter(|_| previous.is_none()).map(|owner| (owner, Side::Before)));
        let body =
            |own: Node<'t>| own.children().find(|child| child.is_a_body() && child.is(Kind::Block));
        places.extend(
            previous
                .and_then(body)
                .and_then(|body| body.children().last())
                .map(|last| (last, Side::After)),
        );
        places.extend(next.and_then(body).and_then(Node::first).map(|first| (first, Side::Before)));

        for (anchor, side) in places {
            if is_an_anchor(anchor)
                && (side == Side::Before || can_be_passed(anchor))
                && self.makes_sense_at(node, anchor)
            {
                self.add(
                    Slip::Placement,
                    [(node, Side::Instead, String::new()), (anchor, side, node.text().into())],
                );
            }
        }
    }

    /// `r = up[r][c]; c = left[r][c]`, where both should use the old `r`.
    fn edit_pair(&mut self, first: Node<'t>) -> Option<()> {
        let second = first.parent()?.children().skip_while(|&own| own != first).nth(1)?;
        let sides = |statement: Node<'t>| {
            let assignment = statement
                .first()
                .filter(|own| own.is(Kind::Assignment) && own.operator() == "=")?;
            Some((
                assignment.child("left").filter(|left| left.is(Kind::Name))?,
                assignment.child("right")?,
            ))
        };
        let [(row, new_row), (column, new_column)] = [sides(first)?, sides(second)?];
        let uses =
            |value: Node, name: Node| value.inside(Kind::Name).any(|own| own.text() == name.text());
        (uses(new_column, row) && uses(new_row, column) && self.types.is_number(row))
            .then_some(())?;
        let [row, new_row, column, new_column] = [row, new_row, column, new_column].map(Node::text);
        let both = match first.tree.syntax {
            Syntax::Python => format!("{row}, {column} = {new_row}, {new_column}"),
            Syntax::JavaScript => format!(";[{row}, {column}] = [{new_row}, {new_column}];"),
            _ => format!(
                "{{ int next_{row} = {new_row}; {column} = {new_column}; {row} = next_{row}; }}"
            ),
        };
        self.add(
            Slip::StaleValue,
            [(first, Side::Instead, both), (second, Side::Instead, String::new())],
        );
        Some(())
    }

    /// Whether each variable of `code` is there at `anchor`, with the same type.
    fn makes_sense_at(&self, code: Node<'t>, anchor: Node<'t>) -> bool {
        let variables = &self.types.variables;
        let mut used = code
            .inside(Kind::Name)
            .filter(|name| !name.names_a_field())
            .filter_map(|name| name.variable(variables))
            .filter(|own| !code.holds(own.name));
        used.all(|own| {
            let is_its_twin = |other: &Variable| {
                other.name.text() == own.name.text()
                    && other.is_visible_at(anchor)
                    && self.types.of_variable(*other) == self.types.of_variable(own)
            };
            variables.iter().any(is_its_twin)
        })
    }

    /// At the start of a loop or a function, for what is written there and was begun outside.
    fn add_resets(&mut self, first: Node<'t>, block: Node<'t>) {
        let repeats =
            block.parent().is_some_and(|owner| owner.kind().is_loop() || owner.is(Kind::Function));
        if !repeats || block.first() != Some(first) {
            return;
        }
        let statements = block.descendants().filter(|own| own.is_statement());
        let written: Vec<_> = statements.flat_map(Node::written).collect();
        for variable in self.types.variables.clone() {
            if written.contains(&variable.name.text())
                && variable.is_visible_at(first)
                && !block.holds(variable.origin)
            {
                let reset = self.reset(variable, first);
                reset
                    .into_iter()
                    .for_each(|text| self.add(Slip::MissingReset, [(first, Side::Before, text)]));
            }
        }
    }

    fn reset(&self, variable: Variable<'t>, anchor: Node<'t>) -> Option<String> {
        let (name, kind, syntax) =
            (variable.name.text(), self.types.of_variable(variable), anchor.tree.syntax);
        let is_fresh = |value: &Node<'t>| {
            let is_a_literal = matches!(value.kind(), Kind::Integer | Kind::Boolean | Kind::Unary)
                && value.inside(Kind::Name).next().is_none();
            let is_made = matches!(
                value.kind(),
                Kind::New | Kind::Comprehension | Kind::List | Kind::Call | Kind::Binary
            );
            let reads = ["input", "read", "next"].iter().any(|word| value.text().contains(word));
            is_a_literal
                || (is_made
                    && !reads
                    && (syntax.is_dynamic() || value.is(Kind::New))
                    && self.makes_sense_at(*value, anchor))
        };
        let is_its_assignment = |own: &Node| {
            own.operator() == "=" && own.first().is_some_and(|left| left.text() == name)
        };
        let mut assigned = variable.extent().inside(Kind::Assignment).filter(is_its_assignment);
        let value = variable
            .value()
            .or_else(|| assigned.next()?.child("right"))
            .filter(is_fresh)
            .map(Node::text);
        let is_a_collection =
            kind.contains('<') && !kind.ends_with(']') && !kind.starts_with("pair");
        match (syntax, value) {
            _ if variable.has_modifier("const") || variable.origin.is_in(Kind::For) => None,
            (Syntax::C, _)
                if variable.rank() > 0
                    && (kind.starts_with("int[") || kind.starts_with("bool[")) =>
            {
                let has_memset = ["string.h", "cstring", "stdc++.h", "memory.h"]
                    .iter()
                    .any(|header| anchor.tree.text().contains(header));
                (has_memset && !variable.origin.is(Kind::Parameter))
                    .then(|| format!("memset({name}, 0, sizeof {name});"))
            }
            (Syntax::C, _) if is_a_collection => Some(format!("{name} = {{}};")),
            (Syntax::Java, _) if is_a_collection => Some(format!("{name}.clear();")),
            _ if variable.has_modifier("final") => None,
            (Syntax::Python, Some(value))
                if variable.extent() != anchor.scope() && kind.ends_with(']') =>
            {
                Some(format!("{name}[:] = {value}"))
            }
            (Syntax::Python, value) => Some(format!("{name} = {}", value?)),
            (_, value) => Some(format!("{name} = {};", value?)),
        }
    }

    /// An `if ...: continue` from elsewhere, where its variables have just got their values.
    fn add_guards(&mut self, anchor: Node<'t>) {
        let Some(own_loop) = anchor
            .loops()
            .next()
            .filter(|&own| anchor.parent().and_then(Node::parent) == Some(own))
        else {
            return;
        };
        let previous = anchor
            .parent()
            .and_then(|block| block.children().take_while(|&own| own != anchor).last());
        let fresh: Vec<_> = match previous {
            Some(previous) => previous.written().collect(),
            None => own_loop.names().take(2).collect(),
        };
        for guard in anchor.tree.all(Kind::Continue).filter_map(guard_of) {
            let Some(test) = guard.condition().filter(|_| !own_loop.holds(guard)) else { continue };
            if guard.names().any(|name| fresh.contains(&name)) && self.makes_sense_at(test, anchor)
            {
                let test = test.text();
                let text = if anchor.tree.syntax == Syntax::Python {
                    format!("if {test}: continue")
                } else {
                    format!("if ({test}) continue;")
                };
                self.add(Slip::MissingGuard, [(anchor, Side::Before, text)]);
            }
        }
    }
}

/// The `if` without an `else` that `jump` ends.
fn guard_of(jump: Node) -> Option<Node> {
    let body = jump.parent().filter(|block| block.is(Kind::Block)).unwrap_or(jump);
    body.parent().filter(|owner| owner.is(Kind::If) && owner.child("alternative").is_none())
}

/// Whether what follows it can be reached, which Java insists on.
fn can_be_passed(statement: Node) -> bool {
    match statement.kind() {
        Kind::Block | Kind::Else => statement.children().last().is_none_or(can_be_passed),
        Kind::If if statement.child("alternative").is_some() => {
            statement.children().filter(|own| own.is_a_body()).any(can_be_passed)
        }
        _ if statement.tree.syntax == Syntax::Java && statement.may_be_endless() => false,
        kind => !kind.is_jump() && kind != Kind::Compound,
    }
}

/// Whether a line can be added next to it.
fn is_an_anchor(statement: Node) -> bool {
    let before = &statement.tree.text()[..statement.range().start];
    let begins_its_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
    statement.is_statement()
        && statement.is_in(Kind::Block)
        && (begins_its_line || statement.tree.syntax != Syntax::Python)
}
