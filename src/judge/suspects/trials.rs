//! Trying edits in rounds. Each round gives fewer edits more inputs, so most cost two short runs.

use std::collections::HashMap;

use super::Spot;
use super::rank::{Share, Tried};
use super::samples::{Sample, judged};
use super::tariff::Tariff;
use crate::judge::log::TrialLog;
use crate::program::edit::Slip;
use crate::program::tree::Tree;
use crate::program::{Bench, Edit, ProgramError, Sites};

/// How many failing and passing inputs an edit has had by the end of a round, and that round's
/// share of the work, in percent.
struct Round {
    failing: usize,
    passing: usize,
    percent: usize,
}

const ROUNDS: [Round; 3] = [
    Round { failing: 2, passing: 0, percent: 56 },
    Round { failing: 5, passing: 4, percent: 22 },
    Round { failing: 16, passing: 24, percent: 22 },
];

/// So that one line's edits don't crowd the others out of a later round.
const MOST_OF_A_LINE: usize = 3;

/// How one edit has fared.
pub(super) struct Record {
    pub edit: usize,
    line: usize,
    /// The samples that reach it, in the order in which they are tried.
    failing: Vec<usize>,
    passing: Vec<usize>,
    /// Of all that fail, those that reach it.
    reach: Share,
    mended: Share,
    broken: Share,
    /// Of the failing ones tried, those that it gives another answer to.
    changed: usize,
}

impl Record {
    pub fn is_flawless(&self) -> bool {
        let has_had_all = self.mended.all >= self.failing.len().min(ROUNDS[2].failing);
        has_had_all && self.mended.is_whole() && self.reach.is_whole() && self.broken.some == 0
    }

    pub fn tried(&self, edit: &Edit, tree: &Tree) -> Tried {
        let Self { reach, mended, broken, .. } = *self;
        Tried { spot: Spot::of(edit.node(tree)), text: edit.text(tree), reach, mended, broken }
    }

    fn promise(&self) -> f64 {
        let changes = self.changed as f64 / self.mended.all.max(1) as f64;
        (self.mended.ratio() + 0.1 * changes) * self.reach.ratio() * (1.0 - self.broken.ratio())
    }
}

/// `edits` come likeliest first, and those that the budget doesn't reach get no record.
pub(super) fn run(
    log: &TrialLog,
    bench: &dyn Bench,
    sites: &Sites,
    edits: &[Edit],
    samples: &[Sample],
) -> Result<Vec<Record>, ProgramError> {
    let tariff = Tariff::of(sites.tree.syntax);
    let built = edits
        .iter()
        .enumerate()
        .filter(|&(index, edit)| edit.slip != Slip::Decision && bench.has(index));
    let mut records: Vec<_> =
        built.filter_map(|(index, edit)| record(index, edit, sites, samples)).collect();

    let mut budget = 0;
    for (number, round) in ROUNDS.iter().enumerate() {
        budget += tariff.budget * round.percent / 100;
        let mut chosen: Vec<_> = (0..records.len()).collect();
        if number > 0 {
            let mut counts = HashMap::<_, usize>::new();
            chosen.retain(|&at| records[at].promise() > 0.0);
            chosen.sort_by(|&a, &b| records[b].promise().total_cmp(&records[a].promise()));
            chosen.retain(|&at| {
                *counts.entry(records[at].line).and_modify(|count| *count += 1).or_insert(1)
                    <= MOST_OF_A_LINE
            });
        }
        let (mut plan, mut attempts) = (Vec::new(), Vec::new());
        for at in chosen {
            let Record { edit, failing, passing, mended, broken, .. } = &records[at];
            let failing = failing.iter().take(round.failing).skip(mended.all);
            let next = failing.chain(passing.iter().take(round.passing).skip(broken.all));
            let cost = |&sample: &usize| tariff.cost(&samples[sample]);
            let Some(left) =
                budget.checked_sub(tariff.edit + next.clone().map(cost).sum::<usize>())
            else {
                break;
            };
            budget = left;
            for &sample in next {
                plan.push((at, &samples[sample]));
                attempts.push(samples[sample].attempt(*edit));
            }
        }
        for ((at, sample), run) in plan.into_iter().zip(bench.run(&attempts)?) {
            let trial = run.and_then(|run| judged(log, &sample.text, &run));
            let (record, passes) =
                (&mut records[at], trial.as_ref().is_some_and(|trial| trial.passed()));
            if sample.has_passed {
                record.broken.add(!passes);
            } else {
                record.mended.add(passes);
                record.changed += usize::from(
                    trial.is_some_and(|trial| trial.answered() && trial.output != sample.output),
                );
            }
        }
        log.harness.tell_share(number + 1, ROUNDS.len());
    }
    records.retain(|record| record.mended.all > 0);
    Ok(records)
}

/// `None` if no failing input reaches it.
fn record(index: usize, edit: &Edit, sites: &Sites, samples: &[Sample]) -> Option<Record> {
    let own: Vec<_> =
        edit.splices.iter().map(|splice| sites.before(sites.tree.node(splice.node))).collect();
    let reaches = |&at: &usize| {
        samples[at].counts.is_empty()
            || own.iter().any(|site| site.is_none_or(|site| samples[at].reaches(site)))
    };
    let (passing, failing): (Vec<_>, Vec<_>) =
        (0..samples.len()).filter(reaches).partition(|&at| samples[at].has_passed);
    let reach = Share {
        some: failing.len(),
        all: samples.iter().filter(|sample| !sample.has_passed).count(),
    };
    let (mended, broken, line) = (Share::default(), Share::default(), edit.node(sites.tree).line());
    (reach.some > 0).then_some(Record {
        edit: index,
        line,
        failing,
        passing,
        reach,
        mended,
        broken,
        changed: 0,
    })
}
