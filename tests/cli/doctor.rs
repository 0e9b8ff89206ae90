//! `doctor`

use crate::support::{Run, Scratch, assert_has, gridjudge, installed};

#[test]
fn a_tool_that_works_is_shown_with_its_version() {
    for (language, tool, version) in [
        ("c", "gcc", ") "),
        ("cpp", "g++", ") "),
        ("java", "javac", "javac "),
        ("python", "python", "Python 3."),
        ("javascript", "node", " v"),
    ] {
        if installed(&[tool, &format!("{tool}3")]).is_some() {
            let out = gridjudge(["doctor", language]).exits(0).out;
            assert_has(&out, "works");
            assert_has(&out, version);
        }
    }
}

#[test]
fn each_missing_tool_gets_this_systems_advice() {
    let empty = Scratch::new();
    let out = gridjudge(["doctor"]).env("PATH", empty.root()).exits(2).out;
    assert_eq!(out.matches("unusable").count(), gridjudge::Language::all().len());
    assert_eq!(out.contains("winget install"), cfg!(windows));
    assert_eq!(out.contains("apt install"), cfg!(target_os = "linux"));
    let korean = gridjudge(["doctor", "java", "--locale", "ko"]).env("PATH", empty.root()).exits(2);
    assert_has(&korean.out, "설치할 것: JDK");
}
