//! What the dock shows in an ordinary game: advice and tools while playing, and then the result.

use bevy::prelude::*;

use super::widgets::meter;
use super::{Dock, DockRank, Element, Icon, Screen, Type, add_dock, button, icon, labels, row, text, tool};
use crate::game::Prefs;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{Abandoned, Dealing, PlayTime, Progress, Purpose, Session};
use crate::game::coach::{OddsView, PostMortem};
use crate::game::input::TouchMode;
use crate::game::keep::{Export, Records};
use crate::game::window::Alarm;
use crate::locale::{Phrase, phrase};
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
    progress: Res<Progress>,
    time: PlayTime,
    session: Res<Session>,
    records: Res<Records>,
    post_mortem: Res<PostMortem>,
    mut dock: Dock,
) {
    let (message, ink) = match progress.outcome().filter(|_| session.purpose == Purpose::Play) {
        Some(Outcome::Won) => ("won", Ink::Good),
        Some(Outcome::Lost) => ("lost", Ink::Bad),
        None => return,
    };
    let wide = dock.is_wide();
    let headline = [text(message, Type::Title).ink(ink), text(labels::time(time.ms()), Type::Title)];
    let headline = row(10.0, headline.map(Element::rigid)).wrapping().style(|node| node.row_gap = px(0));
    let record = records.latest.filter(|record| record.about.id == session.about.id);
    let best =
        record.is_some_and(|record| records.is_personal_best(&record)).then(|| phrase!("personal-best"));
    let streak = records.daily_streak().filter(|_| session.about.daily.is_some());
    let praise = [best, streak]
        .into_iter()
        .flatten()
        .reduce(labels::pair)
        .map(|praise| text(praise, Type::Label).ink(Ink::Accent));
    let lines = [
        Some(headline),
        post_mortem.verdict().map(|verdict| text(verdict, Type::Body)).or(praise),
        record.map(|record| text(labels::figures(&record), Type::Caption)),
    ];
    let again = button("play-again", Action::NewGame).primary();
    let undo = tool(Icon::Undo, "undo", Action::Undo, wide);
    let review = button("review", Action::Review);
    let buttons = if progress.outcome() == Some(Outcome::Won) {
        let share = match session.about.daily {
            Some(_) => button("copy-result", Action::Export(Export::ResultLine)),
            None => button("share", Action::Show(Screen::Share)),
        };
        vec![again, review, share, undo]
    } else {
        let show_me =
            post_mortem.was_avoidable().then(|| tool(Icon::Hint, "show-me", Action::ExplainLoss, wide));
        let review = if wide { review } else { tool(Icon::Play, "review", Action::Review, false) };
        let retry = button(if wide { "retry-board" } else { "retry" }, Action::Retry);
        [again].into_iter().chain(show_me).chain([retry, review, undo]).collect()
    };
    dock.show(lines.into_iter().flatten(), buttons);
}

fn advice(session: &Session, touch: &TouchMode, odds: &OddsView) -> Phrase {
    if odds.is_estimate() {
        phrase!("advice-estimate")
    } else if odds.on && (session.started || session.purpose == Purpose::Study) {
        phrase!("advice-odds")
    } else if session.awaits_mines() {
        phrase!("advice-first-click")
    } else if session.marked_start().is_some() {
        phrase!("advice-marked-start")
    } else if !session.is_playable() {
        phrase!("advice-study")
    } else if !touch.available {
        phrase!("advice-mouse")
    } else if touch.swapped {
        phrase!("advice-touch-swapped")
    } else {
        phrase!("advice-touch")
    }
}

fn lessons_offer() -> Element {
    let accept = button("lessons-offer", Action::StartLesson(0)).ink(Ink::Accent);
    let decline = tool(Icon::Close, "lessons-decline", Action::DeclineLessons, false).ink(Ink::Muted);
    row(0.0, [accept, decline].map(|part| part.quiet(Ink::Background)))
}

fn playing(
    session: Res<Session>,
    touch: Res<TouchMode>,
    odds: Res<OddsView>,
    prefs: Res<Prefs>,
    abandoned: Res<Abandoned>,
    mut dock: Dock,
) {
    let can_return = abandoned.0.is_some() && session.purpose == Purpose::Play && !session.started;
    let advice = if prefs.offer_lessons && session.awaits_mines() && !can_return {
        lessons_offer()
    } else {
        let advice = advice(&session, &touch, &odds);
        let advice = if can_return { phrase!("advice-return", advice = advice) } else { advice };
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
            true => {
                tool(Icon::Undo, "undo", Action::Undo, true).enabled(live && (session.started || can_return))
            }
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
