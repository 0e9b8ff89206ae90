//! The innermost line of the user's file in a crash.

use super::location::{Kind, Location, NotLocated, Place};
use crate::program::Source;
use crate::puzzle::Trial;
use crate::text::Text;

/// What Python, the JVM and Node say of a full stack.
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack size"];

pub(super) fn in_traceback(trial: &Trial, source: &Source) -> Place {
    at(innermost_line(&trial.errors, source), trial)
}

pub(super) fn at(line: Option<usize>, trial: &Trial) -> Place {
    let line = line.filter(|&line| line > 0).ok_or(NotLocated::SilentCrash)?;
    let account = match TOO_DEEP.iter().any(|words| trial.errors.contains(words)) {
        true => Text::new(
            "Its recursion goes too deep here. Unless it is endless, use a loop or allow more depth (in Python, `sys.setrecursionlimit`).",
            "여기서 재귀가 너무 깊어집니다. 무한 재귀가 아니라면 반복문으로 바꾸거나 깊이 제한을 늘리세요(Python은 `sys.setrecursionlimit`).",
        ),
        false => Text::new("It crashes here.", "여기서 비정상 종료합니다."),
    };
    Ok(Location::at(Kind::Crash, line, account))
}

/// Python lists the innermost call last, and the others list it first.
fn innermost_line(errors: &str, source: &Source) -> Option<usize> {
    let (path, length) = (source.path.to_string_lossy(), source.lines().count());
    let cause = errors.rsplit("\nCaused by: ").next()?;
    let places = cause.match_indices(&*path).filter_map(|(at, _)| {
        let is_whole_path = cause[..at].ends_with(['"', '(', ' ', '\n', '/']) || at == 0;
        let rest = &cause[at + path.len()..];
        let (is_python, rest) = match rest.strip_prefix("\", line ") {
            Some(rest) => (cause[..at].ends_with('"').then_some(true)?, rest),
            None => (false, rest.strip_prefix(':')?),
        };
        let line = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        // Kotlin numbers the lines of inlined functions on from the end of the file.
        (is_whole_path && line <= length).then_some((is_python, line))
    });
    places.reduce(|first, later| if later.0 { later } else { first }).map(|(_, line)| line)
}
