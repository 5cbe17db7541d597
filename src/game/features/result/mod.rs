//! The card that follows a win or a loss. It takes the dock, and so never hides the board.

mod details;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(super) use details::figure_rows;

use super::counters::COUNTERS;
use super::hud;
use super::new_game::PlayAgain;
use super::persistence::Records;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameState, PlayTime, Results, Session, ended_by_a_move};
use crate::game::input::ActiveTool;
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

slot!(
    /// Something to show in place of the result's card.
    pub(super) IN_PLACE_OF_CARD
);

/// The tool that the tiles of a finished game are pressed with.
pub(super) struct AfterGame;

/// Space and the tiles do nothing for this long after the end, since a player who was using them may not
/// have seen it coming. It is a judgement, not a measurement.
pub(super) const TIME_TO_NOTICE: Duration = Duration::from_millis(700);
/// A win that has just been added to the history is looked for among only this many of the latest.
const RECENT_WINS: usize = 100;

/// Sets up the result that is shown beside the board after a win or a loss, and announced to a screen reader.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedAt>().add_plugins(details::plugin);
    for end in [GameState::Won, GameState::Lost] {
        app.add_systems(
            OnEnter(end),
            record_and_announce_end.run_if(ended_by_a_move.and_then(in_state(Activity::PLAY))),
        );
    }
    add_dock(app, DockRank::Result, draw.run_if(in_state(Results)));
}

/// When the game ended, on the wall clock.
#[derive(Resource, Default)]
struct EndedAt(Duration);

fn headline(state: GameState) -> (Phrase, Ink) {
    if state == GameState::Won { (phrase!("won"), Ink::Good) } else { (phrase!("lost"), Ink::Bad) }
}

/// Notes when the game ended, and has a screen reader say the outcome and the time.
fn record_and_announce_end(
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

/// Returns all the ranked wins on the same kind of board as `record`, to compare it with. Returns `None`
/// unless `record` is among the latest of them: it may be a loss, be unranked, or not have reached the
/// history yet.
fn comparable_wins<'a>(record: &Record, records: &'a Records) -> Option<&'a Wins> {
    let wins = &records.stats(record.category())?.wins;
    let is_listed = wins.games.iter().rev().take(RECENT_WINS).any(|win| win == record);
    if is_listed { Some(wins) } else { None }
}

/// Says how the win `record` compares with the player's other `wins`: by how much it beat the old best time,
/// or else how far it is behind the best, and its rank. Returns `None` if it is the only win.
fn standing(record: &Record, wins: &Wins) -> Option<Phrase> {
    let seconds = |ms: u32| phrase!("seconds", seconds = decimal(f64::from(ms) / 1000.0, 2));
    match &wins.best[..] {
        // `best` is sorted fastest first. This win leads it, so `second` is the old best.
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

/// The game that has just ended.
#[derive(SystemParam)]
struct FinishedGame<'w> {
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    time: PlayTime<'w>,
    records: Res<'w, Records>,
}

impl FinishedGame<'_> {
    /// Whether it is a ranked win that beat all of the player's others. A first win beats none.
    fn is_personal_best(&self) -> bool {
        let Some(record) = self.records.of(&self.session) else { return false };
        let Some(wins) = comparable_wins(&record, &self.records) else { return false };
        wins.games.len() > 1 && wins.best.first() == Some(&record)
    }

    /// Says how this game's time compares with the player's other wins, if it is a ranked win and there are
    /// any.
    fn standing(&self) -> Option<Phrase> {
        let record = self.records.of(&self.session)?;
        standing(&record, comparable_wins(&record, &self.records)?)
    }

    /// Builds the top of the result's card: the headline (won, lost or personal best), the time, and an arrow
    /// that shows that there are details. If the panel `is_tall`, the time gets a line of its own.
    fn heading(&self, is_tall: bool) -> Vec<Element> {
        let title = if self.is_personal_best() {
            row(6.0, [icon(Icon::Trophy), text(phrase!("personal-best"), TextStyle::Value)]).ink(Ink::Good)
        } else {
            let (words, ink) = headline(*self.state.get());
            row(6.0, [text(words, TextStyle::Value)]).ink(ink)
        };
        let time = labels::time(self.time.ms());
        let arrow = icon(Icon::Forward).ink(Ink::Muted);
        if is_tall {
            vec![row(4.0, [title.grow(), arrow]), text(time, TextStyle::Hero)]
        } else {
            vec![row(6.0, [title.grow(), text(time, TextStyle::Title).rigid(), arrow])]
        }
    }
}

/// The short wait after a game ends, in which the player's last presses must not start anything.
#[derive(SystemParam)]
struct TimeToNotice<'w> {
    ended: Res<'w, EndedAt>,
    clock: Res<'w, WallClock>,
    alarm: ResMut<'w, Alarm>,
}

impl TimeToNotice<'_> {
    fn has_passed(&mut self) -> bool {
        self.alarm.has_passed(self.ended.0 + TIME_TO_NOTICE, &self.clock)
    }
}

/// Builds the card shown after a win or a loss: the headline and time, how that compares with earlier wins,
/// and any remarks and statistics that other features offer. The whole card is a button that opens the
/// details.
fn card(game: &FinishedGame, slots: &mut Slots, dock: &Dock) -> Element {
    let is_tall = dock.layout.has_tall_panels();
    let mut lines = game.heading(is_tall);
    if let Some(standing) = game.standing() {
        lines.push(text(standing, TextStyle::Body));
    }
    lines.extend(slots.take(REMARKS));
    let counters = slots.take(COUNTERS);
    let has_spare_line = dock.layout.has_room_for_extras() || (is_tall && counters.is_empty());
    lines.extend(counters);
    if has_spare_line {
        lines.push(text(phrase!("result-details"), TextStyle::Caption));
    }
    let mut card = dock.card(lines);
    if game.is_personal_best() {
        card = card.wash(Ink::Good).outline(Ink::Good, 2.0);
    }
    card.does(Show(details::DETAILS), phrase!("result-details"))
}

/// After a game, fills the dock (the panel by the board) with the result's card, Play again, other features'
/// buttons, and Undo after a loss. Space, Enter and presses on tiles start to work only after a short wait,
/// in case the player did not see the end coming.
fn draw(
    game: FinishedGame,
    undoable: Undoable,
    mut time_to_notice: TimeToNotice,
    mut active_tool: ResMut<ActiveTool>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let card = slots.take(IN_PLACE_OF_CARD).pop().unwrap_or_else(|| card(&game, &mut slots, &dock));

    let mut again = button(phrase!("play-again"), PlayAgain).primary();
    if time_to_notice.has_passed() {
        again = again.key(Hotkey::SPACE).key(Hotkey::ENTER);
        // From now on a press on a tile triggers `Pressed<AfterGame>`, with which the player can ask about
        // that tile.
        active_tool.select::<AfterGame>();
    }
    let mut buttons = vec![again];
    buttons.extend(slots.take(BUTTONS));
    let is_lost = *game.state.get() == GameState::Lost;
    let undo = if is_lost { Some(undoable.button(dock.layout.has_room_for_labels())) } else { None };
    let toolbar = hud::toolbar(buttons, undo, &game.session, &dock.layout);
    dock.show(card, [toolbar]);
}
