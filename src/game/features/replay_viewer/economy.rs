//! What a review says of speed: the clicks that were wasted, where the time went, and ZiNi's route.

use bevy::prelude::*;

use super::{ComparedGame, Viewer};
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::runtime::{Dice, Phase, WallClock};
use crate::game::ui::*;
use crate::game::view::{Marker, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{ClickEffect, Replay};

/// Only the latest so many wasted clicks are marked on the board.
const MOST_MARKED: usize = 200;
/// The bounds on the time between two clicks of ZiNi's route, which keep it watchable. Chosen by eye.
const FASTEST_PACE_MS: u32 = 100;
const SLOWEST_PACE_MS: u32 = 1000;
/// A badge's side as a share of a tile's, and its bounds in UI pixels. Chosen by eye.
const BADGE_SHARE: f32 = 0.42;
const SMALLEST_BADGE: f32 = 8.0;
const LARGEST_BADGE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_route)
        .add_observer(toggle_wasted_clicks)
        .add_systems(Update, mark_waste.in_set(Phase::Draw));
}

/// Goes from the game to ZiNi's route on its board, or back.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SwitchRoute;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleWastedClicks;

fn toggle_wasted_clicks(_: On<ToggleWastedClicks>, mut viewer: Current<&mut Viewer>) {
    viewer.shows_wasted_clicks = !viewer.shows_wasted_clicks;
}

impl Viewer {
    /// If the replay is ZiNi's route (a computed way to clear the board in few clicks), says how many clicks
    /// that takes, and how many the real game took if it was won. Returns `None` for any other replay.
    pub(super) fn comparison(&self) -> Option<Phrase> {
        let game = self.compared_with.as_ref()?;
        let route = phrase!("zini-route", clicks = self.events().len());
        let Some(clicks) = game.clicks_to_win else { return Some(route) };
        Some(phrase!("sentences", first = route, second = phrase!("zini-compared", clicks = clicks)))
    }
}

/// Switches the viewer from a real game to ZiNi's route on the same board, or back. ZiNi's route is a
/// computed way to clear the board in few clicks.
fn switch_route(
    _: On<SwitchRoute>,
    viewer: Current<&Viewer>,
    mut dice: ResMut<Dice>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let (replay, compared_with) = match &viewer.compared_with {
        Some(game) => (game.replay.clone(), None),
        None => {
            let (route, game) = route_and_game(&viewer);
            (route, Some(game))
        }
    };
    let mut other = Viewer::new(replay, compared_with, &mut dice, &clock);
    other.came_from = viewer.came_from.clone();
    other.begin(&mut commands);
}

/// ZiNi's route on the board of the game that is being watched, and that game.
fn route_and_game(viewer: &Viewer) -> (Replay, ComparedGame) {
    // Play the route at the player's own mean time per click, to show how fast they could have been.
    // `economy` lists the real game's clicks.
    let clicks = viewer.economy.0.len();
    let pace_ms = (viewer.length_ms / clicks.max(1) as u32).clamp(FASTEST_PACE_MS, SLOWEST_PACE_MS);
    let route =
        Replay { player: Some("ZiNi".into()), ..Replay::of(viewer.replay.recording.solved_by_zini(pace_ms)) };
    let was_won = viewer.record.is_some_and(|record| record.won);
    let clicks_to_win = if was_won { Some(clicks) } else { None };
    (route, ComparedGame { replay: viewer.replay.clone(), clicks_to_win })
}

/// Builds a round badge, `side` UI pixels across, that marks a wasted click. `effect` is what the click
/// achieved. A click that did nothing gets a cross. A click on a flag that was never used for a chord gets a
/// minus sign.
fn waste_badge(effect: ClickEffect, side: f32) -> Element {
    let (symbol, ink) =
        if effect == ClickEffect::Nothing { (Icon::Close, Ink::Bad) } else { (Icon::Minus, Ink::Accent) };
    let disc = block().size(side, side).rounded(side).fill(ink).ink(Ink::Surface).centred();
    disc.with_children([icon(symbol).size(side * 0.8, side * 0.8)])
}

/// Builds the key to the badges of wasted clicks.
pub(super) fn legend() -> Element {
    let entries = [
        (ClickEffect::Nothing, phrase!("legend-idle")),
        (ClickEffect::UnusedFlag, phrase!("legend-unused-flag")),
    ];
    let entry = |(effect, name)| {
        row(5.0, [waste_badge(effect, 14.0), text(name, TextStyle::Caption).rigid()]).rigid()
    };
    row(12.0, entries.map(entry)).wrapping().style(|node| node.row_gap = px(2))
}

/// If the player has asked, puts a badge on the tile of each click that the replay has wasted so far: one that
/// did nothing, or that placed or removed a flag that no chord needed.
fn mark_waste(viewer: Current<&Viewer>, mut marker: Marker) {
    if !viewer.shows_wasted_clicks {
        return;
    }
    let clicks = &viewer.economy.0;
    let made = &clicks[..clicks.partition_point(|click| click.event < viewer.shown)];
    let wasted = made
        .iter()
        .rev()
        .filter(|click| matches!(click.effect, ClickEffect::Nothing | ClickEffect::UnusedFlag));
    let side = (marker.side() * BADGE_SHARE).clamp(SMALLEST_BADGE, LARGEST_BADGE).round();
    for (cell, effect) in wasted.filter_map(|click| Some((click.cell?, click.effect))).take(MOST_MARKED) {
        marker.mark(cell, block().with_children([waste_badge(effect, side)]));
    }
}

/// Builds the part of the review's sheet that is about speed: where the time went, how many clicks were
/// wasted, a switch that marks those, and a button to watch ZiNi's route (a computed solution in few clicks). While that route is
/// showing, it has only the click counts and a button back to the real game.
pub(super) fn section_of(viewer: &Viewer) -> Element {
    if let Some(comparison) = viewer.comparison() {
        return column(6.0, [text(comparison, TextStyle::Body), button(phrase!("zini-back"), SwitchRoute)]);
    }
    let economy = &viewer.economy;
    let time = economy.time();
    let counted = |effect, what: Phrase| {
        let line = phrase!("named-value", what = what, value = verbatim(economy.count(effect)));
        row(6.0, [waste_badge(effect, 16.0), text(line, TextStyle::Body).grow()])
    };
    let time_by_use = [
        (time.opening_ms, phrase!("time-opening")),
        (time.flagging_ms, phrase!("time-flagging")),
        (time.wasted_ms, phrase!("time-wasted")),
        (time.thinking_ms, phrase!("time-thinking")),
    ];
    let parts = [
        figure_strip(time_by_use.map(|(ms, caption)| (labels::rough_time(ms.into()), caption))),
        counted(ClickEffect::Nothing, phrase!("clicks-idle")),
        counted(ClickEffect::UnusedFlag, phrase!("flags-unused")),
        switch(phrase!("show-wasted-clicks"), viewer.shows_wasted_clicks, ToggleWastedClicks),
        labelled_tool(Icon::Bolt, phrase!("zini-watch"), SwitchRoute),
    ];
    section(phrase!("time-went"), parts)
}
