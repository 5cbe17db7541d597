//! The timed daily board, which is the same for everyone.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::today;
use crate::game::board::{Activity, ActivityStack, BoardCommands, GameState, Session};
use crate::game::features::persistence::{BringBack, StorageQueue, UnfinishedGames};
use crate::game::runtime::{Launch, Phase, PlayerData, WallClock};
use crate::game::ui::{Screen, Show};
use crate::generator::daily;
use crate::rules::Mode;
use crate::store::Change;

/// Sets up starting a day's board, and noting that today's has been seen.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeenInThisRun>()
        .add_observer(play)
        .add_systems(PostStartup, play_if_asked_at_launch)
        .add_systems(Update, note_seen.in_set(Phase::Offer));
}

/// Opens this day's board.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct PlayDaily(pub Date);

/// The last daily board that this run has shown any of. Storage may not have it yet.
#[derive(Resource, Default)]
struct SeenInThisRun(Option<Date>);

fn play_if_asked_at_launch(launch: Res<Launch>, clock: Res<WallClock>, mut commands: Commands) {
    if launch.daily {
        commands.trigger(PlayDaily(today(&clock)));
    }
}

/// Opens a day's board. If that day's game is unfinished, it is resumed from wherever it is: already on
/// the board, set aside for an activity such as a lesson, or in the list of games left for later. Otherwise a
/// new game starts. That is unranked (sets no best time) if the player has seen the board before, since they
/// may remember it.
fn play(
    wanted: On<PlayDaily>,
    games: UnfinishedDaily,
    seen: Res<SeenInThisRun>,
    data: Res<PlayerData>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let day = wanted.0;
    if games.is_on_board(day) {
        commands.trigger(Show(Screen::MAIN));
    } else if let Some(suspended) = games.suspended(day) {
        commands.request(suspended.clone());
    } else if let Some(id) = games.stored_id(day) {
        commands.trigger(BringBack(id));
    } else if let Some(game) = new_game(day, today(&clock)) {
        // Another copy of the game may have shown the board since this one started.
        let stored = data.as_deref().and_then(|store| store.daily_seen());
        let was_seen = seen.0 == Some(day) || stored == Some(day);
        commands.request(if was_seen { game.seen_before() } else { game });
    }
}

/// Makes a new game on the board of `day`. A past day's is unranked, since the player may have seen it anywhere.
fn new_game(day: Date, today: Date) -> Option<Session> {
    let game = Session::on(daily(day)?).with_details(|details| {
        details.mode = Some(Mode::NoGuess);
        details.daily = Some(day);
        details.ranked = day == today;
    });
    Some(game)
}

/// The three places where an unfinished daily game can be.
#[derive(SystemParam)]
pub(super) struct UnfinishedDaily<'w> {
    state: Res<'w, State<GameState>>,
    activity: Res<'w, State<Activity>>,
    session: Res<'w, Session>,
    stack: Res<'w, ActivityStack>,
    stored: Res<'w, UnfinishedGames>,
}

impl UnfinishedDaily<'_> {
    /// Whether the player has opened a tile in a game of `day` that is not over yet.
    pub fn has_begun(&self, day: Date) -> bool {
        (self.is_on_board(day) && self.session.has_started())
            || self.suspended(day).is_some_and(Session::has_started)
            || self.stored_id(day).is_some()
    }

    /// Whether the board now holds the player's unfinished daily game of `day`.
    fn is_on_board(&self, day: Date) -> bool {
        self.activity.is_own_game
            && self.session.details().daily == Some(day)
            && !self.state.is_over()
            // An unstarted game does not count if an earlier attempt was left unfinished, so that the earlier
            // attempt is resumed instead.
            && (self.session.has_started() || self.stored_id(day).is_none())
    }

    /// The game of `day`, if it is waiting behind another activity, such as a lesson.
    fn suspended(&self, day: Date) -> Option<&Session> {
        self.stack.unfinished_game().filter(|game| game.details().daily == Some(day))
    }

    /// The id of the game of `day`, if the player left it for another game.
    fn stored_id(&self, day: Date) -> Option<u64> {
        let entry = self.stored.iter().find(|entry| entry.game.details.daily == Some(day))?;
        Some(entry.game.details.id)
    }
}

/// Records that the player has seen today's daily board, so that a second attempt cannot set a best time. The
/// board counts as seen once the player has opened a tile or taken help.
fn note_seen(
    session: Res<Session>,
    stack: Res<ActivityStack>,
    clock: Res<WallClock>,
    storage: Res<StorageQueue>,
    mut seen: ResMut<SeenInThisRun>,
) {
    // During an activity such as a lesson, the player's own game waits in the stack.
    let own = stack.suspended_own_game().unwrap_or(&session);
    if let Some(day) = own.details().daily
        // A daily game that is unranked before its first move has had help, or was seen already.
        && (own.has_started() || !own.details().ranked)
        && seen.0 != Some(day)
        && day == today(&clock)
    {
        seen.0 = Some(day);
        storage.queue_change(Change::DailySeen(day));
    }
}
