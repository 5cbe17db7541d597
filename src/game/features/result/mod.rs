//! The card that follows a win or a loss. It takes the dock, and so never hides the board.

mod details;

use std::time::Duration;

use bevy::prelude::*;

pub(super) use details::figure_rows;

use super::counters::COUNTERS;
use super::new_game::PlayAgain;
use super::persistence::Records;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameState, PlayTime, Results, Session, ended_by_a_move};
use crate::game::input::Hand;
use crate::game::runtime::{Alarm, Announce, WallClock};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, decimal, phrase};
use crate::store::{Record, Wins};

slot!(
    /// Buttons to go after Play again.
    pub(super) BUTTONS
);
slot!(
    /// Lines to go under the headline.
    pub(super) REMARKS
);

slot!(
/// Buttons for the sheet behind the card.
pub(super) MORE
);

/// The tool that the tiles of a finished game are pressed with.
pub(super) struct AfterGame;

/// Space and the tiles do nothing for this long, since a player who was using them may not have seen the end coming.
const TIME_TO_NOTICE: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedAt>().add_plugins(details::plugin);
    for end in [GameState::Won, GameState::Lost] {
        app.add_systems(OnEnter(end), note_end.run_if(ended_by_a_move.and_then(in_state(Activity::PLAY))));
    }
    add_dock(app, DockRank::Result, draw.run_if(in_state(Results)));
}

#[derive(Resource, Default)]
struct EndedAt(Duration);

fn headline(state: GameState) -> (Phrase, Ink) {
    if state == GameState::Won { (phrase!("won"), Ink::Good) } else { (phrase!("lost"), Ink::Bad) }
}

fn note_end(
    clock: Res<WallClock>,
    state: Res<State<GameState>>,
    time: PlayTime,
    mut ended: ResMut<EndedAt>,
    mut commands: Commands,
) {
    ended.0 = clock.now;
    commands.trigger(Announce(headline(*state.get()).0));
    commands.trigger(Announce(labels::time(time.ms())));
}

/// The wins that a ranked win is measured against, once the history has it among them.
fn rivals<'a>(record: &Record, records: &'a Records) -> Option<&'a Wins> {
    let wins = &records.stats(record.category())?.wins;
    wins.games.iter().rev().take(100).any(|win| win == record).then_some(wins)
}

/// How a ranked win compares with the player's others, if there are any.
fn standing(record: &Record, wins: &Wins) -> Option<Phrase> {
    let seconds = |ms: u32| phrase!("seconds", seconds = decimal(f64::from(ms) / 1000.0, 2));
    match &wins.best[..] {
        [best, second, ..] if best == record => {
            Some(phrase!("result-off-old-best", time = seconds(second.time_ms - best.time_ms)))
        }
        [best, ..] if best != record => {
            let rank = phrase!("rank-of", rank = wins.rank(record), count = wins.games.len());
            Some(pair(phrase!("result-behind-best", time = seconds(record.time_ms - best.time_ms)), rank))
        }
        _ => None,
    }
}

fn draw(
    state: Res<State<GameState>>,
    time: PlayTime,
    clock: Res<WallClock>,
    ended: Res<EndedAt>,
    session: Res<Session>,
    records: Res<Records>,
    undoable: Undoable,
    mut hand: ResMut<Hand>,
    mut alarm: ResMut<Alarm>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let is_tall = dock.layout.has_tall_panels();
    let record = records.of(&session);
    let rivals = record.and_then(|record| rivals(&record, &records));
    let is_best = rivals.is_some_and(|wins| wins.games.len() > 1 && wins.best.first() == record.as_ref());
    let (words, ink) = if is_best { (phrase!("personal-best"), Ink::Good) } else { headline(*state.get()) };
    let title =
        row(6.0, is_best.then(|| icon(Icon::Trophy))).with_children([text(words, TextStyle::Value)]).ink(ink);
    let time = text(labels::time(time.ms()), if is_tall { TextStyle::Hero } else { TextStyle::Title });
    let more = icon(Icon::Forward).ink(Ink::Muted);
    let top = if is_tall {
        vec![row(4.0, [title.grow(), more]), time]
    } else {
        vec![row(6.0, [title.grow(), time.rigid(), more])]
    };
    let standing = record
        .zip(rivals)
        .and_then(|(record, wins)| standing(&record, wins))
        .map(|line| text(line, TextStyle::Body));
    let cells = slots.take(COUNTERS);
    let behind = (dock.layout.has_room_for_extras() || (is_tall && cells.is_empty()))
        .then(|| text(phrase!("result-details"), TextStyle::Caption));
    let card =
        dock.card(top.into_iter().chain(standing).chain(slots.take(REMARKS)).chain(cells).chain(behind));
    let card = if is_best { card.wash(Ink::Good).outline(Ink::Good, 2.0) } else { card };

    let mut again = button(phrase!("play-again"), PlayAgain).primary();
    if alarm.has_passed(ended.0 + TIME_TO_NOTICE, &clock) {
        again = again.key(Hotkey::SPACE).key(Hotkey::ENTER);
        hand.hold::<AfterGame>();
    }
    let again =
        if dock.layout.has_side_panels() { again.style(|node| node.width = percent(100)) } else { again };
    let offered = slots.take(BUTTONS);
    let undo = (*state.get() == GameState::Lost).then(|| undoable.button(true));
    let buttons = [again].into_iter().chain(offered).chain(undo);
    dock.show(card.does(Show(details::DETAILS), phrase!("result-details")), buttons);
}
