//! A wrong answer to a simulation: watching a few games, and telling where the program leaves them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::align::{Alignment, Divergence, Game, Manner, align};
use super::location::{Kind, Location, NotLocated, Passes, Place, WrongStep};
use super::region;
use super::seen::Seen;
use super::tracing::Tracer;
use crate::judge::log::TrialLog;
use crate::program::{Interest, ProgramError, Sight, Sites};
use crate::puzzle::{Diagnosis, ReferenceRun, Trial, Verdict};
use crate::text;
use crate::text::Text;

/// Games that it gets right show how it keeps the state. Of those that it gets wrong, the
/// counterexample is often too plain to tell the steps apart.
const PASSED_GAMES: usize = 4;
const FAILED_GAMES: usize = 4;

/// A game's loop is the outermost, or else inside one over cases or commands.
const DEPTHS: [usize; 2] = [1, 2];

pub(super) const RUNS: usize = DEPTHS.len() * (PASSED_GAMES + FAILED_GAMES);

/// Larger inputs have long traces, and teach nothing more.
const LARGEST_INPUT: usize = 500;
/// A short input may still describe a large board.
const MOST_CELLS: usize = 200;

const MOST_CLAUSES: usize = 2;

/// What is seen may refute some of `diagnosis`.
pub(super) fn locate(
    tracer: &Tracer,
    failure: &Trial,
    diagnosis: Option<&mut Diagnosis>,
) -> Result<Place, ProgramError> {
    let (trials, sites) = (chosen(tracer.log, failure), Sites::of(tracer.tree));
    let mut why = NotLocated::NoTurns;
    for depth in DEPTHS {
        let (inputs, games) = match watch(tracer, &trials, depth)? {
            Ok(watched) => watched,
            Err(why) => return Ok(Err(why)),
        };
        match align(&games, &sites, depth) {
            Ok(alignment) => {
                let watched = Watched { alignment, inputs, sites: &sites };
                return Ok(watched.place(failure, mostly_fails(tracer.log), diagnosis));
            }
            Err(reason) => why = reason,
        }
    }
    Ok(Err(why))
}

/// The liveliest small games, and the counterexample.
fn chosen<'a>(log: &'a TrialLog, failure: &'a Trial) -> Vec<(&'a Trial, ReferenceRun)> {
    let with_game =
        |trial: &'a Trial| Some((trial, log.harness.problem.reference_run(&trial.input)?));
    let is_of_use = |trial: &&Trial| {
        trial.answered() && trial.input.len() <= LARGEST_INPUT && trial.input != failure.input
    };
    let mut small: Vec<_> = log.trials().iter().filter(is_of_use).filter_map(with_game).collect();
    small.retain(|(_, right)| right.size().0 * right.size().1 <= MOST_CELLS);
    small.sort_by_cached_key(|(_, right)| {
        (Reverse(right.liveliness()), right.moments.len() * right.size().0)
    });
    let (passed, failed): (Vec<_>, Vec<_>) =
        small.into_iter().partition(|(trial, _)| trial.passed());
    let failed = with_game(failure).into_iter().chain(failed).take(FAILED_GAMES);
    passed.into_iter().take(PASSED_GAMES).chain(failed).collect()
}

/// Of the first inputs of the suite and of any that were drawn at random, in rough.
fn mostly_fails(log: &TrialLog) -> bool {
    let failed = log.trials().iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
    2 * failed.count() >= log.trials().len()
}

type Games<'a> = (Vec<&'a str>, Vec<Game>);

/// A run whose answer changes under the tracer is left out.
fn watch<'a>(
    tracer: &Tracer,
    trials: &[(&'a Trial, ReferenceRun)],
    depth: usize,
) -> Result<Result<Games<'a>, NotLocated>, ProgramError> {
    let interest =
        |right: &ReferenceRun| Interest::State(Sight { depth, side: right.longest_list() });
    let jobs: Vec<_> =
        trials.iter().map(|(trial, right)| (&*trial.input, interest(right))).collect();
    let watched = tracer.watch(&jobs)?;
    if watched.iter().all(|watched| watched.trace.visits.is_empty()) {
        return Ok(Err(NotLocated::NotStarted));
    }
    let (mut inputs, mut games) = (Vec::new(), Vec::new());
    for (watched, (trial, right)) in watched.into_iter().zip(trials) {
        if watched.trace.is_cut_off
            || watched.trial.is_some_and(|again| again.output == trial.output)
        {
            inputs.push(&*trial.input);
            games.push(Game {
                right: right.clone(),
                trace: watched.trace,
                has_passed: trial.passed(),
            });
        }
    }
    Ok(if games.iter().all(|game| game.has_passed) {
        Err(NotLocated::OtherAnswer)
    } else {
        Ok((inputs, games))
    })
}

struct Watched<'a> {
    alignment: Alignment<'a>,
    /// One for each game.
    inputs: Vec<&'a str>,
    sites: &'a Sites<'a>,
}

