use std::process::Stdio;

use crate::support::{Run, Scratch, assert_has, gridjudge};

#[test]
fn the_example_boards_are_solved_by_name_and_by_number() {
    for (name, number, answer) in [("shark", "21609", "92\n"), ("tetromino", "14500", "319\n")] {
        let path = format!("examples/boards/{name}.txt");
        let board = std::fs::read(&path).unwrap();
        let ran = gridjudge(["solve", name, &path]).exits(0);
        assert_eq!((ran.out.as_str(), ran.err.as_str()), (answer, ""));
        assert_eq!(gridjudge(["solve", number]).feed(&board).exits(0).out, answer);
        assert_eq!(gridjudge(["solve", number, "-"]).feed(&board).exits(0).out, answer);
        assert_eq!(
            gridjudge(["solve", name, &path]).env("GRIDJUDGE_CPU", "portable").exits(0).out,
            answer
        );
    }
}

#[test]
fn large_and_negative_values_are_exact() {
    let solve = |board| gridjudge(["solve", "tetromino"]).feed(board).exits(0).out;
    assert_eq!(solve("1 4\n-1 -2 -3 -4"), "-10\n");
    assert_eq!(
        solve("3 4\n1 1 1 1\n1 1 1 1\n1000000000 1000000000 1000000000 1000000000"),
        "4000000000\n"
    );
}

#[test]
fn a_wrong_input_names_the_file_the_line_and_the_cause() {
    let scratch = Scratch::new();
    let path = scratch.write("입력 1.txt", "2 1\n1 1\n1 2\n");
    assert_has(
        &gridjudge(["solve", "shark"]).arg(path).refusal(),
        "입력 1.txt: line 3: 2 is out of range",
    );
    assert_has(&gridjudge(["solve", "shark", "absent.txt"]).refusal(), "absent.txt: no such file");
    for (problem, input, cause) in [
        ("shark", "1025 5\n", "N is 1025"),
        ("shark", "3 101\n", "M is 101"),
        ("shark", "3 2\n1 3\n2 1\n", "swapped"),
        ("tetromino", "100000 100000\n1 2 3\n", "too short"),
        ("tetromino", "100001 4\n", "N is 100001"),
        ("tetromino", "1 3\n1 2 3\n", "no piece fits"),
    ] {
        assert_has(&gridjudge(["solve", problem]).feed(input).refusal(), cause);
    }
}

#[test]
fn the_option_beats_lc_all_which_beats_lang() {
    let korean = |options: &[&str], lc_all: &str, lang: &str| {
        let message = gridjudge(["solve", "shark"])
            .args(options)
            .env("LC_ALL", lc_all)
            .env("LANG", lang)
            .refusal();
        message.contains("입력이 비어 있습니다")
    };
    assert!(korean(&[], "", "ko_KR.UTF-8"));
    assert!(!korean(&[], "C", "ko_KR.UTF-8"));
    assert!(korean(&["--locale", "ko"], "C", "C"));
    assert!(!korean(&["--locale=en"], "ko_KR.UTF-8", "C"));
}

#[test]
fn a_closed_output_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = gridjudge(["solve", "shark", "examples/boards/shark.txt"])
        .stdout(Stdio::from(writer))
        .exits(0);
    assert_eq!(ran.err, "");
}
