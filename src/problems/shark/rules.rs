//! The rules of the game, as data.
//!
//! The official game, its relatives and learners' mistakes are all values of [`Rules`], so one
//! engine plays them all. Each field is read in one place.

/// One version of the game, for [`play`](super::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) reach: Reach,
    pub(super) matching: Matching,
    pub(super) gaps: Gaps,
    pub(super) sharing: Sharing,
    pub(super) founders: Blocks,
    pub(super) minimum: (usize, Blocks),

    pub(super) anchor: Anchor,
    pub(super) anchor_among: Blocks,
    pub(super) sized_by: Blocks,
    pub(super) size: Prefer,
    pub(super) rainbows: Prefer,
    pub(super) row: Prefer,
    pub(super) column: Prefer,
    pub(super) count_keys: [Key; 2],
    pub(super) anchor_keys: [Key; 2],
    pub(super) dead_heat: DeadHeat,

    pub(super) removed: Blocks,
    pub(super) leaves: Remains,
    pub(super) scored: Blocks,
    pub(super) power: u32,

    pub(super) black: Weight,
    pub(super) rainbow: Weight,
    pub(super) footing: Footing,
    pub(super) first_falling_row: usize,
    pub(super) drop: Drop,
    pub(super) falls_before_rotation: bool,
    pub(super) falls_after_rotation: bool,
    pub(super) rotation: Rotation,
}

impl Rules {
    /// Problem 21609 as it is stated.
    pub const OFFICIAL: Self = Self {
        reach: Reach::Sides,
        matching: Matching::Founder,
        gaps: Gaps::Divide,
        sharing: Sharing::Shared,
        founders: Blocks::Colored,
        minimum: (2, Blocks::All),

        anchor: Anchor::TopThenLeft,
        anchor_among: Blocks::Colored,
        sized_by: Blocks::All,
        size: Prefer::Largest,
        rainbows: Prefer::Largest,
        row: Prefer::Largest,
        column: Prefer::Largest,
        count_keys: [Key::Size, Key::Rainbows],
        anchor_keys: [Key::Row, Key::Column],
        dead_heat: DeadHeat::FoundLast,

        removed: Blocks::All,
        leaves: Remains::Nothing,
        scored: Blocks::All,
        power: 2,

        black: Weight::Fixed,
        rainbow: Weight::Falls,
        footing: Footing::Firm,
        first_falling_row: 0,
        drop: Drop::AllTheWay,
        falls_before_rotation: true,
        falls_after_rotation: true,
        rotation: Rotation::CounterClockwise,
    };

    /// CodeTree's 색깔 폭탄: the same game, with other tie-breaks.
    pub const COLORED_BOMB: Self = Self {
        anchor: Anchor::BottomThenLeft,
        rainbows: Prefer::Smallest,
        column: Prefer::Smallest,
        ..Self::OFFICIAL
    };

    /// Takes on the tie-breaks of `other`.
    pub(super) fn choose_as(&mut self, other: Self) {
        (self.anchor, self.rainbows, self.column) = (other.anchor, other.rainbows, other.column);
    }

    /// Breaks ties by the order in which a scan of the rows finds the groups.
    pub(super) fn tie_by_scan(&mut self, place: Prefer) {
        (self.anchor, self.row, self.column) = (Anchor::TopThenLeft, place, place);
    }

    pub(super) fn preference(&self, key: Key) -> Prefer {
        match key {
            Key::Size => self.size,
            Key::Rainbows => self.rainbows,
            Key::Row => self.row,
            Key::Column => self.column,
        }
    }
}

/// Which of a group's blocks a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Blocks {
    All,
    Colored,
}

/// Which neighbours join a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Reach {
    Sides,
    SidesAndCorners,
}

/// Whose colour a neighbour must have to join a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Matching {
    Founder,
    /// That of the block it is reached from, so only rainbows follow a rainbow.
    Previous,
    /// As `Previous`, but any colour follows a rainbow.
    PreviousOrAny,
}

/// What a search makes of empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Gaps {
    Divide,
    /// They pass for the colour of every search that reaches them.
    JoinAll,
    /// They pass for the colour of the first search that reaches them.
    JoinFirst,
}

/// What happens to a rainbow that groups of two colours touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sharing {
    Shared,
    /// The first search to reach it keeps it.
    Kept,
    /// As `Kept`, but a fresh search removes the chosen group, and its count is scored.
    KeptUntilRemoval,
    /// As `KeptUntilRemoval`, but the first count is scored.
    KeptUntilScored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    TopThenLeft,
    LeftThenTop,
    BottomThenLeft,
    BottomThenRight,
    /// The smallest row and the smallest column, which need not meet in a block.
    TopAndLeft,
}

/// What groups are compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Size,
    Rainbows,
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Prefer {
    Largest,
    Smallest,
    Neither,
}

/// Which group wins when every key ties. Only a mistaken anchor can be shared by two groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DeadHeat {
    FoundLast,
    FoundFirst,
    /// As when sorted lists of cells are the last key.
    LaterCells,
}

/// What a removed block leaves in its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Remains {
    Nothing,
    Rainbow,
    Black,
}

/// What gravity does with a kind of block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weight {
    Falls,
    Fixed,
    /// It stays, and others fall through it.
    Porous,
}

/// What a rainbow does when a block comes down on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Footing {
    Firm,
    /// The two change places.
    Swapped,
    /// It is overwritten.
    Crushed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Drop {
    AllTheWay,
    /// Each block moves one cell at most.
    OneCell,
    /// Upper blocks move first, and stay where they land when the lower ones move on.
    TopFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rotation {
    CounterClockwise,
    Clockwise,
    Transpose,
    Still,
}

impl Default for Rules {
    fn default() -> Self {
        Self::OFFICIAL
    }
}
