//! Tiles that may have been misread: marking them, and correcting all that look alike at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Screenshot;
use crate::game::assets::Ink;
use crate::game::board::{BoardReplaced, Current};
use crate::game::features::analysis::PositionEdited;
use crate::game::features::analysis::dock::NOTES;
use crate::game::features::analysis::editor::AnalysisEditor;
use crate::game::features::analysis::painting::{self, Brush, Painted, TilePointer};
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::game::view::{Marker, labels};
use crate::locale::phrase;
use crate::rules::{Cell, Seen};

/// The size of the question mark on a doubtful tile, as a share of the tile. Chosen by eye.
const SIGN_SIZE: f32 = 0.45;

/// Sets up the marks and the buttons for tiles that may have been misread from a screenshot.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPainted>()
        .add_observer(remember_painted)
        .add_observer(forget_painted)
        .add_observer(handle_correction_button)
        .add_systems(Update, offer.in_set(Phase::Offer))
        .add_systems(Update, mark_doubtful_tiles.in_set(MarkDoubts).in_set(Phase::Draw));
}

/// The system that marks doubtful tiles. A mark that must show over those is drawn after this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MarkDoubts;

/// The tile that the player set last.
#[derive(Resource, Default)]
struct LastPainted(Option<Painted>);

/// What the buttons about doubtful tiles do.
#[derive(Event, Clone, Debug, PartialEq)]
enum Checking {
    CorrectAlike,
    GoToNext,
    Dismiss,
}

/// Tiles that were probably misread in the same way as the one that the player has just corrected.
struct LookAlikes {
    cells: Vec<Cell>,
    /// What the player corrected that one to.
    should_be: Seen,
}

/// Finds the [`LookAlikes`] of the last correction.
#[derive(SystemParam)]
struct Corrections<'w> {
    last: Res<'w, LastPainted>,
    screenshot: Option<Res<'w, Screenshot>>,
}

impl Corrections<'_> {
    /// After the player corrects a tile that was misread from a screenshot, finds the other tiles that were
    /// probably misread in the same way. Those look the same in the screenshot, and still have the same wrong
    /// value.
    ///
    /// It is `None` if there are none, or if the last edit was not a correction.
    fn look_alikes(&self, editor: &AnalysisEditor) -> Option<LookAlikes> {
        let Painted { cell, was, was_doubtful } = self.last.0?;
        let position = editor.position();
        // Tiles that look the same in the screenshot share a cluster number.
        let cluster = self.cluster_of(cell, editor)?;
        let should_be = position.get(cell);
        // Changing a number is a correction. Changing a hidden or flagged tile is more likely the player
        // copying a new move, so it counts only if that tile was marked as possibly misread.
        let is_correction = should_be != was && (was.number().is_some() || was_doubtful);
        if !is_correction {
            return None;
        }
        let is_alike =
            |&other: &Cell| position.get(other) == was && self.cluster_of(other, editor) == Some(cluster);
        let cells: Vec<_> = position.grid().cells().filter(is_alike).collect();
        if cells.is_empty() { None } else { Some(LookAlikes { cells, should_be }) }
    }

    /// Which group of identical-looking tiles `cell` belongs to in the screenshot. The screenshot reader
    /// numbers these groups, and calls them clusters. It is `None` if the screenshot does not show that cell.
    fn cluster_of(&self, cell: Cell, editor: &AnalysisEditor) -> Option<u16> {
        let reading = self.screenshot.as_ref()?.reading.as_ref().ok()?;
        // The player may have added or removed rows and columns, which shifts the board from the screenshot
        // by this much.
        let [dx, dy] = editor.drawing().in_picture?.first_tile;
        let grid = reading.position.inner();
        let tile = grid.offset(editor.position().without_margin(cell)?, dx, dy)?;
        Some(reading.clusters[grid.index(tile)])
    }
}

