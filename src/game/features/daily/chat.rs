//! A day's result as a few lines for a chat. They say how it went, and nothing about either board.

use bevy::prelude::*;
use jiff::civil::Date;

use super::results::{Challenge, DailyResults};
use super::wording;
use crate::game::assets::Words;
use crate::game::features::share;
use crate::game::runtime::{Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::phrase;
use crate::store::{DailyOutcome, DayResults, LevelMark};

// The emoji that start the lines. They are escapes because the game's own font does not have them.
const GREEN_SQUARE: char = '\u{1f7e9}';
const YELLOW_SQUARE: char = '\u{1f7e8}';
const EXPLOSION: char = '\u{1f4a5}';
const TROPHY: char = '\u{1f3c6}';
const JIGSAW_PIECE: char = '\u{1f9e9}';
const FIRE: char = '\u{1f525}';

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_systems(Update, offer_to_share.run_if(in_state(share::SHARE)).in_set(Phase::Offer));
}

/// Copies this day's result to the clipboard.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct CopyDay(pub Date);

/// Adds to the sheet for sharing a button that copies today's result, or else yesterday's.
fn offer_to_share(results: DailyResults, mut slots: Slots) {
    let today = results.today();
    let mut recent = std::iter::once(today).chain(today.yesterday());
    if let Some(date) = recent.find(|&date| !results.of(date).is_empty()) {
        slots.offer(share::COPY_BUTTONS, button(phrase!("copy-daily-result"), CopyDay(date)));
    }
}

/// Copies the date, a line for each challenge that is done, and the streak if the day is today. Where the game
/// has a web address, that comes last, so that a friend can play too.
fn copy(
    wanted: On<CopyDay>,
    results: DailyResults,
    words: Res<Words>,
    prefs: Res<Prefs>,
    mut commands: Commands,
) {
    let day = results.of(wanted.0);
    let mut lines = vec![words.say(&pair(phrase!("title"), verbatim(day.date)))];
    for challenge in Challenge::BOTH {
        if let Some(result) = wording::named_result(&day, challenge) {
            lines.push(format!("{} {}", emoji(&day, challenge), words.say(&result)));
        }
    }
    if day.date == results.today()
        && let Some(streak) = results.streak()
    {
        lines.push(format!("{FIRE} {}", words.say(&streak)));
    }
    lines.extend(platform::web_address(&prefs));
    let text = lines.join("\n");
    commands.queue(move |world: &mut World| platform::copy(world, &text));
}

/// The emoji for the result of `challenge`, which must be done.
fn emoji(day: &DayResults, challenge: Challenge) -> char {
    match (challenge, day.board, day.level) {
        (Challenge::Board, Some(DailyOutcome::Won(_)), _) => GREEN_SQUARE,
        (Challenge::Board, Some(DailyOutcome::LostThenCleared { .. }), _) => YELLOW_SQUARE,
        (Challenge::Board, ..) => EXPLOSION,
        (Challenge::Level, _, Some(level)) if level.mark == LevelMark::Perfect => TROPHY,
        (Challenge::Level, ..) => JIGSAW_PIECE,
    }
}
