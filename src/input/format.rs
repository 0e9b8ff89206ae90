//! What a problem allows in a board.

use std::ops::RangeInclusive;

use super::Cause;
use crate::text::Text;

/// The two numbers on the first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub n: usize,
    pub m: usize,
}

/// The limits of `N M`, and the board that they promise.
#[derive(Clone)]
pub(crate) struct Format {
    pub n: RangeInclusive<usize>,
    pub m: RangeInclusive<usize>,
    /// Rows and columns.
    pub shape: fn(Header) -> (usize, usize),
    pub cells: fn(Header) -> RangeInclusive<i32>,
    /// Why a header within the limits is no use all the same.
    pub veto: fn(Header) -> Option<Text>,
    /// What to do with a board that is too large.
    pub advice: Option<&'static Text>,
}

impl Format {
    /// The advice for a board that is too large to trace.
    pub const SOLVE_INSTEAD: Option<&'static Text> = Some(&Text::new(
        "`trace` stops there; `gridjudge solve` takes larger boards",
        "`trace`는 이 크기까지만 보여 줍니다. 더 큰 격자는 `gridjudge solve`로 풀 수 있습니다",
    ));

    pub fn header(&self, n: i64, m: i64) -> Result<Header, Cause> {
        let size = |index: usize, value: i64| {
            let size = usize::try_from(value).ok();
            size.filter(|size| [&self.n, &self.m][index].contains(size))
                .ok_or_else(|| self.size_error(index, value.to_string()))
        };
        let header = Header { n: size(0, n)?, m: size(1, m)? };
        (self.veto)(header).map_or(Ok(header), |reason| Err(Cause::Rule(reason)))
    }

    /// The header's number at `index` is out of range.
    pub fn size_error(&self, index: usize, value: String) -> Cause {
        let (name, allowed) = [('N', &self.n), ('M', &self.m)][index];
        let is_side = (self.shape)(Header { n: 0, m: 1 }).1 == 1 || index == 0;
        let too_large = is_side && !value.starts_with(['-', '0']);
        let advice = self.advice.filter(|_| too_large).cloned();
        Cause::Size { name, value, allowed: allowed.clone(), advice }
    }

    pub fn check_cells(&self, header: Header, cells: &[i32]) -> Result<(), Cause> {
        let allowed = (self.cells)(header);
        match cells.iter().find(|cell| !allowed.contains(cell)) {
            Some(cell) => Err(Cause::Cell { value: cell.to_string(), allowed }),
            None => Ok(()),
        }
    }
}
