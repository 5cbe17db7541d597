//! The settings that change how the player's own flags are placed: not at all, or by a press on a number.

use bevy::prelude::*;

use super::{Session, Tiles};
use crate::replay::Input;
use crate::rules::{Cell, Cover, Move};

/// How flags are placed in the player's own games.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum FlagStyle {
    #[default]
    ByHand,
    Never,
    /// By hand, and also by pressing a number whose unopened neighbours must all be mines.
    ByNumber,
}

/// Applies the player's setting for flags to `input`. Returns the inputs to play in its place, or `None` to
/// play `input` as it is.
///
/// - With `Never`, the player plays without flags, so an input that places one is dropped.
/// - With `ByNumber`, pressing a number also flags its unopened neighbours, if they must all be mines.
pub(super) fn apply_flag_style(
    In(input): In<Input>,
    style: Res<FlagStyle>,
    tiles: Tiles,
    mut session: ResMut<Session>,
) -> Option<Vec<Input>> {
    let style = *style;
    let activity = session.activity();
    // Where every move needs proof, flags are always allowed, and the shortcut for placing them still works.
    let applies = activity.is_own_game || (activity.needs_proof && style == FlagStyle::ByNumber);
    if !applies {
        return None;
    }
    // Find which move the input would make, without making it.
    let played = session.controls().preview_move(session.grid(), input)?;
    match (style, played) {
        // Only a new flag is refused. One from before the setting changed can still be taken away.
        (FlagStyle::Never, Move::Flag(cell)) if tiles.state(cell).cover == Cover::Hidden => Some(Vec::new()),
        (FlagStyle::ByNumber, Move::Open(cell) | Move::Chord(cell) | Move::OpenOrChord(cell)) => {
            let mut inputs = flags_around(cell, &tiles);
            if inputs.is_empty() {
                return None;
            }
            inputs.insert(0, input);
            session.note_flags_by_number();
            Some(inputs)
        }
        _ => None,
    }
}

/// The inputs that flag every unopened neighbour of `cell`, if its number says that they are all mines.
fn flags_around(cell: Cell, tiles: &Tiles) -> Vec<Input> {
    let unopened: Vec<_> =
        tiles.grid().neighbours(cell).filter(|&near| tiles.state(near).cover != Cover::Open).collect();
    if tiles.state(cell).seen().number() != Some(unopened.len() as u8) {
        return Vec::new();
    }
    let mut flags = Vec::new();
    for near in unopened {
        let presses = match tiles.state(near).cover {
            Cover::Hidden => 1,
            // The first press only clears the question mark.
            Cover::Questioned => 2,
            Cover::Flagged | Cover::Open => 0,
        };
        flags.extend(std::iter::repeat_n(Input::Move(Move::Flag(near)), presses));
    }
    flags
}
