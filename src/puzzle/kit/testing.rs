//! For the tests: what has to hold of every puzzle, whatever its types.

use std::fmt::Write;

use super::rulebook::Known;
use super::{Kit, Puzzle, suite};
use crate::puzzle::mistakes::mine::{Ground, mine};
use crate::puzzle::mistakes::model::{Model, alike, causes};
use crate::puzzle::mistakes::{diagnose, printed, theories};
use crate::puzzle::{Problem, Rulebook, Subject};
use crate::random::seeded;
use crate::text::Locale;

const MINED: usize = 40;

pub(crate) trait Examined {
    /// The text of `mined/NAME.txt`.
    fn mine(&self) -> String;

    /// The sets of single mistakes that the suite can't tell apart.
    fn twins(&self) -> Vec<Vec<&'static str>>;

    /// Each mistake that a program which has only that isn't told, and what it is told.
    fn misnamed(&self) -> Vec<(&'static str, Vec<&'static str>)>;

    /// The rows of its table in docs/mistakes.md.
    fn table(&self) -> String;
}

impl<P: Puzzle> Examined for Kit<P> {
    fn mine(&self) -> String {
        let (random, slips) = (&mut seeded(0), self.slips());
        let mut tiny: Vec<_> = (0..3000 / P::COST).map(|index| Self::tiny(index, random)).collect();
        tiny.sort_by_cached_key(|known| self.size(known));
        let larger: Vec<_> = (0..2000 / P::COST + MINED).map(|_| Self::small(random)).collect();

        // Most wrong programs get the probe right, and its answer isn't met by chance.
        let merit = |known: &&Known<P>| {
            let answer = Self::answer(known, self.right());
            let agreeing = slips
                .iter()
                .filter(|slip| Self::answer(known, slip.applied_to(self.right())) == answer);
            let rarity = answer.iter().flatten().map(|number| number.max(&0)).sum::<i64>().min(3);
            (rarity, agreeing.count(), std::cmp::Reverse(self.size(known)))
        };
        let probe = tiny.iter().chain(&larger).max_by_key(merit).unwrap().clone();
        let mined =
            mine(self, Ground { tiny, larger, further: &mut |_| Self::small(random) }, MINED);
        [probe]
            .iter()
            .chain(&mined)
            .map(|known| known.to_string().trim_end().replace('\n', "  ") + "\n")
            .collect()
    }

    fn twins(&self) -> Vec<Vec<&'static str>> {
        let sets = alike::<Self>(theories(self).take(2).flatten().collect(), suite::mined());
        sets.iter().map(|set| causes(set).into_iter().flatten().collect()).collect()
    }

    fn misnamed(&self) -> Vec<(&'static str, Vec<&'static str>)> {
        let suite = self.suite(1).into_iter().map(|case| case.input);
        let suite: Vec<_> = suite.filter(|input| input.len() < 1000).collect();
        let named = self.slips().into_iter().map(|slip| {
            let mut subject = Model::<Self> {
                right: self.right(),
                theirs: slip.applied_to(self.right()),
                trials: Vec::new(),
            };
            subject.try_all(&suite).unwrap();
            (
                slip.mistake.id,
                diagnose(self, &mut subject, 1)
                    .unwrap()
                    .findings
                    .iter()
                    .map(|finding| finding.id)
                    .collect::<Vec<_>>(),
            )
        });
        named.filter(|(id, named)| named != &[*id]).collect()
    }

    fn table(&self) -> String {
        let mut rows = String::new();
        for mistake in P::MISTAKES {
            let theirs = mistake.slips().next().unwrap().applied_to(self.right());
            let failing =
                suite::mined::<P>().filter(|known| Self::parts(known, theirs, self.right()));
            let known = failing.min_by_key(|known| self.size(known)).unwrap();
            let [right, wrong] = [self.right(), theirs]
                .map(|rules| printed(&Self::answer(&known, rules).unwrap()).replace('\n', " "));
            let (id, as_if) = (mistake.id, mistake.as_if.get(Locale::English));
            let lines = known.to_string().trim_end().replace('\n', "`<br>`");
            writeln!(rows, "| `{id}` | {as_if} | `{lines}` | {right} | {wrong} |").unwrap();
        }
        rows
    }
}
