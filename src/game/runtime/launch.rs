//! How the game was asked to start, and the settings that follow from it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Notice, SystemLook};
use crate::formats::Document;
use crate::locale::{Phrase, Tag};
use crate::options::BoardOptions;
use crate::store::{Settings, Store};

/// The options from the command line, or from a page's address.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    /// `None` keeps nothing.
    pub store: Option<Arc<Store>>,
    /// The settings as they are stored.
    pub settings: Settings,
    pub board: BoardOptions,
    /// What the file or code that was given holds.
    pub documents: Vec<Document>,
    pub daily: bool,
    /// This and the language hold for this run only.
    pub theme: Option<String>,
    pub language: Option<Tag>,
    pub assets: Option<PathBuf>,
    /// What was wrong with the options, to be shown once there is a window.
    pub problems: Vec<Phrase>,
    /// Runs with no window, and with no renderer unless it `draws_off_screen`.
    pub headless: bool,
    pub draws_off_screen: bool,
}

impl Launch {
    pub fn keeping(store: Store) -> Self {
        Self { settings: store.settings(), store: Some(Arc::new(store)), ..default() }
    }
}

/// The player's settings. Systems follow it as it changes.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct Prefs(pub Settings);

impl Prefs {
    pub fn reduces_motion(&self, look: &SystemLook) -> bool {
        self.reduced_motion.unwrap_or(look.reduced_motion)
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut launch = app.world_mut().resource_mut::<Launch>();
    let stored = launch.settings.clone();
    let board = launch.board.apply_to(stored.board).unwrap_or_else(|error| {
        launch.problems.push(error.into());
        launch.board = BoardOptions::default();
        stored.board
    });
    let prefs = Prefs(Settings {
        theme: launch.theme.clone().or(stored.theme.clone()),
        language: launch.language.or(stored.language),
        // Naming a mode without `--strict` asks for that mode as it is.
        strict: launch.board.strict || (stored.strict && launch.board.mode.is_none()),
        board,
        ..stored
    });
    app.insert_resource(prefs).add_systems(PostStartup, report_problems);
}

fn report_problems(mut launch: ResMut<Launch>, mut commands: Commands) {
    let warnings: Vec<_> = launch.store.iter().flat_map(|store| store.take_warnings()).collect();
    for problem in launch.problems.drain(..).chain(warnings) {
        commands.trigger(Notice::Problem(problem));
    }
}
