//! The position that is being drawn on the analysis board, with its history for undo and redo.

use std::collections::VecDeque;

use bevy::prelude::Component;

use crate::locale::Phrase;
use crate::rules::{BoardKind, Cell, Grid, InnerCell, Position, Seen, Side, Sides, Tiling};
use crate::solver::Doubts;
use crate::store::InPicture;

/// Undo forgets its oldest steps once they hold more tiles than this. It is a round number, there only to
/// bound the memory used.
const MOST_REMEMBERED: usize = 16_000_000;

/// One state of the analysis board.
#[derive(Clone, PartialEq)]
pub(crate) struct Drawing {
    pub position: Position,
    /// What may have been misread from a picture.
    pub doubts: Doubts,
    /// Where the drawing lies in the picture that was read last, if it came from that.
    pub in_picture: Option<InPicture>,
    /// Why the drawing may not be what the player meant. It is shown until they change something.
    pub warning: Option<Phrase>,
}

impl From<Position> for Drawing {
    fn from(position: Position) -> Self {
        Self { position, doubts: Doubts::default(), in_picture: None, warning: None }
    }
}

impl Drawing {
    /// Sets `cell` to show `seen`, and takes it off the list of tiles that may be misread from a screenshot.
    /// It does nothing in the margin, a border of placeholder tiles that stand for the rest of a larger
    /// board.
    pub fn paint(&mut self, cell: Cell, seen: Seen) {
        if let Some(inner) = self.position.without_margin(cell) {
            self.position.set(cell, seen);
            self.doubts.tiles.retain(|&other| other != inner);
        }
    }

    /// Adds hidden tiles at `side`, or takes some away if `steps` is negative. A step is one row or column, or
    /// [two](lines_in_a_step). It does nothing if no board can have that size.
    ///
    /// The list of possibly misread tiles, and the drawing's offset in its screenshot, shift along with the
    /// tiles.
    pub fn extend(&mut self, side: Side, steps: i32) {
        let position = &self.position;
        let old_grid = position.inner().cropped();
        let Some(new_grid) = size_after(old_grid, side, steps) else { return };
        let by = steps * lines_in_a_step(old_grid, side);
        // A change at the left or the top moves every tile by this much.
        let dx = if side == Side::Left { by as i16 } else { 0 };
        let dy = if side == Side::Top { by as i16 } else { 0 };
        // What each tile of the new grid shows: the old tile that moves there, or else a hidden one.
        let tile_at = |cell: Cell| {
            let old_cell = Cell::new(cell.x.wrapping_add_signed(-dx), cell.y.wrapping_add_signed(-dy));
            seen_or_hidden(position, old_cell)
        };
        // A side that loses tiles becomes a cut (the board goes on beyond it), because its numbers still
        // count the tiles that were taken away. Only squares that do not wrap can have cuts.
        let is_cut = old_grid.is_plain() && (by < 0 || position.cropped_sides().has(side));
        let cut = position.cropped_sides().with_only_if(side, is_cut);
        self.position = Position::from_visible_part(new_grid, position.mines(), cut, tile_at);
        // The player has set this side, so it is no longer in doubt.
        self.doubts.sides = self.doubts.sides.without(side);
        let inner = self.position.inner();
        self.doubts.tiles = self.doubts.tiles.iter().filter_map(|&tile| inner.offset(tile, dx, dy)).collect();
        if let Some(InPicture { first_tile: [x, y], .. }) = &mut self.in_picture {
            *x = x.saturating_sub(dx);
            *y = y.saturating_sub(dy);
        }
    }

    /// Moves the tiles to another `kind` of board, which gains hidden tiles if it is too small to wrap. A number
    /// that is too high for the new tiling becomes hidden.
    ///
    /// Cuts and screenshots belong to squares that do not wrap, so the drawing loses both.
    pub(super) fn set_kind(&mut self, kind: BoardKind) {
        let position = &self.position;
        if position.grid().kind() == kind {
            return;
        }
        let grid = position.inner().cropped().grown_to_suit(kind);
        let tile_at = |cell| match seen_or_hidden(position, cell) {
            Seen::Open(number) if number > kind.tiling.highest_number() => Seen::Hidden,
            seen => seen,
        };
        *self = Position::from_visible_part(grid, position.mines(), Sides::NONE, tile_at).into();
    }

