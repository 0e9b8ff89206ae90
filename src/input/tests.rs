use std::io::{self, Read};

use super::*;
use crate::random::{Random, RngExt, pick, seeded};

const FORMAT: Format = Format {
    n: 1..=100_000,
    m: 1..=100_000,
    shape: |header| (header.n, header.m),
    cells: |_| -1_000_000_000..=1_000_000_000,
    veto: |_| None,
    advice: None,
};

fn read(bytes: impl Read, backend: Option<Backend>) -> Result<Vec<Vec<i32>>, String> {
    let rows = || {
        let (mut rows, mut all) = (Rows::open(decoded(bytes), &FORMAT, backend)?, Vec::new());
        while let Some(row) = rows.next()? {
            all.push(row.cells.to_vec());
        }
        Ok(all)
    };
    rows().map_err(|error: InputError| error.to_string())
}

/// What every parser makes of `bytes`, once they are seen to agree.
fn agreed(bytes: &[u8]) -> Result<Vec<Vec<i32>>, String> {
    let plain = read(bytes, None);
    for backend in Backend::available() {
        assert_eq!(read(bytes, Some(backend)), plain, "{backend:?}: {}", bytes.escape_ascii());
    }
    plain
}

/// A pipe that delivers a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::take(&mut self.0, self.1 as u64).read(buffer)
    }
}

#[test]
fn ordinary_forms_read_as_the_clean_file() {
    let clean = "2 3\n1 -2 3\n40 500 -6\n";
    let mut forms: Vec<Vec<u8>> = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n \n"),
        clean.replace('-', "−"),
        clean.replace('\n', " "),
        clean.trim_end().into(),
        format!("\u{feff}\n{clean}"),
        "2 3\n1 -2 3 40 500 -6".into(),
        "2, 3\n[[1, -2, 3],\n [40, 500, -6]\n]".into(),
        "\"2\";\"3\";\n'1';'-2';'3'\n“040”;500;-6".into(),
    ]
    .into_iter()
    .chain(["\t", "\u{a0}", "\u{3000}", "\u{200b}", ",", ";"].map(|gap| clean.replace(' ', gap)))
    .map(String::into_bytes)
    .collect();
    let utf16 = || "\u{feff}".encode_utf16().chain(clean.encode_utf16());
    forms.push(utf16().flat_map(u16::to_le_bytes).collect());
    forms.push(utf16().flat_map(u16::to_be_bytes).collect());

    let expected = Ok(vec![vec![1, -2, 3], vec![40, 500, -6]]);
    for form in forms {
        assert_eq!(agreed(&form), expected, "{}", form.escape_ascii());
        for step in 1..5 {
            assert_eq!(read(Trickle(&form, step), Some(Backend::best())), expected);
        }
    }
}

#[test]
fn wrong_forms_name_the_line_and_the_cause() {
    let cases: [(&[u8], &str); 23] = [
        (b"", "line 1: the input is empty"),
        (b"2\n1 2\n", "line 1: the first line should be `N M`, but it has 1 number"),
        (b"2 2 9\n1 2\n3 4\n", "line 1: the first line should be `N M`, but it has 3 numbers"),
        (b"Sample 1\n1 1\n1", "line 1: `Sample` is not an integer"),
        (b"```\n1 1\n1\n```", "line 1: this is a code fence"),
        (b"1 2\r\n\r\n1 2.5", "line 3: `2.5` is not an integer"),
        (b"1 2\r\r1-2 3", "line 3: `1-2` is not"),
        (b"1 2\n- 3", "line 2: `-` is not"),
        (b"1 1\n\x1b[2J", "line 2: `\\u{1b}` is not"),
        (b"\xbf\xb9\xc1\xa6\n1 1\n1", "line 1: this is neither a number nor UTF-8"),
        (b"2 2\n1\n3 4", "line 2: this row is too short: it has 1 cell, not 2"),
        (b"2 2\n1 2 3\n4", "line 2: this row is too long: it has 3 cells, not 2"),
        (b"2 2\n1 2\n3 4 5", "line 3: this row is too long"),
        (b"2 2\n1 2\n", "line 2: too few rows"),
        (b"2 2\n1 2\n3 4\n\n5", "line 5: too many rows"),
        (b"2 2\n1 2 3 4\n5 6", "line 3: too many rows"),
        (b"2 2\n1 2 3", "line 2: a whole board on one line needs 4 cells, but this line has 3"),
        (b"2 3\n1 2\n3 4\n5 6", "line 1: N and M seem swapped"),
        (b"3 2\n1 2 3\n4 5 6", "line 1: N and M seem swapped"),
        (b"1 1\n1000000001", "line 2: 1000000001 is out of range"),
        (b"1 1\n-4294967297", "line 2: -4294967297 is out of range"),
        (b"0 1\n", "line 1: N is 0, but the limit is 1 to 100000"),
        (b"1 99999999999\n", "line 1: M is 99999999999, but"),
    ];
    for (text, expected) in cases {
        let message = agreed(text).unwrap_err();
        assert!(message.starts_with(expected), "{}: {message}", text.escape_ascii());
        assert_eq!(read(Trickle(text, 1), None), Err(message));
    }
}

