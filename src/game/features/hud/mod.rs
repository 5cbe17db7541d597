//! What is around the board in an ordinary game: the header, and the dock's advice and tools.

mod header;
mod segments;

use bevy::prelude::*;

pub(super) use header::{IN_PLACE_OF_TIMER, readout};

use super::counters::COUNTERS;
use super::new_board::level_button;
use super::persistence::Unsaved;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Counts, GameState, Session};
use crate::game::input::{ControlNames, KeyJob};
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
    /// A line to go with the usual advice.
    pub(super) INVITATION
);

slot!(
    /// Buttons for the dock of an exercise, such as a puzzle, while the player is working it out.
    pub(super) EXERCISE_TOOLS
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(header::plugin)
        .add_observer(|_: On<SwapTouch>, mut prefs: ResMut<Prefs>| prefs.tap_flags = !prefs.tap_flags);
    add_dock(app, DockRank::Idle, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SwapTouch;

/// The button that makes a tap flag, for a screen that can be touched.
pub(super) fn flag_switch(device: &Device, prefs: &Prefs) -> Option<Element> {
    device.has_touch.then(|| tool(Icon::Flag, phrase!("tap-flags"), SwapTouch, false).on(prefs.tap_flags))
}

/// A tip goes once the player has won a few games.
fn advice(session: &Session, device: &Device, prefs: &Prefs, names: &ControlNames) -> Option<Phrase> {
    Some(match device.in_use {
        _ if session.marked_start().is_some() => phrase!("advice-marked-start"),
        _ if prefs.no_flags => return None,
        InputKind::Touch if prefs.tap_flags && !session.awaits_mines() => phrase!("advice-touch-swapped"),
        _ if prefs.first_wins_left == 0 => return None,
        _ if session.awaits_mines() => phrase!("advice-first-click"),
        InputKind::Mouse => phrase!("advice-mouse"),
        InputKind::Keyboard => phrase!(
            "advice-keyboard",
            open = names.key_in_words(KeyJob::Open),
            flag = names.key_in_words(KeyJob::Flag)
        ),
        InputKind::Touch => phrase!("advice-touch"),
    })
}

fn draw(
    state: Res<State<GameState>>,
    session: Res<Session>,
    device: Res<Device>,
    prefs: Res<Prefs>,
    names: ControlNames,
    counts: Res<Counts>,
    unsaved: Option<Res<Unsaved>>,
    undoable: Undoable,
    mut slots: Slots,
    mut dock: Dock,
) {
    let usual = |advice| dock.aside(text(advice, TextStyle::Body));
    let offered = slots.take(ADVICE).into_iter().next();
    let advice = match unsaved {
        _ if !state.is_paused() => advice(&session, &device, &prefs, &names),
        Some(_) => Some(phrase!("advice-paused-unsaved")),
        None => Some(phrase!("advice-paused")),
    };
    let invitation =
        slots.take(INVITATION).pop().filter(|_| offered.is_none() && undoable.left_game().is_none());
    let message = match undoable.left_game() {
        Some(left) => Some(usual(phrase!("advice-return", game = left.description()))),
        // A phone has room for only one of the two before the first click, and a newcomer needs the tip after it.
        None if invitation.is_some() && session.awaits_mines() && !dock.is_wide() => None,
        None => offered.or(advice.map(usual)),
    };
    let cost = session.ranking_at_stake(&counts).filter(|_| !state.is_paused());
    let cost =
        cost.map(|_| dock.aside(text(phrase!("help-costs-ranking"), TextStyle::Caption)).padded(4.0, 0.0));
    let counters = slots.take(COUNTERS).pop().map(|counters| counters.padded(4.0, 4.0));
    let message =
        column(0.0, counters.into_iter().chain(message).chain(invitation).chain(cost).map(Element::rigid));
    let undo = undoable.button(dock.layout.shape == Shape::Wide);
    let tools = slots
        .take(TOOLS)
        .into_iter()
        .chain([undo])
        .chain(flag_switch(&device, &prefs).filter(|_| !prefs.no_flags));
    let level = level_button(&session).quiet(Ink::Background);
    match dock.layout.shape {
        Shape::Wide => dock.show(message, [level].into_iter().chain(tools)),
        Shape::Narrow | Shape::LowRail => dock.show_with(message, Some(row(0.0, [level]).centred()), tools),
        // The header has the level button there.
        Shape::Rail => dock.show(message, tools),
    }
}
