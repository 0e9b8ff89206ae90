use super::{Description, OwnFormat};
use crate::puzzle::{InputFormat, Recipe};
use crate::random::{RngExt, pick, seeded};

const EXAMPLES: [&str; 5] = [
    "N:4..50 M:0..N*N K:1..1000  # the size first\nM lines: r:1..N c:1..N m:1..1000 d:U|D|L|R\n    distinct r c\nlist K: 1..4",
    "N:2..20\ngrid N N: 0..6|9\n    count 9: 1..1",
    "N:3..10 M:3..10\nchars N M: .#RB\n    border #\n    count R: 1..1\n    count B: 1..1",
    "N:3..99 M:2..9\n    odd N\ngrid N N: 0..M\n    once 1..M\n4*M lines: a:1..3 b:1..3 c:1..3\n    different a b c",
    "N:1..1000\nlist N: -1000000000..1000000000\nN-1 lines: t:1..5000 from:1..N to:from..N\n    rising t",
];

fn refusal(text: &str) -> String {
    text.parse::<Description>().unwrap_err().to_string()
}

#[test]
fn whatever_is_generated_or_shrunk_is_valid() {
    for text in EXAMPLES {
        let description: Description = text.parse().unwrap();
        let format = OwnFormat { description: Some(&description), generated: Vec::new() };
        let suite: Vec<_> = format.suite(1).into_iter().map(|case| case.input).collect();
        assert!((60..=130).contains(&suite.len()), "{text}: {}", suite.len());
        let middling = &suite[suite.len() / 2];
        let smaller: Vec<_> = format.reductions(middling).into_iter().flatten().collect();
        assert!(smaller.iter().any(|input| format.size(input) < format.size(middling)));
        for input in suite.iter().chain(&smaller).chain(&format.neighbours(middling, 20, 0)) {
            description
                .validate(&mut input.as_bytes())
                .unwrap_or_else(|error| panic!("{text}\n{input}\n{error}"));
        }
    }
}

#[test]
fn the_suite_reaches_both_ends_of_the_limits() {
    let description: Description = "N:2..300\nlist N: -9..1000000000".parse().unwrap();
    let suite = OwnFormat { description: Some(&description), generated: Vec::new() }.suite(0);
    for part in ["2\n", "300\n1000000000 1000000000"] {
        assert!(suite.iter().any(|case| case.input.starts_with(part)), "{part}");
    }
    assert!(suite.iter().any(|case| case.input.len() < 30 && case.input.contains('-')));
}

#[test]
fn each_restriction_refuses_an_input_at_its_line() {
    for (example, input, line) in [
        (0, "4 2 1\n1 1 5 U\n1 1 6 D\n1\n", Some(3)),
        (0, "4 1 1\n1 5 5 U\n1\n", Some(2)),
        (1, "2\n0 9\n9 0\n", Some(3)),
        (1, "2\n0 9\n7 0\n", Some(3)),
        (2, "3 4\n####\n#RB.\n####\n", Some(3)),
        (3, "4 2\n", Some(1)),
        (4, "3\n1 2 3\n5 1 1\n5 1 1\n", Some(4)),
        (4, "2\n1 2\n5 2 1\n", Some(3)),
    ] {
        let error = EXAMPLES[example]
            .parse::<Description>()
            .unwrap()
            .validate(&mut input.as_bytes())
            .unwrap_err();
        assert_eq!(error.line(), line, "{input}: {error}");
    }
}

#[test]
fn a_fault_is_told_with_its_place_and_its_remedy() {
    for (text, said) in [
        ("N 1..5", "line 1, column 1: a line is"),
        ("N:1..5\ngrid N M: 0..1", "line 2, column 8: `M` is no number"),
        ("N:5..1", "line 1, column 3: no value lies"),
        ("N:1..5 N:1..2", "line 1, column 8: `N` is taken"),
        ("N:1..5\ngrid N N 0..1", "line 2, column 10: `:` has to come"),
        ("N:1..5\nlist N: 1..2\n  border 1", "line 3, column 3: an indented line"),
        ("N:1..100000\ngrid N N: 0..1", "line 2, column 1: with this line"),
        ("N:1..99999999999999999999", "line 1, column 3: values have to lie"),
        ("N:3..9\nlist N: 1..2\n  distinct", "no input was found"),
        ("# nothing", "it describes nothing"),
    ] {
        assert!(refusal(text).starts_with(said), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_damaged_description_is_refused_or_works() {
    let (random, mut working) = (&mut seeded(0), 0);
    for _ in 0..600 {
        let mut text = pick(random, &EXAMPLES).to_string();
        for _ in 0..random.random_range(1..3) {
            let at = text.floor_char_boundary(random.random_range(0..text.len()));
            let end = text.ceil_char_boundary(at + random.random_range(0..3));
            let damage: &&str =
                pick(random, &["", "0", "-", "N", "*N", "|", "9", "\n", " ", "한", "..", ":"]);
            text.replace_range(at..end, damage);
        }
        if let Ok(description) = text.parse::<Description>() {
            let input = description.generate(&Recipe::default()).unwrap();
            description
                .validate(&mut input.as_bytes())
                .unwrap_or_else(|error| panic!("{text}\n{input}\n{error}"));
            working += 1;
        }
    }
    assert!(working > 10, "{working}");
}

#[test]
fn a_description_is_inferred_from_its_samples() {
    for (samples, inferred) in [
        (
            &["5 2 7\n1 5 3 U\n4 2 9 D\n", "6 1 2\n6 6 1 L\n"][..],
            "N:4..6 M:1..2 K:1..7\nM lines: r:1..N c:1..N a:1..9 b:D|L|U\n    distinct r c\n",
        ),
        (
            &["3 5\n#####\n#.R.#\n#####\n"],
            "N:3..3 M:4..5\nchars N M: .#R\n    border #\n    count .: 2..2\n    count R: 1..1\n",
        ),
        (
            &["3\n0 1 0\n2 9 0\n0 0 1\n", "2\n9 0\n0 0\n"],
            "N:2..3\ngrid N N: 0..2|9\n    count 9: 1..1\n",
        ),
        (
            &["3 4\n1 2 3\n1 2 3\n1 2 3\n2 0\n1 1\n2 1\n2 0\n"],
            "N:3..3 M:1..4\n    odd N\ngrid N N: 1..3\nM lines: a:1..2 b:0..1\n",
        ),
        (&["4\n-3 8 8 1\n", "1\n5\n"], "N:1..4\nlist N: -3..8\n"),
    ] {
        let samples: Vec<_> = samples.iter().map(|&sample| sample.into()).collect();
        assert_eq!(Description::infer(&samples).unwrap().to_string(), inferred);
    }
    assert!(
        Description::infer(&["push 1\npop\n".into()]).is_none()
            && Description::infer(&[]).is_none()
    );
}
