//! Under the board: a few lines of text over a row of buttons. Its size never changes.

use bevy::prelude::*;

use super::icons::Icon;
use super::widgets::{button, meter, tool};
use super::{Canvas, Element, Panel, Screen, Type, column, icon, labels, row, text};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{Dealing, Progress, Session, Stopwatch, WallClock};
use crate::game::input::TouchMode;
use crate::game::view::{Frame, Shape};
use crate::game::window::Alarm;
use crate::locale::phrase;
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dealing, result, playing).chain().distributive_run_if(is_free).in_set(Phase::Draw),
    );
}

fn is_free(canvas: Res<Canvas>) -> bool {
    canvas.is_free(Panel::Dock)
}

/// Fills a panel's width, up to a line that is comfortable to read.
pub(super) fn measured(content: Element, frame: &Frame) -> Element {
    let side = match frame.shape {
        Shape::Wide => 16.0,
        Shape::Narrow => 12.0,
        Shape::Side => 8.0,
    };
    content.style(|node| {
        (node.width, node.max_width, node.margin) = (percent(100), px(1048), UiRect::horizontal(auto()));
        (node.padding.left, node.padding.right) = (px(side), px(side));
    })
}

/// The dock's shape: `lines` above, and `buttons` along the bottom.
fn dock(
    frame: &Frame,
    lines: impl IntoIterator<Item = Element>,
    buttons: impl IntoIterator<Item = Element>,
) -> Element {
    let lines = column(2.0, lines.into_iter().map(Element::centred)).grow();
    let lines = lines.style(|node| (node.justify_content, node.min_height) = (JustifyContent::Center, px(0)));
    let buttons = row(6.0, buttons).centred().rigid();
    let buttons = if frame.shape == Shape::Side { buttons.wrapping() } else { buttons };
    measured(column(4.0, [lines, buttons]), frame).style(|node| node.padding.bottom = px(12))
}

fn dealing(
    dealing: If<Res<Dealing>>,
    frame: Res<Frame>,
    mut alarm: ResMut<Alarm>,
    mut canvas: ResMut<Canvas>,
) {
    alarm.now();
    let bar = row(0.0, [meter(dealing.progress()).style(|node| node.max_width = px(280))]).padded(0.0, 6.0);
    canvas.add(
        Panel::Dock,
        dock(&frame, [text("dealing", Type::Body), bar], [button("cancel", Action::CancelDeal)]),
    );
}

fn result(
    progress: Res<Progress>,
    stopwatch: Res<Stopwatch>,
    clock: Res<WallClock>,
    frame: Res<Frame>,
    mut canvas: ResMut<Canvas>,
) {
    let (message, ink) = match progress.outcome() {
        Some(Outcome::Won) => ("won", Ink::Good),
        Some(Outcome::Lost) => ("lost", Ink::Bad),
        None => return,
    };
    let headline = row(
        10.0,
        [text(message, Type::Title).ink(ink), text(labels::time(stopwatch.ms(&clock)), Type::Title).rigid()],
    );
    canvas.add(
        Panel::Dock,
        dock(&frame, [headline], [tool(Icon::Again, "play-again", Action::NewGame, true).primary()]),
    );
}

fn playing(session: Res<Session>, touch: Res<TouchMode>, frame: Res<Frame>, mut canvas: ResMut<Canvas>) {
    let advice = match (session.started, session.layout(), touch.available) {
        (false, None, _) => phrase!("advice-first-click"),
        (false, Some(layout), _) if layout.start().is_some() => phrase!("advice-marked-start"),
        (_, _, true) if touch.swapped => phrase!("advice-touch-swapped"),
        (_, _, true) => phrase!("advice-touch"),
        (_, _, false) => phrase!("advice-mouse"),
    };
    let board = button(labels::board(session.shape(), session.mode), Action::Show(Screen::NewBoard))
        .with_children([icon(Icon::Chevron)]);
    let swap =
        touch.available.then(|| tool(Icon::Flag, "tap-flags", Action::SwapTouch, false).on(touch.swapped));
    canvas.add(
        Panel::Dock,
        dock(&frame, [text(advice, Type::Body).ink(Ink::Muted)], [board].into_iter().chain(swap)),
    );
}