impl Watched<'_> {
    fn place(
        &self,
        failure: &Trial,
        mostly_fails: bool,
        diagnosis: Option<&mut Diagnosis>,
    ) -> Place {
        let divergences = self.alignment.divergences(mostly_fails);
        let told = divergences.iter().filter_map(|found| Some((found, self.location(found)?)));
        let clearest = told.min_by_key(|(found, location)| {
            let steps = if let Manner::Steps(steps) = &found.manner { steps.len() } else { 1 };
            (!location.is_sure, steps, self.inputs[found.game] != failure.input)
        });
        let Some((found, mut location)) = clearest else { return self.answer() };
        let wrong = divergences.iter().map(|own| self.passed_by(own)).collect();
        let variables =
            found.wrong.iter().map(|&view| self.alignment.views[view].name(&[])).collect();
        location.passes = Passes { wrong, right: found.right_passes.clone(), variables };

        // A theory is borne out if the program plays its game to the end, on every board.
        if let Some(diagnosis) = diagnosis {
            let holds = diagnosis.courses.iter().map(|theirs| {
                divergences.iter().all(|own| {
                    let course = theirs(self.inputs[own.game]);
                    course
                        .is_none_or(|course| self.alignment.keeps_to(own.game, &course, &own.wrong))
                })
            });
            let holds: Vec<_> = holds.collect();
            location.is_sure |= holds.contains(&true);
            if location.is_sure {
                diagnosis.keep(&holds);
            }
        }
        Ok(location)
    }

    fn passed_by(&self, found: &Divergence) -> BTreeSet<usize> {
        let visits = &self.alignment.games[found.game].trace.visits[found.times.clone()];
        visits.iter().map(|visit| visit.site).collect()
    }

    /// `None` if what differs can't be put into words, as where only a token's meaning has changed.
    fn location(&self, found: &Divergence) -> Option<Location> {
        let Game { right, trace, .. } = &self.alignment.games[found.game];
        let (seen, turn) = (Seen::at(&self.alignment, found), (right.turn)(found.turn));
        let differences: Vec<_> = seen.differences().into_iter().take(MOST_CLAUSES).collect();
        differences.first()?;
        let (what, last) = (Text::join(&differences, "; "), (right.turn)(right.last().turn));
        let (account, step) = match &found.manner {
            Manner::Start => (
                text!("Before the first turn: {what}.", "첫 턴을 시작하기 전: {what}."; what),
                Some(right.moments[found.moment].step.id),
            ),
            Manner::Steps(steps) => {
                let names: Vec<_> = steps.iter().map(|step| step.name.clone()).collect();
                let steps_text = Text::from_fn(|locale| {
                    let and = Text::new(" and the ", ", ");
                    Text::join(&names, and.get(locale)).get(locale).into()
                });
                let account = text!("{turn}, after the {steps_text}: {what}.", "{turn}, {steps_text} 직후: {what}."; turn, steps_text, what);
                (account, steps.last().map(|step| step.id))
            }
            Manner::Early => (
                text!(
                    "Your game stops too soon. Its last round: {turn}. The right game's: {last}.",
                    "게임을 너무 일찍 끝냅니다. 내 코드는 {turn}에서 멈추지만 정답은 {last}까지 진행합니다.";
                    turn, last
                ),
                None,
            ),
            Manner::Late => (
                text!(
                    "Your game goes on after its end ({last}): {what}.",
                    "게임이 끝난 뒤({last})에도 계속 진행합니다: {what}.";
                    last, what
                ),
                None,
            ),
        };
        let explanation = if step.is_some() { seen.explanation() } else { Vec::new() };
        let step = step.map(|id| WrongStep {
            input: self.inputs[found.game].into(),
            turn: found.turn,
            id,
            boards: seen
                .board()
                .map(|board| [right.moments[found.moment].state.board.clone(), board]),
            story: seen.story(),
        });
        let (lines, focus) = region::of_step(self.sites, trace, found.times.clone())?;
        let is_sure = found.is_sure || !explanation.is_empty();
        let mut location =
            Location { lines, is_sure, step, ..Location::at(Kind::Step, focus, account) };
        location.account.extend(explanation);
        Some(location)
    }

    /// For a program whose every turn is right, as far as it is seen.
    fn answer(&self) -> Place {
        let failed =
            self.alignment.games.iter().filter(|game| !game.has_passed && !game.trace.is_cut_off);
        let game = failed.max_by_key(|game| game.right.liveliness()).ok_or(NotLocated::TooLong)?;
        if !self.alignment.sees_all() {
            return Err(NotLocated::PartIsRight);
        }
        let (lines, focus) =
            region::of_answer(self.sites, &game.trace).ok_or(NotLocated::NoPlace)?;
        let account = Text::new(
            "Your board and pieces are right after every turn, so the fault is in how it gets the answer, or in when it stops.",
            "격자와 말의 위치는 매 턴 정답과 같습니다. 답을 계산하는 부분이나 종료 조건이 틀렸습니다.",
        );
        Ok(Location { lines, ..Location::at(Kind::Step, focus, account) })
    }
}
