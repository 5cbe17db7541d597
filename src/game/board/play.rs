//! From one input to the move that it makes.

use bevy::prelude::*;

use super::{
    Counts, Dealing, FlagStyle, Flagged, MoveRefused, Revealed, Session, Stopwatch, clock, deal, flag_style,
    proof, referee, tiles, turn, undo,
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

/// Records in the session that the player was given help, such as a hint, which makes the game unranked. Help
/// does not count once the game is over, or before its mines are laid.
pub(super) fn note_help(help: On<Helped>, counts: Res<Counts>, mut session: ResMut<Session>) {
    if counts.outcome().is_none() && !session.awaits_mines() {
        session.record_help_and_unrank(help.0);
    }
}

/// Plays the player's `input` if the board can take it now, and otherwise drops it.
///
/// All input is dropped while the mines are being generated, and on a board with unknown mines that is only
/// on display. A pause drops moves and undo. The end of the game drops moves, but allows undo.
pub(super) fn take_input(world: &mut World, input: Input) {
    let session = world.resource::<Session>();
    let is_only_shown = session.has_unknown_mines() && !session.activity().takes_moves;
    if is_only_shown || world.contains_resource::<Dealing>() {
        return;
    }
    let is_paused = session.is_paused();
    let is_over = world.resource::<Counts>().outcome().is_some();
    match input {
        Input::Options(_) => submit(world, input),
        Input::Undo if !is_paused => undo::undo(world),
        Input::Move(_) | Input::Pointer(..) if !is_paused && !is_over => take_move(world, input),
        _ => {}
    }
}

/// Plays a move or a mouse action from the player. Usually `input` is played as it is, with three exceptions:
///
/// - On the daily board, a first click anywhere opens the cell that is marked as the safe start.
/// - An activity that needs proof refuses a guess.
/// - The player's flag setting may refuse a flag, or add flags round a number.
fn take_move(world: &mut World, input: Input) {
    log_changed_options(world);
    if let Some(start) = daily_start_in_place_of(input, world.resource()) {
        open_daily_start(world, start);
    } else if world.resource::<Session>().activity().needs_proof
        && let Ok(Some(cell)) = world.run_system_cached_with(proof::first_unproved_tile, input)
    {
        cancel_held_buttons(world);
        world.trigger(MoveRefused(cell));
    } else if world.get_resource::<FlagStyle>().is_some_and(|&style| style != FlagStyle::ByHand)
        && let Ok(Some(inputs)) = world.run_system_cached_with(flag_style::apply_flag_style, input)
    {
        for input in inputs {
            submit(world, input);
        }
    } else {
        submit(world, input);
    }
}

/// The cell that the daily board marks as its start, if `input` is a first click on some other cell. That
/// board can be cleared without guessing only from its start, so the click is to open that cell instead.
fn daily_start_in_place_of(input: Input, session: &Session) -> Option<Cell> {
    let start = session.marked_start()?;
    let is_daily = session.details().daily.is_some();
    match session.controls().preview_move(session.grid(), input)? {
        Move::Open(cell) | Move::OpenOrChord(cell) if is_daily && cell != start => Some(start),
        _ => None,
    }
}

/// Opens `start`, the daily board's marked first cell, after taking off any flag that the player has put
/// there.
fn open_daily_start(world: &mut World, start: Cell) {
    cancel_held_buttons(world);
    if tiles::has::<Flagged>(world, start) {
        submit(world, Input::Move(Move::Flag(start)));
    }
    submit(world, Input::Move(Move::Open(start)));
}

/// Adds the player's input settings, such as question marks, to the game's log if they have changed since
/// they were last logged. A replay then treats later input in the same way.
fn log_changed_options(world: &mut World) {
    let session = world.resource::<Session>();
    if let Some(&WantedOptions(options)) = world.get_resource()
        && session.activity().takes_moves
        && options != session.controls().options
    {
        submit(world, Input::Options(options));
    }
}

/// Cancels any mouse button that is held down. Its release might never reach the log, which would leave it
/// held in a replay.
pub(super) fn cancel_held_buttons(world: &mut World) {
    if world.resource::<Session>().controls().gesture != default() {
        submit(world, Input::Pointer(PointerAction::Cancel, Point::OUTSIDE));
    }
}

/// Stamps `input` with the game's time, and plays it. In a fair or strict game the referee, which may move
/// the mines to settle a guess, sees it first.
pub(super) fn submit(world: &mut World, input: Input) {
    referee::judge_and_play(world, Logged { ms: clock::now_ms(world), input });
}

/// Adds `event` to the game's log and makes its move, if it has one. A first click may have to wait for the
/// mines to be generated. If the move ends the game, the timer stops at the event's time.
pub(super) fn log_and_play(world: &mut World, event: Logged) {
    let session = world.resource::<Session>();
    // The click statistics need to know whether the move's cell was open, so look ahead at the move.
    let foreseen = session.controls().preview_move(session.grid(), event.input);
    let is_on_open_cell = foreseen.is_some_and(|played| tiles::has::<Revealed>(world, played.cell()));
    let counts = *world.resource::<Counts>();
    if let Some(played) = world.resource_mut::<Session>().log(event, &counts, is_on_open_cell)
        && deal::mines_ready_for(world, played)
    {
        turn::play(world, played);
        // If the move ended the game, set the timer to when the player made it. The timer may be later than
        // that, because a fair or strict game checks each move for a guess before playing it.
        if world.resource::<Counts>().outcome().is_some() {
            world.insert_resource(Stopwatch::stopped_at(event.ms));
        }
    }
}
