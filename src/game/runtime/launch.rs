//! How the game was asked to start, and the settings that follow from it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Notice, SystemLook};
use crate::formats::Document;
use crate::levels::LevelId;
use crate::locale::{Phrase, Tag};
use crate::options::BoardOptions;
use crate::store::{Settings, SharedTheme, Store};

/// The options from the command line, or from a page's address.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    pub board: BoardOptions,
    /// What the file or code that was given holds.
    pub documents: Vec<Document>,
    pub daily: bool,
    /// A level to play from the assets folder.
    pub level: Option<LevelId>,
    pub workshop: bool,
    /// The theme, the language and the tile size hold for this run only, and are not saved.
    pub theme: Option<String>,
    pub language: Option<Tag>,
    pub tile_size: Option<u32>,
    pub assets: Option<PathBuf>,
    /// The theme that `theme` names, if that was given as a path.
    pub given_theme: Option<Arc<GivenTheme>>,
    /// The theme in the file that was given, if that was a zip.
    pub theme_to_install: Option<SharedTheme>,
    /// What was wrong with the options, to be shown once there is a window.
    pub problems: Vec<Phrase>,
    /// Runs with no window, and with no renderer unless it `draws_off_screen`.
    pub headless: bool,
    pub draws_off_screen: bool,
}

impl Launch {
    /// Whether the options say what to put on the board, so that what the last run left there must make way.
    pub fn asks_for_a_board(&self) -> bool {
        self.board != BoardOptions::default()
            || self.daily
            || self.level.is_some()
            || self.workshop
            || !self.documents.is_empty()
    }
}

/// A theme that was given by its path. It is listed with the others for this run, and is not installed.
#[derive(Debug)]
pub(crate) struct GivenTheme {
    pub theme: SharedTheme,
    /// Its folder, unless it is a zip. Its files are then read from there, so that edits show.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page is given no paths"))]
    pub folder: Option<PathBuf>,
}

/// Where the player's data is kept. `None` keeps nothing.
#[derive(Resource, Clone, Default, Deref)]
pub(crate) struct PlayerData(pub Option<Arc<Store>>);

impl PlayerData {
    pub fn folder(&self) -> Option<PathBuf> {
        self.as_ref()?.folder().map(Into::into)
    }

    pub fn settings(&self) -> Settings {
        self.as_ref().map(|store| store.settings()).unwrap_or_default()
    }
}

/// The player's settings. Systems follow it as it changes.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct Prefs(pub Settings);

impl Prefs {
    /// Whether flags can be placed. The no-flags setting applies only to the player's own games, and not to
    /// lessons and puzzles.
    pub fn takes_flags(&self, is_own_game: bool) -> bool {
        !(self.no_flags && is_own_game)
    }

    /// Whether to leave out animations: the player's setting, or else the system's.
    pub fn reduces_motion(&self, look: &SystemLook) -> bool {
        self.reduced_motion.unwrap_or(look.reduced_motion)
    }
}

/// Builds [`Prefs`], the settings in use, from the stored settings. Launch options (from the command line or
/// the page's address) override them. If the options describe an impossible board, the stored board is used
/// and the player is told.
pub(super) fn plugin(app: &mut App) {
    let stored = app.world().resource::<PlayerData>().settings();
    let mut launch = app.world_mut().resource_mut::<Launch>();
    let board = match launch.board.apply_to(stored.board) {
        Ok(board) => board,
        Err(error) => {
            launch.problems.push(error.into());
            launch.board = BoardOptions::default();
            stored.board
        }
    };
    let prefs = Prefs(Settings {
        theme: launch.theme.clone().or(stored.theme.clone()),
        language: launch.language.or(stored.language),
        tile_size: launch.tile_size.or(stored.tile_size),
        // Strict (a needless guess always loses) is on if the options ask for it. The stored choice applies
        // only if they name no mode, since a mode named without `--strict` means the plain mode.
        strict: launch.board.strict || (stored.strict && launch.board.mode.is_none()),
        board,
        ..stored
    });
    app.insert_resource(prefs).add_systems(PostStartup, report_problems);
}

/// Tells the player what was wrong with the options or the stored files.
fn report_problems(mut launch: ResMut<Launch>, data: Res<PlayerData>, mut commands: Commands) {
    let warnings: Vec<_> = data.iter().flat_map(|store| store.take_warnings()).collect();
    for problem in launch.problems.drain(..).chain(warnings) {
        commands.trigger(Notice::Problem(problem));
    }
}
