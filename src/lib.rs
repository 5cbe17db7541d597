//! The Minesweeper that never makes you guess, and teaches you to play.
//!
//! Imports point one way: `game` and `cli` use the rest, the rest use `rules`, and `rules` uses
//! nothing of ours. Only `game` knows about Bevy, and it sits behind the feature of that name.

// Some shared code serves only the window or only the command line. The default build has both,
// so that is where unused code is caught.
#![cfg_attr(any(not(feature = "game"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

pub mod autoplay;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(all(windows, feature = "game"))]
mod console;
pub mod fair;
pub mod formats;
#[cfg(feature = "game")]
pub mod game;
pub mod generator;
pub mod locale;
mod options;
mod panics;
pub mod replay;
pub mod rules;
pub mod solver;
mod step;
mod store;
#[cfg(test)]
mod testing;
pub mod training;
