//! Which of a folder's sources aren't for the judge.

use std::path::Path;

use super::path::Clue;
use super::{CheckError, Options, Report};
use crate::program::Source;
use crate::text;
use crate::text::Text;

/// Why a source that was found in a folder isn't judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Skip {
    /// Its path gives a problem that isn't covered, or not the one that was asked for.
    OtherProblem,
    /// It reads no input.
    NoInput,
    /// It lies in a virtual environment or the like.
    Installed,
    /// Neither its path nor its answers tell the problem.
    UnknownProblem,
}

impl Skip {
    /// Why `file`, which was found in `folder`, shouldn't even be run.
    pub fn before_check(file: &Path, folder: &Path, options: &Options) -> Option<Self> {
        let is_other = match (Clue::of(file), options.problem) {
            (None, _) => false,
            (Some(clue), None) => matches!(clue, Clue::Other(_)),
            // Whoever gives both a folder and a problem overrules the folder's own name.
            (Some(clue), Some(asked)) => {
                clue.name() != asked.name()
                    && Clue::of(folder).is_none_or(|own| own.name() != clue.name())
            }
        };
        if is_other {
            return Some(Self::OtherProblem);
        }
        // If it can't be read, the check will say why.
        let source = Source::read(file, options.language).ok()?;
        (!source.reads_input()).then_some(Self::NoInput)
    }

    /// Why the result of a [`check`](super::check) says nothing about any problem.
    pub fn after_check(result: &Result<Report, CheckError>) -> Option<Self> {
        let is_unknown = match result {
            Ok(report) => report.problem.is_none(),
            Err(error) => error.is_unknown_problem(),
        };
        is_unknown.then_some(Self::UnknownProblem)
    }

    pub(crate) fn counted(self, count: usize) -> Text {
        match self {
            Self::OtherProblem => text!("{count} for another problem", "다른 문제 {count}개"),
            Self::NoInput => text!("{count} reading no input", "입력을 읽지 않는 파일 {count}개"),
            Self::Installed => text!(
                "{count} in a virtual environment or the like",
                "가상 환경 등에 든 파일 {count}개"
            ),
            Self::UnknownProblem => text!(
                "{count} whose problem neither path nor answers tell",
                "경로와 출력으로 문제를 알 수 없는 파일 {count}개"
            ),
        }
    }
}
