//! The position that is being drawn, with the way back through its changes.

use std::collections::VecDeque;

use bevy::prelude::Component;

use crate::locale::Phrase;
use crate::rules::{Cell, Grid, Position, Seen, Side};

/// Undo forgets its oldest steps once they hold more tiles than this.
const MOST_REMEMBERED: usize = 16_000_000;

#[derive(Component)]
pub(super) struct Sketch {
    position: Position,
    before: VecDeque<Position>,
    undone: Vec<Position>,
    /// What the last change was part of. More of the same joins it as one step.
    stroke: Option<Stroke>,
    /// Why the position may not be what the player meant, until they change it.
    pub doubt: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stroke {
    Drag,
    Wheel(Cell),
    Total,
}

impl Sketch {
    pub fn new(position: Position) -> Self {
        Self { position, before: VecDeque::new(), undone: Vec::new(), stroke: None, doubt: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn replace(&mut self, position: Position) {
        self.change(position, None);
    }

    pub fn change(&mut self, position: Position, stroke: Option<Stroke>) {
        if position == self.position {
            return;
        }
        let old = std::mem::replace(&mut self.position, position);
        if std::mem::replace(&mut self.stroke, stroke) != stroke || stroke.is_none() {
            self.before.push_back(old);
        }
        while self.before.iter().map(|old| old.grid().area()).sum::<usize>() > MOST_REMEMBERED {
            self.before.pop_front();
        }
        self.undone.clear();
        self.doubt = None;
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Does nothing beyond a cut side.
    pub fn paint(&mut self, cell: Cell, seen: Seen, stroke: Option<Stroke>) {
        if self.position.inward(cell).is_some() {
            let mut painted = self.position.clone();
            painted.set(cell, seen);
            self.change(painted, stroke);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.before.pop_back().map(|old| std::mem::replace(&mut self.position, old)));
        (self.stroke, self.doubt) = (None, None);
    }

    pub fn redo(&mut self) {
        self.before.extend(self.undone.pop().map(|new| std::mem::replace(&mut self.position, new)));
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

/// `position` with that size. New tiles are hidden.
pub(super) fn extended(position: &Position, side: Side, by: i32) -> Option<Position> {
    let old = position.inner();
    let shift = |near: Side| if side == near { -by as i16 } else { 0 };
    let seen = |cell| {
        old.offset(cell, shift(Side::Left), shift(Side::Top))
            .map_or(Seen::Hidden, |cell| position.get(position.outward(cell)))
    };
    // The numbers on the new side still count the tiles that were taken away.
    let cut = position.cut().with(side, by < 0 || position.cut().has(side));
    Some(Position::part(size_after(old, side, by)?, position.mines(), cut, seen))
}
