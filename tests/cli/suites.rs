//! Faults that show only on a large or a rare input are caught, whatever the seed.
//!
//! A table that is too small is written as one that drops what doesn't fit, so that the program's
//! behaviour is defined and only a wrong answer can give it away.

use std::process::Command;

use gridjudge::problems;
use serde_json::Value;

use crate::learner::{Edits, Learner};
use crate::support::{Run, gridjudge, installed};

/// What the program assumes, and the edits that make it so.
type Fault<'a> = (&'a str, Edits<'a>);

#[track_caller]
fn assert_caught(program: &str, faults: &[Fault]) {
    let problem = program.split('/').next().unwrap();
    assert_caught_as(problem, program, &[], faults);
}

/// `program` is right for `problem` after the edits of `base`, and wrong with any of `faults`.
#[track_caller]
fn assert_caught_as(problem: &str, program: &str, base: Edits, faults: &[Fault]) {
    let Some(compiler) = installed(&["gcc", "clang"]) else { return };
    let problem = problems::find(problem).unwrap();
    // Largest first, where most of these faults show.
    let cases: Vec<_> = problem
        .suite(0)
        .into_iter()
        .rev()
        .filter(|case| case.kind != "random")
        .map(|case| (problem.solve(&mut case.input.as_bytes(), &|_| {}).unwrap(), case.input))
        .collect();
    let first_failure = |edits: Edits| {
        let learner = Learner::edited(program, &[base, edits].concat()).unwrap();
        let binary = learner.scratch.path("built.exe");
        Command::new(&compiler).args(["-O1", "-w", "-o"]).args([&binary, &learner.path]).exits(0);
        let fails = |(answer, input): &(String, String)| {
            !Command::new(&binary).feed(input).exits(0).out.lines().eq(answer.lines())
        };
        assert!(!fails(cases.last().unwrap()), "even the smallest input fails: {edits:?}");
        cases.iter().position(fails)
    };
    assert_eq!(first_failure(&[]), None);
    let missed = faults.iter().filter(|(_, edits)| first_failure(edits).is_none());
    assert_eq!(missed.map(|(name, _)| *name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn baby_shark() {
    const KEYED: (&str, &str) = ("int best = -1;", "int best = -1, least = 1 << 30;");
    const CHOICE: &str = "if (best == -1 || dist[i][j] < best) {";
    let faults: &[Fault] = &[
        (
            "ten to a row",
            &[
                KEYED,
                (
                    CHOICE,
                    "if (dist[i][j] * 1000 + i * 10 + j < least) { least = dist[i][j] * 1000 + i * 10 + j;",
                ),
            ],
        ),
        (
            "18 to a row",
            &[
                KEYED,
                (
                    CHOICE,
                    "if (dist[i][j] * 1000 + i * 18 + j < least) { least = dist[i][j] * 1000 + i * 18 + j;",
                ),
            ],
        ),
        (
            "300 to a distance",
            &[
                KEYED,
                (
                    CHOICE,
                    "if (dist[i][j] * 300 + i * 20 + j < least) { least = dist[i][j] * 300 + i * 20 + j;",
                ),
            ],
        ),
        (
            "no fish is 240 away",
            &[("dist[i][j] == -1 ||", "dist[i][j] == -1 || dist[i][j] >= 240 ||")],
        ),
        ("a queue of 399", &[("while (front < back)", "while (front < back && front < 397)")]),
        ("398 meals", &[("while (1)", "for (int meal = 0; meal < 398; meal++)")]),
        ("1,000 seconds", &[("while (1)", "while (answer < 1000)")]),
        (
            "a list of 200 prey",
            &[
                ("int best = -1;", "int best = -1, prey = 0;"),
                ("if (best == -1 ||", "if (++prey > 200) continue; if (best == -1 ||"),
            ],
        ),
    ];
    assert_caught("baby-shark/learner.c", faults);
}

#[test]
fn chicken_delivery() {
    let faults: &[Fault] = &[
        (
            "1,715 choices of six",
            &[(
                "if (cnt == m) {",
                "if (cnt == m) { static int tried; if (m == 6 && ++tried > 1715) return;",
            )],
        ),
        (
            "1,715 choices of seven",
            &[(
                "if (cnt == m) {",
                "if (cnt == m) { static int tried; if (m == 7 && ++tried > 1715) return;",
            )],
        ),
        (
            "1,715 choices from the end",
            &[
                (
                    "if (cnt == m) {",
                    "if (cnt == m) { static int tried; if (++tried > 1715) return;",
                ),
                ("int i = start; i < shops; i++", "int i = shops - 1; i >= start; i--"),
            ],
        ),
        ("12 shops", &[("i < shops; i++", "i < shops && (i < 12 || m == 13); i++")]),
        ("12 are kept at most", &[("j < m; j++", "j < m && j < 12; j++")]),
        ("99 houses", &[("i < houses", "i < houses && i < 99")]),
        ("no shop is 98 away", &[("near = 1000000", "near = 97")]),
        ("no cost is 8,500", &[("best = 1000000", "best = 8500")]),
    ];
    assert_caught("chicken-delivery/learner.c", faults);
}

#[test]
fn dice() {
    let faults: &[Fault] = &[
        ("999 commands", &[("i < k;", "i < k && i < 999;")]),
        ("999 lines of output", &[("printf(", "static int lines; if (++lines < 1000) printf(")]),
        ("19 to a row", &[("board[x][y]", "board[(x * 19 + y) / 19 % 20][y % 19]")]),
        (
            "a cell's number in a byte",
            &[("board[x][y]", "board[(x * m + y) % 256 / m][(x * m + y) % 256 % m]")],
        ),
        (
            "a far inner cell isn't read",
            &[("scanf(\"%d\", &board[i][j]);", "scanf(\"%d\", &board[i][j]); board[17][11] = 0;")],
        ),
    ];
    assert_caught("dice/learner.c", faults);
}

#[test]
fn easy_2048() {
    const CUT_SHORT: (&str, &str) =
        ("if (depth == 5) {", "if (depth == 5) { static int tried; if (++tried > 1000) return;");
    const TURN_BACK: (&str, &str) =
        ("left();\n        dfs", "left(); for (int k = d; k < 4; k++) rotate();\n        dfs");
    let faults: &[Fault] = &[
        ("1,000 sequences, turning", &[CUT_SHORT]),
        (
            "1,000 sequences, turning the other way",
            &[CUT_SHORT, ("tmp[j][n - 1 - i]", "tmp[n - 1 - j][i]")],
        ),
        (
            "1,000 sequences, of which up is last",
            &[
                CUT_SHORT,
                TURN_BACK,
                ("    dfs(0);", "    for (int k = 0; k < 0; k++) rotate(); dfs(0);"),
            ],
        ),
        (
            "1,000 sequences, of which left is last",
            &[
                CUT_SHORT,
                TURN_BACK,
                ("    dfs(0);", "    for (int k = 0; k < 1; k++) rotate(); dfs(0);"),
            ],
        ),
        (
            "1,000 sequences, of which down is last",
            &[
                CUT_SHORT,
                TURN_BACK,
                ("    dfs(0);", "    for (int k = 0; k < 2; k++) rotate(); dfs(0);"),
            ],
        ),
        (
            "1,000 sequences, of which right is last",
            &[
                CUT_SHORT,
                TURN_BACK,
                ("    dfs(0);", "    for (int k = 0; k < 3; k++) rotate(); dfs(0);"),
            ],
        ),
        (
            "tiles in a short",
            &[("line[cnt - 1] *= 2", "line[cnt - 1] = (short)(line[cnt - 1] * 2)")],
        ),
        (
            "a line of 19",
            &[("j < n; j++) {\n            if (board", "j < n && j < 19; j++) { if (board")],
        ),
        ("the last cell isn't read", &[("    dfs(0);", "    board[19][19] = 0; dfs(0);")]),
    ];
    assert_caught("easy-2048/learner.c", faults);
}

#[test]
fn fine_dust() {
    let faults: &[Fault] = &[
        ("999 seconds", &[("i < t;", "i < t && i < 999;")]),
        (
            "no cell has over 1,000",
            &[(
                "board[i][j] += added[i][j];",
                "board[i][j] += added[i][j]; if (board[i][j] > 1000) board[i][j] = 1000;",
            )],
        ),
        (
            "a list of 2,400 dusty cells",
            &[
                ("void spread(void) {", "void spread(void) { int listed = 0;"),
                ("< 5) continue;", "< 5 || ++listed > 2400) continue;"),
            ],
        ),
        ("a sum of 21 bits", &[("\", sum)", "\", sum % (1 << 21))")]),
        (
            "it stops after 100 seconds in which nothing is taken in",
            &[(
                "        blow();",
                "        static int idle; idle = board[up - 1][0] + board[down + 1][0] ? 0 : idle + 1; if (idle > 100) break; blow();",
            )],
        ),
        (
            "a far inner cell doesn't spread",
            &[("< 5) continue;", "< 5 || (r == 40 && c == 45)) continue;")],
        ),
    ];
    assert_caught("fine-dust/learner.c", faults);
}

#[test]
fn fishing_king() {
    let faults: &[Fault] = &[
        ("9,999 sharks", &[("i < k;", "i < k && i < 9999;")]),
        (
            "128 sharks to a cell",
            &[
                (
                    "    memset(next,",
                    "    static int came[101][101]; memset(came, 0, sizeof came); memset(next,",
                ),
                ("if (next[r][c].z <", "if (++came[r][c] <= 128 && next[r][c].z <"),
            ],
        ),
        (
            "no shark is 100 deep",
            &[("r <= n; r++)\n            if (sea", "r <= n && r < 100; r++) if (sea")],
        ),
        ("a speed has three digits", &[("s.s % (", "s.s % 1000 % (")]),
        ("a speed in a byte", &[("s.s % (", "s.s % 256 % (")]),
        ("a size has four digits", &[("total += sea[r][c].z", "total += sea[r][c].z % 10000")]),
        (
            "size and speed in one key",
            &[("next[r][c].z < s.z", "next[r][c].z * 1000 + next[r][c].s < s.z * 1000 + s.s")],
        ),
        ("no total is 990,000", &[("\", total)", "\", total % 990000)")]),
        (
            "900 bounces",
            &[
                (
                    "int steps = s.s % (s.d <= 2 ? 2 * (n - 1) : 2 * (m - 1));",
                    "int steps = s.s, bounces = 0;",
                ),
                ("while (steps > 0)", "while (steps > 0 && bounces++ < 900)"),
            ],
        ),
    ];
    assert_caught("fishing-king/learner.c", faults);
}

#[test]
fn laboratory() {
    let faults: &[Fault] = &[
        (
            "37,000 plans",
            &[(
                "if (walls == 3) {",
                "if (walls == 3) { static int tried; if (++tried > 37000) return;",
            )],
        ),
        (
            "37,000 plans from the end",
            &[
                (
                    "if (walls == 3) {",
                    "if (walls == 3) { static int tried; if (++tried > 37000) return;",
                ),
                ("i / m;", "n - 1 - i / m;"),
                ("i % m;", "m - 1 - i % m;"),
            ],
        ),
        (
            "nine viruses",
            &[
                ("int cnt = 0;", "int cnt = 0, viruses = 0;"),
                ("== 2) spread", "== 2 && ++viruses < 10) spread"),
            ],
        ),
        (
            "20 rounds of spreading",
            &[
                ("void spread(int r, int c) {", "int far[8][8]; void spread(int r, int c) {"),
                (
                    "if (tmp[nr][nc] != 0) continue;",
                    "if (map[nr][nc] != 0 || far[r][c] >= 20) continue; if (tmp[nr][nc] != 0 && far[nr][nc] <= far[r][c] + 1) continue; far[nr][nc] = far[r][c] + 1;",
                ),
            ],
        ),
        (
            "a queue of 50",
            &[
                ("int cnt = 0;", "int cnt = 0; queued = 0;"),
                ("m, best;", "m, best, queued;"),
                ("!= 0) continue;\n        tmp", "!= 0 || ++queued > 50) continue; tmp"),
            ],
        ),
        ("no wall on the last cell of 64", &[("i < n * m;", "i < n * m && i < 63;")]),
        ("no area is 59", &[("cnt > best", "cnt > best && cnt < 59")]),
    ];
    assert_caught("laboratory/learner.c", faults);
}

#[test]
fn marble_escape() {
    const FLAT: (&str, &str) = ("int visited[10][10][10][10];", "int visited[10000];");
    const START_UNMARKED: (&str, &str) =
        ("visited[start.rr][start.rc][start.br][start.bc] = 1;", "");
    const SEEN: &str = "visited[next.rr][next.rc][next.br][next.bc]";
    let faults: &[Fault] = &[
        ("a queue of 100", &[("queue[tail++] = next", "if (tail < 100) queue[tail++] = next")]),
        ("a queue of 256", &[("queue[tail++] = next", "if (tail < 256) queue[tail++] = next")]),
        (
            "N to a row",
            &[
                FLAT,
                START_UNMARKED,
                (SEEN, "visited[(next.rr * n + next.rc) * 100 + next.br * n + next.bc]"),
            ],
        ),
        (
            "ten to the red marble's place",
            &[
                FLAT,
                START_UNMARKED,
                (SEEN, "visited[(next.rr * 10 + next.rc) * 10 + next.br * 10 + next.bc]"),
            ],
        ),
        (
            "64 to the red marble's place",
            &[
                FLAT,
                START_UNMARKED,
                (SEEN, "visited[(next.rr * 10 + next.rc) * 64 + next.br * 10 + next.bc]"),
            ],
        ),
        (
            "a state in a byte",
            &[
                FLAT,
                START_UNMARKED,
                (SEEN, "visited[(next.rr * 1000 + next.rc * 100 + next.br * 10 + next.bc) % 256]"),
            ],
        ),
        ("a roll of six cells", &[("while (board[*r][*c]", "while (moved < 6 && board[*r][*c]")]),
    ];
    assert_caught("marble-escape/learner.c", faults);
}

#[test]
fn population() {
    let faults: &[Fault] = &[
        ("1,999 days", &[("while (1)", "while (days < 1999)")]),
        ("a sum in 16 bits", &[("sum += board[r][c]", "sum = (sum + board[r][c]) % 65536")]),
        ("no sum is 240,000", &[("sum += board[r][c]", "sum = (sum + board[r][c]) % 240000")]),
        (
            "a size in a byte",
            &[
                ("sum / back", "sum / (back % 256 ? back % 256 : 1)"),
                ("while (1)", "while (days < 2001)"),
            ],
        ),
        (
            "a queue of 2,400",
            &[("if (visited[nr][nc]) continue;", "if (visited[nr][nc] || back == 2400) continue;")],
        ),
        (
            "1,249 unions a day",
            &[
                ("if (visited[i][j]) continue;", "if (visited[i][j] || moved == 1249) continue;"),
                ("moved = 1;", "moved++;"),
            ],
        ),
    ];
    assert_caught("population/learner.c", faults);
}

#[test]
fn ramps() {
    let faults: &[Fault] = &[
        ("the last step of 99 isn't looked at", &[("i = 1; i < n;", "i = 1; i < n && i < 99;")]),
        ("ramps are marked in 32 bits", &[("used[j]", "used[j % 32]")]),
        ("ramps past the 64th cell aren't marked", &[("used[j] = 1", "used[j] = j < 64")]),
        ("only 64 marks are cleared", &[("i < n; i++) used", "i < n && i < 64; i++) used")]),
        (
            "a ramp up is checked for 90 cells",
            &[("int j = i - l;", "int j = i - (l < 90 ? l : 90);")],
        ),
        ("a ramp down is checked for 90 cells", &[("j < i + l;", "j < i + l && j < i + 90;")]),
        ("a height has one digit", &[("road[j] = board[i][j];", "road[j] = board[i][j] % 10;")]),
        ("no count is 200", &[("\", count)", "\", count % 200)")]),
    ];
    assert_caught("ramps/learner.c", faults);
}

#[test]
fn robot_vacuum() {
    let faults: &[Fault] = &[
        ("2,500 moves", &[("while (1)", "for (int move = 0; move < 2500; move++)")]),
        ("2,300 cells", &[("while (1)", "while (count < 2300)")]),
        (
            "40 steps back in a row",
            &[(
                "if (moved) continue;",
                "static int backs; backs = moved ? 0 : backs + 1; if (moved) continue; if (backs > 40) break;",
            )],
        ),
    ];
    assert_caught("robot-vacuum/learner.c", faults);
}

#[test]
fn shark_elementary() {
    const CHOICE: &str = "if (liked > best_liked || (liked == best_liked && empty > best_empty)) {";
    let faults: &[Fault] = &[
        (
            "ten to a row",
            &[(
                CHOICE,
                "liked = 100000 + liked * 10000 + empty * 1000 - r * 10 - c; if (liked > best_liked) {",
            )],
        ),
        (
            "16 to a row",
            &[(
                CHOICE,
                "liked = 100000 + liked * 10000 + empty * 1000 - r * 16 - c; if (liked > best_liked) {",
            )],
        ),
        (
            "18 to a row",
            &[(
                CHOICE,
                "liked = 100000 + liked * 10000 + empty * 1000 - r * 18 - c; if (liked > best_liked) {",
            )],
        ),
        (
            "256 to a free seat",
            &[(
                CHOICE,
                "liked = 100000 + liked * 10000 + empty * 256 - r * 20 - c; if (liked > best_liked) {",
            )],
        ),
        (
            "three to a liked neighbour",
            &[(CHOICE, "liked = 100000 + liked * 3 + empty; if (liked > best_liked) {")],
        ),
        (
            "a student in a byte",
            &[(
                "board[nr][nc] == who",
                "who ? board[nr][nc] && (board[nr][nc] - who) % 256 == 0 : !board[nr][nc]",
            )],
        ),
        ("a sum in 16 bits", &[("\", sum)", "\", sum % 65536)")]),
        ("no sum is 300,000", &[("\", sum)", "\", sum % 300000)")]),
    ];
    assert_caught("shark-elementary/learner.c", faults);
}

#[test]
fn snake() {
    const CRASH: &str = "if (board[nr][nc] == 2) break;";
    let faults: &[Fault] = &[
        ("9,999 seconds", &[("while (1)", "while (t < 9999)")]),
        ("99 turns", &[("i < l;", "i < l && i < 99;")]),
        ("99 apples", &[("board[r - 1][c - 1] = 1", "board[r - 1][c - 1] = i < 99")]),
        (
            "a body of 99",
            &[("if (board[nr][nc] != 1)", "if (board[nr][nc] != 1 || head - tail == 98)")],
        ),
        (
            "a ring of 100",
            &[
                ("qr[tail]][qc[tail]]", "qr[tail % 100]][qc[tail % 100]]"),
                ("qr[head]", "qr[head % 100]"),
                ("qc[head]", "qc[head % 100]"),
            ],
        ),
        (
            "ten to a row",
            &[(
                CRASH,
                "int hit = 0; for (int i = tail; i <= head; i++) hit |= qr[i] * 10 + qc[i] == nr * 10 + nc; if (hit) break;",
            )],
        ),
        (
            "99 to a row",
            &[(
                CRASH,
                "int hit = 0; for (int i = tail; i <= head; i++) hit |= qr[i] * 99 + qc[i] == nr * 99 + nc; if (hit) break;",
            )],
        ),
        (
            "a place is its digits joined",
            &[(
                CRASH,
                "int hit = 0; for (int i = tail; i <= head; i++) hit |= (qr[i] + 1) * (qc[i] < 9 ? 10 : 100) + qc[i] == (nr + 1) * (nc < 9 ? 10 : 100) + nc; if (hit) break;",
            )],
        ),
        (
            "no apple in the last row",
            &[("board[r - 1][c - 1] = 1", "board[r - 1][c - 1] = r < 100")],
        ),
        (
            "no apple in the last column",
            &[("board[r - 1][c - 1] = 1", "board[r - 1][c - 1] = c < 100")],
        ),
    ];
    assert_caught("snake/learner.c", faults);
}

#[test]
fn surveillance() {
    const CUT_SHORT: (&str, &str) =
        ("if (k == cams) {", "if (k == cams) { static int tried; if (++tried > 65535) return;");
    let faults: &[Fault] = &[
        (
            "65,535 settings, of which west is last",
            &[CUT_SHORT, ("cc[k], d,", "cc[k], (d + 0) % 4,")],
        ),
        (
            "65,535 settings, of which north is last",
            &[CUT_SHORT, ("cc[k], d,", "cc[k], (d + 1) % 4,")],
        ),
        (
            "65,535 settings, of which east is last",
            &[CUT_SHORT, ("cc[k], d,", "cc[k], (d + 2) % 4,")],
        ),
        (
            "65,535 settings, of which south is last",
            &[CUT_SHORT, ("cc[k], d,", "cc[k], (d + 3) % 4,")],
        ),
        ("seven cameras", &[("k == cams", "k == cams || k == 7")]),
        (
            "sight of six cells",
            &[
                ("while (nr >= 0", "for (int far = 0; far++ < 6 && nr >= 0"),
                ("nc < m) {", "nc < m;) {"),
            ],
        ),
        ("no area is 64", &[("best = 100", "best = 63")]),
        (
            "cells are marked in 32 bits",
            &[("seen[nr][nc]", "seen[nr % 4][nc]"), ("seen[i][j]", "seen[i % 4][j]")],
        ),
    ];
    assert_caught("surveillance/learner.c", faults);
}

#[test]
fn shark() {
    const ANCHORS: &str = "if (g.row != best.row) return g.row > best.row;";
    let faults: &[Fault] = &[
        ("ten to a row", &[(ANCHORS, "return g.row * 10 + g.col > best.row * 10 + best.col;")]),
        ("16 to a row", &[(ANCHORS, "return g.row * 16 + g.col > best.row * 16 + best.col;")]),
        ("18 to a row", &[(ANCHORS, "return g.row * 18 + g.col > best.row * 18 + best.col;")]),
        (
            "300 to a rainbow",
            &[(
                "return g.rainbow > best.rainbow",
                "return g.rainbow * 300 + g.row * 20 + g.col > best.rainbow * 300 + best.row * 20 + best.col",
            )],
        ),
        ("139 turns", &[("while (1)", "for (int turn = 0; turn < 139; turn++)")]),
        (
            "a list of 199 groups",
            &[
                ("best.size = 0;", "best.size = 0; int groups = 0;"),
                ("g.size >= 2 &&", "g.size >= 2 && ++groups < 200 &&"),
            ],
        ),
        (
            "a queue of 399",
            &[("|| seen[nr][nc]) continue;", "|| seen[nr][nc] || g.size == 399) continue;")],
        ),
        ("a score in 17 bits", &[("\", score)", "\", score % (1 << 17))")]),
        ("a fall of 16 cells", &[("while (k + 1 < n", "while (k - r < 16 && k + 1 < n")]),
    ];
    assert_caught("shark/bfs.c", faults);
}

#[test]
fn tetromino() {
    let faults: &[Fault] = &[
        (
            "a mebibyte of input",
            &[(
                "scanf(\"%d\", &a[i][j]);",
                "{ static int read; int length; scanf(\"%d%n\", &a[i][j], &length); if ((read += length) > 1 << 20) a[i][j] = 0; }",
            )],
        ),
        (
            "a line of 2,048 bytes",
            &[(
                "int j = 0; j < m; j++) scanf(\"%d\", &a[i][j]);",
                "int j = 0, read = 0, length; j < m; j++) { scanf(\"%d%n\", &a[i][j], &length); if ((read += length) > 2048) a[i][j] = 0; }",
            )],
        ),
        ("a cell's number in 16 bits", &[("c < m; c++", "c < m && r * m + c < 65536; c++")]),
        ("499 rows", &[("y >= n", "y >= n || y >= 499")]),
        ("499 columns", &[("x >= m", "x >= m || x >= 499")]),
    ];
    assert_caught("tetromino/table.c", faults);
}

#[test]
fn colored_bomb() {
    const ANCHORS: &str = "if (g.row != best.row) return g.row > best.row;";
    let base: Edits = &[
        ("g.rainbow > best.rainbow", "g.rainbow < best.rainbow"),
        ("g.col > best.col", "g.col < best.col"),
        (
            "g.rainbow++;",
            "g.rainbow++; else if (r > g.row || (r == g.row && c < g.col)) g.row = r, g.col = c;",
        ),
    ];
    let faults: &[Fault] = &[
        ("ten to a row", &[(ANCHORS, "return g.row * 10 - g.col > best.row * 10 - best.col;")]),
        ("18 to a row", &[(ANCHORS, "return g.row * 18 - g.col > best.row * 18 - best.col;")]),
        ("139 turns", &[("while (1)", "for (int turn = 0; turn < 139; turn++)")]),
    ];
    assert_caught_as("colored-bomb", "shark/bfs.c", base, faults);
}

#[test]
fn the_statements_that_deny_slower_languages_extra_time_are_followed() {
    let listed = gridjudge(["problems", "--format", "json"]).exits(0).out;
    let listed: Vec<Value> = serde_json::from_str(&listed).unwrap();
    let strict = listed.iter().filter(|problem| problem["extra"] == false);
    let names: Vec<_> = strict.map(|problem| &problem["name"]).collect();
    assert_eq!(names, ["shark", "shark-elementary"]);
}
