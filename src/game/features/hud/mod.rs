//! What is around the board in an ordinary game: the header, and the dock's advice and tools.

mod header;

use bevy::prelude::*;

pub(super) use header::{IN_PLACE_OF_TIMER, readout};

use super::new_board::level_button;
use super::persistence::Unsaved;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Activity, Counts, GameState, Session};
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

fn advice(session: &Session, device: &Device, prefs: &Prefs) -> Phrase {
    match device.in_use {
        _ if session.awaits_mines() => phrase!("advice-first-click"),
        _ if session.marked_start().is_some() => phrase!("advice-marked-start"),
        InputKind::Mouse => phrase!("advice-mouse"),
        InputKind::Keyboard => phrase!("advice-keyboard"),
        InputKind::Touch if prefs.tap_flags => phrase!("advice-touch-swapped"),
        InputKind::Touch => phrase!("advice-touch"),
    }
}

fn draw(
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    device: Res<Device>,
    prefs: Res<Prefs>,
    counts: Res<Counts>,
    unsaved: Option<Res<Unsaved>>,
    undoable: Undoable,
    mut slots: Slots,
    mut dock: Dock,
) {
    let usual = |advice| dock.aside(text(advice, TextStyle::Body));
    let offered = slots.take(ADVICE).into_iter().next();
    let advice = match unsaved {
        _ if !state.is_paused() => advice(&session, &device, &prefs),
        Some(_) => phrase!("advice-paused-unsaved"),
        None => phrase!("advice-paused"),
    };
    let message = match undoable.left_game() {
        Some(left) => usual(phrase!("advice-return", advice = advice, game = left.description())),
        None => offered.unwrap_or_else(|| usual(advice)),
    };
    let cost = session.ranking_at_stake(&counts).filter(|_| !state.is_paused());
    let cost =
        cost.map(|_| dock.aside(text(phrase!("help-costs-ranking"), TextStyle::Caption)).padded(4.0, 0.0));
    let message = column(0.0, [message].into_iter().chain(cost).map(Element::rigid));
    let undo = undoable.button(dock.layout.shape == Shape::Wide);
    let tools = slots.take(TOOLS).into_iter().chain([undo]).chain(flag_switch(&device, &prefs));
    let level = level_button(&session, &activity).quiet(Ink::Background);
    match dock.layout.shape {
        Shape::Wide => dock.show(message, [level].into_iter().chain(tools)),
        Shape::Narrow | Shape::LowRail => dock.show_with(message, Some(row(0.0, [level]).centred()), tools),
        // The header has the level button there.
        Shape::Rail => dock.show(message, tools),
    }
}
