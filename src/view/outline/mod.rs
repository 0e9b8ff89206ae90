//! What a report says, in order. Text and HTML draw the same outline.

mod findings;
mod habits;

use super::Style;
use crate::judge::Fault;
use crate::problem::Trial;
use crate::program::{Ending, Hint};
use crate::story::{Gallery, Tone};
use crate::text::plural;
use crate::{Report, Story, Text, Verdict, printable, text};

pub(super) enum Part<'a> {
    Heading(Text),
    Say(Text),
    Stress(Text),
    /// An input or a command, to be copied.
    Paste(String),
    /// An input too large to be read, which a page folds away and a terminal leaves out.
    Bulk(&'a str),
    /// What a program or a compiler printed.
    Quote(String),
    Gallery(&'a Gallery),
    Illustration(&'a Story),
    /// The right play, which may be long.
    Play(Box<Story>),
}

/// Lines of a program's output that are quoted.
const QUOTED_LINES: usize = 12;
const QUOTED_WIDTH: usize = 200;

/// In bytes: about 10×10 cells.
const STILL_LARGE: usize = 200;

pub(super) fn tone(report: &Report) -> Tone {
    if report.verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad }
}

pub(super) fn source(report: &Report) -> Option<String> {
    report.source.as_ref().map(|path| printable(&path.to_string_lossy()))
}

/// The file and the problem.
pub(super) fn subject(report: &Report) -> Text {
    let parts = source(report)
        .map(Text::same)
        .into_iter()
        .chain(report.problem.map(|problem| problem.heading()));
    Text::join(&parts.collect::<Vec<_>>(), ", ")
}

pub(super) fn outline<'a>(report: &'a Report, style: &Style) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    if report.guessed {
        parts.push(Part::Say(Text::new(
            "The problem was told from the program's answers. If it is another, add --problem.",
            "프로그램의 출력을 보고 문제를 짐작했습니다. 다른 문제라면 --problem으로 지정해 주세요.",
        )));
    }
    match (&report.build, &report.fault) {
        (Some((message, ending)), _) => parts.extend(build_failure(message, *ending)),
        (_, Some(fault)) => {
            parts.extend(report.habits.as_ref().map(|_| Part::Say(habits::WRONG_WITHOUT_THEM)));
            parts.extend(counterexample(report, fault));
        }
        _ if report.habits.is_some() => parts.push(Part::Stress(habits::ONLY_THEY_ARE_WRONG)),
        _ => parts.push(Part::Say(acceptance(report))),
    }
    parts.extend(report.diagnosis().into_iter().flat_map(findings::parts));
    parts.extend(habits::parts(report));
    for hint in report.hints.iter().filter(|hint| !hint.is_habit()).map(Hint::text) {
        parts.push(Part::Stress(text!("Hint: {hint}", "힌트: {hint}"; hint)));
    }
    if let (Some(problem), Some(Fault { trial, .. })) = (report.problem, &report.fault) {
        if let Ok(story) = problem.trace(&mut trial.input.as_bytes()) {
            parts.push(Part::Play(Box::new(Story {
                title: Text::new("The right play of this board", "이 입력의 정답이 나오는 과정"),
                ..story
            })));
        }
        if report.diagnosis().is_some_and(|diagnosis| diagnosis.has_steps) {
            parts.extend(next_step(problem.name(), style));
        }
    }
    parts
}

fn acceptance(report: &Report) -> Text {
    let (passed, seed) = (report.tally.passed, report.seed);
    let (slowest, limit) =
        (report.tally.slowest.as_secs_f64(), report.tally.time_limit.as_secs_f64());
    text!(
        "Right on all {passed} boards tried: edge cases, boards built to show known mistakes, random ones, and the largest allowed. The slowest took {slowest:.3} s of {limit} s. That is evidence, not a proof; a --seed other than {seed} tries other boards.",
        "입력 {passed}개(엣지 케이스, 흔한 실수를 노린 입력, 무작위 입력, 최대 크기)를 모두 맞혔습니다. 가장 오래 걸린 실행은 {slowest:.3}초입니다(제한 {limit}초). 반례가 없다는 증명은 아닙니다. --seed 값(지금은 {seed})을 바꾸면 다른 입력으로 채점합니다."
    )
}

fn build_failure<'a>(message: &str, ending: Ending) -> Vec<Part<'a>> {
    let stopped = (!matches!(ending, Ending::Crash(_) | Ending::Success)).then(|| {
        Text::new(
            "The compiler was stopped: it hung, or used too much time or memory.",
            "컴파일러가 응답하지 않거나 시간 또는 메모리를 너무 많이 써서 강제로 종료했습니다.",
        )
    });
    let said = (!message.trim().is_empty()).then(|| quote(message.lines().take(3 * QUOTED_LINES)));
    stopped.map(Part::Say).into_iter().chain(said).collect()
}

