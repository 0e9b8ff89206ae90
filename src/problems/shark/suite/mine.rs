//! Where the mined boards come from. To write them anew:
//!
//! ```text
//! UPDATE=1 cargo test --release --lib mined_boards -- --ignored
//! ```

use crate::random::{RngExt, pick, seeded};
use crate::shark::generate::{Mix, any_board};
use crate::shark::mistakes::slips;
use crate::shark::problem::GAMES;
use crate::shark::reduce::{measure, minimize, tidy};
use crate::shark::{Board, Cell, Rules, plain, play};
use crate::{Grid, Problem};

/// With the other kinds, this keeps an accepted program under 150 runs.
const MINED: usize = 66;

/// A board, and its score by the right rules and then by each mistaken version.
struct Scored {
    board: Board,
    scores: Vec<u64>,
}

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

fn mine(right: Rules) -> Vec<Board> {
    let mut random = seeded(0);
    let versions: Vec<_> =
        [right].into_iter().chain(slips(right).iter().map(|slip| slip.applied_to(right))).collect();
    let scored = |board: Board| Scored {
        scores: versions.iter().map(|&rules| plain::score(&board, rules)).collect(),
        board,
    };
    let mut small: Vec<_> = (1..=3).flat_map(every_board).collect();
    small.sort_by_cached_key(|board| measure(board, right));
    let larger = (0..30_000).map(|index| any_board(4 + index * 5 / 30_000, &mut random));
    let pool: Vec<_> = small.into_iter().chain(larger).map(scored).collect();

    // First, each mistake's smallest board. Up to 3×3, the search is exhaustive.
    let mut chosen: Vec<Scored> = Vec::new();
    for (version, &rules) in versions.iter().enumerate().skip(1) {
        let fails = |board: &Board| plain::score(board, rules) != plain::score(board, right);
        let starts = pool.iter().filter(|entry| entry.scores[version] != entry.scores[0]).take(20);
        let ends = starts.map(|entry| minimize(entry.board.clone(), right, fails));
        let smallest = ends.min_by_key(|board| measure(board, right)).expect("every mistake shows");
        if chosen.iter().all(|entry| entry.board != smallest) {
            chosen.push(scored(smallest));
        }
    }

    // Then the boards that do most for the pairs of versions that the fewest boards part so far.
    let pairs: Vec<_> = (0..versions.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    while chosen.len() < MINED - 1 {
        let worth = |&(a, b): &(usize, usize)| {
            let parting = chosen.iter().filter(|entry| entry.scores[a] != entry.scores[b]).count();
            1_u64 << 40_usize.saturating_sub(3 * parting)
        };
        let worths: Vec<_> = pairs.iter().map(worth).collect();
        let merit = |entry: &&Scored| {
            let parted = pairs
                .iter()
                .zip(&worths)
                .filter(|&(&(a, b), _)| entry.scores[a] != entry.scores[b]);
            parted.map(|(_, worth)| worth).sum::<u64>() / entry.board.side() as u64
        };
        let unused =
            pool.iter().filter(|entry| chosen.iter().all(|other| other.board != entry.board));
        chosen.push(scored(unused.max_by_key(merit).expect("the pool is large").board.clone()));
    }

    // Last, a long game, by hill climbing.
    let mix = Mix { colors: 5, black: 4, rainbow: 4 };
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
    chosen.into_iter().map(|entry| entry.board).chain([longest.1]).collect()
}

#[test]
#[ignore = "takes minutes"]
fn mined_boards_are_reproduced() {
    for game in GAMES {
        let lines = mine(game.rules)
            .into_iter()
            .map(|board| board.to_string().trim_end().replace('\n', " ") + "\n");
        crate::testing::assert_file(
            &format!("src/problems/shark/suite/{}.txt", game.name()),
            &lines.collect::<String>(),
        );
    }
}
