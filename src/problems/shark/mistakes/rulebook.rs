//! A version of the game as a [`Rulebook`].

use super::{CATALOGUE, patterns, replay};
use crate::problems::shark::game::Game;
use crate::problems::shark::generate::{Mix, any_board};
use crate::problems::shark::{Board, Rules, course, plain, reduce};
use crate::program::ProgramError;
use crate::puzzle::{Answer, Course, Mistake, Pass, Rulebook, Subject};
use crate::random::{Random, RngExt, pick};
use crate::story::Story;
use crate::text::Text;

impl Rulebook for Game {
    type Input = Board;
    type Rules = Rules;

    const MISTAKES: &'static [Mistake<Rules>] = CATALOGUE;

    fn right(&self) -> Rules {
        self.rules
    }

    fn known(text: &str) -> Board {
        Board::known(text)
    }

    fn answer(board: &Board, rules: Rules) -> Option<Answer> {
        Some(vec![plain::score(board, rules) as i64])
    }

    fn course(board: &Board, rules: Rules) -> Option<Course> {
        Some(course::course(board, rules))
    }

    fn side(board: &Board) -> usize {
        board.side()
    }

    fn tiny(index: usize, random: &mut Random) -> Board {
        any_board([1, 2, 2, 3, 3, 3, 3, 3][index % 8], random)
    }

    fn small(random: &mut Random) -> Board {
        any_board(*pick(random, &[3, 4, 4, 5, 5, 6, 8]), random)
    }

    fn nudged(board: &Board, random: &mut Random) -> Board {
        let mut nudged = Board { colors: 5, ..board.clone() };
        let places: Vec<_> = board.cells.positions().collect();
        for _ in 0..random.random_range(1..=2) {
            nudged.cells[*pick(random, &places)] =
                Mix { colors: 5, black: 20, rainbow: 20 }.cell(random);
        }
        nudged
    }

    fn size(&self, board: &Board) -> [u64; 4] {
        reduce::measure(board, self.rules)
    }

    fn passes(&self, board: &Board) -> Vec<Pass<Board>> {
        reduce::passes(board, self.rules)
    }

    fn common_ground(
        &self,
        subject: &mut dyn Subject,
        random: &mut Random,
    ) -> Result<Vec<Text>, ProgramError> {
        patterns::find(self.rules, subject, random)
    }

    fn replay(&self, board: &Board, theirs: Rules) -> Option<Story> {
        Some(replay::tell(board, self.rules, theirs))
    }
}
