//! Edits within one expression.

use std::cmp::Reverse;

use super::{Editor, Slip, with};
use crate::program::code::Syntax;
use crate::program::patterns;
use crate::program::tree::{Kind, Node, Variable};

/// How many other names are tried for one.
const MOST_NAMES: usize = 3;

impl<'t> Editor<'t> {
    pub(super) fn edit_expression(&mut self, node: Node<'t>) {
        match node.kind() {
            Kind::Binary => self.edit_operators(node),
            Kind::Assignment | Kind::Update => self.edit_assignment(node),
            Kind::Unary if ["-", "!", "not"].contains(&node.operator()) => {
                self.replace(Slip::Operator, node, node.first().map_or("", Node::text));
            }
            Kind::Integer => self.edit_constant(node),
            Kind::Boolean => {
                let pairs =
                    [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
                let other = pairs.into_iter().find(|(own, _)| *own == node.text());
                other.into_iter().for_each(|(_, other)| self.replace(Slip::Constant, node, other));
            }
            Kind::Name => self.edit_name(node),
            Kind::Arguments | Kind::List => self.edit_order(node),
            Kind::Index => self.edit_indices(node),
            _ => {}
        }
        if let Some(unshared) = patterns::unshared(node) {
            self.replace(Slip::Sharing, node, unshared);
        }
        self.edit_by_one(node);
        if node.statement().is_some_and(|own| own.condition() == Some(node) && !own.is(Kind::For))
            && !node.is(Kind::Boolean)
        {
            let flipped = match node.tree.syntax {
                Syntax::Python => format!("(not ({})) == gj_flips()", node.text()),
                Syntax::C => format!("!({}) == gj_flips()", node.text()),
                _ => format!("!({}) == gridjudge.Bench.flips()", node.text()),
            };
            self.replace(Slip::Decision, node, flipped);
        }
    }

    fn edit_operators(&mut self, node: Node<'t>) {
        let operands: Vec<_> = node.children().collect();
        for pair in operands.windows(2) {
            let (between, whole) = (pair[0].range().end..pair[1].range().start, node.range());
            let text = node.tree.text();
            let old = text[between.clone()].trim();
            let is_numeric = pair.iter().any(|&operand| self.types.is_number(operand))
                && pair[1].text() != "null";
            let (slip, others): (_, &[_]) = match old {
                "<" => (Slip::Comparison, &["<=", ">"]),
                "<=" => (Slip::Comparison, &["<", "==", ">="]),
                ">" => (Slip::Comparison, &[">=", "<"]),
                ">=" => (Slip::Comparison, &[">", "==", "<="]),
                "==" if is_numeric => (Slip::Comparison, &["<=", ">=", "!="]),
                "!=" if is_numeric => (Slip::Comparison, &[">", "<", "=="]),
                "==" => (Slip::Comparison, &["!="]),
                "!=" => (Slip::Comparison, &["=="]),
                "+" if self.types.is_number(node) => (Slip::Operator, &["-"]),
                "-" if is_numeric => (Slip::Operator, &["+"]),
                "&&" => (Slip::Operator, &["||"]),
                "||" => (Slip::Operator, &["&&"]),
                "and" => (Slip::Operator, &["or"]),
                "or" => (Slip::Operator, &["and"]),
                _ => continue,
            };
            for new in others {
                let operator = text[between.clone()].replacen(old, new, 1);
                self.replace(
                    slip,
                    node,
                    [&text[whole.start..between.start], &operator, &text[between.end..whole.end]]
                        .concat(),
                );
            }
            if ["&&", "||", "and", "or"].contains(&old) {
                pair.iter().for_each(|kept| self.replace(Slip::ExtraTest, node, kept.text()));
            } else if ["+", "-"].contains(&old) && pair[1].text() == "1" {
                self.replace(Slip::OffByOne, node, pair[0].text());
            }
        }
        // `a == b` as a statement does nothing.
        if let ([left, right], true) =
            (&operands[..], node.is_in(Kind::Simple) && node.operator() == "==")
        {
            self.replace(Slip::Assignment, node, format!("{} = {}", left.text(), right.text()));
        }
    }

    fn edit_assignment(&mut self, node: Node<'t>) {
        let (Some(target), old) = (node.first(), node.operator()) else { return };
        let others: &[_] = match old {
            "=" if node
                .child("right")
                .is_some_and(|value| value.text().starts_with(['0', '-'])) =>
            {
                &[]
            }
            "=" if self.types.is_number(target) && node.is_in(Kind::Simple) => &["+=", "-="],
            "+=" if self.types.is_number(target) => &["=", "-="],
            "-=" => &["+="],
            "++" if node.is_in(Kind::Simple) => &["--"],
            "--" if node.is_in(Kind::Simple) => &["++"],
            _ => &[],
        };
        // The first value of a Python variable has nothing to add to.
        let is_first = self.types.variables.iter().any(|variable| variable.origin == node);
        for new in others.iter().filter(|_| !is_first) {
            let after =
                if node.range().start == target.range().start { target.text().len() } else { 0 };
            let (head, tail) = node.text().split_at(after);
            self.replace(Slip::Assignment, node, [head, &tail.replacen(old, new, 1)].concat());
        }
    }

    fn edit_constant(&mut self, node: Node<'t>) {
        let Ok(value) = node.text().parse::<i32>() else { return };
        let is_a_step =
            value == 1 && node.parent().is_some_and(|sum| ["+", "-"].contains(&sum.operator()));
        let is_an_index = node.is_in(Kind::Index);
        let mut others = vec![i64::from(value) + 1];
        others.extend((!is_a_step && (value > 0 || !is_an_index)).then_some(i64::from(value) - 1));
        // `(d + 1) % 4` turns one way, and `(d + 3) % 4` the other.
        let remainder =
            node.ancestors().nth(2).filter(|own| own.is(Kind::Binary) && own.operator() == "%");
        let divisor = remainder.and_then(|own| own.children().last()?.text().parse::<i64>().ok());
        others.extend(divisor.map(|divisor| divisor - i64::from(value)).filter(|&other| other > 0));
        // A large number stands for infinity, and may be too small for that.
        if value > 50 {
            others = vec![1_000_000_000];
        }
        for other in others {
            let is_after_a_sign = node.tree.text()[..node.range().start].ends_with('-');
            self.replace(
                Slip::Constant,
                node,
                if is_after_a_sign && other < 0 { format!("({other})") } else { other.to_string() },
            );
        }
    }

    /// For a bound, an index or a value that has no constant to change.
    fn edit_by_one(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_a_whole_value = match parent.kind() {
            Kind::Index => parent.first() != Some(node),
            Kind::Assignment => node.role() == "right",
            Kind::Declarator => node.role() == "value",
            Kind::Return => true,
            Kind::Arguments => parent.parent().and_then(Node::name) == Some("range"),
            Kind::Binary => {
                parent.first() != Some(node)
                    && ["<=", ">", "==", "<", ">="].contains(&parent.operator())
            }
            _ => false,
        };
        let has_a_constant = node.is(Kind::Integer)
            || (node.is(Kind::Binary) && node.children().any(|own| own.is(Kind::Integer)));
        let is_a_plain_index =
            parent.is(Kind::Index) && node.is(Kind::Name) && parent.is_in(Kind::Index);
        if is_a_whole_value && !has_a_constant && !is_a_plain_index && self.types.is_number(node) {
            for sign in ['+', '-'] {
                // `i < n + 1` is `i <= n`, which is tried as that.
                let is_known =
                    matches!((parent.operator(), sign), ("<" | ">=", '+') | ("<=" | ">", '-'));
                if !(parent.is(Kind::Binary) && is_known) {
                    self.replace(Slip::OffByOne, node, format!("{} {sign} 1", node.text()));
                }
            }
        }
    }

    fn edit_name(&mut self, node: Node<'t>) {
        let (name, parent) = (node.text(), node.parent().unwrap_or(node));
        let twins = [("min", "max"), ("max", "min"), ("first", "second"), ("second", "first")];
        let is_a_field = node.names_a_field();
        let is_called = parent.is(Kind::Call) && node.role() != "object";
        if let Some((_, twin)) =
            twins.into_iter().find(|(own, _)| *own == name && (is_a_field || is_called))
        {
            return self.replace(Slip::Name, node, twin);
        }
        let variables = &self.types.variables;
        let own = match is_a_field {
            true => variables
                .iter()
                .rfind(|own| own.origin.is(Kind::Field) && own.name.text() == name)
                .copied(),
            false => node.variable(variables).filter(|own| !is_called && own.name != node),
        };
        let Some(own) = own.filter(|&own| !self.types.of_variable(own).is_empty()) else { return };
        let is_written =
            node.statement().is_some_and(|statement| statement.targets().contains(&node));
        let is_a_rival = |other: &&Variable<'t>| {
            let is_there =
                if is_a_field { other.extent() == own.extent() } else { other.is_visible_at(node) };
            let is_fixed = other.has_modifier("final")
                || other.has_modifier("const")
                || other.origin.is(Kind::ForEach);
            let is_reachable = is_a_field
                || !other.origin.is(Kind::Field)
                || other.has_modifier("static") == own.has_modifier("static")
                || other.has_modifier("static");
            is_there
                && is_reachable
                && other.name.text() != name
                && !(is_written && is_fixed)
                && self.types.of_variable(**other) == self.types.of_variable(own)
        };
        let mut rivals: Vec<_> = variables
            .iter()
            .filter(is_a_rival)
            .map(|&other| (affinity(node, own, other), other.name.text()))
            .collect();
        rivals.sort_by_key(|&(affinity, _)| Reverse(affinity));
        for (_, other) in rivals.into_iter().filter(|&(affinity, _)| affinity > 0).take(MOST_NAMES)
        {
            self.replace(Slip::Name, node, other);
        }
    }

