//! The ways from a variable down to its numbers, such as `people[*].r` or `len(cells[*][*])`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::puzzle::Token;
use crate::text::printable;

/// A longer list is no record.
const MOST_ITEMS: usize = 8;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    /// An index that is given when the selector is used.
    Any,
    Item(usize),
    Field(String),
    Length,
    Largest,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selector(Vec<Key>);

impl Selector {
    /// Adds those that lead to a number in `value`.
    pub fn collect(value: &Value, found: &mut BTreeSet<Self>) {
        Self::default().extend(value, found);
    }

    fn extend(&mut self, value: &Value, found: &mut BTreeSet<Self>) {
        let (rank, is_in_a_tuple) =
            (self.rank(), self.0.iter().any(|key| matches!(key, Key::Item(_))));
        let mut descend = |key: Key, values: &mut dyn Iterator<Item = &Value>| {
            self.0.push(key);
            values.for_each(|value| self.extend(value, found));
            self.0.pop();
        };
        match value {
            Value::Array(items) => {
                if rank == 2 && !is_in_a_tuple {
                    descend(Key::Length, &mut [&Value::Bool(true)].into_iter());
                    descend(
                        Key::Largest,
                        &mut items.iter().filter(|item| item.is_number()).take(1),
                    );
                } else if !is_in_a_tuple {
                    descend(Key::Any, &mut items.iter());
                }
                if items.len() <= MOST_ITEMS {
                    for (index, item) in items.iter().enumerate() {
                        let is_a_cell_of_a_grid = rank == 0 && item.is_array();
                        if !is_a_cell_of_a_grid && (index == 0 || rank < 2 || item.is_number()) {
                            descend(Key::Item(index), &mut [item].into_iter());
                        }
                    }
                }
            }
            Value::Object(fields) if fields.keys().all(|key| key.parse::<i64>().is_ok()) => {
                if rank < 2 {
                    descend(Key::Any, &mut fields.values());
                }
            }
            Value::Object(fields) => {
                for (name, field) in fields {
                    descend(Key::Field(name.clone()), &mut [field].into_iter());
                }
            }
            Value::Null => {}
            _ if found.contains(self) => {}
            _ => _ = found.insert(self.clone()),
        }
    }

    /// How many indices it takes.
    pub fn rank(&self) -> usize {
        self.0.iter().filter(|&key| *key == Key::Any).count()
    }

    /// `None` if an index is outside its list.
    pub fn get(&self, mut value: &Value, indices: &[usize]) -> Option<Token> {
        let mut indices = indices.iter();
        for key in &self.0 {
            value = match key {
                Key::Any => {
                    let index = indices.next()?;
                    value.get(index).or_else(|| value.as_object()?.get(&index.to_string()))?
                }
                Key::Item(index) => &value[index],
                Key::Field(name) => &value[name],
                Key::Length => {
                    return Some(Token::Number(value.as_array().map_or(0, Vec::len) as i32));
                }
                Key::Largest => {
                    let items = value.as_array().into_iter().flatten();
                    items.max_by_key(|item| item.as_i64()).unwrap_or(&Value::Null)
                }
            };
        }
        let token = match value {
            Value::Number(number) => {
                let whole = number
                    .as_f64()
                    .filter(|number| number.fract() == 0.0 && number.abs() <= i32::MAX.into());
                whole.map(|whole| Token::Number(whole as i32))
            }
            &Value::Bool(flag) => Some(Token::Number(flag.into())),
            Value::String(word) => Token::parse(word),
            _ => None,
        };
        Some(token.unwrap_or(Token::Nothing))
    }

    /// What its first index can be in `value`.
    pub fn indices(&self, mut value: &Value) -> Vec<usize> {
        for key in self.0.iter().take_while(|&key| *key != Key::Any) {
            if let Key::Field(name) = key {
                value = &value[name];
            }
        }
        match value {
            Value::Array(items) => (0..items.len()).collect(),
            Value::Object(fields) => fields.keys().filter_map(|key| key.parse().ok()).collect(),
            _ => Vec::new(),
        }
    }

    /// As the program would write it. With too few `indices`, it stops before the missing one.
    pub fn text(&self, variable: &str, indices: &[usize]) -> String {
        // C's tracer names a field of each item `a[].x`.
        let name = variable.split('@').next().unwrap_or(variable).replace("[]", "");
        let (name, field) =
            name.split_once('.').map_or((&*name, ""), |(own, _)| name.split_at(own.len()));
        let (mut text, mut indices) = (name.to_owned(), indices.iter());
        for key in &self.0 {
            match key {
                Key::Any => match indices.next() {
                    Some(index) => text += &format!("[{index}]"),
                    None => return printable(&text),
                },
                Key::Item(index) => text += &format!("[{index}]"),
                Key::Field(name) => text += &format!(".{name}"),
                Key::Length | Key::Largest => {}
            }
        }
        printable(&(text + field))
    }
}
