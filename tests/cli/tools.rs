//! A program gets the same report whichever compiler, runtime or processor its author has.
//!
//! `.ci/tools` installs the tools of the ignored tests, and runs them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use crate::learner::{Edits, Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

/// Commands that stand in front of the usual ones.
struct Tools(Scratch);

impl Tools {
    /// Each command is given with its shell script.
    fn scripts(commands: &[(&str, String)]) -> Self {
        let folder = Scratch::new();
        for (name, body) in commands {
            let path = folder.write(name, format!("#!/bin/sh\n{body}\n"));
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        Self(folder)
    }

    /// Checked first, since `check` would pass over a tool that doesn't work and use the usual one.
    fn fetched(command: &str, version: &str) -> PathBuf {
        let folder = std::env::var_os("GRIDJUDGE_TOOLS").expect("run this through .ci/tools");
        let path = PathBuf::from(folder).join(command);
        assert_has(&Command::new(&path).arg("--version").exits(0).out, version);
        path
    }

    fn python_3_12_3() -> Self {
        let python = Self::fetched("python-3.12.3/bin/python3", "3.12.3");
        Self::scripts(&[("python3", format!("exec {python:?} \"$@\""))])
            .used_for("python", "3.12.3")
    }

    fn libcxx() -> Self {
        let clang = Self::fetched("libcxx/bin/clang++", "clang version");
        let script = format!("exec {clang:?} -stdlib=libc++ \"$@\"");
        Self::scripts(&[("g++", script)]).used_for("cpp", "clang version")
    }

    fn jdk_25() -> Self {
        let script = |name| {
            let real = Self::fetched(&format!("jdk-25/bin/{name}"), " 25");
            (name, format!("exec {real:?} \"$@\""))
        };
        Self::scripts(&[script("java"), script("javac")]).used_for("java", "javac 25")
    }

    fn used_for(self, language: &str, version: &str) -> Self {
        assert_has(&gridjudge(["doctor", language]).env("PATH", self.path()).exits(0).out, version);
        self
    }

    fn path(&self) -> String {
        format!("{}:{}", self.0.root().display(), std::env::var("PATH").unwrap())
    }

    fn report(&self, learner: &Learner) -> Value {
        report(learner.check().args(["--time-limit", "30"]).env("PATH", self.path()))
    }
}

#[track_caller]
fn assert_judged(report: &Value, verdict: &str, hints: &[&str]) {
    assert_eq!(
        [&report["verdict"], &report["hints"]],
        [&json!(verdict), &json!(hints)],
        "{report}"
    );
}

#[track_caller]
fn assert_points_at(report: &Value, learner: &Learner, part: &str) {
    let line = learner.text.lines().position(|line| line.contains(part)).unwrap() + 1;
    let lines = report["location"]["lines"].as_array();
    assert!(lines.is_some_and(|lines| lines.contains(&json!(line))), "{line}: {report}");
}

/// A file that holds `text`. `None` if its language's tool is absent.
fn saved(name: &str, text: &str) -> Option<Learner> {
    let program = match name.rsplit('.').next()? {
        "c" => "shark/bfs.c",
        "cpp" => "shark/stack.cpp",
        "java" => "shark/Main.java",
        "js" => "tetromino/plus.js",
        "py" => "shark/sorted.py",
        _ => "tetromino/masks.rs",
    };
    Some(Learner { text: text.into(), ..Learner::edited(program, &[])?.saved_as(name, text) })
}

/// A right program for `ramps`, as C++.
fn ramps(edits: Edits) -> Learner {
    let learner = Learner::edited("ramps/learner.c", edits).unwrap();
    let text = learner.text.clone();
    learner.saved_as("ramps.cpp", text)
}

/// The text report, on one line.
fn words(learner: &Learner) -> String {
    learner.check().exits(1).out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `check`, started by a shell that has run `prelude`.
fn after(mut shell: Command, prelude: &str, check: &Command) -> Command {
    shell.args(["-c", &format!("{prelude} && exec \"$@\""), "sh"]).env("LC_ALL", "C");
    shell.arg(check.get_program()).args(check.get_args());
    shell
}

#[test]
#[ignore = "needs Python 3.12.3"]
fn watching_leaves_a_comprehensions_variables_alone() {
    let learner = Learner::edited("shark/stale.py", &[]).unwrap();
    let report = Tools::python_3_12_3().report(&learner);
    assert_points_at(&report, &learner, "visited[nx][ny] = True");
}

#[test]
#[ignore = "needs libc++"]
fn libcxx_takes_no_name_that_gcc_leaves_free() {
    let tools = Tools::libcxx();
    let with = |head| tools.report(&ramps(&[("int n, l;", &format!("{head}\nint n, l;"))]));
    assert_judged(&with("#include <iostream>\n#include <queue>\nint y1;"), "accepted", &[]);
    assert_judged(&with("#include <cmath>\nint y1;"), "compile-error", &[]);
    let removed = "#include <algorithm>\nvoid mix(int *a) { std::random_shuffle(a, a + 2); }";
    assert_judged(&with(removed), "accepted", &[]);
}

#[test]
#[ignore = "needs libc++"]
fn clang_fills_an_array_whose_length_varies() {
    let arrays = "int used[n] = {0}, one[n][n] = {{\n1,\n}};\n    if (one[0][0] != 1) return 0;";
    let edit = ("for (int i = 0; i < n; i++) used[i] = 0;", arrays);
    let tools = Tools::libcxx();
    assert_judged(&tools.report(&ramps(&[edit])), "accepted", &[]);

    let learner = ramps(&[edit, ("int count = 0;", "int count = 0; if (n > 2) abort();")]);
    assert_points_at(&tools.report(&learner), &learner, "abort()");
}

#[test]
#[ignore = "needs libc++"]
fn libcxx_tells_of_an_overrun_and_of_nothing_else() {
    let tools = Tools::libcxx();
    let head = ("int n, l;", "#include <algorithm>\n#include <vector>\nint n, l;");
    for (code, hints) in [
        ("std::vector<int> v(3); v.reserve(9); v[3] = 0;", &["undefined-behaviour"][..]),
        ("std::vector<int> v(3); v.clear(); v.front() = 0;", &["undefined-behaviour"]),
        ("int a[] = {1, 1}; std::sort(a, a + 2, [](int x, int y) { return x <= y; });", &[]),
    ] {
        let learner = ramps(&[head, ("int count = 0;", &format!("int count = 0; {code}"))]);
        assert_judged(&tools.report(&learner), "accepted", hints);
    }
}

#[test]
#[ignore = "needs libc++"]
fn clang_refuses_a_no_break_space_as_gcc_does() {
    let learner = ramps(&[("int count", "int\u{a0}count")]);
    assert_judged(&Tools::libcxx().report(&learner), "compile-error", &["stray-character"]);
}

#[test]
#[ignore = "needs JDK 25"]
fn a_library_that_java_11_lacks_is_a_hint() {
    let tools = Tools::jdk_25();
    assert_judged(
        &tools.report(&Learner::edited("shark/Main.java", &[]).unwrap()),
        "accepted",
        &[],
    );
    let learner = Learner::edited("shark/Main.java", &[("System.out.println", "IO.println")]);
    assert_judged(&tools.report(&learner.unwrap()), "accepted", &["newer-java"]);
}

#[test]
#[ignore = "needs JDK 25"]
fn a_java_file_without_a_class_is_watched() {
    let edits = [
        ("public class Main {", "public class Unused {}"),
        ("public static void main(String[] args)", "void main()"),
        ("static ", ""),
        ("System.out.println(score);\n    }\n}", "IO.println(score);\n    }"),
        ("block == -1", "block == 0"),
    ];
    let learner = Learner::edited("shark/Main.java", &edits).unwrap();
    let report = Tools::jdk_25().report(&learner);
    assert_judged(&report, "wrong-answer", &["newer-java"]);
    assert_eq!(report["location"]["function"], "fall", "{report}");
    assert_points_at(&report, &learner, "block == 0");
}

#[test]
fn a_jdk_that_knows_no_release_11_is_used_as_it_is() {
    let Some(learner) = Learner::edited("shark/Main.java", &[]) else { return };
    let refuse = r#"[ "$1" = --release=11 ] && echo "javac: invalid flag: $1" >&2 && exit 2"#;
    let real = which::which("javac").unwrap();
    let tools = Tools::scripts(&[("javac", format!("{refuse}\nexec {real:?} \"$@\""))]);
    assert_judged(&tools.report(&learner), "accepted", &[]);
}

#[test]
fn node_throws_within_the_stack_that_macos_allows() {
    let text =
        "require('fs').readFileSync(0);\nconst down = (depth) => 1 + down(depth + 1);\ndown(0);";
    let Some(learner) = saved("deep.js", text) else { return };
    let mut check = after(Command::new("sh"), "ulimit -s 65520", &learner.check());
    assert_points_at(&report(&mut check), &learner, "const down");
}

#[test]
fn a_char_has_a_sign_as_on_the_judges_processor() {
    let edit = ("int count = 0;", "volatile char back = -1;\n    int count = back + 1;");
    let Some(learner) = Learner::edited("ramps/learner.c", &[edit]) else { return };
    let arm = |name| {
        let real = installed(&[name])?;
        Some((name, format!("exec {real:?} -funsigned-char \"$@\"")))
    };
    let (Some(c), Some(cpp)) = (arm("gcc"), arm("g++")) else { return };
    let tools = Tools::scripts(&[c, cpp]);
    assert_judged(&tools.report(&learner), "accepted", &[]);
    assert_judged(&tools.report(&ramps(&[edit])), "accepted", &[]);
}

#[test]
fn a_stray_character_is_named_and_shown() {
    for (name, text, name_and_code, shown) in [
        ("a.c", "// \u{3000}\nint\u{a0}main() {}", "no-break space (U+00A0)", "`int<U+00A0>main"),
        ("a.cpp", "int main() {\n \u{200b} int a;\n}", "zero-width space", "`<U+200B> int a;`"),
        ("a.py", "input()\n\u{feff}print(1)", "byte order mark", "`<U+FEFF>print(1)`"),
        ("a.java", "class Main {\n\u{3000}void main() {} }", "ideographic space", "`<U+3000>void"),
        ("a.js", "\u{a0}\nlog(“a”);", "curly quote", "`log(<U+201C>a<U+201D>);`. Type `\"`"),
        ("a.rs", "fn main() {\n    1 – 1;\n}", "typographic dash", "`1 <U+2013> 1;`"),
    ] {
        let Some(learner) = saved(name, text) else { continue };
        let said = words(&learner);
        for part in [&format!("{name}:2: there is a"), name_and_code, shown] {
            assert_has(&said, part);
        }
    }
}

#[test]
fn a_stray_character_that_does_no_harm_is_not_blamed() {
    for (name, text, verdict) in [
        ("a.py", "# \u{a0}\nprint('\u{200b}'", "compile-error"),
        ("a.js", "let\u{a0}a = ;", "compile-error"),
        ("a.js", "console.log(/“/.test('') - 1);", "wrong-answer"),
    ] {
        let Some(learner) = saved(name, text) else { continue };
        assert_judged(&learner.report(), verdict, &[]);
    }
}

#[test]
fn a_function_for_programmers_is_told_from_a_program() {
    for (name, text) in [
        ("a.py", "import math\ndef solution(board):\n    return 0"),
        ("a.js", "'use strict';\nfunction solution(board) { return 0; }"),
        ("a.cpp", "#include <vector>\nint solution(std::vector<int> board) { return 0; }"),
        ("a.java", "class Solution {\n    public int solution(int[][] board) { return 0; }\n}"),
    ] {
        let Some(learner) = saved(name, text) else { continue };
        assert_has(&words(&learner), &format!("{name}:2: it defines `solution()`"));
    }
    for text in ["def solution(): print(-1)\nsolution()", "def solution(): 0\ninput()\nprint(-1)"] {
        let Some(learner) = saved("a.py", text) else { return };
        assert_judged(&learner.report(), "wrong-answer", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_blamed_on_neither_the_compiler_nor_the_code() {
    let unshared = || {
        let mut shell = Command::new("unshare");
        shell.args(["--map-root-user", "--mount", "sh"]);
        shell
    };
    if !unshared().args(["-c", "true"]).status().is_ok_and(|status| status.success()) {
        assert!(std::env::var_os("CI").is_none(), "CI needs user namespaces");
        return;
    }
    for program in ["shark/bfs.c", "shark/stack.cpp", "shark/Main.java", "tetromino/masks.rs"] {
        let Some(learner) = Learner::edited(program, &[]) else { continue };
        // From no room for the copy, to room for all but what the tool writes.
        let sizes: &[_] = if program.ends_with("java") { &[4] } else { &[4, 16, 24] };
        for kilobytes in sizes {
            let disk = Scratch::new();
            let mount = format!("mount -t tmpfs -o size={kilobytes}k tmpfs \"$TMPDIR\"");
            let mut check = after(unshared(), &mount, &learner.check());
            let refusal = check.env("TMPDIR", disk.root()).refusal();
            assert_has(&refusal, &format!("`{}` is full", disk.root().display()));
        }
    }
}
