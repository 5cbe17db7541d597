//! Each feature has its plugin, its events, its screen, its keys and its state.
//!
//! A feature may import only those declared before it here, which a test checks. To add a row or a button
//! to another's panel, it offers that to one of the panel's slots. `docs/adding-a-feature.md` shows how.

// The blank lines keep rustfmt from sorting these.

mod activities;
mod menu;

mod new_game;

mod pause;

mod persistence;

mod undo;

mod new_board;

mod counters;

mod hud;

mod result;

mod lessons;

mod coach;

mod analysis;

mod replay_viewer;

mod statistics;

mod theme_zip;

mod share;

mod levels;

mod daily;

mod coming_back;

mod sound;

mod trainer;

mod settings;

mod workshop;

mod help;

mod speech;

#[cfg(target_arch = "wasm32")]
mod new_version;

#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod graphics_failure;

#[cfg(test)]
mod example;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use graphics_failure::run;

/// Adds every feature of the game, each of which is a plugin of its own.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(activities::plugin)
        .add_plugins(menu::plugin)
        .add_plugins(new_game::plugin)
        .add_plugins(pause::plugin)
        .add_plugins(persistence::plugin)
        .add_plugins(undo::plugin)
        .add_plugins(new_board::plugin)
        .add_plugins(counters::plugin)
        .add_plugins(hud::plugin)
        .add_plugins(result::plugin)
        .add_plugins(lessons::plugin)
        .add_plugins(coach::plugin)
        .add_plugins(analysis::plugin)
        .add_plugins(replay_viewer::plugin)
        .add_plugins(statistics::plugin)
        .add_plugins(theme_zip::plugin)
        .add_plugins(share::plugin)
        .add_plugins(levels::plugin)
        .add_plugins(daily::plugin)
        .add_plugins(coming_back::plugin)
        .add_plugins(sound::plugin)
        .add_plugins(trainer::plugin)
        .add_plugins(settings::plugin)
        .add_plugins(workshop::plugin)
        .add_plugins(help::plugin)
        .add_plugins(speech::plugin);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins((window::plugin, graphics_failure::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(new_version::plugin);
}

#[cfg(test)]
pub(super) mod for_tests {
    pub(crate) use super::analysis::{Analyse, Drawing};
    pub(crate) use super::coach::{Hinting, OddsView};
    pub(crate) use super::coming_back::YetToPlay;
    pub(crate) use super::example::plugin as example_plugin;
    pub(crate) use super::lessons::{Course, LESSON, StartLesson};
    pub(crate) use super::levels::{PlayLevel, PlayingLevel, next_level};
    pub(crate) use super::persistence::{LessonsDone, LevelProgress, StorageQueue, UnfinishedGames};
    pub(crate) use super::share::Open;
    pub(crate) use super::speech::LiveRegion;
    pub(crate) use super::theme_zip::{ExportTheme, NameTaken};
    pub(crate) use super::trainer::{NextPuzzle, PuzzleJob, Solving};
    pub(crate) use super::workshop::WORKSHOP;
}
