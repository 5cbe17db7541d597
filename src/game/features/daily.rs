//! The daily board, which is the same for everyone.

use bevy::prelude::*;
use jiff::civil::Date;

use super::persistence::{BringBack, LeftGames, Records, StorageQueue};
use super::{menu, result};
use crate::game::assets::Ink;
use crate::game::board::{Activity, BoardCommands, GameState, Results, Session, Shelf};
use crate::game::runtime::{Launch, Phase, PlayerData, WallClock};
use crate::game::ui::*;
use crate::game::view::labels;
use crate::generator::{daily, utc_date};
use crate::locale::phrase;
use crate::rules::Mode;
use crate::store::Change;

pub(super) fn plugin(app: &mut App) {
    let was_asked_for = |launch: Res<Launch>| launch.daily;
    app.init_resource::<SeenInThisRun>()
        .add_observer(play)
        .add_systems(
            PostStartup,
            (|mut commands: Commands| commands.trigger(PlayDaily)).run_if(was_asked_for),
        )
        .add_systems(Update, (note_seen, praise_streak.run_if(in_state(Results))).in_set(Phase::Offer));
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

/// Goes on with today's game wherever it is, or else begins it.
fn play(
    _: On<PlayDaily>,
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    shelf: Res<Shelf>,
    left: Res<LeftGames>,
    seen: Res<SeenInThisRun>,
    data: Res<PlayerData>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let today = Some(today(&clock));
    let left = left.iter().find(|left| left.game.about.daily == today);
    let is_on_board = activity.is_own_game && session.about().daily == today;
    if is_on_board && !state.is_over() && (session.has_started() || left.is_none()) {
        commands.trigger(Show(Screen::MAIN));
    } else if let Some(waiting) = shelf.unfinished_game().filter(|waiting| waiting.about().daily == today) {
        commands.request(waiting.clone());
    } else if let Some(left) = left {
        commands.trigger(BringBack(left.game.about.id));
    } else if let Some(layout) = today.and_then(daily) {
        // Another copy of the game may have shown it since this one started.
        let stored = data.as_deref().and_then(|store| store.daily_seen());
        let is_unseen = seen.0 != today && stored != today;
        let game = Session::on(layout)
            .described(|about| (about.mode, about.daily, about.ranked) = (Some(Mode::NoGuess), today, true));
        commands.request(if is_unseen { game } else { game.seen_before() });
    }
}

/// Today's board counts as seen once a cell is open, or once help could have given it away.
fn note_seen(
    session: Res<Session>,
    shelf: Res<Shelf>,
    clock: Res<WallClock>,
    storage: Res<StorageQueue>,
    mut seen: ResMut<SeenInThisRun>,
) {
    let own = shelf.game().unwrap_or(&session);
    if let Some(day) = own.about().daily
        && (own.has_started() || !own.about().ranked)
        && seen.0 != Some(day)
        && day == today(&clock)
    {
        seen.0 = Some(day);
        storage.keep(Change::DailySeen(day));
    }
}

fn offer(records: Res<Records>, clock: Res<WallClock>, mut slots: Slots) {
    let played = records.history.as_ref().and_then(|history| history.last_daily);
    let result = played.filter(|record| record.about.daily == Some(today(&clock)));
    let result = result.map(|record| pair(labels::outcome(&record), labels::time(record.time_ms)));
    let note = result.into_iter().chain(records.daily_streak()).reduce(pair);
    slots.offer_ranked(menu::PLAY, Rank(20), link(Icon::Calendar, phrase!("daily"), note, PlayDaily));
}

fn praise_streak(session: Res<Session>, records: Res<Records>, mut slots: Slots) {
    let is_daily_win =
        records.of(&session).is_some_and(|record| record.ranked_time().and(record.about.daily).is_some());
    if let Some(streak) = records.daily_streak().filter(|_| is_daily_win) {
        slots.offer_ranked(result::REMARKS, Rank(10), text(streak, TextStyle::Label).ink(Ink::Accent));
    }
}
