//! `gen`, `validate` and `export`, and help.

use std::collections::HashSet;
use std::fs;

use gridjudge::{Recipe, problems};

use crate::support::{Run, Scratch, assert_has, gridjudge};

#[test]
fn generated_inputs_are_valid_varied_and_reproducible() {
    for problem in problems::all() {
        let generate = |seed| {
            let mut recipe = Recipe::default();
            recipe.seed = seed;
            problem.generate(&recipe).unwrap().collect::<String>()
        };
        let inputs: Vec<_> = (0..40).map(generate).collect();
        inputs.iter().for_each(|input| problem.validate(&mut input.as_bytes()).unwrap());
        assert!(inputs.iter().collect::<HashSet<_>>().len() > 35, "{}", problem.name());
        assert!(inputs.iter().map(|input| input.lines().next()).collect::<HashSet<_>>().len() > 8);
        assert_eq!(gridjudge(["gen", problem.name(), "--seed", "3"]).exits(0).out, inputs[3]);
    }
    let board =
        gridjudge(["gen", "shark", "--seed", "1", "--size", "20", "--colors", "4"]).exits(0).out;
    assert_eq!(
        board.split_whitespace().collect::<HashSet<_>>(),
        HashSet::from(["20", "-1", "0", "1", "2", "3", "4"])
    );
}

#[test]
fn gen_reaches_the_limits_of_solve_and_no_further() {
    let long = gridjudge(["gen", "tetromino", "--size", "2x100000"]).exits(0).out;
    gridjudge(["solve", "tetromino"]).feed(long).exits(0);
    assert!(
        gridjudge(["gen", "shark", "--size", "1024", "--colors", "100"])
            .exits(0)
            .out
            .starts_with("1024 100\n")
    );
    for (arguments, cause) in [
        ("shark --size 1025", "N is 1025"),
        ("colored-bomb --size 65", "N is 65"),
        ("shark --colors 257", "M is 257"),
        ("shark --size 3x4", "square"),
        ("tetromino --size 1x3", "no piece fits"),
        ("tetromino --colors 2", "no colours"),
        ("tetromino --size big", "4x500"),
    ] {
        assert_has(&gridjudge(["gen"]).args(arguments.split(' ')).refusal(), cause);
    }
}

#[test]
fn gen_streams_until_its_reader_leaves() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    gridjudge(["gen", "tetromino", "--size", "100000"]).stdout(writer).exits(0);
}

#[test]
fn validate_names_the_line_and_the_rule() {
    for input in ["2 1\n1 0\n-1 1\n", "2 1 \r\n1 0\t\r\n-1 1", "2 1\n1 0\n-1 1\n\n \n"] {
        assert_eq!(gridjudge(["validate", "shark"]).feed(input).exits(0).out, "valid\n");
    }
    for (input, complaint) in [
        ("", "line 1: the input is empty"),
        ("\u{feff}1 1\n1\n", "line 1: the file starts with a byte-order mark"),
        ("1 1 1\n", "line 1: this line should have 2 values, not 3"),
        ("21 1\n", "line 1: N is 21"),
        ("1 6\n1\n", "line 1: M is 6"),
        ("1 1\r1\r", "line 1: a line must end in LF"),
        ("1 1\n\n1\n", "line 2: a blank line"),
        ("1 1\n 1\n", "line 2: values must have exactly one space"),
        ("2 1\n1  1\n1 1\n", "line 2: values must"),
        ("2 1\n1 1\n1\t1\n", "line 3: values must"),
        ("1 1\n01\n", "line 2: `01` must be written as `1`"),
        ("1 1\n−1\n", "must be written as `-1`"),
        ("1 1\n2\n", "line 2: a cell can't be `2`"),
        ("2 1\n1 1 1 1\n", "line 2: this line should have 2 values, not 4"),
        ("2 1\n1 1\n", "line 2: too few rows"),
        ("1 1\n1\n\n1\n", "line 4: there is too much here"),
    ] {
        assert_has(&gridjudge(["validate", "shark"]).feed(input).exits(1).out, complaint);
    }
    gridjudge(["validate", "shark", "absent.txt"]).refusal();
}

#[test]
fn suites_are_official_and_small() {
    for (problem, seed) in
        problems::all().iter().flat_map(|problem| (0..3).map(move |seed| (problem, seed)))
    {
        let suite = problem.suite(seed);
        assert!(suite.len() <= 140);
        suite.iter().for_each(|case| problem.validate(&mut case.input.as_bytes()).unwrap());
    }
}

