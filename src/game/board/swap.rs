//! The one place where a game leaves the board, so that no route can drop it.

use bevy::prelude::*;

use super::referee::Judging;
use super::{Counts, OnBoard, OwnGame, Session, Tiles, clock, deal, pause, restore};
use crate::game::runtime::Dice;

/// The activities that are covered, from the player's own game up.
#[derive(Resource, Default)]
pub(crate) struct Shelf {
    covered: Vec<SetAside>,
    /// The state of the one on the board.
    state: Option<Entity>,
}

struct SetAside {
    session: Session,
    is_over: bool,
    state: Option<Entity>,
}

impl Shelf {
    /// The player's own game, while something else is on the board.
    pub fn game(&self) -> Option<&Session> {
        self.covered.first().map(|own| &own.session)
    }

    pub fn unfinished_game(&self) -> Option<&Session> {
        self.covered.first().filter(|own| !own.is_over).map(|own| &own.session)
    }
}

/// Puts `next` on the board, and says whether it is another game than the one that was there. The player's
/// own game ends every other activity. Any other is a further board of the activity under way.
pub(super) fn start(world: &mut World, next: Session) -> bool {
    let activity = world.resource::<Session>().activity();
    if !next.activity().is_own_game {
        return next.activity() == activity && put(world, next);
    }
    let on_board = set_aside(world);
    let mut ended = std::mem::take(&mut world.resource_mut::<Shelf>().covered);
    ended.push(on_board);
    let left = unfinished(&ended[0]).filter(|own| own.about.id != next.id());
    ended.into_iter().for_each(|activity| end(world, activity));
    left.into_iter().for_each(|game| world.trigger(OwnGame::Left(game)));
    put(world, next)
}

/// Covers the activity on the board with another. An earlier one of its kind ends, so the stack stays low.
pub(super) fn begin(world: &mut World, next: Session, state: Entity) -> bool {
    let on_board = set_aside(world);
    let shelved = unfinished(&on_board).filter(|_| on_board.session.activity().is_own_game);
    let covered = &mut world.resource_mut::<Shelf>().into_inner().covered;
    covered.push(on_board);
    let earlier = covered.iter().position(|other| other.session.activity().kind == next.activity().kind);
    earlier.map(|place| covered.remove(place)).into_iter().for_each(|activity| end(world, activity));
    shelved.into_iter().for_each(|game| world.trigger(OwnGame::Shelved(game)));
    take_up(world, next, Some(state))
}

pub(super) fn leave(world: &mut World) -> bool {
    let Some(SetAside { session, state, .. }) = world.resource_mut::<Shelf>().covered.pop() else {
        return false;
    };
    let on_board = set_aside(world);
    end(world, on_board);
    take_up(world, session, state)
}

/// Ends all that lies between the player's own game and the activity on the board.
pub(crate) fn end_covered_activities(world: &mut World) {
    let covered = &mut world.resource_mut::<Shelf>().into_inner().covered;
    let between = covered.split_off(covered.len().min(1));
    between.into_iter().for_each(|activity| end(world, activity));
}

fn take_up(world: &mut World, session: Session, state: Option<Entity>) -> bool {
    world.resource_mut::<Shelf>().state = state;
    state.into_iter().for_each(|state| _ = world.entity_mut(state).insert(OnBoard));
    put(world, session)
}

fn put(world: &mut World, mut next: Session) -> bool {
    if next.id() == Session::NO_ID {
        next = next.described(|about| about.id = world.resource_mut::<Dice>().roll());
    }
    restore::put_on_board(world, next)
}

fn end(world: &mut World, activity: SetAside) {
    activity.state.into_iter().for_each(|state| _ = world.despawn(state));
}

fn unfinished(SetAside { session, is_over, .. }: &SetAside) -> Option<crate::formats::saved::SavedGame> {
    session.saved(session.starting_clock_ms()).filter(|_| session.has_started() && !is_over)
}

/// Takes the activity off the board, in a form that can be started again.
fn set_aside(world: &mut World) -> SetAside {
    world.remove_resource::<Judging>();
    deal::cancel(world);
    let session = world.resource::<Session>();
    let (is_own_game, is_position) = (session.activity().is_own_game, session.is_position());
    pause::set_paused(world, is_own_game);
    let read = |tiles: Tiles, counts: Res<Counts>| tiles.position(&counts);
    let position = is_position.then(|| world.run_system_cached(read).ok()).flatten();
    let state = world.resource_mut::<Shelf>().state.take();
    state.into_iter().for_each(|state| _ = world.entity_mut(state).remove::<OnBoard>());
    SetAside {
        session: world.resource::<Session>().stopped_at(clock::now_ms(world), position),
        is_over: world.resource::<Counts>().outcome().is_some(),
        state,
    }
}
