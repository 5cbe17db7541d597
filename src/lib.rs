//! The Minesweeper that never makes you guess, and teaches you to play.
//!
//! As a library, it makes boards, solves positions and reads other programs' files and screenshots.
//!
//! ```
//! use minesweeper::rules::{Cell, Position};
//!
//! // 4 columns, 3 rows and 2 mines. `H` is hidden, and `F` is flagged.
//! let position: Position = "4x3x2\nH100\nH111\nHHHF".parse()?;
//! let analysis = minesweeper::solver::analyze(&position, None)?;
//!
//! assert!(analysis.odds.is_exact());
//! assert_eq!(analysis.odds.chance(Cell::new(0, 0)), Some(0.5));
//! assert_eq!(analysis.odds.safe(), [Cell::new(0, 2), Cell::new(1, 2), Cell::new(2, 2)]);
//!
//! let hint = analysis.hint.expect("some tile is safe");
//! for step in &hint.steps {
//!     println!("{}", step.in_words(&position));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! | --- | --- |
//! | Describe what a player sees | [`rules::Position`] |
//! | Get odds, safe tiles, a hint and the best move | [`solver::analyze`] |
//! | Make a board, and play on it | [`generator::generate`] and [`rules::Game`] |
//! | Read, check or make a level | [`levels`] |
//! | Read a screenshot | [`screenshot::Screenshot`] |
//! | Read or write a file | [`formats::read`] and [`formats::write`] |
//!
//! The feature `cli` adds the command line, and the default feature `game` adds that and the window.
//! Only `game` knows about Bevy. Turn default features off to build the library alone.

// Each module imports only those declared before it, which a test checks.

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

pub mod screenshot;

pub mod generator;
pub mod replay;

pub mod fair;
pub mod formats;
pub mod training;

pub mod levels;

// The worker only packs answers, the page only unpacks them, and a desktop does neither. The tests do both.
#[cfg_attr(not(test), allow(dead_code))]
mod errand;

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

pub use locale::Phrase;
