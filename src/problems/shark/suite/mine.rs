//! Where the mined boards come from. To write them anew:
//!
//! ```text
//! UPDATE=1 cargo test --lib mined_boards -- --ignored
//! ```

use std::collections::BinaryHeap;

use crate::grid::Grid;
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::mistakes::slips;
use crate::problems::shark::problem::GAMES;
use crate::problems::shark::reduce::{measure, minimize, tidy};
use crate::problems::shark::{Board, Cell, Rules, plain, play};
use crate::puzzle::Problem;
use crate::random::{RngExt, pick, seeded};

/// With the other kinds, this keeps an accepted program under 150 runs.
const SMALL: usize = 65;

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

fn small_boards(right: Rules) -> Vec<Board> {
    let mut random = seeded(0);
    let versions: Vec<_> =
        [right].into_iter().chain(slips(right).iter().map(|slip| slip.applied_to(right))).collect();
    let scored = |board: &Board| Scored {
        scores: versions.iter().map(|&rules| plain::score(board, rules)).collect(),
        board: board.clone(),
    };
    let mut tiny: Vec<_> = (1..=3).flat_map(every_board).collect();
    tiny.sort_by_cached_key(|board| measure(board, right));
    let larger: Vec<_> = (0..4000).map(|index| any_board(4 + index / 1000, &mut random)).collect();

    // Up to 3×3, the search for each mistake's smallest board is exhaustive.
    let mut chosen: Vec<Scored> = Vec::new();
    for &rules in &versions[1..] {
        let fails = |board: &Board| plain::score(board, rules) != plain::score(board, right);
        let first = tiny.iter().chain(&larger).find(|board| fails(board));
        let smallest = minimize(first.expect("every mistake shows").clone(), right, fails);
        if chosen.iter().all(|entry| entry.board != smallest) {
            chosen.push(scored(&smallest));
        }
    }

    let sample = tiny.iter().step_by(50).chain(&larger);
    let unused = sample.filter(|&board| chosen.iter().all(|entry| entry.board != *board));
    let pool: Vec<_> = unused.map(scored).collect();

    // Two versions that the pool can't part get a search of their own. For twins it finds nothing.
    for (a, b) in pairs(versions.len()) {
        if chosen.iter().chain(&pool).all(|entry| entry.scores[a] == entry.scores[b]) {
            let parts = |board: &Board| {
                plain::score(board, versions[a]) != plain::score(board, versions[b])
            };
            let found = (0..60_000).map(|index| any_board(5 + index % 3, &mut random)).find(parts);
            chosen.extend(found.map(|board| scored(&minimize(board, right, parts))));
        }
    }
    fill(chosen, &pool)
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}

/// Adds the boards that do most for the pairs of versions that the fewest boards part so far.
fn fill(first: Vec<Scored>, pool: &[Scored]) -> Vec<Board> {
    let mut chosen: Vec<_> = first.iter().collect();
    let pairs: Vec<_> = pairs(chosen[0].scores.len()).collect();
    // A board's merit only falls as others are chosen, so an old merit bounds the present one.
    let mut bounds: BinaryHeap<_> = (0..pool.len()).map(|index| (u64::MAX, index)).collect();
    while chosen.len() < SMALL {
        let worth = |&(a, b): &(usize, usize)| {
            let parting = chosen.iter().filter(|entry| entry.scores[a] != entry.scores[b]).count();
            (a, b, 1_u64 << 40_usize.saturating_sub(3 * parting))
        };
        let worths: Vec<_> = pairs.iter().map(worth).collect();
        let merit = |Scored { board, scores }: &Scored| {
            let parted = worths.iter().filter(|&&(a, b, _)| scores[a] != scores[b]);
            parted.map(|(_, _, worth)| worth).sum::<u64>() / board.side() as u64
        };
        chosen.push(loop {
            let (bound, index) = bounds.pop().expect("the pool is large");
            match merit(&pool[index]) {
                merit if merit == bound => break &pool[index],
                merit => bounds.push((merit, index)),
            }
        });
    }
    chosen.into_iter().map(|entry| entry.board.clone()).collect()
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
        let boards = small_boards(game.rules).into_iter().chain([long_game(game.rules)]);
        let lines = boards.map(|board| board.to_string().trim_end().replace('\n', " ") + "\n");
        crate::testing::assert_file(
            &format!("src/problems/shark/suite/{}.txt", game.name()),
            &lines.collect::<String>(),
        );
    }
}
