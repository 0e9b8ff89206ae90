//! What became of several sources.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Report, Skip};
use crate::text;
use crate::text::{Text, plural};

/// Reports, sources that couldn't be judged, and a count of those skipped, for
/// [`view::batch`](crate::view::batch) to draw.
#[derive(Default)]
pub struct Batch {
    pub(crate) entries: Vec<Result<Report, Unjudged>>,
    skipped: BTreeMap<Skip, usize>,
}

pub(crate) struct Unjudged {
    pub source: PathBuf,
    pub cause: Text,
}

impl Batch {
    /// Adds a source that was judged.
    pub fn add_report(&mut self, report: Report) {
        self.entries.push(Ok(report));
    }

    /// Adds a source that couldn't be judged.
    pub fn add_unjudged(&mut self, source: PathBuf, cause: Text) {
        self.entries.push(Err(Unjudged { source, cause }));
    }

    /// Counts a source that was skipped.
    pub fn add_skipped(&mut self, reason: Skip) {
        *self.skipped.entry(reason).or_default() += 1;
    }

    /// The reports, in the order that they were added.
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.entries.iter().flatten()
    }

    /// How many were skipped, why, and how to include one. `None` if none was.
    pub fn skipped(&self) -> Option<Text> {
        let total: usize = self.skipped.values().sum();
        let reasons: Vec<_> = self.skipped.iter().map(|(skip, &n)| skip.counted(n)).collect();
        let (files, reasons) = (plural(total, "file"), Text::join(&reasons, ", "));
        (total > 0).then(|| {
            text!(
                "Skipped {files}: {reasons}. To include one, name it and its problem: `gridjudge check FILE --problem PROBLEM`.",
                "파일 {total}개를 건너뛰었습니다: {reasons}. 채점하려면 `gridjudge check FILE --problem PROBLEM`처럼 파일과 문제를 직접 지정해 주세요.";
                reasons
            )
        })
    }
}
