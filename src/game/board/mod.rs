//! The live game: tile entities, and the systems that play moves on them.
//!
//! Everything that plays writes a [`Request`]. Each move then gets one run of the `Turn` schedule,
//! so that several in one frame land in order, each seeing what the last one did. Nothing here
//! draws, so it all runs under `MinimalPlugins`.

mod activity;
mod changes;
mod clock;
mod deal;
mod flag_style;
mod help_cost;
mod pause;
mod play;
mod proof;
mod referee;
mod requests;
mod restore;
mod session;
mod state;
mod swap;
mod tiles;
mod turn;
mod undo;

use bevy::prelude::*;

pub(crate) use activity::{Activity, Current, Leave, OnBoard};
pub use changes::BoardChanged;
pub(crate) use changes::{BoardReplaced, LeavingBoard, MoveRefused, OpenAttempted, OwnGame};
pub(crate) use clock::{PlayTime, Stopwatch, TimerVisibility};
pub(crate) use deal::Dealing;
pub(crate) use flag_style::FlagStyle;
pub(crate) use help_cost::{ActivityHelpCost, HelpCost};
pub(crate) use play::{Helped, WantedOptions};
pub use requests::Request;
pub(crate) use requests::{BoardCommands, BoardIsBusy, process_requests};
pub use session::Session;
pub use state::GameState;
pub(crate) use state::{Results, ended_by_a_move, game_is_over};
pub(crate) use swap::{ActivityStack, end_suspended_activities};
pub(crate) use tiles::{Counts, Tiles};
pub use tiles::{Flagged, Hole, Mine, Neighbours, Questioned, Revealed, Silent, Tile};
pub(crate) use undo::UndoStack;

pub(crate) use crate::game::runtime::GameKey;
use crate::game::runtime::{
    Dice, Mailbox, Phase, WallClock, deliver_mail, despawn_ended_jobs, read_wall_clock,
};

/// Plays Minesweeper on tile entities. It needs `StatesPlugin`, and no window.
///
/// `examples/minimal.rs` builds a whole game on it.
#[derive(Debug)]
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<GameState>()
            .init_state::<Activity>()
            .add_computed_state::<Results>()
            .init_resource::<Mailbox>()
            .add_message::<Request>()
            .add_message::<BoardChanged>()
            .init_resource::<WallClock>()
            .init_resource::<Dice>()
            .init_resource::<Stopwatch>()
            .init_resource::<ActivityStack>()
            .init_resource::<requests::OrderQueue>()
            .add_observer(play::note_help)
            .add_observer(requests::leave)
            .add_plugins(turn::plugin)
            .add_systems(First, read_wall_clock)
            .add_systems(
                PreUpdate,
                (deliver_mail.before(Phase::Input).before(Phase::Play), process_requests.in_set(Phase::Play)),
            )
            .add_systems(PostUpdate, (clock::wake_each_second, requests::wake_for_unfinished_work))
            .add_systems(Last, despawn_ended_jobs);
        restore::put_on_board(app.world_mut(), Session::default());
    }
}

#[cfg(test)]
pub(crate) mod tests;
