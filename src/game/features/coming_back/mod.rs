//! What is waiting for a player who comes back: today's challenges, their next level, and games to continue.
//!
//! It is shown from launch until they play, in the room that the dock always has for advice. So it covers
//! nothing, and nothing moves when it comes or goes.

mod panel;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::daily::{Challenge, DailyResults, PlayDaily, ShowResultOf};
use super::levels::{self, PlayLevel};
use super::pause::TogglePause;
use super::persistence::{
    BringBack, LessonsDone, LevelProgress, Records, UnfinishedGame, UnfinishedGames, refresh_history,
};
use super::{hud, result};
use crate::game::assets::LevelFiles;
use crate::game::board::{Activity, BoardChanged, GameState, Results, Session};
use crate::game::runtime::{Launch, Phase, Prefs};
use crate::game::ui::*;
use crate::generator::utc_date;
use crate::levels::LevelId;
use crate::locale::{Phrase, phrase};
use panel::{Destination, PanelForm};

pub(super) fn plugin(app: &mut App) {
    // The history and the levels are read after the first board is up, so that neither delays it.
    let levels_are_loaded = |files: Res<LevelFiles>| files.is_loaded();
    let may_show = resource_exists::<YetToPlay>.and_then(levels_are_loaded);
    app.add_observer(go_to)
        .add_systems(Startup, begin_unless_a_board_was_asked_for)
        .add_systems(
            Update,
            (end_once_played, refresh_history.run_if(may_show.and_then(run_once))).in_set(Phase::React),
        )
        .add_systems(
            Update,
            (offer_beside_board, offer_beside_old_result.run_if(in_state(Results)))
                .run_if(resource_exists::<YetToPlay>.and_then(in_state(Activity::PLAY)))
                .in_set(Phase::Offer),
        );
}

/// This resource exists from launch until the player plays.
#[derive(Resource, Default)]
pub(crate) struct YetToPlay {
    /// The id of this run's first paused or fresh game. A run that begins at a result has none until the
    /// player moves on from that.
    first_game: Option<u64>,
}

/// Goes to one of the things that are waiting.
#[derive(Event, Clone, Debug, PartialEq)]
enum GoTo {
    Challenge(Challenge),
    Level(LevelId),
    /// An unfinished game, by its id.
    Game(u64),
}

fn begin_unless_a_board_was_asked_for(launch: Res<Launch>, mut commands: Commands) {
    if !launch.asks_for_a_board() {
        commands.init_resource::<YetToPlay>();
    }
}

/// Takes the panel away for the rest of the run, once the player makes a move, continues their game or starts
/// another. Looking at a level or a sheet and coming back does not.
fn end_once_played(
    mut yet_to_play: If<ResMut<YetToPlay>>,
    mut changes: MessageReader<BoardChanged>,
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let is_move =
        |change: &BoardChanged| matches!(change, BoardChanged::Opened { .. } | BoardChanged::Marked(_));
    let mut has_played = changes.read().any(is_move);
    if activity.is_own_game && !state.is_over() {
        let first_game = *yet_to_play.first_game.get_or_insert(session.id());
        has_played |=
            session.id() != first_game || matches!(state.get(), GameState::Playing | GameState::Dealing);
    }
    if has_played {
        commands.remove_resource::<YetToPlay>();
    }
}

/// All that the panel is made from.
#[derive(SystemParam)]
struct WhatIsWaiting<'w> {
    daily: DailyResults<'w>,
    files: Res<'w, LevelFiles>,
    progress: Res<'w, LevelProgress>,
    unfinished: Res<'w, UnfinishedGames>,
    records: Res<'w, Records>,
    lessons: Res<'w, LessonsDone>,
    session: Res<'w, Session>,
    layout: Res<'w, WindowLayout>,
}

