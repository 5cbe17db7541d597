//! Proving only from what is sure, in a position that may have been misread.

use super::{Analysis, Contradiction, Odds, hint};
use crate::rules::{Cell, InnerCell, MineOrSafe, Position, Seen, Side, Sides};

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

    /// Chooses a question for the player, when a screenshot may have been misread and the sure parts prove no
    /// tile safe. A doubt is one such question: does this tile show this number, or does the board end at
    /// this side?
    ///
    /// It gives a doubt whose confirmation, alone or with a few others, would prove some tile safe. `None` if
    /// even confirming them all would not.
    pub fn worth_asking(&self, position: &Position) -> Option<Doubt> {
        let is_number = |tile: &InnerCell| position.get_inner(*tile).number().is_some();
        let numbers = self.tiles.iter().copied().filter(is_number).take(MOST_ASKED_ABOUT);
        let all: Vec<_> = self.sides.iter().map(Doubt::Ends).chain(numbers.map(Doubt::Shows)).collect();
        let gives_a_safe_tile = |confirmed: &[Doubt]| self.has_a_safe_tile_given(position, confirmed);
        if let Some(&alone) = all.iter().find(|&&doubt| gives_a_safe_tile(&[doubt])) {
            return Some(alone);
        }
        if all.is_empty() || !gives_a_safe_tile(&all) {
            return None;
        }
        // No one doubt is enough, so start from them all and drop each that is not needed.
        let mut needed = all;
        for index in (0..needed.len()).rev() {
            let dropped = needed.remove(index);
            if !gives_a_safe_tile(&needed) {
                needed.insert(index, dropped);
            }
        }
        needed.first().copied()
    }

    /// Whether some tile would be provably safe if the player `confirmed` these doubts about how the
    /// position was read. Each confirms that a tile shows what was read, or that the board really ends at a
    /// side where it seemed to be cropped.
    fn has_a_safe_tile_given(&self, position: &Position, confirmed: &[Doubt]) -> bool {
        let sides_still_cropped =
            position.cropped_sides().iter().filter(|&side| !confirmed.contains(&Doubt::Ends(side))).collect();
        let tiles =
            self.tiles.iter().copied().filter(|&tile| !confirmed.contains(&Doubt::Shows(tile))).collect();
        let remaining_doubts = Self { tiles, sides: Sides::NONE };
        let with_confirmed_edges =
            position.with_total_and_cropped_sides(position.mines(), sides_still_cropped);
        let odds = remaining_doubts.odds(&with_confirmed_edges);
        odds.is_ok_and(|odds| odds.lowest() == Some(0.0))
    }

    /// The odds, a hint and the best move for a position that may have been misread, with each doubtful
    /// tile treated as hidden. A doubtful tile gets no odds and is never offered as the move, since it may
    /// be open already.
    pub fn analyze(&self, position: &Position) -> Result<Analysis, Contradiction> {
        let sure = self.sure_part(position);
        let doubtful = self.cells(position);
        if doubtful.is_empty() {
            return super::analyze(&sure, None);
        }
        let odds = super::odds(&sure)?;
        // The hint must not point at a doubtful tile. So tell the hint search that the provably safe ones are
        // already known to be safe, and it will look for another.
        let needing_no_hint: Vec<_> = doubtful
            .iter()
            .filter(|&&cell| odds.chance(cell) == Some(0.0))
            .map(|&cell| (cell, MineOrSafe::Safe))
            .collect();
        let odds = odds.without(&doubtful);
        let hint = if odds.lowest() == Some(0.0) { hint::hint(&sure, &needing_no_hint, None) } else { None };
        let best = hint.as_ref().map(|hint| hint.cell).or(odds.least_risky());
        Ok(Analysis { odds, hint, best })
    }
}
