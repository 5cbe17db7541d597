//! The rows of buttons in the dock of the player's own game.
//!
//! Undo and the level's button are there both while the game is played and beside its result. This file
//! lays out both, so that each has the same place in the two.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::board::Session;
use crate::game::features::new_board::{level_button, small_level_button};
use crate::game::ui::*;

/// The gap between two buttons or two rows, in UI pixels. Chosen by eye.
const GAP: f32 = 6.0;

/// Lays out `buttons`, of which the first is the main one, with `undo` and the button that chooses a level.
/// That is left out where the header has it.
pub(crate) fn toolbar(
    buttons: Vec<Element>,
    undo: Option<Element>,
    session: &Session,
    layout: &WindowLayout,
) -> Element {
    let mut buttons = buttons.into_iter().map(stretched);
    // Undo ends its row and does not stretch, so the other buttons make no difference to it.
    let undo = undo.map(Element::rigid);
    let rows = if layout.has_side_panels() {
        let main_row = row(GAP, buttons.next()).with_children(undo);
        let others = row(GAP, buttons).wrapping();
        if layout.has_tall_panels() {
            vec![main_row, others]
        } else {
            let with_label = false;
            vec![others, main_row.with_children([small_level_button(session, with_label)])]
        }
    } else if layout.has_long_rows() {
        vec![row(GAP, buttons).with_children(undo)]
    } else {
        vec![level_button(session).quiet(Ink::Background), row(GAP, buttons).with_children(undo)]
    };
    column(GAP, rows.into_iter().map(Element::rigid)).style(|node| node.width = percent(100))
}