    /// Sets whether `side` is cut, which means that the real board goes on beyond it, or is the board's edge.
    /// That side is then no longer in doubt.
    pub(super) fn set_side(&mut self, side: Side, kind: SideKind) {
        self.position = self.position.with_total_and_cropped_sides(
            self.position.mines(),
            self.position.cropped_sides().with_only_if(side, kind == SideKind::Cut),
        );
        self.doubts.sides = self.doubts.sides.without(side);
    }
}

/// What `position` shows at `cell`, which is counted from inside any margin. Beyond its sides, all is hidden.
fn seen_or_hidden(position: &Position, cell: Cell) -> Seen {
    let tile = InnerCell::from_cropped(cell);
    if position.inner().contains(tile) { position.get_inner(tile) } else { Seen::Hidden }
}

/// What lies at one side of the analysis board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SideKind {
    /// The real board ends there.
    Edge,
    /// The real board goes on beyond it.
    Cut,
}

/// The state of the analysis board: its drawing, and the steps that undo and redo lead to.
#[derive(Component)]
pub(super) struct AnalysisEditor {
    now: Drawing,
    /// The drawings that undo leads back to, with the latest last.
    before: VecDeque<Drawing>,
    /// The drawings that redo leads on to, with the next last.
    undone: Vec<Drawing>,
    /// The stroke that the last change was part of.
    stroke: Option<Stroke>,
}

/// A run of changes that undo takes back as one step.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    /// Painting by dragging over the tiles.
    Drag,
    /// Turning the wheel over this tile.
    Wheel(Cell),
    /// Adjusting the number of mines.
    Total,
}

impl AnalysisEditor {
    pub fn new(now: Drawing) -> Self {
        Self { now, before: VecDeque::new(), undone: Vec::new(), stroke: None }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.now
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Replaces the analysis board's whole drawing (its position) with another, as one step that can be
    /// undone.
    pub fn replace(&mut self, drawing: Drawing) {
        // `in_picture` links a drawing to the screenshot that it was read from. Only the newest screenshot is
        // kept, so unlink every drawing in the history from older ones.
        if let Some(new) = drawing.in_picture {
            for old in self.before.iter_mut().chain([&mut self.now]) {
                old.in_picture.take_if(|old| old.id != new.id);
            }
        }
        self.change(None, |now| *now = drawing);
    }

    /// Edits the analysis board's position (the drawing) with `change`, and records the edit for undo. It
    /// also clears the drawing's warning.
    ///
    /// `stroke` names the gesture, such as a drag, that the edit is part of. Consecutive edits with the same
    /// stroke are undone together. With `None`, the edit is undone by itself.
    pub fn change(&mut self, stroke: Option<Stroke>, change: impl FnOnce(&mut Drawing)) {
        let old = self.now.clone();
        self.now.warning = None;
        change(&mut self.now);
        if old == self.now {
            return;
        }
        let continues_stroke = stroke.is_some() && stroke == self.stroke;
        self.stroke = stroke;
        if !continues_stroke {
            self.before.push_back(old);
        }
        // Limit the history's memory, counted in tiles, by dropping the oldest steps.
        while self.before.iter().map(|old| old.position.grid().area()).sum::<usize>() > MOST_REMEMBERED {
            self.before.pop_front();
        }
        // After a new edit there is nothing to redo.
        self.undone.clear();
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to the drawing before the last step, if there is one, and keeps the present one for redo.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.before.pop_back() {
            self.undone.push(std::mem::replace(&mut self.now, earlier));
        }
        self.end_stroke();
    }

    /// Goes forward to the drawing that was undone last, if there is one.
    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.before.push_back(std::mem::replace(&mut self.now, later));
        }
    }
}

/// How many rows or columns are added or taken away at `side` at a time.
fn lines_in_a_step(grid: Grid, side: Side) -> i32 {
    match side {
        // One row would turn the even rows into odd ones, and so give every hexagon other neighbours.
        Side::Top if grid.tiling() == Tiling::Hex => 2,
        Side::Top | Side::Bottom => grid.kind().rows_at_a_time().into(),
        Side::Left | Side::Right => 1,
    }
}

/// The size after so many `steps` of adding rows or columns at `side`, if there can be such a board.
pub(super) fn size_after(grid: Grid, side: Side, steps: i32) -> Option<Grid> {
    let by = steps * lines_in_a_step(grid, side);
    let mut width = u64::from(grid.width());
    let mut height = u64::from(grid.height());
    match side {
        Side::Left | Side::Right => width = width.checked_add_signed(by.into())?,
        Side::Top | Side::Bottom => height = height.checked_add_signed(by.into())?,
    }
    Grid::new(width, height).ok()?.with_kind(grid.kind()).ok()
}
