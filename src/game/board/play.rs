//! From one input to the move that it makes.

use bevy::prelude::*;

use super::tiles::TileIndex;
use super::{
    Counts, Dealing, Flagged, Revealed, Session, Stopwatch, clock, deal, flag_style, referee, turn, undo,
};
use crate::replay::{Event as Logged, Input, Shown};
use crate::rules::{Cell, Move, PlayOptions, Point, PointerAction};

/// The player's settings. A change is logged just before the first input that it applies to.
#[derive(Resource)]
pub(crate) struct WantedOptions(pub PlayOptions);

/// The player has been shown something that the numbers do not show, so the game can set no best time.
/// Trigger it where that is shown, and not where it is asked for.
#[derive(Event)]
pub(crate) struct Helped(pub Shown);

pub(super) fn note_help(help: On<Helped>, counts: Res<Counts>, mut session: ResMut<Session>) {
    if counts.outcome().is_none() && !session.awaits_mines() {
        session.note_shown(help.0);
    }
}

pub(super) fn take_input(world: &mut World, input: Input) {
    let over = world.resource::<Counts>().outcome().is_some();
    let session = world.resource::<Session>();
    if (session.is_position() && !session.activity().takes_moves) || world.contains_resource::<Dealing>() {
        return;
    }
    match input {
        Input::Options(_) => submit(world, input),
        Input::Undo if !session.is_paused() => undo::undo(world),
        Input::Move(_) | Input::Pointer(..) if !session.is_paused() && !over => {
            log_changed_options(world);
            match daily_start_in_place_of(input, world.resource()) {
                Some(start) => {
                    let_go(world);
                    if world.entity(world.resource::<TileIndex>().get(start)).contains::<Flagged>() {
                        submit(world, Input::Move(Move::Flag(start)));
                    }
                    submit(world, Input::Move(Move::Open(start)));
                }
                None => match world.run_system_cached_with(flag_style::restyle, input) {
                    Ok(Some(inputs)) => inputs.into_iter().for_each(|input| submit(world, input)),
                    _ => submit(world, input),
                },
            }
        }
        _ => {}
    }
}

/// The daily board needs no guess only from its marked cell, so a first click elsewhere opens that.
fn daily_start_in_place_of(input: Input, session: &Session) -> Option<Cell> {
    let start = session.marked_start().filter(|_| session.about().daily.is_some())?;
    let played = session.controls().foresee(session.grid(), input)?;
    matches!(played, Move::Open(cell) | Move::OpenOrChord(cell) if cell != start).then_some(start)
}

fn log_changed_options(world: &mut World) {
    let session = world.resource::<Session>();
    if let Some(&WantedOptions(options)) = world.get_resource()
        && session.activity().takes_moves
        && options != session.controls().options
    {
        submit(world, Input::Options(options));
    }
}

/// Drops any held button, whose release the log might otherwise never see.
pub(super) fn let_go(world: &mut World) {
    if world.resource::<Session>().controls().gesture != default() {
        submit(world, Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
}

/// Stamps `input` with the time, and plays it as soon as the referee, if there is one, has seen it.
pub(super) fn submit(world: &mut World, input: Input) {
    referee::judge_and_play(world, Logged { ms: clock::now_ms(world), input });
}

fn has<C: Component>(world: &World, cell: Cell) -> bool {
    let entity = world.resource::<TileIndex>().get(cell);
    world.entity(entity).contains::<C>()
}

pub(super) fn log_and_play(world: &mut World, event: Logged) {
    let session = world.resource::<Session>();
    let foreseen = session.controls().foresee(session.grid(), event.input);
    let is_on_open_cell = foreseen.is_some_and(|played| has::<Revealed>(world, played.cell()));
    let counts = *world.resource::<Counts>();
    if let Some(played) = world.resource_mut::<Session>().log(event, &counts, is_on_open_cell)
        && deal::mines_ready_for(world, played)
    {
        turn::play(world, played);
        // The timer has run on if the move had to wait for the referee.
        if world.resource::<Counts>().outcome().is_some() {
            world.insert_resource(Stopwatch::stopped_at(event.ms));
        }
    }
}
