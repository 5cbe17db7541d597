//! The one way in to the board: requests, served in the order that they were written.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::referee::MoveBeingJudged;
use super::{Dealing, Leave, Session, clock, deal, pause, play, state, swap};
use crate::game::runtime::Alarm;
use crate::replay::Input;
use crate::rules::Move;

/// How often the progress of a slow deal is redrawn. Chosen by eye.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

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
    /// Go on after a pause.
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

/// Ways to give the board an order from `Commands`.
pub(crate) trait BoardCommands {
    /// Has the board serve `request` before the next command runs.
    fn request(&mut self, request: impl Into<Request>);

    /// Begins the activity that `session` is for. Its `state` lives on an entity until it ends.
    fn begin(&mut self, session: Session, state: impl Bundle);
}

impl BoardCommands for Commands<'_, '_> {
    fn request(&mut self, request: impl Into<Request>) {
        self.write_message(request.into());
        self.queue(process_requests);
    }

    /// Spawns `state`, and orders the board to switch to the activity (such as a puzzle or a replay) of
    /// `session`.
    fn begin(&mut self, session: Session, state: impl Bundle) {
        let state = self.spawn(state).id();
        let order = Order::Begin(session.into(), state);
        self.queue(|world: &mut World| queue_and_process(world, order));
    }
}

/// Anything that the board can be told to do: a public [`Request`], or one of two that only this crate can
/// make.
enum Order {
    Request(Request),
    Begin(Box<Session>, Entity),
    Leave,
}

impl Order {
    /// Whether it asks for another game or activity in place of the one on the board.
    fn swaps_the_board(&self) -> bool {
        matches!(self, Self::Begin(..) | Self::Leave | Self::Request(Request::Start(_)))
    }
}

/// The orders that the board has yet to carry out.
#[derive(Resource, Default)]
pub(super) struct OrderQueue {
    /// Oldest first. They stay here between frames only while a move is being judged.
    waiting: VecDeque<Order>,
    /// [`process_requests`] is running. An observer of one request may make another, which must wait its turn.
    is_processing: bool,
}

/// Orders the board to end the present activity, such as a puzzle, and go back to the one before it.
pub(super) fn leave(_: On<Leave>, mut commands: Commands) {
    commands.queue(|world: &mut World| queue_and_process(world, Order::Leave));
}

/// Queues `order` behind every request written so far, and has the board carry them all out.
fn queue_and_process(world: &mut World, order: Order) {
    collect_requests(world);
    world.resource_mut::<OrderQueue>().waiting.push_back(order);
    process_requests(world);
}

/// Moves the [`Request`] messages to the back of the [`OrderQueue`].
fn collect_requests(world: &mut World) {
    let requests: Vec<_> = world.resource_mut::<Messages<Request>>().drain().map(Order::Request).collect();
    world.resource_mut::<OrderQueue>().waiting.extend(requests);
}

/// Carries out the board's waiting orders (moves, pauses, new games and so on), oldest first, and updates the
/// clock and the states after each. If it is called again while running, the inner call does nothing.
pub(crate) fn process_requests(world: &mut World) {
    if world.resource::<OrderQueue>().is_processing {
        return;
    }
    world.resource_mut::<OrderQueue>().is_processing = true;
    while let Some(order) = next_order(world) {
        let new_board = carry_out(world, order);
        world.flush();
        sync_timer_and_states(world, new_board);
    }
    world.resource_mut::<OrderQueue>().is_processing = false;
}

/// Passes `order` to the code that handles it, and returns whether the board now holds a different game.
fn carry_out(world: &mut World, order: Order) -> bool {
    match order {
        Order::Begin(session, state) => return swap::begin(world, *session, state),
        Order::Leave => return swap::leave(world),
        Order::Request(Request::Start(session)) => return swap::start(world, *session),
        Order::Request(Request::Input(input)) => play::take_input(world, input),
        Order::Request(Request::Pause) => pause::set_paused(world, true),
        Order::Request(Request::Continue) => pause::set_paused(world, false),
        Order::Request(Request::CancelDeal) => deal::cancel(world),
    }
    false
}

/// Takes from the queue the next order (a move, a pause, a new game and so on) that the board can carry out
/// now, if any.
fn next_order(world: &mut World) -> Option<Order> {
    collect_requests(world);
    let is_judging = world.contains_resource::<MoveBeingJudged>();
    let mut backlog = world.resource_mut::<OrderQueue>();
    if is_judging {
        // A background job is checking whether a move is a guess, and later orders must wait for that move.
        // Only an order that puts another game on the board can go ahead. The orders before it were for the
        // game that is being left, so they are dropped.
        let swap = backlog.waiting.iter().position(Order::swaps_the_board)?;
        backlog.waiting.drain(..swap);
    }
    backlog.waiting.pop_front()
}

/// Brings the game's timer and the Bevy states up to date after the board has changed. `new_board` says that
/// a different game is now on the board, which is also announced to observers.
pub(super) fn sync_timer_and_states(world: &mut World, new_board: bool) {
    clock::start_or_stop_timer(world);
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
    judging: Option<Res<'w, MoveBeingJudged>>,
}

impl BoardIsBusy<'_> {
    pub fn get(&self) -> bool {
        !self.requests.is_empty() || self.dealing.is_some() || self.judging.is_some()
    }
}

/// Wakes the app, which sleeps when idle: at once if a request to the board is waiting, or soon if a board is
/// being generated, so that its progress is redrawn.
pub(super) fn wake_for_unfinished_work(is_busy: BoardIsBusy, mut alarm: If<ResMut<Alarm>>) {
    if !is_busy.requests.is_empty() {
        alarm.now();
    } else if is_busy.dealing.is_some() {
        alarm.within(PROGRESS_INTERVAL);
    }
}
