//! Levels: whole boards that start with some tiles open, and never need a guess.
//!
//! A [`LogicLevel`] prints and parses as a small text file, and [`built_in`] lists those that come with the game.

mod catalogue;
#[cfg(test)]
mod catalogue_tests;
mod check;
mod daily;
mod draft;
mod hints;
mod id;
pub(crate) mod search;
mod walk;

#[cfg(not(target_arch = "wasm32"))]
pub use catalogue::built_in;
pub use check::{LevelProblem, check, check_file};
pub use daily::daily;
pub use hints::has_unexplained_step;
pub use id::{LEVELS_PER_WORLD, LevelId, WORLDS};
pub use walk::{NeedsGuess, Walk, walk};

pub use crate::rules::LogicLevel;

#[cfg(test)]
mod search_tests;
