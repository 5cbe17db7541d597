//! Fair play: a forced guess never loses, and under strict a needless one always does.
//!
//! A [`Referee`] sees each event before the game does, and lays the mines again where the rule calls
//! for it. New mines agree with all that is on the board, and undone moves that they contradict leave
//! the log. So the log replays on the final layout as any other game's does.

mod amend;
mod relay;

use std::sync::Arc;

pub(crate) use amend::events_replayable_on;

use crate::replay::{Event, Input, Playback, Recording, Verdict};
use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, MineOrSafe, Rule, tile};
use crate::solver::Solver;

/// Follows one game, and applies a [`Rule`] to it.
#[derive(Debug)]
pub struct Referee {
    rule: Rule,
    seed: u64,
    layout: Arc<Layout>,
    playback: Playback,
    /// What has been proved of the board so far. It is made when first needed, and dropped by an undo.
    solver: Option<Solver>,
}

impl Referee {
    /// Takes up a game after the events that it already has, which are not judged again.
    pub fn new(recording: &Recording, rule: Rule, seed: u64) -> Self {
        let layout = recording.layout.clone();
        Self { rule, seed, playback: Playback::after(&layout, &recording.events), solver: None, layout }
    }

    /// Plays the game's next event under the fair-play rule, which moves hidden mines to decide how a guess
    /// ends. If the rule applies to this event, returns the layout of mines to play it on.
    ///
    /// The layout may be the same as before, if the guess already ends as it should. Callers must treat it as
    /// new anyway, so that the time taken does not reveal whether mines moved.
    pub fn follow(&mut self, event: Event) -> Option<Arc<Layout>> {
        let layout = self.layout_required_by_rule(event.input);
        if let Some(layout) = &layout {
            self.playback.game.move_mines_to(layout);
            self.layout = layout.clone();
        }
        self.play(event);
        layout
    }

    /// Whether the nearest numbers are enough to judge `input`, so that [`Self::follow`] will be quick on any board.
    pub(crate) fn is_instant(&mut self, input: Input) -> bool {
        let cells = self.cells_to_judge(input);
        cells.is_empty()
            || self.solver.as_mut().is_some_and(|solver| solver.classify_by_nearby_numbers(&cells).is_some())
    }

    /// The cells that `input` would open, for the fair-play rule to judge as a possible guess. There are none
    /// if the game is over, or if it opens only the cell that the board marks as a safe start.
    fn cells_to_judge(&self, input: Input) -> Vec<Cell> {
        let game = &self.playback.game;
        if game.outcome().is_some() {
            return Vec::new();
        }
        let Some(played) = self.playback.controls.preview_move(game.grid(), input) else {
            return Vec::new();
        };
        let cells = tile::cells_opened_by(game.grid(), played, |cell| game.tile(cell));
        // The board shows that its marked start is safe.
        let is_marked_start = cells == self.layout.start().as_slice();
        if is_marked_start { Vec::new() } else { cells }
    }

    /// Applies the fair-play rule to `input`: a guess that the player cannot avoid must be safe, and in
    /// strict mode one that they could have avoided must lose. Gives a layout on which that is so, which is
    /// the present one if it will do. `None` if the rule does not apply to this input, or no such layout is
    /// found.
    fn layout_required_by_rule(&mut self, input: Input) -> Option<Arc<Layout>> {
        let cells = self.cells_to_judge(input);
        if cells.is_empty() {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| Solver::new(&self.playback.game.position()));
        // The solver classes the move as safe, a certain mine, or a guess. The rule then says whether a guess
        // is made safe (`Forgiven`) or made to lose (`Punished`).
        let must_lose = match Verdict::of(solver.classify_move(&cells)?, Some(self.rule)) {
            Verdict::Forgiven => false,
            Verdict::Punished => true,
            _ => return None,
        };
        // New mines are laid even if the old ones will do, so that the time taken gives nothing away.
        let with_moved_mines = self.resample_layout(&cells, must_lose)?;
        let loses = cells.iter().any(|&cell| self.layout.is_mine(cell));
        Some(if loses == must_lose { self.layout.clone() } else { Arc::new(with_moved_mines) })
    }

    /// A new random layout that fits the open numbers, with a mine in one of `cells` if `must_lose`, and
    /// otherwise in none of them. `None` if none is found.
    fn resample_layout(&self, cells: &[Cell], must_lose: bool) -> Option<Layout> {
        let game = &self.playback.game;
        // The random numbers depend only on the seed and on how many tiles are open. So the same moves always
        // give the same mines, even in a game that was saved and resumed.
        let mut rng = SeededRng::branch(self.seed, u64::from(game.tile_counts().opened) + 1);
        let shown = game.position();
        let start = self.layout.start();
        let mut sample = |cells: &[Cell], start| {
            relay::sample(&self.layout, &shown, start, cells, MineOrSafe::mine_if(must_lose), &mut rng)
        };
        if must_lose {
            cells.iter().find_map(|&cell| sample(&[cell], start))
        } else {
            // `start` is the cell that the board marks as safe to begin on. It is kept clear if possible, but
            // making the guess safe matters more.
            sample(cells, start).or_else(|| sample(cells, None))
        }
    }

    /// Plays `event` on the referee's own copy of the game, and keeps the solver in step with that.
    fn play(&mut self, event: Event) {
        let opened_before = self.playback.game.tile_counts().opened;
        self.playback.step(event);
        let game = &self.playback.game;
        let opened = game.tile_counts().opened;
        if opened < opened_before {
            // This was an undo, so the solver knows too much. A new one is made when it is next needed.
            self.solver = None;
        } else if opened > opened_before
            && let Some(solver) = &mut self.solver
        {
            solver.see(game.last_changed(), |cell| game.tile(cell).seen());
        }
    }
}

#[cfg(test)]
mod tests;
