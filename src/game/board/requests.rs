//! The one way in to the board: requests, served in the order that they were written.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::referee::Judging;
use super::{Dealing, Leave, Session, clock, deal, pause, play, state, swap};
use crate::game::runtime::Alarm;
use crate::replay::Input;
use crate::rules::Move;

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

pub(crate) trait BoardCommands {
    /// Has the board serve `request` before the next command runs.
    fn request(&mut self, request: impl Into<Request>);

    /// Begins the activity that `session` is for. Its `state` lives on an entity until it ends.
    fn begin(&mut self, session: Session, state: impl Bundle);
}

impl BoardCommands for Commands<'_, '_> {
    fn request(&mut self, request: impl Into<Request>) {
        self.write_message(request.into());
        self.queue(serve);
    }

    fn begin(&mut self, session: Session, state: impl Bundle) {
        let order = Order::Begin(session.into(), self.spawn(state).id());
        self.queue(|world: &mut World| give(world, order));
    }
}

/// A request, or one of those that only this crate can make.
enum Order {
    Request(Request),
    Begin(Box<Session>, Entity),
    Leave,
}

#[derive(Resource, Default)]
pub(super) struct Backlog {
    /// Those that wait for a move to be judged.
    waiting: VecDeque<Order>,
    /// An observer of one request may make another, which must wait its turn.
    serving: bool,
}

pub(super) fn leave(_: On<Leave>, mut commands: Commands) {
    commands.queue(|world: &mut World| give(world, Order::Leave));
}

fn give(world: &mut World, order: Order) {
    collect(world).push_back(order);
    serve(world);
}

fn collect(world: &mut World) -> &mut VecDeque<Order> {
    let requests: Vec<_> = world.resource_mut::<Messages<Request>>().drain().map(Order::Request).collect();
    let waiting = &mut world.resource_mut::<Backlog>().into_inner().waiting;
    waiting.extend(requests);
    waiting
}

pub(crate) fn serve(world: &mut World) {
    if std::mem::replace(&mut world.resource_mut::<Backlog>().serving, true) {
        return;
    }
    while let Some(order) = next_order(world) {
        let mut new_board = false;
        match order {
            Order::Begin(session, state) => new_board = swap::begin(world, *session, state),
            Order::Leave => new_board = swap::leave(world),
            Order::Request(Request::Start(session)) => new_board = swap::start(world, *session),
            Order::Request(Request::Input(input)) => play::take_input(world, input),
            Order::Request(Request::Pause) => pause::set_paused(world, true),
            Order::Request(Request::Continue) => pause::set_paused(world, false),
            Order::Request(Request::CancelDeal) => deal::cancel(world),
        }
        world.flush();
        settle(world, new_board);
    }
    world.resource_mut::<Backlog>().serving = false;
}

fn next_order(world: &mut World) -> Option<Order> {
    let is_judging = world.contains_resource::<Judging>();
    let waiting = collect(world);
    if is_judging {
        // Another board does not wait for moves that the player has yet to see made.
        let is_a_board = |order: &Order| !matches!(order, Order::Request(request) if !matches!(request, Request::Start(_)));
        waiting.drain(..waiting.iter().position(is_a_board)?);
    }
    waiting.pop_front()
}

/// Brings the clock and the states up to date.
pub(super) fn settle(world: &mut World, new_board: bool) {
    clock::run_or_hold(world);
    state::update(world, new_board);
    if new_board {
        world.trigger(super::BoardReplaced);
    }
    world.flush();
}

/// Whether the board has yet to show the result of all that it has been asked.
#[derive(SystemParam)]
pub(crate) struct BoardIsBusy<'w> {
    requests: Res<'w, Messages<Request>>,
    dealing: Option<Res<'w, Dealing>>,
    judging: Option<Res<'w, Judging>>,
}

impl BoardIsBusy<'_> {
    pub fn get(&self) -> bool {
        !self.requests.is_empty() || self.dealing.is_some() || self.judging.is_some()
    }
}

pub(super) fn wake_for_unfinished_work(is_busy: BoardIsBusy, mut alarm: If<ResMut<Alarm>>) {
    if !is_busy.requests.is_empty() {
        alarm.now();
    } else if is_busy.dealing.is_some() {
        // The search's progress is on show.
        alarm.within(std::time::Duration::from_millis(100));
    }
}
