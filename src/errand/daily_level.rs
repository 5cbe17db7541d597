//! Making the level of a day.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::documents::PackedLevel;
use super::{Errand, Packable, Parts, from_json, to_json};
use crate::levels::{LogicLevel, daily};
use crate::locale::Phrase;

#[derive(Serialize, Deserialize)]
pub(crate) struct MakeDailyLevel(pub Date);

impl Errand for MakeDailyLevel {
    const NAME: &str = "daily level";

    type Answer = Option<LogicLevel>;

    fn run(self, _: &[u8], _: &dyn Fn(f32)) -> Result<Self::Answer, Phrase> {
        Ok(daily(self.0))
    }
}

impl Packable for Option<LogicLevel> {
    fn pack(self) -> Parts {
        self.into_iter().map(|level| to_json(&PackedLevel::of(level))).collect()
    }

    fn unpack(parts: Parts) -> Option<Self> {
        let Some(part) = parts.first() else { return Some(None) };
        let level = from_json::<PackedLevel>(part)?.unpack()?;
        Some(Some(level))
    }
}
