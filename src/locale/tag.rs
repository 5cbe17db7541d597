//! The name of any language.

use std::{fmt, str::FromStr};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Serialize};
use unic_langid::{LanguageIdentifier, subtags};

/// A BCP 47 language tag, such as `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Tag {
    language: subtags::Language,
    script: Option<subtags::Script>,
    region: Option<subtags::Region>,
    variant: Option<subtags::Variant>,
}

impl Tag {
    pub fn english() -> Self {
        "en".parse().expect("it is well formed")
    }

    /// Picks the best of the `available` languages for a user who reads those in `wanted`, which lists their
    /// favourite first. `None` if none matches.
    pub fn nearest(wanted: impl IntoIterator<Item = Self>, available: &[Self]) -> Option<Self> {
        let wanted: Vec<_> = wanted.into_iter().map(Self::identifier).collect();
        let offered: Vec<_> = available.iter().map(|tag| tag.identifier()).collect();
        let chosen = *negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup).first()?;
        available.iter().copied().find(|tag| tag.identifier() == *chosen)
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        LanguageIdentifier::from_parts(self.language, self.script, self.region, self.variant.as_slice())
    }
}

impl FromStr for Tag {
    type Err = &'static str;

    /// Parses a language tag such as `pt-BR`, or a POSIX locale such as `zh_CN.UTF-8`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let without_encoding = text.split(['.', '@']).next().unwrap_or(text);
        let tag = match without_encoding.parse::<LanguageIdentifier>() {
            Ok(tag) if !tag.language.is_empty() => tag,
            _ => return Err("not a language tag, such as pt-BR"),
        };
        let variant = tag.variants().next().copied();
        Ok(Self { language: tag.language, script: tag.script, region: tag.region, variant })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.identifier().fmt(f)
    }
}

impl TryFrom<String> for Tag {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Tag> for String {
    fn from(tag: Tag) -> Self {
        tag.to_string()
    }
}
