//! Whether the names in a report hold on its counterexample and on boards that `check` never saw.

use std::collections::BTreeSet;
use std::path::Path;

use gridjudge::shark::{self, Rules};
use gridjudge::{Grid, Pos, Problem, Report, problems};

use crate::search::{Board, answer, has_own_boards, numbers};

/// The sets of mistakes that the report offers. It is right if any one of them holds.
pub fn causes(report: &Report) -> Vec<Vec<&'static str>> {
    let (certain, alternatives) = (report.mistakes(), report.alternatives());
    if alternatives.is_empty() && !certain.is_empty() {
        return vec![certain];
    }
    alternatives.iter().map(|further| [&certain[..], further].concat()).collect()
}

pub fn hold(problem: &dyn Problem, ids: &[&str], binary: &Path, boards: &[&Board]) -> bool {
    let answers = || boards.iter().map(|&board| (board, answer(binary, board)));
    if !has_own_boards(problem) {
        let mut refuted = BTreeSet::new();
        let mut answered = answers().filter_map(|(board, answer)| Some((board, answer?)));
        return answered.all(|(board, answer)| {
            let versions = problems::mistaken_answers(problem, ids, &board.input);
            let differs =
                |at: &usize| versions[*at].as_deref().and_then(numbers).as_ref() != Some(&answer);
            refuted.extend((0..versions.len()).filter(differs));
            refuted.len() < versions.len()
        });
    }
    if problem.name() == "shark" {
        let mut versions = ids.iter().fold(vec![Rules::OFFICIAL], |all, id| {
            all.iter().flat_map(|rules| rules.with_mistake(id)).collect()
        });
        for (board, answer) in answers() {
            let (Some(answer), board) = (answer, board.input.parse().unwrap()) else { continue };
            versions.retain(|&rules| {
                shark::play(&board, rules).map(|turn| turn.score as i64).sum::<i64>()
                    == *answer.first().unwrap_or(&-1)
            });
        }
        return !versions.is_empty();
    }
    ids.iter().all(|&id| match id {
        "fails-on-non-square" => answers().all(|(board, answer)| {
            board.rows != board.columns || answer == Some(board.answer.clone())
        }),
        "answer-too-high" => answers().any(|(board, answer)| answer > Some(board.answer.clone())),
        "shape-missing" => {
            shapes().any(|shape| placements(problem, binary, &shape).all(|(_, found)| !found))
        }
        "shape-lost-at-edge" => shapes().any(|shape| {
            let results: Vec<_> = placements(problem, binary, &shape).collect();
            let ever = |edge, found| results.contains(&(edge, found));
            ever(false, true) && ever(true, false)
        }),
        _ => false,
    })
}

/// The 19 sets of four cells, against the top and the left, in which three pairs touch.
fn shapes() -> impl Iterator<Item = Vec<Pos>> {
    let touching =
        |mask: u32| (mask & mask >> 4).count_ones() + (mask & mask >> 1 & 0x7777).count_ones();
    let masks = (0..1_u32 << 16).filter(move |&mask| {
        mask.count_ones() == 4 && touching(mask) >= 3 && mask & 0xf != 0 && mask & 0x1111 != 0
    });
    masks.map(|mask| {
        (0..16).filter(|bit| mask >> bit & 1 == 1).map(|bit| Pos::new(bit / 4, bit % 4)).collect()
    })
}

/// For each place on a 9×9 board: whether it is at an edge, and whether the shape was found there.
fn placements(
    problem: &dyn Problem,
    binary: &Path,
    shape: &[Pos],
) -> impl Iterator<Item = (bool, bool)> {
    (0..81).filter_map(move |corner| {
        let cells: Vec<_> = shape
            .iter()
            .map(|cell| Pos::new(cell.row + corner / 9, cell.column + corner % 9))
            .collect();
        let fits = cells.iter().all(|cell| cell.row.max(cell.column) < 9);
        let at_edge = cells.iter().any(|cell| cell.row % 8 == 0 || cell.column % 8 == 0);
        let value =
            |pos: Pos| if cells.contains(&pos) { 700 + 7 * pos.row + 31 * pos.column } else { 1 };
        let board = Board::new(problem, 9, &Grid::from_fn(9, 9, |pos| value(pos) as i32));
        fits.then(|| (at_edge, answer(binary, &board) == Some(board.answer.clone())))
    })
}
