//! A button that reads the second board, when a screenshot shows two.

use bevy::prelude::*;

use super::{ReadPicture, Screenshot};
use crate::game::board::Current;
use crate::game::features::analysis::dock::NOTES;
use crate::game::features::analysis::editor::AnalysisEditor;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::screenshot::Area;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_it).add_systems(Update, offer_button.in_set(Phase::Offer));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ReadOtherBoard;

/// The part of the screenshot that holds a board which was not read, if there is one.
fn other_board(screenshot: &Screenshot) -> Option<Area> {
    screenshot.reading.as_ref().ok()?.other_board
}

/// If the position on the analysis board came from a screenshot that shows a second board, adds a button that
/// reads that one.
fn offer_button(editor: Current<&AnalysisEditor>, screenshot: If<Res<Screenshot>>, mut slots: Slots) {
    let is_from_the_screenshot = editor.drawing().in_picture.is_some();
    if is_from_the_screenshot && other_board(&screenshot).is_some() {
        slots.offer(NOTES, button(phrase!("screenshot-another-board"), ReadOtherBoard));
    }
}

fn read_it(_: On<ReadOtherBoard>, screenshot: If<Res<Screenshot>>, mut commands: Commands) {
    if let Some(part) = other_board(&screenshot) {
        commands.trigger(ReadPicture::Screenshot(screenshot.file.clone(), Some(part)));
    }
}
