//! The levels that come with the game, built in from `assets/levels`.

use super::{LEVELS_PER_WORLD, LevelId, LogicLevel, WORLDS};

/// The text of each file of one world.
macro_rules! world {
    ($world:literal) => {
        world!($world: "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12")
    };
    ($world:literal: $($number:literal)+) => {
        [$(include_str!(concat!("../../assets/levels/", $world, "-", $number, ".txt"))),+]
    };
}

const FILES: [[&str; LEVELS_PER_WORLD as usize]; WORLDS as usize] =
    [world!(1), world!(2), world!(3), world!(4), world!(5), world!(6), world!(7), world!(8)];

/// The levels that come with the game, in the order of play.
pub fn built_in() -> Vec<(LevelId, LogicLevel)> {
    let mut levels = Vec::new();
    for (id, text) in LevelId::all_built_in().zip(FILES.as_flattened()) {
        // A test reads them all, so a bad one cannot be released.
        let level = text.parse().unwrap_or_else(|error| panic!("assets/levels/{id}.txt: {error}"));
        levels.push((id, level));
    }
    levels
}
