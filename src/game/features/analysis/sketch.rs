//! The position that is being drawn, with the way back through its changes.

use std::collections::VecDeque;

use bevy::prelude::Component;

use crate::locale::Phrase;
use crate::rules::{Cell, Grid, InnerCell, Position, Seen, Side};
use crate::solver::Doubts;
use crate::store::InPicture;

/// Undo forgets its oldest steps once they hold more tiles than this.
const MOST_REMEMBERED: usize = 16_000_000;

/// One state of the board.
#[derive(Clone, PartialEq)]
pub(crate) struct Drawing {
    pub position: Position,
    /// What may have been misread from a picture.
    pub doubts: Doubts,
    /// If it is from the picture that was read last, where it lies in that.
    pub in_picture: Option<InPicture>,
    /// Why it may not be what the player meant, until they change it.
    pub doubt: Option<Phrase>,
}

impl From<Position> for Drawing {
    fn from(position: Position) -> Self {
        Self { position, doubts: Doubts::default(), in_picture: None, doubt: None }
    }
}

impl Drawing {
    /// Does nothing beyond a cut side.
    pub fn paint(&mut self, cell: Cell, seen: Seen) {
        if let Some(inner) = self.position.without_margin(cell) {
            self.position.set(cell, seen);
            self.doubts.tiles.retain(|&other| other != inner);
        }
    }

    /// Adds `by` lines of hidden tiles at `side`, or takes some away, if there can be such a board.
    pub fn extend(&mut self, side: Side, by: i32) {
        let (old, position) = (self.position.inner(), &self.position);
        let Some(new) = size_after(old.cropped(), side, by) else { return };
        let [dx, dy] = [Side::Left, Side::Top].map(|near| if side == near { by as i16 } else { 0 });
        let seen = |cell| {
            old.offset(InnerCell::from_cropped(cell), -dx, -dy)
                .map_or(Seen::Hidden, |cell| position.get_inner(cell))
        };
        // The numbers on the new side still count the tiles that were taken away.
        let cut = position.cut().with(side, by < 0 || position.cut().has(side));
        self.position = Position::part(new, position.mines(), cut, seen);
        self.doubts.sides = self.doubts.sides.with(side, false);
        let inner = self.position.inner();
        self.doubts.tiles = self.doubts.tiles.iter().filter_map(|&tile| inner.offset(tile, dx, dy)).collect();
        if let Some(InPicture { first_tile: [x, y], .. }) = &mut self.in_picture {
            *x = x.saturating_sub(dx);
            *y = y.saturating_sub(dy);
        }
    }

    /// Says whether the board goes on beyond `side`, which is then no longer in doubt.
    pub fn set_side(&mut self, side: Side, is_cut: bool) {
        self.position = self.position.framed(self.position.mines(), self.position.cut().with(side, is_cut));
        self.doubts.sides = self.doubts.sides.with(side, false);
    }
}

#[derive(Component)]
pub(super) struct Sketch {
    now: Drawing,
    before: VecDeque<Drawing>,
    undone: Vec<Drawing>,
    /// What the last change was part of. More of the same joins it as one step.
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Drag,
    Wheel(Cell),
    Total,
}

impl Sketch {
    pub fn new(now: Drawing) -> Self {
        Self { now, before: VecDeque::new(), undone: Vec::new(), stroke: None }
    }

    pub fn drawing(&self) -> &Drawing {
        &self.now
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Starts on something else, from which undo leads back.
    pub fn replace(&mut self, drawing: Drawing) {
        // Only one picture is kept.
        if let Some(new) = drawing.in_picture {
            for old in self.before.iter_mut().chain([&mut self.now]) {
                old.in_picture.take_if(|old| old.id != new.id);
            }
        }
        self.change(None, |now| *now = drawing);
    }

    pub fn change(&mut self, stroke: Option<Stroke>, change: impl FnOnce(&mut Drawing)) {
        let old = self.now.clone();
        self.now.doubt = None;
        change(&mut self.now);
        if old == self.now {
            return;
        }
        if std::mem::replace(&mut self.stroke, stroke) != stroke || stroke.is_none() {
            self.before.push_back(old);
        }
        while self.before.iter().map(|old| old.position.grid().area()).sum::<usize>() > MOST_REMEMBERED {
            self.before.pop_front();
        }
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

    pub fn undo(&mut self) {
        self.undone.extend(self.before.pop_back().map(|old| std::mem::replace(&mut self.now, old)));
        self.end_stroke();
    }

    pub fn redo(&mut self) {
        self.before.extend(self.undone.pop().map(|new| std::mem::replace(&mut self.now, new)));
    }
}

/// The size with `by` more rows or columns at `side`, if there can be such a board.
pub(super) fn size_after(grid: Grid, side: Side, by: i32) -> Option<Grid> {
    let more = |length: u16, sides: [Side; 2]| {
        u64::from(length).checked_add_signed(if sides.contains(&side) { by.into() } else { 0 })
    };
    Grid::new(more(grid.width(), [Side::Left, Side::Right])?, more(grid.height(), [Side::Top, Side::Bottom])?)
        .ok()
}
