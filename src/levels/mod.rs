//! Levels: whole boards that start with some tiles open, and never need a guess.
//!
//! A [`LogicLevel`] prints and parses as a small text file, and [`built_in`] lists those that come with the game.

#[cfg(not(target_arch = "wasm32"))]
mod catalogue;
mod id;

#[cfg(not(target_arch = "wasm32"))]
pub use catalogue::built_in;
pub use id::{LEVELS_PER_WORLD, LevelId, WORLDS};

pub use crate::rules::LogicLevel;
