//! The solver's help in the game: hints, odds, what went wrong, and playing by itself.

mod auto_flag;
mod demonstration;
mod hint;
mod odds;
mod odds_tiles;
mod post_mortem;
mod proof;

use bevy::prelude::*;

pub(crate) use hint::{AskForHint, Examine, FoundSafe};
pub(crate) use odds::OddsView;
pub(super) use post_mortem::PostMortem;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        auto_flag::plugin,
        demonstration::plugin,
        hint::plugin,
        odds::plugin,
        post_mortem::plugin,
    ));
}
