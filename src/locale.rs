//! Translations: every sentence that a player reads is a [`Phrase`], put into words by Fluent.

use std::{borrow::Cow, fmt, str::FromStr, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

use crate::rules::SpecError;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh-CN")]
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];

    /// The BCP 47 tag, which also names the Fluent file.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub(crate) const fn built_in(self) -> &'static str {
        match self {
            Self::English => concat!(
                include_str!("../assets/locales/en.ftl"),
                include_str!("../assets/parts/formats.en.ftl"),
                include_str!("../assets/parts/training.en.ftl"),
                include_str!("../assets/parts/fair.en.ftl"),
            ),
            Self::Chinese => concat!(
                include_str!("../assets/locales/zh-CN.ftl"),
                include_str!("../assets/parts/formats.zh-CN.ftl"),
                include_str!("../assets/parts/training.zh-CN.ftl"),
                include_str!("../assets/parts/fair.zh-CN.ftl"),
            ),
        }
    }
}

impl FromStr for Language {
    type Err = &'static str;

    /// Goes by the language alone, so `zh_CN.UTF-8` and `en-GB` are both understood.
    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        match tag.split(['-', '_', '.']).next().map(str::to_ascii_lowercase).as_deref() {
            Some("en") => Ok(Self::English),
            Some("zh") => Ok(Self::Chinese),
            _ => Err("choose from en, zh-CN"),
        }
    }
}

/// A message and its arguments, in no language yet. It displays as English.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

/// Builds a [`Phrase`]: `phrase!("mines-total", count = 10)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Phrase::new($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id: id.into(), arguments }
    }
}

impl From<&'static str> for Phrase {
    fn from(id: &'static str) -> Self {
        phrase!(id)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English, None));
        f.pad(&ENGLISH.say(self))
    }
}

impl std::error::Error for Phrase {}

impl From<SpecError> for Phrase {
    fn from(error: SpecError) -> Self {
        match error {
            SpecError::Side { width, height } => phrase!("spec-side", size = format!("{width}x{height}")),
            SpecError::NoMines => phrase!("spec-no-mines"),
            SpecError::NoRoom { .. } => phrase!("spec-no-room"),
            SpecError::TooManyMines { max, .. } => phrase!("spec-too-many", max = max),
            SpecError::LogicWithoutNoGuess => phrase!("spec-logic"),
            SpecError::StrictWithLuck => phrase!("spec-strict"),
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

/// A chance in whole percent, which reads 0 or 100 only if it is certain.
pub(crate) fn percent_text(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 => ">99".into(),
        percent => percent.to_string(),
    }
}

pub(crate) fn chance(chance: f64) -> Phrase {
    phrase!("percent", value = percent_text(chance))
}

/// Makes text from a user or a file safe to show: control characters become U+FFFD.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// One language's messages.
pub(crate) struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// The built-in messages, overlaid one by one with those in `edited`.
    pub fn new(language: Language, edited: Option<&str>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The marks that isolate arguments are for right-to-left text, and show up in terminals.
        bundle.set_use_isolating(false);
        for source in [Some(language.built_in()), edited].into_iter().flatten() {
            let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// Puts `phrase` into words. An unknown message reads as its id.
    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.0.get_message(&phrase.id).and_then(|message| message.value()) else {
            return phrase.id.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Text(text) => arguments.set(*name, printable(text)),
                Argument::Phrase(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in language.built_in().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
                assert!(!messages.contains_key(id), "{id} is defined twice");
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(id).or_default().extend(names);
        }
        messages
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_arguments() {
        for &language in Language::ALL {
            assert!(FluentResource::try_new(language.built_in().to_owned()).is_ok(), "{language:?} parses");
        }
        let english = messages(Language::English);
        let chinese = messages(Language::Chinese);
        let differing: Vec<_> =
            english.keys().chain(chinese.keys()).filter(|id| english.get(*id) != chinese.get(*id)).collect();
        assert!(differing.is_empty(), "{differing:?}");
    }

    #[test]
    fn every_phrase_in_the_source_is_a_message() {
        let known = messages(Language::English);
        let mut folders = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
        let mut used = Vec::new();
        while let Some(path) = folders.pop() {
            if path.is_dir() {
                folders.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let source = std::fs::read_to_string(path).unwrap();
                let calls = source.split(concat!("phrase!", "(")).skip(1);
                let literals =
                    calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
                used.extend(literals.map(str::to_owned));
            }
        }
        assert!(used.len() > 20);
        used.retain(|id| !known.contains_key(id.as_str()));
        assert!(used.is_empty(), "{used:?}");
    }

    #[test]
    fn chinese_uses_the_agreed_wording() {
        let chinese = Catalogue::new(Language::Chinese, None);
        assert_eq!(chinese.say(&phrase!("mines-total", count = 10)), "共10颗雷");
        assert_eq!(chinese.say(&phrase!("lost")), "踩到雷了，再试一次吧!");
        assert_eq!(chinese.say(&phrase!("won")), "恭喜您躲过了所有雷");
    }

    #[test]
    fn an_edited_file_overrides_only_what_it_defines() {
        let catalogue = Catalogue::new(Language::English, Some("pause = Hold\nbroken = {"));
        assert_eq!(catalogue.say(&phrase!("pause")), "Hold");
        assert_eq!(catalogue.say(&phrase!("new-game")), "New game");
    }

    #[test]
    fn arguments_cannot_carry_terminal_escapes() {
        let said = phrase!("theme-unknown", name = "\u{1b}[31m", known = "teal").to_string();
        assert!(said.contains("\u{fffd}[31m"), "{said}");
    }
}
