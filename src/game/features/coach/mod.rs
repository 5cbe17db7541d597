//! The solver's help in the game: hints, odds, what went wrong, and playing by itself.

mod answer;
mod auto_flag;
mod demonstration;
mod hindsight;
mod hint;
mod odds;
mod odds_overlay;
mod odds_tiles;
mod pixel_digits;
mod post_mortem;
mod situation;

use bevy::prelude::*;

pub(super) use answer::Question;
pub(super) use demonstration::{WatchSolverOn, solver_row};
pub(super) use hindsight::Hindsight;
pub(crate) use hint::{AskForHint, CloseHint, Hinting, LAST_PAGE, OVER_LAST_PAGE_BUTTONS};
pub(crate) use odds::{OddsView, odds_button, odds_icon_button};

/// Sets up the coach, which is all the help that the solver gives: automatic flags, watching it play, hints,
/// mine odds, and explanations of a finished game.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        auto_flag::plugin,
        demonstration::plugin,
        hint::plugin,
        odds::plugin,
        post_mortem::plugin,
        hindsight::plugin,
    ));
}