    /// Neighbouring arguments or items.
    fn edit_order(&mut self, list: Node<'t>) {
        let items: Vec<_> = list.children().collect();
        let callee = list.parent().filter(|call| call.is(Kind::Call)).and_then(Node::name);
        if items.len() > 6 || matches!(callee, Some("min" | "max" | "range")) {
            return;
        }
        for pair in items.windows(2) {
            let [own, other] = [pair[0], pair[1]].map(|item| self.types.of_node(item));
            if own == other && !own.is_empty() {
                self.replace(
                    Slip::Order,
                    list,
                    with(list, &[(pair[0], pair[1].text()), (pair[1], pair[0].text())]),
                );
            }
        }
    }

    /// `a[r][c]` for `a[c][r]`.
    fn edit_indices(&mut self, node: Node<'t>) {
        let row = node
            .first()
            .filter(|inner| inner.is(Kind::Index))
            .and_then(|inner| inner.children().nth(1));
        if let (Some(row), Some(column)) = (row, node.children().nth(1))
            && [row, column]
                .iter()
                .all(|&index| self.types.is_number(index) && !index.is(Kind::Integer))
        {
            self.replace(
                Slip::Order,
                node,
                with(node, &[(row, column.text()), (column, row.text())]),
            );
        }
    }
}

/// How easily `other` would be written where `node` has `own`.
fn affinity(node: Node, own: Variable, other: Variable) -> usize {
    let (name, rival) = (own.name.text(), other.name.text());
    let differences = name.chars().zip(rival.chars()).filter(|(a, b)| a != b).count();
    let is_alike = (name.len() == rival.len() && differences == 1 && name.len() > 1)
        || name.ends_with(rival)
        || rival.ends_with(name);
    let are_siblings = own.name.line().abs_diff(other.name.line()) <= 1;
    let is_near = node
        .scope()
        .inside(Kind::Name)
        .any(|used| used.text() == rival && used.line().abs_diff(node.line()) <= 2);
    let is_local = other.name.function().is_some() || node.tree.syntax == Syntax::Python;
    2 * usize::from(is_alike)
        + 2 * usize::from(are_siblings)
        + usize::from(is_near) * (1 + usize::from(is_local))
}
