//! The daily board, which is the same for everyone.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use super::persistence::{BringBack, Records, StorageQueue, UnfinishedGames};
use super::{menu, result};
use crate::game::assets::Ink;
use crate::game::board::{Activity, ActivityStack, BoardCommands, GameState, Results, Session};
use crate::game::runtime::{Launch, Phase, PlayerData, WallClock};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::generator::{daily, utc_date};
use crate::locale::phrase;
use crate::rules::Mode;
use crate::store::Change;

/// Sets up the daily board, which is the same for every player on a given day: its row in the menu, starting
/// it, and the streak of days won.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeenInThisRun>()
        .add_observer(play)
        .add_systems(PostStartup, play_if_asked_at_launch)
        .add_systems(
            Update,
            (note_seen, add_streak_to_result.run_if(in_state(Results))).in_set(Phase::Offer),
        );
    menu::add_rows(app, offer);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct PlayDaily;

/// The last daily board that this run has shown any of. Storage may not have it yet.
#[derive(Resource, Default)]
struct SeenInThisRun(Option<Date>);

fn today(clock: &WallClock) -> Date {
    utc_date(clock.timestamp())
}

fn play_if_asked_at_launch(launch: Res<Launch>, mut commands: Commands) {
    if launch.daily {
        commands.trigger(PlayDaily);
    }
}

/// Opens today's daily board. If today's game is unfinished, it is resumed from wherever it is: already on
/// the board, set aside for an activity such as a lesson, or in the list of games left for later. Otherwise a
/// new game starts. That is unranked (sets no best time) if the player has seen the board before, since they
/// may remember it.
fn play(
    _: On<PlayDaily>,
    games: UnfinishedDaily,
    seen: Res<SeenInThisRun>,
    data: Res<PlayerData>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let today = today(&clock);
    if games.is_on_board(today) {
        commands.trigger(Show(Screen::MAIN));
    } else if let Some(suspended) = games.suspended(today) {
        commands.request(suspended.clone());
    } else if let Some(id) = games.stored_id(today) {
        commands.trigger(BringBack(id));
    } else if let Some(game) = new_game(today) {
        // Another copy of the game may have shown the board since this one started.
        let stored = data.as_deref().and_then(|store| store.daily_seen());
        let was_seen = seen.0 == Some(today) || stored == Some(today);
        commands.request(if was_seen { game.seen_before() } else { game });
    }
}

/// Makes a new ranked game on the daily board of `day`.
fn new_game(day: Date) -> Option<Session> {
    let game = Session::on(daily(day)?).with_details(|details| {
        details.mode = Some(Mode::NoGuess);
        details.daily = Some(day);
        details.ranked = true;
    });
    Some(game)
}

/// The three places where an unfinished daily game can be.
#[derive(SystemParam)]
struct UnfinishedDaily<'w> {
    state: Res<'w, State<GameState>>,
    activity: Res<'w, State<Activity>>,
    session: Res<'w, Session>,
    stack: Res<'w, ActivityStack>,
    stored: Res<'w, UnfinishedGames>,
}

impl UnfinishedDaily<'_> {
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

/// Adds the daily board's row to the menu. Its note gives today's result and the streak of days won, where
/// there are any.
fn offer(records: Res<Records>, clock: Res<WallClock>, mut slots: Slots) {
    let mut notes = Vec::new();
    if let Some(history) = &records.history
        && let Some(record) = history.last_daily
        && record.details.daily == Some(today(&clock))
    {
        notes.push(pair(labels::outcome(&record), labels::time(record.time_ms)));
    }
    notes.extend(records.daily_streak());
    let note = notes.into_iter().reduce(pair);
    slots.offer_ranked(menu::PLAY, Rank(20), link(Icon::Calendar, phrase!("daily"), note, PlayDaily));
}

/// Adds the streak to the result's card, after a ranked win of a daily board.
fn add_streak_to_result(session: Res<Session>, records: Res<Records>, mut slots: Slots) {
    let Some(record) = records.of(&session) else { return };
    let is_daily_win = record.details.daily.is_some() && record.ranked_time().is_some();
    if is_daily_win && let Some(streak) = records.daily_streak() {
        slots.offer_ranked(result::REMARKS, Rank(10), text(streak, TextStyle::Label).ink(Ink::Accent));
    }
}
