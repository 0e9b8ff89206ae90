//! Mining for inputs that tell the mistakes apart, some of which show on one in ten thousand.

use std::collections::BinaryHeap;

use super::slips;
use crate::puzzle::kit::{Answer, Puzzle, Valid};

/// An input, and its answer by the right rules and then by each mistaken version.
struct Scored<P: Puzzle> {
    board: Valid<P>,
    scores: Vec<Option<Answer>>,
}

/// Where to look.
pub(crate) struct Ground<'a, Input> {
    /// The smallest first.
    pub tiny: Vec<Input>,
    pub larger: Vec<Input>,
    /// Makes the `index`th input of a long search for a rare difference.
    pub further: &'a mut dyn FnMut(usize) -> Input,
}

/// `count` inputs: each mistake's smallest first, and then those that part the most pairs.
pub(crate) fn mine<P: Puzzle>(ground: Ground<Valid<P>>, count: usize) -> Vec<Valid<P>> {
    let (Ground { tiny, larger, further }, right, slips) = (ground, P::right(), slips::<P>());
    let versions: Vec<_> =
        [right].into_iter().chain(slips.iter().map(|slip| slip.applied_to(right))).collect();
    let scored = |board: &Valid<P>| Scored::<P> {
        scores: versions.iter().map(|&rules| board.answer(rules)).collect(),
        board: board.clone(),
    };
    let mut search =
        |parts: &dyn Fn(&Valid<P>) -> bool| (0..60_000 / P::COST).map(&mut *further).find(parts);

    let mut chosen = Vec::new();
    for (slip, &rules) in slips.iter().zip(&versions[1..]) {
        let fails = |board: &Valid<P>| board.parts(rules, right);
        let first = tiny
            .iter()
            .chain(&larger)
            .find(|board| fails(board))
            .cloned()
            .or_else(|| search(&fails));
        let smallest =
            first.unwrap_or_else(|| panic!("{} never shows", slip.mistake.id)).minimized(fails);
        if is_new(&chosen, &smallest) {
            chosen.push(scored(&smallest));
        }
    }

    let sample = tiny.iter().step_by(50).chain(&larger);
    let pool: Vec<_> = sample.filter(|board| is_new(&chosen, board)).map(scored).collect();

    // Two versions that the pool can't part get a search of their own. For twins it finds nothing.
    for (a, b) in pairs(versions.len()) {
        if chosen.iter().chain(&pool).all(|entry| entry.scores[a] == entry.scores[b]) {
            let parts = |board: &Valid<P>| board.parts(versions[a], versions[b]);
            chosen.extend(search(&parts).map(|board| scored(&board.minimized(parts))));
        }
    }
    fill(chosen, &pool, count)
}

fn is_new<'a, P: Puzzle + 'a>(
    chosen: impl IntoIterator<Item = &'a Scored<P>>,
    board: &Valid<P>,
) -> bool {
    let text = board.to_string();
    chosen.into_iter().all(|entry| entry.board.to_string() != text)
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}

/// Adds the boards that do most for the pairs of versions that the fewest boards part so far.
fn fill<P: Puzzle>(first: Vec<Scored<P>>, pool: &[Scored<P>], count: usize) -> Vec<Valid<P>> {
    let mut chosen: Vec<_> = first.iter().collect();
    let pairs: Vec<_> = pairs(chosen[0].scores.len()).collect();
    // A board's merit only falls as others are chosen, so an old merit bounds the present one.
    let mut bounds: BinaryHeap<_> = (0..pool.len()).map(|index| (u64::MAX, index)).collect();
    while chosen.len() < count {
        let worth = |&(a, b): &(usize, usize)| {
            let parting = chosen.iter().filter(|entry| entry.scores[a] != entry.scores[b]).count();
            (a, b, 1_u64 << 40_usize.saturating_sub(3 * parting))
        };
        let worths: Vec<_> = pairs.iter().map(worth).collect();
        let merit = |Scored { board, scores }: &Scored<P>| {
            let parted = worths.iter().filter(|&&(a, b, _)| scores[a] != scores[b]);
            parted.map(|(_, _, worth)| worth).sum::<u64>() / board.side() as u64
        };
        let best = loop {
            let (bound, index) = bounds.pop().expect("the pool is large");
            match merit(&pool[index]) {
                merit if merit == bound => break &pool[index],
                merit => bounds.push((merit, index)),
            }
        };
        // Chance makes the same tiny board many times.
        if is_new(chosen.iter().copied(), &best.board) {
            chosen.push(best);
        }
    }
    chosen.into_iter().map(|entry| entry.board.clone()).collect()
}
