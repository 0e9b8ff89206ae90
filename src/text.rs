//! One message in English and in Korean.
//!
//! A [`Text`] can't be made without both, so a missing translation is a compile error.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

/// A language that messages are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Locale {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// One message in every [`Locale`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    english: Cow<'static, str>,
    korean: Cow<'static, str>,
}

impl Text {
    /// A message with nothing to fill in. See [`text!`](crate::text!) for the other kind.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), korean: Cow::Borrowed(korean) }
    }

    /// The message that `write` gives for each locale.
    pub fn from_fn(write: impl Fn(Locale) -> String) -> Self {
        Self { english: write(Locale::English).into(), korean: write(Locale::Korean).into() }
    }

    /// The message in one language.
    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.english,
            Locale::Korean => &self.korean,
        }
    }

    /// Names and numbers, which need no translation.
    pub(crate) fn same(text: impl ToString) -> Self {
        Self::from_fn(|_| text.to_string())
    }

    pub(crate) fn join(parts: &[Text], separator: &str) -> Self {
        Self::from_fn(|locale| {
            parts.iter().map(|part| part.get(locale)).collect::<Vec<_>>().join(separator)
        })
    }
}

/// The errors that users meet most are translated. The rest are in the system's words.
impl From<&io::Error> for Text {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => {
                Self::new("no such file or folder", "그런 파일이나 폴더가 없습니다")
            }
            ErrorKind::PermissionDenied => Self::new("permission denied", "권한이 없습니다"),
            ErrorKind::IsADirectory => {
                Self::new("this is a folder, not a file", "파일이 아니라 폴더입니다")
            }
            ErrorKind::AlreadyExists => Self::new("this exists already", "이미 있습니다"),
            ErrorKind::StorageFull => Self::new("the disk is full", "디스크에 공간이 없습니다"),
            _ => Self::same(error),
        }
    }
}

/// Formats a [`Text`]. Variables named after the semicolon are `Text`s themselves.
///
/// ```
/// use gridjudge::{Locale, Text, text};
///
/// let (line, cause) = (3, Text::new("too short", "너무 짧습니다"));
/// let message = text!("line {line}: {cause}", "{line}번째 줄: {cause}"; cause);
/// assert_eq!(message.get(Locale::Korean), "3번째 줄: 너무 짧습니다");
/// ```
#[macro_export]
macro_rules! text {
    ($english:literal, $korean:literal $(; $($inner:ident),+)? $(,)?) => {
        $crate::Text::from_fn(|locale| {
            $($(let $inner = $inner.get(locale);)+)?
            if locale == $crate::Locale::Korean { format!($korean) } else { format!($english) }
        })
    };
}

/// Spells out the characters that a terminal would obey rather than show, line breaks included.
///
/// ```
/// assert_eq!(gridjudge::printable("\x1b[2J반례"), r"\u{1b}[2J반례");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// An English count with its noun: "1 row", "2 rows".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
