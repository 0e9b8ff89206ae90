//! Writing a layout down, with ranges and restrictions that the samples keep.
//!
//! A guess errs towards too strict: an input that the statement rules out could part two right
//! programs, where one that is missed only leaves a fault unfound.

use std::collections::{BTreeSet, HashSet};

use super::layout::{Block, Form, Layout, Length};

const NAMES: &str = "NMKLQTPSABCDEFGHIJ";

/// With fewer records in all, an order or a lack of repeats may be chance.
const ENOUGH_RECORDS: usize = 3;

/// A grid with more values than this holds quantities, and one with fewer holds kinds.
const MOST_KINDS: usize = 10;

/// A board is seldom allowed to be smaller.
const LEAST_SIDE: i64 = 4;

/// One field's words, in each sample.
type Column<'a> = Vec<Vec<&'a str>>;

fn name(index: usize) -> String {
    NAMES.get(index..=index).map_or_else(|| format!("V{index}"), Into::into)
}

fn length(length: Length) -> String {
    match length {
        Length::Fixed(length) => length.to_string(),
        Length::Times(1, index) => name(index),
        Length::Times(factor, index) => format!("{factor}*{}", name(index)),
        Length::Plus(index, more) => format!("{}{more:+}", name(index)),
        Length::Square(index) => format!("{0}*{0}", name(index)),
    }
}

fn numbers(words: &[&str]) -> Option<Vec<i64>> {
    words.iter().map(|word| word.parse().ok()).collect()
}

pub(super) fn written(layout: &Layout) -> Option<String> {
    let mut lines = Vec::new();
    for block in &layout.blocks {
        let all: Column =
            block.lines.iter().map(|own| own.iter().flatten().copied().collect()).collect();
        match block.form {
            Form::Header(first) => {
                lines.push(header(layout, block, first)?);
                lines.extend(odd_side(layout).filter(|_| first == 0));
            }
            Form::Records(count) => lines.extend(records(layout, block, count)?),
            Form::List(count) => {
                lines.push(format!(
                    "list {}: {}",
                    length(count),
                    range(layout, &all, layout.variables.len())?
                ));
                let is_long = all.concat().len() > 2 * ENOUGH_RECORDS;
                lines.extend((is_long && is_rising(&all)).then(|| "    rising".into()));
            }
            Form::Grid(rows, columns) => {
                let (values, once) = cells(layout, &all)?;
                lines.push(format!("grid {} {}: {values}", length(rows), length(columns)));
                match once {
                    Some(once) => lines.push(once),
                    None => lines.extend(restrictions(
                        &block.lines.iter().map(|own| own.to_vec()).collect::<Vec<_>>(),
                    )),
                }
            }
            Form::Chars(rows, columns) => {
                let letters = |word: &'_ str| -> Vec<_> {
                    word.split_inclusive(|_| true).map(str::to_owned).collect()
                };
                let grids: Vec<Vec<_>> = all
                    .iter()
                    .map(|words| words.iter().map(|word| letters(word)).collect())
                    .collect();
                let mut kinds: Vec<_> = grids
                    .concat()
                    .concat()
                    .into_iter()
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .collect();
                kinds.sort_by_key(|letter| letter != ".");
                lines.push(format!(
                    "chars {} {}: {}",
                    length(rows),
                    length(columns),
                    kinds.concat()
                ));
                lines.extend(restrictions(&grids));
            }
        }
    }
    Some(lines.join("\n") + "\n")
}

fn columns<'a>(block: &Block<'a>) -> Vec<Column<'a>> {
    let width = block.lines.iter().find_map(|own| own.first()).map_or(0, Vec::len);
    let column = |index: usize| {
        block.lines.iter().map(|own| own.iter().map(|line| line[index]).collect()).collect()
    };
    (0..width).map(column).collect()
}

fn header(layout: &Layout, block: &Block, first: usize) -> Option<String> {
    let (columns, mut fields) = (columns(block), Vec::new());
    let size = board(layout).filter(|_| first > 0);
    let places = size.map(|size| places(layout, &columns, size)).unwrap_or_default();
    for (at, column) in columns.iter().enumerate() {
        let (index, values) = (first + at, &layout.variables[first + at].values);
        let (least, most) = (*values.iter().min()?, *values.iter().max()?);
        let range = match places.get(at) {
            _ if board(layout).is_some_and(|size| size.contains(&index)) => {
                format!("{}..{most}", least.min(LEAST_SIDE))
            }
            _ if layout.is_a_length(index) => format!("{}..{most}", least.min(1)),
            Some(place) => place.clone(),
            None => range(layout, column, 0)?,
        };
        fields.push(format!("{}:{range}", name(index)));
    }
    Some(fields.join(" "))
}

