//! The record of the game on the board: where it came from, and all the input so far.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Activity, Counts};
use crate::fair;
use crate::formats::saved::{Board, GameDetails, SavedGame};
use crate::locale::{Phrase, phrase};
use crate::replay::{ClickCounter, Clicks, Controls, Event, Input, Playback, Recording, Replay, Shown};
use crate::rules::{BoardSpec, Cell, Grid, Layout, Level, Mode, Move, Outcome, PointerAction, Position};

/// Pointer motion is logged no more often than this, which is once a frame at 60 Hz.
const MOTION_INTERVAL_MS: u32 = 16;

/// What is known of the mines.
#[derive(Clone, Debug)]
pub(super) enum Mines {
    /// They will be laid at the first click.
    Unlaid {
        spec: BoardSpec,
        seed: u64,
    },
    Laid(Arc<Layout>),
    /// Only the numbers are known, so no tile can be opened.
    Unknown(Arc<Position>),
}

/// One game, ready to be started with [`Request::Start`](super::Request::Start).
///
/// As a resource it is the game on the board, which only requests change.
#[derive(Resource, Clone, Debug)]
pub struct Session {
    /// Its id, its mode, whether it is ranked, and the other facts that are saved with it.
    details: GameDetails,
    activity: Activity,
    mines: Mines,
    /// In No guess, the mines as they were before the referee last moved them.
    original_mines: Option<Arc<Layout>>,
    /// The kind of board, if this game alone was dealt as a kind other than the one that the player chose.
    one_off: Option<BoardSpec>,
    /// The log: all the input so far.
    events: Vec<Event>,
    /// What the timer shows when the game is put on the board.
    clock_ms: u32,
    paused: bool,
    /// Whether a cell has ever been opened, even if that was undone.
    started: bool,
    /// Whether it has ever been won. If the win was then undone, the game is in the history already.
    has_won: bool,
    /// Whether it ended again after a win was undone. Such an end is not counted.
    ended_again: bool,
    /// Whether a move ended it since it was put on the board.
    ended_by_a_move: bool,
    /// Where the last move had been made, when the game was put on the board.
    left_off_at: Option<Cell>,
    /// The mouse buttons and the options, as the log leaves them.
    controls: Controls,
    /// The clicks in the log.
    counter: ClickCounter,
}

/// Making a session.
impl Session {
    /// The id of a game that has none yet. The board gives it a real one when it starts.
    pub(crate) const NO_ID: u64 = 0;

    /// A game whose mines are generated from `spec` and `seed` at the first click.
    pub fn deal(spec: BoardSpec, seed: u64) -> Self {
        Self::new(Mines::Unlaid { spec, seed }).with_details(|details| {
            details.mode = Some(spec.mode());
            details.grade = spec.grade();
            details.needs = spec.required_pattern();
            // A player who chooses the 3BV can choose an easy board, so such a game sets no best time.
            details.ranked = spec.bbbv().is_none();
        })
    }

    /// A game on a ready-made layout.
    pub fn on(layout: impl Into<Arc<Layout>>) -> Self {
        Self::new(Mines::Laid(layout.into()))
    }

    /// A board that shows `position`, whose mines are unknown. It takes flags, but a move to open a tile only
    /// triggers [`OpenAttempted`](super::OpenAttempted).
    pub(crate) fn from_position(position: Position) -> Self {
        Self { started: true, ..Self::new(Mines::Unknown(Arc::new(position))) }
    }

    /// A session that goes on from a saved game. It starts paused.
    pub(crate) fn resumed(SavedGame { details, board, clock_ms, events }: SavedGame) -> Self {
        let mines = match board {
            // A spec is stored without its pattern.
            Board::Unlaid { spec, seed } => {
                Mines::Unlaid { spec: spec.with_required_pattern(details.needs).unwrap_or(spec), seed }
            }
            Board::Laid(layout) => Mines::Laid(layout),
        };
        Self { details, events, clock_ms, paused: true, ..Self::new(mines) }
    }

    /// A session for the player's own game on `mines`, with nothing played yet.
    fn new(mines: Mines) -> Self {
        Self {
            details: GameDetails::default(),
            activity: Activity::PLAY,
            mines,
            original_mines: None,
            one_off: None,
            events: Vec::new(),
            clock_ms: 0,
            paused: false,
            started: false,
            has_won: false,
            ended_again: false,
            ended_by_a_move: false,
            left_off_at: None,
            controls: Controls::default(),
            counter: ClickCounter::default(),
        }
    }

