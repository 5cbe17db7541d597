//! The binary, run as a user runs it.

mod cli;
#[cfg(all(feature = "game", target_os = "linux"))]
mod desktop;
mod files;
mod puzzle;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
mod writing;
