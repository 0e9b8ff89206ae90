//! What a program's tokens stand for, learned from the right boards.
//!
//! A token keeps one meaning throughout, and on one board a value has one token. Without these
//! rules, and those of [`ValueMap::is_fair`], a wrong board could be read as a right one.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::reference::ReferenceRun;
use super::token::{Token, TokenGrid};
use crate::puzzle::Board;

type Meanings = BTreeMap<Token, Option<i32>>;

#[derive(Clone)]
pub(crate) struct ValueMap {
    values: RangeInclusive<i32>,
    codes: &'static [i32],
    /// Has no number that is a value and no code: that can only stand for itself.
    meanings: Meanings,
    /// Whether what looks empty, such as `.` or -2, always is.
    by_looks: bool,
}

impl ValueMap {
    pub fn new(reference: &ReferenceRun) -> Self {
        Self::of(reference.values.clone(), reference.codes)
    }

    pub fn of(values: RangeInclusive<i32>, codes: &'static [i32]) -> Self {
        Self { values, codes, meanings: Meanings::new(), by_looks: false }
    }

    /// A map that never takes what looks empty for a block.
    pub fn by_looks(reference: &ReferenceRun) -> Self {
        Self { by_looks: true, ..Self::new(reference) }
    }

    /// Whether something that looks empty was taken for a block, though nothing else is empty.
    /// Then the blocks were more likely removed.
    pub fn is_doubtful(&self) -> bool {
        self.meanings.values().all(Option::is_some)
            && self.meanings.keys().any(|&token| self.looks_empty(token))
    }

    /// The tokens that stand for a value other than themselves.
    pub fn stand_ins(&self) -> impl Iterator<Item = (Token, i32)> {
        let blocks = self.meanings.iter().filter_map(|(&token, &cell)| Some((token, cell?)));
        blocks.filter(|&(token, value)| token != Token::Number(value))
    }

    /// Whether `sheet` can be read as `right`. If so, its tokens keep those meanings.
    pub fn learn(&mut self, sheet: &TokenGrid, right: &Board) -> bool {
        let (mut used, mut has_plain) = (Meanings::new(), false);
        for (&token, &cell) in sheet.cells().iter().zip(right.cells()) {
            let fits = match self.plain(token) {
                Some(value) => {
                    has_plain = true;
                    cell == Some(value)
                }
                None => match used.insert(token, cell) {
                    Some(before) => before == cell,
                    None => self.may_mean(token, cell, has_plain),
                },
            };
            if !fits {
                return false;
            }
        }
        let fair = self.is_fair(&used, has_plain);
        if fair {
            self.meanings.extend(used);
        }
        fair
    }

    /// `right`, if `sheet` can be read as that, and otherwise a [guess](Self::guess).
    pub fn read(mut self, sheet: &TokenGrid, right: &Board) -> Board {
        if self.learn(sheet, right) { right.clone() } else { self.guess(sheet, right) }
    }

    /// Reads a sheet that was meant to be `right`, and isn't. A new token takes the meaning that
    /// most of its cells have there.
    pub fn guess(&mut self, sheet: &TokenGrid, right: &Board) -> Board {
        let has_plain = sheet.cells().iter().any(|&token| self.plain(token).is_some());
        let tokens: BTreeSet<_> = sheet.cells().iter().copied().collect();
        let mut votes = BTreeMap::<_, Vec<_>>::new();
        for (&token, &cell) in sheet.cells().iter().zip(right.cells()) {
            if self.value(token).is_none() {
                votes.entry(token).or_default().push(cell);
            }
        }
        // The only symbol on a board is the empty cell, unless all speaks against it.
        let alone = votes.len() == 1;
        for (token, mut cells) in votes {
            cells.sort_unstable();
            let cell = cells[cells.len() / 2];
            let agreeing = cells.iter().filter(|&&other| other == cell).count();
            let carried = match alone {
                true => agreeing == cells.len() && !self.looks_empty(token),
                false => 2 * agreeing >= cells.len(),
            };
            let free = cell.is_none_or(|value| !tokens.contains(&Token::Number(value)));
            let meaning = cell.filter(|_| carried && free && self.may_mean(token, cell, has_plain));
            self.meanings.entry(token).or_insert(meaning);
        }
        sheet.map(|&token| self.meanings.get(&token).copied().unwrap_or(self.value(token)))
    }

    fn may_mean(&self, token: Token, cell: Option<i32>, has_plain: bool) -> bool {
        if let Some(&known) = self.meanings.get(&token) {
            return known == cell;
        }
        match (self.value(token), cell) {
            (_, None) => true,
            (Some(own), Some(value)) => own == value,
            (None, Some(value)) if self.looks_empty(token) => {
                // Where a code has stood for itself, this is that block gone.
                let is_spoken_for = self.meanings.get(&Token::Number(value)) == Some(&cell);
                let may_be_a_block = !self.by_looks && token != Token::Nothing && !is_spoken_for;
                may_be_a_block && self.codes.contains(&value)
            }
            (None, Some(value)) => !has_plain || self.codes.contains(&value),
        }
    }

    /// Plain values are all numbers or all symbols, no value has two tokens, and a code is an
    /// empty cell only once another token has taken its place.
    fn is_fair(&self, used: &Meanings, has_plain: bool) -> bool {
        let mut taken = BTreeSet::new();
        used.iter().all(|(&token, &cell)| match (cell, self.value(token)) {
            (Some(value), _) => taken.insert(value) && (!has_plain || self.codes.contains(&value)),
            (None, Some(code)) => {
                used.values().chain(self.meanings.values()).any(|&other| other == Some(code))
            }
            (None, None) => true,
        })
    }

    fn value(&self, token: Token) -> Option<i32> {
        match token {
            Token::Number(value) if self.values.contains(&value) => Some(value),
            _ => None,
        }
    }

    fn plain(&self, token: Token) -> Option<i32> {
        self.value(token).filter(|value| !self.codes.contains(value))
    }

    fn looks_empty(&self, token: Token) -> bool {
        match token {
            Token::Symbol(symbol) => "._-·".contains(symbol),
            _ => self.value(token).is_none(),
        }
    }
}
