//! The places at which a traced program says where it is.

use std::collections::HashMap;

use crate::program::code::Syntax;
use crate::program::tree::{Kind, Node, Tree};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Event {
    /// A statement is about to run.
    Statement,
    /// A loop's or an `elif`'s condition is about to be tested.
    Test,
    /// A loop begins a round.
    Round,
}

#[derive(Clone, Copy)]
pub(crate) struct Site<'t> {
    pub node: Node<'t>,
    pub event: Event,
    /// How many loops of its own function it is in.
    pub depth: usize,
}

/// A site goes by its index. They are in the order of the text.
pub(crate) struct Sites<'t> {
    pub tree: &'t Tree,
    pub all: Vec<Site<'t>>,
    indices: HashMap<(usize, Event), usize>,
}

impl<'t> Sites<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut all = Vec::new();
        for node in tree.root().descendants().filter(|&node| can_be_probed(node)) {
            let (is_loop, depth) = (node.kind().is_loop(), node.loops().count());
            if !node.is(Kind::Elif) {
                all.push(Site { node, event: Event::Statement, depth });
            }
            if node.is(Kind::Elif)
                || (is_loop && node.condition().is_some() && !node.may_be_endless())
            {
                all.push(Site { node, event: Event::Test, depth: depth + usize::from(is_loop) });
            }
            if is_loop {
                all.push(Site { node, event: Event::Round, depth: depth + 1 });
            }
        }
        let indices = (0..).zip(&all).map(|(index, site)| ((site.node.id, site.event), index));
        Self { tree, indices: indices.collect(), all }
    }

    pub fn find(&self, node: Node, event: Event) -> Option<usize> {
        self.indices.get(&(node.id, event)).copied()
    }

    /// The one that is passed whenever `node` is evaluated. Outside all statements there is none.
    pub fn before(&self, node: Node) -> Option<usize> {
        let statement = node.statement()?;
        self.find(statement, Event::Statement).or(self.find(statement, Event::Test))
    }

    pub fn line(&self, site: usize) -> usize {
        *self.all[site].node.header_lines().start()
    }
}

fn can_be_probed(node: Node) -> bool {
    let is_at_run_time =
        node.tree.syntax != Syntax::C || node.function().is_some_and(runs_at_run_time);
    (node.is_statement() || node.is(Kind::Elif)) && is_at_run_time
}

pub(super) fn runs_at_run_time(function: Node) -> bool {
    !function.text().split('(').next().is_some_and(|header| header.contains("constexpr"))
}
