//! What the first three problems print, pinned by hash, so that moving code is seen to change nothing.

use std::fmt::Write;

use gridjudge::problems;

use crate::support::{Run, gridjudge};

/// FNV-1a. The standard library's hashes may change between releases.
fn hash(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// A page's words and boards, without the styles and scripts that all pages share.
fn content(page: &str) -> &str {
    page.split_once("<main>")
        .and_then(|(_, rest)| rest.split_once("</main>"))
        .map_or(page, |(main, _)| main)
}

#[test]
fn traces_suites_and_generated_inputs() {
    let mut pins = String::new();
    for name in ["shark", "colored-bomb", "tetromino"] {
        let suite: String =
            problems::find(name).unwrap().suite(7).into_iter().map(|case| case.input).collect();
        writeln!(pins, "{name} suite {}", hash(&suite)).unwrap();
        let board = gridjudge(["gen", name, "--seed", "7", "--size", "7"]).exits(0).out;
        writeln!(pins, "{name} gen {}", hash(&board)).unwrap();
        for (format, locale) in
            [("text", "en"), ("text", "ko"), ("json", "en"), ("html", "en"), ("html", "ko")]
        {
            let out = gridjudge(["trace", name, "--format", format, "--locale", locale])
                .feed(&board)
                .exits(0)
                .out;
            writeln!(pins, "{name} trace {format} {locale} {}", hash(content(&out))).unwrap();
        }
    }
    insta::assert_snapshot!("pins", pins);
}
