//! What a hint does on the board: it zooms to its page, dims the other tiles, and draws its marks.

use bevy::prelude::*;

use super::{CloseHint, Hinting};
use crate::game::board::{Activity, Tiles};
use crate::game::ui::WindowLayout;
use crate::game::view::{Diagram, Spotlight, Viewport};
use crate::rules::Cover;
use crate::telling::Illustration;

/// While a hint is open, the view as it was before the first page.
#[derive(Resource, Default)]
pub(super) struct ViewBeforeHint(Option<Viewport>);

impl ViewBeforeHint {
    /// Whether a wrapping board has been rolled since the hint opened.
    pub fn is_rolled_in(&self, viewport: &Viewport) -> bool {
        self.0.as_ref().is_some_and(|before| viewport.has_rolled_since(before))
    }
}

/// Zooms to the tiles that each page of a hint is about, and goes back to the earlier zoom once the hint
/// closes.
pub(super) fn keep_in_sight(
    hinting: Res<Hinting>,
    layout: Res<WindowLayout>,
    activity: Res<State<Activity>>,
    mut viewport: ResMut<Viewport>,
    mut view_before: ResMut<ViewBeforeHint>,
) {
    if let Some(page) = hinting.page() {
        if hinting.is_changed() || layout.is_changed() {
            view_before.0.get_or_insert(*viewport);
            gather_proof(&page.picture, &mut viewport);
            let cells = page.picture.cells_to_keep_in_view();
            if activity.is_seen_whole && !viewport.overflows().any() {
                viewport.gather(&cells);
            } else {
                // Zoom and pan until the page's tiles are in view.
                viewport.frame(&cells);
            }
        }
    } else if matches!(*hinting, Hinting::Off)
        && let Some(before) = view_before.0.take()
        // The hint has closed. Restore the old zoom, unless its tiles were too small to play on.
        && !before.is_overview()
    {
        viewport.zoom_as(&before);
    }
}

/// Rolls a wrapping board back when the hint is closed by one of its buttons. A move on the board closes it too,
/// but then the board stays as it is, since the player may already be aiming at the next tile.
pub(super) fn roll_back(_: On<CloseHint>, view_before: Res<ViewBeforeHint>, mut viewport: ResMut<Viewport>) {
    if let Some(before) = &view_before.0 {
        viewport.roll_as(before);
    }
}

/// Rolls a wrapping board so that a page's groups, its numbers and the tiles that those touch lie in one
/// piece. Its symbols are left out, because they may be all over the board.
fn gather_proof(picture: &Illustration, viewport: &mut Viewport) {
    let mut cells = picture.numbers_and_groups();
    for number in &picture.numbers {
        cells.extend(viewport.grid.neighbours(number.cell));
    }
    viewport.gather(&cells);
}

/// While a hint is open, has the board dimmed except for the tiles that its page speaks of: those that it
/// marks, its numbers, and the unopened tiles around those numbers.
pub(super) fn dim_the_rest(hinting: Res<Hinting>, tiles: Tiles, mut spotlight: ResMut<Spotlight>) {
    let Some(page) = hinting.page() else { return };
    let bright = &mut spotlight.0;
    for number in &page.picture.numbers {
        let neighbours = tiles.grid().neighbours(number.cell);
        bright.insert(number.cell);
        bright.extend(neighbours.filter(|&near| tiles.state(near).cover != Cover::Open));
    }
    for group in &page.picture.groups {
        bright.extend(&group.cells);
    }
    bright.extend(page.picture.tiles.iter().map(|&(cell, _)| cell));
    bright.extend(&page.picture.context);
}

/// Draws the marks of the hint's open page on the board.
pub(super) fn draw(hinting: Res<Hinting>, mut diagram: Diagram) {
    if let Some(page) = hinting.page() {
        diagram.draw(&page.picture);
    }
}
