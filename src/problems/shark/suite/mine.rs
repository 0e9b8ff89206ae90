//! Where the mined boards come from. To write them anew:
//!
//! ```text
//! UPDATE=1 cargo test --lib mined_boards -- --ignored
//! ```

use crate::grid::Grid;
use crate::problems::shark::game::{GAMES, Game};
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::reduce::tidy;
use crate::problems::shark::{Board, Cell, Rules, play};
use crate::puzzle::mistakes::mine::{Ground, mine};
use crate::puzzle::{Problem, Rulebook};
use crate::random::{RngExt, pick, seeded};

/// With the other kinds, this keeps an accepted program under 150 runs.
const SMALL: usize = 65;

/// Every board of `side`, but for the numbering of its colours.
fn every_board(side: usize) -> Vec<Board> {
    let mut prefixes = vec![Vec::new()];
    for _ in 0..side * side {
        let longer = prefixes.iter().flat_map(|prefix: &Vec<i32>| {
            let next_color = prefix.iter().fold(0, |highest, &number| number.max(highest)) + 1;
            (-1..=next_color.min(5)).map(|number| [&prefix[..], &[number]].concat())
        });
        prefixes = longer.collect();
    }
    let cells = prefixes.into_iter().map(|numbers| {
        Grid::from_cells(side, side, numbers).map(|&number| Cell::from_number(number))
    });
    cells.map(tidy).collect()
}

/// Up to 3×3, the search for each mistake's smallest board is exhaustive.
fn small_boards(game: &Game) -> Vec<Board> {
    let mut random = seeded(0);
    let mut tiny: Vec<_> = (1..=3).flat_map(every_board).collect();
    tiny.sort_by_cached_key(|board| game.size(board));
    let larger = (0..4000).map(|index| any_board(4 + index / 1000, &mut random)).collect();
    let further = &mut |index| any_board(5 + index % 3, &mut random);
    mine(game, Ground { tiny, larger, further }, SMALL)
}

/// A full board with many turns, by hill climbing.
fn long_game(right: Rules) -> Board {
    let (mix, mut random) = (Mix { colors: 5, black: 4, rainbow: 4 }, seeded(0));
    let mut longest = (0, mix.board(20, &mut random));
    let places: Vec<_> = longest.1.cells.positions().collect();
    for _ in 0..4000 {
        let mut board = longest.1.clone();
        for _ in 0..random.random_range(1..4) {
            board.cells[*pick(&mut random, &places)] = mix.cell(&mut random);
        }
        let turns = play(&board, right).count();
        if turns >= longest.0 {
            longest = (turns, board);
        }
    }
    longest.1
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn mined_boards_are_reproduced() {
    for game in GAMES {
        let boards = small_boards(game).into_iter().chain([long_game(game.rules)]);
        let lines = boards.map(|board| board.to_string().trim_end().replace('\n', " ") + "\n");
        crate::testing::assert_file(
            &format!("src/problems/shark/suite/{}.txt", game.name()),
            &lines.collect::<String>(),
        );
    }
}