#[test]
fn endless_input_is_refused() {
    struct Ones;
    impl Read for Ones {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&b"1 1 1 1 "[..]).read(buffer)
        }
    }
    let refusal = |start: &'static [u8], rest: &mut dyn Read| {
        read(start.chain(rest), Some(Backend::best())).unwrap_err()
    };
    assert!(refusal(b"2 2\n", &mut io::repeat(b'0')).contains("too long for a number"));
    assert!(refusal(b"", &mut io::repeat(0)).contains("UTF-8"));
    assert!(refusal(b"2 2\n", &mut Ones).starts_with("line 2: this line is too long"));
    assert!(refusal(b"2 2\n1 1\n", &mut Ones).starts_with("line 3: this row is too long"));
}

fn random_board(random: &mut Random, rows: usize, columns: usize) -> (Vec<Vec<i32>>, Vec<u8>) {
    let (low, high) = *pick(
        random,
        &[
            (0, 9),
            (-1, 5),
            (1, 1000),
            (0, 10_100),
            (-9999, 99_999),
            (-1_000_000_000, 1_000_000_000),
        ],
    );
    let line_end = *pick(random, &["\n", "\r\n", " \n", "\r", " "]);
    let board: Vec<Vec<i32>> = (0..rows)
        .map(|_| (0..columns).map(|_| random.random_range(low..=high)).collect())
        .collect();
    let mut text = format!("{rows} {columns}\n");
    for row in &board {
        for (column, cell) in row.iter().enumerate() {
            let gap = usize::from(column > 0) + usize::from(random.random_ratio(1, 20));
            text += &format!("{:gap$}{cell}", "");
        }
        text += line_end;
    }
    (board, text.into_bytes())
}

#[test]
fn parsers_read_boards_around_block_and_buffer_sizes() {
    let mut random = seeded(3);
    for columns in (1..140).chain([511, 1023, 1024, 1025, 16_500, 32_768, 33_000]) {
        let (board, text) = random_board(&mut random, 3, columns);
        assert_eq!(agreed(&text), Ok(board));
    }
}

#[test]
fn the_line_before_never_leaks_into_a_number() {
    for separator in (char::MIN..=char::MAX).filter(|&character| is_separator(character)) {
        for (number, indent) in [1, 23, 456, 7890, -1].into_iter().flat_map(|n| [(n, 0), (n, 1)]) {
            let text = format!("2 1\n5{separator}{separator}\n{:indent$}{number}\n", "");
            assert_eq!(agreed(text.as_bytes()), Ok(vec![vec![5], vec![number]]));
        }
    }
}

#[test]
fn parsers_agree_on_damaged_boards() {
    let mut random = seeded(4);
    for _ in 0..4000 {
        let columns = random.random_range(1..50);
        let (_, mut text) = random_board(&mut random, 2, columns);
        for _ in 0..random.random_range(1..3) {
            let at = random.random_range(0..text.len());
            text[at] = *pick(&mut random, b"--009 \n\r\t,;]./:x+\0\x7f\xad\xb1\xff");
        }
        // Either result will do: `agreed` compares them.
        _ = agreed(&text);
    }
}

#[test]
fn clean_lines_stay_on_the_vector_path() {
    for line in ["1 23 1000\n", "1 23 1000\r\n", "  1  23 1000   \n", "1 23 1000"] {
        let padding = " ".repeat(window::MARGIN);
        let mut bytes = format!("{padding}{line}{padding}").into_bytes();
        let range = (padding.len(), padding.len() + line.len());
        for backend in Backend::available() {
            let mut numbers = Vec::new();
            let parsed = crate::cpu::dispatch!(backend, |cpu| {
                vector::parse::<vector::Short>(cpu, &mut bytes, range, &mut numbers)
            });
            assert!(parsed.is_some(), "{line:?}");
            assert_eq!(numbers, [1, 23, 1000]);
        }
    }
}
