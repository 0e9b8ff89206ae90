//! What a program's failures have in common, for when no known mistake fits.
//!
//! Most boards have most features, so a feature that all failing boards share proves little. It
//! is claimed only once fresh boards with it fail and fresh boards without it don't.

use super::{Subject, Trial};
use crate::program::ProgramError;
use crate::text;
use crate::text::Text;

/// Fresh boards that have every suspected feature, and how many of them have to fail.
const WITH: usize = 12;
const FAILING: usize = 3;

/// Fresh boards that lack one feature. All have to pass.
const WITHOUT: usize = 10;

/// Something that an input has or hasn't.
pub(crate) struct Feature<'a> {
    /// Completes "It fails only ...".
    pub claim: Text,
    pub present: Box<dyn Fn(&str) -> bool + 'a>,
}

/// A feature that follows from an earlier one isn't claimed as well.
/// `pool` holds random inputs, those most likely to fail first.
pub(crate) fn common_features(
    subject: &mut dyn Subject,
    features: Vec<Feature>,
    mut pool: Vec<String>,
) -> Result<Vec<Text>, ProgramError> {
    let verdict = subject.counterexample().verdict;
    let failures = |subject: &dyn Subject| -> Vec<Trial> {
        subject.trials().iter().filter(|trial| trial.verdict == verdict).cloned().collect()
    };
    let is_common = |feature: &Feature, failures: &[Trial]| {
        failures.iter().all(|trial| (feature.present)(&trial.input))
    };
    let known = failures(subject);
    let suspects: Vec<_> =
        features.into_iter().filter(|feature| is_common(feature, &known)).collect();

    let mut fresh = |subject: &mut dyn Subject,
                     count,
                     wanted: &dyn Fn(&str) -> bool|
     -> Result<Vec<Trial>, ProgramError> {
        let mut inputs: Vec<String> = pool
            .extract_if(.., |input| !subject.has_tried(input) && wanted(input))
            .take(count)
            .collect();
        inputs.dedup();
        Ok(subject.try_all(&inputs)?.into_iter().flatten().collect())
    };
    let with =
        fresh(subject, WITH, &|input| suspects.iter().all(|feature| (feature.present)(input)))?;
    if with.iter().filter(|trial| trial.verdict == verdict).count() < FAILING {
        return Ok(Vec::new());
    }
    let mut tested: Vec<Feature> = Vec::new();
    for feature in suspects {
        let follows_from = |proven: &Feature| {
            let mut with = subject.trials().iter().filter(|trial| (proven.present)(&trial.input));
            with.all(|trial| (feature.present)(&trial.input))
        };
        if is_common(&feature, &failures(subject)) && !tested.iter().any(follows_from) {
            let without = fresh(subject, WITHOUT, &|input| !(feature.present)(input))?;
            tested.extend(
                (without.len() == WITHOUT && without.iter().all(Trial::passed)).then_some(feature),
            );
        }
    }

    // A board tried for one feature may have refuted another.
    let failures = failures(subject);
    let claims = tested.iter().filter(|feature| is_common(feature, &failures)).map(|Feature { claim, present }| {
        let others = subject.trials().iter().filter(|trial| trial.passed() && !present(&trial.input)).count();
        text!(
            "It failed only {claim}. It was right on {others} boards of the other kind, {WITHOUT} of them made to test this.",
            "{claim} 틀렸습니다. 그렇지 않은 입력 {others}개(확인용으로 새로 만든 {WITHOUT}개 포함)는 맞혔습니다.";
            claim
        )
    });
    Ok(claims.chain(direction(&failures)).collect())
}

fn direction(failures: &[Trial]) -> Option<Text> {
    /// Fewer could all lean one way by chance.
    const ENOUGH: usize = 8;

    let count = failures.len();
    let all = |sign| {
        count >= ENOUGH
            && failures.iter().all(|trial| trial.excess().map(i64::signum) == Some(sign))
    };
    if all(-1) {
        Some(text!(
            "Its answer was too low on all {count} failing boards.",
            "틀린 입력 {count}개 모두에서 정답보다 작은 값을 냈습니다."
        ))
    } else {
        all(1).then(|| {
            text!(
                "Its answer was too high on all {count} failing boards.",
                "틀린 입력 {count}개 모두에서 정답보다 큰 값을 냈습니다."
            )
        })
    }
}
