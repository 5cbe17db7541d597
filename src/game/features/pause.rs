//! Pausing: by a key, by looking away, or by opening a sheet. And the card that stands in for the board.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::board::{BoardCommands, BoardReplaced, GameKey, GameState, Request, Session};
use crate::game::runtime::{Announce, Phase, WentAway};
use crate::game::ui::*;
use crate::game::view::Viewport;
use crate::locale::phrase;

pub(super) const KEYS: [Hotkey; 2] = [Hotkey::Char('p'), Hotkey::Named(Key::Pause)];
/// The card covers the board, but is at least this large, in UI pixels, so that its title and button fit.
const SMALLEST_CARD: Vec2 = Vec2::new(220.0, 130.0);

/// Sets up pausing: by a key or a button, when the player leaves the window, and while a sheet (a panel such
/// as the menu) is open. A card is drawn in place of the paused board.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PausedBySheet>()
        .add_shortcut(Shortcut::of_game(GameKey::Pause, KEYS, TogglePause), phrase!("help-pause"))
        .add_observer(toggle)
        .add_observer(pause_when_away)
        .add_observer(forget_replaced_game)
        .add_systems(OnExit(Screen::MAIN), pause_for_sheet)
        .add_systems(OnEnter(Screen::MAIN), continue_after_sheet)
        .add_systems(OnEnter(GameState::Paused), announce.run_if(in_state(Screen::MAIN)))
        .add_systems(Update, draw_card.run_if(in_state(GameState::Paused)).in_set(Phase::Draw));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct TogglePause;

/// The id of a game that was running when a sheet opened, and so goes on when that closes.
#[derive(Resource, Default)]
struct PausedBySheet(Option<u64>);

fn toggle(_: On<TogglePause>, state: Res<State<GameState>>, mut commands: Commands) {
    commands.request(if state.is_paused() { Request::Continue } else { Request::Pause });
}

fn pause_when_away(_: On<WentAway>, mut commands: Commands) {
    commands.request(Request::Pause);
}

/// A game that is put on the board while a sheet is open must not start running when the sheet closes.
fn forget_replaced_game(_: On<BoardReplaced>, mut paused: ResMut<PausedBySheet>) {
    paused.0 = None;
}

fn announce(mut commands: Commands) {
    commands.trigger(Announce(phrase!("paused")));
}

/// Pauses the game when a sheet, such as the menu, opens. Unless it was paused already, its id is noted, so
/// that it continues when the sheet closes.
fn pause_for_sheet(
    state: Res<State<GameState>>,
    session: Res<Session>,
    mut paused: ResMut<PausedBySheet>,
    mut requests: MessageWriter<Request>,
) {
    paused.0 = if state.is_paused() { None } else { Some(session.id()) };
    requests.write(Request::Pause);
}

/// Continues the game when the menu, or another panel over the board, closes. It does so only if opening that
/// panel paused this same game, so a game that the player paused stays paused.
fn continue_after_sheet(
    session: Res<Session>,
    mut paused: ResMut<PausedBySheet>,
    mut requests: MessageWriter<Request>,
) {
    if paused.0.take() == Some(session.id()) {
        requests.write(Request::Continue);
    }
}

/// While the game is paused, draws a card where the board was. It says so and has a Continue button, unless a
/// sheet such as the menu is open over it. A click anywhere in the board's area continues the game.
fn draw_card(
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    screen: Res<State<Screen>>,
    mut canvas: ResMut<Canvas>,
) {
    // The viewport measures in physical pixels, and the card in UI pixels.
    let inside_margins = viewport.area.inflate(-WindowLayout::MARGIN * layout.scale);
    let board = viewport.board_rect().intersect(inside_margins);
    let centre = (board.center() - viewport.area.min) / layout.scale;
    let size = (board.size() / layout.scale).max(SMALLEST_CARD.min(layout.content.size()));

    let mut card = block().at(Rect::from_center_size(centre, size)).fill(Ink::Surface).rounded(6.0).centred();
    if *screen.get() == Screen::MAIN {
        let title = text(phrase!("paused"), TextStyle::Title);
        let go_on = button_face([icon(Icon::Play), text(phrase!("continue"), TextStyle::Label).rigid()]);
        card = card.with_children([column(14.0, [title, go_on.padded(16.0, 0.0).primary()]).centred()]);
    }
    // All of the board's room is the button, so that no click on it can be a move.
    let everywhere = block().grow().does(TogglePause, phrase!("continue")).no_tab_stop();
    canvas.add(Panel::Tools, everywhere.key(Hotkey::SPACE).key(Hotkey::ENTER).with_children([card]));
}
