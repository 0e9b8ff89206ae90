//! The boards that are timed.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy)]
enum Cells {
    Values {
        low: i32,
        high: i32,
    },
    /// Shares are in per cent.
    Blocks {
        colors: i32,
        black: u32,
        rainbow: u32,
    },
}

pub struct Workload {
    pub name: &'static str,
    side: usize,
    cells: Cells,
    line_end: &'static str,
    /// How many different boards take turns, so that no branch predictor learns a game.
    boards: u64,
}

const OFFICIAL: Cells = Cells::Values { low: 1, high: 1000 };
const MIXED: Cells = Cells::Blocks { colors: 5, black: 10, rainbow: 10 };

const fn workload(name: &'static str, side: usize, cells: Cells, boards: u64) -> Workload {
    Workload { name, side, cells, line_end: "\n", boards }
}

pub const WORKLOADS: &[Workload] = &[
    workload("tetromino-500", 500, OFFICIAL, 8),
    workload("tetromino-5000", 5000, OFFICIAL, 1),
    Workload { line_end: "\r\n", ..workload("tetromino-crlf", 500, OFFICIAL, 8) },
    Workload { line_end: "  \n", ..workload("tetromino-spaces", 500, OFFICIAL, 8) },
    // As large as a program with 32-bit sums gets right.
    workload("tetromino-large", 500, Cells::Values { low: -300_000_000, high: 300_000_000 }, 8),
    workload("shark-20", 20, MIXED, 200),
    workload("shark-100", 100, MIXED, 3),
    workload("shark-200", 200, MIXED, 1),
    workload("shark-no-black", 100, Cells::Blocks { colors: 5, black: 0, rainbow: 10 }, 3),
    workload("shark-one-color", 100, Cells::Blocks { colors: 1, black: 10, rainbow: 10 }, 20),
    workload("shark-rainbows", 100, Cells::Blocks { colors: 5, black: 10, rainbow: 50 }, 3),
];

impl Workload {
    pub fn problem(&self) -> &'static str {
        match self.cells {
            Cells::Values { .. } => "tetromino",
            Cells::Blocks { .. } => "shark",
        }
    }

    pub fn write_boards(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        (0..self.boards).map(|seed| self.write_board(folder, seed)).collect()
    }

    fn write_board(&self, folder: &Path, seed: u64) -> io::Result<PathBuf> {
        let path = folder.join(format!("{}-{seed}.txt", self.name));
        let mut out = BufWriter::new(File::create(&path)?);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let second = match self.cells {
            Cells::Values { .. } => self.side,
            Cells::Blocks { colors, .. } => colors as usize,
        };
        write!(out, "{} {second}{}", self.side, self.line_end)?;
        for cell in 1..=self.side * self.side {
            let value = match self.cells {
                Cells::Values { low, high } => random.random_range(low..=high),
                Cells::Blocks { colors, black, rainbow } => match random.random_range(0..100) {
                    roll if roll < black => -1,
                    roll if roll < black + rainbow => 0,
                    _ => random.random_range(1..=colors),
                },
            };
            write!(out, "{value}{}", if cell % self.side == 0 { self.line_end } else { " " })?;
        }
        out.flush()?;
        Ok(path)
    }
}
