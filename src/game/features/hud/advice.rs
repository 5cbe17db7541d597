//! The one line of advice beside the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{ADVICE, INVITATION, WELCOME};
use crate::game::board::{Counts, GameState, Session};
use crate::game::features::persistence::Unsaved;
use crate::game::features::undo::Undoable;
use crate::game::input::{ControlNames, KeyAction};
use crate::game::runtime::{Device, InputKind, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

/// With this share of the safe tiles open, the tip about flags gives way to the next. The first click on a
/// beginner's board often opens over half of them. It is a judgement, not a measurement.
const NEARLY_DONE: f32 = 0.85;

/// The game and the player's way of playing it, which decide what the advice is.
#[derive(SystemParam)]
pub(super) struct Adviser<'w> {
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    device: Res<'w, Device>,
    prefs: Res<'w, Prefs>,
    names: ControlNames<'w>,
    unsaved: Option<Res<'w, Unsaved>>,
    undoable: Undoable<'w>,
}

impl Adviser<'_> {
    /// Chooses the advice. It is the first of these that applies:
    ///
    /// - the welcome back, unless another feature has offered advice
    /// - a note that Undo would bring back the game that the player last left
    /// - advice that another feature has offered
    /// - what there is to say about this game
    /// - before the first click, the invitation to the lessons
    /// - a tip for a new player
    pub fn advice(&self, slots: &mut Slots, layout: &WindowLayout) -> Option<Element> {
        let line = |advice| aside(text(advice, TextStyle::Body), layout);
        let offered = slots.take(ADVICE).into_iter().next();
        if offered.is_none()
            && let Some(welcome) = slots.take(WELCOME).pop()
        {
            return Some(welcome);
        }
        if let Some(previous) = self.undoable.unfinished_game() {
            return Some(line(phrase!("advice-return", game = previous.description())));
        }
        if offered.is_some() {
            return offered;
        }
        if let Some(note) = self.note_on_game() {
            return Some(line(note));
        }
        if !self.session.has_started()
            && let Some(invitation) = slots.take(INVITATION).pop()
        {
            return Some(invitation);
        }
        self.tip_for_newcomer().map(line)
    }

    /// What any player should know about this game, however many they have played.
    fn note_on_game(&self) -> Option<Phrase> {
        let Self { session, device, prefs, .. } = self;
        if self.state.is_paused() {
            let is_saved = self.unsaved.is_none();
            return Some(if is_saved { phrase!("advice-paused") } else { phrase!("advice-paused-unsaved") });
        }
        // Some boards mark the tile that is safe to open first.
        if session.marked_start().is_some() {
            return Some(phrase!("advice-marked-start"));
        }
        if session.awaits_mines() && session.grid().wraps() {
            return Some(phrase!("advice-wrapping"));
        }
        let do_taps_flag = device.in_use == InputKind::Touch && prefs.tap_flags && !prefs.no_flags;
        if do_taps_flag && !session.awaits_mines() {
            return Some(phrase!("advice-touch-swapped"));
        }
        None
    }

    /// A new player's tips follow each other through a game: how to start, how to flag, and what help costs.
    /// They stop after the first few wins.
    fn tip_for_newcomer(&self) -> Option<Phrase> {
        let Self { session, counts, device, prefs, names, .. } = self;
        if prefs.first_wins_left == 0 {
            return None;
        }
        if session.awaits_mines() {
            return Some(phrase!("advice-first-click"));
        }
        // A player who gets far without a flag has no need of one.
        let is_nearly_done = counts.opened as f32 >= NEARLY_DONE * counts.safe as f32;
        let has_flagged = session.clicks(counts).right > 0;
        if has_flagged || is_nearly_done || prefs.no_flags {
            return session.ranking_at_stake(counts).map(|_| phrase!("help-costs-ranking"));
        }
        Some(match device.in_use {
            InputKind::Mouse => phrase!("advice-mouse"),
            InputKind::Keyboard => phrase!(
                "advice-keyboard",
                open = names.key_in_words(KeyAction::Open),
                flag = names.key_in_words(KeyAction::Flag)
            ),
            InputKind::Touch => phrase!("advice-touch"),
        })
    }
}
