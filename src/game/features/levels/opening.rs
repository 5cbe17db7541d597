//! The ways in to a level: by its name, by a link, by starting over, and by a restart of the program.

use bevy::prelude::*;
use bevy::tasks::ConditionalSendFuture;
use jiff::civil::Date;

use super::keeping::{self, KeptLevel};
use super::map::ShowProblem;
use super::playing::{PlayingLevel, Prompt};
use super::{card, names};
use crate::errand::MakeDailyLevel;
use crate::game::assets::LevelFiles;
use crate::game::board::{BoardReplaced, Current, GameState};
use crate::game::features::persistence::{Autosave, FirstBoard, LevelProgress};
use crate::game::features::share::PlaySharedLevel;
use crate::game::runtime::{
    Announce, Boot, Done, Job, JobCommands, Launch, Notice, Phase, PlayerData, Progress, platform,
};
use crate::game::ui::{ClearNotices, Screen, Show};
use crate::levels::{LevelId, LevelProblem, LogicLevel, check};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_level)
        .add_observer(ask_for_shared_level)
        .add_observer(stop_waiting.run_if(in_state(Boot::Running)))
        .add_observer(begin)
        .add_observer(ask_to_start_over)
        .add_observer(start_over)
        .add_systems(Startup, open_at_launch.after(FirstBoard))
        .add_systems(
            Update,
            (find_wanted_level, follow_edited_file)
                .chain()
                .before(Phase::React)
                .run_if(in_state(Boot::Running)),
        )
        .add_systems(Last, store_level_in_front.run_if(in_state(Boot::Running)).in_set(Autosave));
}

/// Puts a level on the board, as it was left if it is half done.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct PlayLevel(pub LevelId);

/// Starts the level over, or first asks whether to, if that would lose anything.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct AskToStartOver;

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct StartOver;

/// The level that was asked for is at hand.
#[derive(Event)]
struct LevelFound(LevelId, LogicLevel);

/// A level that is fit to play, or what is wrong with it.
type Checked = Result<LevelFound, LevelProblem>;

/// A level that has been asked for, and is not yet on the board. The levels' files load after the first board.
#[derive(Resource)]
enum WantedLevel {
    Named(LevelId),
    /// It was on the board when the program last ended.
    LeftOpen(LevelId),
    Shared(LogicLevel),
    /// A daily level is being made, or a shared one checked. Dropping the job cancels that.
    BeingPrepared {
        _job: Job,
    },
}

fn ask_for_level(play: On<PlayLevel>, mut commands: Commands) {
    commands.insert_resource(WantedLevel::Named(play.0.clone()));
}

fn ask_for_shared_level(play: On<PlaySharedLevel>, mut commands: Commands) {
    commands.insert_resource(WantedLevel::Shared(play.0.clone()));
}

/// The level has arrived, or the player has chosen something else.
fn stop_waiting(_: On<BoardReplaced>, mut commands: Commands) {
    commands.remove_resource::<WantedLevel>();
}

/// Asks for the level that the launch options name, or else for the one that the last run left on the board.
fn open_at_launch(data: Res<PlayerData>, launch: Res<Launch>, mut commands: Commands) {
    if let Some(id) = &launch.level {
        commands.trigger(PlayLevel(id.clone()));
    } else if !launch.asks_for_a_board()
        && let Some(id) = data.as_deref().and_then(|store| store.level_in_front())
    {
        commands.insert_resource(WantedLevel::LeftOpen(id));
    }
}

/// Stores which unfinished level is on the board, if any, for the next launch to reopen.
fn store_level_in_front(
    playing: Option<Current<&PlayingLevel>>,
    wanted: Option<Res<WantedLevel>>,
    mut progress: ResMut<LevelProgress>,
) {
    if wanted.is_none() {
        let unfinished = playing.filter(|playing| playing.result.is_none());
        // Nothing that is drawn from the progress depends on this.
        progress.bypass_change_detection().set_in_front(unfinished.map(|playing| playing.id.clone()));
    }
}

/// Looks for the level that is wanted, once it can be looked for.
fn find_wanted_level(
    wanted: If<Res<WantedLevel>>,
    files: Res<LevelFiles>,
    progress: Res<LevelProgress>,
    state: Res<State<GameState>>,
    mut commands: Commands,
) {
    match &**wanted {
        WantedLevel::BeingPrepared { .. } => {}
        // The player has gone on with their own game meanwhile.
        WantedLevel::LeftOpen(_) if *state.get() == GameState::Playing => {
            commands.remove_resource::<WantedLevel>();
        }
        &WantedLevel::Named(LevelId::Daily(date)) | &WantedLevel::LeftOpen(LevelId::Daily(date)) => {
            let make = move |_| async move {
                let level = make_daily(date).await?;
                Ok(Ok(LevelFound(LevelId::Daily(date), level)))
            };
            prepare(make, &mut commands);
        }
        _ if !files.is_loaded() => {}
        WantedLevel::Shared(level) => {
            let found = LevelFound(id_of_shared(level, &files), level.clone());
            prepare(move |_| async { Ok(checked(found)) }, &mut commands);
        }
        WantedLevel::Named(id) | WantedLevel::LeftOpen(id) => {
            commands.remove_resource::<WantedLevel>();
            if let Some(level) = look_up(id, &files, &progress) {
                commands.trigger(LevelFound(id.clone(), level));
            } else if matches!(**wanted, WantedLevel::Named(_)) {
                if files.get(id).is_some() {
                    commands.trigger(ShowProblem::InFile(id.clone()));
                } else {
                    commands.trigger(Notice::Problem(phrase!("level-not-found", level = names::name(id))));
                }
            }
        }
    }
}

