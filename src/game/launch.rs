//! How the game was asked to start.

use std::path::PathBuf;

use bevy::prelude::*;

use super::board::{Request, Session};
use super::mailbox::Notice;
use super::{Prefs, flow};
use crate::formats::Document;
use crate::locale::{Language, Phrase};
use crate::options::BoardOptions;

/// The options from the command line, or from a page's address.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    pub board: BoardOptions,
    pub document: Option<Document>,
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub assets: Option<PathBuf>,
    /// What was wrong with the options, to be shown once there is a window.
    pub problems: Vec<Phrase>,
    /// Runs with no window and no renderer.
    pub headless: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first_board);
}

fn open_first_board(mut launch: ResMut<Launch>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    prefs.theme = launch.theme.take().or(prefs.theme.take());
    prefs.language = launch.language.or(prefs.language);
    match launch.board.apply_to(prefs.board) {
        Ok(spec) => prefs.board = spec,
        Err(error) => launch.problems.push(error.into()),
    }
    for problem in launch.problems.drain(..) {
        commands.trigger(Notice::Problem(problem));
    }
    if let Some(document) = launch.document.take() {
        commands.trigger(flow::Open(document));
    } else {
        let seed = launch.board.seed.unwrap_or_else(rand::random);
        commands.write_message(Request::from(Session::deal(prefs.board, seed)));
    }
}
