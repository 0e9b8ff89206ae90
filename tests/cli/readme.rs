//! The report that each README opens with is the one that its command prints.

use std::path::Path;

use crate::learner::can_build;
use crate::support::{Run, gridjudge};

#[test]
fn the_sample_reports_are_real() {
    if !can_build(Path::new("shark.py")) {
        return;
    }
    for readme in [include_str!("../../README.md"), include_str!("../../README.ko.md")] {
        let mut sample = readme.lines().skip_while(|line| !line.starts_with("$ gridjudge "));
        let arguments = sample.next().unwrap().split(' ').skip(2);
        let report = gridjudge(arguments).exits(1).out;
        let mut printed = report.lines();
        for shown in sample.take_while(|&line| line != "```").filter(|&line| line != "...") {
            assert!(printed.any(|line| line == shown), "no `{shown}` in:\n{report}");
        }
    }
}