/// Many games need a square board with a centre.
fn odd_side(layout: &Layout) -> Option<String> {
    let is_odd =
        layout.board()? == [0, 0] && layout.variables[0].values.iter().all(|side| side % 2 == 1);
    is_odd.then(|| format!("    odd {}", name(0)))
}

/// Without a grid, the first number may still be a board's side, if it counts nothing.
fn board(layout: &Layout) -> Option<[usize; 2]> {
    let has_records = layout.blocks.iter().any(|block| matches!(block.form, Form::Records(_)));
    layout
        .board()
        .or((has_records && !layout.variables.is_empty() && !layout.is_a_length(0))
            .then_some([0, 0]))
}

/// The ranges of the first columns, as long as each two of them are a place on the board.
fn places(layout: &Layout, columns: &[Column], size: [usize; 2]) -> Vec<String> {
    let is_within = |column: &Column, size: usize, first: i64| {
        column.iter().zip(&layout.variables[size].values).all(|(words, size)| {
            numbers(words)
                .is_some_and(|own| own.iter().all(|value| (first..size + first).contains(value)))
        })
    };
    let is_a_flag = |column: &Column| {
        let words = column.concat();
        words.len() > ENOUGH_RECORDS
            && words.iter().collect::<HashSet<_>>() == HashSet::from([&"0", &"1"])
    };
    // Further pairs of a longer record are more often a size or a speed.
    let pairs = columns.chunks_exact(2).take(
        if columns.len() == 4 && columns[0].iter().all(|own| own.len() == 1) { 2 } else { 1 },
    );
    let ranges = pairs.take_while(|pair| !pair.iter().any(is_a_flag)).map_while(|pair| {
        let first = [1, 0].into_iter().find(|&first| {
            is_within(&pair[0], size[0], first) && is_within(&pair[1], size[1], first)
        })?;
        Some(size.map(|size| {
            if first == 1 { format!("1..{}", name(size)) } else { format!("0..{}-1", name(size)) }
        }))
    });
    ranges.flatten().collect()
}

fn records(layout: &Layout, block: &Block, count: Length) -> Option<Vec<String>> {
    let columns = columns(block);
    let places = board(layout).map(|size| places(layout, &columns, size)).unwrap_or_default();
    let names: Vec<_> = ["r", "c"]
        .into_iter()
        .take(places.len())
        .chain(["a", "b", "d", "e", "f", "g", "h", "i"])
        .take(columns.len())
        .collect();
    let rows: Vec<_> = block.lines.iter().copied().flatten().collect();
    let is_telling = rows.len() >= ENOUGH_RECORDS;
    let is_an_order = |row: &&Vec<&str>| {
        row.len() > 2
            && row.iter().collect::<HashSet<_>>() == rows[0].iter().collect()
            && row.iter().collect::<HashSet<_>>().len() == row.len()
    };
    if is_telling && rows.iter().all(is_an_order) {
        let all = range(layout, &vec![rows[0].clone()], 0)?;
        let fields: Vec<_> = names.iter().map(|name| format!("{name}:{all}")).collect();
        return Some(vec![
            format!("{} lines: {}", length(count), fields.join(" ")),
            format!("    different {}", names.join(" ")),
        ]);
    }

    let known = layout.blocks.iter().take_while(|other| !std::ptr::eq(*other, block));
    let known = known
        .filter(|other| matches!(other.form, Form::Header(_)))
        .map(|other| other.lines[0][0].len())
        .sum();
    let mut fields = Vec::new();
    for (at, column) in columns.iter().enumerate() {
        fields.push(format!(
            "{}:{}",
            names[at],
            places.get(at).cloned().or_else(|| range(layout, column, known))?
        ));
    }
    let mut lines = vec![format!("{} lines: {}", length(count), fields.join(" "))];
    let has_no_repeat = |own: &&[Vec<&str>]| {
        own.iter().map(|line| &line[..2]).collect::<HashSet<_>>().len() == own.len()
    };
    if !places.is_empty() && block.lines.iter().all(has_no_repeat) {
        lines.push("    distinct r c".into());
    } else if is_telling
        && block.lines.iter().any(|own| own.len() >= ENOUGH_RECORDS)
        && is_rising(&columns[0])
    {
        lines.push(format!("    rising {}", names[0]));
    }
    Some(lines)
}

