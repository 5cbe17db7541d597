//! The games that left the board unfinished, and the way back to them.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::StorageQueue;
use crate::formats::saved::{GameKind, SavedGame};
use crate::game::board::{BoardCommands, BoardReplaced, OwnGame, Purpose, Session};
use crate::game::features::menu;
use crate::game::runtime::{Launch, Mailbox, Prefs};
use crate::game::ui::{Element, Icon, Screen, Sheet, Show, Slots, add_sheet, column, link, pair};
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::Playback;
use crate::rules::{BoardSpec, Grid};
use crate::store::{MOST_LEFT, Store};

const ALL_LEFT: Screen = Screen::sheet("left games");
/// The rest are one step further, so that they do not push the menu off a phone's screen.
const ROWS_IN_MENU: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let gather = |storage: Res<StorageQueue>| storage.run(|store, _| store.gather_other_saves());
    let read = |storage: Res<StorageQueue>| storage.run(read_left_games);
    app.init_resource::<LeftGames>()
        .add_observer(add)
        .add_observer(add_stored)
        .add_observer(bring_back)
        .add_observer(remove_the_game_on_the_board)
        .add_systems(Startup, read_before_the_daily_board)
        .add_systems(PostStartup, (gather, read).chain())
        // Another copy of the game may have left one, or taken one.
        .add_systems(OnEnter(menu::MENU), read)
        .add_systems(Update, read.run_if(on_message::<WindowFocused>));
    menu::add_rows(app, offer);
    add_sheet(app, ALL_LEFT, |left: Res<LeftGames>, mut sheet: Sheet| {
        sheet.show(phrase!("continue"), [column(0.0, left.iter().map(LeftGame::row))], None)
    });
}

#[derive(Clone)]
pub(crate) struct LeftGame {
    pub game: SavedGame,
    shape: (Grid, u32),
    /// The share of the safe cells that are open.
    opened: f64,
}

impl LeftGame {
    fn new(game: SavedGame) -> Option<Self> {
        let recording = game.replay()?.recording;
        let tally = Playback::after(&recording.layout, &recording.events).game.tally();
        let opened = f64::from(tally.opened) / f64::from(tally.safe.max(1));
        Some(Self { shape: (recording.layout.grid(), tally.mines), opened: opened.min(0.99), game })
    }

    fn row(&self) -> Element {
        let note = pair(
            phrase!("progress-made", share = labels::percent(self.opened)),
            labels::timer(self.game.clock_ms),
        );
        link(
            Icon::History,
            labels::game(self.shape, &self.game.about),
            Some(note),
            BringBack(self.game.about.id),
        )
    }
}

/// The last game left of each kind, latest first. It runs ahead of storage, so that undo can follow at once.
#[derive(Resource, Default, Deref)]
pub(crate) struct LeftGames {
    #[deref]
    games: Vec<LeftGame>,
    /// Games that have been on the board in this run. What storage says of them may be out of date.
    seen: HashSet<u64>,
}

impl LeftGames {
    fn keep_latest_of_each_kind(&mut self) {
        let mut kinds = Vec::new();
        self.games.retain(|left| {
            let is_kept = kinds.len() < MOST_LEFT && !kinds.contains(&left.game.kind());
            kinds.extend(is_kept.then(|| left.game.kind()));
            is_kept
        });
    }
}

/// Puts the left game with this id on the board, paused.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BringBack(pub u64);

#[derive(Event)]
struct Stored(Vec<LeftGame>);

impl Stored {
    fn read(store: &Store) -> Self {
        Self(store.left_games().into_iter().filter_map(LeftGame::new).collect())
    }
}

pub(crate) fn read_left_games(store: &Store, mailbox: &Mailbox) -> Result<(), Phrase> {
    mailbox.post(Stored::read(store));
    Ok(())
}

/// Today's game may be among them, so a launch that asks for it has to wait.
fn read_before_the_daily_board(launch: Res<Launch>, mut commands: Commands) {
    if let Some(store) = launch.store.as_ref().filter(|_| launch.daily) {
        commands.trigger(Stored::read(store));
    }
}

fn add(own: On<OwnGame>, mut left: ResMut<LeftGames>) {
    if let OwnGame::Left(game) = own.event() {
        left.seen.insert(game.about.id);
        left.games.splice(..0, LeftGame::new(game.clone()));
        left.keep_latest_of_each_kind();
    }
}

fn add_stored(stored: On<Stored>, mut left: ResMut<LeftGames>) {
    let LeftGames { games, seen } = &mut *left;
    // Once storage has caught up with a game, it is believed again, since another window may take that game.
    for own in games.iter().filter(|own| stored.0.iter().any(|stored| stored.game == own.game)) {
        seen.remove(&own.game.about.id);
    }
    games.retain(|own| seen.contains(&own.game.about.id));
    games.extend(stored.0.iter().filter(|stored| !seen.contains(&stored.game.about.id)).cloned());
    left.keep_latest_of_each_kind();
}

fn bring_back(
    wanted: On<BringBack>,
    left: Res<LeftGames>,
    storage: Res<StorageQueue>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let id = wanted.0;
    let Some(LeftGame { game, .. }) = left.iter().find(|left| left.game.about.id == id) else { return };
    // Storage hears first, or the game that this one replaces could displace its only copy.
    storage.queue_change(move |outbox| outbox.bring_back(id));
    commands.request(Session::resumed(game.clone()));
    // New game is of the kind that was played last.
    if let GameKind::Dealt { size, mines, mode } = game.kind()
        && let Ok(spec) =
            BoardSpec::new(size, mines.into(), mode).and_then(|spec| spec.with_logic(game.about.logic))
    {
        (prefs.board, prefs.strict) = (spec, game.about.strict);
    }
}

fn remove_the_game_on_the_board(
    _: On<BoardReplaced>,
    session: Res<Session>,
    storage: Res<StorageQueue>,
    mut left: ResMut<LeftGames>,
) {
    let id = session.id();
    if session.purpose() == Purpose::Play && session.has_started() {
        left.games.retain(|left| left.game.about.id != id);
        left.seen.insert(id);
        storage.queue_change(move |outbox| outbox.bring_back(id));
    }
}

fn offer(left: Res<LeftGames>, mut slots: ResMut<Slots>) {
    let shown = if left.len() > ROWS_IN_MENU { ROWS_IN_MENU - 1 } else { left.len() };
    for game in &left[..shown] {
        slots.offer(menu::CONTINUE, 0, game.row());
    }
    if shown < left.len() {
        let label = phrase!("left-games-all", count = left.len());
        slots.offer(menu::CONTINUE, 1, link(Icon::Menu, label, None, Show(ALL_LEFT)));
    }
}
