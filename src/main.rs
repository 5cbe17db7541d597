//! The `minesweeper` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    minesweeper::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    minesweeper::game::run_in_page();
}
