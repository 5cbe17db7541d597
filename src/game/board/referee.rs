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
pub(super) struct MoveBeingJudged {
    event: Logged,
    _job: Job,
}

/// What the referee's job returns.
struct Judged {
    referee: Referee,
    /// The mines to play the move on, if the referee may have moved them.
    layout: Option<Arc<Layout>>,
}

/// Plays `event`, first letting the referee judge it if the game is a fair or a strict one.
///
/// The referee decides whether a move is a guess, and may move hidden mines because of that. In a fair game
/// an unavoidable guess is made safe if it can be, and in a strict game an avoidable guess loses. A move that
/// is quick to judge is played at once. Any other is judged in a background job, and is played when that
/// ends.
pub(super) fn judge_and_play(world: &mut World, event: Logged) {
    let Some(rule) = rule_in_force(world.resource()) else {
        play::log_and_play(world, event);
        return;
    };
    // The referee is kept from move to move. If it can judge this one quickly, that is done here.
    if let Some(mut active) = world.get_resource_mut::<ActiveReferee>()
        && active.0.is_instant(event.input)
    {
        // This is the layout of mines to play the move on, or `None` to leave them as they are.
        let layout = active.0.follow(event);
        move_mines_and_play(world, layout, event);
        return;
    }
    // A harder move: the job takes the referee with it, and gives it back when it ends.
    if let Some(ActiveReferee(referee)) = world.remove_resource() {
        judge_in_a_job(world, event, move || referee);
        return;
    }
    // There is no referee yet, and none is needed until a move may open a tile.
    let session = world.resource::<Session>();
    let played = session.controls().preview_move(session.grid(), event.input);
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
    if session.activity().is_refereed && !session.awaits_mines() { session.details().rule() } else { None }
}

/// Starts a background job in which the referee judges `event`, and may move the mines to settle a guess.
/// `make_referee` runs inside the job, since it can be slow. [`finish`] plays the move afterwards.
fn judge_in_a_job(world: &mut World, event: Logged, make_referee: impl FnOnce() -> Referee + Send + 'static) {
    let judge = move || {
        let mut referee = make_referee();
        let layout = referee.follow(event);
        Ok(Judged { referee, layout })
    };
    let job = world.commands().job_once(judge).observe(finish);
    world.insert_resource(MoveBeingJudged { event, _job: job });
}

/// Plays `event` after moving the mines to `layout`, or with `None` leaves them where they are. A fair or
/// strict game moves the mines in order to decide whether a guess survives.
fn move_mines_and_play(world: &mut World, layout: Option<Arc<Layout>>, mut event: Logged) {
    if let Some(layout) = layout {
        // Keep the old mines, in case this move loses and is then undone.
        world.resource_mut::<Session>().remember_original_mines();
        // Moving the mines can put the timer back. The event's time must go back by as much.
        event.ms -= move_mines(world, layout, event.ms);
    }
    play::log_and_play(world, event);
}

/// Puts the mines back as they were generated, when the player undoes a loss in a strict no-guess game. The
/// game had moved them to make a needless guess lose, and the moved layout might not be solvable by logic.
pub(super) fn restore_original_mines(world: &mut World) {
    if let Some(original_mines) = world.resource_mut::<Session>().take_original_mines() {
        world.remove_resource::<ActiveReferee>();
        move_mines(world, original_mines, clock::now_ms(world));
    }
}

/// Moves the mines to `layout` in the middle of a game, whose timer is at `now_ms`. Returns how many
/// milliseconds were taken off the timer, which is usually 0.
///
/// The game's log must still replay on the new mines, so undone moves that no longer fit are dropped from it.
/// If that drops the first click, the game now starts at a later one, and the time before that is taken off.
fn move_mines(world: &mut World, layout: Arc<Layout>, now_ms: u32) -> u32 {
    let lost_ms = world.resource_mut::<Session>().amend_log_for(&layout, now_ms);
    if lost_ms > 0 {
        world.insert_resource(Stopwatch::stopped_at(now_ms - lost_ms));
    }
    restore::lay(world, layout);
    lost_ms
}

/// Runs when the background job that judges a move in a fair or strict game ends. It keeps the job's referee
/// for the next move and plays the waiting move, or reports that the move could not be judged.
fn finish(mut judged: On<Done<Judged>>, judging: Res<MoveBeingJudged>, mut commands: Commands) {
    let result = judged.event_mut().result();
    let event = judging.event;
    commands.queue(move |world: &mut World| {
        world.remove_resource::<MoveBeingJudged>();
        match result {
            Ok(Judged { referee, layout }) => {
                world.insert_resource(ActiveReferee(referee));
                // `layout`, if there is one, is where the referee wants the mines to be before the move.
                move_mines_and_play(world, layout, event);
            }
            Err(problem) => {
                play::cancel_held_buttons(world);
                world.write_message(BoardChanged::Failed(problem));
            }
        }
        // Bring the timer and the Bevy states up to date. It is still the same game.
        let new_board = false;
        requests::sync_timer_and_states(world, new_board);
    });
}
