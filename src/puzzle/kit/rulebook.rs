//! A puzzle as a [`Rulebook`]: its inputs, read once, and the ways to make and change them.

use crate::program::ProgramError;
use std::fmt;
use std::rc::Rc;

use super::edits::{self, Edit};
use super::maker::{Chance, Guide, Scale};
use super::reader::{Reader, Result, Source};
use super::sheet::Sheet;
use super::text::Lines;
use super::{Kit, Puzzle, Run, tell};
use crate::puzzle::{
    Answer, Course, Feature, Mistake, Pass, Rulebook, Subject, common_features, parting,
};
use crate::random::{Random, RngExt, pick};
use crate::story::Story;
use crate::text;
use crate::text::Text;

/// How often a random input is drawn before its size is taken to be impossible.
const DRAWS: usize = 200;

/// A valid input. It displays in the official format.
pub(crate) struct Known<P: Puzzle>(Rc<(Sheet, P::Input)>);

impl<P: Puzzle> Known<P> {
    fn read(source: &mut dyn Source) -> Result<Self> {
        let mut reader = Reader::new(source);
        let input = P::read(&mut reader)?;
        Ok(Self(Rc::new((reader.sheet, input))))
    }

    pub(super) fn parse(text: &str) -> Result<Self> {
        let mut lines = Lines::new(text);
        Self::read(&mut lines).and_then(|known| lines.finish().map(|()| known))
    }

    /// An input that this crate wrote itself.
    pub(super) fn of(text: &str) -> Self {
        Self::parse(text).expect("the crate writes valid inputs")
    }

    pub(super) fn draw(scale: Scale, random: &mut Random) -> Result<Self> {
        let mut draw = || Self::read(&mut Chance::new(random, scale));
        (1..DRAWS).find_map(|_| draw().ok()).map_or_else(draw, Ok)
    }

    /// Sides of up to `extra` over the least, or more if the rules can't be kept within that.
    pub(super) fn within(extra: i32, random: &mut Random) -> Self {
        let invented = random.random_ratio(1, 3).then(|| Self::parse(&P::invent(random)?).ok());
        let drawn = || (extra..).find_map(|extra| Self::draw(Scale::Within(extra), random).ok());
        invented.flatten().or_else(drawn).expect("some size is possible")
    }

    fn edited(&self, edit: &Edit) -> Option<Self> {
        Self::read(&mut Guide(&edit.applied_to(self.sheet()))).ok()
    }

    pub(super) fn sheet(&self) -> &Sheet {
        &self.0.0
    }

    pub(super) fn input(&self) -> &P::Input {
        &self.0.1
    }
}

impl<P: Puzzle> Clone for Known<P> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<P: Puzzle> fmt::Display for Known<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sheet().text)
    }
}

impl<P: Puzzle> Rulebook for Kit<P> {
    type Input = Known<P>;
    type Rules = P::Rules;

    const MISTAKES: &'static [Mistake<P::Rules>] = P::MISTAKES;
    const COST: usize = P::COST;
    const NUDGE_EVERY: usize = 2;

    fn right(&self) -> P::Rules {
        P::Rules::default()
    }

    fn known(text: &str) -> Known<P> {
        Known::of(text)
    }

    fn answer(known: &Known<P>, rules: P::Rules) -> Option<Answer> {
        P::play(known.input(), rules, &mut Run::unheard())
    }

    fn course(known: &Known<P>, rules: P::Rules) -> Option<Course> {
        tell::course::<P>(known.input(), rules)
    }

    fn side(known: &Known<P>) -> usize {
        known.sheet().measure()[0] as usize
    }

    fn tiny(index: usize, random: &mut Random) -> Known<P> {
        Known::within([0, 1, 1, 2, 2, 2, 3, 3][index % 8], random)
    }

    fn small(random: &mut Random) -> Known<P> {
        Known::within(*pick(random, &[2, 3, 3, 4, 4, 5, 6]), random)
    }

    fn nudged(known: &Known<P>, random: &mut Random) -> Known<P> {
        known.edited(&edits::any(known.sheet(), random)).unwrap_or_else(|| known.clone())
    }

    fn size(&self, known: &Known<P>) -> [u64; 4] {
        known.sheet().measure()
    }

    /// An edit that is refused keeps its place in the pass, as the input itself.
    fn passes(&self, known: &Known<P>) -> Vec<Pass<Known<P>>> {
        let pass = |edits: Vec<Edit>| -> Pass<Known<P>> {
            let known = known.clone();
            Box::new(
                edits
                    .into_iter()
                    .map(move |edit| known.edited(&edit).unwrap_or_else(|| known.clone())),
            )
        };
        edits::passes(known.sheet()).into_iter().map(pass).collect()
    }

    fn common_ground(
        &self,
        subject: &mut dyn Subject,
        random: &mut Random,
    ) -> std::result::Result<Vec<Text>, ProgramError> {
        /// Any mistake needs a few cells to show. Only a larger side is a clue.
        const TELLING: usize = 10;

        let smallest = Known::<P>::of(&subject.counterexample().input);
        let side = Self::side(&smallest);
        let claim = text!(
            "with a side of {side} or more, as when an array is too small or a recursion too deep",
            "한 변이 {side} 이상일 때만(배열이 작거나 재귀가 너무 깊을 때 흔한 증상)"
        );
        let is_large = Feature {
            claim,
            present: Box::new(move |input| Self::side(&Known::of(input)) >= side),
        };
        let pool = (0..60).map(|index| {
            if index % 2 == 0 { Self::nudged(&smallest, random) } else { Self::small(random) }
        });
        let pool = pool.map(|known| known.to_string()).collect();
        common_features(subject, (side >= TELLING).then_some(is_large).into_iter().collect(), pool)
    }

    fn replay(&self, known: &Known<P>, theirs: P::Rules) -> Option<Story> {
        let (right, theirs) = (Self::course(known, self.right())?, Self::course(known, theirs)?);
        let mut pairs = right.moments.iter().zip(&theirs.moments);
        let index = pairs
            .position(|(own, other)| own.step.id == other.step.id && own.board != other.board)?;
        (index > 0).then(|| parting(&right, index, &theirs.moments[index].board))
    }
}
