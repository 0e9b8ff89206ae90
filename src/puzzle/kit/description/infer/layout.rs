//! The plainest way to cut every sample into the same blocks of lines.

use super::Sample;

/// A longer line of fixed length is a list.
const MOST_FIELDS: usize = 8;
const MOST_BLOCKS: usize = 12;
/// Samples that fit in more ways than this say too little.
const MOST_STEPS: usize = 20_000;

/// A number on a line of its own block, which later blocks may be sized by.
#[derive(Clone)]
pub(super) struct Variable {
    /// In each sample.
    pub values: Vec<i64>,
}

/// A count, by the indices of variables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Length {
    Fixed(usize),
    Times(i64, usize),
    Plus(usize, i64),
    Square(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// One line, whose numbers are variables from this index on.
    Header(usize),
    Records(Length),
    List(Length),
    Grid(Length, Length),
    Chars(Length, Length),
}

#[derive(Clone)]
pub(super) struct Block<'a> {
    pub form: Form,
    /// Its lines in each sample.
    pub lines: Vec<&'a [Vec<&'a str>]>,
}

#[derive(Clone, Default)]
pub(super) struct Layout<'a> {
    pub blocks: Vec<Block<'a>>,
    pub variables: Vec<Variable>,
    cost: usize,
}

impl Length {
    pub fn variable(self) -> Option<usize> {
        match self {
            Self::Fixed(_) => None,
            Self::Times(_, index) | Self::Plus(index, _) | Self::Square(index) => Some(index),
        }
    }

    fn in_sample(self, variables: &[Variable], sample: usize) -> Option<usize> {
        let value = |index: usize| variables[index].values[sample];
        let length = match self {
            Self::Fixed(length) => return Some(length),
            Self::Times(factor, index) => factor * value(index),
            Self::Plus(index, more) => value(index) + more,
            Self::Square(index) => value(index) * value(index),
        };
        length.try_into().ok()
    }

    fn cost(self) -> usize {
        match self {
            Self::Times(1, _) => 0,
            Self::Fixed(_) => 5,
            _ => 3,
        }
    }
}

