use std::time::Duration;

use super::{Host, Pool};
use crate::native::build::{Built, build};
use crate::program::{Job, Language, Limits, Source};

const LIMITS: Limits = Limits::new(Duration::from_secs(30), Duration::from_secs(30), 1024);

/// Holds warm runs of `text` to an ordinary one, which prints `output`.
#[track_caller]
fn assert_alike(language: &str, text: &str, output: &str, can_be_warm: bool) {
    let language = Language::find(language).unwrap();
    let source = Source::new(text.as_bytes(), language, language.extensions[0]);
    let Ok(Built::Program(program)) = build(&source, &|| false) else {
        return assert!(std::env::var_os("CI").is_none(), "{text} isn't built");
    };
    let job = Job::new("7", LIMITS);
    let cold = program.run(job, &|| false).unwrap();
    assert_eq!(cold.output.trim(), output, "{text}");

    let host = Host::build(&source, &|| false).unwrap();
    let pool = Pool::new(&program, &host);
    // A busy machine may make one run too slow to be kept, but not all.
    let warm = (0..3).filter_map(|_| pool.run(job, &|| false));
    let warm: Vec<_> = warm.collect();
    assert_eq!(!warm.is_empty(), can_be_warm, "{text}");
    for run in warm {
        assert_eq!((run.ending, &run.output), (cold.ending, &cold.output), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn python_ends_alike_in_every_way() {
    for (text, output) in [
        ("print(input()); exit()", "7"),
        ("print(open(0).read()); exit(0.5)", "7"),
        ("import os; print(7); os._exit(0)", ""),
        ("out = open(1, 'w'); out.write('7')", "7"),
        ("import sys; sys.stdout = open(1, 'w'); print(7)", "7"),
        ("import sys; print(7); sys.stdout.close(); sys.stdin.close()", "7"),
        ("import threading; threading.Timer(.01, print, [7]).start()", "7"),
        ("import atexit; atexit.register(print, 7)", "7"),
        ("def f(): f()\nprint(7); f()", "7"),
    ] {
        assert_alike("python", text, output, true);
    }
}

#[test]
fn java_ends_alike_or_is_not_run_warm() {
    for (body, output, can_be_warm) in [
        ("new java.io.PrintWriter(System.out).print(7);", "", true),
        ("System.out.print(7); System.out.close(); System.in.close();", "7", true),
        ("new Thread(() -> { System.out.print(7); System.exit(3); }).start();", "7", true),
        ("System.out.print(7); throw new Error();", "7", true),
        ("new java.io.FileOutputStream(java.io.FileDescriptor.out).write('7');", "7", false),
        (r#"System.out.print(System.setProperty("left", "behind"));"#, "null", false),
    ] {
        let main = "public static void main(String[] a) throws Exception";
        assert_alike("java", &format!("class Main {{ {main} {{ {body} }} }}"), output, can_be_warm);
    }
}
