//! Making a failing input smaller: a problem's passes, under one driver, until none helps.

/// Lazily made inputs. After one is taken, the pass is made anew and goes on at the same place.
pub(crate) type Pass<Input = String> = Box<dyn Iterator<Item = Input>>;

/// A failing input, and the means to try others: by running a program, or in memory.
pub(crate) trait Failing {
    type Input;
    /// What can go wrong in trying one.
    type Error;

    /// Ways to make the present input smaller, the boldest first.
    fn passes(&self) -> Vec<Pass<Self::Input>>;

    /// Takes `candidate` in its place, if that is smaller and fails alike.
    fn take(&mut self, candidate: Self::Input) -> Result<bool, Self::Error>;

    /// Whether no more can be tried.
    fn is_spent(&self) -> bool {
        false
    }
}

pub(crate) fn shrink<F: Failing>(failing: &mut F) -> Result<(), F::Error> {
    let mut improved = true;
    while improved {
        improved = false;
        for pass in 0..failing.passes().len() {
            improved |= run_pass(failing, pass)?;
        }
    }
    Ok(())
}

/// Whether the pass helped.
fn run_pass<F: Failing>(failing: &mut F, pass: usize) -> Result<bool, F::Error> {
    let mut place = 0;
    let mut helped = false;
    'anew: while let Some(candidates) = failing.passes().into_iter().nth(pass) {
        for candidate in candidates.skip(place) {
            if failing.is_spent() {
                return Ok(false);
            }
            if failing.take(candidate)? {
                helped = true;
                continue 'anew;
            }
            place += 1;
        }
        break;
    }
    Ok(helped)
}
