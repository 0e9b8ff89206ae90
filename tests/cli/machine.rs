//! What is amiss with the machine is never the program's fault.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::learner::{Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

fn script(folder: &Scratch, name: &str, body: &str) {
    let path = folder.write(name, format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn path_after(tools: &Scratch) -> String {
    format!("{}:{}", tools.root().display(), std::env::var("PATH").unwrap())
}

#[test]
fn a_first_start_that_stalls_is_tried_again() {
    for problem in [&["--problem", "shark"][..], &[]] {
        let scratch = Scratch::new();
        let stall = r#"mkdir "$1" 2>/dev/null && sleep 99; exec "$2" solve shark"#;
        let mut check = gridjudge(["check"]);
        check.args(problem).args(["--", "sh", "-c", stall, "sh"]).arg(scratch.path("started"));
        check.arg(env!("CARGO_BIN_EXE_gridjudge")).exits(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_waits_for_a_processor_is_not_asleep() {
    use std::process::{Child, Command};

    struct Rival(Child);
    impl Drop for Rival {
        fn drop(&mut self) {
            _ = (self.0.kill(), self.0.wait());
        }
    }

    // Beside a rival, this gets a few hundredths of one processor, for more than the 2 s of grace.
    let edits = [
        ("#include <string.h>", "#include <string.h>\n#include <time.h>\n#include <unistd.h>"),
        (
            "int score = 0;",
            "int score = 0; if (n == 1 && a[0][0] < 0) { nice(15); for (time_t end = time(0) + 5; time(0) < end;) {} }",
        ),
    ];
    let Some(learner) = Learner::edited("shark/bfs.c", &edits) else { return };
    let pinned = |program| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0", program]);
        command
    };
    let _rival = Rival(pinned("sh").args(["-c", "while :; do :; done"]).spawn().unwrap());
    let mut check = pinned(env!("CARGO_BIN_EXE_gridjudge"));
    check.args(["check", "--problem", "shark"]).arg(&learner.path).exits(0);
}

#[test]
fn a_stub_is_passed_over_or_blamed() {
    for (program, stub, advice) in [
        ("shark/sorted.py", "python3", "Install Python 3"),
        ("shark/Main.java", "javac", "Install a JDK"),
        ("shark/bfs.c", "gcc", "Install GCC"),
    ] {
        let Some(learner) = Learner::edited(program, &[]) else { continue };
        let tools = Scratch::new();
        script(&tools, stub, "echo 'Not found; get it from the store.' >&2; exit 9");
        let refusal = learner.check().env("PATH", tools.root()).refusal();
        assert_has(&refusal, advice);
        assert_has(&refusal, "| Not found; get it");
        learner.check().args(["--time-limit", "30"]).env("PATH", path_after(&tools)).exits(0);
    }
}

#[test]
fn an_old_compiler_gets_a_standard_that_it_knows() {
    let Some(learner) = Learner::edited("shark/stack.cpp", &[]) else { return };
    let (tools, real) = (Scratch::new(), which::which("g++").unwrap());
    let refuse = r#"[ "$1" = -std=gnu++2a ] && echo "unrecognized option $1" >&2 && exit 1"#;
    script(
        &tools,
        "g++",
        &format!("{refuse}\ntouch {:?}\nexec {real:?} \"$@\"", tools.path("used")),
    );
    let report = report(learner.check().env("PATH", path_after(&tools)));
    assert_eq!(
        (report["verdict"].as_str(), report["hints"].to_string()),
        (Some("accepted"), "[]".into())
    );
    assert!(tools.path("used").exists());
}

#[test]
fn the_users_settings_do_not_reach_the_program() {
    for (program, name, value) in [
        ("tetromino/plus.js", "FORCE_COLOR", "1"),
        ("shark/Main.java", "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
        ("shark/sorted.py", "PYTHONIOENCODING", "utf-16"),
    ] {
        let Some(learner) = Learner::edited(program, &[]) else { continue };
        learner.check().args(["--time-limit", "30"]).env(name, value).exits(0);
    }
}

#[test]
fn a_jvm_that_cannot_start_gives_its_reason() {
    let Some(learner) = Learner::edited("shark/Main.java", &[]) else { return };
    let tools = Scratch::new();
    script(&tools, "javac", &format!("exec {:?} \"$@\"", which::which("javac").unwrap()));
    // A script that tells where its JDK is would be passed over for that JDK.
    let java = which::which("java").unwrap();
    let flags = "-XX:+UseG1GC -XX:+UseSerialGC";
    script(&tools, "java", &format!("exec {java:?} {flags} \"$@\""));
    assert_has(
        &learner.check().env("PATH", path_after(&tools)).refusal(),
        "Multiple garbage collectors",
    );
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[]) else { return };
    assert_has(
        &learner.check().env("TMPDIR", "/absent").refusal(),
        "the temporary folder `/absent`",
    );
}

#[test]
fn a_temporary_folder_behind_a_link_stays_out_of_a_trace() {
    let Some(learner) = Learner::edited("tetromino/plus.js", &[]) else { return };
    let (learner, temporary) = (learner.saved_as("a.js", "null.x"), Scratch::new());
    let real = temporary.path("private").join(temporary.path("link").strip_prefix("/").unwrap());
    fs::create_dir_all(&real).unwrap();
    std::os::unix::fs::symlink(real, temporary.path("link")).unwrap();
    let message = &report(learner.check().env("TMPDIR", temporary.path("link")))["message"];
    assert!(message.as_str().unwrap().starts_with(learner.path.to_str().unwrap()), "{message}");
}

#[test]
fn clang_builds_what_the_judges_gcc_does() {
    let Some(clang) = installed(&["clang-16", "clang"]) else { return };
    let tools = Scratch::new();
    script(&tools, "gcc", &format!("exec {clang:?} \"$@\""));
    script(&tools, "g++", &format!("exec {clang:?} --driver-mode=g++ \"$@\""));
    let narrowing =
        "struct Two { int a, b; }; Two two(unsigned long n) { return {n, 0}; }\nint main(";
    for (program, edit) in [
        ("shark/bfs.c", ("#include <string.h>", "")),
        ("shark/stack.cpp", ("int main(", narrowing)),
    ] {
        let Some(learner) = Learner::edited(program, &[edit]) else { return };
        learner.check().env("PATH", path_after(&tools)).exits(0);
    }
}
