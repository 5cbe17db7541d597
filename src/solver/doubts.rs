//! Proving only from what is sure, in a position that may have been misread.

use super::{Analysis, Contradiction, Odds, hint};
use crate::rules::{Cell, InnerCell, Position, Seen, Side, Sides};

/// Only the first so many doubtful numbers are considered for a question, since each costs a count.
const MOST_ASKED_ABOUT: usize = 100;

/// One thing that a player can confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// The board ends at this side.
    Ends(Side),
    /// This tile shows what was read.
    Shows(InnerCell),
}

/// What may be wrong with a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Doubts {
    /// The tiles that may have been misread.
    pub tiles: Vec<InnerCell>,
    /// The cut sides that may really be the board's end.
    pub sides: Sides,
}

impl Doubts {
    /// `position` with each doubtful tile hidden. A hidden tile may be anything, so what is proved
    /// of this holds whatever those tiles show.
    pub fn sure_part(&self, position: &Position) -> Position {
        let mut sure = position.clone();
        for &tile in &self.tiles {
            sure.set(position.with_margin(tile), Seen::Hidden);
        }
        sure
    }

    /// The doubtful tiles, in the cells of `position`.
    pub fn cells(&self, position: &Position) -> Vec<Cell> {
        self.tiles.iter().map(|&tile| position.with_margin(tile)).collect()
    }

    /// The odds of the sure part. A doubtful tile has none, since it may be open.
    pub fn odds(&self, position: &Position) -> Result<Odds, Contradiction> {
        Ok(super::odds(&self.sure_part(position))?.without(&self.cells(position)))
    }

    /// For a position whose sure part has no safe tile: a doubt to ask the player about. Confirming it,
    /// alone or with a few more, would lead to a safe tile.
    pub fn worth_asking(&self, position: &Position) -> Option<Doubt> {
        let is_number = |tile: &InnerCell| position.get_inner(*tile).number().is_some();
        let numbers = self.tiles.iter().copied().filter(is_number).take(MOST_ASKED_ABOUT);
        let all: Vec<_> = self.sides.iter().map(Doubt::Ends).chain(numbers.map(Doubt::Shows)).collect();
        let unlocks = |confirmed: &[Doubt]| self.has_a_safe_tile_given(position, confirmed);
        if let Some(&alone) = all.iter().find(|&&doubt| unlocks(&[doubt])) {
            return Some(alone);
        }
        if all.is_empty() || !unlocks(&all) {
            return None;
        }
        // No one doubt is enough, so start from them all and drop each that is not needed.
        let mut needed = all;
        for index in (0..needed.len()).rev() {
            let dropped = needed.remove(index);
            if !unlocks(&needed) {
                needed.insert(index, dropped);
            }
        }
        needed.first().copied()
    }

    /// Whether some tile would be provably safe once the `confirmed` doubts were settled.
    fn has_a_safe_tile_given(&self, position: &Position, confirmed: &[Doubt]) -> bool {
        let cut = position.cut().iter().filter(|&side| !confirmed.contains(&Doubt::Ends(side))).collect();
        let tiles =
            self.tiles.iter().copied().filter(|&tile| !confirmed.contains(&Doubt::Shows(tile))).collect();
        let odds = Self { tiles, sides: Sides::NONE }.odds(&position.framed(position.mines(), cut));
        odds.is_ok_and(|odds| odds.lowest() == Some(0.0))
    }

    /// What [`analyze`](super::analyze) says of the sure part. It never offers a doubtful tile as the move.
    pub fn analyze(&self, position: &Position) -> Result<Analysis, Contradiction> {
        let sure = self.sure_part(position);
        let doubtful = self.cells(position);
        if doubtful.is_empty() {
            return super::analyze(&sure, None);
        }
        let odds = super::odds(&sure)?;
        let needing_no_hint: Vec<_> = doubtful
            .iter()
            .filter(|&&cell| odds.chance(cell) == Some(0.0))
            .map(|&cell| (cell, false))
            .collect();
        let odds = odds.without(&doubtful);
        let hint = if odds.lowest() == Some(0.0) { hint::hint(&sure, &needing_no_hint, None) } else { None };
        let best = hint.as_ref().map(|hint| hint.cell).or(odds.least_risky());
        Ok(Analysis { odds, hint, best })
    }
}
