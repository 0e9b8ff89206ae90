//! A copy of a source with a tracer's calls in it.
//!
//! ```text
//! while (k--)       gj_at(4, 0); while (gj_at(5, 1) && (k--))
//!     turn();           { gj_at(6, 1); gj_at(7, 1); turn(); }
//! ```
//!
//! The arguments are the site and its depth. In C and C++ every line keeps its number, which the
//! sanitizer reports.

use super::sites::runs_at_run_time;
use super::{Event, Sites, variables};
use crate::program::code::Syntax;
use crate::program::tree::{Kind, Node, Wrapper};

/// With calls that tell where it is, what it calls, and which variables it has.
pub(crate) fn inserted(sites: &Sites) -> String {
    let declared = sites.tree.variables();
    sites.tree.wrapped(&mut |node| {
        let mut wrapper = passing(sites, node, "gridjudge.Watch");
        calling(node, &mut wrapper);
        variables::show(node, &declared, &mut wrapper);
        wrapper
    })
}

/// What tells of the sites at `node`. In Java and JavaScript, `class` hears of them.
pub(crate) fn passing(sites: &Sites, node: Node, class: &str) -> Wrapper {
    let syntax = node.tree.syntax;
    let call = |node: Option<Node>, event| {
        let site = sites.find(node?, event)?;
        let depth = sites.all[site].depth;
        Some(match syntax {
            Syntax::C | Syntax::Python => format!("gj_at({site}, {depth})"),
            _ => format!("{class}.at({site}, {depth})"),
        })
    };
    let mut wrapper = Wrapper::default();
    let tester = node.ancestors().take(2).find(|parent| parent.condition() == Some(node));
    if let Some(call) = call(tester, Event::Test) {
        let and = if syntax == Syntax::Python { "and" } else { "&&" };
        wrapper.nest(&format!(" {call} {and} ("), ")");
    }
    let round = |body: Node| call(body.parent().filter(|_| body.role() == "body"), Event::Round);

    if syntax == Syntax::Python {
        let opened =
            node.parent().filter(|block| block.is(Kind::Block) && block.first() == Some(node));
        let is_on_its_own_line = !node.is_statement() || node.kind().is_compound();
        let end = if is_on_its_own_line { format!("\n{}", node.indent()) } else { "; ".into() };
        for call in opened.and_then(round).into_iter().chain(call(Some(node), Event::Statement)) {
            let is_a_declaration =
                node.text().starts_with("global") || node.text().starts_with("nonlocal");
            wrapper.before += &(call + if is_a_declaration { "; " } else { &end });
        }
        return wrapper;
    }
    // A label has to stay next to its loop.
    let labelled = if node.is(Kind::Label) { node.children().last() } else { Some(node) };
    let own = call(labelled.filter(|_| !node.is_in(Kind::Label)), Event::Statement);
    let calls: String =
        round(node).into_iter().chain(own).map(|call| format!(" {call};")).collect();
    if node.is_a_body() && !calls.is_empty() {
        wrapper.nest(&format!("{{{calls} "), " }");
    } else if !calls.is_empty() {
        // JavaScript's last statement may have had no semicolon.
        wrapper.before =
            [if syntax == Syntax::JavaScript { ";" } else { "" }, &calls, " "].concat();
    }
    wrapper
}

/// Tells when a function is entered and left.
fn calling(node: Node, wrapper: &mut Wrapper) {
    let function =
        node.parent().filter(|parent| node.is(Kind::Block) && parent.kind().is_function());
    match (node.tree.syntax, function) {
        (Syntax::Python, _) if node.is(Kind::Function) => {
            wrapper.before += &format!("@gj_call\n{}", node.indent());
        }
        (Syntax::C, Some(function)) if runs_at_run_time(function) => {
            wrapper.opening = format!(" GJ_ENTER({});", u8::from(function.name() == Some("main")));
        }
        // A constructor may have to begin with a call of another.
        (Syntax::Java | Syntax::JavaScript, Some(function)) if !function.is(Kind::Constructor) => {
            wrapper.opening = " gridjudge.Watch.enter(); try {".into();
            wrapper.closing = "} finally { gridjudge.Watch.leave(); } ".into();
        }
        _ => {}
    }
}
