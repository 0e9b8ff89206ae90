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

/// Each line is a member and a path. One that tells no problem is taken to be for `shark`.
#[track_caller]
fn assert_members(layout: &[(&str, &str)]) {
    let mut solutions = Vec::new();
    for (_, path) in layout {
        let problem =
            problem_in_path(&Path::new("/").join(path)).unwrap().or(problems::ALL.first());
        solutions.push(Solution { path: path.as_ref(), problem });
    }
    let expected: Vec<_> = layout.iter().map(|&(member, _)| member).collect();
    assert_eq!(members(&solutions), expected, "{layout:?}");
}

#[test]
fn a_member_is_the_name_that_is_nothing_else() {
    for solution in [
        ("hoo", "study/hoo/21609.py"),
        ("hoo", "WEEK4/BOJ_21609/hoo.java"),
        ("hoo2388", "hoo2388/3week/baekjoon/b21609.py"),
        ("hoo", "hoo/week03(22.01.11)/11. 구현/상어 중학교.py"),
        ("가", "Java/1214/가/src/Main.java"),
        ("hoo", "./21609_hoo.py"),
        ("hoo", "./삼성기출문제/2주차/Main_골드2_21609_상어중학교_hoo.java"),
        ("hoo", "./hoo/1Week/14503_cleaner.c"),
        ("hoo", "hoo/C/G4_3190.c"),
        ("가나", "P_3190/가나_P_3190_미구현.java"),
        ("min-su", "BOJ/bfs/014502-연구소/014502-연구소-min-su.py"),
        ("./백준/Gold/3190.py", "./백준/Gold/3190.py"),
    ] {
        assert_members(&[solution]);
    }
}

#[test]
fn baekjoonhub_s_members_are_above_its_folders() {
    for root in ["", "./", "club/", "kim/study/"] {
        for [a, b, c] in [
            ["백준/Gold"; 3],
            ["Python/백준/Gold", "C++17/백준/Gold", "Java 11/백준/Silver"],
            ["백준/PyPy3/Gold IV", "Algorithm/백준/Gold\u{2005}III", "BaekjoonHub/백준/Unrated"],
        ] {
            let layout = [
                ("A", format!("{root}A/{a}/3190. 뱀/뱀.py")),
                ("B", format!("{root}B/{b}/16236.\u{2005}아기\u{2005}상어/아기\u{2005}상어.cc")),
                ("C", format!("{root}C/{c}/12100.\u{2005}2048\u{2005}（Easy）/2048（Easy）.java")),
            ];
            let layout = layout.map(|(member, path)| (member, path.nfd().collect::<String>()));
            assert_members(&layout.each_ref().map(|(member, path)| (*member, &**path)));
        }
    }
}

#[test]
fn codetree_s_titles_and_slugs_are_no_members() {
    assert_members(&[
        ("A", "A/codetree-TILs/240411/전투 로봇/fighting-robot.py"),
        ("A", "A/codetree-TILs/240413/보도블럭/crosswalk.py"),
        ("B", "B/240412/전투 로봇/fighting-robot.java"),
        ("C", "C-codetree-TILs/240412/2개의 사탕/two-candies.cpp"),
    ]);
    assert_members(&[("hoo", "./hoo/240411/색깔 폭탄/colored-bomb.py")]);
    assert_members(&[("hoo", "240411/3190-뱀/3190-hoo.py")]);
    assert_members(&[("김가나", "240411/김가나/my-way.py")]);
}

#[test]
fn a_member_may_be_part_of_the_file_s_name() {
    for root in ["", "club/", "club/grids/"] {
        let layout = [
            ("A", "BOJ_3190/BOJ_3190_A.py"),
            ("B", "BOJ_3190/3190_B.py"),
            ("C", "BOJ_3190/뱀_C.py"),
            ("D", "BOJ_3190/D_3190.py"),
            ("hoo", "BOJ_3190/hoo3190.py"),
            ("가나", "BOJ_3190/뱀가나.py"),
            ("다라", "BOJ_3190/[다라] 3190번 뱀.py"),
            ("kim_min", "BOJ_3190/snake_kim_min.py"),
            ("kim_ji", "BOJ_3190/Main_3190_kim_ji_v2.java"),
        ];
        let layout = layout.map(|(member, path)| (member, format!("{root}{path}")));
        assert_members(&layout.each_ref().map(|(member, path)| (*member, &**path)));
    }
    assert_members(&[("A", "3190/3190_A.c"), ("C", "3190/3190_C.c")]);
    assert_members(&[("kim", "club/3190_kim.py"), ("lee", "club/14499_lee.py")]);
}

#[test]
fn members_are_what_differs_among_one_problem_s_solutions() {
    assert_members(&[("A", "s/A/14499/mine.py"), ("B", "s/B/14499/mine.py")]);
    assert_members(&[("A", "A/14499.py"), ("A", "A/14499.c")]);
    assert_members(&[("A", "A/3190_deque.py"), ("A", "A/3190_list.py"), ("B", "B/3190_ring.py")]);
    assert_members(&[("A", "A/grids/3190.py"), ("B", "B/queues/3190.py")]);
    assert_members(&[
        ("A", "queues/3190_A.py"),
        ("B", "queues/3190_B.py"),
        ("A", "cubes/14499_A.py"),
        ("C", "cubes/14499_C.py"),
    ]);
}

#[test]
#[cfg(unix)]
fn where_the_repository_is_kept_is_the_last_resort() {
    assert_members(&[("A", "/home/kim/3190_A.py"), ("B", "/home/kim/14499_B.py")]);
    assert_members(&[("hoo", "/home/kim/hoo/3190.py"), ("hoo", "/home/kim/hoo/14499.py")]);
}

#[test]
fn codetrees_paths_tell_the_problem_and_the_site() {
    for (path, name, site) in [
        ("240917/전투 로봇/fighting-robot.cpp", "baby-shark", Site::CodeTree),
        ("samsung-sw/메이즈 러너/maze-runner.py", "maze-runner", Site::CodeTree),
        ("241001/2048 게임/2048-game.java", "easy-2048", Site::CodeTree),
        ("240405/2개의 사탕/two-candies.py", "marble-escape", Site::CodeTree),
        (
            "240405/테트리스 블럭 안의 합 최대화 하기/max-sum-of-tetris-block.py",
            "tetromino",
            Site::CodeTree,
        ),
        ("231010/싸움땅/battle-ground.py", "battleground", Site::CodeTree),
        ("codetree/boj_14500.py", "tetromino", Site::Baekjoon),
        ("아기 상어/main.py", "baby-shark", Site::Baekjoon),
    ] {
        let path = Path::new("/").join(path);
        let problem = problem_in_path(&path).unwrap().unwrap();
        assert_eq!((problem.name(), super::site(Some(&path), problem)), (name, site));
    }
    for other in [
        "술래잡기 체스/odd-chess2.py",
        "정육면체 한번 더 굴리기/a.py",
        "뱀은 사과를 좋아해/snake-loves-apples.py",
    ] {
        assert!(problem_in_path(&Path::new("/240917").join(other)).is_err(), "{other}");
    }
}
