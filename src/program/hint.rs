//! Remarks about a file or its habits, as opposed to its logic. A hint never changes a verdict.

use crate::{Text, printable, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    ClassNotMain { name: String, line: usize },
    HasPackage { line: usize },
    ReadsAFile { line: usize },
    WritesAFile { line: usize },
    NotUtf8 { line: usize },
    MissingReturn { line: usize },
    ExtraOutput,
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
            Self::TryPypy => "try-pypy",
            Self::AnswerVaries => "answer-varies",
        }
    }

    /// Whether the program's answers say nothing about its logic until this is mended.
    pub fn hides_the_logic(&self) -> bool {
        matches!(
            self,
            Self::ReadsAFile { .. }
                | Self::WritesAFile { .. }
                | Self::ExtraOutput
                | Self::AnswerVaries
        )
    }

    /// Whether it only offers a cause for a failure, and is no use to a program that passes.
    pub fn explains_a_failure(&self) -> bool {
        matches!(self, Self::NotUtf8 { .. } | Self::MissingReturn { .. })
    }

    pub fn text(&self) -> Text {
        match self {
            Self::ClassNotMain { name, line } => {
                let name = printable(name);
                text!(
                    "line {line}: the class is `{name}`. Name it `Main` before you submit.",
                    "{line}번째 줄: 클래스 이름이 `{name}`입니다. 제출하기 전에 `Main`으로 바꾸세요."
                )
            }
            Self::HasPackage { line } => text!(
                "line {line}: remove the `package` line before you submit.",
                "{line}번째 줄: 제출하기 전에 `package` 선언을 지우세요."
            ),
            Self::ReadsAFile { line } => text!(
                "line {line}: the input comes from a file. A judge gives it on standard input.",
                "{line}번째 줄: 입력을 파일에서 읽고 있습니다. 채점할 때는 표준 입력으로 주어집니다."
            ),
            Self::WritesAFile { line } => text!(
                "line {line}: the output goes to a file. A judge reads only standard output.",
                "{line}번째 줄: 출력을 파일에 쓰고 있습니다. 채점할 때는 표준 출력만 봅니다."
            ),
            Self::NotUtf8 { line } => text!(
                "line {line}: the file isn't UTF-8, so Korean in its names and strings was garbled, which may be the whole trouble. Save it as UTF-8 and check again.",
                "{line}번째 줄: UTF-8 파일이 아니어서 이름이나 문자열의 한글이 깨졌습니다. 이 때문에 틀렸을 수도 있으니 UTF-8로 저장하고 다시 채점하세요."
            ),
            Self::MissingReturn { line } => text!(
                "line {line}: this function can end without returning a value. Built with -O2, as judges build it, that may crash or hang. Return a value, or make it `void`.",
                "{line}번째 줄: 값을 반환하지 않고 끝날 수 있는 함수입니다. 채점할 때처럼 -O2로 컴파일하면 비정상 종료하거나 끝나지 않을 수 있습니다. 값을 반환하거나 `void`로 바꾸세요."
            ),
            Self::ExtraOutput => Text::new(
                "on this board the right answer is there, among other output. Remove the debugging prints, or send them to standard error, and check again: the logic hasn't been judged yet.",
                "정답 말고 다른 내용도 함께 출력됩니다. 디버깅용 출력을 지우거나 표준 오류로 보낸 뒤 다시 채점하세요. 풀이가 맞는지는 아직 확인하지 않았습니다.",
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
