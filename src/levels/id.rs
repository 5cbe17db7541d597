//! What a level is called, in progress files, in JSON and on the command line.

use std::{fmt, str::FromStr};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// How many worlds of built-in levels there are.
pub const WORLDS: u8 = 8;
/// How many levels each world has.
pub const LEVELS_PER_WORLD: u8 = 12;

/// Which level this is. Built-in levels sort in the order of play, and before the others.
///
/// As text, and in JSON, it is `3-07`, `daily-2027-01-03`, `own-heart` or `shared-0123abcd`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum LevelId {
    /// A level that comes with the game.
    BuiltIn {
        /// Its world, from 1.
        world: u8,
        /// Its place in that world, from 1.
        number: u8,
    },
    /// The daily level of this date.
    Daily(Date),
    /// Somebody's own level, by the name of its file without `.txt`.
    Own(String),
    /// A level that came as a link or a file, by its [checksum](super::LogicLevel::checksum).
    Shared(u32),
}

impl LevelId {
    /// Every built-in level, in the order of play.
    pub fn all_built_in() -> impl Iterator<Item = Self> {
        (1..=WORLDS)
            .flat_map(|world| (1..=LEVELS_PER_WORLD).map(move |number| Self::BuiltIn { world, number }))
    }

    /// The level that a file of this name holds, in a folder of levels. `None` unless the name ends in `.txt`.
    pub fn of_file(name: &str) -> Option<Self> {
        let (stem, _) =
            name.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("txt"))?;
        Some(Self::of_stem(stem))
    }

    /// The level whose file has this name without its `.txt`, such as `3-07` or `heart`.
    pub fn of_stem(stem: &str) -> Self {
        Self::built_in_named(stem).unwrap_or_else(|| Self::Own(stem.into()))
    }

    /// The world of a built-in level.
    pub fn world(&self) -> Option<u8> {
        match self {
            Self::BuiltIn { world, .. } => Some(*world),
            _ => None,
        }
    }

    fn built_in_named(name: &str) -> Option<Self> {
        let (world, number) = name.split_once('-')?;
        let world = world.parse().ok().filter(|world| (1..=WORLDS).contains(world))?;
        let number = number.parse().ok().filter(|number| (1..=LEVELS_PER_WORLD).contains(number))?;
        // `3-7` is not `3-07`, so that no two files can have the same id.
        Some(Self::BuiltIn { world, number }).filter(|id| id.to_string() == name)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::BuiltIn { world, number } => format!("{world}-{number:02}"),
            Self::Daily(date) => format!("daily-{date}"),
            Self::Own(stem) => format!("own-{stem}"),
            Self::Shared(checksum) => format!("shared-{checksum:08x}"),
        })
    }
}

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let id = match text.split_once('-') {
            Some(("daily", date)) => date.parse().ok().map(Self::Daily),
            Some(("own", stem)) => Some(Self::Own(stem.into())),
            Some(("shared", checksum)) => u32::from_str_radix(checksum, 16).ok().map(Self::Shared),
            _ => Self::built_in_named(text),
        };
        id.ok_or("a level is named like 3-07, daily-2027-01-03 or own-heart")
    }
}

impl TryFrom<String> for LevelId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_id_survives_json() {
        for (id, json) in [
            (LevelId::BuiltIn { world: 3, number: 7 }, r#""3-07""#),
            (LevelId::Daily(jiff::civil::date(2027, 1, 3)), r#""daily-2027-01-03""#),
            (LevelId::Own("daily-2027-01-03".into()), r#""own-daily-2027-01-03""#),
            (LevelId::Shared(0xabc), r#""shared-00000abc""#),
        ] {
            assert_eq!(serde_json::to_string(&id).unwrap(), json);
            assert_eq!(serde_json::from_str::<LevelId>(json).unwrap(), id);
        }
    }

    #[test]
    fn only_the_exact_name_of_a_built_in_level_replaces_it() {
        assert_eq!(LevelId::of_file("8-12.TXT"), Some(LevelId::BuiltIn { world: 8, number: 12 }));
        assert_eq!(LevelId::of_file("8-12.txt~"), None);
        for stem in ["3-7", "9-01", "1-13", "0-01", "+3-07", "heart"] {
            assert_eq!(LevelId::of_file(&format!("{stem}.txt")), Some(LevelId::Own(stem.into())));
        }
    }
}
