//! The boards in a learner's debugging output.

mod cells;
mod rows;
mod run;

use std::io::Read;

use crate::input::{Cause, InputError, decoded};
use crate::text;
use rows::Rows;
pub(super) use run::{Printed, Run};

/// Enough for every step of a long game at the largest size that `trace` takes.
const LIMIT_MB: usize = 64;

/// The log, with LF for every line end.
pub(super) fn read(log: impl Read) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    decoded(log).take((LIMIT_MB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT_MB << 20 {
        let reason = text!(
            "the log is over {LIMIT_MB} MB; keep its beginning, or try a smaller board",
            "로그가 {LIMIT_MB} MB를 넘습니다. 앞부분만 남기거나 더 작은 격자로 해 보세요"
        );
        return Err(Cause::Rule(reason).into());
    }
    let mut bytes = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").into_bytes();
    bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    Ok(String::from_utf8(bytes).expect("only ASCII was replaced"))
}

/// The runs that are long enough to hold a board of `size`: rows and columns.
pub(super) fn runs(log: &str, size: (usize, usize)) -> impl Iterator<Item = Run> {
    let mut rows = Rows::new(log, size.1).peekable();
    let runs = std::iter::from_fn(move || {
        let mut run = Run::new(rows.next()?, size);
        while let Some(row) = rows.next_if(|row| run.goes_on_with(row)) {
            run.push(row);
        }
        Some(run)
    });
    runs.filter(move |run| run.height() >= size.0)
}
