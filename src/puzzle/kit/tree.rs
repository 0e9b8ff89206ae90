//! An input as it was read. One shrinker serves every problem, since it sees only this.
//!
//! ```text
//! 3 2          numbers  N = 3 (the side), M = 2 (the count of list 0)
//! 0 1 0
//! 0 0 0        grids    one of 3×3
//! 1 0 0
//! 1 3          lists    one of two records, each a tree with two places
//! 2 2
//! ```

use super::cells::Values;
use crate::grid::Grid;
use crate::puzzle::Size;

#[derive(Clone, Default)]
pub(super) struct Tree {
    pub numbers: Vec<Field>,
    pub grids: Vec<GridField>,
    pub lists: Vec<Vec<Tree>>,
}

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub value: i32,
    /// Of the values that it may have, the nearest to 0.
    pub plainest: i32,
    pub role: Role,
}

#[derive(Clone)]
pub(super) struct GridField {
    pub cells: Grid<i32>,
    pub values: Values,
}

/// What a number means for the rest of the input, and so how it changes when a row is cut out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    /// The number that a thing goes by. It is no quantity, so chance favours none.
    Label,
    /// The board's size along these axes.
    Size(&'static [Axis]),
    /// A place along an axis, and the number of the first one.
    Place(Axis, i32),
    /// How many there are of something, and which of its tree's lists has them, if one does.
    Count(Option<usize>),
}

impl Role {
    /// Whether the number can change, and the input keep its shape.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Plain | Self::Label | Self::Place(..) | Self::Count(None))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

/// One step down from a tree to one of its records.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub list: usize,
    pub record: usize,
}

/// Which number or grid is being read: the way to its tree, and its index there.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub path: &'a [Branch],
    pub index: usize,
}

impl GridField {
    /// Where `value` is among the values.
    pub fn rank(&self, value: i32) -> usize {
        self.values.rank(value).unwrap_or(0)
    }
}

impl Tree {
    pub fn at(&self, path: &[Branch]) -> Option<&Self> {
        path.iter().try_fold(self, |tree, branch| tree.lists.get(branch.list)?.get(branch.record))
    }

    /// This tree and all within it, each before its records.
    pub fn trees(&self) -> Vec<&Self> {
        let (mut trees, mut coming) = (Vec::new(), vec![self]);
        while let Some(tree) = coming.pop() {
            trees.push(tree);
            coming.extend(tree.lists.iter().flatten().rev());
        }
        trees
    }

    /// Calls `change` on each of [`trees`](Self::trees), in that order.
    pub fn change_each(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        for record in self.lists.iter_mut().flatten() {
            record.change_each(change);
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.trees().into_iter().flat_map(|tree| &tree.numbers)
    }

    pub fn all_grids(&self) -> impl Iterator<Item = &GridField> {
        self.trees().into_iter().flat_map(|tree| &tree.grids)
    }

    pub fn size_along(&self, axis: Axis) -> Option<&Field> {
        self.numbers
            .iter()
            .find(|field| matches!(field.role, Role::Size(axes) if axes.contains(&axis)))
    }

    /// The board's rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        let length = |axis| self.size_along(axis).map_or(1, |field| field.value as usize);
        (length(Axis::Row), length(Axis::Column))
    }

    pub fn side(&self) -> usize {
        self.shape().0.max(self.shape().1)
    }

    pub fn size(&self) -> Size {
        let (mut cells, mut marked, mut weight) = (0, 0, 0);
        for grid in self.all_grids() {
            cells += grid.cells.cells().len();
            for &cell in grid.cells.cells().iter().filter(|&&cell| cell != grid.values.plainest()) {
                marked += 1;
                weight += grid.rank(cell) as u64;
            }
        }
        weight +=
            self.fields().map(|field| u64::from(field.value.abs_diff(field.plainest))).sum::<u64>();
        let items = cells.max(self.shape().0 * self.shape().1) + self.trees().len() - 1;
        Size { side: self.side(), items, turns: 0, marked, weight }
    }
}