/// The level in the file of this name. A shared level has no file, and is kept only while it is half done.
fn look_up(id: &LevelId, files: &LevelFiles, progress: &LevelProgress) -> Option<LogicLevel> {
    match id {
        LevelId::Shared(_) => LogicLevel::from_code(progress.in_progress(id)?.code.as_ref()?).ok(),
        _ => files.get(id)?.ok().cloned(),
    }
}

/// A link to a level that is on the map leads to that one, so that it earns its mark there.
fn id_of_shared(shared: &LogicLevel, files: &LevelFiles) -> LevelId {
    match files.iter().find(|(_, level)| level.is_ok_and(|level| level == shared)) {
        Some((id, _)) => id,
        None => LevelId::Shared(shared.checksum()),
    }
}

/// Makes the level of `date`, which is slow enough to need a job.
pub(crate) async fn make_daily(date: Date) -> Result<LogicLevel, Phrase> {
    let level = platform::run_errand(MakeDailyLevel(date), &[], |_| {}).await?;
    level.ok_or_else(|| phrase!("level-not-found", level = names::name(&LevelId::Daily(date))))
}

/// Refuses a level that needs a guess, since no guess is ever played and it could not be finished.
fn checked(found: LevelFound) -> Checked {
    check(&found.1)?;
    Ok(found)
}

fn prepare<F>(work: impl FnOnce(Progress) -> F + Send + 'static, commands: &mut Commands)
where
    F: ConditionalSendFuture<Output = Result<Checked, Phrase>> + 'static,
{
    let job = commands.job(work).observe(receive_prepared_level);
    commands.insert_resource(WantedLevel::BeingPrepared { _job: job });
}

fn receive_prepared_level(mut done: On<Done<Checked>>, mut commands: Commands) {
    commands.remove_resource::<WantedLevel>();
    match done.event_mut().take(&mut commands) {
        Some(Ok(found)) => commands.trigger(found),
        Some(Err(problem)) => commands.trigger(ShowProblem::InShared(problem)),
        None => {}
    }
}

/// Puts the level on the board, and tells the screen reader what to do. If it is under way there already, this
/// only closes the sheet that covers it.
fn begin(
    found: On<LevelFound>,
    playing: Option<Current<&PlayingLevel>>,
    progress: Res<LevelProgress>,
    mut commands: Commands,
) {
    let LevelFound(id, level) = found.event();
    if playing.is_some_and(|playing| playing.id == *id && playing.level == *level && playing.result.is_none())
    {
        commands.trigger(Show(Screen::MAIN));
        return;
    }
    commands.trigger(Announce(names::name(id)));
    commands.trigger(Announce(card::task(id)));
    keeping::begin(id.clone(), level.clone(), progress.in_progress(id), &mut commands);
}

/// Shows the new version of the level on the board as soon as its file is saved, unless a sheet is open.
fn follow_edited_file(
    playing: Current<&PlayingLevel>,
    files: Res<LevelFiles>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if *screen.get() == Screen::MAIN
        && let Some(Ok(level)) = files.get(&playing.id)
        && *level != playing.level
    {
        commands.trigger(LevelFound(playing.id.clone(), level.clone()));
    }
}

/// Asking a second time withdraws the question.
fn ask_to_start_over(
    _: On<AskToStartOver>,
    mut playing: Current<&mut PlayingLevel>,
    kept: Current<&KeptLevel>,
    mut commands: Commands,
) {
    if playing.result.is_some() || !kept.has_progress() {
        commands.trigger(StartOver);
    } else if playing.prompt == Some(Prompt::ConfirmStartOver) {
        playing.prompt = None;
    } else {
        playing.prompt = Some(Prompt::ConfirmStartOver);
        commands.trigger(ClearNotices);
        commands.trigger(Announce(phrase!("level-start-over-warning")));
    }
}

fn start_over(_: On<StartOver>, playing: Current<&PlayingLevel>, mut commands: Commands) {
    let id = playing.id.clone();
    let kept = None;
    keeping::begin(id.clone(), playing.level.clone(), kept, &mut commands);
    // The old attempt is saved as it leaves the board, so it is forgotten only after that.
    commands.queue(|world: &mut World| world.resource_mut::<LevelProgress>().forget(id));
}
