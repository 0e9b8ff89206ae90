//! An input as it was read: its numbers, its grid and its lists. One printer and one shrinker serve
//! every problem, since they see only this.

use crate::grid::Grid;

#[derive(Clone, Default)]
pub(super) struct Sheet {
    /// The numbers outside the lists, in order.
    pub numbers: Vec<Field>,
    pub grid: Option<Grid<i32>>,
    /// The grid's plainest value.
    pub plain: i32,
    pub lists: Vec<Vec<Record>>,
    /// The input in the official format.
    pub text: String,
}

pub(super) type Record = Vec<Field>;

#[derive(Clone, Copy)]
pub(super) struct Field {
    pub value: i32,
    pub name: &'static str,
    pub least: i32,
    pub most: i32,
    pub role: Role,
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
    /// The length of the list with this index.
    Count(usize),
}

impl Role {
    /// Whether the number can change, and the input keep its shape.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Plain | Self::Label | Self::Place(..))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

/// Which field is being read: a record's index and its list's, if it is in one, and its own.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub record: Option<(usize, usize)>,
    pub index: usize,
}

impl Sheet {
    pub fn get(&self, Slot { record, index }: Slot) -> Option<&Field> {
        match record {
            Some((list, record)) => self.lists.get(list)?.get(record)?.get(index),
            None => self.numbers.get(index),
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.numbers.iter().chain(self.lists.iter().flatten().flatten())
    }

    pub fn fields_mut(&mut self) -> impl Iterator<Item = &mut Field> {
        self.numbers.iter_mut().chain(self.lists.iter_mut().flatten().flatten())
    }

    pub fn size(&self, axis: Axis) -> Option<&Field> {
        self.numbers
            .iter()
            .find(|field| matches!(field.role, Role::Size(axes) if axes.contains(&axis)))
    }

    pub fn length(&self, axis: Axis) -> usize {
        self.size(axis).map_or(1, |field| field.value as usize)
    }

    /// A smaller longer side; then fewer cells and records; then a plainer grid; then smaller numbers.
    pub fn measure(&self) -> [u64; 4] {
        let (rows, columns) = (self.length(Axis::Row), self.length(Axis::Column));
        let records: usize = self.lists.iter().map(Vec::len).sum();
        let cells = self.grid.iter().flat_map(Grid::cells).filter(|&&cell| cell != self.plain);
        let numbers = self.fields().map(|field| field.value.abs_diff(field.least));
        let sum: u64 =
            cells.clone().map(|cell| cell.unsigned_abs()).chain(numbers).map(u64::from).sum();
        [rows.max(columns) as u64, (rows * columns + records) as u64, cells.count() as u64, sum]
    }
}
