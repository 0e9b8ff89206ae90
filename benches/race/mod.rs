//! Interleaved rounds, and their ratios.

use std::error::Error;
use std::time::{Duration, Instant};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Rounds go on until both of these are reached.
const LEAST_ROUNDS: usize = 7;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Does one round's work, and gives its answers, if it has any, and its seconds.
pub type Contender<'a> = (&'a str, Box<dyn Fn(usize) -> Result<(Option<String>, f64)> + 'a>);

/// Runs the contenders in turn, and compares each with the first, round by round.
pub fn race(title: &str, contenders: &[Contender]) -> Result<()> {
    let mut times = vec![Vec::new(); contenders.len()];
    let (start, mut round) = (Instant::now(), 0);
    while round < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
        let mut answers = Vec::new();
        for turn in 0..contenders.len() {
            let index = (round + turn) % contenders.len();
            let (answer, seconds) = contenders[index].1(round)?;
            answers.extend(answer);
            times[index].push(seconds);
        }
        if answers.iter().any(|answer| *answer != answers[0]) {
            return Err(format!("{title}: the answers differ: {answers:?}").into());
        }
        round += 1;
    }
    println!("{title} ({round} rounds)");
    for ((name, _), own) in contenders.iter().zip(&times) {
        let [_, median, _] = quartiles(own.iter().copied());
        let [low, ratio, high] =
            quartiles(own.iter().zip(&times[0]).map(|(own, first)| own / first));
        println!("  {name:<10}{:>11.4} ms  {ratio:>6.2}x  ({low:.2} to {high:.2})", median * 1e3);
    }
    Ok(())
}

/// The first quartile, the median and the third quartile.
fn quartiles(values: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}
