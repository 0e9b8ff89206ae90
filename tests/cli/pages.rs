use serde_json::json;

use crate::browser::Browser;
use crate::learner::Learner;
use crate::support::{Run, Scratch, assert_has, gridjudge};

fn open_trace(scratch: &Scratch, problem: &str, name: &str, board: &str) -> Option<Browser> {
    let page = scratch.path("page.html");
    gridjudge(["trace", problem]).arg(scratch.write(name, board)).arg("-o").arg(&page).exits(0);
    Browser::open(&page)
}

#[test]
fn a_game_is_stepped_through() {
    let (scratch, name) = (Scratch::new(), "<img src=x onerror=alert(1)>.txt");
    let Some(mut page) = open_trace(&scratch, "shark", name, "3 2\n1 1 -1\n2 0 2\n-1 1 2\n") else {
        return;
    };
    assert_eq!(page.text(".name"), name);
    assert_eq!(page.text(".heading"), "Turn 1: +16, total 16");
    assert_eq!(page.text(".cell.chosen, .cell.anchor"), "2|*|2|2");
    page.point_at(".cell:nth-child(1)");
    assert_eq!(page.text(".pointed span"), "(0, 0)|group: size 4, rainbows 1, anchor (0, 0)");
    page.point_at(".cell:nth-child(5)");
    assert_has(
        &page.text(".pointed span"),
        "anchor (1, 0)|group: size 4, rainbows 1, anchor (0, 0)",
    );

    // With time stopped, the animations can be counted.
    page.call("Animation.setPlaybackRate", json!({"playbackRate": 0}));
    for (caption, blocks, moving) in [
        ("removal", "1|1|#||||#|1|", 4),
        ("first fall", "||#|1|1||#|1|", 2),
        ("rotation", "#||||1|1||1|#", 1),
        ("second fall", "#||||1|1||1|#", 0),
    ] {
        page.press("ArrowRight");
        assert_eq!(page.text("figcaption"), caption);
        assert_eq!(page.text(".block:not(.ghost)"), blocks);
        assert_eq!(page.eval("document.getAnimations().length"), moving, "{caption}");
    }
    page.click(".next");
    assert_eq!(page.text(".heading"), "Turn 2: +9, total 25");
    page.click(".back");
    page.press("ArrowLeft");
    assert_eq!(page.text("output"), "4 / 11");
    page.click("input");
    assert_eq!(page.text("output"), "6 / 11");
    page.click(".play");
    page.wait_for("document.querySelector('output').textContent == '11 / 11'");
    assert_eq!(page.text(".heading"), "End: no group is left");

    let background = |page: &mut Browser, scheme| {
        page.call(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        );
        page.eval("getComputedStyle(document.body).backgroundColor")
    };
    assert_ne!(background(&mut page, "light"), background(&mut page, "dark"));
    page.assert_fits_a_phone();
}

#[test]
fn a_large_sheet_has_a_heat_map_and_every_shape() {
    let cell =
        |index: usize| if (125_100..125_104).contains(&index) { 1000 } else { index % 7 + 1 };
    let board: String = (0..250_000).map(|index| format!("{} ", cell(index))).collect();
    let scratch = Scratch::new();
    let Some(mut page) =
        open_trace(&scratch, "tetromino", "board.txt", &format!("500 500\n{board}"))
    else {
        return;
    };
    assert_eq!(page.text(".cell.chosen"), "1000|1000|1000|1000");
    assert_eq!(
        page.eval(
            "[document.querySelector('canvas').width, document.querySelectorAll('.exhibit').length]"
        ),
        json!([500, 19])
    );
    page.click(".exhibit:nth-child(3)");
    assert_has(&page.text("figcaption"), "O 20");
    assert_eq!(page.text(".cell.chosen").matches("1000").count(), 2);
    page.point_at("canvas");
    assert_has(&page.text(".pointed"), "): ");
    page.assert_fits_a_phone();
}

#[test]
fn a_report_steps_through_both_games_beside_the_source() {
    let Some(learner) = Learner::edited("shark/bfs.c", &[("a[c][n - 1 - r]", "a[n - 1 - c][r]")])
    else {
        return;
    };
    let page = learner.scratch.path("report.html");
    learner.check().arg("-o").arg(&page).exits(1);
    let Some(mut page) = Browser::open(&page) else { return };
    assert_has(&page.text("h2"), "rotates-clockwise");
    assert_has(&page.text(".source mark"), "a[n - 1 - c][r]");
    let captions = ".place .player figcaption";
    assert_eq!(page.text(captions), "the starting board");
    (0..3).for_each(|_| page.press("ArrowRight"));
    assert_eq!(page.text(captions), "right: rotation|yours: rotation");
    assert_eq!(page.eval("document.querySelector('.cell.differs') != null"), true);
    page.assert_fits_a_phone();
}

#[test]
fn a_programs_output_stays_text() {
    let Some(learner) = Learner::edited("misbehaving/prints-binary.c", &[]) else { return };
    let page = learner.scratch.path("report.html");
    learner.check().arg("-o").arg(&page).exits(1);
    let Some(mut page) = Browser::open(&page) else { return };
    assert_has(&page.text("pre"), "</pre><script>alert(1)</script>");
}

#[test]
fn the_longest_official_game_is_under_a_megabyte() {
    for case in gridjudge::problems::find("shark").unwrap().suite(0) {
        if case.input.starts_with("20 ") {
            let page = gridjudge(["trace", "shark", "--format", "html", "--locale", "ko"])
                .feed(case.input)
                .exits(0)
                .out;
            assert!(page.len() < 1_000_000, "{} bytes", page.len());
        }
    }
}
