//! The solver's help in the game: hints, odds, what went wrong, and playing by itself.

mod autopilot;
mod hint;
mod odds;
mod odds_tiles;
mod post_mortem;
mod proof;

use bevy::prelude::*;

pub(crate) use odds::OddsView;
pub(crate) use post_mortem::PostMortem;

use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autopilot::plugin, hint::plugin, odds::plugin, post_mortem::plugin));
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
