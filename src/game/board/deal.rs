//! Lays the mines at the first click.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::Mines;
use super::{BoardChanged, Flagged, Session, pause, play, requests, restore, tiles, turn};
use crate::game::runtime::{Done, Job, JobCommands};
use crate::generator::Search;
use crate::rules::{Layout, Move};
use crate::step::Step;

/// The steps of the search that are tried at once, before it is handed to a job. A board of the usual
/// sizes is found within a few, each far shorter than a frame, while a job could cost a whole frame.
const STEPS_AT_ONCE: usize = 100;
/// The most tiles that a board may have for those steps to be tried. Expert has 480.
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

/// Makes sure that the mines are laid before `played` is made. They are generated at a game's first click.
/// Returns whether the move can be made now.
///
/// A small, ordinary board is first searched for on the spot. Otherwise a background job searches, this
/// returns false, and [`finish`] makes the move when the job ends.
pub(super) fn mines_ready_for(world: &mut World, played: Move) -> bool {
    let &Mines::Unlaid { spec, seed } = world.resource::<Session>().mines() else { return true };
    let (Move::Open(start) | Move::OpenOrChord(start)) = played else { return true };
    // A click on a flag opens nothing, so it needs no mines yet.
    if tiles::has::<Flagged>(world, start) {
        return true;
    }
    let mut search = Search::new(spec, start, seed);
    // A board takes longer to find if it must have a certain pattern, or a certain 3BV (the fewest clicks
    // that clear it). `without_filters` is `None` if the spec demands neither.
    let is_quick = spec.grid().area() <= LARGEST_AT_ONCE && spec.without_filters().is_none();
    if is_quick {
        for _ in 0..STEPS_AT_ONCE {
            match search.step() {
                Step::Working(_) => {}
                Step::Done(Ok(layout)) => {
                    restore::lay(world, Arc::new(layout));
                    return true;
                }
                // The job repeats the search, fails in the same way, and reports that.
                Step::Done(Err(_)) => {
                    search = Search::new(spec, start, seed);
                    break;
                }
            }
        }
    }
    let search = world.commands().job_in_steps(move || search.step()).observe(finish);
    world.insert_resource(Dealing { search, first_move: played, then_pause: false });
    false
}

/// Runs when the background search for a board ends. It lays the mines and plays the first click, which was
/// waiting for them. If no board was found, it takes that click back and reports why.
fn finish(mut found: On<Done<Layout>>, dealing: Res<Dealing>, mut commands: Commands) {
    let result = found.event_mut().result();
    let Dealing { first_move, then_pause, .. } = *dealing;
    commands.queue(move |world: &mut World| {
        match result {
            Ok(layout) => {
                world.remove_resource::<Dealing>();
                restore::lay(world, Arc::new(layout));
                turn::play(world, first_move);
                // The player may have asked for a pause during the search.
                pause::set_paused(world, then_pause);
            }
            Err(why) => {
                cancel(world);
                world.write_message(BoardChanged::Failed(why));
            }
        }
        // Bring the timer and the Bevy states up to date. It is still the same game.
        let new_board = false;
        requests::sync_timer_and_states(world, new_board);
    });
}

/// Gives up the background search for a board, if there is one, and takes back the first click, which began
/// it.
pub(super) fn cancel(world: &mut World) {
    if world.remove_resource::<Dealing>().is_some() {
        world.resource_mut::<Session>().forget_last_event();
        restore::replay_log(world);
        play::cancel_held_buttons(world);
    }
}