fn counterexample<'a>(report: &Report, fault: &'a Fault) -> Vec<Part<'a>> {
    let (trial, tally) = (&fault.trial, &report.tally);
    let mut parts =
        vec![Part::Heading(Text::new("Smallest board found", "찾은 반례 중 가장 작은 것"))];
    if trial.input.len() <= 8 * 1024 {
        parts.push(Part::Paste(trial.input.clone()));
    } else {
        let header = trial.input.lines().next().unwrap_or_default();
        parts.push(Part::Say(text!(
            "It starts with `{header}` and is too large to show. --save FILE writes it to a file.",
            "첫 줄이 `{header}`인 큰 입력이라 생략합니다. --save FILE로 저장할 수 있습니다."
        )));
        parts.push(Part::Bulk(&trial.input));
    }

    let (expected, outcome) = (&trial.expected, outcome(report, trial));
    parts.push(Part::Stress(
        text!("Expected {expected}, but {outcome}", "정답은 {expected}인데 {outcome}"; outcome),
    ));
    if trial.answered() && inline(&trial.output).is_none() && !trial.output.is_empty() {
        parts.push(last_lines(&trial.output));
    }
    if let Some(other) = &fault.other_output {
        parts.push(Part::Say(Text::new(
            "Another run on the same board printed:",
            "같은 입력으로 다시 실행했을 때의 출력:",
        )));
        parts.push(last_lines(other));
    }
    if !trial.answered() && !trial.errors.trim().is_empty() {
        parts.push(Part::Say(Text::new(
            "The end of its standard error:",
            "표준 오류의 마지막 부분:",
        )));
        parts.push(last_lines(&trial.errors));
    }
    if trial.verdict == Verdict::TimeLimit && tally.wrong == 0 && tally.passed > 0 {
        let (passed, boards) = (tally.passed, plural(tally.passed, "board"));
        parts.push(Part::Say(text!(
            "Its answers were right on the {boards} that it finished.",
            "제한 시간 안에 끝난 입력 {passed}개의 답은 모두 맞았습니다."
        )));
    }
    if fault.cut_short {
        parts.push(Part::Say(Text::new(
            "Shrinking used up its budget here, so a smaller or plainer board may exist.",
            "반례를 줄이다가 정해진 횟수나 시간을 다 썼습니다. 더 작거나 단순한 반례가 있을 수 있습니다.",
        )));
    }
    if fault.cut_short && trial.input.len() > STILL_LARGE {
        parts.push(Part::Say(Text::new(
            "A failure that resists shrinking often depends on the board's size.",
            "잘 줄어들지 않는 반례는 입력 크기와 관련 있을 때가 많습니다.",
        )));
    }
    parts
}

/// Completes "Expected 9, but ...".
fn outcome(report: &Report, trial: &Trial) -> Text {
    let (limit, megabytes) = (report.tally.time_limit.as_secs_f64(), report.tally.megabytes);
    match (trial.ending, inline(&trial.output)) {
        (Ending::Success, _) if trial.output.is_empty() => {
            Text::new("your program printed nothing.", "아무것도 출력하지 않았습니다.")
        }
        (Ending::Success, Some(output)) => {
            text!("your program printed {output}", "출력은 {output}입니다.")
        }
        (Ending::Success, None) => {
            Text::new("your program's output ended with:", "출력의 끝부분은 다음과 같습니다.")
        }
        (Ending::Crash(status), _) => {
            text!("your program crashed ({status}).", "프로그램이 비정상 종료했습니다({status}).")
        }
        (Ending::Output, _) => {
            Text::new("your program printed megabytes of output.", "출력이 너무 많아 중단했습니다.")
        }
        (Ending::Memory, _) => text!(
            "your program needed over {megabytes} MB.",
            "메모리를 {megabytes} MB 넘게 썼습니다."
        ),
        (Ending::Time, _) => text!(
            "your program needed over {limit} s of CPU time.",
            "CPU 시간 {limit}초 안에 끝나지 않았습니다."
        ),
        (Ending::Idle | Ending::Abandoned, _) => Text::new(
            "your program slept or waited, and didn't end.",
            "프로그램이 계산은 하지 않고 대기만 하면서 끝나지 않았습니다.",
        ),
    }
}

fn next_step<'a>(problem: &str, style: &Style) -> [Part<'a>; 3] {
    let first = match style.input_name {
        Some(_) => Text::default(),
        None => Text::new(
            "Save the board as board.txt (--save board.txt does). ",
            "반례를 board.txt로 저장하세요(--save board.txt). ",
        ),
    };
    let file = printable(style.input_name.as_deref().unwrap_or("board.txt"));
    let file = match file.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c)) {
        true => file,
        false if cfg!(windows) => format!("\"{file}\""),
        false => format!("'{}'", file.replace('\'', r"'\''")),
    };
    [
        Part::Heading(Text::new("Next step", "다음에 할 일")),
        Part::Say(text!(
            "{first}Have your program print its board after each step, and keep that output as log.txt. This finds the first step that goes wrong:",
            "{first}프로그램이 단계마다 격자를 출력하게 하고, 그 출력을 log.txt로 저장하세요. 그러면 아래 명령으로 처음 틀리는 단계를 찾을 수 있습니다.";
            first
        )),
        Part::Paste(format!("gridjudge trace {problem} {file} --compare log.txt\n")),
    ]
}

/// An output short enough to stand in a sentence.
fn inline(output: &str) -> Option<String> {
    (output.len() <= 40 && !output.contains('\n')).then(|| printable(output))
}

fn last_lines<'a>(text: &str) -> Part<'a> {
    let lines = text.trim_end().lines();
    quote(lines.clone().skip(lines.count().saturating_sub(QUOTED_LINES)))
}

fn quote<'a, 'b>(lines: impl Iterator<Item = &'b str>) -> Part<'a> {
    let shown = lines.map(|line| {
        let cut = line.floor_char_boundary(QUOTED_WIDTH);
        printable(&line[..cut].replace('\t', "    "))
            + if cut < line.len() { "...\n" } else { "\n" }
    });
    Part::Quote(shown.collect())
}
