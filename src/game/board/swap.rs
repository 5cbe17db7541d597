//! Swapping one game or activity for another.
//!
//! This is the only place where a game leaves the board, so an unfinished one is always handed on to be saved.

use bevy::prelude::*;

use super::referee::MoveBeingJudged;
use super::{Activity, Counts, LeavingBoard, OnBoard, OwnGame, Session, Tiles, clock, deal, pause, restore};
use crate::formats::saved::SavedGame;
use crate::game::runtime::Dice;
use crate::rules::Position;

/// The activities that wait beneath the one on the board. The player's own game is at the bottom.
#[derive(Resource, Default)]
pub(crate) struct ActivityStack {
    suspended: Vec<Suspended>,
    /// The entity that holds the state of the activity on the board.
    state: Option<Entity>,
}

/// An activity that is off the board, in a form that can be put back.
struct Suspended {
    session: Session,
    is_over: bool,
    /// The entity that holds its state. The player's own game has none.
    state: Option<Entity>,
}

impl Suspended {
    /// The game of this set-aside activity, ready to be saved. `None` if it has not begun, or has ended.
    fn unfinished_game(&self) -> Option<SavedGame> {
        if !self.session.has_started() || self.is_over {
            return None;
        }
        self.session.saved(self.session.starting_clock_ms())
    }

    /// Ends this set-aside activity for good, by despawning the entity that holds its state.
    fn end(self, world: &mut World) {
        if let Some(state) = self.state {
            world.despawn(state);
        }
    }
}

impl ActivityStack {
    /// The player's own game, while something else is on the board.
    pub fn suspended_own_game(&self) -> Option<&Session> {
        self.suspended.first().map(|own| &own.session)
    }

    /// The same as [`Self::suspended_own_game`], unless that game has been won or lost.
    pub fn unfinished_game(&self) -> Option<&Session> {
        self.suspended.first().filter(|own| !own.is_over).map(|own| &own.session)
    }

    /// Takes out the waiting activity of the same kind as `activity`, if there is one.
    fn remove_same_kind(&mut self, activity: Activity) -> Option<Suspended> {
        let index = self.suspended.iter().position(|other| other.session.activity().kind == activity.kind)?;
        Some(self.suspended.remove(index))
    }
}

/// Starts the game `next` on the board, and returns whether the board now holds a different game.
///
/// The board is used by one activity at a time: the player's own game, puzzles, a replay and so on. A game of
/// the player's own always starts, and ends every other activity. Anything else starts only within the
/// activity under way, as when one puzzle follows another, and is otherwise ignored.
pub(super) fn start(world: &mut World, next: Session) -> bool {
    if next.activity().is_own_game {
        return start_own_game(world, next);
    }
    if next.activity() != world.resource::<Session>().activity() {
        return false;
    }
    put_with_id(world, next)
}

/// Starts `next` as the player's own game, and ends every other activity, such as a puzzle or a replay.
///
/// If the player's previous game was unfinished, [`OwnGame::Left`] is triggered so that it is stored. Returns
/// whether the board now holds a different game.
fn start_own_game(world: &mut World, next: Session) -> bool {
    // Take the present activity off the board, and gather it with all those that were set aside earlier.
    let on_board = suspend(world);
    let mut to_end = std::mem::take(&mut world.resource_mut::<ActivityStack>().suspended);
    to_end.push(on_board);
    // The player's own game is always at the bottom of the stack.
    let last_own_game = to_end[0].unfinished_game();
    for activity in to_end {
        activity.end(world);
    }
    if let Some(game) = last_own_game
        && game.details.id != next.id()
    {
        world.trigger(OwnGame::Left(game));
    }
    put_with_id(world, next)
}

/// Begins a new activity, such as a puzzle or a replay. `next` is its board, and `state` is the entity that
/// holds its data. Returns whether the board now holds a different game.
///
/// The activity that had the board is set aside on a stack, to come back to later.
pub(super) fn begin(world: &mut World, next: Session, state: Entity) -> bool {
    let on_board = suspend(world);
    let own_game = if on_board.session.activity().is_own_game { on_board.unfinished_game() } else { None };
    let mut stack = world.resource_mut::<ActivityStack>();
    stack.suspended.push(on_board);
    // End any older activity of the new one's kind, so that the stack cannot grow without limit.
    if let Some(same_kind) = stack.remove_same_kind(next.activity()) {
        same_kind.end(world);
    }
    // If the player's unfinished game was set aside, have it saved.
    if let Some(game) = own_game {
        world.trigger(OwnGame::Suspended(game));
    }
    activate(world, next, Some(state))
}

/// Ends the activity on the board, such as a puzzle, and brings back the one that was set aside for it, if
/// any. Returns whether the board now holds a different game.
pub(super) fn leave(world: &mut World) -> bool {
    let Some(beneath) = world.resource_mut::<ActivityStack>().suspended.pop() else {
        return false;
    };
    let on_board = suspend(world);
    on_board.end(world);
    activate(world, beneath.session, beneath.state)
}

/// Ends every activity (such as a puzzle or a replay) that has been set aside, so that leaving the present
/// one goes straight back to the player's own game. That game is at the bottom of the stack, and is kept.
pub(crate) fn end_suspended_activities(world: &mut World) {
    let mut stack = world.resource_mut::<ActivityStack>();
    if stack.suspended.is_empty() {
        return;
    }
    for activity in stack.suspended.split_off(1) {
        activity.end(world);
    }
}

/// Gives the board to an activity, such as a puzzle: marks the entity that holds its `state` as [`OnBoard`],
/// and puts its `session` on the board. Returns whether the board now holds a different game.
fn activate(world: &mut World, session: Session, state: Option<Entity>) -> bool {
    world.resource_mut::<ActivityStack>().state = state;
    if let Some(state) = state {
        world.entity_mut(state).insert(OnBoard);
    }
    put_with_id(world, session)
}

/// Puts `next` on the board, with a new id if it has none. Returns whether it is a different game.
fn put_with_id(world: &mut World, mut next: Session) -> bool {
    if next.id() == Session::NO_ID {
        let id = world.resource_mut::<Dice>().roll();
        next = next.with_details(|details| details.id = id);
    }
    restore::put_on_board(world, next)
}

/// Takes the present activity (the player's own game, a puzzle and so on) off the board, and returns all that
/// is needed to put it back later. Background work for it is dropped, and the player's own game is paused.
fn suspend(world: &mut World) -> Suspended {
    world.trigger(LeavingBoard);
    // Stop judging a move, and stop generating mines.
    world.remove_resource::<MoveBeingJudged>();
    deal::cancel(world);
    let is_own_game = world.resource::<Session>().activity().is_own_game;
    pause::set_paused(world, is_own_game);

    // Such a board cannot be rebuilt from its log, so what its tiles show now is kept with it.
    let has_unknown_mines = world.resource::<Session>().has_unknown_mines();
    let position = if has_unknown_mines { world.run_system_cached(read_position).ok() } else { None };
    // This is the entity that holds the activity's own data, if it has any.
    let state = world.resource_mut::<ActivityStack>().state.take();
    if let Some(state) = state {
        world.entity_mut(state).remove::<OnBoard>();
    }
    Suspended {
        session: world.resource::<Session>().suspended_copy(clock::now_ms(world), position),
        is_over: world.resource::<Counts>().outcome().is_some(),
        state,
    }
}

fn read_position(tiles: Tiles, counts: Res<Counts>) -> Position {
    tiles.position(&counts)
}
