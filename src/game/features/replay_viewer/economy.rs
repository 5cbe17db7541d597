//! What a review says of speed: the clicks that were wasted, where the time went, and ZiNi's route.

use bevy::prelude::*;

use super::{Viewer, open};
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::runtime::{Dice, Phase, WallClock};
use crate::game::ui::*;
use crate::game::view::{Marker, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::{Replay, Use};

/// Only the latest are marked.
const MOST_MARKED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_route).add_systems(Update, mark_waste.in_set(Phase::Draw));
}

/// Goes from the game to ZiNi's route on its board, or back.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SwitchRoute;

impl Viewer {
    /// What to say of ZiNi's route, if that is what is on show.
    pub(super) fn comparison(&self) -> Option<Phrase> {
        let (clicks, route) =
            (self.compared_with.as_ref()?.1, phrase!("zini-route", clicks = self.events().len()));
        let game = clicks.map(|clicks| phrase!("zini-compared", clicks = clicks));
        Some(
            game.into_iter()
                .fold(route, |first, second| phrase!("sentences", first = first, second = second)),
        )
    }
}

fn switch_route(
    _: On<SwitchRoute>,
    viewer: Current<&Viewer>,
    mut dice: ResMut<Dice>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    if let Some((game, _)) = &viewer.compared_with {
        return open(game.clone(), None, &mut dice, &clock, &mut commands);
    }
    // At the player's own rate of clicking, the time that it takes is one that they could have had.
    let clicks = viewer.economy.0.len();
    let pace_ms = (viewer.length_ms / clicks.max(1) as u32).clamp(100, 1000);
    let route =
        Replay { player: Some("ZiNi".into()), ..Replay::of(viewer.replay.recording.by_zini(pace_ms)) };
    let to_win = viewer.record.filter(|record| record.won).map(|_| clicks);
    open(route, Some((viewer.replay.clone(), to_win)), &mut dice, &clock, &mut commands);
}

fn mark(did: Use, side: f32) -> Element {
    let (symbol, ink) =
        if did == Use::Nothing { (Icon::Close, Ink::Bad) } else { (Icon::Minus, Ink::Accent) };
    let disc = block().size(side, side).rounded(side).fill(ink).ink(Ink::Surface).centred();
    disc.with_children([icon(symbol).size(side * 0.8, side * 0.8)])
}

fn mark_waste(viewer: Current<&Viewer>, mut marker: Marker) {
    let made = &viewer.economy.0[..viewer.economy.0.partition_point(|click| click.event < viewer.shown)];
    let wasted = made.iter().rev().filter(|click| matches!(click.did, Use::Nothing | Use::UnusedFlag));
    for (cell, did) in wasted.filter_map(|click| Some((click.cell?, click.did))).take(MOST_MARKED) {
        let badge = mark(did, (marker.side() * 0.42).clamp(8.0, 20.0).round());
        marker.mark(cell, block().with_children([badge]));
    }
}

pub(super) fn section_of(viewer: &Viewer) -> Element {
    if let Some(comparison) = viewer.comparison() {
        return column(6.0, [text(comparison, TextStyle::Body), button(phrase!("zini-back"), SwitchRoute)]);
    }
    let (economy, time) = (&viewer.economy, viewer.economy.time());
    let counted = |did, what: Phrase| {
        let line = phrase!("named-value", what = what, value = verbatim(economy.count(did)));
        row(6.0, [mark(did, 16.0), text(line, TextStyle::Body).grow()])
    };
    let spent = [
        (time.opening_ms, phrase!("time-opening")),
        (time.flagging_ms, phrase!("time-flagging")),
        (time.wasted_ms, phrase!("time-wasted")),
        (time.thinking_ms, phrase!("time-thinking")),
    ];
    let parts = [
        figure_strip(spent.map(|(ms, caption)| (labels::rough_time(ms.into()), caption))),
        counted(Use::Nothing, phrase!("clicks-idle")),
        counted(Use::UnusedFlag, phrase!("flags-unused")),
        tool(Icon::Bolt, phrase!("zini-watch"), SwitchRoute, true),
    ];
    section(phrase!("time-went"), parts)
}
