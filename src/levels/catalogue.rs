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

/// A hash of each file. They are worked out by the compiler, so the web build does not hold the files.
const FILE_HASHES: [u64; FILES.as_flattened().len()] = {
    let mut hashes = [0; FILES.as_flattened().len()];
    let mut index = 0;
    while index < hashes.len() {
        hashes[index] = hash(FILES.as_flattened()[index].as_bytes());
        index += 1;
    }
    hashes
};

/// The 64-bit FNV-1a hash, which is simple enough for a `const fn`.
const fn hash(mut bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    while let [first, rest @ ..] = bytes {
        hash = (hash ^ *first as u64).wrapping_mul(PRIME);
        bytes = rest;
    }
    hash
}

/// Whether `bytes` are exactly those of a file that comes with the game.
pub(super) fn is_built_in_file(bytes: &[u8]) -> bool {
    FILE_HASHES.contains(&hash(bytes))
}

/// The levels that come with the game, in the order of play.
#[cfg(not(target_arch = "wasm32"))]
pub fn built_in() -> Vec<(LevelId, LogicLevel)> {
    let mut levels = Vec::new();
    for (id, text) in LevelId::all_built_in().zip(FILES.as_flattened()) {
        // A test reads them all, so a bad one cannot be released.
        let level = text.parse().unwrap_or_else(|error| panic!("assets/levels/{id}.txt: {error}"));
        levels.push((id, level));
    }
    levels
}
