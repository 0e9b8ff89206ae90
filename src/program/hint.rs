//! Remarks about a file or its habits, as opposed to its logic. A hint never changes a verdict.

use std::process::ExitStatus;

use crate::text;
use crate::text::{Text, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    ClassNotMain { name: String, line: usize },
    HasPackage { line: usize },
    ReadsAFile { line: usize },
    WritesAFile { line: usize },
    NotUtf8 { line: usize },
    MissingReturn { line: usize },
    OlderStandard { standard: &'static str },
    SecondFile { name: String },
    NoMain,
    Undefined { line: usize, what: Text },
    ExtraOutput,
    TestCount,
    ExitStatus(ExitStatus),
    TryPypy,
    AnswerVaries,
}

impl Hint {
    pub fn id(&self) -> &'static str {
        match self {
            Self::ClassNotMain { .. } => "class-not-main",
            Self::HasPackage { .. } => "has-package",
            Self::ReadsAFile { .. } => "reads-a-file",
            Self::WritesAFile { .. } => "writes-a-file",
            Self::NotUtf8 { .. } => "not-utf-8",
            Self::MissingReturn { .. } => "missing-return",
            Self::ExtraOutput => "extra-output",
            Self::TestCount => "test-count",
            Self::ExitStatus(_) => "exit-status",
            Self::OlderStandard { .. } => "older-standard",
            Self::SecondFile { .. } => "second-file",
            Self::Undefined { .. } => "undefined-behaviour",
            Self::NoMain => "no-main",
            Self::TryPypy => "try-pypy",
            Self::AnswerVaries => "answer-varies",
        }
    }

    /// Whether it is a habit that was set aside to judge the logic.
    pub fn is_habit(&self) -> bool {
        matches!(
            self,
            Self::ReadsAFile { .. }
                | Self::WritesAFile { .. }
                | Self::ExtraOutput
                | Self::TestCount
                | Self::ExitStatus(_)
        )
    }

    /// Whether it only offers a cause for a failure, and is no use to a program that passes.
    pub fn explains_a_failure(&self) -> bool {
        matches!(self, Self::NotUtf8 { .. } | Self::MissingReturn { .. })
    }

    pub fn text(&self, path: &str) -> Text {
        match self {
            Self::ClassNotMain { name, line } => {
                let name = printable(name);
                text!(
                    "{path}:{line}: the class is `{name}`. Name it `Main` before you submit.",
                    "{path}:{line}: 클래스 이름이 `{name}`입니다. 제출하기 전에 `Main`으로 바꾸세요."
                )
            }
            Self::HasPackage { line } => text!(
                "{path}:{line}: remove the `package` line before you submit.",
                "{path}:{line}: 제출하기 전에 `package` 선언을 지우세요."
            ),
            Self::ReadsAFile { line } => text!(
                "{path}:{line}: the input comes from a file. A judge gives it on standard input.",
                "{path}:{line}: 입력을 파일에서 읽고 있습니다. 채점할 때는 표준 입력으로 주어집니다."
            ),
            Self::WritesAFile { line } => text!(
                "{path}:{line}: the output goes to a file. A judge reads only standard output.",
                "{path}:{line}: 출력을 파일에 쓰고 있습니다. 채점할 때는 표준 출력만 봅니다."
            ),
            Self::NotUtf8 { line } => text!(
                "{path}:{line}: the file isn't UTF-8, so Korean in its names and strings was garbled, which may be the whole trouble. Save it as UTF-8 and check again.",
                "{path}:{line}: UTF-8 파일이 아니어서 이름이나 문자열의 한글이 깨졌습니다. 이 때문에 틀렸을 수도 있으니 UTF-8로 저장하고 다시 채점하세요."
            ),
            Self::MissingReturn { line } => text!(
                "{path}:{line}: this function can end without returning a value. Built with -O2, as judges build it, that may crash or hang. Return a value, or make it `void`.",
                "{path}:{line}: 값을 반환하지 않고 끝날 수 있는 함수입니다. 채점할 때처럼 -O2로 컴파일하면 비정상 종료하거나 끝나지 않을 수 있습니다. 값을 반환하거나 `void`로 바꾸세요."
            ),
            Self::ExtraOutput => Text::new(
                "it prints more than the answer. Remove the debugging prints and labels, or send them to standard error.",
                "답 말고 다른 내용도 출력합니다. 디버깅용 출력과 꾸밈말을 지우거나 표준 오류로 보내세요.",
            ),
            Self::TestCount => Text::new(
                "it reads a count of cases first, as on SW Expert Academy. This problem has one case, with no count before it and no `#1` before the answer.",
                "SW Expert Academy에서처럼 테스트 케이스의 수를 먼저 읽습니다. 이 문제는 케이스 수 없이 입력이 하나만 주어지고, 답 앞에 `#1`도 붙이지 않습니다.",
            ),
            Self::ExitStatus(status) => text!(
                "it prints its answer, and then fails ({status}). A judge calls any status but 0 a runtime error, so end with `return 0` or `exit(0)`, right after the answer.",
                "답을 출력한 뒤 비정상 종료합니다({status}). 종료 코드가 0이 아니면 런타임 에러이므로, 답을 출력한 직후 `return 0`이나 `exit(0)`으로 끝내세요."
            ),
            Self::OlderStandard { standard } => {
                let name = standard.replace("-std=gnu", "C");
                text!(
                    "it builds as {name}, but as nothing newer, usually because a newer library has a name that you use, such as `visit`. Submit it as {name}.",
                    "{name} 표준으로는 컴파일되지만 그보다 새 표준으로는 되지 않습니다. `visit`처럼 새 표준 라이브러리와 겹치는 이름이 흔한 원인입니다. 제출할 때 {name} 언어를 고르세요."
                )
            }
            Self::SecondFile { name } => {
                let name = printable(name);
                text!(
                    "it needs `{name}`, but only the one file is built, as on a judge. Move that code into this file.",
                    "`{name}` 파일이 필요하지만, 온라인 저지에서처럼 파일 하나만 빌드합니다. 그 코드를 이 파일로 옮기세요."
                )
            }
            Self::Undefined { line, what } => text!(
                "{path}:{line}: {what}. That is undefined behaviour: it did no harm that was seen here, but may on the judge's machine.",
                "{path}:{line}: {what}. 정의되지 않은 동작이라, 여기서는 문제가 드러나지 않았어도 채점 서버에서는 틀릴 수 있습니다.";
                what
            ),
            Self::NoMain => Text::new(
                "it has no `main`, so there is nothing to run.",
                "`main`이 없어서 실행할 수 없습니다.",
            ),
            Self::TryPypy => Text::new(
                "PyPy is often fast enough where Python isn't. Try `--language pypy`, and submit as PyPy3.",
                "Python으로 시간 초과가 나도 PyPy로는 통과할 때가 많습니다. `--language pypy`로 확인해 보고 PyPy3로 제출하세요.",
            ),
            Self::AnswerVaries => Text::new(
                "the result changes between runs on the same board. Look for a variable that is never initialised, an index out of bounds, or a dependence on chance, time or hash order.",
                "같은 입력인데 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수나 시간, 해시 순서에 의존하는 코드를 찾아보세요.",
            ),
        }
    }
}
