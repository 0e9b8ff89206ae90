//! Whether a language's tools work on a machine.

use std::path::PathBuf;

use super::{Confinement, Language};
use crate::text::Text;

/// What came of building and running a tiny right program. Pass it to
/// [`view::checkups`](crate::view::checkups).
#[derive(Debug)]
pub struct Checkup {
    pub(crate) language: &'static Language,
    /// The tool and its version, or what is wrong and how to mend it.
    pub(crate) found: Result<(PathBuf, String), Text>,
    pub(crate) confinement: Confinement,
}

impl Checkup {
    /// Whether programs in its language can be judged.
    pub fn passed(&self) -> bool {
        self.found.is_ok()
    }
}
