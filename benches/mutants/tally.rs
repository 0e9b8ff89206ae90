//! The figures for locations: in all, by language and by kind.

use std::collections::BTreeSet;

/// A mutant that `check` failed.
pub struct Wrong {
    pub language: &'static str,
    pub place: Option<Place>,
}

pub struct Place {
    pub kind: String,
    /// Whether the report shows the changed line.
    pub holds: bool,
    /// The same, without the neighbours of a single line.
    pub holds_strictly: bool,
    /// The share of the file's non-blank lines that the report shows.
    pub region: f64,
    pub sure: bool,
}

/// Prints the figures, and tells whether those over all languages are good enough.
pub fn summarize(wrong: &[Wrong]) -> bool {
    for mutants in wrong.chunk_by(|a, b| a.language == b.language) {
        print_section(mutants[0].language, mutants);
    }
    print_section("in all", wrong);

    let places = places(wrong);
    let holding = places.iter().filter(|place| place.holds).count();
    100 * places.len() >= 85 * wrong.len()
        && 10 * holding >= 9 * places.len()
        && median_region(&places).is_some_and(|region| region <= 0.25)
}

fn print_section(title: &str, wrong: &[Wrong]) {
    let places = places(wrong);
    println!("{title}: {} wrong mutants", wrong.len());
    println!("  located    {}", share(places.len(), wrong.len()));
    print_row("any kind", &places);
    for kind in places.iter().map(|place| &place.kind).collect::<BTreeSet<_>>() {
        let of_kind: Vec<_> = places.iter().copied().filter(|place| place.kind == *kind).collect();
        print_row(kind, &of_kind);
    }
}

fn print_row(kind: &str, places: &[&Place]) {
    let Some(region) = median_region(places) else { return };
    let count = |test: fn(&Place) -> bool| places.iter().filter(|place| test(place)).count();
    println!(
        "  {kind:<9}  {} hold the line, strictly {}; median region {:.1}%; {} unsure",
        share(count(|place| place.holds), places.len()),
        share(count(|place| place.holds_strictly), places.len()),
        100.0 * region,
        count(|place| !place.sure),
    );
}

fn places(wrong: &[Wrong]) -> Vec<&Place> {
    wrong.iter().filter_map(|mutant| mutant.place.as_ref()).collect()
}

/// Of an even number, the larger of the middle two.
fn median_region(places: &[&Place]) -> Option<f64> {
    let mut regions: Vec<_> = places.iter().map(|place| place.region).collect();
    regions.sort_by(f64::total_cmp);
    regions.get(regions.len() / 2).copied()
}

pub fn share(part: usize, whole: usize) -> String {
    match whole {
        0 => "none to count".into(),
        _ => format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole as f64),
    }
}
