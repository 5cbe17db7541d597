//! The workshop, where an artist sees every part of the theme in use while they edit it.
//!
//! A small board can be played there, and never pauses, so it stays in sight beside an image editor.

mod changes;
mod colours;
mod copy;
mod dock;
mod overview;
mod sounds;
mod sprites;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::coach::OddsView;
use super::hud;
use super::settings::{OfferThemeButtons, SETTINGS, THEME_BUTTONS};
use crate::game::assets::{AssetsEdited, Folder, Theme, own_themes};
use crate::game::board::{Activity, BoardCommands, GameKey, PlayTime, Session};
use crate::game::runtime::{Alarm, Announce, Launch, Mailbox, Notice, Phase, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::replay::{Event as Logged, Input};
use crate::rules::{BoardKind, Cell, Grid, Layout, Move, Tiling};
use changes::Changes;

pub(crate) const WORKSHOP: Activity = Activity {
    takes_moves: true,
    is_timed: true,
    is_exercise: true,
    has_sidebar: true,
    keys: &[GameKey::Undo, GameKey::Hint, GameKey::Odds],
    ..Activity::of::<Changes>()
};

/// The board to try a theme on. `*` is a mine, `F` a flagged mine, and `o` a tile that is opened at the start.
#[rustfmt::skip]
const BOARD: [&[u8; 8]; 7] = [
    b".......o",
    b"........",
    b"FooF....",
    b".*F*....",
    b"..*o*...",
    b"*...*..*",
    b".*...*..",
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, colours::plugin, copy::plugin, dock::plugin))
        .add_plugins((overview::plugin, sounds::plugin, sprites::plugin))
        .add_observer(begin)
        .add_observer(start_over)
        .add_observer(try_tiling)
        .add_systems(PostStartup, open_if_asked_at_launch)
        .add_systems(OnExit(WORKSHOP), forget_launch_option)
        .add_systems(Update, offer_timer.run_if(in_state(WORKSHOP)).in_set(Phase::Offer))
        .add_systems(
            Update,
            offer_to_settings.run_if(in_state(SETTINGS)).in_set(OfferThemeButtons).in_set(Phase::Offer),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
struct OpenWorkshop;

/// Puts the workshop's board back as it was at the start.
#[derive(Event, Clone, Debug, PartialEq)]
struct StartOver;

/// Starts the workshop's board again with tiles of this shape, and shows the sprites in that shape.
#[derive(Event, Clone, Debug, PartialEq)]
struct TryTiling(Tiling);

/// The theme in use, as something to edit.
#[derive(SystemParam)]
struct Editor<'w, 's> {
    theme: Res<'w, Theme>,
    folder: Res<'w, Folder>,
    alarm: ResMut<'w, Alarm>,
    mailbox: Res<'w, Mailbox>,
    commands: Commands<'w, 's>,
}

impl Editor<'_, '_> {
    /// Whether the game may write to the theme, which it may only if that is the player's own. If not, this
    /// offers to make a copy.
    fn ask_to_edit(&mut self) -> bool {
        let is_own = own_themes::is_own(&self.folder, &self.theme.name);
        if !is_own {
            self.commands.trigger(Show(copy::MAKE_MY_OWN));
        }
        is_own
    }

    /// Has the theme read again after a file of it has been `written`, or tells the player why that failed.
    fn finish(&mut self, written: Result<(), Phrase>) {
        match written {
            Ok(()) => self.commands.trigger(AssetsEdited),
            Err(problem) => self.commands.trigger(Notice::Problem(problem)),
        }
        self.alarm.now();
    }
}

fn open_if_asked_at_launch(launch: Res<Launch>, mut commands: Commands) {
    if launch.workshop {
        commands.trigger(OpenWorkshop);
    }
}

/// Takes `workshop` out of the page's address, so that a reload does not open it again.
fn forget_launch_option() {
    platform::forget_option("workshop");
}

/// The game on [`BOARD`], with its first moves made.
fn sample_game(tiling: Tiling) -> Session {
    let squares = Grid::new(BOARD[0].len() as u64, BOARD.len() as u64).expect("the board is small");
    let grid = squares.with_kind(BoardKind { tiling, wrap: false }).expect("the board does not wrap");
    let symbol = |cell: Cell| BOARD[usize::from(cell.y)][usize::from(cell.x)];
    let mut first_moves = Vec::new();
    for cell in grid.cells() {
        let played = match symbol(cell) {
            b'o' => Move::Open(cell),
            b'F' => Move::Flag(cell),
            _ => continue,
        };
        first_moves.push(Logged { ms: 0, input: Input::Move(played) });
    }
    let layout = Layout::from_fn(grid, |cell| matches!(symbol(cell), b'*' | b'F'));
    let clock_ms = 0;
    Session::on(layout).for_activity(WORKSHOP).with_events_played(first_moves, clock_ms)
}

fn begin(_: On<OpenWorkshop>, mut commands: Commands) {
    commands.begin(sample_game(Tiling::Square), Changes::default());
    commands.run_system_cached(show_odds);
    commands.trigger(Announce(phrase!("workshop")));
}

fn start_over(_: On<StartOver>, session: Res<Session>, mut commands: Commands) {
    commands.trigger(TryTiling(session.grid().tiling()));
}

fn try_tiling(tiling: On<TryTiling>, mut commands: Commands) {
    commands.request(sample_game(tiling.0));
    commands.run_system_cached(show_odds);
}

fn show_odds(mut odds: ResMut<OddsView>) {
    odds.on = true;
}

/// Adds the two ways into the workshop to the theme's section of Settings.
fn offer_to_settings(mut slots: Slots) {
    slots.offer(THEME_BUTTONS, copy::make_my_own_button());
    slots.offer(THEME_BUTTONS, labelled_tool(Icon::Picture, phrase!("workshop"), OpenWorkshop));
}

/// Shows the timer, which other exercises leave out, since a theme sets its colours and digits.
fn offer_timer(time: PlayTime, theme: Res<Theme>, layout: Res<WindowLayout>, mut slots: Slots) {
    slots.offer(hud::IN_PLACE_OF_TIMER, hud::timer(time.ms(), phrase!("time"), &theme, &layout));
}
