//! One copy of a source that holds many edits, so that it is compiled once.
//!
//! ```text
//! if (a < b) n++;       if ((gj_edit == 1 ? (a <= b) : (a < b)))
//!                           if (gj_edit == 2) { n--; } else { n++; }
//! ```
//!
//! Each edit has lines of its own, so a compiler's complaint tells which to leave out. Python needs
//! no switches: it compiles the one outermost statement that an edit changes.

use std::collections::{BTreeSet, HashMap};

use super::{Edit, Side, Splice};
use crate::program::code::{Syntax, tokens};
use crate::program::tree::{Kind, Node, Tree, Wrapper};
use crate::program::watch::{Sites, probes};

/// Begins the comment that numbers an edit's line.
const MARK: &str = "/*gj";

/// The statement or the value that is switched as a whole for an edit of `node`.
pub(super) fn host(node: Node) -> Option<Node> {
    let is_dynamic = node.tree.syntax.is_dynamic();
    let mut inner = node;
    loop {
        let parent = inner.parent()?;
        let is_a_value = match parent.kind() {
            Kind::Return => true,
            Kind::Declarator => {
                inner.role() == "value"
                    && (is_dynamic || !matches!(inner.kind(), Kind::List | Kind::Arguments))
            }
            Kind::List if !is_dynamic && !inner.is(Kind::List) => parent
                .ancestors()
                .find(|own| !own.is(Kind::List))
                .is_some_and(|own| own.is(Kind::Declarator)),
            Kind::Assignment => inner.role() == "right" && parent.is_in(Kind::For),
            Kind::For | Kind::ForEach => inner.role() == "right" && is_dynamic,
            _ => false,
        };
        let is_a_test = inner.ancestors().take(2).any(|owner| owner.condition() == Some(inner));
        if is_a_value || is_a_test {
            return Some(inner).filter(|value| is_dynamic || can_vary(*value));
        }
        if inner.is_statement() {
            return Some(inner).filter(|own| own.is(Kind::Simple) || own.kind().is_jump());
        }
        inner = parent;
    }
}

/// A typed language wants some values to be constants, and can't choose between some others.
fn can_vary(value: Node) -> bool {
    let declaration = value
        .ancestors()
        .take_while(|own| !own.kind().is_function())
        .find(|own| matches!(own.kind(), Kind::Declaration | Kind::Field));
    let variables = declaration.map(Node::declared).unwrap_or_default();
    let is_constant = variables.iter().any(|own| {
        own.has_modifier("constexpr")
            || (!value.is_in(Kind::List)
                && (own.has_modifier("const") || own.has_modifier("final")))
    });
    let is_static =
        value.function().is_none() || variables.iter().any(|own| own.has_modifier("static"));
    let is_endless =
        value.statement().is_some_and(|own| own.may_be_endless() && own.condition() == Some(value));
    let is_c = value.tree.syntax == Syntax::C && !value.tree.is_cpp;
    !(is_constant
        || is_endless
        || (is_c && is_static)
        || matches!(value.kind(), Kind::Lambda | Kind::List))
}

pub(super) fn can_hold(tree: &Tree, edit: &Edit) -> bool {
    edit.splices.iter().all(|splice| {
        let node = tree.node(splice.node);
        // A constructor has to set its final fields, once.
        let is_in_a_constructor = node.function().is_some_and(|own| own.is(Kind::Constructor));
        let is_hosted = splice.side != Side::Instead
            || host(node).is_some_and(|host| host.inside(Kind::Block).next().is_none());
        is_hosted && !is_in_a_constructor
    })
}

/// Edit `number` is on while `gj_edit` is that. Each site is counted.
pub(crate) fn inserted(sites: &Sites, edits: &[(usize, &Edit)]) -> String {
    let tree = sites.tree;
    let chosen = if tree.syntax == Syntax::C { "gj_edit" } else { "gridjudge.Bench.edit" };
    let mut versions = HashMap::<_, Vec<_>>::new();
    for &(number, edit) in edits {
        let (replaced, added): (Vec<_>, Vec<_>) =
            edit.splices.iter().cloned().partition(|splice| splice.side == Side::Instead);
        for Splice { node, side, text } in added {
            versions.entry((node, side)).or_default().push((number, text));
        }
        let hosts: BTreeSet<_> =
            replaced.iter().filter_map(|splice| Some(host(tree.node(splice.node))?.id)).collect();
        let replacing = Edit { splices: replaced, ..*edit };
        for host in hosts {
            versions
                .entry((host, Side::Instead))
                .or_default()
                .push((number, replacing.applied_to(tree.node(host))));
        }
    }
    tree.wrapped(&mut |node| {
        let mut wrapper = probes::passing(sites, node, "gridjudge.Bench");
        let switches = |side: Side| -> String {
            let own = versions.get(&(node.id, side)).into_iter().flatten();
            own.map(|(number, code)| match node.is_statement() {
                true => marked(*number, &format!("if ({chosen} == {number}) {{ {code}\n}} else ")),
                false => marked(*number, &format!("{chosen} == {number} ? ({code}\n) : ")),
            })
            .collect()
        };
        let [before, instead, after] = [Side::Before, Side::Instead, Side::After].map(switches);
        if !before.is_empty() {
            wrapper.nest(&format!("{before}{{}} "), "");
        }
        if !after.is_empty() {
            let end = if tree.syntax == Syntax::JavaScript { ";" } else { "" };
            wrapper.nest("", &format!("{end}{after}{{}}"));
        }
        match (instead.is_empty(), node.is_statement()) {
            (true, _) => {}
            (false, true) => wrapper.nest(&format!("{instead}{{ "), " }"),
            (false, false) => wrapper.nest(&format!("({instead}("), "))"),
        }
        give_a_first_value(node, &mut wrapper);
        wrapper
    })
}

fn marked(number: usize, code: &str) -> String {
    let lines = code.lines().map(|line| format!("\n{MARK}{number}*/ {line}"));
    lines.chain(["\n".into()]).collect()
}

/// With an assignment dropped, Java would refuse to read `int x;`.
fn give_a_first_value(node: Node, wrapper: &mut Wrapper) {
    let declaration =
        node.parent().filter(|own| own.is(Kind::Declaration) && node.tree.syntax == Syntax::Java);
    let mut variables = declaration.into_iter().flat_map(Node::declared);
    if let Some(variable) = variables.find(|own| {
        own.name.parent() == Some(node) && own.value().is_none() && !own.has_modifier("final")
    }) {
        let is_a_number = variable.type_name().chars().all(|letter| letter.is_ascii_lowercase());
        wrapper.after += match variable.type_name() {
            _ if variable.rank() > 0 || !is_a_number => " = null",
            "boolean" => " = false",
            _ => " = 0",
        };
    }
}

/// The number of the edit that `line` of a copy with switches belongs to.
pub(crate) fn edit_on(copy: &str, line: usize) -> Option<usize> {
    let text = copy.lines().nth(line.checked_sub(1)?)?;
    text.strip_prefix(MARK)?.split('*').next()?.parse().ok()
}

/// Python `code` in which every condition draws on a run's ticks, so that no edit runs for ever.
pub(crate) fn with_ticks(code: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for keyword in tokens(code, Syntax::Python)
        .iter()
        .filter(|token| ["if", "elif", "while"].contains(&token.text))
    {
        text.extend([&code[copied..keyword.end()], " gj_tick() and "]);
        copied = keyword.end();
    }
    text + &code[copied..]
}
