//! A puzzle's game as a [`Story`], as JSON, and as a [`Course`].

use std::io::{self, Write};
use std::rc::Rc;

use serde_json::{Value, json};

use super::rulebook::Known;
use super::{Kind, Puzzle, Run, Shot};
use crate::puzzle::{Answer, Board, Course, Moment, Step};
use crate::story::{Cell, EMPTY, Frame, Mark, Motion, Scene, Story, Symbol};
use crate::text;
use crate::text::Text;

/// A story leaves out the turns after this many cells, but for the last.
const MOST_CELLS: usize = 400_000;

fn play<P: Puzzle>(
    input: &P::Input,
    rules: P::Rules,
    mut listener: impl FnMut(usize, &Step, &dyn Fn() -> Shot),
) -> Option<Answer> {
    P::play(input, rules, &mut Run::heard_by(&mut listener))
}

pub(super) fn story<P: Puzzle>(title: Text, known: &Known<P>) -> Story {
    let mut last = 0;
    let answer =
        play::<P>(known.input(), P::Rules::default(), |turn, _, _| last = turn).unwrap_or_default();
    let (mut scenes, mut cells) = (Vec::<(usize, Scene)>::new(), 0);
    play::<P>(known.input(), P::Rules::default(), |turn, step, shot| {
        let shown = scenes.last().map(|&(shown, _)| shown);
        if shown != Some(turn) {
            if cells > MOST_CELLS && turn < last {
                return;
            }
            scenes.push((
                turn,
                scene::<P>(
                    turn,
                    shown.map_or(0, |shown| turn - shown - 1).min(cells / MOST_CELLS * turn),
                ),
            ));
        }
        let (shot, (_, scene)) = (shot(), scenes.last_mut().expect("one was pushed"));
        cells += shot.board.cells().len();
        scene.steps.push(frames::<P>(&step.name, &shot));
        scene.notes.extend(shot.notes);
    });

    let printed = answer.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    let conclusion = match answer.is_empty() {
        true => Text::new("Answer: no output", "정답: 출력 없음"),
        false => text!("Answer: {printed}", "정답: {printed}"),
    };
    let text = known.to_string();
    if let Some((_, start)) = scenes.first_mut() {
        start.steps[0][0].text = Some(text.clone());
    }
    let story = Story::new(title, scenes.into_iter().map(|(_, scene)| scene).collect(), conclusion);
    Story {
        json: Box::new(move |out| write_json::<P>(&Known::of(&text), &answer, out)),
        key: P::ABOUT.key.to_vec(),
        ..story
    }
}

fn scene<P: Puzzle>(turn: usize, left_out: usize) -> Scene {
    let heading = if turn == 0 { Text::new("Start", "시작") } else { (P::ABOUT.turn)(turn) };
    let note = (left_out > 0).then(|| {
        text!(
            "The {left_out} turns before this are left out. `--format json` has them all.",
            "이 앞의 {left_out}턴은 생략했습니다. `--format json`에는 모두 들어 있습니다."
        )
    });
    Scene { heading, notes: note.into_iter().collect(), steps: Vec::new() }
}

/// The board, and whatever is beside it.
fn frames<P: Puzzle>(caption: &Text, shot: &Shot) -> Vec<Frame> {
    let mut frame = plain_frame::<P>(caption.clone(), &shot.board);
    shot.signs.iter().for_each(|&(pos, sign)| frame.cells[pos] = Cell::Sign(sign));
    let motion =
        if shot.moves.is_empty() { Motion::Cut } else { Motion::Slide(shot.moves.clone()) };
    let board = Frame { marks: shot.marks.clone(), motion, ..frame };
    let Some((name, cells)) = shot.aside.clone() else { return vec![board] };
    vec![
        Frame { owner: Some(Text::new("board", "격자")), ..board },
        Frame { owner: Some(name), ..Frame::new(caption.clone(), cells) },
    ]
}

fn plain_frame<P: Puzzle>(caption: Text, board: &Board) -> Frame {
    let text = Some(board.map(|value| value.unwrap_or(EMPTY)).to_string());
    Frame { text, ..Frame::new(caption, board.map(|&value| P::cell(value))) }
}

/// A course has only the board: no actor, and none of a story's marks.
fn with_plain_key<P: Puzzle>(story: Story, marks: &[Mark]) -> Story {
    let Kind::Simulation { values, .. } = P::ABOUT.kind else { return story };
    let is_drawn = |symbol: Symbol| {
        let mut cells = values.clone().map(Some).chain([None]).map(P::cell);
        matches!(symbol, Symbol::Cell(sample) if cells.any(|cell| cell == sample))
    };
    let own = P::ABOUT.key.iter().filter(|(symbol, _)| is_drawn(*symbol)).cloned();
    let differs = marks
        .contains(&Mark::Differs)
        .then_some((Symbol::Mark(Mark::Differs), Text::new("differs", "서로 다른 칸")));
    Story { key: own.chain(differs).collect(), ..story }
}

/// A step at a time, since a whole game can be tens of megabytes.
fn write_json<P: Puzzle>(known: &Known<P>, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    let answer = if P::ANSWER_IS_A_LIST { json!(answer) } else { json!(answer[0]) };
    let (mut written, mut comma) =
        (write!(out, r#"{{"problem":"{}","answer":{answer},"steps":["#, P::ABOUT.name), "");
    play::<P>(known.input(), P::Rules::default(), |turn, step, shot| {
        if written.is_ok() {
            let Shot { board, json: own, .. } = shot();
            let mut fields =
                json!({"turn": turn, "step": step.id, "board": board.lines().collect::<Vec<_>>()});
            own.into_iter().for_each(|(name, value): (String, Value)| fields[name] = value);
            written = write!(out, "{}{fields}", std::mem::replace(&mut comma, ","));
        }
    });
    written.and_then(|()| out.write_all(b"]}"))
}

pub(super) fn course<P: Puzzle>(input: &P::Input, rules: P::Rules) -> Option<Course> {
    let Kind::Simulation { values, masks } = P::ABOUT.kind else { return None };
    let mut moments = Vec::new();
    play::<P>(input, rules, |turn, step, shot| {
        moments.push(Moment::new(turn, step.clone(), shot().board))
    });
    let (draw, explainer) =
        (Rc::new(plain_frame::<P>), Rc::new(|_: &[Moment], _: &Board| Vec::new()));
    Some(Course { moments, values, codes: &[], masks, draw, key: with_plain_key::<P>, explainer })
}
