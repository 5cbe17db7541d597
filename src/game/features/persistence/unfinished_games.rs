//! The games that left the board unfinished, and the way back to them.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::StorageQueue;
use crate::formats::saved::SavedGame;
use crate::game::assets::Ink;
use crate::game::board::{
    Activity, ActivityStack, BoardCommands, BoardReplaced, Helped, OwnGame, Session, game_is_over,
};
use crate::game::features::menu;
use crate::game::runtime::{Launch, Phase, PlayerData};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};
use crate::replay::{Playback, Shown};
use crate::rules::Grid;
use crate::store::{Store, is_listed};

screen!(ALL_UNFINISHED);
/// The menu gives this many rows to unfinished games, so that they do not push its other rows off a phone's
/// screen.
const ROWS_IN_MENU: usize = 3;
/// An unfinished game is never shown as 100% open, which rounding could otherwise make it.
const MOST_OPENED: f64 = 0.99;

/// Sets up the list of games that the player left unfinished to play another. The menu shows them, to be
/// resumed or removed, and the list is kept in step with storage.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>()
        .add_observer(add_unfinished_game)
        .add_observer(read)
        .add_observer(replace_with_stored)
        .add_observer(list_stored_ids)
        .add_observer(drop_evicted_games)
        .add_observer(resume_game)
        .add_observer(remove)
        .add_observer(remove_game_now_on_board)
        .add_systems(Startup, read_before_the_daily_board)
        .add_systems(PostStartup, (rescue_orphaned_saves, ask_to_read).chain())
        // Another copy of the game may have left one, or taken one.
        .add_systems(OnEnter(menu::MENU), ask_to_read)
        .add_systems(OnEnter(Screen::MAIN), cancel_removal)
        .add_systems(Update, ask_to_read.run_if(on_message::<WindowFocused>))
        .add_systems(Update, unrank_if_mines_exported.run_if(not(game_is_over)).in_set(Phase::React));
    menu::add_rows(app, offer);
    add_sheet(app, ALL_UNFINISHED, draw_all);
}

/// A game that the player left unfinished to play another, with what its row in the list says about it.
#[derive(Clone)]
pub(crate) struct UnfinishedGame {
    pub game: SavedGame,
    shape: (Grid, u32),
    moves: usize,
    /// The share of the safe cells that are open.
    opened: f64,
}

impl UnfinishedGame {
    /// Replays a saved, unfinished game to find its size and how much of it is open. Returns `None` if it
    /// cannot be replayed.
    fn new(game: SavedGame) -> Option<Self> {
        let recording = game.replay()?.recording;
        let tile_counts = Playback::after(&recording.layout, &recording.events).game.tile_counts();
        let opened = (f64::from(tile_counts.opened) / f64::from(tile_counts.safe.max(1))).min(MOST_OPENED);
        Some(Self { shape: (recording.layout.grid(), tile_counts.mines), moves: game.moves(), opened, game })
    }

    pub fn name(&self) -> Phrase {
        labels::game(self.shape, &self.game.details)
    }

    pub fn progress(&self) -> Phrase {
        phrase!("progress-made", share = labels::percent(self.opened))
    }

    /// Such as "30×16", which is short in every language.
    pub fn size(&self) -> Phrase {
        let (grid, _) = self.shape;
        verbatim(format!("{}×{}", grid.width(), grid.height()))
    }

    /// Such as "Expert · No guess · 45% open".
    pub fn description(&self) -> Phrase {
        pair(self.name(), self.progress())
    }

    /// Builds this unfinished game's row in the list: a link that resumes it, and a button to remove it. If
    /// it `is_being_removed`, the row asks the player to confirm that instead.
    fn row(&self, is_being_removed: bool) -> Element {
        let id = self.game.details.id;
        if is_being_removed {
            let question =
                text(phrase!("left-remove-ask", game = self.description()), TextStyle::Body).grow();
            let confirm = button(phrase!("left-remove"), Removal::Confirm(id)).ink(Ink::Bad).rigid();
            return row(6.0, [question, confirm, button(phrase!("cancel"), Removal::Cancel).rigid()]);
        }
        let note = pair(self.progress(), labels::timer(self.game.clock_ms));
        let name = phrase!("named-value", what = phrase!("left-remove"), value = self.description());
        let remove = icon_tool(Icon::Close, name, Removal::Ask(id)).quiet(Ink::Surface).ink(Ink::Muted);
        row(8.0, [link(Icon::History, self.name(), Some(note), BringBack(id)).grow(), remove])
    }
}

