//! The card that follows a win or a loss. It takes the dock, and so never hides the board.

mod earned;

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::counters::COUNTERS;
use super::hud;
use super::new_game::{PlayAgain, Retry};
use super::persistence::Records;
use super::undo::Undoable;
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameState, PlayTime, Results, Session, ended_by_a_move};
use crate::game::input::ActiveTool;
use crate::game::runtime::{Alarm, Announce, Phase, WallClock};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use earned::Earned;

slot!(
    /// Buttons to go after Play again.
    pub(super) BUTTONS
);
slot!(
    /// Lines to go under the headline.
    pub(super) REMARKS
);

slot!(
    /// Something to show in place of the result's card.
    pub(super) IN_PLACE_OF_CARD
);

/// Opens the review of the game that has just ended.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct ReviewOwnGame;

/// The tool that the tiles of a finished game are pressed with.
pub(super) struct AfterGame;

/// Space and the tiles do nothing for this long after the end, since a player who was using them may not
/// have seen it coming. It is a judgement, not a measurement.
pub(super) const TIME_TO_NOTICE: Duration = Duration::from_millis(700);

/// Sets up the result that is shown beside the board after a win or a loss, and announced to a screen reader.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EndedAt>();
    for end in [GameState::Won, GameState::Lost] {
        app.add_systems(
            OnEnter(end),
            record_and_announce_end.run_if(ended_by_a_move.and_then(in_state(Activity::PLAY))),
        );
    }
    app.add_systems(OnExit(GameState::Won), forget_news)
        .add_systems(Update, announce_earned.run_if(resource_exists::<EarnedIsNews>).in_set(Phase::React));
    add_dock(app, DockRank::Result, draw.run_if(in_state(Results)));
}

/// When the game ended, on the wall clock.
#[derive(Resource, Default)]
struct EndedAt(Duration);

/// A screen reader has yet to be told what the win has earned. That is known only once the game is stored.
#[derive(Resource)]
struct EarnedIsNews;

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
    announce_outcome(*state.get(), &time, &mut commands);
    if *state.get() == GameState::Won {
        commands.insert_resource(EarnedIsNews);
    }
}

fn announce_outcome(state: GameState, time: &PlayTime, commands: &mut Commands) {
    commands.trigger(Announce(headline(state).0));
    commands.trigger(Announce(labels::time(time.ms())));
}

fn announce_earned(game: FinishedGame, time: PlayTime, mut commands: Commands) {
    let Some(earned) = game.earned() else { return };
    // This replaces what was said a moment ago, perhaps before it was heard, so the win is said again.
    announce_outcome(GameState::Won, &time, &mut commands);
    if earned.is_personal_best {
        commands.trigger(Announce(phrase!("personal-best")));
    }
    commands.trigger(Announce(earned.standing));
    if let Some(outlook) = earned.outlook {
        commands.trigger(Announce(outlook));
    }
    commands.remove_resource::<EarnedIsNews>();
}

fn forget_news(mut commands: Commands) {
    commands.remove_resource::<EarnedIsNews>();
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
    fn earned(&self) -> Option<Earned> {
        Earned::by(&self.records.of(&self.session)?, &self.records)
    }

    /// Builds the top of the result's card: the headline (won, lost or personal best), the time, and an arrow
    /// that leads to the review. If the panel `is_tall`, the time gets a line of its own.
    fn heading(&self, is_personal_best: bool, is_tall: bool) -> Vec<Element> {
        let title = if is_personal_best {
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

/// Builds the card shown after a win or a loss: the headline and time, what a win has earned,
/// and any remarks and statistics that other features offer. The whole card is a button that opens the
/// review.
fn card(game: &FinishedGame, slots: &mut Slots, dock: &Dock) -> Element {
    let is_tall = dock.layout.has_tall_panels();
    let earned = game.earned();
    let is_personal_best = earned.as_ref().is_some_and(|earned| earned.is_personal_best);
    let remarks = slots.take(REMARKS);
    let mut lines = game.heading(is_personal_best, is_tall);
    if let Some(Earned { standing, outlook, .. }) = earned {
        lines.push(text(standing, TextStyle::Body));
        // A low card has room for only one more line.
        if let Some(outlook) = outlook
            && (is_tall || remarks.is_empty())
        {
            lines.push(text(outlook, TextStyle::Label).ink(Ink::Accent));
        }
    }
    lines.extend(remarks);
    let counters = slots.take(COUNTERS);
    let has_spare_line = dock.layout.has_room_for_extras() || (is_tall && counters.is_empty());
    lines.extend(counters);
    if has_spare_line {
        lines.push(text(phrase!("result-details"), TextStyle::Label).ink(Ink::Accent));
    }
    let mut card = dock.card(lines);
    if is_personal_best {
        card = card.wash(Ink::Good).outline(Ink::Good, 2.0);
    }
    card.does(ReviewOwnGame, phrase!("result-details"))
}

/// After a game, fills the dock (the panel by the board) with the result's card, Play again, Retry, other
/// features' buttons, and Undo after a loss. Space, Enter and presses on tiles start to work only after a short wait,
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
    let mut buttons = vec![again, button(phrase!("retry"), Retry)];
    buttons.extend(slots.take(BUTTONS));
    let is_lost = *game.state.get() == GameState::Lost;
    let undo = if is_lost { Some(undoable.button(dock.layout.has_room_for_labels())) } else { None };
    let toolbar = hud::toolbar(buttons, undo, &game.session, &dock.layout);
    dock.show(card, [toolbar]);
}
