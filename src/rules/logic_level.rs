//! A level: a whole board that starts with some tiles open.

use super::{Cell, Game, Layout, Move, PlayOptions};

/// A board that starts with some tiles open, and is meant to be cleared by logic alone.
///
/// It prints and parses as the text of a level's file. See [`levels`](crate::levels).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogicLevel {
    /// The mines, the holes and the silent tiles.
    pub layout: Layout,
    /// The safe tiles that are opened at the start. A level that was read has them in reading order.
    pub open: Vec<Cell>,
}

impl LogicLevel {
    /// The game as the player first sees it. Each tile in `open` is opened as a click would open it, so a
    /// blank opens its neighbours too.
    pub fn start(&self) -> Game {
        let mut game = Game::new(&self.layout);
        for &cell in &self.open {
            game.play(Move::Open(cell), PlayOptions::default());
        }
        game
    }
}