/// The games that are kept, latest first. A game joins at once, so that undo can follow, and the
/// store then says which one has to make room.
#[derive(Resource, Default, Deref)]
pub(crate) struct UnfinishedGames {
    #[deref]
    games: Vec<UnfinishedGame>,
    /// How many times the list has been changed in this run. A reply from storage carries the count at
    /// which it was asked for, so that one that is out of date can be told.
    revision: u64,
    /// The ids of games whose mines have gone out in a file.
    exported_game_ids: Vec<u64>,
    /// The id of the game whose removal the player is being asked to confirm.
    confirming_removal: Option<u64>,
}

impl UnfinishedGames {
    /// The games to offer the player. Those barely begun are left out, since they are kept only for Undo.
    pub fn listed(&self) -> impl Iterator<Item = &UnfinishedGame> {
        self.iter().filter(|entry| is_listed(&entry.game.details, entry.moves))
    }

    fn rows(&self) -> impl Iterator<Item = Element> {
        self.listed().map(|entry| entry.row(self.confirming_removal == Some(entry.game.details.id)))
    }

    fn remove_game(&mut self, id: u64) {
        self.games.retain(|entry| entry.game.details.id != id);
        self.revision += 1;
    }
}

/// Puts the unfinished game with this id on the board, paused.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct BringBack(pub u64);

/// The steps of removing an unfinished game, which is known by its id.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Removal {
    Ask(u64),
    Confirm(u64),
    Cancel,
}

/// Asks for the list to be read from storage again.
#[derive(Event)]
pub(crate) struct ReadUnfinishedGames;

/// Storage's reply to [`ReadUnfinishedGames`].
#[derive(Event)]
struct StoredList(UnfinishedGames);

impl StoredList {
    fn read(store: &Store, revision: u64) -> Self {
        let games = store.unfinished_games().into_iter().filter_map(UnfinishedGame::new).collect();
        Self(UnfinishedGames {
            games,
            revision,
            exported_game_ids: store.exported_game_ids(),
            confirming_removal: None,
        })
    }
}

fn rescue_orphaned_saves(storage: Res<StorageQueue>) {
    storage.run_on_disk(|store, _| store.rescue_orphaned_saves());
}

fn ask_to_read(mut commands: Commands) {
    commands.trigger(ReadUnfinishedGames);
}

/// Has the storage thread read the list of games that the player left unfinished, and send it back as an
/// event. The reply repeats `revision`, which counts the edits to the list in memory. If that count has moved
/// on when the reply arrives, the reply is out of date.
fn read(_: On<ReadUnfinishedGames>, unfinished: Res<UnfinishedGames>, storage: Res<StorageQueue>) {
    let revision = unfinished.revision;
    storage.read(move |store, mailbox| {
        mailbox.post(StoredList::read(store, revision));
        Ok(())
    });
}

/// If the launch options ask for the daily board, reads the list of unfinished games at once, on this thread,
/// since today's game may be in it.
fn read_before_the_daily_board(
    launch: Res<Launch>,
    data: Res<PlayerData>,
    mut unfinished: ResMut<UnfinishedGames>,
) {
    if launch.daily
        && let Some(store) = data.as_deref()
    {
        *unfinished = StoredList::read(store, unfinished.revision).0;
    }
}

/// Receives the list of unfinished games that was read from storage, and makes it the list in memory. The
/// game now being played is left out. If the list in memory was edited while the read was under way, the
/// reply is out of date, so it is read again.
fn replace_with_stored(
    mut stored: On<StoredList>,
    session: Res<Session>,
    stack: Res<ActivityStack>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut commands: Commands,
) {
    if stored.0.revision != unfinished.revision {
        commands.trigger(ReadUnfinishedGames);
        return;
    }
    let stored = std::mem::take(&mut stored.event_mut().0);
    *unfinished = UnfinishedGames { confirming_removal: unfinished.confirming_removal, ..stored };
    // A game that was brought back keeps its file until it has been saved again, so storage may still list it.
    let own = stack.suspended_own_game().unwrap_or(&session).id();
    unfinished.games.retain(|entry| entry.game.details.id != own);
}

/// When the player leaves a game unfinished for another, puts it first in the list of such games. It then
/// asks storage which ones it kept, since an older one may have had to make room.
fn add_unfinished_game(own: On<OwnGame>, mut unfinished: ResMut<UnfinishedGames>, mut commands: Commands) {
    if let OwnGame::Left(game) = own.event() {
        unfinished.remove_game(game.details.id);
        if let Some(latest) = UnfinishedGame::new(game.clone()) {
            unfinished.games.insert(0, latest);
        }
        // Commands run later, so this question reaches storage after the write that stores the game.
        commands.trigger(ListStoredIds);
    }
}