#[test]
fn export_writes_pairs_and_overwrites_nothing() {
    let scratch = Scratch::new();
    let folder = scratch.path("새 폴더/test");
    gridjudge(["export", "shark"]).arg(&folder).exits(0);
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        2 * problems::find("shark").unwrap().suite(0).len()
    );
    assert_eq!(fs::read_to_string(folder.join("001-edge.in")).unwrap(), "1 1\n-1\n");
    assert_eq!(fs::read_to_string(folder.join("001-edge.out")).unwrap(), "0\n");

    let own = scratch.write("own/003-edge.out", "mine");
    assert_has(&gridjudge(["export", "shark"]).arg(scratch.path("own")).refusal(), "003-edge.out");
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
    assert_eq!(fs::read_dir(scratch.path("own")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn oj_passes_a_right_program_and_fails_a_wrong_one() {
    let Some(oj) = crate::support::installed(&["oj"]) else { return };
    let scratch = Scratch::new();
    gridjudge(["export", "shark"]).arg(scratch.path("test")).exits(0);
    // A fresh cache entry keeps `oj` from asking the network for updates.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let entry = serde_json::json!({"time": now, "version": "0.0.0"});
    let cache = serde_json::json!({"online-judge-tools": entry, "online-judge-api-client": entry});
    scratch.write("cache/online-judge-tools/pypi.json", cache.to_string());
    for (solving, status, said) in
        [("shark", 0, "test success"), ("colored-bomb", 1, "test failed")]
    {
        let command = format!("'{}' solve {solving}", env!("CARGO_BIN_EXE_gridjudge"));
        let mut test = std::process::Command::new(&oj);
        test.args(["test", "-d", "test", "-c", &command]).current_dir(scratch.root());
        let ran = test.env("XDG_CACHE_HOME", scratch.path("cache")).exits(status);
        assert_has(&(ran.out + &ran.err), said);
    }
}

#[test]
fn the_problems_are_listed_with_their_limits() {
    let text = gridjudge(["problems", "--locale", "ko"]).exits(0).out;
    let row = text.lines().find(|row| row.starts_with("fishing-king")).unwrap();
    assert_eq!(
        row.split_whitespace().collect::<Vec<_>>().join(" "),
        "fishing-king 17143 낚시왕 1 s, 512 MB R 2..100, C 2..100, M 0..10000"
    );
    let list: serde_json::Value =
        serde_json::from_str(&gridjudge(["problems", "--format", "json"]).exits(0).out).unwrap();
    assert_eq!(list.as_array().unwrap().len(), problems::all().len());
    assert_eq!([&list[0]["number"], &list[0]["extra"]], [&serde_json::json!(21609), &false.into()]);
}

#[test]
fn help_teaches_by_example_in_both_languages() {
    for command in
        ["", "check", "solve", "trace", "gen", "validate", "export", "problems", "completions"]
    {
        let help = |locale| {
            gridjudge(command.split_whitespace()).args(["--locale", locale, "--help"]).exits(0).out
        };
        assert_has(&help("en"), "Examples:\n");
        assert_has(&help("en"), "colored-bomb");
        assert_has(&help("ko"), "상어 중학교");
        assert!(
            !["Usage", "Options", "Print"].iter().any(|word| help("ko").contains(word)),
            "{}",
            help("ko")
        );
    }
    assert_has(&gridjudge(["completions", "bash"]).exits(0).out, "colored-bomb");
}

#[test]
fn slips_of_the_hand_get_suggestions() {
    for (arguments, advice) in [
        ("solve shrak", "Did you mean `shark`?"),
        ("solve 14050", "Did you mean `tetromino`?"),
        ("solve 상어중학고 --locale ko", "혹시 `shark` 문제인가요?"),
        ("chek a.c", "Did you mean `check`?"),
        ("a.cpp", "Did you mean `check a.cpp`?"),
        ("check a.c --json", "Did you mean `--format json`?"),
        ("check shark a.c", "`--problem shark`"),
        ("check a.c --sead 1", "Did you mean `--seed`?"),
        ("check a.c --jobs 0 --locale ko", "쓸 수 없는 값입니다"),
        ("check a.c --time-limit nan", "0.001"),
        ("check a.c --language go", "kotlin"),
        ("check", "missing"),
    ] {
        assert_has(&gridjudge(arguments.split(' ')).refusal(), advice);
    }
}
