//! Fair and strict games, where each move is judged before it is made, and may move the mines.

use std::sync::Arc;

use bevy::prelude::*;

use super::{BoardChanged, Purpose, Session, play, restore};
use crate::fair::{Referee, Rule};
use crate::game::runtime::Job;
use crate::replay::Event as Logged;
use crate::rules::{Layout, Move};

/// Follows the game on the board. It is made for the first move that needs it.
#[derive(Resource)]
pub(super) struct ActiveReferee(Referee);

/// A move that waits for the referee. Later requests wait behind it.
#[derive(Resource)]
pub(super) struct Judging {
    event: Logged,
    job: Job<(Referee, Option<Arc<Layout>>)>,
}

/// Whether `event` can be played now. If it cannot, it is played once it has been judged.
pub(super) fn clears(world: &mut World, event: Logged) -> bool {
    let (session, about) = (world.resource::<Session>(), *world.resource::<Session>().about());
    let is_judged =
        matches!(session.purpose(), Purpose::Play | Purpose::Demonstration) && session.has_started();
    let Some(rule) = about.mode.and_then(|mode| Rule::of(mode, about.strict)).filter(|_| is_judged) else {
        return true;
    };
    let played = session.controls().foresee(session.grid(), event.input);
    let may_open = played.is_some_and(|played| !matches!(played, Move::Flag(_)));
    let judge = move |mut referee: Referee| {
        let layout = referee.follow(event);
        (referee, layout)
    };
    let job = match world.get_resource_mut::<ActiveReferee>() {
        Some(mut active) => {
            if active.0.is_instant(event.input) {
                let layout = active.0.follow(event);
                layout.into_iter().for_each(|layout| restore::lay(world, layout));
                return true;
            }
            world.remove_resource().map(|ActiveReferee(referee)| Job::once(move || judge(referee)))
        }
        None if may_open => (world.resource::<Session>().recording())
            .map(|recording| Job::once(move || judge(Referee::new(&recording, rule, about.id)))),
        None => None,
    };
    let Some(job) = job else { return true };
    world.insert_resource(Judging { event, job });
    finish(world);
    false
}

/// Plays the waiting move if it has been judged, and says whether it has.
pub(super) fn finish(world: &mut World) -> bool {
    let Some(mut judging) = world.get_resource_mut::<Judging>() else { return false };
    let Some(result) = judging.job.poll() else { return false };
    let event = judging.event;
    world.remove_resource::<Judging>();
    match result {
        Ok((referee, layout)) => {
            world.insert_resource(ActiveReferee(referee));
            layout.into_iter().for_each(|layout| restore::lay(world, layout));
            play::log_and_play(world, event);
        }
        Err(problem) => {
            play::let_go(world);
            world.write_message(BoardChanged::Failed(problem));
        }
    }
    true
}
