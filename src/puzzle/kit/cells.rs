//! What a problem allows in a grid.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::grid::{Grid, Pos};
use crate::random::Random;
use crate::text;
use crate::text::Text;

pub(crate) struct Cells<'a> {
    /// The plainest first.
    pub(super) values: Rc<[i32]>,
    /// Letters are written without spaces, and a letter's value is its index here.
    pub(super) letters: Option<&'static str>,
    pub(super) fixed: Vec<Fixed<'a>>,
    pub(super) quotas: Vec<Quota>,
    pub(super) arrange: fn(&mut Grid<i32>, &mut Random),
}

pub(super) struct Fixed<'a> {
    pub applies: Box<dyn Fn(Pos) -> bool + 'a>,
    pub value: i32,
    pub rule: Text,
}

pub(super) struct Quota {
    pub values: RangeInclusive<i32>,
    pub count: RangeInclusive<usize>,
    pub name: Text,
}

impl<'a> Cells<'a> {
    /// Shrinking makes cells the first of `values`.
    pub fn numbers(values: impl IntoIterator<Item = i32>) -> Self {
        Self {
            values: values.into_iter().collect(),
            letters: None,
            fixed: Vec::new(),
            quotas: Vec::new(),
            arrange: |_, _| {},
        }
    }

    /// Each of `letters` stands for its index.
    pub fn letters(letters: &'static str) -> Self {
        Self { letters: Some(letters), ..Self::numbers(0..letters.len() as i32) }
    }

    /// The cells where `applies` have to be `value`, by the `rule`.
    pub fn fixed(mut self, applies: impl Fn(Pos) -> bool + 'a, value: i32, rule: Text) -> Self {
        self.fixed.push(Fixed { applies: Box::new(applies), value, rule });
        self
    }

    /// There have to be `count` cells of `values`, which a message calls `name`.
    pub fn counted(
        mut self,
        values: RangeInclusive<i32>,
        count: RangeInclusive<usize>,
        name: Text,
    ) -> Self {
        self.quotas.push(Quota { values, count, name });
        self
    }

    /// Gives a random grid what chance seldom does.
    pub fn arranged(self, arrange: fn(&mut Grid<i32>, &mut Random)) -> Self {
        Self { arrange, ..self }
    }

    pub(super) fn allows(&self, value: i32) -> bool {
        // Most are a run of numbers, and a large grid is asked about every cell.
        self.values.get(value.abs_diff(self.values[0]) as usize) == Some(&value)
            || self.values.contains(&value)
    }

    pub(super) fn fixed_at(&self, pos: Pos) -> Option<&Fixed<'a>> {
        self.fixed.iter().find(|fixed| (fixed.applies)(pos))
    }

    /// The first quota that `grid` misses.
    pub(super) fn shortfall(&self, grid: &Grid<i32>) -> Option<Text> {
        self.quotas.iter().find_map(|Quota { values, count, name }| {
            let found = grid.cells().iter().filter(|cell| values.contains(cell)).count();
            let allowed = match (*count.start(), *count.end()) {
                (least, most) if least == most => text!("exactly {least}", "정확히 {least}개"),
                (least, most) if most >= grid.cells().len() => {
                    text!("at least {least}", "{least}개 이상")
                }
                (least, most) => text!("{least} to {most}", "{least}개 이상 {most}개 이하"),
            };
            (!count.contains(&found)).then(|| {
                text!(
                    "the number of {name} on the board is {found}, but has to be {allowed}",
                    "격자의 {name} 개수가 {found}개입니다. {allowed}여야 합니다";
                    name, allowed
                )
            })
        })
    }

    /// What a message says that a cell can be.
    pub(super) fn allowed(&self) -> String {
        let (least, most) =
            self.values.iter().fold((i32::MAX, i32::MIN), |(least, most), &value| {
                (least.min(value), most.max(value))
            });
        let words: Vec<_> = match self.letters {
            Some(letters) => letters.chars().map(|letter| format!("`{letter}`")).collect(),
            None if self.values.len() > 3 && (most - least) as usize + 1 == self.values.len() => {
                vec![format!("{least} ~ {most}")]
            }
            None => self.values.iter().map(i32::to_string).collect(),
        };
        words.join(", ")
    }
}
