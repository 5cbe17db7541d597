//! After a game: could the loss have been avoided, and how often did a fair game's rule forgive a guess?

use bevy::prelude::*;

use super::Question;
use super::hindsight::{Hindsight, Mistake};
use crate::game::board::{Activity, GameState, Results, Session, ended_by_a_move};
use crate::game::features::result;
use crate::game::runtime::{Announce, Done, Job, JobCommands, Phase};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, chance, phrase};
use crate::replay::{JudgedMove, Luck, Playback, Replay, Reviewer, Verdict};
use crate::rules::{Cell, Cover, Move, Position};
use crate::solver::{self, Odds, hint};

/// Has the coach look over each of the player's games as it ends, and add a remark to its result card.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PostMortem>()
        .add_observer(rewind_to_losing_move)
        .add_systems(
            OnEnter(GameState::Lost),
            ended_by_a_move.pipe(start_diagnosing_loss).run_if(in_state(Activity::PLAY)),
        )
        .add_systems(
            OnEnter(GameState::Won),
            ended_by_a_move.pipe(count_forgiven).run_if(in_state(Activity::PLAY)),
        )
        .add_systems(OnExit(GameState::Lost), forget)
        .add_systems(OnExit(GameState::Won), forget)
        .add_systems(Update, offer.run_if(in_state(Results)).in_set(Phase::Offer));
}

#[derive(Resource, Default)]
struct PostMortem {
    /// The job that is making the diagnosis. Dropping it cancels that.
    _job: Option<Job>,
    /// Whether the game has only now ended, in which case the diagnosis is read out.
    is_news: bool,
    diagnosis: Option<Diagnosis>,
}

/// What the coach has to say about a finished game.
struct Diagnosis {
    /// A line for the result card.
    remark: Phrase,
    /// For a loss, the position to go back to.
    hindsight: Option<Hindsight>,
}

/// Goes back to the position before the last move, and explains it.
#[derive(Event, Clone, Debug, PartialEq)]
struct WhyLost;

fn forget(mut post_mortem: ResMut<PostMortem>) {
    *post_mortem = default();
}

/// Works out why the last move of a game lost, or returns `None` if there is nothing to say.
///
/// The result has a remark for the game's result card. It also has a `Hindsight`: the position before that
/// move, and the question to explain there if the player presses Why.
fn diagnose_loss(replay: &Replay) -> Option<Diagnosis> {
    let judged = replay.judge_last_move()?;
    let verdict = judged.verdict;
    let layout = &replay.recording.layout;
    let Playback { mut game, last_move, .. } =
        Playback::after(layout, &replay.recording.events[..=judged.event]);
    // After a chord, the mine is not the tile that was pressed.
    let exploded = game.last_changed().find(|&cell| layout.is_mine(cell)).unwrap_or(judged.cell);
    // Go back to the position that the player saw before the move.
    game.undo();
    let position = game.position();
    let odds = if verdict.is_mistake() { solver::odds(&position).ok() } else { None };
    let odds_if_a_tile_was_safe = odds.filter(|odds| odds.lowest() == Some(0.0));

    // A special case: the numbers proved no tile safe, yet the guess was needless. The board marks one tile
    // as a safe place to begin, and the player had not opened it.
    if verdict == Verdict::Needless
        && odds_if_a_tile_was_safe.is_none()
        && let Some(start) = layout.start()
        && game.cover(start) != Cover::Open
    {
        let question = Question::MissedStart { guess: exploded, start };
        let hindsight = Hindsight { position, question, mistake: None };
        return Some(Diagnosis { remark: phrase!("loss-missed-start"), hindsight: Some(hindsight) });
    }

    let full_reason = describe_loss(&judged, matches!(last_move, Some(Move::Chord(_))))?;
    // If a tile was provably safe, note what the player missed, and the named pattern (such as 1-2-1) that
    // proves it, if there is one.
    let mistake = odds_if_a_tile_was_safe.map(|odds| mistake_at(exploded, &position, &odds));
    let pattern = mistake.and_then(|mistake| mistake.pattern);
    // The card is short of room. If it can name the pattern that the player missed, use a shorter sentence
    // and add that name.
    let remark = if pattern.is_some() && full_reason == phrase!("loss-avoidable") {
        labels::with_way_forward(phrase!("loss-avoidable-short"), pattern)
    } else {
        full_reason
    };
    let hindsight = Hindsight { position, question: Question::Move(exploded, verdict), mistake };
    Some(Diagnosis { remark, hindsight: Some(hindsight) })
}

