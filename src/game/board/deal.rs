//! Lays the mines at the first click.

use std::sync::Arc;

use bevy::prelude::*;

use super::tiles::TileIndex;
use super::{BoardChanged, Flagged, Mine, Mines, Session, requests, restore, turn};
use crate::game::job::Job;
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
    let Mines::Unlaid { spec, seed } = world.resource::<Session>().mines else { return true };
    let (Move::Open(start) | Move::OpenOrChord(start)) = played else { return true };
    if world.entity(world.resource::<TileIndex>().get(start)).contains::<Flagged>() {
        return true;
    }
    let mut search = Search::new(spec, start, seed);
    let search = Job::start(move || search.step());
    world.insert_resource(Dealing { search, first_move: played, then_pause: false });
    finish_dealing(world);
    false
}

pub(super) fn finish_dealing(world: &mut World) {
    let Some(mut dealing) = world.get_resource_mut::<Dealing>() else { return };
    let Dealing { first_move, then_pause, .. } = *dealing;
    match dealing.search.poll() {
        None => {}
        Some(Ok(layout)) => {
            world.remove_resource::<Dealing>();
            lay(world, layout);
            turn::play(world, first_move);
            requests::set_paused(world, then_pause);
            requests::run_or_hold_clock(world);
        }
        Some(Err(why)) => {
            cancel(world);
            world.write_message(BoardChanged::DealFailed(why));
        }
    }
}

pub(super) fn cancel(world: &mut World) {
    if world.remove_resource::<Dealing>().is_some() {
        // The last event is the first click, which now never happened.
        world.resource_mut::<Session>().events.pop();
        restore::replay_log(world);
        requests::let_go(world);
    }
}

fn lay(world: &mut World, layout: Layout) {
    let index = world.resource::<TileIndex>();
    let mines: Vec<_> = layout.mines().map(|cell| (index.get(cell), Mine)).collect();
    world.insert_batch(mines);
    let (grid, numbers) = (layout.grid(), layout.numbers());
    restore::set_numbers(world, |cell| numbers[grid.index(cell)]);
    world.resource_mut::<Session>().mines = Mines::Laid(Arc::new(layout));
}
