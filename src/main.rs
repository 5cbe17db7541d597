//! The `minesweeper` binary.

#![cfg_attr(feature = "game", windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    minesweeper::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    minesweeper::game::run_in_page();
}
