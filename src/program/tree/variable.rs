//! The variables that a source declares, and where each can be used.

use super::{Kind, Node, Tree};
use crate::program::code::Syntax;

#[derive(Clone, Copy)]
pub(crate) struct Variable<'t> {
    pub name: Node<'t>,
    /// A declaration, a field, a parameter or a loop. In Python, the first assignment.
    pub origin: Node<'t>,
    /// The name with all that stands by it, as in `*a[3] = {0}`.
    declarator: Node<'t>,
}

impl<'t> Variable<'t> {
    /// As it is written before the name, if the language has types.
    pub fn type_name(self) -> &'t str {
        self.origin.child("type").map_or("", Node::text)
    }

    /// How many pairs of brackets follow its name.
    pub fn rank(self) -> usize {
        let in_java = self.declarator.child("dimensions").or(self.origin.child("dimensions"));
        let in_c = self.around().filter(|node| node.is(Kind::ArrayDeclarator));
        in_java.map_or(0, |brackets| brackets.text().matches('[').count()) + in_c.count()
    }

    pub fn is_pointer(self) -> bool {
        self.around().any(|node| node.is(Kind::PointerDeclarator))
    }

    fn around(self) -> impl Iterator<Item = Node<'t>> {
        self.name.ancestors().take_while(move |&node| self.declarator.holds(node))
    }

    pub fn value(self) -> Option<Node<'t>> {
        match self.origin.kind() {
            Kind::Assignment => self.origin.child("right"),
            _ => self.declarator.child("value"),
        }
    }

    /// Whether a word such as `static` comes before its type.
    pub fn has_modifier(self, word: &str) -> bool {
        let start = self.origin.range().start;
        let before = &self.name.tree.text()[start..self.name.range().start];
        before.split_whitespace().any(|own| own == word)
    }

    /// The code in which its name means it.
    pub fn extent(self) -> Node<'t> {
        let origin = self.origin;
        match origin.kind() {
            Kind::Comprehension | Kind::Function | Kind::Lambda => origin,
            _ if origin.tree.syntax == Syntax::Python => origin.scope(),
            Kind::ForEach => origin,
            Kind::Parameter => {
                origin.function().filter(|_| !self.is_in_a_prototype()).unwrap_or(origin)
            }
            _ => origin.parent().unwrap_or(origin),
        }
    }

    fn is_in_a_prototype(self) -> bool {
        let mut around = self.origin.ancestors().take_while(|node| !node.kind().is_function());
        around.any(|node| node.is(Kind::Declaration))
    }

    pub fn is_visible_at(self, node: Node) -> bool {
        let is_hoisted = self.origin.is(Kind::Field)
            || (node.tree.syntax != Syntax::C && node.scope() != self.name.scope());
        let is_earlier = self.declarator.range().end <= node.range().start
            && !(self.origin.is(Kind::Assignment) && self.origin.holds(node));
        self.extent().holds(node)
            && (is_hoisted || is_earlier || self.origin.is(Kind::Comprehension))
    }
}

impl Tree {
    pub fn variables(&self) -> Vec<Variable<'_>> {
        let mut variables = Vec::<Variable>::new();
        for variable in self.root().descendants().flat_map(Node::declared) {
            let is_the_same = |old: &Variable| {
                old.name.text() == variable.name.text() && old.extent() == variable.extent()
            };
            if !variables.iter().any(is_the_same) {
                variables.push(variable);
            }
        }
        variables
    }
}

impl<'t> Node<'t> {
    /// The one of `variables` that this name stands for.
    pub fn variable(self, variables: &[Variable<'t>]) -> Option<Variable<'t>> {
        let is_meant = |own: &&Variable| own.name.text() == self.text() && own.extent().holds(self);
        variables.iter().filter(is_meant).max_by_key(|own| own.extent().id).copied()
    }

    /// The variables that this very node brings in.
    pub fn declared(self) -> Vec<Variable<'t>> {
        let is_dynamic = self.tree.syntax.is_dynamic();
        let is_python = self.tree.syntax == Syntax::Python;
        let with_role = |roles: &'static [&str]| {
            self.children().filter(move |child| roles.contains(&child.role()))
        };
        let declarators: Vec<_> = match self.kind() {
            Kind::Declaration if is_dynamic => self.children().collect(),
            Kind::Declaration | Kind::Field | Kind::Parameter => {
                with_role(&["declarator", "name"]).collect()
            }
            Kind::ForEach => with_role(&["declarator", "name", "left"]).collect(),
            Kind::For | Kind::Assignment if is_python => with_role(&["left"]).collect(),
            Kind::Comprehension => {
                self.children().skip(1).filter_map(|clause| clause.child("left")).collect()
            }
            Kind::Function | Kind::Lambda if is_dynamic => with_role(&["parameters"])
                .flat_map(Node::children)
                .chain(with_role(&["parameter"]))
                .collect(),
            _ => Vec::new(),
        };
        let mut variables = Vec::new();
        for declarator in declarators {
            let names = declarator.declared_names().into_iter();
            variables.extend(names.map(|name| Variable { name, origin: self, declarator }));
        }
        variables
    }

    fn declared_names(self) -> Vec<Self> {
        let is_a_part = |child: &Self| {
            !matches!(
                child.role(),
                "value" | "size" | "right" | "type" | "parameters" | "dimensions"
            )
        };
        match self.kind() {
            Kind::Name => vec![self],
            Kind::Index | Kind::Member => Vec::new(),
            // In a function, `vector<int> v(n)` is a variable, though it could be a prototype.
            Kind::Signature if !self.tree.is_cpp || !self.is_with_arguments() => Vec::new(),
            _ => self.children().filter(is_a_part).flat_map(Self::declared_names).collect(),
        }
    }

    fn is_with_arguments(self) -> bool {
        let mut parameters = self.inside(Kind::Parameter).peekable();
        self.function().is_some()
            && parameters.peek().is_some()
            && parameters.all(|parameter| !parameter.text().contains(' '))
            && self
                .parent()
                .and_then(|parent| parent.child("type"))
                .is_some_and(|own| own.text().contains('<'))
    }
}
