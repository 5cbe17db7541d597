//! What outlives a run of the game.

mod settings;

pub(crate) use settings::Settings;