/// Asks storage for the ids of the games that it kept. That reads no game, so it is cheap enough to do
/// whenever a game is left.
#[derive(Event)]
struct ListStoredIds;

/// Storage's reply to [`ListStoredIds`].
#[derive(Event)]
struct StoredIds {
    ids: Vec<u64>,
    revision: u64,
}

/// Has the storage thread list the ids of the unfinished games that it still holds, and post them as
/// [`StoredIds`].
fn list_stored_ids(_: On<ListStoredIds>, unfinished: Res<UnfinishedGames>, storage: Res<StorageQueue>) {
    let revision = unfinished.revision;
    storage.read(move |store, mailbox| {
        // An error is ignored here, since the write just before this has already reported it.
        if let Ok(games) = store.unfinished_ids_and_moves() {
            mailbox.post(StoredIds { ids: games.into_iter().map(|(id, _)| id).collect(), revision });
        }
        Ok(())
    });
}

/// Removes from the list of unfinished games any that storage has deleted, as it keeps only a limited number.
/// `kept` is storage's reply, with the ids that remain. If the list was edited after the question was asked,
/// the reply is out of date, so it asks again.
fn drop_evicted_games(kept: On<StoredIds>, mut unfinished: ResMut<UnfinishedGames>, mut commands: Commands) {
    if kept.revision == unfinished.revision {
        unfinished.games.retain(|entry| kept.ids.contains(&entry.game.details.id));
    } else {
        commands.trigger(ListStoredIds);
    }
}

/// Resumes a game that the player had left unfinished: takes it out of the list and puts it on the board.
fn resume_game(
    wanted: On<BringBack>,
    mut unfinished: ResMut<UnfinishedGames>,
    storage: Res<StorageQueue>,
    mut commands: Commands,
) {
    let id = wanted.0;
    let Some(UnfinishedGame { game, .. }) =
        unfinished.iter().find(|entry| entry.game.details.id == id).cloned()
    else {
        return;
    };
    // Take it out of the list first. The game now on the board may join the list, and storage keeps only so
    // many, so it could otherwise delete this one to make room.
    unfinished.remove_game(id);
    storage.write(move |pending_writes| pending_writes.bring_back(id));
    commands.request(Session::resumed(game));
}

/// Handles each step of deleting an unfinished game from the list: asking for confirmation, cancelling, and
/// confirming.
fn remove(removal: On<Removal>, mut unfinished: ResMut<UnfinishedGames>, storage: Res<StorageQueue>) {
    unfinished.confirming_removal = None;
    match *removal {
        Removal::Ask(id) => unfinished.confirming_removal = Some(id),
        Removal::Cancel => {}
        Removal::Confirm(id) => {
            unfinished.remove_game(id);
            storage.write(move |pending_writes| pending_writes.remove(id));
        }
    }
}

fn cancel_removal(mut unfinished: ResMut<UnfinishedGames>) {
    unfinished.confirming_removal = None;
}

/// Keeps the game being played out of the list of games left unfinished. Whenever the board gets one of the
/// player's own games that has already begun, this removes it from that list, in memory and in storage.
fn remove_game_now_on_board(
    _: On<BoardReplaced>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    storage: Res<StorageQueue>,
    mut unfinished_games: ResMut<UnfinishedGames>,
) {
    let id = session.id();
    if activity.is_own_game && session.has_started() {
        unfinished_games.remove_game(id);
        storage.write(move |pending_writes| pending_writes.bring_back(id));
    }
}

/// Makes the game on the board unranked, so that it sets no best time, if its mines have been revealed in a
/// file that the player saved.
fn unrank_if_mines_exported(session: Res<Session>, unfinished: Res<UnfinishedGames>, mut commands: Commands) {
    if session.details().ranked && unfinished.exported_game_ids.contains(&session.id()) {
        commands.trigger(Helped(Shown::Mines));
    }
}

/// Adds to the menu a row for each of the latest games that the player left unfinished. If there are too
/// many, the last row leads to a sheet with all of them.
fn offer(unfinished: Res<UnfinishedGames>, mut slots: Slots) {
    let count = unfinished.rows().count();
    let shown = if count > ROWS_IN_MENU { ROWS_IN_MENU - 1 } else { count };
    for row in unfinished.rows().take(shown) {
        slots.offer(menu::CONTINUE, row);
    }
    if shown < count {
        let see_all = link(Icon::Menu, phrase!("left-games-all", count = count), None, Show(ALL_UNFINISHED));
        slots.offer(menu::CONTINUE, see_all);
    }
}

fn draw_all(unfinished: Res<UnfinishedGames>, mut sheet: Sheet) {
    sheet.show(phrase!("continue"), [column(0.0, unfinished.rows())], None);
}
