//! Fair play: a forced guess never loses, and under strict a needless one always does.
//!
//! A [`Referee`] sees each event before the game does, and lays the mines again where the rule calls
//! for it. New mines agree with all that is on the board, and undone moves that they contradict leave
//! the log. So the log replays on the final layout as any other game's does.

mod amend;
mod relay;

use std::sync::Arc;

pub(crate) use amend::amended;

use crate::replay::{Event, Input, Playback, Recording, Verdict};
use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, Rule, tile};
use crate::solver::Solver;

/// Follows one game, and applies a [`Rule`] to it.
#[derive(Debug)]
pub struct Referee {
    rule: Rule,
    seed: u64,
    layout: Arc<Layout>,
    playback: Playback,
    /// What follows from the board as it stands. An undo drops it.
    solver: Option<Solver>,
}

impl Referee {
    /// Takes up a game after the events that it already has, which are not judged again.
    pub fn new(recording: &Recording, rule: Rule, seed: u64) -> Self {
        let layout = recording.layout.clone();
        Self { rule, seed, playback: Playback::after(&layout, &recording.events), solver: None, layout }
    }

    /// Takes the game's next event, and gives the layout to play it on if mines may have moved.
    ///
    /// A guess that was right anyway costs the same work, and gives the layout that the game already
    /// has. Treat both alike, so that the time taken does not tell them apart.
    pub fn follow(&mut self, event: Event) -> Option<Arc<Layout>> {
        let layout = self.judge(event.input);
        if let Some(layout) = &layout {
            self.playback.game.relay(layout);
            self.layout = layout.clone();
        }
        self.play(event);
        layout
    }

    /// Whether [`Self::follow`] can take `input` from the nearest numbers, and so with no wait on any board.
    pub(crate) fn is_instant(&mut self, input: Input) -> bool {
        let cells = self.cells_to_judge(input);
        cells.is_empty()
            || self.solver.as_mut().is_some_and(|solver| solver.standing_from_nearby(&cells).is_some())
    }

    /// The cells that `input` opens, unless the rule has no say.
    fn cells_to_judge(&self, input: Input) -> Vec<Cell> {
        let game = &self.playback.game;
        let played = self.playback.controls.foresee(game.grid(), input).filter(|_| game.outcome().is_none());
        let cells =
            played.map_or_else(Vec::new, |played| tile::targets(game.grid(), played, |cell| game.tile(cell)));
        // The board shows that its marked start is safe.
        if cells == self.layout.start().as_slice() { Vec::new() } else { cells }
    }

    fn judge(&mut self, input: Input) -> Option<Arc<Layout>> {
        let cells = self.cells_to_judge(input);
        if cells.is_empty() {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| Solver::new(&self.playback.game.position()));
        let must_lose = match Verdict::of(solver.standing(&cells)?, Some(self.rule)) {
            Verdict::Forgiven => false,
            Verdict::Punished => true,
            _ => return None,
        };

        // The same moves give the same mines, whatever the pointer did and however often it was resumed.
        let game = &self.playback.game;
        let mut rng = SeededRng::branch(self.seed, u64::from(game.tally().opened) + 1);
        let (shown, start) = (game.position(), self.layout.start());
        let mut relay =
            |cells: &[Cell], start| relay::with(&self.layout, &shown, start, cells, must_lose, &mut rng);
        let relaid = match must_lose {
            true => cells.chunks(1).find_map(|cell| relay(cell, start)),
            false => relay(&cells, start).or_else(|| relay(&cells, None)),
        }?;
        let loses = cells.iter().any(|&cell| self.layout.is_mine(cell));
        Some(if loses == must_lose { self.layout.clone() } else { Arc::new(relaid) })
    }

    fn play(&mut self, event: Event) {
        let opened = self.playback.game.tally().opened;
        self.playback.step(event);
        let game = &self.playback.game;
        if game.tally().opened < opened {
            self.solver = None;
        } else if let Some(solver) = self.solver.as_mut().filter(|_| game.tally().opened > opened) {
            solver.see(game.last_changed(), |cell| game.tile(cell).seen());
        }
    }
}

#[cfg(test)]
mod tests;
