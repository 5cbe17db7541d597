//! The viewer's controls, with the review's marks on the seek bar.

use bevy::prelude::*;

use super::{SPEEDS, Viewer, Viewing};
use crate::game::Phase;
use crate::game::action::{Action, Dial};
use crate::game::assets::Ink;
use crate::game::board::Progress;
use crate::game::ui::{
    Dock, DockRank, Icon, Screen, Type, add_dock, along, block, button, labels, review_mark, row, slider,
    text, tool,
};
use crate::game::view::Marker;
use crate::locale::phrase;
use crate::replay::{JudgedMove, tally};

/// In a longer game, only so many guesses are marked, and no safe moves.
const MOST_MARKS: usize = 300;

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Activity, draw);
    app.add_systems(Update, mark_upcoming.in_set(Phase::Draw));
}

impl Viewer {
    /// The moves worth a look, with their places in the review.
    pub fn notable(&self) -> impl Iterator<Item = (usize, &JudgedMove)> {
        self.review
            .iter()
            .flatten()
            .enumerate()
            .filter(|(_, judged)| judged.is_guess() || judged.hesitated)
            .take(MOST_MARKS)
    }
}

fn draw(viewer: If<Res<Viewer>>, progress: Res<Progress>, mut dock: Dock) {
    let view = |viewing| Action::View(viewing);
    let line = match (viewer.upcoming(), &viewer.review) {
        (Some(judged), _) => judged.describe(),
        (None, Some(review)) => tally(review),
        (None, None) => phrase!("thinking"),
    };
    let at = |element, judged: &JudgedMove, width, top: f32| {
        along(element, viewer.share(judged.ms), width).style(|node| node.top = px(top))
    };
    let review = viewer.review.as_deref().filter(|review| review.len() <= MOST_MARKS).unwrap_or_default();
    let ticks = review
        .iter()
        .filter(|judged| !judged.is_guess())
        .map(|judged| at(block().size(1.0, 4.0).fill(Ink::Good), judged, 1.0, 32.0));
    let marks = viewer.notable().map(|(_, judged)| at(review_mark(judged), judged, 10.0, 3.0));
    let seek_bar = slider(Dial::Seek, phrase!("seek-bar"), viewer.share(viewer.game_ms()))
        .with_children(ticks.chain(marks));
    let (symbol, name) = if viewer.playing.is_some() { (Icon::Pause, "pause") } else { (Icon::Play, "play") };
    let speed = labels::verbatim(format!("{}×", SPEEDS[viewer.speed]));
    let speed = button(speed.clone(), view(Viewing::NextSpeed))
        .does(view(Viewing::NextSpeed), phrase!("named-value", what = phrase!("speed"), value = speed));
    let transport = row(
        6.0,
        [
            tool(symbol, name, view(Viewing::PlayOrPause), false).primary(),
            seek_bar,
            speed.size(64.0, 44.0).padded(0.0, 0.0),
        ],
    );
    let buttons = [
        tool(Icon::Back, "previous-move", view(Viewing::Step { forward: false }), false),
        tool(Icon::Forward, "next-move", view(Viewing::Step { forward: true }), false),
        button("review-details", Action::Show(Screen::Review)),
        button(if dock.is_wide() { "play-from-here" } else { "play-here" }, view(Viewing::PlayFromHere))
            .enabled(progress.outcome().is_none()),
        tool(Icon::Close, "close", Action::BackToGame, dock.is_wide()),
    ];
    dock.show([text(line, Type::Body), transport], buttons);
}

fn mark_upcoming(viewer: If<Res<Viewer>>, mut marker: Marker) {
    if let Some(judged) = viewer.upcoming() {
        marker.mark(judged.cell, marker.cursor());
    }
}
