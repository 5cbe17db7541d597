//! The one way in to the board: requests, served in the order that they were written.

use bevy::prelude::*;

use super::{
    Abandoned, BoardChanged, Dealing, Progress, Purpose, Session, Shelf, Stopwatch, WallClock, deal, restore,
    turn,
};
use crate::replay::{Event, Input};
use crate::rules::{Cell, Move, PlayOptions, Point, PointerAction};

/// Pointer motion is logged no more often than this.
const MOTION_INTERVAL_MS: u32 = 16;

/// Something for the board to do.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// Replace the game.
    Start(Box<Session>),
    /// Log this input, and make the move that it amounts to.
    Input(Input),
    /// Hold the clock and hide the board.
    Pause,
    /// Undo a pause.
    Continue,
    /// Give up the search for a board.
    CancelDeal,
}

/// The player's settings. A change is logged just before the first input that it applies to.
#[derive(Resource)]
pub(crate) struct WantedOptions(pub PlayOptions);

impl From<Session> for Request {
    fn from(session: Session) -> Self {
        Self::Start(Box::new(session))
    }
}

impl From<Move> for Request {
    fn from(played: Move) -> Self {
        Self::Input(Input::Move(played))
    }
}

pub(crate) fn serve(world: &mut World) {
    let requests: Vec<_> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        match request {
            Request::Start(session) => start(world, *session),
            Request::Input(input) => take_input(world, input),
            Request::Pause => set_paused(world, true),
            Request::Continue => set_paused(world, false),
            Request::CancelDeal => deal::cancel(world),
        }
        run_or_hold_clock(world);
    }
}

fn start(world: &mut World, next: Session) {
    let own = match world.resource::<Session>().purpose {
        Purpose::Play => Some(set_aside(world)),
        _ => world.resource_mut::<Shelf>().0.take(),
    };
    if next.purpose == Purpose::Play {
        // Only a game that is under way can have been paused.
        world.insert_resource(Abandoned(own.filter(|own| own.paused && own.about.id != next.about.id)));
    } else {
        world.insert_resource(Shelf(own));
    }
    restore::start(world, next);
}

/// The game on the board, paused, in a form that can be started again.
fn set_aside(world: &mut World) -> Session {
    deal::cancel(world);
    set_paused(world, true);
    let clock_ms = world.resource::<Stopwatch>().ms(world.resource());
    Session { clock_ms, ..world.resource::<Session>().clone() }
}

fn take_input(world: &mut World, input: Input) {
    let over = world.resource::<Progress>().outcome().is_some();
    let session = world.resource::<Session>();
    if session.purpose == Purpose::Study || world.contains_resource::<Dealing>() {
        return;
    }
    match input {
        Input::Options(_) => log_and_play(world, input),
        Input::Undo if !session.paused => undo(world),
        Input::Move(_) | Input::Pointer(..) if !session.paused && !over => {
            log_changed_options(world);
            match daily_start_in_place_of(input, world.resource()) {
                Some(start) => {
                    let_go(world);
                    log_and_play(world, Input::Move(Move::Open(start)));
                }
                None => log_and_play(world, input),
            }
        }
        _ => {}
    }
}

/// The daily board needs no guess only from its marked cell, so a first click elsewhere opens that.
fn daily_start_in_place_of(input: Input, session: &Session) -> Option<Cell> {
    let start = session.marked_start().filter(|_| session.about.daily.is_some())?;
    let played = session.controls.foresee(session.grid(), input)?;
    matches!(played, Move::Open(cell) | Move::OpenOrChord(cell) if cell != start).then_some(start)
}

fn log_changed_options(world: &mut World) {
    let session = world.resource::<Session>();
    if let Some(&WantedOptions(options)) = world.get_resource()
        && session.is_playable()
        && options != session.controls.options
    {
        log_and_play(world, Input::Options(options));
    }
}

fn log_and_play(world: &mut World, input: Input) {
    let ms = world.resource::<Stopwatch>().ms(world.resource());
    let mut session = world.resource_mut::<Session>();
    let idle_motion = matches!(input, Input::Pointer(PointerAction::Motion, _))
        && (!session.started
            || session.events.last().is_some_and(|last| ms.saturating_sub(last.ms) < MOTION_INTERVAL_MS));
    if !idle_motion {
        session.events.push(Event { ms, input });
    }
    let grid = session.grid();
    if let (_, Some(played)) = session.controls.feed(grid, input)
        && deal::mines_ready_for(world, played)
    {
        turn::play(world, played);
    }
}

fn undo(world: &mut World) {
    let session = world.resource::<Session>();
    let blank = session.purpose == Purpose::Play && !session.is_touched(world.resource());
    if let Some(mut left) = world.resource_mut::<Abandoned>().0.take_if(|_| blank) {
        left.about.ranked = false;
        return start(world, left);
    }
    let_go(world);
    log_and_play(world, Input::Undo);
    let before = world.resource::<Progress>().0;
    restore::replay_log(world);
    let mut session = world.resource_mut::<Session>();
    // Taking back a mark made before the first click tells the player nothing.
    session.about.ranked &= !before.started();
    // The game that ended keeps its place in the history, and this goes on as another.
    if before.outcome().is_some() && session.purpose == Purpose::Play {
        session.about.id = rand::random();
    }
    world.write_message(BoardChanged::Rewound);
}

/// Drops any held button, whose release the log might otherwise never see.
pub(super) fn let_go(world: &mut World) {
    if world.resource::<Session>().controls.gesture != default() {
        log_and_play(world, Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
}

pub(super) fn set_paused(world: &mut World, paused: bool) {
    if let Some(mut dealing) = world.get_resource_mut::<Dealing>() {
        dealing.then_pause = paused;
    } else if world.resource::<Progress>().outcome().is_none() && world.resource::<Session>().is_playable() {
        let mut session = world.resource_mut::<Session>();
        session.paused = paused && session.started && session.purpose == Purpose::Play;
        if paused {
            let_go(world);
        }
    }
}

pub(super) fn run_or_hold_clock(world: &mut World) {
    let session = world.resource::<Session>();
    let under_way = session.started && world.resource::<Progress>().outcome().is_none();
    let running = under_way && session.is_playable() && !session.paused;
    let mut stopwatch = *world.resource::<Stopwatch>();
    stopwatch.set_running(running, world.resource::<WallClock>());
    *world.resource_mut() = stopwatch;
}