    /// Makes this a board of `activity`, in place of the player's own game.
    pub(crate) fn for_activity(self, activity: Activity) -> Self {
        Self { activity, paused: false, ..self }
    }

    /// Notes that this game is of the kind `spec`, which the player has not chosen for later games.
    pub(crate) fn with_one_off(self, spec: BoardSpec) -> Self {
        Self { one_off: Some(spec), ..self }
    }

    /// Notes where the mines were before the referee moved them.
    pub(crate) fn with_original_mines(self, layout: Arc<Layout>) -> Self {
        Self { original_mines: Some(layout), ..self }
    }

    /// Begins with `events` already played, and the timer at `clock_ms`.
    pub(crate) fn with_events_played(self, events: Vec<Event>, clock_ms: u32) -> Self {
        Self { events, clock_ms, ..self }
    }

    /// Notes that the player has seen these mines before, which makes the game unranked.
    pub(crate) fn seen_before(mut self) -> Self {
        self.record_help_and_unrank(Shown::Mines);
        self
    }

    /// A new, unranked game on the same mines. If a strict game moved them to punish a guess, it uses them as
    /// they were first laid. `None` if the mines are not laid, or not known.
    pub(crate) fn retried(&self) -> Option<Self> {
        let details =
            GameDetails { id: Self::NO_ID, undone_loss: false, flags_by_number: false, ..self.details };
        let layout = self.original_mines.as_ref().or(self.layout())?.clone();
        Some(Self { details, one_off: self.one_off, ..Self::on(layout) }.seen_before())
    }

    /// Lets `edit` change the facts that are saved with the game.
    pub(crate) fn with_details(mut self, edit: impl FnOnce(&mut GameDetails)) -> Self {
        edit(&mut self.details);
        self
    }
}

