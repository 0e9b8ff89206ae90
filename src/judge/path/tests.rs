use super::*;

#[track_caller]
fn assert_gives(expected: Option<&str>, paths: &[&str]) {
    for path in paths {
        assert_eq!(Clue::of(Path::new(path)).as_ref().map(Clue::name), expected, "{path}");
    }
}

#[test]
fn the_nearest_number_or_name_tells_the_problem() {
    let decomposed: String = "/[백준] 상어 중학교.py".nfd().collect();
    assert_gives(
        Some("shark"),
        &[
            "/BOJ_21609.java",
            "/상어중학교/main.c",
            &decomposed,
            "/Main_21609_2.java",
            "/BOJShark.c",
        ],
    );
    assert_gives(
        Some("tetromino"),
        &["/21609/g4_14500.cpp", "/study/Tetromino/src/Main.java", "/014500_a.py"],
    );
    assert_gives(None, &["/20216091/a.py", "/14500/21609-or-14500/a.py", "/21609/../a.py"]);
}

#[test]
fn a_number_outranks_a_name() {
    assert_gives(Some("tetromino"), &["/14500/shark.py"]);
    assert_gives(Some("1000"), &["/1000.py", "/21609/1000.py", "/a/plus_1000.py"]);
    assert_gives(
        Some("19237"),
        &[
            "/19237_shark.py",
            "/shark19237.py",
            "/shark_19237/a.py",
            "/[19237] 어른 상어/kim/Shark.java",
            "/shark/P_19237/a.java",
        ],
    );
    assert_gives(Some("148652"), &["/20240828/S_148652/a.java"]);
    assert_gives(Some("1012"), &["/1012.py", "/week3/BOJ_1012_배추.java"]);
}

#[test]
fn dates_weeks_and_people_are_no_problems() {
    for other in [
        "2022",
        "1214",
        "220111",
        "202201",
        "20220111",
        "2022-01-11",
        "week03(22.01.11~22.01.17)",
        "2019123456",
    ] {
        assert_gives(Some("shark"), &[&format!("/{other}/shark.py"), &format!("/shark_{other}.c")]);
        assert_gives(None, &[&format!("/{other}/a.py"), &format!("/a_{other}.py")]);
    }
    assert_gives(
        Some("shark"),
        &[
            "/21609/kim_2388.java",
            "/21609/1214.py",
            "/shark/kim2388.java",
            "/home/kim2388/shark.py",
            "/.tmpA4821b/shark.py",
            "/job-48213/shark.py",
            "/48213/a/b/c/shark.py",
        ],
    );
}

#[test]
fn the_longer_of_two_names_wins_and_half_a_word_is_none() {
    assert_gives(Some("colored-bomb"), &["/shark_as_colored_bomb.py"]);
    assert_gives(Some("adult shark"), &["/AdultShark.java", "/adultshark.py"]);
    assert_gives(None, &["/wireshark/a.py"]);
    assert_gives(Some("baby-shark"), &["/16236_baby_shark.py", "/BabyShark.java"]);
    assert_gives(Some("연구소 3"), &["/연구소3.py"]);
}

#[test]
fn a_common_word_counts_only_on_its_own() {
    assert_gives(Some("snake"), &["/snake.py", "/뱀/Main.java", "/3190_뱀.py"]);
    assert_gives(None, &["/snake_and_ladder.py", "/뱀과 사다리 게임.py", "/감시피하기.py"]);
}

#[test]
fn a_member_is_the_nearest_name_that_is_nothing_else() {
    for (path, member) in [
        ("study/kim/21609.py", "kim"),
        ("WEEK4/BOJ_21609/kim.java", "kim"),
        ("kim2388/3week/baekjoon/b21609.py", "kim2388"),
        ("kim/week03(22.01.11)/11. 구현/상어 중학교.py", "kim"),
        ("Java/1214/가/src/Main.java", "가"),
        ("./21609_kim.py", "./21609_kim.py"),
    ] {
        assert_eq!(super::members(&[(path.as_ref(), "shark")]), [member]);
    }
}

#[test]
fn a_name_that_two_people_give_one_solution_is_no_member() {
    for (paths, problems, members) in [
        (["s/kim/try.py", "s/lee/try.py"], ["dice", "dice"], ["kim", "lee"]),
        (["s/bfs/kim.py", "s/dfs/kim.py"], ["dice", "snake"], ["kim", "kim"]),
        (["s/kim/14499.py", "s/kim/14499.c"], ["dice", "dice"], ["kim", "kim"]),
    ] {
        let solutions: Vec<_> = paths.iter().map(AsRef::as_ref).zip(problems).collect();
        assert_eq!(super::members(&solutions), members);
    }
}
