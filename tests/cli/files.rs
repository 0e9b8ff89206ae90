//! Source files as learners really save them. Every check here runs under the C locale.

use serde_json::json;

use crate::learner::{Learner, report};
use crate::support::{Run, assert_has, gridjudge};

/// "주석" in CP949.
const CP949: &[u8] = b"\xc1\xd6\xbc\xae";

#[test]
fn java_with_a_korean_class_and_package_in_an_odd_path() {
    let edits =
        [("import java", "package 백준.골드;\nimport java"), ("class Main", "class 상어중학교")];
    let Some(learner) = Learner::edited("shark/Main.java", &edits) else { return };
    let bytes =
        [b"\xef\xbb\xbf", learner.text.replace('\n', "\r\n").as_bytes(), b"// ", CP949].concat();
    let learner = learner.saved_as("[백준] 21609 $(touch x)/-풀이 '1'.java", bytes);
    let out = gridjudge(["check", "--time-limit", "30"])
        .arg(&learner.path)
        .env("LC_ALL", "C")
        .env("COLUMNS", "999")
        .exits(0)
        .out;
    assert_has(&out, ".java:2: remove the `package` line");
    assert_has(&out, ".java:5: the class is `상어중학교`");
}

#[test]
fn python_in_other_encodings() {
    let Some(mut learner) = Learner::edited("shark/sorted.py", &[]) else { return };
    let cp949 = [b"# -*- coding: cp949 -*-\n# ", CP949, b"\n", learner.text.as_bytes()].concat();
    let utf16 =
        format!("\u{feff}{}", learner.text).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [cp949, utf16] {
        learner = learner.saved_as("a.py", bytes);
        assert_eq!(report(learner.check().args(["--time-limit", "30"]))["verdict"], "accepted");
    }
    let report = learner.saved_as("a.py", [CP949, b" = 1"].concat()).report();
    assert_eq!(
        (&report["verdict"], &report["hints"]),
        (&json!("compile-error"), &json!(["not-utf-8"]))
    );
}

#[test]
fn garbled_strings_are_named_when_the_program_fails() {
    let Some(mut learner) = Learner::edited("shark/bfs.c", &[]) else { return };
    let (before, after) = learner
        .text
        .split_once("int main(void) {")
        .map(|(a, b)| (a.to_owned(), b.to_owned()))
        .unwrap();
    for (size, verdict, hints) in
        [("> 0", "accepted", json!([])), ("== 5", "runtime-error", json!(["not-utf-8"]))]
    {
        let test = format!("\") {size})) return 1;");
        let start = b"int main(void) { if (!(sizeof(\"";
        learner = learner.saved_as(
            "a.c",
            [before.as_bytes(), start, CP949, test.as_bytes(), after.as_bytes()].concat(),
        );
        let report = learner.report();
        assert_eq!((&report["verdict"], &report["hints"]), (&json!(verdict), &hints));
    }
}

#[test]
fn a_guarded_redirection_is_not_blamed_for_another_fault() {
    let guarded = "int main(void) { if (n) freopen(\"input.txt\", \"r\", stdin);";
    let edits = [("int main(void) {", guarded), ("\", top)", "\", top + 1)")];
    if let Some(learner) = Learner::edited("tetromino/boxes.c", &edits) {
        let report = learner.report();
        assert_eq!(
            [&report["hints"], &report["mistakes"]],
            [&json!([]), &json!(["answer-too-high"])]
        );
    }
    let edits =
        [("input = ", "if len(sys.argv) > 1: sys.stdin = open('input.txt')\ninput = misspelt.")];
    if let Some(learner) = Learner::edited("shark/sorted.py", &edits) {
        let report = learner.report();
        assert_eq!([&report["verdict"], &report["hints"]], [&json!("runtime-error"), &json!([])]);
    }
}

#[test]
fn a_missing_return_is_named_when_the_program_fails() {
    let Some(mut learner) = Learner::edited("shark/stack.cpp", &[]) else { return };
    let unused = format!("{}int unused() {{}}\n", learner.text);
    learner = learner.saved_as("a.cpp", unused);
    assert_eq!(learner.report()["hints"], json!([]));
    let learner = learner.saved_as("a.cpp", "int n;\nint turn() { n++; }\nint main() { turn(); }");
    assert_has(&learner.check().exits(1).out, "a.cpp:2: this function can end without");
}

#[test]
fn an_unknown_extension_asks_for_the_language() {
    let Some(learner) = Learner::edited("shark/walls.c", &[]) else { return };
    let text = learner.text.clone();
    let learner = learner.saved_as("풀이.txt", text);
    assert_has(&learner.check().refusal(), "--language");
    learner.check().args(["--language", "c"]).exits(0);
    for name in ["a.swift", "a.go", "a.cs"] {
        let mut check = gridjudge(["check"]);
        assert_has(&check.arg(learner.scratch.write(name, "")).refusal(), "-- COMMAND");
    }
}

#[test]
fn slow_python_is_sent_to_pypy() {
    let edits = [("score = 0", "score = 0\nwhile n == 20: pass")];
    let Some(learner) = Learner::edited("shark/sorted.py", &edits) else { return };
    let report = learner.report();
    assert_eq!(
        [&report["verdict"], &report["hints"]],
        [&json!("time-limit"), &json!(["try-pypy"])]
    );
}

#[test]
fn cpp_falls_back_to_the_standard_that_it_needs() {
    for (name, standard) in [("numbers", "C++17"), ("visit", "C++14")] {
        let start = format!("#include <bits/stdc++.h>\nusing namespace std;\nint {name}[9];");
        let using = format!("int sum = {name}[0];");
        let edits = [("#include <cstdio>", &*start), ("int sum = 0;", &using)];
        let Some(learner) = Learner::edited("shark/stack.cpp", &edits) else { return };
        assert_has(
            &learner.check().env("COLUMNS", "999").exits(0).out,
            &format!("Submit it as {standard}."),
        );
    }
}

#[test]
fn java_without_main_is_told_so() {
    let Some(learner) = Learner::edited("shark/Main.java", &[("void main", "void play")]) else {
        return;
    };
    let report = learner.report();
    assert_eq!(
        [&report["verdict"], &report["hints"]],
        [&json!("compile-error"), &json!(["no-main"])]
    );
}

#[test]
fn a_second_source_file_is_said_not_to_be_built() {
    for (program, edit, neighbour, text) in [
        ("shark/bfs.c", ("#define", "#include \"grid.h\"\n#define"), "grid.h", ""),
        ("shark/bfs.c", ("rotate();", "spin();"), "more.c", "void spin(void) {}"),
        ("shark/sorted.py", ("import sys", "import sys, helper"), "helper.py", ""),
        ("shark/Main.java", ("int score", "Block b; int score"), "Block.java", "class Block {}"),
    ] {
        let Some(learner) = Learner::edited(program, &[edit]) else { continue };
        learner.scratch.write("other.c", "int main(void) {}");
        assert_eq!(learner.report()["hints"], json!([]), "{neighbour}");
        learner.scratch.write(neighbour, text);
        assert_has(&learner.check().exits(1).out, &format!("it needs `{neighbour}`"));
    }
}