/// Reading it.
impl Session {
    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.shape().0
    }

    /// The size and the mine total, which is 0 if it is not known.
    pub(crate) fn shape(&self) -> (Grid, u32) {
        match &self.mines {
            Mines::Unlaid { spec, .. } => (spec.grid(), spec.mines()),
            Mines::Laid(layout) => (layout.grid(), layout.mine_count()),
            Mines::Unknown(position) => (position.grid(), position.mines().unwrap_or(0)),
        }
    }

    pub(crate) fn details(&self) -> &GameDetails {
        &self.details
    }

    pub(crate) fn id(&self) -> u64 {
        self.details.id
    }

    pub(crate) fn one_off(&self) -> Option<BoardSpec> {
        self.one_off
    }

    pub(super) fn activity(&self) -> Activity {
        self.activity
    }

    pub(super) fn mines(&self) -> &Mines {
        &self.mines
    }

    pub(crate) fn layout(&self) -> Option<&Arc<Layout>> {
        match &self.mines {
            Mines::Laid(layout) => Some(layout),
            Mines::Unlaid { .. } | Mines::Unknown(_) => None,
        }
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn controls(&self) -> Controls {
        self.controls
    }

    /// The clicks so far, as a replay of the log would count them. `counts` is needed because clicks before
    /// the first cell is opened are forgotten whenever the board has no flag.
    pub(crate) fn clicks(&self, counts: &Counts) -> Clicks {
        let mut counter = self.counter;
        counter.reset_if_not_begun(counts.0);
        counter.clicks
    }

    pub(crate) fn left_off_at(&self) -> Option<Cell> {
        self.left_off_at
    }

    pub(super) fn starting_clock_ms(&self) -> u32 {
        self.clock_ms
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn has_started(&self) -> bool {
        self.started
    }

    pub(super) fn ended_by_a_move(&self) -> bool {
        self.ended_by_a_move
    }

    pub(crate) fn ended_again(&self) -> bool {
        self.ended_again
    }

    /// Whether only the numbers are known.
    pub(crate) fn has_unknown_mines(&self) -> bool {
        matches!(self.mines, Mines::Unknown(_))
    }

    /// Whether this is the usual board: squares that do not wrap, with no holes and no silent tiles.
    pub(crate) fn is_plain(&self) -> bool {
        match &self.mines {
            Mines::Unlaid { spec, .. } => spec.grid().is_plain(),
            Mines::Laid(layout) => layout.is_plain(),
            Mines::Unknown(position) => position.is_plain(),
        }
    }

    /// Whether the tiles are only part of a board, or their total is not known.
    pub(crate) fn is_partial_board(&self) -> bool {
        matches!(&self.mines, Mines::Unknown(position) if position.usable_mine_total().is_none())
    }

    /// Whether the mines are yet to be laid, so that any first click is safe.
    pub(crate) fn awaits_mines(&self) -> bool {
        matches!(self.mines, Mines::Unlaid { .. })
    }

    /// Whether the player has opened a cell, or has a flag standing.
    pub(crate) fn has_open_or_flagged_tile(&self, counts: &Counts) -> bool {
        self.started || counts.flags > 0
    }

    /// The warning that a control that gives help must carry, while the game has a ranking to lose.
    pub(crate) fn ranking_at_stake(&self, counts: &Counts) -> Option<Phrase> {
        let is_under_way = self.started && counts.outcome().is_none();
        if self.details.ranked && is_under_way { Some(phrase!("costs-ranking")) } else { None }
    }

    /// The cell that the board marks as the safe place for the first click. `None` once the game has begun.
    pub(crate) fn marked_start(&self) -> Option<Cell> {
        if self.started {
            return None;
        }
        self.layout()?.start()
    }

    /// The game as it would be saved with the timer at `clock_ms`. `None` if its mines are unknown, as in a
    /// puzzle.
    pub(crate) fn saved(&self, clock_ms: u32) -> Option<SavedGame> {
        let board = match &self.mines {
            &Mines::Unlaid { spec, seed } => Board::Unlaid { spec, seed },
            Mines::Laid(layout) => Board::Laid(layout.clone()),
            Mines::Unknown(_) => return None,
        };
        Some(SavedGame { details: self.details, board, clock_ms, events: self.events.clone() })
    }

    /// The game so far, once it has mines.
    pub(crate) fn recording(&self) -> Option<Recording> {
        self.layout().map(|layout| Recording { layout: layout.clone(), events: self.events.clone() })
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        self.saved(0)?.replay()
    }
}

/// Changing it, which only the board's own systems may do.
impl Session {
    /// Adds `event` to the game's log, updates the mouse state and the click counts, and returns the move
    /// that it makes, if any. Some mouse motion is left out of the log, to keep it small.
    ///
    /// `counts` describes the board before the move, and `is_on_open_cell` says whether the move's cell was
    /// open.
    pub(super) fn log(&mut self, event: Event, counts: &Counts, is_on_open_cell: bool) -> Option<Move> {
        let is_motion = matches!(event.input, Input::Pointer(PointerAction::Motion, _));
        if !is_motion || self.may_log_motion_at(event.ms) {
            self.events.push(event);
        }
        let (click, played) = self.controls.feed(self.grid(), event.input);
        self.counter.reset_if_not_begun(counts.0);
        if counts.outcome().is_none() {
            self.counter.count(click, played, is_on_open_cell);
        }
        played
    }

    /// Motion is logged only once the game has started, and not too soon after the last event.
    fn may_log_motion_at(&self, ms: u32) -> bool {
        self.started && self.events.last().is_none_or(|last| ms.saturating_sub(last.ms) >= MOTION_INTERVAL_MS)
    }

    /// Takes out of the log a first click for which no board was found.
    pub(super) fn forget_last_event(&mut self) {
        self.events.pop();
    }

    pub(super) fn lay(&mut self, layout: Arc<Layout>) {
        self.mines = Mines::Laid(layout);
    }

    /// Edits the game's log of input so that it still replays after the mines move to `layout`. Undone moves
    /// that would turn out differently there are taken out. `now_ms` is the time on the game's timer.
    ///
    /// Returns the milliseconds to take off the timer. That is 0 unless the first click was taken out. The
    /// game then starts at a later click, and the times in the log are shifted to count from that.
    pub(super) fn amend_log_for(&mut self, layout: &Layout, now_ms: u32) -> u32 {
        let Some(events) = self.recording().and_then(|old| fair::events_replayable_on(&old, layout)) else {
            return 0;
        };
        let playback = Playback::after(layout, &events);
        let lost_ms = playback.started_ms.unwrap_or(now_ms);
        self.counter = playback.counter;
        self.events =
            events.into_iter().map(|event| Event { ms: event.ms.saturating_sub(lost_ms), ..event }).collect();
        lost_ms
    }

    /// Keeps the mines of a No guess game, before the referee moves them.
    pub(super) fn remember_original_mines(&mut self) {
        let is_no_guess = self.details.mode == Some(Mode::NoGuess);
        self.original_mines = if is_no_guess { self.layout().cloned() } else { None };
    }

    pub(super) fn take_original_mines(&mut self) -> Option<Arc<Layout>> {
        self.original_mines.take()
    }

    /// Only a game that has started, in an activity that allows it, can be paused.
    pub(super) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.started && self.activity.can_pause;
    }

    /// Records that the player has been given help, such as a hint, and `shown` says which kind. The game
    /// becomes unranked, so it can set no best time. This is the only way in which play unranks a game.
    ///
    /// The help also goes in the game's log, so that the trainer can tell which moves were the player's own
    /// work.
    pub(super) fn record_help_and_unrank(&mut self, shown: Shown) {
        self.details.ranked = false;
        // Use the last event's time, because the times in the log must never go backwards. A move that is
        // still being checked for a guess is logged after this, with a time that is earlier than the present.
        let ms = self.events.last().map_or(0, |last| last.ms);
        let event = Event { ms, input: Input::Shown(shown) };
        if self.activity.is_own_game && self.events.last() != Some(&event) {
            self.events.push(event);
        }
    }

    pub(super) fn note_flags_by_number(&mut self) {
        self.details.flags_by_number = true;
    }

    /// Copies into the session the state that `playback` reached by replaying the session's log of input: the
    /// mouse buttons, the click counts, the last move, and whether the game has started or been won.
    pub(super) fn catch_up_with(&mut self, playback: &Playback) {
        self.controls = playback.controls;
        self.counter = playback.counter;
        self.left_off_at = playback.last_move.map(Move::cell);
        self.started = playback.started_ms.is_some();
        self.has_won = playback.has_won;
        self.ended_by_a_move = false;
        // A game that has not begun, or has ended, cannot be paused.
        self.paused &= self.started && playback.game.outcome().is_none();
    }

    /// Updates the session after a move, from the board's `counts`. Returns the game to store in the player's
    /// history if this move has just ended it, and otherwise `None`.
    ///
    /// Only the player's own game is stored, not a puzzle or a replay. A game whose win was undone is not
    /// stored again when it ends, because that win is in the history already.
    pub(super) fn note_move(&mut self, counts: &Counts) -> Option<SavedGame> {
        self.started |= counts.started();
        // The original mines are needed only to undo a loss.
        if counts.outcome() != Some(Outcome::Lost) {
            self.original_mines = None;
        }
        // The rest applies only if the game is now won or lost.
        let outcome = counts.outcome()?;
        self.ended_by_a_move = true;
        // If it had been won before, that win was undone, and the game is in the history already.
        self.ended_again = self.has_won;
        self.has_won |= outcome == Outcome::Won;
        if !self.activity.is_own_game || self.ended_again {
            return None;
        }
        self.saved(self.events.last()?.ms)
    }

    /// Updates the session after an undo, given the board's counts `before` and `after` it.
    ///
    /// Undoing a move that opened tiles counts as having seen the mines, so the game becomes unranked. The
    /// player's own game, if it had ended, goes on under the new id `next_id`.
    pub(super) fn note_undo(&mut self, before: &Counts, after: &Counts, next_id: u64) {
        // Taking back a mark tells the player nothing.
        if before.opened != after.opened || before.exploded != after.exploded {
            self.record_help_and_unrank(Shown::Mines);
        }
        self.details.undone_loss |= before.outcome() == Some(Outcome::Lost);
        self.ended_by_a_move = false;
        // The game that ended keeps its place in the history, and this goes on as another.
        if before.outcome().is_some() && self.activity.is_own_game {
            self.details.id = next_id;
        }
    }

    /// A copy of the session to set aside while something else, such as a puzzle, uses the board. When the
    /// copy is put back, its timer goes on from `clock_ms`.
    ///
    /// Pass `position`, which is what the tiles show now, for a board whose mines are unknown. Other boards
    /// get their flags back by replaying the log, but such a board cannot.
    pub(super) fn suspended_copy(&self, clock_ms: u32, position: Option<Position>) -> Self {
        let mines = match position {
            Some(position) => Mines::Unknown(position.into()),
            None => self.mines.clone(),
        };
        Self { clock_ms, mines, ..self.clone() }
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::deal(Level::Beginner.spec(Mode::Opening), 0)
    }
}
