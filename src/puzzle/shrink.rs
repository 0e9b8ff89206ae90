//! Making a failing input smaller: a problem's passes, under one driver, until none helps.

/// Lazily made inputs. After one is taken, the pass is made anew and goes on at the same place.
pub(crate) type Pass<Input = String> = Box<dyn Iterator<Item = Input>>;

/// A failing input, and the means to try others: by running a program, or in memory.
pub(crate) trait Failing {
    type Input;

    /// Ways to make the present input smaller, the boldest first.
    fn passes(&self) -> Vec<Pass<Self::Input>>;

    /// Takes `candidate` in its place, if that is smaller and fails alike.
    fn take(&mut self, candidate: Self::Input) -> bool;

    fn is_spent(&self) -> bool {
        false
    }
}

/// Whether it got to the end.
pub(crate) fn shrink(failing: &mut impl Failing) -> bool {
    loop {
        let mut improved = false;
        for pass in 0.. {
            match run_pass(failing, pass) {
                _ if failing.is_spent() => return false,
                Some(helped) => improved |= helped,
                None => break,
            }
        }
        if !improved {
            return true;
        }
    }
}

/// Whether the pass helped, or `None` if there is no such pass.
fn run_pass(failing: &mut impl Failing, pass: usize) -> Option<bool> {
    let (mut resume_at, mut helped) = (0, false);
    loop {
        let mut candidates = failing.passes().into_iter().nth(pass)?.skip(resume_at);
        match candidates.position(|candidate| failing.take(candidate) || failing.is_spent()) {
            Some(skipped) if !failing.is_spent() => {
                (resume_at, helped) = (resume_at + skipped, true)
            }
            _ => return Some(helped),
        }
    }
}
