//! The independent search that decides whether a mutant is wrong, and on how small a board.

use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use gridjudge::{Grid, Problem, Recipe};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Board {
    pub rows: usize,
    pub columns: usize,
    pub input: String,
    pub answer: Vec<i64>,
}

impl Board {
    pub fn new(problem: &dyn Problem, m: usize, cells: &Grid<i32>) -> Self {
        Self::read(problem, &format!("{} {m}\n{cells}", cells.rows()))
    }

    pub fn read(problem: &dyn Problem, input: &str) -> Self {
        let answer = problem.solve(&mut input.as_bytes(), &|_| {}).unwrap();
        let answer = numbers(&answer).unwrap();
        let rows: Vec<_> = input.lines().skip(1).collect();
        let columns = rows.first().map_or(0, |row| row.split_whitespace().count());
        Self { rows: rows.len(), columns, input: input.to_owned(), answer }
    }

    pub fn side(&self) -> usize {
        self.rows.max(self.columns)
    }
}

pub fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Whether the problem has a generator here, which shares no code with its suite.
pub fn has_own_boards(problem: &dyn Problem) -> bool {
    ["shark", "tetromino"].contains(&problem.name())
}

/// About 3,000 random boards, or else 600 from `gen`. The smallest come first.
pub fn boards(problem: &dyn Problem) -> Vec<Board> {
    if !has_own_boards(problem) {
        let generated = (0..600).map(|seed| {
            let mut recipe = Recipe::default();
            recipe.seed = 2024 + seed;
            Board::read(problem, &problem.generate(&recipe).unwrap().collect::<String>())
        });
        let mut boards: Vec<_> = generated.collect();
        boards.sort_by_key(|board| board.input.len());
        return boards;
    }
    let random = &mut ChaCha8Rng::seed_from_u64(2024);
    let repeat = |(side, count)| std::iter::repeat_n(side, count);
    if problem.name() == "tetromino" {
        let sides = [(4, 1200), (5, 800), (6, 500), (8, 300), (13, 150), (60, 20), (500, 12)];
        return sides
            .into_iter()
            .flat_map(repeat)
            .map(|side| tetromino(problem, side, random))
            .collect();
    }
    let sides = [(1, 20), (2, 300), (3, 1200), (4, 600), (5, 300), (6, 150)]
        .into_iter()
        .chain((7..20).map(|side| (side, 25)));
    sides.chain([(20, 100)]).flat_map(repeat).map(|side| shark(problem, side, random)).collect()
}

fn shark(problem: &dyn Problem, side: usize, random: &mut ChaCha8Rng) -> Board {
    let (colors, black, rainbow) =
        (random.random_range(1..=5), random.random_range(0..35), random.random_range(0..35));
    let cells = Grid::from_fn(side, side, |_| match random.random_range(0..100) {
        roll if roll < black => -1,
        roll if roll < black + rainbow => 0,
        _ => random.random_range(1..=colors),
    });
    Board::new(problem, colors as usize, &cells)
}

fn tetromino(problem: &dyn Problem, side: usize, random: &mut ChaCha8Rng) -> Board {
    let other = *[side, random.random_range(4..=side)].choose(random).unwrap();
    let (rows, columns) = if random.random() { (side, other) } else { (other, side) };
    let (highest, share) =
        (*[2, 5, 1000, 1000].choose(random).unwrap(), random.random_range(10..=100));
    let cells = Grid::from_fn(rows, columns, |_| {
        if random.random_ratio(share, 100) { random.random_range(1..=highest) } else { 1 }
    });
    Board::new(problem, columns, &cells)
}

/// What `binary` answers. `None` if it crashes, hangs, or prints something else than numbers.
pub fn answer(binary: &Path, board: &Board) -> Option<Vec<i64>> {
    let (mut input, mut output) = (tempfile::tempfile().unwrap(), tempfile::tempfile().unwrap());
    input.write_all(board.input.as_bytes()).and_then(|()| input.rewind()).unwrap();
    let mut child = Command::new(binary)
        .stdin(input)
        .stdout(output.try_clone().unwrap())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < Duration::from_secs(1) {
        std::thread::sleep(Duration::from_micros(300).max(start.elapsed() / 8));
    }
    _ = child.kill();
    let succeeded = child.wait().unwrap().success();
    let mut text = String::new();
    output.rewind().and_then(|()| output.take(10_000).read_to_string(&mut text)).ok()?;
    numbers(&text).filter(|_| succeeded)
}
