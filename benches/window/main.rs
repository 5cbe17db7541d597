//! The release binary in a real window, measured from outside: input goes in through X, and the
//! result is read from the screen. `scripts/bench game` runs it, on Linux.

#[cfg(target_os = "linux")]
mod animation;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/outside/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod games;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod peers;
#[cfg(target_os = "linux")]
mod running;
#[cfg(target_os = "linux")]
mod waits;

fn main() {
    #[cfg(target_os = "linux")]
    measures::report();
}
