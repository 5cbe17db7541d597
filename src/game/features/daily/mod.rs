//! Each day's two challenges, which are the same for everyone: a timed board and a level.

mod board;
mod calendar;
mod chat;
mod day;
mod results;
mod review;
mod wording;

use bevy::prelude::*;
use jiff::civil::Date;

pub(super) use board::PlayDaily;
pub(super) use day::ShowResultOf;
pub(super) use results::{Challenge, DailyResults};

use super::levels::{self, PlayingLevel};
use super::{menu, result};
use crate::game::assets::Ink;
use crate::game::board::{Current, Results, Session};
use crate::game::runtime::{Phase, WallClock};
use crate::game::ui::*;
use crate::generator::utc_date;
use crate::levels::LevelId;
use crate::locale::phrase;
use calendar::CALENDAR;
use chat::CopyDay;

/// Sets up the daily board, the calendar and each day's sheet. It also adds the menu's row that leads to them,
/// and what is shown beside a daily board or level that has just been finished.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, calendar::plugin, day::plugin, review::plugin, chat::plugin))
        .add_systems(
            Update,
            (offer_after_board.run_if(in_state(Results)), offer_after_level).in_set(Phase::Offer),
        );
    menu::add_rows(app, offer_to_menu);
}

fn today(clock: &WallClock) -> Date {
    utc_date(clock.timestamp())
}

/// Adds the calendar's row to the menu. Its note says how much of today is done, and gives the streak.
fn offer_to_menu(results: DailyResults, mut slots: Slots) {
    let mut note = wording::progress(&results.of(results.today()));
    if let Some(streak) = results.streak() {
        note = pair(note, streak);
    }
    slots.offer_ranked(
        menu::PLAY,
        Rank(20),
        link(Icon::Calendar, phrase!("calendar"), Some(note), Show(CALENDAR)),
    );
}

/// After a daily board, adds a button that copies the day's result if it was won, and the streak if the win
/// counts for it.
fn offer_after_board(
    session: Res<Session>,
    results: DailyResults,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let Some(record) = results.records.of(&session) else { return };
    let Some(date) = record.details.daily else { return };
    if record.won {
        let copy = tool(Icon::Copy, phrase!("copy-result"), CopyDay(date), layout.has_room_for_labels());
        slots.offer_ranked(result::BUTTONS, Rank(30), copy);
    }
    if record.ranked_time().is_some()
        && let Some(streak) = results.streak()
    {
        slots.offer_ranked(result::REMARKS, Rank(10), text(streak, TextStyle::Label).ink(Ink::Accent));
    }
}

/// After a daily level, adds the streak or says that it was late, and adds a button that copies the day's result.
fn offer_after_level(playing: Current<&PlayingLevel>, results: DailyResults, mut slots: Slots) {
    let LevelId::Daily(date) = playing.id else { return };
    if playing.result.is_none() {
        return;
    }
    let remark =
        if results.of(date).is_level_late() { Some(phrase!("daily-late")) } else { results.streak() };
    if let Some(remark) = remark {
        slots.offer(levels::WHEN_CLEARED, text(remark, TextStyle::Caption).ink(Ink::Accent));
    }
    slots.offer(levels::IN_PLACE_OF_SHARE, icon_tool(Icon::Copy, phrase!("copy-result"), CopyDay(date)));
}