pub(super) fn plainest<'a>(samples: &'a [Sample<'a>]) -> Option<Layout<'a>> {
    let (mut best, mut steps) = (None::<Layout>, 0);
    let mut coming =
        vec![(Layout::default(), samples.iter().map(Vec::as_slice).collect::<Vec<_>>())];
    while let Some((layout, rest)) = coming.pop().filter(|_| steps < MOST_STEPS) {
        steps += 1;
        if layout.blocks.len() > MOST_BLOCKS
            || best.as_ref().is_some_and(|best| best.cost <= layout.cost)
        {
            continue;
        }
        if rest.iter().all(|lines| lines.is_empty()) {
            best = Some(layout);
            continue;
        }
        let mut longer: Vec<_> =
            layout.forms(&rest).into_iter().filter_map(|form| layout.with(form, &rest)).collect();
        longer.sort_by_key(|(layout, _)| layout.cost);
        coming.extend(longer.into_iter().rev());
    }
    best.filter(|best| !best.blocks.is_empty())
}

type Rest<'a> = Vec<&'a [Vec<&'a str>]>;

impl<'a> Layout<'a> {
    fn forms(&self, rest: &Rest<'a>) -> Vec<Form> {
        let mut named = Vec::new();
        for index in 0..self.variables.len() {
            named.extend([1, 2, 4].map(|factor| Length::Times(factor, index)));
            named.extend([Length::Plus(index, -1), Length::Square(index)]);
        }
        let first = rest.iter().find_map(|lines| lines.first()).map_or(&[][..], Vec::as_slice);
        let like_it = |lines: &&[Vec<&str>]| {
            lines.iter().take_while(|line| line.len() == first.len()).count()
        };
        let height = rest.iter().map(like_it).min().unwrap_or(0);

        let mut forms = vec![Form::Header(self.variables.len())];
        for &length in &named {
            forms.extend([Form::Records(length), Form::List(length)]);
            for &columns in named.iter().filter(|own| own.cost() == 0) {
                forms.extend([Form::Grid(length, columns), Form::Chars(length, columns)]);
            }
        }
        // A board of a fixed size is square, or else all that there is of its width.
        for rows in [first.len(), height].into_iter().filter(|&rows| rows > 2) {
            forms.push(Form::Grid(Length::Fixed(rows), Length::Fixed(first.len())));
        }
        if let [word] = first {
            forms.push(Form::Chars(Length::Fixed(height), Length::Fixed(word.len())));
        }
        forms.push(Form::List(Length::Fixed(first.len())));
        forms
    }

    /// With one more block, if each sample goes on in that `form`.
    fn with(&self, form: Form, rest: &Rest<'a>) -> Option<(Self, Rest<'a>)> {
        let (mut lines, mut later) = (Vec::new(), Vec::new());
        for (sample, rest) in rest.iter().enumerate() {
            let length = |length: Length| length.in_sample(&self.variables, sample);
            let (count, width) = match form {
                Form::Header(_) => (1, None),
                Form::Records(count) => (length(count)?, None),
                Form::List(count) => (length(count)?.min(1), length(count)),
                Form::Grid(rows, columns) => {
                    (length(rows).filter(|&rows| rows > 0)?, Some(length(columns)?))
                }
                Form::Chars(rows, _) => (length(rows).filter(|&rows| rows > 0)?, Some(1)),
            };
            let (own, after) = rest.split_at_checked(count)?;
            let fits = |line: &Vec<&str>| match form {
                Form::Chars(_, columns) => {
                    line.len() == 1 && Some(line[0].len()) == length(columns) && line[0].is_ascii()
                }
                Form::Grid(..) => {
                    Some(line.len()) == width && line.iter().all(|word| word.parse::<i32>().is_ok())
                }
                _ => {
                    width.is_none_or(|width| line.len() == width)
                        && line.iter().all(|word| word.len() == 1 || word.parse::<i32>().is_ok())
                }
            };
            own.iter().all(fits).then_some(())?;
            lines.push(own);
            later.push(after);
        }
        let width = lines.iter().find_map(|own| own.first())?.len();
        let is_even =
            width <= MOST_FIELDS && lines.iter().copied().flatten().all(|line| line.len() == width);
        let mut layout = self.clone();
        layout.cost += match form {
            Form::Header(_) if is_even => 4 + 2 * width,
            Form::Records(count) if is_even => 6 + self.cost_of(count),
            Form::List(count) => {
                6 + self.cost_of(count)
                    + if count.variable().is_none() { 2 * width.min(MOST_FIELDS) } else { 0 }
            }
            // A board's sizes are given together, rows first.
            Form::Grid(rows, columns) | Form::Chars(rows, columns) => {
                let are_a_pair = rows
                    .variable()
                    .zip(columns.variable())
                    .is_none_or(|(rows, columns)| (rows..=rows + 1).contains(&columns));
                let is_a_number = matches!(form, Form::Chars(..))
                    && lines.iter().copied().flatten().all(|line| line[0].len() == 1);
                let is_reused = self.cost_of(rows) > rows.cost() && !self.has_a_grid();
                4 + rows.cost()
                    + columns.cost()
                    + 4 * usize::from(!are_a_pair || is_reused)
                    + 9 * usize::from(is_a_number)
            }
            _ => return None,
        };
        if let Form::Header(_) = form {
            let value = |own: &&[Vec<&str>], index: usize| own[0][index].parse().unwrap_or(-1);
            layout.variables.extend((0..width).map(|index| Variable {
                values: lines.iter().map(|own| value(own, index)).collect(),
            }));
        }
        layout.blocks.push(Block { form, lines });
        Some((layout, later))
    }

    /// A variable seldom counts two things.
    fn cost_of(&self, length: Length) -> usize {
        length.cost() + usize::from(length.variable().is_some_and(|index| self.is_a_length(index)))
    }

    pub fn is_a_length(&self, index: usize) -> bool {
        self.blocks.iter().any(|block| match block.form {
            Form::Header(_) => false,
            Form::Records(count) | Form::List(count) => count.variable() == Some(index),
            Form::Grid(rows, columns) | Form::Chars(rows, columns) => {
                [rows, columns].iter().any(|own| own.variable() == Some(index))
            }
        })
    }

    fn has_a_grid(&self) -> bool {
        self.board().is_some()
    }

    /// The variables that the first grid's rows and columns are.
    pub fn board(&self) -> Option<[usize; 2]> {
        self.blocks.iter().find_map(|block| match block.form {
            Form::Grid(rows, columns) | Form::Chars(rows, columns) => {
                Some([rows.variable()?, columns.variable()?])
            }
            _ => None,
        })
    }
}