fn remember_painted(painted: On<Painted>, mut last: ResMut<LastPainted>) {
    last.0 = Some(*painted);
}

fn forget_painted(_: On<BoardReplaced>, mut last: ResMut<LastPainted>) {
    last.0 = None;
}

/// Does what a button about misread screenshot tiles asks: corrects every tile that looks like the one just
/// corrected, selects the next doubtful tile, or accepts all the doubtful tiles as they are.
fn handle_correction_button(
    action: On<Checking>,
    corrections: Corrections,
    mut editor: Current<&mut AnalysisEditor>,
    mut brush: ResMut<Brush>,
    mut pointing: TilePointer,
    mut commands: Commands,
) {
    match *action {
        Checking::CorrectAlike => {
            let Some(alike) = corrections.look_alikes(&editor) else { return };
            editor.change(None, |drawing| {
                for cell in alike.cells {
                    drawing.paint(cell, alike.should_be);
                }
            });
        }
        Checking::GoToNext => {
            brush.0 = None;
            select_next_doubt(&editor, &mut pointing, &mut commands);
            return;
        }
        Checking::Dismiss => editor.change(None, |drawing| drawing.doubts.tiles.clear()),
    }
    commands.trigger(PositionEdited);
    commands.trigger(Announce(phrase!("done")));
}

/// Selects the next tile that may have been misread from the screenshot, going round to the first after the
/// last. It brings that tile into view, and tells the screen reader where it is.
fn select_next_doubt(editor: &AnalysisEditor, pointing: &mut TilePointer, commands: &mut Commands) {
    let tiles = &editor.drawing().doubts.tiles;
    let selected = tiles.iter().position(|&tile| Some(tile) == pointing.selected.0);
    let next = selected.and_then(|index| tiles.get(index + 1));
    pointing.selected.0 = next.or(tiles.first()).copied();
    if let Some(cell) = pointing.selected.cell_in(editor) {
        pointing.move_cursor(cell);
        commands.trigger(Announce(labels::place(cell)));
    }
}

/// Offers the buttons about tiles that may have been misread from a screenshot: to correct all that look like
/// the one just corrected, to go to the next doubtful one, and to accept them all.
fn offer(editor: Current<&AnalysisEditor>, corrections: Corrections, mut slots: Slots) {
    if let Some(alike) = corrections.look_alikes(&editor) {
        let label =
            phrase!("screenshot-alike", count = alike.cells.len(), content = painting::name(alike.should_be));
        slots.offer_ranked(NOTES, Rank(20), button(label, Checking::CorrectAlike));
    }
    let count = editor.drawing().doubts.tiles.len();
    if count > 0 {
        let next =
            labelled_tool(Icon::Help, phrase!("screenshot-doubtful", count = count), Checking::GoToNext);
        let dismiss = icon_tool(Icon::Check, phrase!("screenshot-all-right"), Checking::Dismiss);
        slots.offer_ranked(NOTES, Rank(20), row(6.0, [next.ink(Ink::Bad).grow(), dismiss]));
    }
}

/// Puts a red frame and a question mark on each tile that may have been misread from the screenshot, and a
/// ring on each that looks like the one just corrected.
fn mark_doubtful_tiles(editor: Current<&AnalysisEditor>, corrections: Corrections, mut marker: Marker) {
    let side = (marker.side() * SIGN_SIZE).min(Icon::SIDE);
    for cell in editor.drawing().doubts.cells(editor.position()) {
        let disc = block().size(side, side).rounded(side).fill(Ink::Surface).ink(Ink::Bad);
        let sign = disc.with_children([icon(Icon::Help).size(side, side)]);
        marker.mark(cell, block().outline(Ink::Bad, 2.0).with_children([sign]));
    }
    // The rings come last, so that they show over the red frames.
    if let Some(alike) = corrections.look_alikes(&editor) {
        for cell in alike.cells {
            marker.ring(cell, Ink::Accent);
        }
    }
}
