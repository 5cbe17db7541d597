//! Lays the mines at the first click.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::Mines;
use super::tiles::TileIndex;
use super::{BoardChanged, Flagged, Session, pause, play, restore, turn};
use crate::game::runtime::Job;
use crate::generator::Search;
use crate::locale::Phrase;
use crate::rules::{Layout, Move};

/// A first click that is waiting for its board.
#[derive(Resource)]
pub(crate) struct Dealing {
    search: Job<Result<Layout, Phrase>>,
    first_move: Move,
    /// The player has looked away, so the clock must not start without them.
    pub(super) then_pause: bool,
}

impl Dealing {
    /// How far the search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.search.progress()
    }
}

/// Whether `played` can go ahead now. If it is waiting for a board, it is made once that is found.
pub(super) fn mines_ready_for(world: &mut World, played: Move) -> bool {
    let &Mines::Unlaid { spec, seed } = world.resource::<Session>().mines() else { return true };
    let (Move::Open(start) | Move::OpenOrChord(start)) = played else { return true };
    if world.entity(world.resource::<TileIndex>().get(start)).contains::<Flagged>() {
        return true;
    }
    let mut search = Search::new(spec, start, seed);
    let search = Job::start(move || search.step());
    world.insert_resource(Dealing { search, first_move: played, then_pause: false });
    finish(world);
    false
}

/// Makes the first move if the search has ended, and says whether it has.
pub(super) fn finish(world: &mut World) -> bool {
    let Some(mut dealing) = world.get_resource_mut::<Dealing>() else { return false };
    let Dealing { first_move, then_pause, .. } = *dealing;
    let Some(result) = dealing.search.poll() else { return false };
    match result.flatten() {
        Ok(layout) => {
            world.remove_resource::<Dealing>();
            restore::lay(world, Arc::new(layout));
            turn::play(world, first_move);
            pause::set_paused(world, then_pause);
        }
        Err(why) => {
            cancel(world);
            world.write_message(BoardChanged::Failed(why));
        }
    }
    true
}

pub(super) fn cancel(world: &mut World) {
    if world.remove_resource::<Dealing>().is_some() {
        world.resource_mut::<Session>().forget_last_event();
        restore::replay_log(world);
        play::let_go(world);
    }
}
