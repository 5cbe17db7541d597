//! The settings that change how the player's own flags are placed: not at all, or by a press on a number.

use bevy::prelude::*;

use super::{Session, Tiles};
use crate::replay::Input;
use crate::rules::{Cover, Move};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum FlagStyle {
    #[default]
    ByHand,
    Never,
    ByNumber,
}

/// What to log for `input`. `None` leaves it as it is.
pub(super) fn restyle(
    In(input): In<Input>,
    style: Option<Res<FlagStyle>>,
    tiles: Tiles,
    mut session: ResMut<Session>,
) -> Option<Vec<Input>> {
    let style = *style.filter(|_| session.activity().is_own_game)?;
    let (grid, controls) = (session.grid(), session.controls());
    let played = controls.foresee(grid, input)?;
    let tile = tiles.state(played.cell());
    match (style, played) {
        // A flag from before the switch can still be taken away.
        (FlagStyle::Never, Move::Flag(_)) if tile.cover == Cover::Hidden => Some(Vec::new()),
        (FlagStyle::ByNumber, Move::Open(cell) | Move::Chord(cell) | Move::OpenOrChord(cell)) => {
            let covered: Vec<_> =
                grid.neighbours(cell).filter(|&near| tiles.state(near).cover != Cover::Open).collect();
            let steps_to_a_flag = |cover| match cover {
                Cover::Hidden => 1,
                Cover::Questioned => 2,
                Cover::Flagged | Cover::Open => 0,
            };
            let flags = covered.iter().flat_map(|&near| {
                vec![Input::Move(Move::Flag(near)); steps_to_a_flag(tiles.state(near).cover)]
            });
            let inputs: Vec<_> = [input].into_iter().chain(flags).collect();
            (tile.seen().number() == Some(covered.len() as u8) && inputs.len() > 1).then(|| {
                session.note_flags_by_number();
                inputs
            })
        }
        _ => None,
    }
}
