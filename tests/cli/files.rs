//! Source files as learners really save them. Every check here runs under the C locale.

use serde_json::json;

use crate::learner::{Edits, Learner, report};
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
        .exits(0)
        .out;
    assert_has(&out, "line 2: remove the `package` line");
    assert_has(&out, "line 5: the class is `상어중학교`");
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
    assert_has(&learner.check().exits(1).out, "line 2: this function can end without");
}

#[test]
fn habits_get_their_hints_and_keep_their_verdicts() {
    let start = "int main(void) {";
    let cases: [(&str, Edits, &str, &[&str]); 8] = [
        (
            "shark/bfs.c",
            &[(start, r#"int main(void) { freopen("input.txt", "r", stdin);"#)],
            "wrong-answer",
            &["reads-a-file"],
        ),
        (
            "shark/bfs.c",
            &[(start, r#"int main(void) { freopen("out.txt", "w", stdout);"#)],
            "wrong-answer",
            &["writes-a-file"],
        ),
        (
            "shark/bfs.c",
            &[(start, r#"int main(void) { if (n) freopen("input.txt", "r", stdin);"#)],
            "accepted",
            &[],
        ),
        (
            "shark/bfs.c",
            &[("rotate();\n", r#"rotate(); printf("%d\n", score);"#)],
            "wrong-answer",
            &["extra-output"],
        ),
        (
            "shark/sorted.py",
            &[("input = ", "sys.stdin = open('input.txt')\ninput = ")],
            "runtime-error",
            &["reads-a-file"],
        ),
        (
            "shark/sorted.py",
            &[("print(score)", "print('answer:', score)")],
            "wrong-answer",
            &["extra-output"],
        ),
        (
            "shark/Main.java",
            &[("Scanner in", r#"System.setIn(new java.io.FileInputStream("a")); Scanner in"#)],
            "runtime-error",
            &["reads-a-file"],
        ),
        (
            "shark/sorted.py",
            &[("score = 0", "score = 0\nwhile n == 20: pass")],
            "time-limit",
            &["try-pypy"],
        ),
    ];
    for (program, edits, verdict, hints) in cases {
        let Some(learner) = Learner::edited(program, edits) else { continue };
        let report = learner.report();
        assert_eq!(
            [&report["verdict"], &report["hints"], &report["mistakes"]],
            [&json!(verdict), &json!(hints), &json!([])],
            "{edits:?}"
        );
    }
}

#[test]
fn an_unknown_extension_asks_for_the_language() {
    let Some(learner) = Learner::edited("shark/walls.c", &[]) else { return };
    let text = learner.text.clone();
    let learner = learner.saved_as("풀이.txt", text);
    assert_has(&learner.check().refusal(), "--language");
    learner.check().args(["--language", "c"]).exits(0);
}
