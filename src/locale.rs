//! Translations: every sentence that a player reads is a [`Phrase`], put into words by Fluent.

mod catalogue;
#[cfg(test)]
mod completeness;
mod json;
mod plurals;
mod tag;
#[cfg(test)]
mod tests;

use std::{fmt, sync::LazyLock};

pub(crate) use catalogue::Catalogue;
pub(crate) use tag::Tag;

use crate::rules::SpecError;

/// A message and its arguments, in no language yet. It displays as English.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value that a message can show, or choose its wording by.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Argument {
    Number(i64),
    /// A figure with a point in it, which each language writes in its own way.
    Decimal(String),
    Text(String),
    Phrase(Phrase),
    /// Words that the window shows in the colour with this number.
    Tinted(u8, Phrase),
}

/// Builds a [`Phrase`]: `phrase!("mines-total", count = 10)`.
///
/// The id is a literal, so that a test can check every one against the messages.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::unchecked($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    /// Only for [`phrase!`].
    pub(crate) fn unchecked(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);
        f.pad(&ENGLISH.say(self))
    }
}

impl std::error::Error for Phrase {}

impl From<SpecError> for Phrase {
    fn from(error: SpecError) -> Self {
        match error {
            SpecError::Side { width, height } => phrase!("spec-side", size = format!("{width}x{height}")),
            SpecError::TooSmallToWrap => phrase!("spec-too-small-to-wrap"),
            SpecError::OddRowsCannotWrap => phrase!("spec-odd-rows"),
            SpecError::NoMines => phrase!("spec-no-mines"),
            SpecError::NoRoom { .. } => phrase!("spec-no-room"),
            SpecError::TooManyMines { max, .. } => phrase!("spec-too-many", max = max),
            SpecError::GradeWithoutNoGuess => phrase!("spec-logic"),
            SpecError::StrictWithLuck => phrase!("spec-strict"),
            SpecError::PatternOfOtherGrade => phrase!("spec-needs"),
            SpecError::PatternNeedsPlainSquares => phrase!("spec-pattern-not-plain"),
            SpecError::NoSuchBbbv { max } => phrase!("spec-bbbv", max = max),
        }
    }
}

macro_rules! number_arguments {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as i64)
            }
        }
    )+};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

/// `value` rounded to so many decimal places, to be written with each language's own decimal mark.
pub(crate) fn decimal(value: f64, places: usize) -> Argument {
    Argument::Decimal(format!("{value:.places$}"))
}

/// A chance in whole percent, which reads 0 or 100 only if it is certain.
pub(crate) fn percent_text(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => ">99".into(),
        percent => percent.to_string(),
    }
}

/// A chance from 0 to 1, as a percentage with its sign.
pub(crate) fn chance(chance: f64) -> Phrase {
    phrase!("percent", value = percent_text(chance))
}

/// Makes text from a user or a file safe to show: control characters become U+FFFD.
pub(crate) fn printable(text: &str) -> String {
    // The two ranges are the marks that change the direction of text.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
