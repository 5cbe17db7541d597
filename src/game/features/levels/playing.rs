//! The level on the board: its mistakes, its hints and its end.

use std::time::Duration;

use bevy::prelude::*;

use super::names;
use crate::game::assets::{Cue, Ink, PlaySound};
use crate::game::board::{
    Activity, ActivityHelpCost, BoardChanged, Counts, Current, GameKey, GameState, Helped, MoveRefused,
};
use crate::game::features::coach::{CloseHint, Hinting, Question};
use crate::game::features::persistence::LevelProgress;
use crate::game::runtime::{Announce, Phase, WallClock};
use crate::game::ui::ClearNotices;
use crate::game::view::{Marker, labels};
use crate::generator::utc_date;
use crate::levels::{LevelId, LogicLevel};
use crate::locale::phrase;
use crate::rules::Cell;
use crate::store::LevelResult;

/// There is no Undo, since no move can lose. There are no odds, since nothing is ever to be guessed.
pub(super) const LEVEL: Activity = Activity {
    takes_moves: true,
    needs_proof: true,
    is_exercise: true,
    is_seen_whole: true,
    keys: &[GameKey::Hint, GameKey::Pencil],
    ..Activity::of::<PlayingLevel>()
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_mistake)
        .add_observer(explain_mistake)
        .add_observer(count_hint)
        .add_observer(forget_explanation)
        .add_systems(OnEnter(GameState::Won), finish)
        .add_systems(Update, update_help_cost.in_set(Phase::React))
        .add_systems(Update, withdraw_prompt.in_set(Phase::React))
        .add_systems(Update, ring_mistake.in_set(Phase::Draw));
}

/// Asks why the tile of the last mistake could not be opened.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct WhyRefused;

/// The state of the level on the board.
#[derive(Component)]
#[require(ActivityHelpCost)]
pub(crate) struct PlayingLevel {
    pub id: LevelId,
    pub level: LogicLevel,
    pub mistakes: u32,
    pub hints: u32,
    /// How this attempt went, once the level is cleared.
    pub result: Option<LevelResult>,
    /// When it was cleared, by the [`WallClock`].
    pub(super) cleared_at: Duration,
    pub(super) prompt: Option<Prompt>,
    /// How many tiles were open when a hint was last counted. All the help in one position is one hint.
    last_helped_at: Option<u32>,
    /// The coach is working out why a tile was refused, which is no hint.
    is_explaining_mistake: bool,
}

/// Something on the level's card that waits for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prompt {
    /// This tile was not opened, because it is not proved safe. `opened` is how many tiles were open then.
    Mistake { cell: Cell, opened: u32 },
    /// Starting over would lose some progress.
    ConfirmStartOver,
}

impl PlayingLevel {
    pub(super) fn new(id: LevelId, level: LogicLevel, mistakes: u32, hints: u32) -> Self {
        Self {
            id,
            level,
            mistakes,
            hints,
            result: None,
            cleared_at: Duration::ZERO,
            prompt: None,
            last_helped_at: None,
            is_explaining_mistake: false,
        }
    }

    pub(super) fn can_be_perfect(&self) -> bool {
        self.mistakes == 0 && self.hints == 0
    }
}

/// Counts a move that was refused as a mistake. Another press on the tile that is still ringed is the same
/// mistake, so that a double click counts once.
fn count_mistake(
    refused: On<MoveRefused>,
    mut playing: Current<&mut PlayingLevel>,
    counts: Res<Counts>,
    mut commands: Commands,
) {
    let cell = refused.0;
    let mistake = Some(Prompt::Mistake { cell, opened: counts.opened });
    if playing.prompt != mistake {
        playing.prompt = mistake;
        playing.mistakes = playing.mistakes.saturating_add(1);
    }
    // Either would hide the card.
    commands.trigger(CloseHint);
    commands.trigger(ClearNotices);
    commands.trigger(PlaySound(Cue::Unflag));
    commands.trigger(Announce(labels::place(cell)));
    commands.trigger(Announce(phrase!("level-mistake")));
    commands.trigger(Announce(phrase!("level-refused")));
}

fn explain_mistake(_: On<WhyRefused>, mut playing: Current<&mut PlayingLevel>, mut commands: Commands) {
    if let Some(Prompt::Mistake { cell, .. }) = playing.prompt {
        playing.prompt = None;
        playing.is_explaining_mistake = true;
        commands.trigger(Question::Why(cell));
    }
}

/// The explanation of a mistake may be closed before it has been worked out.
fn forget_explanation(_: On<CloseHint>, mut playing: Current<&mut PlayingLevel>) {
    playing.is_explaining_mistake = false;
}

/// Counts any help as a hint, except the explanation of a mistake.
fn count_hint(_: On<Helped>, mut playing: Current<&mut PlayingLevel>, counts: Res<Counts>) {
    playing.prompt = None;
    if playing.is_explaining_mistake {
        playing.is_explaining_mistake = false;
    } else if playing.result.is_none() && playing.last_helped_at != Some(counts.opened) {
        playing.last_helped_at = Some(counts.opened);
        playing.hints = playing.hints.saturating_add(1);
    }
}

/// Takes the prompt off the card once the player has played on. A mistake stays until a tile opens, so that
/// they can put their flags right and still ask why.
fn withdraw_prompt(
    mut changes: MessageReader<BoardChanged>,
    mut playing: Current<&mut PlayingLevel>,
    counts: Res<Counts>,
) {
    let has_moved = changes.read().count() > 0;
    let is_outdated = match playing.prompt {
        Some(Prompt::Mistake { opened, .. }) => opened != counts.opened,
        Some(Prompt::ConfirmStartOver) => has_moved,
        None => false,
    };
    if is_outdated {
        playing.prompt = None;
    }
}

/// Records the result, and tells the screen reader. A level that was cleared earlier can come back on the board,
/// and is not recorded again.
fn finish(
    mut playing: Current<&mut PlayingLevel>,
    clock: Res<WallClock>,
    mut progress: ResMut<LevelProgress>,
    mut commands: Commands,
) {
    if playing.result.is_some() {
        return;
    }
    let result = LevelResult::new(playing.mistakes, playing.hints, utc_date(clock.timestamp()));
    playing.result = Some(result);
    playing.cleared_at = clock.now;
    progress.finish(playing.id.clone(), result);
    commands.trigger(Announce(labels::pair(names::name(&playing.id), names::describe_result(&result))));
}

fn update_help_cost(playing: Current<&PlayingLevel>, mut help_cost: Current<&mut ActivityHelpCost>) {
    let is_at_stake = playing.can_be_perfect() && playing.result.is_none();
    let cost = if is_at_stake { Some(phrase!("costs-perfect")) } else { None };
    help_cost.set_if_neq(ActivityHelpCost(cost));
}

fn ring_mistake(playing: Current<&PlayingLevel>, hinting: Res<Hinting>, mut marker: Marker) {
    if let Some(Prompt::Mistake { cell, .. }) = playing.prompt
        && matches!(*hinting, Hinting::Off)
    {
        marker.ring(cell, Ink::Bad);
    }
}
