//! A wrong answer to a search: whether the best choice was tried, and what was made of it.

use super::align::{Fate, FateKind, Game, fates};
use super::games::{self, Watched};
use super::location::{Kind, Location, NotLocated, Passes, Place, WrongStep};
use super::region;
use super::tracing::Tracer;
use crate::program::{ProgramError, Sight, Sites};
use crate::puzzle::{Goal, State, Trial, parting};
use crate::text;

pub(super) fn locate(
    tracer: &Tracer,
    sites: &Sites,
    failure: &Trial,
    goal: Goal,
) -> Result<Place, ProgramError> {
    // A search's work grows so fast that only the smallest inputs can be followed.
    let chosen = games::chosen(tracer.log, failure, |right| {
        (right.size().0 * right.size().1).max(9) * 100 / (1 + right.liveliness().0)
    });
    let Watched { trials, games } =
        match games::watch(tracer, &chosen, Sight { at_calls: true, ..Sight::default() })? {
            Ok(watched) => watched,
            Err(why) => return Ok(Err(why)),
        };
    let answers: Vec<_> =
        trials.iter().map(|trial| Some([trial.expected.parse().ok()?, trial.number()?])).collect();
    let mut located = fates(&games, &answers, goal)
        .into_iter()
        .filter_map(|(game, fate)| location(sites, &games[game], trials[game], fate));
    Ok(located.next().ok_or(NotLocated::NoChoices))
}

fn location(
    sites: &Sites,
    Game { right, trace, .. }: &Game,
    trial: &Trial,
    fate: Fate,
) -> Option<Location> {
    let Fate { kind, variable, name, moment, found, times } = fate;
    let (step, answer) = (&right.moments[moment].step, &trial.output);
    let stage = &step.name;
    let account = match kind {
        FateKind::NeverTried => text!(
            "The best choice is never reached: `{name}` never holds its board.",
            "최선의 선택에 도달하지 못합니다. `{name}`에 그 격자가 한 번도 나타나지 않습니다."
        ),
        FateKind::Cluttered => text!(
            "The best choice is only tried with more on the board: `{name}` isn't put back, or gets too much.",
            "최선의 선택을 시도하기는 하지만 `{name}`에 다른 것이 함께 있습니다. 앞선 선택을 되돌리지 않았거나 너무 많이 놓았습니다."
        ),
        FateKind::Misplayed => text!(
            "The best choice is tried, but `{name}` never holds its board after the {stage}.",
            "최선의 선택을 시도하지만, {stage} 뒤의 올바른 격자가 `{name}`에 나타나지 않습니다.";
            stage
        ),
        FateKind::Misjudged => text!(
            "The best choice is tried, since `{name}` holds its board, but it isn't given its score.",
            "`{name}`에 최선의 선택이 나타나지만 점수를 제대로 매기지 않습니다."
        ),
        FateKind::Outdone => text!(
            "No choice scores {answer}. Your program gives that to the board that `{name}` holds below.",
            "어떤 선택으로도 나올 수 없는 값({answer})입니다. 내 코드는 아래의 `{name}` 격자에 이 값을 매깁니다."
        ),
    };
    let (lines, focus) = match times {
        Some(times) => region::of_step(sites, trace, times)?,
        None => region::of_writers(sites, trace, &variable)?,
    };
    let state = found.clone().map(State::of);
    let step = WrongStep {
        turn: right.moments[moment].turn,
        id: step.id,
        boards: found.map(|found| [right.moments[moment].state.board.clone(), found]),
        story: state.as_ref().map(|state| parting(right, moment, state)),
    };
    let passes = Passes { variables: vec![name], ..Passes::default() };
    // A right program may prune the best choice, if it has tried as good a one.
    let is_sure = kind != FateKind::NeverTried;
    let mut location = Location {
        lines,
        is_sure,
        passes,
        step: Some(step),
        watched: Some(trial.clone()),
        ..Location::at(Kind::Step, focus, account)
    };
    location.account.extend(state.iter().flat_map(|state| right.explain(moment, state)));
    Some(location)
}
