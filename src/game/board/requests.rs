//! The one way in to the board: requests, served in the order that they were written.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::referee::{self, Judging};
use super::{Dealing, Session, clock, deal, pause, play, state, swap};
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
    ///
    /// After starting a session this way, a feature can insert the resource that goes with it. The
    /// last board's `OnExit` has run by then, and will not remove it.
    fn request(&mut self, request: impl Into<Request>);
}

impl BoardCommands for Commands<'_, '_> {
    fn request(&mut self, request: impl Into<Request>) {
        self.write_message(request.into());
        self.queue(serve);
    }
}

#[derive(Resource, Default)]
pub(super) struct Backlog {
    /// Requests that wait for a move to be judged.
    waiting: VecDeque<Request>,
    /// An observer of one request may make another, which must wait its turn.
    serving: bool,
}

pub(crate) fn serve(world: &mut World) {
    if std::mem::replace(&mut world.resource_mut::<Backlog>().serving, true) {
        return;
    }
    if deal::finish(world) || referee::finish(world) {
        settle(world, false);
    }
    while let Some(request) = next_request(world) {
        let mut new_board = false;
        match request {
            Request::Start(session) => new_board = swap::start(world, *session),
            Request::Input(input) => play::take_input(world, input),
            Request::Pause => pause::set_paused(world, true),
            Request::Continue => pause::set_paused(world, false),
            Request::CancelDeal => deal::cancel(world),
        }
        settle(world, new_board);
    }
    world.resource_mut::<Backlog>().serving = false;
}

fn next_request(world: &mut World) -> Option<Request> {
    let judging = world.contains_resource::<Judging>();
    world.resource_scope(|world, mut backlog: Mut<Backlog>| {
        backlog.waiting.extend(world.resource_mut::<Messages<Request>>().drain());
        if judging {
            // Another board does not wait for moves that the player has yet to see made.
            let start = backlog.waiting.iter().position(|request| matches!(request, Request::Start(_)))?;
            backlog.waiting.drain(..start);
        }
        backlog.waiting.pop_front()
    })
}

fn settle(world: &mut World, new_board: bool) {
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
    if is_busy.get() {
        alarm.now();
    }
}
