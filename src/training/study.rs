//! Which patterns the player's own games offered, and which they missed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Tallies;
use crate::replay::{Input, JudgedMove, Playback, Recording, Replay, Shown, Verdict};
use crate::rules::{Cell, Grid, Move, Position};
use crate::solver::hint::{self, Hint};
use crate::solver::{self, Deductions, Pattern};

/// A game on a larger board would take too long, and its hints are not about the whole of it.
const MOST_CELLS: usize = 2_500;

/// The findings from the oldest games in the history. Newer ones are added a game at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    games: usize,
    /// The id of the last of them.
    last: Option<u64>,
    pub tallies: Tallies,
}

impl Study {
    /// How many of the history's games, given by their ids, have been added. If games have been slipped
    /// in among those, as an import does, it starts again.
    pub fn catch_up(&mut self, mut ids: impl Iterator<Item = u64>) -> usize {
        if self.games.checked_sub(1).map(|index| ids.nth(index)) != self.last.map(Some) {
            *self = Self::default();
        }
        self.games
    }

    /// Whether the replay of a game of this size is of any use.
    pub fn reads(size: Grid) -> bool {
        size.area() <= MOST_CELLS
    }

    /// Adds the next game. One whose replay is lost counts for nothing.
    pub fn add(&mut self, id: u64, replay: Option<&Replay>) {
        self.games += 1;
        self.last = Some(id);
        let Some(replay) = replay.filter(|replay| Self::reads(replay.recording.layout.grid())) else {
            return;
        };
        let review = replay.review();
        // The safe tiles of the proofs that were missed, and of those among them that a hint told.
        let mut missed = BTreeSet::new();
        let mut told = BTreeSet::new();
        let mut last_ms = 0;
        for (judged, way) in review.iter().zip(ways(&replay.recording, &review)) {
            let ms = judged.ms.saturating_sub(last_ms);
            last_ms = judged.ms;
            let Some(way) = way else { continue };
            let is_hinted = judged.shown == Some(Shown::Hint);
            if judged.shown.is_some() && !is_hinted {
                // With the answers in sight, nothing is learnt of the player.
                continue;
            }
            // Asking for the way forward is missing it. One proof is one miss, however many tiles it decides.
            let is_miss = is_hinted || judged.verdict.is_mistake();
            let is_new = if is_miss {
                way.safe.iter().any(|cell| !missed.contains(cell))
            } else {
                !told.contains(&judged.cell)
            };
            if is_new && let Some(pattern) = way.pattern {
                self.tallies.count(pattern, !is_miss, ms);
            }
            if is_hinted {
                told.extend(way.safe.iter().copied());
            }
            missed.extend(way.safe);
        }
    }
}

/// The simplest proof that was on offer at a move.
#[derive(Clone)]
struct Way {
    pattern: Option<Pattern>,
    /// The tiles that it shows to be safe. They are worked out only if it was missed.
    safe: Vec<Cell>,
}

impl Way {
    /// A player who found a proof found the mines that it rests on too, so their flags do not shorten it.
    fn found(position: &Position, opened: Cell) -> Self {
        Self { pattern: solver::way_forward(position, Some(opened)), safe: Vec::new() }
    }

    /// The proof that Hint or Why tells a player who is working `near` a tile.
    fn missed(position: &Position, near: Option<Cell>) -> Option<Self> {
        let odds = solver::odds(position).ok().filter(|odds| odds.lowest() == Some(0.0))?;
        let proof = hint::hint(position, &hint::right_flags(position, &odds), near)?;
        Some(Self { pattern: proof.pattern(), safe: safe_tiles(&proof).collect() })
    }

    /// The log does not say which proof was told. If the player then opened a tile that this one does not
    /// come to, they were told that tile's.
    fn include_proof_of(&mut self, position: &Position, opened: Cell) {
        if !self.safe.contains(&opened)
            && let Ok(odds) = solver::odds(position)
            && let Some(proof) = hint::proof_of(position, &hint::right_flags(position, &odds), opened)
        {
            self.safe.extend(safe_tiles(&proof));
        }
    }
}

fn safe_tiles(proof: &Hint) -> impl Iterator<Item = Cell> {
    proof.steps.iter().flat_map(|step| step.safe.iter().copied())
}

/// For each move of `review`, the pattern of the simplest proof that was on offer, if it has a name.
pub(crate) fn ways_forward(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<Pattern>> {
    ways(recording, review).into_iter().map(|way| way?.pattern).collect()
}

fn ways(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<Way>> {
    let mut ways = vec![None; review.len()];
    if recording.layout.grid().area() > MOST_CELLS {
        return ways;
    }
    let mut moves = review.iter().zip(&mut ways).peekable();
    let mut playback = Playback::new(&recording.layout);
    // Follows the game by single numbers, which tells most moves from those that need a search.
    let mut by_singles: Option<Deductions> = None;
    // The first hint since a tile was opened. It is worked out where it was asked for, since the flags
    // that it calls for make it look easier.
    let mut hinted: Option<Way> = None;
    for (index, &event) in recording.events.iter().enumerate() {
        let position = || playback.game.position();
        if event.input == Input::Shown(Shown::Hint) && hinted.is_none() {
            hinted = Way::missed(&position(), playback.last_move.map(Move::cell));
        }
        if let Some((judged, way)) = moves.next_if(|(judged, _)| judged.event == index) {
            *way = match (judged.verdict, hinted.take()) {
                (Verdict::Safe, Some(mut hinted)) => {
                    hinted.include_proof_of(&position(), judged.cell);
                    Some(hinted)
                }
                (Verdict::Safe, None) => {
                    let known = by_singles.get_or_insert_with(|| Deductions::new(&position()));
                    if known.apply_singles().is_ok() && known.safe_cells().next().is_some() {
                        Some(Way { pattern: Some(Pattern::OneNumber), safe: Vec::new() })
                    } else {
                        Some(Way::found(&position(), judged.cell))
                    }
                }
                (verdict, hinted) if verdict.is_mistake() => {
                    hinted.or_else(|| Way::missed(&position(), Some(judged.cell)))
                }
                _ => None,
            };
        }
        let has_changed = playback.step(event).is_some();
        if event.input == Input::Undo {
            by_singles = None;
        } else if let Some(known) = by_singles.as_mut().filter(|_| has_changed) {
            for cell in playback.game.last_changed() {
                if let Some(number) = playback.game.tile(cell).seen().number() {
                    known.open(cell, number);
                }
            }
        }
    }
    ways
}