impl WhatIsWaiting<'_> {
    /// The panel, or `None` for a newcomer. It is also `None` until everything has been read, so that its
    /// buttons do not change under the pointer.
    fn panel(&self, form: PanelForm) -> Option<Element> {
        let history = self.records.history.as_ref()?;
        let has_played_before = history.last_played.is_some()
            || self.session.has_started()
            || !self.unfinished.is_empty()
            || !self.progress.is_empty()
            || !self.lessons.is_empty();
        if !has_played_before || !self.files.is_loaded() {
            return None;
        }
        let mut destinations = Vec::from(Challenge::BOTH.map(|challenge| self.challenge(challenge)));
        destinations.extend(self.next_level());
        for game in self.unfinished.listed().filter(|game| !self.is_todays(game)).map(game) {
            // Of two games whose buttons would look alike, only the first is offered here.
            let is_distinct = destinations.iter().all(|other| other.short_name != game.short_name);
            if is_distinct && destinations.len() < form.most_destinations(&self.layout) {
                destinations.push(game);
            }
        }
        Some(panel::draw(self.heading(), destinations, form, &self.layout))
    }

    fn heading(&self) -> Phrase {
        match self.daily.streak() {
            Some(streak) => pair(phrase!("welcome-back"), streak),
            None => phrase!("welcome-back"),
        }
    }

    fn challenge(&self, challenge: Challenge) -> Destination {
        let today = self.daily.today();
        Destination {
            icon: challenge.icon(),
            name: challenge.name(),
            note: self.daily.status(today, challenge),
            short_name: vec![challenge.name()],
            is_done: self.daily.is_settled(today, challenge),
            event: GoTo::Challenge(challenge),
        }
    }

    fn next_level(&self) -> Option<Destination> {
        let id = levels::next_level(&self.files, &self.progress)?;
        let is_half_done = self.progress.in_progress(&id).is_some();
        // The name of someone's own level may be of any length.
        let short_name = if id.world().is_some() { levels::name(&id) } else { phrase!("your-next-level") };
        Some(Destination {
            icon: Icon::Grid,
            name: levels::name(&id),
            note: if is_half_done { phrase!("daily-begun") } else { phrase!("your-next-level") },
            short_name: vec![short_name],
            is_done: false,
            event: GoTo::Level(id),
        })
    }

    /// Today's board has a button of its own.
    fn is_todays(&self, unfinished: &UnfinishedGame) -> bool {
        unfinished.game.details.daily == Some(self.daily.today())
    }
}

fn game(unfinished: &UnfinishedGame) -> Destination {
    Destination {
        icon: Icon::History,
        name: unfinished.name(),
        note: unfinished.progress(),
        short_name: vec![unfinished.size(), unfinished.progress()],
        is_done: false,
        event: GoTo::Game(unfinished.game.details.id),
    }
}

fn offer_beside_board(waiting: WhatIsWaiting, prefs: Res<Prefs>, mut slots: Slots) {
    // The speed figures take much of a side panel.
    let has_room_for_list = waiting.layout.has_tall_panels() && !prefs.speed_figures;
    if let Some(panel) = waiting.panel(if has_room_for_list { PanelForm::List } else { PanelForm::Buttons }) {
        slots.offer(hud::WELCOME, panel);
    }
}

/// A restart shows the result that was last on screen. One from an earlier day is no longer news, so the panel
/// takes the place of its card.
fn offer_beside_old_result(waiting: WhatIsWaiting, mut slots: Slots) {
    if let Some(record) = waiting.records.of(&waiting.session)
        && utc_date(record.ended_at()) < waiting.daily.today()
        && let Some(panel) = waiting.panel(PanelForm::Buttons)
    {
        slots.offer(result::IN_PLACE_OF_CARD, panel);
    }
}

fn go_to(
    wanted: On<GoTo>,
    daily: DailyResults,
    session: Res<Session>,
    state: Res<State<GameState>>,
    mut commands: Commands,
) {
    let today = daily.today();
    match wanted.event().clone() {
        GoTo::Challenge(challenge) if daily.is_settled(today, challenge) => {
            commands.trigger(ShowResultOf(challenge));
        }
        GoTo::Challenge(Challenge::Board) => {
            commands.remove_resource::<YetToPlay>();
            if state.is_paused() && session.details().daily == Some(today) {
                commands.trigger(TogglePause);
            } else {
                commands.trigger(PlayDaily(today));
            }
        }
        GoTo::Challenge(Challenge::Level) => commands.trigger(PlayLevel(LevelId::Daily(today))),
        GoTo::Level(id) => commands.trigger(PlayLevel(id)),
        GoTo::Game(id) => {
            commands.remove_resource::<YetToPlay>();
            commands.trigger(BringBack(id));
        }
    }
}
