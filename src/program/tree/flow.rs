//! What statements read, write and print, going by names alone.

use std::collections::BTreeSet;

use super::{Kind, Node, Tree};

const PRINTERS: [&str; 11] = [
    "cerr", "cout", "fprintf", "log", "pprint", "print", "printf", "println", "putchar", "puts",
    "write",
];

/// Methods and functions that change what they are called on, or their first argument.
const MUTATORS: [&str; 31] = [
    "add",
    "addAll",
    "addFirst",
    "addLast",
    "append",
    "appendleft",
    "assign",
    "clear",
    "emplace",
    "emplace_back",
    "erase",
    "extend",
    "fill",
    "heappop",
    "heappush",
    "insert",
    "memcpy",
    "memset",
    "offer",
    "poll",
    "pop",
    "pop_back",
    "popleft",
    "push",
    "push_back",
    "put",
    "remove",
    "reverse",
    "set",
    "sort",
    "swap",
];

impl<'t> Node<'t> {
    /// The variable that an expression is a part of: `a` for `a[i].x` and for `self.a.get(i)`.
    pub fn base(self) -> Option<Self> {
        match self.kind() {
            Kind::Name => Some(self),
            Kind::Member if matches!(self.first()?.text(), "self" | "this") => {
                self.children().last()
            }
            Kind::Index | Kind::Member | Kind::Brackets | Kind::Call => self.first()?.base(),
            _ => None,
        }
    }

    pub fn arguments(self) -> impl Iterator<Item = Self> + Clone {
        self.child("arguments").into_iter().flat_map(Self::children)
    }

    /// Of a statement, the places that it changes.
    pub fn targets(self) -> Vec<Self> {
        let mut targets = Vec::new();
        for node in [self].into_iter().chain(self.header()) {
            match node.kind() {
                Kind::Assignment | Kind::Update => match node.first() {
                    Some(list) if list.is(Kind::List) => targets.extend(list.children()),
                    place => targets.extend(place),
                },
                Kind::Call if node.name().is_some_and(|name| MUTATORS.contains(&name)) => {
                    let method = node.child("function").filter(|callee| callee.is(Kind::Member));
                    let owner = node.child("object").or(method.and_then(Self::first));
                    let owner = owner.filter(|owner| {
                        !["Arrays", "Collections", "heapq"].contains(&owner.text())
                    });
                    targets.extend(owner.or(node.arguments().next()));
                }
                _ => targets.extend(node.declared().iter().map(|variable| variable.name)),
            }
        }
        targets
    }

    pub fn written(self) -> impl Iterator<Item = &'t str> {
        self.targets().into_iter().filter_map(Self::base).map(Self::text)
    }

    /// Of a statement, every name in its header.
    pub fn names(self) -> impl Iterator<Item = &'t str> {
        self.header().filter(|node| node.is(Kind::Name)).map(Self::text)
    }

    pub fn prints(self) -> bool {
        let is_called = |node: Self| match node.kind() {
            Kind::Call => node.name().is_some_and(|name| PRINTERS.contains(&name)),
            _ => node.is(Kind::Name) && PRINTERS[..2].contains(&node.text()),
        };
        self.is(Kind::Simple) && self.header().any(is_called)
    }

    /// The functions of the source that a statement calls.
    pub fn callees(self) -> Vec<Self> {
        let calls = self.header().filter(|node| node.is(Kind::Call));
        let names: Vec<_> = calls.filter_map(Self::name).collect();
        let functions = self
            .tree
            .root()
            .descendants()
            .filter(|node| !names.is_empty() && node.kind().is_function());
        functions
            .filter(|function| function.name().is_some_and(|name| names.contains(&name)))
            .collect()
    }

    /// Whether it prints, and does nothing that lasts.
    fn only_prints(self) -> bool {
        let mut statements = self.descendants().filter(|node| node.is_statement());
        statements.clone().any(Self::prints)
            && statements.all(|statement| {
                let is_passive = statement.kind().is_compound() || statement.is(Kind::Continue);
                (statement.prints() || is_passive) && statement.callees().is_empty()
            })
    }

    /// Whether it only names some numbers, as a table of directions does.
    fn is_constant(self) -> bool {
        let values: Vec<_> =
            self.declared().iter().filter_map(|variable| variable.value()).collect();
        let mut parts = values.iter().flat_map(|value| value.descendants());
        parts.clone().any(|part| part.is(Kind::Integer) && part.text() != "0")
            && parts.all(|part| !matches!(part.kind(), Kind::Name | Kind::Binary))
    }
}

impl Tree {
    /// The statements that are only there to print: prints, the loops around them, and the calls
    /// of functions that hold nothing else.
    pub fn printers(&self) -> BTreeSet<usize> {
        let mut printers = BTreeSet::new();
        for node in self.root().descendants().filter(|node| node.is_statement()) {
            let callees = if node.is(Kind::Simple) { node.callees() } else { Vec::new() };
            let calls_one =
                !callees.is_empty() && callees.iter().all(|callee| callee.only_prints());
            if calls_one || node.only_prints() {
                printers.extend(node.descendants().map(|inner| inner.id));
            }
        }
        printers
    }

    /// The declarations of the tables and constants that `statements` use.
    pub fn constants_of<'t>(&'t self, statements: &[Node<'t>]) -> Vec<Node<'t>> {
        let mut constants = Vec::new();
        for variable in self.variables() {
            let (name, origin) = (variable.name.text(), variable.origin);
            let uses = |statement: &Node| {
                variable.is_visible_at(*statement) && statement.names().any(|own| own == name)
            };
            let changes = |node: Node| {
                node.is_statement() && !node.holds(origin) && node.written().any(|own| own == name)
            };
            if origin.loops().next().is_none()
                && origin.is_constant()
                && statements.iter().any(uses)
                && !variable.extent().descendants().any(changes)
            {
                constants.push(origin);
            }
        }
        constants
    }

    /// Of the statements that `ran`, `print` and those that its values come from, the nearest first.
    pub fn sources_of<'t>(&'t self, print: Node<'t>, ran: &[Node<'t>]) -> Vec<Node<'t>> {
        /// From the print to the total, to what is added, to where that is counted.
        const STEPS_BACK: usize = 3;

        let mut found = vec![print];
        for _ in 0..STEPS_BACK {
            let is_a_value = |node: &Node| {
                let is_an_index = |part: Node| {
                    part.is_in(Kind::Index) && part.parent().and_then(Node::first) != Some(part)
                };
                node.is(Kind::Name) && !is_an_index(*node) && !node.ancestors().any(is_an_index)
            };
            let wanted: BTreeSet<_> = found
                .iter()
                .flat_map(|node| node.header())
                .filter(is_a_value)
                .map(Node::text)
                .collect();
            for &statement in ran {
                let returned = statement
                    .function()
                    .filter(|_| statement.is(Kind::Return))
                    .and_then(Node::name);
                let gives = statement.written().chain(returned).any(|name| wanted.contains(name));
                if gives && !statement.kind().is_loop() && !found.contains(&statement) {
                    found.push(statement);
                }
            }
        }
        found
    }
}
