//! Fair and strict games, where each move is judged before it is made, and may move the mines.

use std::sync::Arc;

use bevy::prelude::*;

use super::{BoardChanged, Session, Stopwatch, clock, play, requests, restore};
use crate::fair::Referee;
use crate::game::runtime::{Done, Job, JobCommands};
use crate::replay::Event as Logged;
use crate::rules::{Layout, Move};

/// Follows the game on the board. It is made for the first move that needs it.
#[derive(Resource)]
pub(super) struct ActiveReferee(Referee);

/// A move that waits for the referee. Later requests wait behind it.
#[derive(Resource)]
pub(super) struct Judging {
    event: Logged,
    _job: Job,
}

/// With the mines to play the move on, if they may have moved.
struct Judged(Referee, Option<Arc<Layout>>);

/// Plays `event` as soon as the referee, if there is one, has seen it.
pub(super) fn judge_and_play(world: &mut World, event: Logged) {
    let (session, about) = (world.resource::<Session>(), *world.resource::<Session>().about());
    // The deal looks after the first click.
    let is_judged = session.activity().is_refereed && !session.awaits_mines();
    let Some(rule) = about.rule().filter(|_| is_judged) else { return play::log_and_play(world, event) };
    let played = session.controls().foresee(session.grid(), event.input);
    let may_open = played.is_some_and(|played| !matches!(played, Move::Flag(_)));
    let judge = move |mut referee: Referee| {
        let layout = referee.follow(event);
        Ok(Judged(referee, layout))
    };
    let job = match world.get_resource_mut::<ActiveReferee>() {
        Some(mut active) => {
            if active.0.is_instant(event.input) {
                let layout = active.0.follow(event);
                return play_on(world, layout, event);
            }
            world.remove_resource().map(|ActiveReferee(referee)| {
                world.commands().job_once(move || judge(referee)).observe(finish)
            })
        }
        None if may_open => (world.resource::<Session>().recording()).map(|recording| {
            world.commands().job_once(move || judge(Referee::new(&recording, rule, about.id))).observe(finish)
        }),
        None => None,
    };
    let Some(job) = job else { return play::log_and_play(world, event) };
    world.insert_resource(Judging { event, _job: job });
}

fn play_on(world: &mut World, layout: Option<Arc<Layout>>, mut event: Logged) {
    if let Some(layout) = layout {
        world.resource_mut::<Session>().remember_deal();
        event.ms -= relay(world, layout, event.ms);
    }
    play::log_and_play(world, event);
}

/// In No guess, puts back the mines that a Strict loss moved, since only those need no guess.
pub(super) fn restore_deal(world: &mut World) {
    if let Some(dealt) = world.resource_mut::<Session>().take_deal() {
        world.remove_resource::<ActiveReferee>();
        relay(world, dealt, clock::now_ms(world));
    }
}

/// Moves the mines at `now_ms`. Gives the time that the game loses if its first click leaves the log.
fn relay(world: &mut World, layout: Arc<Layout>, now_ms: u32) -> u32 {
    let lost_ms = world.resource_mut::<Session>().amend_log_for(&layout, now_ms);
    if lost_ms > 0 {
        world.insert_resource(Stopwatch::stopped_at(now_ms - lost_ms));
    }
    restore::lay(world, layout);
    lost_ms
}

/// Plays the waiting move.
fn finish(mut judged: On<Done<Judged>>, judging: Res<Judging>, mut commands: Commands) {
    let (result, event) = (judged.event_mut().result(), judging.event);
    commands.queue(move |world: &mut World| {
        world.remove_resource::<Judging>();
        match result {
            Ok(Judged(referee, layout)) => {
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
