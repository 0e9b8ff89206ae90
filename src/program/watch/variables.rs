//! The calls that show a tracer a program's variables. Python's finds them by itself.
//!
//! C and C++ hand over an address, for as long as the variable lives. Java and JavaScript hand over
//! a value, each time that the variable gets one.

use super::sites::runs_at_run_time;
use crate::program::code::Syntax;
use crate::program::tree::{Kind, Node, Variable, Wrapper};

/// What is declared in more loops than this is gone before anything is at rest.
const MOST_LOOPS: usize = 2;

/// `tracers/watch.h` has a macro for each rank up to this.
const MOST_RANK: usize = 3;

pub(super) fn show<'t>(node: Node<'t>, variables: &[Variable<'t>], wrapper: &mut Wrapper) {
    match node.tree.syntax {
        Syntax::C => by_address(node, wrapper),
        Syntax::Java | Syntax::JavaScript => by_value(node, variables, wrapper),
        _ => {}
    }
}

/// A local's name is followed by its function's.
fn label(name: &str, function: Option<Node>) -> String {
    function
        .map_or(name.into(), |function| format!("{name}@{}", function.name().unwrap_or("lambda")))
}

fn by_address(node: Node, wrapper: &mut Wrapper) {
    let calls = |declaration: Node| -> Vec<_> {
        let is_defined = |variable: &Variable| {
            !variable.has_modifier("register") && !variable.has_modifier("extern")
        };
        declaration.declared().into_iter().filter(is_defined).flat_map(addresses).collect()
    };
    match (node.kind(), node.function()) {
        (Kind::Root, _) => {
            let globals =
                node.children().filter(|child| child.is(Kind::Declaration)).flat_map(calls);
            wrapper.after =
                format!("\nGJ_BEFORE_MAIN {{ {}; }}\n", globals.collect::<Vec<_>>().join("; "));
        }
        (Kind::Declaration, Some(function)) if node.is_in(Kind::Block) => {
            // No jump may pass the variable that ends the watch.
            let is_jumped_over = function.inside(Kind::Goto).next().is_some();
            if !is_jumped_over && runs_at_run_time(function) && node.loops().count() <= MOST_LOOPS {
                wrapper.after.extend(calls(node).iter().map(|call| format!(" GJ_LOCAL({call});")));
            }
        }
        (Kind::Other, _)
            if node.tree.is_cpp && node.is_in(Kind::Class) && node.role() == "body" =>
        {
            let names = fields(node).into_iter().map(|field| field.name.text());
            let told: String =
                names.map(|name| format!(" gj_field(\"{name}\", {name});")).collect();
            wrapper.closing = format!(" public: void gj_fields() const {{{told} }} ");
        }
        _ => {}
    }
}

fn fields(body: Node) -> Vec<Variable> {
    let declared = body.children().filter(|child| child.is(Kind::Field)).flat_map(Node::declared);
    declared.filter(|field| !field.has_modifier("static")).collect()
}

/// C++ finds its way into a value by its type. In C, each field of a struct is shown apart.
fn addresses(variable: Variable) -> Vec<String> {
    let (name, rank, tree) = (variable.name.text(), variable.rank(), variable.name.tree);
    let call = |field: &str| {
        let shown =
            if field.is_empty() { name.into() } else { [name, &"[]".repeat(rank), field].concat() };
        let label = label(&shown, variable.origin.function());
        format!("GJ_RANK{rank}(\"{label}\", {name}, {name}{}{field})", "[0]".repeat(rank))
    };
    if rank > MOST_RANK || (variable.is_pointer() && !tree.is_cpp) {
        return Vec::new();
    }
    let is_its_type = |class: &Node| {
        let alias = class.parent().and_then(|parent| parent.child("declarator")).map(Node::text);
        let last_word = variable.type_name().split_whitespace().last();
        variable.origin.holds(*class) || class.name() == last_word || alias == last_word
    };
    let mut classes = tree.all(Kind::Class).filter(|_| !tree.is_cpp).filter(is_its_type);
    match classes.find_map(|class| class.child("body")) {
        Some(body) => {
            fields(body).iter().map(|field| call(&format!(".{}", field.name.text()))).collect()
        }
        None => vec![call("")],
    }
}

fn by_value<'t>(node: Node<'t>, variables: &[Variable<'t>], wrapper: &mut Wrapper) {
    let see = |name: &str, function| {
        format!(" gridjudge.Watch.see(\"{}\", {name});", label(name, function))
    };
    let is_java = node.tree.syntax == Syntax::Java;
    if let Some(function) =
        node.parent().filter(|parent| node.is(Kind::Block) && parent.is(Kind::Function))
    {
        let is_static =
            function.text().split('(').next().is_some_and(|header| header.contains("static "));
        let parameters = function.child("parameters").into_iter().flat_map(Node::children);
        for parameter in parameters.flat_map(Node::declared).chain(function.declared()) {
            wrapper.opening += &see(parameter.name.text(), Some(function));
        }
        if is_java {
            // The class of a compact source file has no name to call it by.
            let class = function.ancestors().find(|node| node.is(Kind::Class)).and_then(Node::name);
            let class = class
                .map_or("java.lang.invoke.MethodHandles.lookup().lookupClass()".into(), |name| {
                    format!("{name}.class")
                });
            wrapper.opening += &format!(" gridjudge.Watch.statics({class});");
            wrapper.opening.extend((!is_static).then(|| see("this", None)));
        }
    }
    if !node.is_statement() {
        return;
    }
    let names: Vec<_> = match (node.kind(), node.first()) {
        (Kind::Declaration, _) => {
            let valued = node.declared().into_iter().filter(|variable| variable.value().is_some());
            valued.map(|variable| variable.name).collect()
        }
        (Kind::Simple, Some(change))
            if matches!(change.kind(), Kind::Assignment | Kind::Update) =>
        {
            node.targets().into_iter().filter(|target| target.is(Kind::Name)).collect()
        }
        _ => return,
    };
    let mut calls = String::new();
    for name in names {
        let variable = name.variable(variables);
        // Java's fields are read by reflection.
        if !is_java || variable.is_some_and(|own| !own.origin.is(Kind::Field)) {
            calls += &see(name.text(), variable.and_then(|own| own.name.function()));
        }
    }
    if !calls.is_empty() {
        wrapper.nest("", &[if is_java { "" } else { ";" }, &calls].concat());
    }
}
