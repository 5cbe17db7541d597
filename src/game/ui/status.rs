//! What the dock shows in an ordinary game: advice and tools while playing, and then the result.

use bevy::prelude::*;

use super::widgets::meter;
use super::{Dock, DockRank, Icon, Screen, Type, add_dock, button, icon, labels, row, text, tool};
use crate::game::Prefs;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{Dealing, Progress, Purpose, Session, Stopwatch, WallClock};
use crate::game::coach::{OddsView, PostMortem};
use crate::game::input::TouchMode;
use crate::game::keep::{Export, Records};
use crate::game::window::Alarm;
use crate::locale::phrase;
use crate::rules::Outcome;

pub(super) fn plugin(app: &mut App) {
    add_dock(app, DockRank::Urgent, dealing);
    add_dock(app, DockRank::Result, result);
    add_dock(app, DockRank::Idle, playing);
}

fn dealing(dealing: If<Res<Dealing>>, mut alarm: ResMut<Alarm>, mut dock: Dock) {
    alarm.now();
    let bar = row(0.0, [meter(dealing.progress()).style(|node| node.max_width = px(280))]).padded(0.0, 6.0);
    dock.show([text("dealing", Type::Body), bar], [button("cancel", Action::CancelDeal)]);
}

fn result(
    (progress, stopwatch, clock): (Res<Progress>, Res<Stopwatch>, Res<WallClock>),
    (session, records, post_mortem): (Res<Session>, Res<Records>, Res<PostMortem>),
    mut dock: Dock,
) {
    let (message, ink) = match progress.outcome() {
        Some(Outcome::Won) => ("won", Ink::Good),
        Some(Outcome::Lost) => ("lost", Ink::Bad),
        None => return,
    };
    let (lost, wide) = (ink == Ink::Bad, dock.is_wide());
    let headline =
        [text(message, Type::Title).ink(ink), text(labels::time(stopwatch.ms(&clock)), Type::Title)];
    let headline =
        row(10.0, headline.map(super::Element::rigid)).wrapping().style(|node| node.row_gap = px(0));
    let record = records.latest.filter(|record| record.about.id == session.about.id);
    let streak = records.daily_streak().filter(|_| session.about.daily.is_some());
    let praise =
        [record.filter(|record| records.is_personal_best(record)).map(|_| phrase!("personal-best")), streak];
    let praise = praise
        .into_iter()
        .flatten()
        .reduce(labels::pair)
        .map(|praise| text(praise, Type::Label).ink(Ink::Accent));
    let lines = [
        Some(headline),
        post_mortem.verdict().map(|verdict| text(verdict, Type::Body)).or(praise),
        record.map(|record| text(labels::figures(&record), Type::Caption)),
    ];
    let share = match session.about.daily {
        Some(_) => button("copy-result", Action::Export(Export::ResultLine)),
        None => button("share", Action::Show(Screen::Share)),
    };
    let buttons = [
        Some(button("play-again", Action::NewGame).primary()),
        post_mortem.was_avoidable().then(|| tool(Icon::Hint, "show-me", Action::ExplainLoss, wide)),
        lost.then(|| button("retry", Action::Retry)),
        Some(if wide || !lost {
            button("review", Action::Review)
        } else {
            tool(Icon::Play, "review", Action::Review, false)
        }),
        (!lost).then_some(share),
        Some(tool(Icon::Undo, "undo", Action::Undo, wide)),
    ];
    dock.show(lines.into_iter().flatten(), buttons.into_iter().flatten());
}

fn playing(
    session: Res<Session>,
    touch: Res<TouchMode>,
    odds: Res<OddsView>,
    prefs: Res<Prefs>,
    mut dock: Dock,
) {
    let advice = match (session.started, session.layout(), touch.available) {
        _ if odds.is_estimate() => phrase!("advice-estimate"),
        _ if odds.on && (session.started || session.purpose == Purpose::Study) => phrase!("advice-odds"),
        (false, None, _) if session.is_playable() => phrase!("advice-first-click"),
        (false, Some(layout), _) if layout.start().is_some() => phrase!("advice-marked-start"),
        _ if !session.is_playable() => phrase!("advice-study"),
        (_, _, true) if touch.swapped => phrase!("advice-touch-swapped"),
        (_, _, true) => phrase!("advice-touch"),
        (_, _, false) => phrase!("advice-mouse"),
    };
    let advice =
        if prefs.offer_lessons && !session.started && session.layout().is_none() && session.is_playable() {
            let accept = button("lessons-offer", Action::StartLesson(0)).ink(Ink::Accent);
            row(
                0.0,
                [accept, tool(Icon::Close, "lessons-decline", Action::DeclineLessons, false).ink(Ink::Muted)]
                    .map(|part| part.quiet(Ink::Background)),
            )
        } else {
            text(advice, Type::Body).ink(Ink::Muted)
        };
    let name =
        session.about.daily.map_or_else(|| labels::board(session.shape(), session.about.mode), labels::daily);
    let board = button(name, Action::Show(Screen::NewBoard)).with_children([icon(Icon::Chevron)]);
    let (live, playable) = (!session.paused, session.is_playable());
    let tools = [
        Some(tool(Icon::Hint, "hint", Action::Hint, true).enabled(live)),
        Some(tool(Icon::Odds, "odds", Action::ToggleOdds, true).on(odds.on).enabled(live)),
        Some(match playable {
            true => tool(Icon::Undo, "undo", Action::Undo, true).enabled(live && session.started),
            false => tool(Icon::Close, "close", Action::BackToGame, true),
        }),
        (touch.available && playable)
            .then(|| tool(Icon::Flag, "tap-flags", Action::SwapTouch, false).on(touch.swapped)),
    ];
    let tools = tools.into_iter().flatten();
    if dock.is_wide() {
        dock.show([advice], [board.quiet(Ink::Background)].into_iter().chain(tools));
    } else {
        dock.show([advice, row(0.0, [board.quiet(Ink::Background)])], tools);
    }
}
