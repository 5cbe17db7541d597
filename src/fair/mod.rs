//! Fair play: a forced guess never loses, and under strict a needless one always does.
//!
//! A [`Referee`] sees each event before the game does, and lays the mines again where the rule calls
//! for it. New mines agree with everything ever shown, so the log replays on the final layout as any
//! other game's does.

mod relay;

use std::sync::Arc;

use crate::generator::SeededRng;
use crate::replay::{Event, Input, Playback, Recording};
use crate::rules::{Cell, Layout, Mode, Position, tile};
use crate::solver::lattice::{Lattice, Site};
use crate::solver::standing::Standing;
use crate::solver::{self, Solver};

/// What becomes of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A forced guess is safe if it can be. A needless one takes its natural chance.
    Fair,
    /// A forced guess is safe if it can be. A needless one loses.
    Strict,
}

impl Rule {
    /// The rule for a game in `mode`. `None` if its mines never move.
    pub fn of(mode: Mode, strict: bool) -> Option<Self> {
        if strict && mode.can_be_strict() {
            return Some(Self::Strict);
        }
        (mode == Mode::Fair).then_some(Self::Fair)
    }
}

/// Whether no hidden cell is provably safe, so that every guess is forced.
pub fn is_forced(position: &Position) -> bool {
    solver::odds(position).is_ok_and(|odds| odds.lowest().is_some_and(|risk| risk > 0.0 && risk < 1.0))
}

/// Follows one game, and applies a [`Rule`] to it.
#[derive(Debug)]
pub struct Referee {
    rule: Rule,
    seed: u64,
    layout: Arc<Layout>,
    playback: Playback,
    /// What follows from the board as it stands. An undo drops it.
    solver: Option<Solver>,
    /// Every number ever shown, undone moves included.
    shown: Position,
    /// Whether the game has ever ended, which shows every mine.
    has_ended: bool,
}

impl Referee {
    /// Takes up a game after the events that it already has, which are not judged again.
    pub fn new(recording: &Recording, rule: Rule, seed: u64) -> Self {
        let layout = recording.layout.clone();
        let mut referee = Self {
            rule,
            seed,
            playback: Playback::new(&layout),
            solver: None,
            shown: Position::hidden(layout.grid(), layout.mine_count()),
            has_ended: false,
            layout,
        };
        recording.events.iter().for_each(|&event| referee.play(event));
        referee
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
    pub fn is_instant(&mut self, input: Input) -> bool {
        let sites = self.sites(&self.cells_to_judge(input));
        sites.is_empty()
            || self.solver.as_mut().is_some_and(|solver| solver.standing_from_nearby(&sites).is_some())
    }

    /// False once the game has ended, even if that was undone: every mine has then been shown.
    pub fn can_move_mines(&self) -> bool {
        !self.has_ended
    }

    /// The cells that `input` opens, unless the rule has no say. The deal looks after the first click.
    fn cells_to_judge(&self, input: Input) -> Vec<Cell> {
        let game = &self.playback.game;
        let played = self.playback.controls.foresee(game.grid(), input);
        let judged = played.filter(|_| self.playback.started_ms.is_some() && !self.has_ended);
        judged.map_or_else(Vec::new, |played| tile::targets(game.grid(), played, |cell| game.tile(cell)))
    }

    fn sites(&self, cells: &[Cell]) -> Vec<Site> {
        let lattice = Lattice::new(self.layout.grid());
        cells.iter().map(|&cell| lattice.site(cell)).collect()
    }

    fn judge(&mut self, input: Input) -> Option<Arc<Layout>> {
        let cells = self.cells_to_judge(input);
        if cells.is_empty() {
            return None;
        }
        let sites = self.sites(&cells);
        let solver = self.solver.get_or_insert_with(|| Solver::new(&self.playback.game.position()));
        let must_lose = match (solver.standing(&sites)?, self.rule) {
            (Standing::Forced, _) => false,
            (Standing::Needless, Rule::Strict) => true,
            _ => return None,
        };
        // The same moves give the same mines, whatever the pointer did and however often it was resumed.
        let numbers_shown = self.shown.cells().iter().filter(|seen| seen.number().is_some()).count();
        let mut rng = SeededRng::branch(self.seed, numbers_shown as u64 + 1);
        let mut relay = |cells: &[Cell]| relay::with(&self.layout, &self.shown, cells, must_lose, &mut rng);
        let relaid = if must_lose { cells.chunks(1).find_map(&mut relay) } else { relay(&cells) }?;
        let loses = cells.iter().any(|&cell| self.layout.is_mine(cell));
        Some(if loses == must_lose { self.layout.clone() } else { Arc::new(relaid) })
    }

    fn play(&mut self, event: Event) {
        let opened = self.playback.game.tally().opened;
        self.playback.step(event);
        let game = &self.playback.game;
        self.has_ended |= game.outcome().is_some();
        if game.tally().opened < opened {
            self.solver = None;
        } else if game.tally().opened > opened {
            game.last_changed().for_each(|cell| self.shown.set(cell, game.tile(cell).seen()));
            if let Some(solver) = &mut self.solver {
                solver.see(game.last_changed(), |cell| game.tile(cell).seen());
            }
        }
    }
}

#[cfg(test)]
mod tests;
