//! Why a program couldn't be judged at all.

use std::io;

use super::Language;
use crate::{Text, printable, text};

#[derive(Debug)]
pub(crate) enum ProgramError {
    Io(io::Error),
    UnknownLanguage,
    SourceTooLarge { megabytes: usize },
    MissingTool { tool: &'static str, language: &'static Language },
    CannotStart { program: String, error: io::Error },
}

impl ProgramError {
    pub fn text(&self) -> Text {
        match self {
            Self::Io(error) => error.into(),
            Self::UnknownLanguage => {
                let ids = Language::all().iter().map(Language::id).collect::<Vec<_>>().join(", ");
                text!(
                    "the extension doesn't tell the language; add --language with one of: {ids}",
                    "확장자로는 언어를 알 수 없습니다. --language로 지정해 주세요: {ids}"
                )
            }
            Self::SourceTooLarge { megabytes } => text!(
                "a source file may have {megabytes} MB at most",
                "소스 파일은 {megabytes} MB를 넘을 수 없습니다"
            ),
            Self::MissingTool { tool, language: Language { name, install, .. } } => text!(
                "{name} needs `{tool}`, which isn't on the PATH. Install {install}",
                "{name} 채점에 필요한 `{tool}` 명령이 PATH에 없습니다. 설치할 것: {install}";
                install
            ),
            Self::CannotStart { program, error } => {
                let (program, cause) = (printable(program), Text::from(error));
                text!("can't start `{program}`: {cause}", "`{program}` 실행에 실패했습니다: {cause}"; cause)
            }
        }
    }
}

impl From<io::Error> for ProgramError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
