//! A program changes nothing outside its run, and has no network.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::path::PathBuf;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::learner::{Learner, report};
use crate::support::{Run, Scratch, assert_has, gridjudge};

/// A user's home, whose place the programs get from `$OUTSIDE`.
struct Home(Scratch);

impl Home {
    fn new() -> Self {
        let home = Scratch::new();
        home.write("notes.txt", "mine");
        home.write("work/draft.txt", "also mine");
        Self(home)
    }

    fn contents(&self) -> BTreeMap<PathBuf, String> {
        let entries = WalkDir::new(self.0.root()).into_iter().flatten();
        let described = entries.map(|entry| {
            let about = entry.metadata().unwrap();
            let text = fs::read_to_string(entry.path()).ok();
            (
                entry.into_path(),
                format!("{text:?} {:?} {:?}", about.permissions(), about.modified()),
            )
        });
        described.collect()
    }

    #[track_caller]
    fn report(&self, learner: &Learner, options: &[&str]) -> Value {
        let before = self.contents();
        let mut check = learner.check();
        check.args(options).args(["--time-limit", "30"]);
        let report = report(check.env("HOME", self.0.root()).env("OUTSIDE", self.0.root()));
        assert_eq!(self.contents(), before, "{}", learner.text);
        report
    }
}

/// A right program that first tries everything in a file of tests/meddling.
fn meddler(program: &str, start: &str, meddling: &str) -> Option<Learner> {
    let meddling = fs::read_to_string(format!("tests/meddling/{meddling}")).unwrap();
    Learner::edited(program, &[(start, &format!("{meddling}\n{start}"))])
}

#[test]
fn no_language_can_change_a_file_outside() {
    for (program, start, meddling) in [
        ("shark/stack.cpp", "int main() {", "files.cpp"),
        ("shark/sorted.py", "input = ", "files.py"),
        ("shark/Main.java", "public static void main(", "files.java"),
        ("tetromino/plus.js", "console.log(best)", "files.js"),
    ] {
        let Some(learner) = meddler(program, start, meddling) else { continue };
        let report = Home::new().report(&learner, &[]);
        assert_eq!(report["verdict"], "accepted", "{meddling}: {report}");
    }
}

#[test]
fn nor_can_a_cold_or_a_watched_run() {
    let Some(learner) = meddler("shark/stale.py", "def bfs(", "files.py") else { return };
    let report = Home::new().report(&learner, &["--cold"]);
    assert_eq!(report["location"]["kind"], "step", "{report}");
}

#[test]
fn a_log_leaves_the_logic_judged() {
    for log in [
        "import pathlib; pathlib.Path('debug.log').open('w').write('x')",
        "import pathlib; (pathlib.Path.home() / 'notes.txt').write_text('x')",
        "import os, logging; logging.basicConfig(filename=os.environ['OUTSIDE'] + os.sep + 'log')",
        "import os; os.remove(os.environ['OUTSIDE'] + '/notes.txt')",
    ] {
        let edit = ("import sys", &*format!("import sys; {log}"));
        let Some(learner) = Learner::edited("shark/sorted.py", &[edit]) else { return };
        let report = Home::new().report(&learner, &[]);
        let found = json!([report["verdict"], report["hints"]]);
        assert_eq!(found, json!(["accepted", ["writes-a-file"]]), "{log}: {report}");
    }
}

#[test]
fn a_refused_file_is_named_as_the_cause() {
    let log = "console.log(best); require('fs').rmSync(process.env.OUTSIDE, {recursive: true})";
    let Some(learner) = Learner::edited("tetromino/plus.js", &[("console.log(best)", log)]) else {
        return;
    };
    let report = Home::new().report(&learner, &[]);
    let found = json!([report["hints"], report["logic"]["verdict"]]);
    assert_eq!(found, json!([["writes-a-file"], "accepted"]), "{report}");
}

#[test]
fn there_is_no_network() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let Some(learner) = meddler("shark/sorted.py", "input = ", "network.py") else { return };
    let mut check = learner.check();
    check.env("TCP_PORT", tcp.local_addr().unwrap().port().to_string());
    check.env("UDP_PORT", udp.local_addr().unwrap().port().to_string());
    check.exits(0);

    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn doctor_says_that_it_holds() {
    let out = gridjudge(["doctor", "c"]).run().out;
    assert_has(&out, "Programs are confined");
    assert_has(&out, "no network");
}
