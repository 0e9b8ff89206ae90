//! The types of expressions, well enough that few edits are nonsense.
//!
//! They are words: `int`, `Piece[]`, `vector<int>`. Where a language declares none, a name is an
//! `int` with as many `[]` as it is ever given indices.

use std::collections::HashMap;

use crate::program::tree::{Kind, Node, Tree, Variable};

const NUMBERS: [&str; 7] = ["int", "long", "long long", "ll", "Integer", "size_t", "unsigned"];

pub(super) struct Types<'t> {
    pub variables: Vec<Variable<'t>>,
    /// For a language without declared types.
    used_as: Option<HashMap<&'t str, String>>,
}

impl<'t> Types<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        Self { variables: tree.variables(), used_as: tree.syntax.is_dynamic().then(|| uses(tree)) }
    }

    pub fn of_variable(&self, variable: Variable) -> String {
        if let Some(used_as) = &self.used_as {
            return used_as.get(variable.name.text()).cloned().unwrap_or_default();
        }
        let name = match variable.type_name() {
            _ if variable.is_pointer() => "",
            // `auto [r, c]`
            "auto" if variable.name.parent().is_some_and(|pair| pair.text().starts_with('[')) => {
                "int"
            }
            "auto" | "var" => "",
            name => name,
        };
        [name, &"[]".repeat(variable.rank())].concat()
    }

    /// Empty if it can't be told.
    pub fn of_node(&self, node: Node<'t>) -> String {
        let inner = || node.first().map_or(String::new(), |first| self.of_node(first));
        match node.kind() {
            Kind::Integer if node.text().parse::<i32>().is_ok() => "int".into(),
            Kind::Name => {
                node.variable(&self.variables).map_or(String::new(), |own| self.of_variable(own))
            }
            Kind::Index => item_of(&inner()).into(),
            Kind::Brackets => inner(),
            Kind::Unary if node.operator() == "-" => inner(),
            Kind::Binary if ["+", "-", "*", "/", "//", "%"].contains(&node.operator()) => {
                let is_arithmetic = node.children().all(|operand| self.is_number(operand));
                if is_arithmetic { "int".into() } else { String::new() }
            }
            Kind::Member => match node.children().last().map_or("", Node::text) {
                "length" => "int".into(),
                "first" | "second"
                    if !inner().contains("pair<pair") && !inner().contains(",pair") =>
                {
                    "int".into()
                }
                name => self.of_field(name),
            },
            Kind::Call => match node.name().unwrap_or_default() {
                "len" | "size" | "abs" | "parseInt" | "nextInt" => "int".into(),
                "min" | "max" if node.arguments().all(|own| self.is_number(own)) => "int".into(),
                "get" => item_of(&inner()).into(),
                name => {
                    let mut functions =
                        node.tree.all(Kind::Function).filter(|own| own.name() == Some(name));
                    functions.find_map(|own| own.child("type")).map_or("", Node::text).into()
                }
            },
            _ => String::new(),
        }
    }

    fn of_field(&self, name: &str) -> String {
        if let Some(used_as) = &self.used_as {
            return used_as.get(name).cloned().unwrap_or_default();
        }
        let is_it = |own: &&Variable| own.origin.is(Kind::Field) && own.name.text() == name;
        self.variables.iter().rfind(is_it).map_or(String::new(), |&field| self.of_variable(field))
    }

    pub fn is_number(&self, node: Node<'t>) -> bool {
        NUMBERS.contains(&&*self.of_node(node))
    }
}

fn item_of(list: &str) -> &str {
    let generic =
        || list.split_once('<').filter(|(name, _)| !name.ends_with("ap"))?.1.strip_suffix('>');
    list.strip_suffix("[]").or_else(generic).unwrap_or_default().trim()
}

fn uses(tree: &Tree) -> HashMap<&str, String> {
    let mut ranks = HashMap::<_, usize>::new();
    for name in tree.all(Kind::Name) {
        let member = name.parent().filter(|_| name.names_a_field());
        let (mut whole, mut rank) = (member.unwrap_or(name), 0);
        while let Some(index) =
            whole.parent().filter(|parent| parent.is(Kind::Index) && parent.first() == Some(whole))
        {
            (whole, rank) = (index, rank + 1);
        }
        let is_opened = whole.parent().is_some_and(|parent| match parent.kind() {
            Kind::Member | Kind::Call => parent.first() == Some(whole),
            Kind::For | Kind::ForEach => whole.role() == "right",
            Kind::Assignment => {
                whole.role() == "right" && parent.first().is_some_and(|left| left.is(Kind::List))
            }
            _ => false,
        });
        let known = ranks.entry(name.text()).or_default();
        *known = (rank + usize::from(is_opened)).max(*known);
    }
    ranks.into_iter().map(|(name, rank)| (name, ["int", &"[]".repeat(rank)].concat())).collect()
}
