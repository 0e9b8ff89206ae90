//! Help for the unit tests.

use std::sync::Mutex;
use std::{env, fs};

/// Checks a generated file in the repository, or rewrites it if `UPDATE` is set.
pub(crate) fn assert_file(path: &str, content: &str) {
    if env::var_os("UPDATE").is_some() {
        fs::write(path, content).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == content,
        "{path} is out of date; run this test with UPDATE=1"
    );
}

/// Checks the table of mistakes under a problem's heading in a page, or rewrites it.
pub(crate) fn assert_section(path: &str, name: &str, rows: &str) {
    const HEAD: &str = "| id | the program behaves as if | smallest input | right | it prints |\n|---|---|---|---|---|\n";
    // Tests that rewrite one page must take turns.
    static PAGE: Mutex<()> = Mutex::new(());

    let _turn = PAGE.lock();
    let (page, heading) = (fs::read_to_string(path).unwrap(), format!("\n### `{name}`\n\n"));
    let (before, rest) = page.split_once(&heading).unwrap_or((&page, ""));
    let after = rest.find("\n#").map_or("", |next| &rest[next..]);
    assert_file(path, &[before, &heading, HEAD, rows, after].concat());
}
