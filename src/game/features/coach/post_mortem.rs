//! After a game: could the loss have been avoided, and what did the rule decide?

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
use crate::rules::{Cover, Move};
use crate::solver::{self, hint};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut post_mortem: ResMut<PostMortem>| *post_mortem = default();
    app.init_resource::<PostMortem>()
        .add_observer(rewind)
        .add_systems(
            OnEnter(GameState::Lost),
            ended_by_a_move.pipe(judge_loss).run_if(in_state(Activity::PLAY)),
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
    _job: Option<Job>,
    /// The game has only now ended, so the finding is read out.
    is_news: bool,
    finding: Option<Finding>,
}

struct Finding {
    verdict: Phrase,
    /// For a loss.
    hindsight: Option<Hindsight>,
}

/// Goes back to the position before the last move, and explains it.
#[derive(Event, Clone, Debug, PartialEq)]
struct WhyLost;

fn judge(replay: &Replay) -> Option<Finding> {
    let JudgedMove { event, cell, verdict, risk, best, .. } = replay.judge_last_move()?;
    let recording = &replay.recording;
    let Playback { mut game, last_move, .. } =
        Playback::after(&recording.layout, &recording.events[..=event]);
    let fatal = game.last_changed().find(|&cell| recording.layout.is_mine(cell)).unwrap_or(cell);
    game.undo();
    let position = game.position();
    let odds = if verdict.is_mistake() { solver::odds(&position).ok() } else { None };
    let odds_with_safe = odds.filter(|odds| odds.lowest() == Some(0.0));
    if verdict == Verdict::Needless
        && odds_with_safe.is_none()
        && let Some(start) = recording.layout.start().filter(|&start| game.cover(start) != Cover::Open)
    {
        let question = Question::MissedStart { guess: fatal, start };
        let hindsight = Hindsight { position, question, mistake: None };
        return Some(Finding { verdict: phrase!("loss-missed-start"), hindsight: Some(hindsight) });
    }
    let (taken, is_chord) = (chance(risk), matches!(last_move, Some(Move::Chord(_))));
    let words = match verdict {
        Verdict::Punished => phrase!("loss-punished"),
        Verdict::Needless | Verdict::Mine if is_chord => phrase!("loss-wrong-flag"),
        Verdict::Needless => phrase!("loss-avoidable"),
        Verdict::Mine => phrase!("loss-proved-mine"),
        Verdict::Forced if best == 0.0 => phrase!("loss-pocket", taken = taken),
        Verdict::Forced if risk < best + 0.005 => phrase!("loss-unlucky", taken = taken),
        Verdict::Forced => phrase!("loss-risky", taken = taken, best = chance(best)),
        Verdict::First | Verdict::Safe | Verdict::Forgiven | Verdict::Unjudged => return None,
    };
    let mistake = odds_with_safe.map(|odds| {
        // This is the proof that Why goes on to tell.
        let proof = hint::hint(&position, &hint::right_flags(&position, &odds), Some(fatal));
        Mistake { pattern: proof.and_then(|proof| proof.pattern()), cell: fatal }
    });
    let pattern = mistake.and_then(|mistake| mistake.pattern);
    // The way forward says that a tile was safe, and the card has no line to spare.
    let on_card = match pattern.filter(|_| words == phrase!("loss-avoidable")) {
        None => words.clone(),
        way => labels::with_way_forward(phrase!("loss-avoidable-short"), way),
    };
    let hindsight = Hindsight { position, question: Question::Move(fatal, verdict, words), mistake };
    Some(Finding { verdict: on_card, hindsight: Some(hindsight) })
}

fn judge_loss(
    In(is_news): In<bool>,
    session: Res<Session>,
    mut post_mortem: ResMut<PostMortem>,
    mut commands: Commands,
) {
    let job = session.replay().map(|replay| commands.job_once(move || Ok(judge(&replay))).observe(receive));
    *post_mortem = PostMortem { _job: job, is_news, finding: None };
}

fn count_forgiven(
    In(is_news): In<bool>,
    session: Res<Session>,
    mut post_mortem: ResMut<PostMortem>,
    mut commands: Commands,
) {
    let finding = |review: Vec<_>| match Luck::of(&review).forgiven {
        0 => None,
        count => Some(Finding { verdict: phrase!("rule-forgave", count = count), hindsight: None }),
    };
    let reviewer = session.about().rule().and(session.replay()).as_ref().map(Reviewer::new);
    let job = reviewer.map(|mut reviewer| {
        commands.job_in_steps(move || reviewer.step().map(finding).map(Ok)).observe(receive)
    });
    *post_mortem = PostMortem { _job: job, is_news, finding: None };
}

fn receive(mut done: On<Done<Option<Finding>>>, mut post_mortem: ResMut<PostMortem>, mut commands: Commands) {
    let finding = done.event_mut().take(&mut commands).flatten();
    if let Some(finding) = finding.as_ref().filter(|_| post_mortem.is_news) {
        commands.trigger(Announce(finding.verdict.clone()));
    }
    *post_mortem = PostMortem { finding, ..default() };
}

fn offer(post_mortem: Res<PostMortem>, mut slots: Slots) {
    let Some(finding) = &post_mortem.finding else { return };
    slots.offer_ranked(result::REMARKS, Rank(20), text(finding.verdict.clone(), TextStyle::Body));
    if finding.hindsight.is_some() {
        let button = tool(Icon::Hint, phrase!("why"), WhyLost, true).key(Hotkey::Char('h'));
        slots.offer_ranked(result::BUTTONS, Rank(10), button);
    }
}

fn rewind(_: On<WhyLost>, post_mortem: Res<PostMortem>, session: Res<Session>, mut commands: Commands) {
    if let Some(Finding { hindsight: Some(hindsight), .. }) = &post_mortem.finding {
        hindsight.clone().begin(&session, &mut commands);
    }
}
