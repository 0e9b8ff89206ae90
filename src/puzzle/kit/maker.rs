//! Values from chance, or from an input that has been edited.

use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::cells::Cells;
use super::reader::{Ask, Result, Source};
use super::tree::{Axis, Role, Slot, Tree};
use crate::grid::Grid;
use crate::input::{Cause, InputError};
use crate::random::{Random, RngExt, pick};
use crate::text;
use crate::text::Text;

/// How large a random input is.
#[derive(Clone, Copy)]
pub(super) enum Scale<'a> {
    /// Each side is at most this much over its least, and the lists are in proportion.
    Within(i32),
    Exactly {
        rows: usize,
        columns: usize,
    },
    /// The largest board, and these values for the numbers of these names.
    Pinned(&'a [(&'a str, usize)]),
}

pub(super) struct Chance<'a> {
    random: &'a mut Random,
    scale: Scale<'a>,
    /// For each name, how far above its least its values go. Small ones collide, and so tell more.
    spreads: HashMap<String, i32>,
}

impl<'a> Chance<'a> {
    pub fn new(random: &'a mut Random, scale: Scale<'a>) -> Self {
        Self { random, scale, spreads: HashMap::new() }
    }

    fn spread(&mut self, name: &str) -> i32 {
        if let Some(&spread) = self.spreads.get(name) {
            return spread;
        }
        let random = &mut *self.random;
        *self.spreads.entry(name.into()).or_insert_with(|| match self.scale {
            Scale::Within(..=4) => *pick(random, &[5, 5, 9, 9, 20, 100]),
            Scale::Within(_) => *pick(random, &[5, 9, 20, 100, i32::MAX]),
            _ => *pick(random, &[9, 100, i32::MAX, i32::MAX]),
        })
    }
}

/// The allowed value that is nearest to `wanted`, looking upwards first.
fn nearest(ask: &Ask, wanted: i32) -> Result<i32> {
    let (least, most) = (*ask.range.start(), *ask.range.end());
    let wanted = wanted.min(most).max(least);
    let mut values = (wanted..=most).chain((least..wanted).rev());
    values.find(|&value| ask.only.is_none_or(|(allowed, _)| allowed(value))).ok_or_else(too_small)
}

fn too_small() -> InputError {
    Cause::Rule(Text::new(
        "no input of this size keeps to the rules",
        "이 크기로는 규칙에 맞는 입력을 만들 수 없습니다",
    ))
    .into()
}

impl Source for Chance<'_> {
    fn value(&mut self, slot: Slot, ask: &Ask) -> Result<i32> {
        /// Draws before the nearest allowed value is taken, which would favour those after a gap.
        const TRIES: usize = 8;

        let (name, least, most) = (ask.name, *ask.range.start(), *ask.range.end());
        if let Scale::Pinned(pins) = self.scale
            && let Some(&(_, value)) = pins.iter().find(|&&(pinned, _)| pinned == name)
        {
            return nearest(ask, value as i32);
        }
        let above = match (ask.role, self.scale) {
            (Role::Size(axes), Scale::Exactly { rows, columns }) => {
                let size = if axes[0] == Axis::Row { rows } else { columns };
                let refusal = match i32::try_from(size) {
                    _ if axes.len() > 1 && rows != columns => Text::new(
                        "this problem's boards are square",
                        "이 문제의 격자는 정사각형입니다",
                    ),
                    Ok(size) if ask.range.contains(&size) => return Ok(size),
                    _ => text!(
                        "{name} is {size}, but the limit is {least} to {most}",
                        "{name} 값이 제한을 벗어났습니다: {size} ({least} 이상 {most} 이하여야 합니다)"
                    ),
                };
                return Err(Cause::Rule(refusal).into());
            }
            (Role::Size(_), Scale::Pinned(_)) => return Ok(most),
            (Role::Size(_), Scale::Within(extra)) => extra,
            _ if ask.usual != i32::MAX => ask.usual.saturating_sub(least),
            (Role::Count(_), Scale::Within(extra)) => 3 + 3 * extra,
            (Role::Plain, _) => self.spread(name),
            _ => i32::MAX,
        };
        // A number of the first line may set how long the game is, which has to stay short.
        let is_short = matches!(self.scale, Scale::Within(_))
            && slot.path.is_empty()
            && ask.role == Role::Plain;
        let (above, plainest) = (if is_short { above.min(100) } else { above }, ask.plainest());
        let highest = most.min(plainest.saturating_add(above)).max(least);
        let least = least.max(plainest.saturating_sub(above.max(0))).min(highest);
        let mut draws = (0..TRIES).map(|_| self.random.random_range(least..=highest));
        let drawn = draws.find(|&value| ask.only.is_none_or(|(allowed, _)| allowed(value)));
        nearest(ask, drawn.unwrap_or_else(|| self.random.random_range(least..=highest)))
    }

    fn grid(&mut self, _: Slot, rows: usize, columns: usize, cells: &Cells) -> Result<Grid<i32>> {
        const MOST_VALUES: i32 = 100_000;

        // A quota with no upper limit is left to chance.
        let quotas: Vec<_> =
            cells.quotas.iter().filter(|quota| *quota.count.end() != usize::MAX).collect();
        let common = cells
            .values
            .iter()
            .filter(|value| !quotas.iter().any(|quota| quota.values.contains(value)));
        let common: Vec<_> =
            common.take(self.spread("cells").min(MOST_VALUES) as usize + 1).collect();
        common.first().ok_or_else(too_small)?;
        let random = &mut *self.random;
        let plain_share = *pick(random, &[0, 0, 20, 40, 60, 80]);
        let mut grid =
            Grid::from_fn(rows, columns, |_| match random.random_ratio(plain_share, 100) {
                true => common[0],
                false => *pick(random, &common),
            });

        let mut free: Vec<_> =
            grid.positions().filter(|&pos| cells.fixed_at(pos).is_none()).collect();
        free.shuffle(random);
        for quota in quotas {
            let (least, most) = (*quota.count.start(), *quota.count.end());
            for _ in 0..random.random_range(least..=most.min(free.len() / 2).max(least)) {
                grid[free.pop().ok_or_else(too_small)?] = random.random_range(quota.values.clone());
            }
        }
        (cells.arrange)(&mut grid, random);
        Ok(Grid::from_fn(rows, columns, |pos| {
            cells.fixed_at(pos).map_or(grid[pos], |fixed| fixed.value)
        }))
    }
}

/// An edited tree. Whatever the edit has put out of bounds is brought back within them.
pub(super) struct Guide<'a>(pub &'a Tree);

impl Source for Guide<'_> {
    fn value(&mut self, slot: Slot, ask: &Ask) -> Result<i32> {
        let field = self.0.at(slot.path).and_then(|tree| tree.numbers.get(slot.index));
        nearest(ask, field.map_or(i32::MIN, |field| field.value))
    }

    fn grid(
        &mut self,
        slot: Slot,
        rows: usize,
        columns: usize,
        cells: &Cells,
    ) -> Result<Grid<i32>> {
        let old = self.0.at(slot.path).and_then(|tree| tree.grids.get(slot.index));
        let old = &old.ok_or_else(too_small)?.cells;
        Ok(Grid::from_fn(rows, columns, |pos| match cells.fixed_at(pos) {
            Some(fixed) => fixed.value,
            None if old.has(pos) && cells.values.rank(old[pos]).is_some() => old[pos],
            None => cells.values.plainest(),
        }))
    }
}
