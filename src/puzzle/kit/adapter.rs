//! A puzzle as a [`Problem`].

use crate::program::ProgramError;
use std::io::Read;

use super::maker::Scale;
use super::rulebook::Known;
use super::sheet::{Field, Role};
use super::{Kit, Puzzle, Result, suite, tell, text};
use crate::input::Cause;
use crate::puzzle::{
    self, Allowance, Case, CompareError, Comparison, Course, Diagnosis, Judged, Lines, Pass,
    Problem, Progress, Recipe, Rulebook, Subject, Trial, mistakes,
};
use crate::random::{pick, seeded};
use crate::story::Story;
use crate::text::Text;

fn read<P: Puzzle>(input: &mut dyn Read) -> Result<Known<P>> {
    Known::parse(&text::loose(&text::read_all(input)?)?)
}

impl<P: Puzzle> Problem for Kit<P> {
    fn name(&self) -> &'static str {
        P::ABOUT.name
    }

    fn number(&self) -> Option<u32> {
        Some(P::ABOUT.number)
    }

    fn title(&self) -> Text {
        P::ABOUT.title
    }

    fn solve(&self, input: &mut dyn Read, _: &dyn Fn(Progress)) -> Result<String> {
        let answer = Self::answer(&read(input)?, self.right());
        Ok(mistakes::printed(&answer.expect("a valid input's game ends")))
    }

    fn trace(&self, input: &mut dyn Read) -> Result<Story> {
        Ok(tell::story::<P>(self.heading(), &read(input)?))
    }

    fn compare(
        &self,
        input: &mut dyn Read,
        log: &mut dyn Read,
    ) -> std::result::Result<Comparison, CompareError> {
        let known = read(input).map_err(CompareError::Input)?;
        let course =
            <Self as Rulebook>::course(&known, self.right()).ok_or(CompareError::NoSteps)?;
        puzzle::compare(self, &course, log).map_err(CompareError::Log)
    }

    fn validate(&self, input: &mut dyn Read) -> Result<()> {
        let bytes = text::read_all(input)?;
        text::hold_to(&read::<P>(&mut &bytes[..])?.to_string(), &bytes)
    }

    fn generate(&self, recipe: &Recipe) -> Result<Lines> {
        if recipe.colors.is_some() {
            return Err(Cause::Rule(Text::new(
                "this problem has no colours",
                "이 문제에는 색이 없습니다",
            ))
            .into());
        }
        let random = &mut seeded(recipe.seed);
        let known = match (recipe.size, *pick(random, &[3, 5, 5, 8, 30, 0])) {
            (Some((rows, columns)), _) => {
                Known::<P>::draw(Scale::Exactly { rows, columns }, random)?
            }
            (None, 0) => Known::draw(Scale::Largest, random)?,
            (None, extra) => Known::within(extra, random),
        };
        Ok(Box::new(std::iter::once(known.to_string())))
    }

    fn suite(&self, seed: u64) -> Vec<Case> {
        suite::cases::<P>(seed)
    }
}

impl<P: Puzzle> Judged for Kit<P> {
    fn allowance(&self) -> Allowance {
        P::ABOUT.allowance
    }

    /// A limit may depend on another, so they are taken from the largest input.
    fn limits(&self) -> String {
        let largest =
            Known::<P>::draw(Scale::Largest, &mut seeded(0)).expect("the largest size is possible");
        let sizes = largest
            .sheet()
            .numbers
            .iter()
            .filter(|field| matches!(field.role, Role::Size(_) | Role::Count(_)));
        sizes
            .map(|Field { name, least, most, .. }| format!("{name} {least}..{most}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn probe(&self) -> String {
        suite::mined::<P>()
            .next()
            .map(|probe| probe.to_string())
            .expect("its inputs have been mined")
    }

    fn admit(&self, input: &mut dyn Read) -> Result<String> {
        Ok(read::<P>(input)?.to_string())
    }

    fn measure(&self, input: &str) -> [u64; 4] {
        self.size(&Known::of(input))
    }

    /// Cutting an input down seldom keeps its game, so fresh small ones are tried first.
    fn reductions(&self, input: &str) -> Vec<Pass> {
        let mut random = seeded(0);
        let fresh: Pass<_> = Box::new((0..24).map(move |index| Self::tiny(index, &mut random)));
        let passes = [fresh].into_iter().chain(self.passes(&Known::of(input)));
        passes.map(|pass| -> Pass { Box::new(pass.map(|known| known.to_string())) }).collect()
    }

    fn predict(&self, trials: &[Trial], seed: u64) -> Option<String> {
        mistakes::predict(self, trials, seed)
    }

    fn course(&self, input: &str) -> Option<Course> {
        <Self as Rulebook>::course(&Known::of(input), self.right())
    }

    fn diagnosis_runs(&self) -> usize {
        mistakes::DIAGNOSIS_RUNS
    }

    fn diagnose(
        &self,
        subject: &mut dyn Subject,
        seed: u64,
    ) -> std::result::Result<Diagnosis, ProgramError> {
        mistakes::diagnose(self, subject, seed)
    }

    fn mistaken_answers(&self, ids: &[&str], input: &str) -> Vec<Option<String>> {
        let made = P::MISTAKES.iter().filter(|mistake| ids.contains(&mistake.id));
        let versions = made.fold(vec![self.right()], |versions, mistake| {
            mistake
                .slips()
                .flat_map(|slip| versions.iter().map(move |&rules| slip.applied_to(rules)))
                .collect()
        });
        let known = Known::of(input);
        versions
            .into_iter()
            .map(|rules| Self::answer(&known, rules).map(|answer| mistakes::printed(&answer)))
            .collect()
    }

    #[cfg(test)]
    fn examined(&self) -> Option<&dyn super::testing::Examined> {
        Some(self)
    }
}
