//! A description, parsed.

use std::collections::HashMap;

/// The values of the names that have been read.
pub(super) type Names<'a> = HashMap<&'a str, i64>;

/// One line of a description, with the restrictions under it.
pub(super) struct Line {
    pub shape: Shape,
    pub restrictions: Vec<Restriction>,
}

pub(super) enum Shape {
    /// `N:1..9 M:1..N`
    Fields(Vec<Field>),
    /// `M lines: r:1..N c:1..N`
    Records(Sum, Vec<Field>),
    /// `list K: 1..4`
    List(Sum, Field),
    /// `grid N M: 0..9`, or `chars N M: .#`
    Grid([Sum; 2], Values),
}

pub(super) struct Field {
    pub name: String,
    pub values: Values,
}

pub(super) enum Values {
    /// Each from its least to its most.
    Ranges(Vec<[Sum; 2]>),
    Letters(String),
}

pub(super) enum Restriction {
    /// No two records have the same values in these fields, or no two items are the same.
    Distinct(Vec<String>),
    /// These fields of one line differ from each other.
    Different(Vec<String>),
    /// Each is at least this much over the one before.
    Rising(String, i32),
    Odd(String),
    Count(Cell, [Sum; 2]),
    /// Each of these numbers is on exactly one cell.
    Once([Sum; 2]),
    Border(Cell),
}

/// A number, or a letter's index.
pub(super) type Cell = i32;

/// Products added up, such as `N*N - 1`.
#[derive(Clone, PartialEq)]
pub(super) struct Sum(pub Vec<Product>);

#[derive(Clone, PartialEq)]
pub(super) struct Product {
    pub factor: i64,
    pub names: Vec<String>,
}

impl Sum {
    pub fn value(&self, names: &Names) -> i64 {
        self.bound(names, names)
    }

    /// With names at `added` where they add, and at `taken` where they take away.
    pub fn bound(&self, added: &Names, taken: &Names) -> i64 {
        let product = |Product { factor, names }: &Product| {
            let values = if *factor < 0 { taken } else { added };
            names.iter().fold(*factor, |product, name| product.saturating_mul(values[&**name]))
        };
        self.0.iter().map(product).fold(0, i64::saturating_add)
    }

    /// Its name, if it is only that with `added` added.
    pub fn name_plus(&self, added: i64) -> Option<&str> {
        let constant: i64 =
            self.0.iter().filter(|own| own.names.is_empty()).map(|own| own.factor).sum();
        match self.0.iter().filter(|own| !own.names.is_empty()).collect::<Vec<_>>()[..] {
            [Product { factor: 1, names }] if names.len() == 1 && constant == added => {
                Some(&names[0])
            }
            _ => None,
        }
    }

    pub fn uses(&self, name: &str) -> bool {
        self.0.iter().any(|product| product.names.iter().any(|own| own == name))
    }
}
