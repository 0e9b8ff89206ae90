//! Source text without its comments, and as tokens. Just enough of a lexer to find a class's
//! name or a redirection without being fooled by one that is commented out or quoted.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    C,
    Java,
    JavaScript,
    Kotlin,
    Python,
    Rust,
}

impl Syntax {
    /// Whether its variables have no declared types.
    pub fn is_dynamic(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }
}

/// A word, a quoted string with its quotes, or one other character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub text: &'a str,
    pub line: usize,
    /// Its offset in the source.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
    }

    /// What is between the quotes, if this is a string.
    pub fn quoted(&self) -> Option<&str> {
        let quotes = ['"', '\'', '`'];
        self.text.starts_with(quotes).then(|| self.text.trim_matches(quotes))
    }
}

/// `source` has `\n` for its line ends.
pub(crate) fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let (mut rest, mut line, mut tokens) = (source, 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let comment = comment_length(rest, syntax);
        let (text, after) =
            rest.split_at(comment.unwrap_or_else(|| token_length(rest, first, syntax)));
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text, line, start: source.len() - rest.len() });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

fn comment_length(text: &str, syntax: Syntax) -> Option<usize> {
    let kinds: &[_] =
        if syntax == Syntax::Python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    let (open, close) = kinds.iter().find(|(open, _)| text.starts_with(open))?;
    Some(text[open.len()..].find(close).map_or(text.len(), |at| open.len() + at + close.len()))
}

fn token_length(text: &str, first: char, syntax: Syntax) -> usize {
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '$');
    let quotes: &[_] = match syntax {
        // An apostrophe may start a lifetime.
        Syntax::Rust => &["\""],
        Syntax::JavaScript => &["\"", "'", "`"],
        _ => &["\"\"\"", "'''", "\"", "'"],
    };
    match quotes.iter().find(|quote| text.starts_with(*quote)) {
        Some(quote) => string_length(text, quote),
        None if in_word(first) => text.find(|c| !in_word(c)).unwrap_or(text.len()),
        None => first.len_utf8(),
    }
}

/// A one-line string that isn't closed ends with its line, so one odd quote spoils little.
fn string_length(text: &str, quote: &str) -> usize {
    let one_line = matches!(quote, "\"" | "'");
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if one_line => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// Where the bracket that `tokens` begin with is closed.
pub(crate) fn closing(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if depth == 0 {
            return Some(at).filter(|&at| at > 0);
        }
    }
    None
}

/// Whether `tokens` begin with these words.
pub(crate) fn starts_with(tokens: &[Token], words: &[&str]) -> bool {
    tokens.iter().map(|token| token.text).take(words.len()).eq(words.iter().copied())
}
