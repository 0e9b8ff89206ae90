//! The size of a page. `tests/pages/` tries them in browsers.

use crate::support::{Run, gridjudge};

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
