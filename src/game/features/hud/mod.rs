//! What is around the board in an ordinary game: the header, and the dock's advice and tools.

mod header;
mod segments;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use header::{HEADER_BUTTONS, IN_PLACE_OF_TIMER, readout, timer};

use super::counters::COUNTERS;
use super::new_board::level_button;
use super::persistence::Unsaved;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Counts, GameState, Session};
use crate::game::input::{ControlNames, KeyAction};
use crate::game::runtime::{Device, InputKind, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

slot!(
    /// Buttons to go before Undo.
    pub(super) TOOLS
);
slot!(
    /// Something to show in place of the usual advice. The first is used.
    pub(super) ADVICE
);

slot!(
    /// What is waiting for a player who has come back. It takes the place of the usual advice.
    pub(super) WELCOME
);

slot!(
    /// A line to go with the usual advice.
    pub(super) INVITATION
);

slot!(
    /// Buttons for the dock of an exercise, such as a puzzle, while the player is working it out.
    pub(super) EXERCISE_TOOLS
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(header::plugin).add_observer(swap_touch);
    add_dock(app, DockRank::Idle, draw);
}

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, Debug, PartialEq)]
struct SwapTouch;

fn swap_touch(_: On<SwapTouch>, mut prefs: ResMut<Prefs>) {
    prefs.tap_flags = !prefs.tap_flags;
}

/// Builds the on/off button for touch screens. While it is on, a tap places a flag instead of opening a tile.
/// Returns `None` if the device has no touch screen.
pub(super) fn flag_switch(device: &Device, prefs: &Prefs) -> Option<Element> {
    if !device.has_touch {
        return None;
    }
    Some(icon_tool(Icon::Flag, phrase!("tap-flags"), SwapTouch).on(prefs.tap_flags))
}

/// The game and the player's way of playing it, which decide what the dock says and offers.
#[derive(SystemParam)]
struct DockInputs<'w> {
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    device: Res<'w, Device>,
    prefs: Res<'w, Prefs>,
    names: ControlNames<'w>,
    unsaved: Option<Res<'w, Unsaved>>,
}

impl DockInputs<'_> {
    /// The line of advice to show by default. While the game is paused it says whether the game is saved, and
    /// otherwise it is a tip on how to play.
    fn advice(&self) -> Option<Phrase> {
        if !self.state.is_paused() {
            self.tip()
        } else if self.unsaved.is_some() {
            Some(phrase!("advice-paused-unsaved"))
        } else {
            Some(phrase!("advice-paused"))
        }
    }

    /// Picks a tip on how to play, worded for the mouse, keyboard or touch screen in use. Most tips stop once
    /// the player has won a few games, and then this returns `None`.
    fn tip(&self) -> Option<Phrase> {
        let Self { session, device, prefs, names, .. } = self;
        // Some boards mark the tile that is safe to open first.
        if session.marked_start().is_some() {
            return Some(phrase!("advice-marked-start"));
        }
        if session.awaits_mines() && session.grid().wraps() {
            return Some(phrase!("advice-wrapping"));
        }
        // The tips are mostly about flagging, so a player who has switched flags off gets none.
        if prefs.no_flags {
            return None;
        }
        if device.in_use == InputKind::Touch && prefs.tap_flags && !session.awaits_mines() {
            return Some(phrase!("advice-touch-swapped"));
        }
        // The rest are for new players only. `first_wins_left` counts down with each early win.
        if prefs.first_wins_left == 0 {
            return None;
        }
        if session.awaits_mines() {
            return Some(phrase!("advice-first-click"));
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

/// Chooses the advice for the dock, the panel of text and buttons by the board. It uses the first of these
/// that applies: the welcome back, unless another feature has offered advice; a note that Undo would bring back
/// the game that the player last left; offered advice; or the default advice, and any invitation to the lessons.
fn advice_lines(situation: &DockInputs, undoable: &Undoable, slots: &mut Slots, dock: &Dock) -> Vec<Element> {
    let aside = |advice| dock.aside(text(advice, TextStyle::Body));
    let offered = slots.take(ADVICE).into_iter().next();
    let invitation = slots.take(INVITATION).pop();
    if offered.is_none()
        && let Some(welcome) = slots.take(WELCOME).pop()
    {
        return vec![welcome];
    }
    if let Some(previous) = undoable.unfinished_game() {
        return vec![aside(phrase!("advice-return", game = previous.description()))];
    }
    if let Some(offered) = offered {
        return vec![offered];
    }
    // A narrow window has room for only the invitation or the tip. Before the first click (`awaits_mines`),
    // the tip is dropped. After it both are shown, since a newcomer then needs the tip.
    let crowds_out_tip =
        invitation.is_some() && situation.session.awaits_mines() && !dock.layout.has_room_for_labels();
    let mut lines = Vec::new();
    if !crowds_out_tip && let Some(advice) = situation.advice() {
        lines.push(aside(advice));
    }
    lines.extend(invitation);
    lines
}

/// Builds the text of the dock, the panel by the board. From the top, it has the speed statistics if they are
/// on, the advice, and a warning if taking help would stop this game from setting a best time.
fn message(situation: &DockInputs, undoable: &Undoable, slots: &mut Slots, dock: &Dock) -> Element {
    let mut lines = Vec::new();
    if let Some(counters) = slots.take(COUNTERS).pop() {
        lines.push(counters.padded(4.0, 4.0));
    }
    lines.extend(advice_lines(situation, undoable, slots, dock));
    if situation.session.ranking_at_stake(&situation.counts).is_some() && !situation.state.is_paused() {
        lines.push(dock.aside(text(phrase!("help-costs-ranking"), TextStyle::Caption)).padded(4.0, 0.0));
    }
    column(0.0, lines.into_iter().map(Element::rigid))
}

/// Draws the dock, the panel of text and buttons by the board, during ordinary play. It has the advice, other
/// features' buttons, Undo, the tap-to-flag switch, and the level button unless the header has that.
fn draw(situation: DockInputs, undoable: Undoable, mut slots: Slots, mut dock: Dock) {
    let message = message(&situation, &undoable, &mut slots, &dock);

    let mut tools = slots.take(TOOLS);
    tools.push(undoable.button(dock.layout.has_long_rows()));
    if !situation.prefs.no_flags {
        tools.extend(flag_switch(&situation.device, &situation.prefs));
    }

    let level = level_button(&situation.session).quiet(Ink::Background);
    if dock.layout.has_tall_panels() {
        // With tall side panels, the header already has the level button.
        dock.show(message, tools);
    } else if dock.layout.has_long_rows() {
        tools.insert(0, level);
        dock.show(message, tools);
    } else {
        dock.show_with(message, Some(row(0.0, [level]).centred()), tools);
    }
}
