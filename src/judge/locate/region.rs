//! The lines to show for a stretch of a trace, and the one that names them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::program::tree::Node;
use crate::program::{Sites, Trace};

/// The statements that ran in `times`, in the order of the text.
fn statements<'t>(sites: &Sites<'t>, trace: &Trace, times: Range<usize>) -> Vec<Node<'t>> {
    let ids: BTreeSet<_> =
        trace.visits[times].iter().map(|visit| sites.all[visit.site].node.id).collect();
    ids.into_iter().map(|id| sites.tree.node(id)).collect()
}

fn lines(statements: &[Node]) -> BTreeSet<usize> {
    statements.iter().flat_map(|statement| statement.header_lines()).collect()
}

/// What ran, less what only prints and with the tables that it uses. It is named by the first line
/// of the function that has most of it, or by its own first line if that function does more.
pub(super) fn of_step(
    sites: &Sites,
    trace: &Trace,
    times: Range<usize>,
) -> Option<(BTreeSet<usize>, usize)> {
    let (tree, mut ran) = (sites.tree, statements(sites, trace, times.clone()));
    let printers = tree.printers();
    ran.retain(|statement| !printers.contains(&statement.id));
    let mut shares = BTreeMap::<_, Vec<_>>::new();
    ran.iter()
        .for_each(|&statement| shares.entry(statement.scope().id).or_default().push(statement));
    let first = shares.into_values().max_by_key(Vec::len)?[0];
    let is_called_in_it = times.clone().any(|time| {
        let visit = trace.visits[time];
        sites.all[visit.site].node == first
            && visit.caller.is_some_and(|caller| times.contains(&caller))
    });
    let focus = first.function().filter(|_| is_called_in_it).unwrap_or(first).line();
    ran.extend(tree.constants_of(&ran));
    Some((lines(&ran).into_iter().chain([focus]).collect(), focus))
}

/// The last print, and the statements that its values come from. It is named by the nearest that
/// adds to a total, or else by the print.
pub(super) fn of_answer(sites: &Sites, trace: &Trace) -> Option<(BTreeSet<usize>, usize)> {
    let print = trace
        .visits
        .iter()
        .rev()
        .map(|visit| sites.all[visit.site].node)
        .find(|node| node.prints())?;
    let sources = sites.tree.sources_of(print, &statements(sites, trace, 0..trace.visits.len()));
    let total = sources
        .iter()
        .find(|statement| statement.first().is_some_and(|own| own.operator() == "+="));
    Some((lines(&sources), total.unwrap_or(&print).line()))
}

/// The functions that change `variable`, but for one that only reads it in and starts the others.
pub(super) fn of_writers(
    sites: &Sites,
    trace: &Trace,
    variable: &str,
) -> Option<(BTreeSet<usize>, usize)> {
    let (name, mut ran) =
        (variable.split('@').next()?, statements(sites, trace, 0..trace.visits.len()));
    let writers = ran.iter().filter(|statement| statement.written().any(|own| own == name));
    let mut scopes: Vec<_> = writers.map(|writer| writer.scope()).collect();
    let outermost = sites.all[trace.visits.last()?.site].node.scope();
    if scopes.iter().any(|&scope| scope != outermost) {
        scopes.retain(|&scope| scope != outermost);
    }
    ran.retain(|statement| scopes.contains(&statement.scope()));
    let focus = ran.first()?.function().unwrap_or(ran[0]).line();
    Some((lines(&ran).into_iter().chain([focus]).collect(), focus))
}

/// All that ran in `times`.
pub(super) fn of_all(sites: &Sites, trace: &Trace, times: Range<usize>) -> BTreeSet<usize> {
    lines(&statements(sites, trace, times))
}
