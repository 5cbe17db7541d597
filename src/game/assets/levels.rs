//! The levels in `assets/levels`: the game's own, and any that people have edited or added.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::remarks::Remarks;
use super::source::{all, built_in};
use super::{AssetsEdited, Folder, Theme};
use crate::game::runtime::{Done, Job, JobCommands, Notice, Phase, platform};
use crate::levels::{self, LevelId, LevelProblem, LogicLevel};
use crate::locale::{Phrase, phrase, printable};

/// More notices than this would cover the board. The map shows every problem.
const MOST_NOTICES: usize = 3;

/// Sets up reading the levels once the first board is up, and again whenever the assets folder changes.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelFiles>()
        .init_resource::<LevelLoader>()
        .add_observer(read_after_edit)
        .add_observer(retry_failed_reads)
        .add_systems(Update, read_once_board_is_up.in_set(Phase::React));
}

/// Every level that has a file. It is empty until the files have been read.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LevelFiles {
    files: BTreeMap<LevelId, LevelFile>,
    is_loaded: bool,
}

#[derive(PartialEq)]
struct LevelFile {
    path: String,
    level: Result<LogicLevel, LevelProblem>,
    /// Its bytes could not be had, as when a download fails, so another try may work.
    read_failed: bool,
}

impl LevelFiles {
    /// Each level, or what is wrong with its file: the built-in ones in the order of play, and then the others
    /// by name.
    pub fn iter(&self) -> impl Iterator<Item = (LevelId, Result<&LogicLevel, &LevelProblem>)> {
        self.files.iter().map(|(id, file)| (id.clone(), file.level.as_ref()))
    }

    /// The level, or what is wrong with its file. `None` if it has no file.
    pub fn get(&self, id: &LevelId) -> Option<Result<&LogicLevel, &LevelProblem>> {
        Some(self.files.get(id)?.level.as_ref())
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }
}

/// Reads the levels again if any file could not be had last time. It does nothing otherwise.
#[derive(Event)]
pub(crate) struct RetryLevelFiles;

#[derive(Resource, Default)]
struct LevelLoader {
    /// The latest reading, which is kept after it has ended.
    job: Option<Job>,
    notices: Remarks,
}

impl LevelLoader {
    fn start(&mut self, folder: &Folder, commands: &mut Commands) {
        let folder = folder.clone();
        self.job = Some(commands.job(|_| read_all(folder)).observe(adopt));
    }
}

/// A web page fetches the levels, and they must not delay its first board.
fn read_once_board_is_up(
    theme: Res<Theme>,
    folder: Res<Folder>,
    mut loader: ResMut<LevelLoader>,
    mut commands: Commands,
) {
    if theme.is_ready() && loader.job.is_none() {
        loader.start(&folder, &mut commands);
    }
}

fn read_after_edit(
    _: On<AssetsEdited>,
    folder: Res<Folder>,
    mut loader: ResMut<LevelLoader>,
    mut commands: Commands,
) {
    loader.start(&folder, &mut commands);
}

fn retry_failed_reads(
    _: On<RetryLevelFiles>,
    levels: Res<LevelFiles>,
    folder: Res<Folder>,
    mut loader: ResMut<LevelLoader>,
    mut commands: Commands,
) {
    if levels.files.values().any(|file| file.read_failed) {
        loader.start(&folder, &mut commands);
    }
}

/// Reads and checks each level's file: from disk or the web server, or else the copy in the binary.
async fn read_all(folder: Folder) -> Result<LevelFiles, Phrase> {
    let mut ids = Vec::new();
    let mut paths = Vec::new();
    for name in folder.list("levels") {
        if let Some(id) = LevelId::of_file(&name) {
            ids.push(id);
            paths.push(format!("levels/{name}"));
        }
    }
    let contents = all(paths.iter().map(|path| folder.disk.read(path)).collect()).await;

    let mut files = BTreeMap::new();
    let mut pace = platform::Pace::default();
    for ((id, path), content) in ids.into_iter().zip(paths).zip(contents) {
        let read_failed = content.is_err();
        let level = match content {
            Ok(on_disk) => match on_disk.as_deref().or(built_in(&path)) {
                Some(bytes) => levels::check_file(bytes),
                None => continue,
            },
            Err(cause) => Err(LevelProblem::Unreadable(cause)),
        };
        files.insert(id, LevelFile { path, level, read_failed });
        pace.breathe().await;
    }
    Ok(LevelFiles { files, is_loaded: true })
}

/// Takes the levels that a job has read, and tells the player of those that cannot be played.
fn adopt(
    mut done: On<Done<LevelFiles>>,
    mut levels: ResMut<LevelFiles>,
    mut loader: ResMut<LevelLoader>,
    mut commands: Commands,
) {
    let Some(read) = done.event_mut().take(&mut commands) else { return };
    let notices = read.files.values().filter_map(notice_about).take(MOST_NOTICES).collect();
    loader.notices.replace(notices, &mut commands);
    levels.set_if_neq(read);
}

/// A download that failed gets no notice, since the player may never want a level.
fn notice_about(file: &LevelFile) -> Option<Notice> {
    let problem = file.level.as_ref().err().filter(|_| !file.read_failed)?;
    Some(Notice::Problem(phrase!(
        "level-file-broken",
        file = printable(&file.path),
        cause = problem.phrase()
    )))
}
