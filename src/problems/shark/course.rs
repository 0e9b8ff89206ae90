//! A game as a [`Course`], and what a wrong removal means.

use std::rc::Rc;

use super::group::ranked_groups;
use super::step::{self, Step};
use super::story::{describe, preferred};
use super::{Board, Cell, Group, Rules, play};
use crate::grid::{Grid, Pos};
use crate::puzzle::{self, Course, Moment};
use crate::text;
use crate::text::Text;

/// How many cells a note lists.
const LISTED: usize = 6;

pub(super) fn course(board: &Board, rules: Rules) -> Course {
    let numbers = |cells: &Grid<Cell>| cells.map(|cell| cell.number());
    let steps = play(board, rules).zip(1..).flat_map(|(played, turn)| {
        Step::ALL.map(|step| {
            let name = puzzle::Step { id: step.id(), name: step.name() };
            Moment {
                quarter_turns: turn - usize::from(matches!(step, Step::Remove | Step::Fall)),
                if_skipped: (step == Step::Fall).then(|| numbers(&played.removed).turned(1)),
                ..Moment::new(turn, name, numbers(step.board(&played)))
            }
        })
    });
    Course {
        moments: [Moment::start(numbers(&board.cells))].into_iter().chain(steps).collect(),
        values: -1..=board.colors.into(),
        masks: &[],
        codes: &[-1, 0],
        draw: Rc::new(move |caption, board| step::frame(caption, &blocks(board), &rules)),
        key: step::with_key,
        explainer: Rc::new(move |moments, found| match moments {
            [.., before, now] if now.step.id == Step::Remove.id() => {
                explain_removal(&blocks(&before.board), &blocks(found), &rules).unwrap_or_default()
            }
            _ => Vec::new(),
        }),
    }
}

fn blocks(board: &puzzle::Board) -> Grid<Cell> {
    board.map(|cell| cell.map_or(Cell::Empty, Cell::from_number))
}

/// `None` unless `found` is `before` with some blocks taken away, and not the right ones.
fn explain_removal(before: &Grid<Cell>, found: &Grid<Cell>, rules: &Rules) -> Option<Vec<Text>> {
    let gone: Vec<_> = before.positions().filter(|&pos| before[pos] != found[pos]).collect();
    if gone.is_empty() || gone.iter().any(|&pos| found[pos] != Cell::Empty) {
        return None;
    }
    let groups = ranked_groups(before, rules);
    let best = groups.first()?;
    let right = describe(best, before);
    let right = text!("the group to remove: {right}", "제거해야 할 그룹: {right}"; right);
    let Some(place) = groups.iter().position(|group| group.cells == gone) else {
        return Some([right].into_iter().chain(no_whole_group(&gone, &groups, before)).collect());
    };
    let (taken, why) = (describe(&groups[place], before), preferred(best, &groups[place], rules));
    let taken = match place {
        0 => return None,
        1 => {
            text!("you removed the runner-up: {taken}", "내 코드는 2위 그룹을 제거함: {taken}"; taken)
        }
        _ => {
            text!("you removed another group: {taken}", "내 코드는 다른 그룹을 제거함: {taken}"; taken)
        }
    };
    let why = text!("why the right one wins: {why}", "정답 그룹이 앞서는 이유: {why}"; why);
    Some(vec![right, taken, why])
}

/// Holds the cells that are `gone` against the group that has most of them.
fn no_whole_group(gone: &[Pos], groups: &[Group], before: &Grid<Cell>) -> Vec<Text> {
    let shared = |group: &Group| group.cells.len() - without(&group.cells, gone).len();
    let nearest = groups.iter().rev().max_by_key(|group| shared(group));
    let Some(nearest) = nearest.filter(|group| shared(group) > 0) else {
        let cells = list(gone);
        return vec![text!(
            "the cells you removed are in no group: {cells}",
            "내 코드가 제거한 칸은 어느 그룹에도 속하지 않음: {cells}"
        )];
    };
    let group = describe(nearest, before);
    let mut notes = vec![text!(
        "the cells you removed aren't one whole group; the nearest is: {group}",
        "내 코드가 제거한 칸은 온전한 그룹 하나가 아님. 가장 가까운 그룹: {group}";
        group
    )];
    let (missing, extra) =
        (list(&without(&nearest.cells, gone)), list(&without(gone, &nearest.cells)));
    if !missing.is_empty() {
        notes.push(text!("left behind: {missing}", "제거하지 않은 칸: {missing}"));
    }
    if !extra.is_empty() {
        notes.push(text!("removed as well: {extra}", "더 제거한 칸: {extra}"));
    }
    notes
}

/// `others` is sorted.
fn without(cells: &[Pos], others: &[Pos]) -> Vec<Pos> {
    cells.iter().copied().filter(|pos| others.binary_search(pos).is_err()).collect()
}

fn list(cells: &[Pos]) -> String {
    let more = (cells.len() > LISTED).then(|| "...".to_owned());
    cells.iter().take(LISTED).map(Pos::to_string).chain(more).collect::<Vec<_>>().join(", ")
}
