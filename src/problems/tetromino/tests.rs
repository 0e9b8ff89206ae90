use super::shapes::SHAPES;
use super::*;
use crate::grid::{Grid, Pos};
use crate::random::{RngExt, pick, seeded};

fn assert_twins_agree(grid: &Grid<i32>) {
    let (text, expected) = (board::write(grid), best_placement(grid).map(|best| best.sum));
    for backend in Backend::available() {
        let fast = fast::solve(text.as_bytes(), &board::SOLVABLE, backend).ok();
        assert_eq!(fast, expected, "{backend:?}\n{text}");
    }
}

#[test]
fn five_pieces_make_nineteen_shapes() {
    let count = |piece| SHAPES.iter().filter(|shape| shape.piece == piece).count();
    assert_eq!([Piece::I, Piece::O, Piece::T, Piece::L, Piece::S].map(count), [2, 1, 4, 8, 4]);
}

#[test]
fn every_shape_is_found_at_every_place() {
    for shape in SHAPES.iter() {
        for corner in Grid::filled(6 - shape.rows(), 6 - shape.columns(), ()).positions() {
            let cells = shape.at(corner);
            let grid = Grid::from_fn(5, 5, |pos| if cells.contains(&pos) { 9 } else { 1 });
            assert_eq!(
                best_placement(&grid),
                Some(Placement { piece: shape.piece, cells, sum: 36 })
            );
            assert_twins_agree(&grid);
        }
    }
}

#[test]
fn fast_matches_plain_around_vector_widths() {
    const HUGE: i32 = 1_000_000_000;
    let mut random = seeded(5);
    for columns in (1..=36).chain([62, 63, 64, 65, 126, 127, 128, 129, 130, 131, 255, 256, 257]) {
        for rows in 1..=6 {
            for (low, high) in [
                (1, 1000),
                (-9, -1),
                (-1171, 1171),
                (-HUGE, HUGE),
                (-HUGE, 9 - HUGE),
                (HUGE - 9, HUGE),
            ] {
                assert_twins_agree(&Grid::from_fn(rows, columns, |_| {
                    random.random_range(low..=high)
                }));
            }
        }
    }
}

#[test]
fn lanes_widen_at_any_row() {
    let mut random = seeded(6);
    for _ in 0..3000 {
        let (rows, columns) = (random.random_range(1..7), random.random_range(1..5));
        let mut grid = Grid::from_fn(rows, columns, |_| *pick(&mut random, &[-1170, -1170, 1170]));
        let pos = Pos::new(random.random_range(0..rows), random.random_range(0..columns));
        grid[pos] = *pick(&mut random, &[-1_000_000_000, -8192, -1171, 1170, 1171, 32_768]);
        assert_twins_agree(&grid);
    }
}

#[test]
fn of_equal_placements_the_first_cells_win() {
    let best = best_placement(&Grid::filled(4, 4, 1)).unwrap();
    assert_eq!(best.cells, [0, 1, 2, 3].map(|column| Pos::new(0, column)));
}

#[test]
fn a_narrow_winner_is_not_skipped_at_a_stretch_boundary() {
    for (shape, column) in
        SHAPES.iter().flat_map(|shape| (123..130).map(move |column| (shape, column)))
    {
        let cells = shape.at(Pos::new(2, column));
        let runner_up = |pos: Pos| {
            if pos.row == 0 && pos.column < 4 { 9 - i32::from(pos.column == 0) } else { 1 }
        };
        assert_twins_agree(&Grid::from_fn(6, 140, |pos| {
            if cells.contains(&pos) { 9 } else { runner_up(pos) }
        }));
    }
}

#[test]
fn the_suite_is_short() {
    assert!(suite::cases(500, &mut seeded(0)).len() <= 140);
}
