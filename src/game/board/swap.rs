//! Swapping one game or activity for another.
//!
//! This is the only place where a game leaves the board, so an unfinished one is always handed on to be saved.

use bevy::prelude::*;

use super::referee::Judging;
use super::{Activity, Counts, OnBoard, OwnGame, Session, Tiles, clock, deal, pause, restore};
use crate::formats::saved::SavedGame;
use crate::game::runtime::Dice;
use crate::rules::Position;

/// The activities that wait beneath the one on the board. The player's own game is at the bottom.
#[derive(Resource, Default)]
pub(crate) struct ActivityStack {
    covered: Vec<Suspended>,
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
    /// Its game, ready to be saved, if that has begun and has not ended.
    fn unfinished_game(&self) -> Option<SavedGame> {
        if !self.session.has_started() || self.is_over {
            return None;
        }
        self.session.saved(self.session.starting_clock_ms())
    }

    /// Ends the activity for good, by despawning its state.
    fn end(self, world: &mut World) {
        if let Some(state) = self.state {
            world.despawn(state);
        }
    }
}

impl ActivityStack {
    /// The player's own game, while something else is on the board.
    pub fn game(&self) -> Option<&Session> {
        self.covered.first().map(|own| &own.session)
    }

    /// The same as [`Self::game`], unless that game has been won or lost.
    pub fn unfinished_game(&self) -> Option<&Session> {
        self.covered.first().filter(|own| !own.is_over).map(|own| &own.session)
    }

    /// Takes out the waiting activity of the same kind as `activity`, if there is one.
    fn remove_same_kind(&mut self, activity: Activity) -> Option<Suspended> {
        let index = self.covered.iter().position(|other| other.session.activity().kind == activity.kind)?;
        Some(self.covered.remove(index))
    }
}

/// Puts `next` on the board, and returns whether the board now holds a different game.
///
/// A game of the player's own ends every other activity. Any other session must be a further board for
/// the activity under way, such as its next puzzle, or it is ignored.
pub(super) fn start(world: &mut World, next: Session) -> bool {
    if next.activity().is_own_game {
        return start_own_game(world, next);
    }
    if next.activity() != world.resource::<Session>().activity() {
        return false;
    }
    put(world, next)
}

/// Ends every activity, hands on the player's last game if it is unfinished, and puts `next` on the board.
fn start_own_game(world: &mut World, next: Session) -> bool {
    let on_board = suspend(world);
    let mut ended = std::mem::take(&mut world.resource_mut::<ActivityStack>().covered);
    ended.push(on_board);
    let last_own_game = ended[0].unfinished_game();
    for activity in ended {
        activity.end(world);
    }
    if let Some(game) = last_own_game
        && game.about.id != next.id()
    {
        world.trigger(OwnGame::Left(game));
    }
    put(world, next)
}

/// Covers the activity on the board with another, and returns whether the board now holds a different game.
///
/// An earlier activity of the same kind ends, so that the stack cannot grow without limit.
pub(super) fn begin(world: &mut World, next: Session, state: Entity) -> bool {
    let on_board = suspend(world);
    let own_game = if on_board.session.activity().is_own_game { on_board.unfinished_game() } else { None };
    let mut stack = world.resource_mut::<ActivityStack>();
    stack.covered.push(on_board);
    if let Some(earlier) = stack.remove_same_kind(next.activity()) {
        earlier.end(world);
    }
    if let Some(game) = own_game {
        world.trigger(OwnGame::Suspended(game));
    }
    activate(world, next, Some(state))
}

/// Ends the activity on the board, and brings back the one beneath it. Returns whether the board now
/// holds a different game.
pub(super) fn leave(world: &mut World) -> bool {
    let Some(beneath) = world.resource_mut::<ActivityStack>().covered.pop() else {
        return false;
    };
    let on_board = suspend(world);
    on_board.end(world);
    activate(world, beneath.session, beneath.state)
}

/// Ends every activity between the player's own game and the activity on the board.
pub(crate) fn end_covered_activities(world: &mut World) {
    let mut stack = world.resource_mut::<ActivityStack>();
    if stack.covered.is_empty() {
        return;
    }
    for activity in stack.covered.split_off(1) {
        activity.end(world);
    }
}

/// Gives the board to an activity: marks its `state` as [`OnBoard`], and puts its `session` on the board.
fn activate(world: &mut World, session: Session, state: Option<Entity>) -> bool {
    world.resource_mut::<ActivityStack>().state = state;
    if let Some(state) = state {
        world.entity_mut(state).insert(OnBoard);
    }
    put(world, session)
}

/// Puts `next` on the board, with a new id if it has none. Returns whether it is a different game.
fn put(world: &mut World, mut next: Session) -> bool {
    if next.id() == Session::NO_ID {
        let id = world.resource_mut::<Dice>().roll();
        next = next.described(|about| about.id = id);
    }
    restore::put_on_board(world, next)
}

/// Takes the activity off the board. Work in progress is dropped, and the player's own game is paused.
fn suspend(world: &mut World) -> Suspended {
    world.remove_resource::<Judging>();
    deal::cancel(world);
    let is_own_game = world.resource::<Session>().activity().is_own_game;
    pause::set_paused(world, is_own_game);

    let is_position = world.resource::<Session>().is_position();
    let position = if is_position { world.run_system_cached(read_position).ok() } else { None };
    let state = world.resource_mut::<ActivityStack>().state.take();
    if let Some(state) = state {
        world.entity_mut(state).remove::<OnBoard>();
    }
    Suspended {
        session: world.resource::<Session>().stopped_at(clock::now_ms(world), position),
        is_over: world.resource::<Counts>().outcome().is_some(),
        state,
    }
}

fn read_position(tiles: Tiles, counts: Res<Counts>) -> Position {
    tiles.position(&counts)
}
