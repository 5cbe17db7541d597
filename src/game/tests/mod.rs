//! The whole game with no window and no renderer, driven by the events that a window would send.

mod analysis;
mod assets;
mod coach;
mod driver;
mod gallery;
mod keeping;
mod keyboard;
mod layers;
mod layout;
mod left_games;
mod lessons;
mod memory;
mod mouse;
mod ownership;
mod ranking;
mod replays;
mod results;
mod screen_reader;
mod screens;
mod sharing;
mod soak;
mod touch;
mod tour;
mod trainer;
mod unsaved;
mod verdicts;
