//! Where the mined boards come from. To write them anew:
//!
//! ```text
//! UPDATE=1 cargo test --lib mined_boards -- --ignored
//! ```

use crate::problems::shark::game::{ColoredBomb, Game, Official, Version};
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::{Board, Rules, play};
use crate::puzzle::kit::Valid;
use crate::puzzle::kit::mistakes::mine::{Ground, mine};
use crate::random::{RngExt, pick, seeded};

/// With the other kinds, this keeps an accepted program under 150 runs.
const SMALL: usize = 65;

/// Every board of `side`, but for the numbering of its colours.
fn every_board(side: usize) -> Vec<String> {
    let mut prefixes = vec![Vec::new()];
    for _ in 0..side * side {
        let longer = prefixes.iter().flat_map(|prefix: &Vec<i32>| {
            let next_color = prefix.iter().fold(0, |highest, &number| number.max(highest)) + 1;
            (-1..=next_color.min(5)).map(|number| [&prefix[..], &[number]].concat())
        });
        prefixes = longer.collect();
    }
    let text = |numbers: Vec<i32>| {
        let colors = numbers.iter().fold(1, |highest, &number| number.max(highest));
        numbers.iter().fold(format!("{side} {colors}"), |text, number| format!("{text} {number}"))
    };
    prefixes.into_iter().map(text).collect()
}

/// Up to 3×3, the search for each mistake's smallest board is exhaustive.
fn small_boards<V: Version>() -> Vec<Valid<Game<V>>> {
    let mut random = seeded(0);
    let mut any = |side| Valid::of(&any_board(side, &mut random).to_string());
    let mut tiny: Vec<_> = (1..=3).flat_map(every_board).map(|text| Valid::of(&text)).collect();
    tiny.sort_by_cached_key(Valid::size);
    let larger = (0..4000).map(|index| any(4 + index / 1000)).collect();
    mine(Ground { tiny, larger, further: &mut |index| any(5 + index % 3) }, SMALL)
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

fn assert_reproduced<V: Version>(probe: &str) {
    let small = small_boards::<V>().into_iter().map(|board| board.to_string());
    let boards =
        [probe.to_owned()].into_iter().chain(small).chain([long_game(V::RULES).to_string()]);
    let lines: String = boards.map(|board| board.trim_end().replace('\n', " ") + "\n").collect();
    crate::testing::assert_file(&format!("src/problems/shark/suite/{}.txt", V::ABOUT.name), &lines);
}

#[test]
#[ignore = "slow; .ci/full runs it"]
fn mined_boards_are_reproduced() {
    assert_reproduced::<Official>("3 2 1 1 -1 1 1 -1 1 -1 2");
    assert_reproduced::<ColoredBomb>("3 3 1 -1 2 2 -1 2 2 1 1");
}
