//! The options in the page's address.

use crate::formats::{Document, link, share};
use crate::game::runtime::Launch;
use crate::levels::LevelId;
use crate::locale::{Phrase, phrase};
use crate::options::BoardOptions;
use crate::store::Settings;

/// A message quotes no more of a value than this many characters.
const LONGEST_QUOTED: usize = 40;
/// In bytes, on the usual file systems.
const LONGEST_FILE_NAME: usize = 255;

/// Fills in `launch` from the query parameters of the page's address. A value that is not understood is added
/// to its problems. If any option that describes the board to generate is wrong, all of those are dropped.
pub(super) fn apply(launch: &mut Launch) {
    let mut board_is_valid = true;
    for [name, value] in super::host::parameters().as_chunks().0 {
        match name.as_str() {
            "theme" => launch.theme = Some(value.clone()),
            "daily" => launch.daily = true,
            "play" if value.is_empty() || value.len() > LONGEST_FILE_NAME => {
                launch.problems.push(not_understood(name, value));
            }
            "play" => launch.level = Some(LevelId::of_stem(value)),
            "workshop" => launch.workshop = true,
            "tile-size" => {
                launch.tile_size = value.parse().ok().filter(|size| Settings::TILE_SIZE.contains(size));
                if launch.tile_size.is_none() {
                    launch.problems.push(not_understood(name, value));
                }
            }
            "board" => match share::find(value) {
                Ok(document) => launch.documents = vec![document],
                Err(error) => launch.problems.push(error.into()),
            },
            "position" => match link::read_position(value) {
                Ok(position) => launch.documents = vec![Document::Position(position)],
                Err(cause) => launch.problems.push(cause),
            },
            "lang" => match value.parse() {
                Ok(language) => launch.language = Some(language),
                Err(_) => launch.problems.push(not_understood(name, value)),
            },
            // Sites add parameters of their own to links, so an unknown one is no fault.
            _ => {
                if launch.board.set(name, value) == Some(false) {
                    board_is_valid = false;
                    launch.problems.push(not_understood(name, value));
                }
            }
        }
    }
    if !board_is_valid {
        launch.board = BoardOptions::default();
    }
}

fn not_understood(name: &str, value: &str) -> Phrase {
    phrase!("link-bad-option", name = name, value = value.chars().take(LONGEST_QUOTED).collect::<String>())
}
