//! Code that is wrong on its face, or nearly always.

use super::code::Syntax;
use super::tree::{Kind, Node, Tree, Variable};
use crate::text;
use crate::text::{Text, printable};

pub(crate) fn all(tree: &Tree) -> Vec<(Node<'_>, Text)> {
    let checks = [
        shared_rows,
        shallow_copy,
        idle_comparison,
        assignment_as_test,
        repeated_test,
        never_cleared,
    ];
    tree.root()
        .descendants()
        .flat_map(|node| checks.iter().filter_map(move |check| Some((node, check(node)?))))
        .collect()
}

/// Python that makes rows of their own, for a value whose rows are shared.
pub(super) fn unshared(node: Node) -> Option<String> {
    if shared_rows(node).is_some() {
        return Some(format!(
            "[{} for _ in range({})]",
            node.first()?.first()?.text(),
            node.child("right")?.without_brackets().text()
        ));
    }
    shallow_copy(node).filter(|_| node.tree.syntax == Syntax::Python)?;
    Some(format!("[row[:] for row in {}]", copied(node)?.text()))
}

/// The variable that `value` is given to, if cells of that are written.
fn written_grid(value: Node<'_>) -> Option<&str> {
    let giver = value
        .parent()
        .filter(|parent| matches!(parent.kind(), Kind::Assignment | Kind::Declarator))?;
    let name = giver.first().filter(|target| target.is(Kind::Name) && *target != value)?.text();
    let is_inside_a_row = |target: &Node| {
        let depth = target
            .inside(Kind::Index)
            .filter(|index| index.range().start == target.range().start)
            .count();
        target.base().map(Node::text) == Some(name)
            && depth + usize::from(!target.is_in(Kind::Assignment)) >= 2
    };
    value
        .tree
        .all(Kind::Simple)
        .flat_map(Node::targets)
        .any(|target| is_inside_a_row(&target))
        .then_some(name)
}

fn shared_rows(node: Node) -> Option<Text> {
    let is_repeated = |node: &Node| node.is(Kind::Binary) && node.operator() == "*";
    let row =
        Some(node).filter(is_repeated)?.first().filter(|list| list.is(Kind::List))?.first()?;
    let is_a_list =
        matches!(row.kind(), Kind::List | Kind::Comprehension) && row.text().starts_with('[');
    (is_a_list || (is_repeated(&row) && row.first()?.is(Kind::List))).then_some(())?;
    let name = printable(written_grid(node)?);
    Some(text!(
        "every row of `{name}` is the same list, so a write to one changes all",
        "`{name}`의 모든 행이 같은 리스트라서 한 행에 쓰면 모든 행이 바뀝니다"
    ))
}

/// `a`, of `a[:]`, `a.copy()`, `a.clone()` and the like.
fn copied(node: Node) -> Option<Node> {
    let original = match (node.kind(), node.name()) {
        (Kind::Index, _) if node.text().ends_with("[:]") => node.first(),
        (Kind::Call, Some("copy" | "clone" | "slice" | "list" | "copyOf")) => {
            node.arguments().next().filter(|own| own.is(Kind::Name)).or(node.base())
        }
        _ => None,
    };
    original.filter(|original| original.is(Kind::Name))
}

fn shallow_copy(node: Node) -> Option<Text> {
    let (original, name) = (printable(copied(node)?.text()), printable(written_grid(node)?));
    (original != name).then(|| {
        text!(
            "this copy shares its rows with `{original}`, so a write to `{name}` changes both",
            "얕은 복사라서 `{original}`의 행을 그대로 공유합니다. `{name}`에 쓰면 원본도 바뀝니다"
        )
    })
}

fn idle_comparison(node: Node) -> Option<Text> {
    (node.is(Kind::Binary) && node.is_in(Kind::Simple) && node.operator() == "==").then_some(
        Text::new(
            "`==` compares, and changes nothing: `=` assigns",
            "`==`는 비교만 할 뿐 값을 바꾸지 않습니다. 대입은 `=`입니다",
        ),
    )
}

fn assignment_as_test(node: Node) -> Option<Text> {
    let is_a_test =
        node.statement().is_some_and(|own| own.is(Kind::If) && own.condition() == Some(node));
    (node.is(Kind::Assignment) && node.operator() == "=" && is_a_test).then_some(Text::new(
        "`=` assigns here: `==` compares",
        "조건식 안의 `=`는 대입입니다. 비교는 `==`입니다",
    ))
}

fn repeated_test(node: Node) -> Option<Text> {
    let branch = node
        .statement()
        .filter(|own| own.condition() == Some(node) && node.inside(Kind::Call).next().is_none())?;
    let words = |test: Node| test.text().split_whitespace().collect::<String>();
    let mut earlier = Vec::new();
    let mut later = branch;
    while later.role() == "alternative" || later.is_in(Kind::Else) {
        let parent = later.parent()?;
        earlier.extend(
            parent
                .children()
                .take_while(|&own| own != later)
                .filter(|own| own.is(Kind::Elif))
                .chain([parent]),
        );
        later = parent;
    }
    let line =
        earlier.into_iter().find(|own| own.condition().map(words) == Some(words(node)))?.line();
    Some(text!(
        "this repeats the test on line {line}, so its branch never runs",
        "{line}번째 줄과 같은 조건이라 이 분기는 실행되지 않습니다"
    ))
}

/// A local array of numbers in C, whose first use isn't to fill it.
fn never_cleared(node: Node) -> Option<Text> {
    let is_garbage = |variable: &Variable| {
        let is_plain = ["int", "bool", "long long"].contains(&variable.type_name());
        is_plain
            && variable.rank() > 0
            && variable.value().is_none()
            && !variable.has_modifier("static")
    };
    let is_local =
        node.tree.syntax == Syntax::C && node.is(Kind::Declaration) && node.function().is_some();
    let name = node.declared().into_iter().find(|variable| is_local && is_garbage(variable))?.name;
    let mut uses = node
        .parent()?
        .inside(Kind::Name)
        .filter(|own| own.id > name.id && own.text() == name.text());
    let mut cell = uses.next()?;
    while let Some(outer) =
        cell.parent().filter(|own| own.is(Kind::Index) && own.first() == Some(cell))
    {
        cell = outer;
    }
    let user = cell.parent().filter(|_| cell.is(Kind::Index))?;
    let is_filled = (user.is(Kind::Assignment) && user.operator() == "=" && cell.role() == "left")
        || [">>", "&"].contains(&user.operator());
    let name = printable(name.text());
    (!is_filled).then(|| {
        text!(
            "`{name}` is read before anything is put in it, and a local array starts with garbage",
            "`{name}`에 값을 넣기 전에 읽습니다. 지역 배열에는 처음에 쓰레기 값이 들어 있습니다"
        )
    })
}
