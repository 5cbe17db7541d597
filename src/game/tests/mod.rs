//! The whole game with no window and no renderer, driven by the events that a window would send.

mod assets;
mod coach;
mod driver;
mod keeping;
mod keyboard;
mod lessons;
mod mouse;
mod replays;
mod screens;
mod soak;
mod touch;
