//! The binary, run as a user runs it.

mod add_theme;
mod cli;
#[cfg(all(feature = "game", target_os = "linux"))]
mod desktop;
mod files;
mod find_level;
mod levels;
#[cfg(all(feature = "game", unix))]
mod mac_app;
#[cfg(all(feature = "game", target_os = "linux"))]
mod open_gl;
mod puzzle;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
mod writing;
