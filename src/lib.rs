//! The Minesweeper that never makes you guess, and teaches you to play.
//!
//! Each module imports only those declared before it, which a test checks. Only `game` knows about
//! Bevy, and it sits behind the feature of that name. What is public is what the example and the
//! benchmarks use.

// Some shared code serves only the window or only the command line. The default build has both,
// so that is where unused code is caught.
#![cfg_attr(any(not(feature = "game"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod panics;
mod rng;
pub mod rules;
mod step;

mod locale;
#[cfg(feature = "cli")]
mod options;
pub mod solver;
mod telling;

mod screenshot;

pub mod generator;
pub mod replay;

pub mod fair;
pub mod formats;
pub mod training;

pub mod autoplay;
#[cfg(all(windows, feature = "game"))]
mod console;
#[cfg(feature = "cli")]
mod store;

#[cfg(feature = "game")]
pub mod game;

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;

#[cfg(test)]
mod testing;
