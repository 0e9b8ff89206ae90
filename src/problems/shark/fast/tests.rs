use std::cell::RefCell;

use super::sieve::LARGEST_TREE;
use super::*;
use crate::grid::{Grid, Pos};
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::{Rules, plain};
use crate::random::seeded;

fn assert_twins_agree(board: &Board) {
    let expected = plain::score(board, Rules::OFFICIAL);
    for backend in Backend::available() {
        assert_eq!(score(board, backend, &|_| {}), expected, "{backend:?}\n{board}");
    }
}

#[test]
fn fast_matches_plain_on_small_boards() {
    let mut random = seeded(7);
    for side in 1..=24 {
        for _ in 0..600 / side {
            assert_twins_agree(&any_board(side, &mut random));
        }
    }
}

#[test]
fn fast_matches_plain_around_tile_boundaries() {
    let mut random = seeded(8);
    for side in [15, 16, 17, 20, 21, 31, 32, 33, 47, 48, 65] {
        for (colors, black, rainbow) in
            [(5, 10, 10), (6, 0, 0), (1, 40, 0), (2, 2, 5), (7, 5, 45), (100, 5, 10)]
        {
            assert_twins_agree(&Mix { colors, black, rainbow }.board(side, &mut random));
        }
    }
}

#[test]
fn a_snake_is_flooded_through_every_tile() {
    let snake = |Pos { row, column }| row % 2 == 0 || column == if row % 4 == 1 { 49 } else { 0 };
    let numbers =
        Grid::from_fn(50, 50, |pos| if snake(pos) { 1 } else { 2 + pos.column as i32 % 3 });
    assert_twins_agree(&Board::new(4, &numbers).unwrap());
}

#[test]
fn the_score_needs_64_bits() {
    let board = Board::new(1, &Grid::filled(1024, 1024, 1)).unwrap();
    assert_eq!(crate::problems::shark::solve(&board), 1 << 40);
}

#[test]
fn a_long_game_reports_its_progress() {
    let board = Mix { colors: 5, black: 10, rainbow: 10 }.board(100, &mut seeded(9));
    let reports = RefCell::new(Vec::new());
    score(&board, Backend::best(), &|progress| reports.borrow_mut().push(progress));
    let reports = reports.into_inner();
    assert!(reports.len() > 1 && reports.is_sorted_by_key(|report| report.done));
    assert!(reports.iter().all(|report| report.done <= report.total));
}

#[test]
fn the_largest_trees_are_as_the_table_says() {
    type Node = ((i32, i32), usize);

    /// Tries every way to add to `tree` from its `first` possible branch on.
    fn largest(tree: &mut Vec<Node>, first: usize, depth: usize) -> usize {
        let mut most = tree.len();
        for branch in first..4 * tree.len() {
            let (((x, y), level), (dx, dy)) =
                (tree[branch / 4], [(0, 1), (1, 0), (0, -1), (-1, 0)][branch % 4]);
            let touching =
                tree.iter().filter(|((a, b), _)| (a - x - dx).abs() + (b - y - dy).abs() <= 1);
            if level < depth && touching.count() == 1 {
                tree.push(((x + dx, y + dy), level + 1));
                most = most.max(largest(tree, branch + 1, depth));
                tree.pop();
            }
        }
        most
    }

    for (path, &cells) in LARGEST_TREE.iter().enumerate().skip(1) {
        let mut centre = [((0, 0), 0), ((0, 1), 0)][..2 - path % 2].to_vec();
        assert_eq!(largest(&mut centre, 0, (path - 1) / 2), cells as usize, "path {path}");
    }
}