/// Says in a sentence why a move lost, or returns `None` if there is nothing to say.
///
/// A `Needless` guess was made while another tile was provably safe, and a `Forced` one could not be avoided.
/// `judged.risk` is the move's chance of a mine.
fn describe_loss(judged: &JudgedMove, was_chord: bool) -> Option<Phrase> {
    let taken = chance(judged.risk);
    let words = match judged.verdict {
        // Under the Strict rule, the mines are moved so that a needless guess loses.
        Verdict::Punished => phrase!("loss-punished"),
        Verdict::Needless | Verdict::Mine if was_chord => phrase!("loss-wrong-flag"),
        Verdict::Needless => phrase!("loss-avoidable"),
        Verdict::Mine => phrase!("loss-proved-mine"),
        // A tile elsewhere was safe, but opening it could not have helped with this guess.
        Verdict::Forced if judged.lowest_risk == 0.0 => phrase!("loss-pocket", taken = taken),
        Verdict::Forced if judged.took_the_lowest_risk() => phrase!("loss-unlucky", taken = taken),
        Verdict::Forced => phrase!("loss-risky", taken = taken, best = chance(judged.lowest_risk)),
        Verdict::First | Verdict::Safe | Verdict::Forgiven | Verdict::Unjudged => return None,
    };
    Some(words)
}

/// Describes the avoidable loss on `cell`, with the pattern (such as 1-2-1) that proved a tile near it safe.
/// That comes from the same proof that the Why button will show.
fn mistake_at(cell: Cell, position: &Position, odds: &Odds) -> Mistake {
    let proof = hint::hint(position, &hint::flags_on_proved_mines(position, odds), Some(cell));
    Mistake { cell, pattern: proof.and_then(|proof| proof.pattern()) }
}

/// The remark for a game that was won under a fair rule, which makes unavoidable guesses safe: how many
/// guesses it forgave in that way. It is `None` if it forgave none.
fn diagnose_win(review: &[JudgedMove]) -> Option<Diagnosis> {
    match Luck::of(review).forgiven {
        0 => None,
        count => Some(Diagnosis { remark: phrase!("rule-forgave", count = count), hindsight: None }),
    }
}

/// Starts a background job that works out why the game was lost. `is_news` is true if it was lost just now,
/// and false if a finished game has been put back on the board.
fn start_diagnosing_loss(
    In(is_news): In<bool>,
    session: Res<Session>,
    mut post_mortem: ResMut<PostMortem>,
    mut commands: Commands,
) {
    let mut job = None;
    if let Some(replay) = session.replay() {
        job = Some(commands.job_once(move || Ok(diagnose_loss(&replay))).observe(keep_diagnosis));
    }
    *post_mortem = PostMortem { _job: job, is_news, diagnosis: None };
}

/// After a win, starts a background job that counts the guesses which the game forgave. Only a game with a
/// fairness rule forgives any: it moves the mines so that an unavoidable guess is safe.
///
/// `is_news` is true if the game was won just now, and false if a finished game was put back on the board.
fn count_forgiven(
    In(is_news): In<bool>,
    session: Res<Session>,
    mut post_mortem: ResMut<PostMortem>,
    mut commands: Commands,
) {
    let mut job = None;
    if session.details().rule().is_some()
        && let Some(replay) = session.replay()
    {
        let mut reviewer = Reviewer::new(&replay);
        let step = move || reviewer.step().map(|review| Ok(diagnose_win(&review)));
        job = Some(commands.job_in_steps(step).observe(keep_diagnosis));
    }
    *post_mortem = PostMortem { _job: job, is_news, diagnosis: None };
}

/// Keeps what the background job has to say about the finished game, and gives it to the screen reader if the
/// game has only just ended.
fn keep_diagnosis(
    mut done: On<Done<Option<Diagnosis>>>,
    mut post_mortem: ResMut<PostMortem>,
    mut commands: Commands,
) {
    let diagnosis = done.event_mut().take(&mut commands).flatten();
    if post_mortem.is_news
        && let Some(diagnosis) = &diagnosis
    {
        commands.trigger(Announce(diagnosis.remark.clone()));
    }
    *post_mortem = PostMortem { diagnosis, ..default() };
}

/// Adds the coach's remark about the finished game to the result card, with a Why button after a loss.
fn offer(post_mortem: Res<PostMortem>, mut slots: Slots) {
    let Some(diagnosis) = &post_mortem.diagnosis else { return };
    slots.offer_ranked(result::REMARKS, Rank(20), text(diagnosis.remark.clone(), TextStyle::Body));
    if diagnosis.hindsight.is_some() {
        let button = labelled_tool(Icon::Hint, phrase!("why"), WhyLost).key(Hotkey::Char('h'));
        slots.offer_ranked(result::BUTTONS, Rank(10), button);
    }
}

/// When Why is pressed after a loss, goes back to the position before the losing move, to explain it.
fn rewind_to_losing_move(
    _: On<WhyLost>,
    post_mortem: Res<PostMortem>,
    session: Res<Session>,
    mut commands: Commands,
) {
    if let Some(Diagnosis { hindsight: Some(hindsight), .. }) = &post_mortem.diagnosis {
        hindsight.clone().begin(&session, &mut commands);
    }
}
