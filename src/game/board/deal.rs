//! Lays the mines at the first click.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::Mines;
use super::tiles::TileIndex;
use super::{BoardChanged, Flagged, Session, pause, play, requests, restore, turn};
use crate::game::runtime::{Done, Job, JobCommands};
use crate::generator::Search;
use crate::rules::{Layout, Move};
use crate::step::Step;

/// A board of the usual sizes is found within a few steps, each far shorter than a frame. A job would cost a whole one.
const STEPS_AT_ONCE: usize = 100;
const LARGEST_AT_ONCE: usize = 1000;

/// A first click that is waiting for its board.
#[derive(Resource)]
pub(crate) struct Dealing {
    search: Job,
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
    let is_quick = spec.grid().area() <= LARGEST_AT_ONCE && spec.unsifted().is_none();
    for _ in (0..STEPS_AT_ONCE).filter(|_| is_quick) {
        match search.step() {
            Step::Working(_) => {}
            Step::Done(Ok(layout)) => {
                restore::lay(world, Arc::new(layout));
                return true;
            }
            // The job comes to the same, and reports it.
            Step::Done(Err(_)) => {
                search = Search::new(spec, start, seed);
                break;
            }
        }
    }
    let search = world.commands().job_in_steps(move || search.step()).observe(finish);
    world.insert_resource(Dealing { search, first_move: played, then_pause: false });
    false
}

/// Makes the first move.
fn finish(mut found: On<Done<Layout>>, dealing: Res<Dealing>, mut commands: Commands) {
    let (result, &Dealing { first_move, then_pause, .. }) = (found.event_mut().result(), &*dealing);
    commands.queue(move |world: &mut World| {
        match result {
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
        requests::settle(world, false);
    });
}

pub(super) fn cancel(world: &mut World) {
    if world.remove_resource::<Dealing>().is_some() {
        world.resource_mut::<Session>().forget_last_event();
        restore::replay_log(world);
        play::let_go(world);
    }
}
