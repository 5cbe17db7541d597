//! The whole game with no window and no renderer, driven by the events that a window would send.

mod assets;
mod coach;
mod driver;
mod mouse;
mod screens;
mod touch;
