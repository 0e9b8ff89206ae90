//! The recipes in docs/editors.md, against real reports.

use std::process::Command;

use serde_json::{Value, json};

use crate::learner::Learner;
use crate::support::{Run, installed};

const PAGES: [&str; 2] =
    [include_str!("../../docs/editors.md"), include_str!("../../docs/editors.ko.md")];

fn tasks(page: &str) -> Value {
    let (_, rest) = page.split_once("```json").unwrap();
    serde_json::from_str(rest.split_once("```").unwrap().0).unwrap()
}

#[test]
fn the_matchers_find_the_place_and_nothing_else() {
    let tasks = PAGES.map(tasks);
    assert_eq!(tasks[0], tasks[1]);
    let matchers = tasks[0]["tasks"][0]["problemMatcher"].to_string();
    let Some(node) = installed(&["node"]) else { return };

    for (program, edit, line) in [
        ("shark/bfs.c", ("score +=", "score ="), "score = best"),
        ("shark/bfs.c", ("int score = 0;", "int score = ;"), "int score"),
        ("shark/sorted.py", ("import sys", "import sys; [][0]"), "[][0]"),
        ("shark/Main.java", ("void main(", "void main(int, "), "void main"),
    ] {
        let Some(learner) = Learner::edited(program, &[edit]) else { continue };
        let (name, text) = (format!("내 풀이 (2)/{program}"), learner.text.clone());
        let learner = learner.saved_as(&name, &text);
        let line = 1 + text.lines().position(|code| code.contains(line)).unwrap();
        for locale in ["en", "ko"] {
            let out = learner.check_in_full().args(["--locale", locale]).exits(1).out;
            let mut matching = Command::new(&node);
            let found = matching.args(["tests/cli/match.cjs", &matchers]).feed(&out).exits(0).out;
            let found: Value = serde_json::from_str(&found).unwrap();
            assert_eq!(found, json!([[learner.path, line]]), "{out}");
        }
    }
}

#[test]
fn intellij_s_filter_links_a_korean_path() {
    let [filter, korean] =
        PAGES.map(|page| page.lines().find(|line| line.contains("$LINE$")).unwrap().trim());
    assert_eq!(filter, korean);
    assert!(filter.contains("$FILE_PATH$"), "IntelliJ refuses a filter without it");
    let Some(java) = installed(&["java"]) else { return };

    let windows = r"C:\Users\가나\내 풀이 (2)\뱀.py:7";
    let mut lines = format!("{filter}\n{windows}  in play\n");
    let mut expected = vec![windows.to_owned()];
    for (edit, line) in
        [(("score +=", "score ="), "score = best"), (("score = 0;", "score = ;"), "int score")]
    {
        let Some(learner) = Learner::edited("shark/bfs.c", &[edit]) else { return };
        let text = learner.text.clone();
        let learner = learner.saved_as("내 풀이 (2)/[백준] 상어.c", &text);
        let line = 1 + text.lines().position(|code| code.contains(line)).unwrap();
        lines += &learner.check_in_full().exits(1).out;
        expected.push(format!("{}:{line}", learner.path.display()));
    }
    let links = Command::new(java).arg("tests/cli/Links.java").feed(lines).exits(0).out;
    for link in &expected {
        assert!(links.lines().any(|found| found == link), "{link} is not in:\n{links}");
    }
}

/// The workflow's last step, on a pull request that adds `files`: its status and its summary.
#[cfg(target_os = "linux")]
fn pull_request(files: &[(&str, &str)]) -> (i32, String) {
    let workflow = include_str!("../../examples/study-group.yml");
    let (_, script) = workflow.rsplit_once("run: |\n").unwrap();
    let runner = crate::support::Scratch::new();
    for (name, text) in files {
        runner.write(&format!("repository/{name}"), text);
    }
    let commit = "git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m a";
    let script = format!("git init -q; {commit}; git add .; {commit}\n{script}");
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_gridjudge"));
    let path = format!("{}:{}", program.parent().unwrap().display(), env!("PATH"));
    let ran = Command::new("bash")
        .args(["-eo", "pipefail", "-c", &script])
        .current_dir(runner.path("repository"))
        .envs([("RUNNER_TEMP", runner.root()), ("GITHUB_STEP_SUMMARY", &runner.path("summary"))])
        .env("PATH", path)
        .run();
    (ran.status, std::fs::read_to_string(runner.path("summary")).unwrap_or_default())
}

#[test]
#[cfg(target_os = "linux")]
fn the_workflow_fails_for_a_solution_and_only_names_other_files() {
    let (Some(_), Some(_)) = (installed(&["git"]), installed(&["gcc"])) else { return };
    let broken = "int main() { getchar(; }";
    for (file, status, said) in [
        ("가/백준/Gold/3190. 뱀/뱀.c", 1, "| <code>가</code> | ❌"),
        ("가/1000.c", 0, "1000.c"),
        ("README.md", 0, ""),
    ] {
        let (found, summary) = pull_request(&[(file, broken)]);
        assert!(found == status && summary.contains(said), "{file}: {found}\n{summary}");
    }
}
