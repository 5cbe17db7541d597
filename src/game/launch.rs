//! How the game was asked to start.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::board::{BoardChanged, Request, Session, serve};
use super::mailbox::Notice;
use super::{Boot, Prefs, flow};
use crate::formats::Document;
use crate::locale::{Language, Phrase};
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
    pub document: Option<Document>,
    pub daily: bool,
    /// These two hold for this run only.
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub assets: Option<PathBuf>,
    /// What was wrong with the options, to be shown once there is a window.
    pub problems: Vec<Phrase>,
    /// Runs with no window and no renderer.
    pub headless: bool,
}

impl Launch {
    pub fn keeping(store: Store) -> Self {
        Self { settings: store.settings(), store: Some(Arc::new(store)), ..default() }
    }
}

pub(super) fn plugin(app: &mut App) {
    // The player's own game goes on the board first, so that a replay has it to return to.
    app.add_systems(Startup, (open_own_game, serve, open_requested_board).chain())
        .add_systems(OnEnter(Boot::Running), announce_first_board);
}

/// Nothing that follows the board runs while loading, so it is all told of the first one again.
fn announce_first_board(mut changes: MessageWriter<BoardChanged>) {
    changes.write(BoardChanged::Replaced);
}

fn open_own_game(mut launch: ResMut<Launch>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    let stored = launch.settings.clone();
    let board = launch.board.apply_to(stored.board).unwrap_or_else(|error| {
        launch.problems.push(error.into());
        stored.board
    });
    prefs.0 = Settings {
        theme: launch.theme.clone().or(stored.theme.clone()),
        language: launch.language.or(stored.language),
        board,
        ..stored
    };

    let saved = launch.store.as_ref().and_then(|store| store.resume());
    // A page keeps its address across a reload, which should bring the game back and not deal anew.
    let reloaded = super::platform::is_reload();
    let session = match saved.filter(|_| reloaded || launch.board == BoardOptions::default()) {
        Some(saved) => {
            if reloaded {
                launch.document = None;
                launch.daily = false;
            }
            Session::resumed(saved)
        }
        None => {
            let mut session = Session::deal(board, launch.board.seed.unwrap_or_else(rand::random));
            // Anyone can look up a seed's board beforehand.
            session.about.ranked = launch.board.seed.is_none();
            session
        }
    };
    commands.write_message(Request::from(session));

    let warnings = launch.store.iter().flat_map(|store| store.take_warnings()).collect::<Vec<_>>();
    for problem in launch.problems.drain(..).chain(warnings) {
        commands.trigger(Notice::Problem(problem));
    }
}

fn open_requested_board(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Some(document) = launch.document.take() {
        commands.trigger(flow::Open(document));
    } else if launch.daily {
        commands.trigger(Action::PlayDaily);
    }
}
