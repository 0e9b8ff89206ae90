use super::{Kind, Node, Tree};
use crate::program::{Language, Source, edit, patterns};

fn tree(language: &str, text: &str) -> Tree {
    Tree::of(&Source::new(text.as_bytes(), Language::find(language).unwrap(), language))
}

#[test]
fn a_function_is_named_in_every_language() {
    for (language, text) in [
        ("c", "int *play(void) {\n#ifdef LOCAL\nfor (;;) {\n#else\nif (1) {\n#endif\nx++; } }"),
        ("cpp", "struct A { int b; };\n\n\n\n\nauto play = [](int x) {\nx++; };"),
        ("java", "class A {\n\n\n\n\nvoid play(int x) {\nx++; } }"),
        ("py", "class A:\n\n\n\n  @cache\n  def play(x):\n    x += 1"),
        ("js", "\n\n\n\n\nconst play = (x) => {\nx++ }"),
    ] {
        let tree = tree(language, text);
        assert_eq!(tree.function_at(7).and_then(Node::name), Some("play"), "{language}");
        assert_eq!(tree.all(Kind::Error).count(), 0, "{language}");
    }
}

#[test]
fn a_macro_that_is_a_loop_is_one() {
    let tree = tree(
        "cpp",
        "#define rep(i, n) \\\n for (int i = 0; i < (n); i++)\nvoid f() { rep(r, 3) rep(c, 3) a[r][c]++; }",
    );
    let statement = tree.all(Kind::Simple).next().unwrap();
    assert_eq!((statement.text(), statement.loops().count()), ("a[r][c]++;", 2));
}

#[test]
fn a_statement_writes_the_variables_that_its_targets_are_in() {
    let tree = tree("py", "a[i].x, self.b = c, d\ne[f].append(g)\nheapq.heappush(h, j)\nk(l)");
    let written: Vec<_> = tree.all(Kind::Simple).flat_map(Node::written).collect();
    assert_eq!(written, ["a", "b", "e", "h"]);
}

#[test]
fn a_function_that_only_prints_is_a_printer_with_its_calls() {
    let tree = tree(
        "py",
        "def show():\n  for row in a:\n    print(row)\ndef step():\n  a[0] = 1\n  print(a)\nshow()\nstep()",
    );
    let printers = tree.printers().into_iter().map(|id| tree.node(id));
    assert_eq!(
        printers.filter(|node| node.is_statement()).map(Node::line).collect::<Vec<_>>(),
        [2, 3, 6, 7]
    );
}

#[test]
fn a_pattern_needs_the_write_that_makes_it_a_fault() {
    for (language, text, lines) in [
        ("py", "a = [[0] * n] * n\na[1][2] = 3", &[1][..]),
        ("py", "a = [[0] * n] * n\na[1] = [3]", &[]),
        ("py", "b = a[:]\nb[1][2] += 3", &[1]),
        ("py", "b = a[:]\nb[1] += 3", &[]),
        ("py", "if a: f()\nelif b: g()\nelif a: h()\na == 1", &[3, 4]),
        ("java", "class A { void f() {\nint[][] b = a.clone();\nb[0][0] = 1; } }", &[2]),
        ("c", "void f() {\nint a[3];\nif (n = 1) n = a[0];\nint b[3];\nb[0] = 1; }", &[2, 3]),
    ] {
        let tree = tree(language, text);
        assert_eq!(
            patterns::all(&tree).iter().map(|(node, _)| node.line()).collect::<Vec<_>>(),
            lines,
            "{text}"
        );
    }
}

#[test]
fn edits_read_as_a_person_would_make_them() {
    let tree = tree(
        "py",
        "best = 0\nfor row in rows:\n    if row < n:\n        best += 1\n        last = row\nprint(best)\n",
    );
    let edited: Vec<_> = edit::all(&tree).iter().map(|edit| edit.applied_to(tree.root())).collect();
    for wanted in [
        "if row <= n:",
        "        best = 1\n",
        "        best += 1\n    last = row\n",
        "        last = row\n        break\n",
        "rows:\n    best = 0\n    if",
        "n:\n        last = row\nprint",
    ] {
        assert!(edited.iter().any(|text| text.contains(wanted)), "{wanted}");
    }
}

#[test]
fn a_damaged_source_gets_edits_and_no_panic() {
    for (language, text) in [
        ("cpp", include_str!("../../../tests/conformance/pieces.cpp")),
        ("java", include_str!("../../../tests/conformance/Pieces.java")),
        ("py", include_str!("../../../tests/conformance/pieces.py")),
        ("js", include_str!("../../../tests/conformance/pieces.js")),
    ] {
        let mut count = 0;
        for at in (0..text.len() - 3).step_by(23) {
            let tree = tree(language, &[&text[..at], "한(", &text[at + 3..]].concat());
            let edits = edit::all(&tree);
            count +=
                edits.iter().filter(|edit| edit.applied_to(tree.root()) != tree.text()).count();
        }
        assert!(count > 0);
    }
}
