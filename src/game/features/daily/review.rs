//! Reviewing a daily level that has been cleared. A level keeps no replay, so the solver plays it through.

use bevy::prelude::*;
use jiff::civil::Date;

use super::day::DAY;
use crate::game::board::Session;
use crate::game::features::coach::WatchSolverOn;
use crate::game::features::levels::make_daily;
use crate::game::runtime::{Done, Job, JobCommands};
use crate::levels::LogicLevel;
use crate::replay::{Event as Logged, Input};
use crate::rules::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_level).add_systems(OnExit(DAY), stop_making_level);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ReviewDailyLevel(pub Date);

/// Holds the job that makes the level, which is cancelled when this is removed.
#[derive(Resource)]
struct MakingLevelToReview {
    _job: Job,
}

fn make_level(wanted: On<ReviewDailyLevel>, mut commands: Commands) {
    let date = wanted.0;
    let job = commands.job(move |_| make_daily(date)).observe(watch_solver);
    commands.insert_resource(MakingLevelToReview { _job: job });
}

fn stop_making_level(mut commands: Commands) {
    commands.remove_resource::<MakingLevelToReview>();
}

fn watch_solver(mut done: On<Done<LogicLevel>>, mut commands: Commands) {
    let Some(level) = done.event_mut().take(&mut commands) else { return };
    let opening = level.open.iter().map(|&cell| Logged { ms: 0, input: Input::Move(Move::Open(cell)) });
    let game = Session::on(level.layout).with_events_played(opening.collect(), 0);
    commands.trigger(WatchSolverOn(game));
}
