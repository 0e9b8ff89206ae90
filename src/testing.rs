//! Help for the unit tests.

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
