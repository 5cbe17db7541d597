//! Fair and strict games, where each move is judged before it is made, and may move the mines.

use std::sync::Arc;

use bevy::prelude::*;

use super::{BoardChanged, Session, Stopwatch, clock, play, requests, restore};
use crate::fair::Referee;
use crate::game::runtime::{Done, Job, JobCommands};
use crate::replay::Event as Logged;
use crate::rules::{Layout, Move, Rule};

/// The referee of the game on the board. It is made for the first move that needs it, and a job borrows it to
/// judge a slow move.
#[derive(Resource)]
pub(super) struct ActiveReferee(Referee);

/// A move that waits for the referee. Later requests wait behind it.
#[derive(Resource)]
pub(super) struct Judging {
    event: Logged,
    _job: Job,
}

/// What the referee's job returns.
struct Judged {
    referee: Referee,
    /// The mines to play the move on, if the referee may have moved them.
    layout: Option<Arc<Layout>>,
}

/// Plays `event` as soon as the referee, if there is one, has seen it. A move that is slow to judge
/// waits for a job.
pub(super) fn judge_and_play(world: &mut World, event: Logged) {
    let Some(rule) = rule_in_force(world.resource()) else {
        play::log_and_play(world, event);
        return;
    };
    if let Some(mut active) = world.get_resource_mut::<ActiveReferee>()
        && active.0.is_instant(event.input)
    {
        let layout = active.0.follow(event);
        play_on(world, layout, event);
        return;
    }
    if let Some(ActiveReferee(referee)) = world.remove_resource() {
        judge_in_a_job(world, event, move || referee);
        return;
    }
    // There is no referee yet, and none is needed until a move may open a tile.
    let session = world.resource::<Session>();
    let played = session.controls().foresee(session.grid(), event.input);
    let may_open = played.is_some_and(|played| !matches!(played, Move::Flag(_)));
    if may_open && let Some(recording) = session.recording() {
        let id = session.id();
        judge_in_a_job(world, event, move || Referee::new(&recording, rule, id));
    } else {
        play::log_and_play(world, event);
    }
}

/// The rule that the next move is judged by, if any. A first click needs none, since the deal makes it safe.
fn rule_in_force(session: &Session) -> Option<Rule> {
    if session.activity().is_refereed && !session.awaits_mines() { session.about().rule() } else { None }
}

/// Starts a job that gets a referee from `make_referee` and shows it `event`. [`finish`] plays the move.
fn judge_in_a_job(world: &mut World, event: Logged, make_referee: impl FnOnce() -> Referee + Send + 'static) {
    let judge = move || {
        let mut referee = make_referee();
        let layout = referee.follow(event);
        Ok(Judged { referee, layout })
    };
    let job = world.commands().job_once(judge).observe(finish);
    world.insert_resource(Judging { event, _job: job });
}

/// Plays a move that has been judged, after moving the mines to `layout` if the referee gave one.
fn play_on(world: &mut World, layout: Option<Arc<Layout>>, mut event: Logged) {
    if let Some(layout) = layout {
        world.resource_mut::<Session>().remember_deal();
        event.ms -= move_mines(world, layout, event.ms);
    }
    play::log_and_play(world, event);
}

/// When a Strict loss in a No guess game is undone, puts back the mines as they were dealt. The ones
/// that the referee moved might need a guess.
pub(super) fn restore_deal(world: &mut World) {
    if let Some(dealt) = world.resource_mut::<Session>().take_deal() {
        world.remove_resource::<ActiveReferee>();
        move_mines(world, dealt, clock::now_ms(world));
    }
}

/// Moves the mines to `layout`, with the timer at `now_ms`. Returns how many milliseconds the timer was
/// put back: see [`Session::amend_log_for`].
fn move_mines(world: &mut World, layout: Arc<Layout>, now_ms: u32) -> u32 {
    let lost_ms = world.resource_mut::<Session>().amend_log_for(&layout, now_ms);
    if lost_ms > 0 {
        world.insert_resource(Stopwatch::stopped_at(now_ms - lost_ms));
    }
    restore::lay(world, layout);
    lost_ms
}

/// Plays the move that was waiting for the referee, or reports that it could not be judged.
fn finish(mut judged: On<Done<Judged>>, judging: Res<Judging>, mut commands: Commands) {
    let result = judged.event_mut().result();
    let event = judging.event;
    commands.queue(move |world: &mut World| {
        world.remove_resource::<Judging>();
        match result {
            Ok(Judged { referee, layout }) => {
                world.insert_resource(ActiveReferee(referee));
                play_on(world, layout, event);
            }
            Err(problem) => {
                play::let_go(world);
                world.write_message(BoardChanged::Failed(problem));
            }
        }
        requests::settle(world, false);
    });
}
