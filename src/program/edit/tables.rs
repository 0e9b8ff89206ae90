//! Edits that reorder a table of directions. Its rows and its columns are often two lists.

use super::{Editor, Side, Slip};
use crate::program::tree::{Kind, Node};

impl<'t> Editor<'t> {
    pub(super) fn edit_tables(&mut self, root: Node<'t>) {
        let tables: Vec<_> = root.inside(Kind::List).filter(|&list| is_a_table(list)).collect();
        for (at, &table) in tables.iter().enumerate() {
            let length = table.children().count();
            let is_its_twin = |other: &&Node| {
                other.children().count() == length && other.line() <= table.lines().end() + 1
            };
            let twin = tables.get(at + 1).filter(is_its_twin).copied();
            for order in orders(length) {
                self.rearrange(&[table], |index| {
                    table.children().nth(order[index]).map(|item| vec![item])
                });
                if let Some(twin) = twin {
                    self.rearrange(&[table, twin], |index| {
                        [table, twin].iter().map(|own| own.children().nth(order[index])).collect()
                    });
                }
            }
            if let Some(twin) = twin {
                self.rearrange(&[table, twin], |index| {
                    [twin, table].iter().map(|own| own.children().nth(index)).collect()
                });
            }
        }
    }

    /// `source` gives the items that come to an index, one for each of `tables`.
    fn rearrange(&mut self, tables: &[Node<'t>], source: impl Fn(usize) -> Option<Vec<Node<'t>>>) {
        let mut splices = Vec::new();
        for (which, table) in tables.iter().enumerate() {
            for (index, item) in table.children().enumerate() {
                let new = source(index).map_or(item, |items| items[which]);
                let changed = numbers(item)
                    .into_iter()
                    .zip(numbers(new))
                    .filter(|(old, new)| old.text() != new.text());
                splices
                    .extend(changed.map(|(old, new)| (old, Side::Instead, new.text().to_owned())));
            }
        }
        if !splices.is_empty() {
            self.add(Slip::Table, splices);
        }
    }
}

/// Of an item, which is a number or a pair.
fn numbers(item: Node) -> Vec<Node> {
    if item.is(Kind::List) { item.children().collect() } else { vec![item] }
}

fn is_a_table(list: Node) -> bool {
    let is_a_step = |number: Node| ["-1", "0", "1"].contains(&number.text());
    let mut all = list.children().flat_map(numbers);
    (4..=9).contains(&list.children().count())
        && all.clone().any(|number| number.text() == "-1")
        && all.all(is_a_step)
}

/// Turned by one either way, and with any two near items swapped.
fn orders(length: usize) -> Vec<Vec<usize>> {
    let turned = |by| (0..length).map(|index| (index + by) % length).collect();
    let mut orders = vec![turned(1), turned(length - 1)];
    for first in 0..length {
        for second in first + 1..length.min(first + if length > 5 { 2 } else { 4 }) {
            let mut order: Vec<_> = turned(0);
            order.swap(first, second);
            orders.push(order);
        }
    }
    orders
}