fn is_rising(column: &Column) -> bool {
    column.iter().all(|words| numbers(words).is_some_and(|own| own.is_sorted_by(|a, b| a < b)))
}

/// A field that reaches one of the first `known` variables, and never passes it, is bound by it.
fn range(layout: &Layout, column: &Column, known: usize) -> Option<String> {
    let words: BTreeSet<_> = column.iter().flatten().copied().collect();
    let Some(values) = column.iter().map(|words| numbers(words)).collect::<Option<Vec<_>>>() else {
        // One letter alone would be taken for a name.
        let letters: Vec<_> = words.iter().cycle().take(words.len().max(2)).copied().collect();
        return Some(letters.join("|"));
    };
    let (least, most) = (*values.iter().flatten().min()?, *values.iter().flatten().max()?);
    let bounds = |&index: &usize| {
        let mut pairs = values.iter().zip(&layout.variables[index].values);
        let is_reached =
            pairs.clone().filter(|(own, bound)| own.contains(bound)).count() * 2 > values.len();
        layout.is_a_length(index)
            && least >= 1
            && is_reached
            && pairs.all(|(own, bound)| own.iter().all(|value| value <= bound))
    };
    let bound = (0..known.min(layout.variables.len()))
        .find(bounds)
        .filter(|&index| layout.variables[index].values.iter().any(|&value| value != 4));
    let least = if words.len() > 1 || values.len() == 1 { least.min(1) } else { least };
    Some(bound.map_or(format!("{least}..{most}"), |index| format!("1..{}", name(index))))
}

/// A grid's values, and its restriction if it holds things that are numbered from 1.
fn cells(layout: &Layout, all: &Column) -> Option<(String, Option<String>)> {
    let values: Vec<_> = all.iter().map(|words| numbers(words)).collect::<Option<_>>()?;
    let numbers_them = |&index: &usize| {
        values.iter().zip(&layout.variables[index].values).all(|(own, &count)| {
            let mut labels: Vec<_> = own.iter().copied().filter(|&value| value != 0).collect();
            labels.sort_unstable();
            count > 1 && labels.len() < own.len() && labels.into_iter().eq(1..=count)
        })
    };
    if let Some(count) = (0..layout.variables.len()).find(numbers_them).map(name) {
        return Some((format!("0..{count}"), Some(format!("    once 1..{count}"))));
    }
    let kinds: Vec<_> = values.concat().into_iter().collect::<BTreeSet<_>>().into_iter().collect();
    let (least, most) = (*kinds.first()?, *kinds.last()?);
    if kinds.len() > MOST_KINDS || most - least > MOST_KINDS as i64 + 2 {
        return Some((format!("{least}..{most}"), None));
    }
    let run = |run: &[i64]| {
        if let [only] = run {
            only.to_string()
        } else {
            format!("{}..{}", run[0], run[run.len() - 1])
        }
    };
    Some((kinds.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join("|"), None))
}

/// A border, and the kinds of which every grid has just one or two.
fn restrictions<T: AsRef<str>>(grids: &[Vec<Vec<T>>]) -> Vec<String> {
    let cells = |grid: &'_ Vec<Vec<T>>| {
        grid.iter().flatten().map(|cell| cell.as_ref().to_owned()).collect::<Vec<_>>()
    };
    let (all, mut lines): (Vec<_>, _) = (grids.iter().map(cells).collect(), Vec::new());
    let kinds: BTreeSet<_> = all.iter().flatten().collect();
    let corner = &all[0][0];
    let is_walled = |grid: &Vec<Vec<T>>| {
        let sides = grid.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
        grid.len() > 2
            && sides
                .chain(&grid[0])
                .chain(&grid[grid.len() - 1])
                .all(|cell| cell.as_ref() == corner)
    };
    if kinds.len() > 1 && !["0", "."].contains(&&**corner) && grids.iter().all(is_walled) {
        lines.push(format!("    border {corner}"));
    }
    for &kind in kinds.iter().filter(|_| kinds.len() <= MOST_KINDS) {
        let counts: BTreeSet<_> =
            all.iter().map(|own| own.iter().filter(|&cell| cell == kind).count()).collect();
        let stands_out = grids.len() > 1
            || kind
                .parse::<i32>()
                .map_or(true, |value| value < 0 || !kinds.contains(&(value - 1).to_string()));
        if let ([count @ (1 | 2)], true) =
            (&counts.into_iter().collect::<Vec<_>>()[..], stands_out && kind != "0")
        {
            lines.push(format!("    count {kind}: {count}..{count}"));
        }
    }
    lines
}
