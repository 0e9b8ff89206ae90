//! The two ends of a long text.

/// What a report keeps of a long text: this many bytes from each end.
const EXCERPT: usize = 16 * 1024;

const CUT: &str = "\n...\n";

/// `text`, or its two ends if it is long.
pub(crate) fn excerpt(text: &str) -> String {
    if text.len() <= 2 * EXCERPT {
        return text.to_owned();
    }
    let (head, tail) =
        (text.floor_char_boundary(EXCERPT), text.ceil_char_boundary(text.len() - EXCERPT));
    [&text[..head], CUT, &text[tail..]].concat()
}

/// Whether an [`excerpt`] has lost its middle.
pub(crate) fn is_cut(excerpt: &str) -> bool {
    excerpt.len() > 2 * EXCERPT - CUT.len() && excerpt.contains(CUT)
}
