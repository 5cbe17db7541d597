//! Which patterns the player's own games offered, and which they missed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Tallies;
use crate::replay::{Input, JudgedMove, Playback, Recording, Replay, Shown, Verdict};
use crate::rules::{Cell, Game, Grid, Move, Position};
use crate::solver::hint::{self, Hint};
use crate::solver::{self, Deductions, Pattern};

/// Games on boards larger than 50x50 are left out. They would take too long, and a hint on one looks at
/// only part of it.
const MOST_CELLS: usize = 2_500;

/// What the games studied so far say about each pattern. Games are added one at a time, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    /// How many games have been studied.
    games: usize,
    /// The id of the last of them.
    last: Option<u64>,
    pub tallies: Tallies,
}

impl Study {
    /// Returns how many games at the start of the history have been studied already, so that the caller can
    /// go on from there. `ids` are those of all the games in the history, oldest first.
    ///
    /// If the last game studied is no longer in its place, as after an import, it forgets everything and
    /// returns 0.
    pub fn catch_up(&mut self, mut ids: impl Iterator<Item = u64>) -> usize {
        let is_in_step = match self.last {
            Some(last) => self.games > 0 && ids.nth(self.games - 1) == Some(last),
            None => self.games == 0,
        };
        if !is_in_step {
            *self = Self::default();
        }
        self.games
    }

    /// Whether games of this size are studied, so that their replays are worth loading.
    pub fn reads(size: Grid) -> bool {
        size.area() <= MOST_CELLS
    }

    /// Studies the next game of the history, by counting the patterns that the player found or missed in its
    /// `replay`. A game with no replay, or on a very large board, is only noted as studied.
    pub fn add(&mut self, id: u64, replay: Option<&Replay>) {
        self.games += 1;
        self.last = Some(id);
        if let Some(replay) = replay
            && Self::reads(replay.recording.layout.grid())
        {
            self.count_patterns(replay);
        }
    }

    /// Adds to the tallies each pattern that the player found or missed in `replay`.
    ///
    /// Each move is paired with its way forward: the simplest proof of a safe tile at that moment. The
    /// proof's pattern was missed if the player made a mistake or took a hint, and found otherwise.
    fn count_patterns(&mut self, replay: &Replay) {
        let review = replay.review();
        // The safe tiles of the proofs that were missed, and those that a hint has told the player of.
        let mut safe_in_past_misses = BTreeSet::new();
        let mut revealed_by_hints = BTreeSet::new();
        let mut last_ms = 0;
        for (judged, way) in review.iter().zip(ways(&replay.recording, &review)) {
            let move_ms = judged.ms.saturating_sub(last_ms);
            last_ms = judged.ms;
            let Some(way) = way else { continue };
            let is_hinted = judged.shown == Some(Shown::Hint);
            if judged.shown.is_some() && !is_hinted {
                // Some other help was showing the answers, so nothing is learnt of the player.
                continue;
            }
            // Asking for a hint is a miss too.
            let is_miss = is_hinted || judged.verdict.is_mistake();
            // One proof is one miss, however many tiles it decides. Opening a tile that a hint has revealed
            // is no find.
            let is_worth_counting = if is_miss {
                way.safe.iter().any(|cell| !safe_in_past_misses.contains(cell))
            } else {
                !revealed_by_hints.contains(&judged.cell)
            };
            if is_worth_counting && let Some(pattern) = way.pattern {
                self.tallies.count(pattern, !is_miss, move_ms);
            }
            if is_hinted {
                revealed_by_hints.extend(way.safe.iter().copied());
            }
            safe_in_past_misses.extend(way.safe);
        }
    }
}

/// The simplest proof that was on offer at a move.
#[derive(Clone)]
struct WayForward {
    pattern: Option<Pattern>,
    /// The tiles that it shows to be safe. They are worked out only if it was missed.
    safe: Vec<Cell>,
}

impl WayForward {
    /// The way by which a player came to open the safe tile `opened`. Their flags do not shorten the proof,
    /// since they found those mines too.
    fn found(position: &Position, opened: Cell) -> Self {
        Self { pattern: solver::way_forward(position, Some(opened)), safe: Vec::new() }
    }

    /// The way forward that a player missed: the pattern and the safe tiles of the proof that a hint would
    /// give to someone working `near` a tile. `None` if no tile is provably safe.
    fn missed(position: &Position, near: Option<Cell>) -> Option<Self> {
        let odds = solver::odds(position).ok()?;
        if odds.lowest() != Some(0.0) {
            return None;
        }
        let proof = hint::hint(position, &hint::right_flags(position, &odds), near)?;
        Some(Self { pattern: proof.pattern(), safe: safe_tiles(&proof).collect() })
    }

    /// Adds to the tiles that a hint is taken to have given away (`self.safe`) those from the proof of
    /// `opened`, the tile that the player opened next. It does nothing if that tile is among them already.
    ///
    /// The log does not say which proof a hint showed, so the player is assumed to have been shown that one.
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

/// Replays `recording`, and finds for each move in `review` its way forward: the simplest proof of a safe
/// tile that the player had at that moment. An entry is `None` if there was nothing to find, and all are on a
/// very large board.
fn ways(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<WayForward>> {
    let mut ways = vec![None; review.len()];
    if recording.layout.grid().area() > MOST_CELLS {
        return ways;
    }
    let mut moves = review.iter().zip(&mut ways).peekable();
    let mut playback = Playback::new(&recording.layout);
    // What single numbers prove. They explain most moves, which then need no search for a proof.
    let mut by_singles: Option<Deductions> = None;
    // The proof of the first hint since a tile was opened. It is worked out at the moment of asking, since
    // the flags that the player then places would make it look easier.
    let mut hinted_way: Option<WayForward> = None;
    for (index, &event) in recording.events.iter().enumerate() {
        if event.input == Input::Shown(Shown::Hint) && hinted_way.is_none() {
            hinted_way = WayForward::missed(&playback.game.position(), playback.last_move.map(Move::cell));
        }
        if let Some((judged, way)) = moves.next_if(|(judged, _)| judged.event == index) {
            *way = way_at_move(judged, hinted_way.take(), &playback.game, &mut by_singles);
        }
        // The event is played, and `by_singles` is kept in step with the board.
        let has_changed = playback.step(event).is_some();
        if event.input == Input::Undo {
            by_singles = None;
        } else if has_changed && let Some(known) = &mut by_singles {
            for cell in playback.game.last_changed() {
                if let Some(number) = playback.game.tile(cell).seen().number() {
                    known.open(cell, number);
                }
            }
        }
    }
    ways
}

/// The way forward (the simplest proof of a safe tile) in `game`, just before the move `judged`. `None` for a
/// first click or an unavoidable guess, where there is nothing to find.
///
/// `hinted` is the proof from a hint that the player asked for there, which takes priority. `by_singles`
/// caches what single numbers prove, and is filled in when first needed.
fn way_at_move(
    judged: &JudgedMove,
    hinted: Option<WayForward>,
    game: &Game,
    by_singles: &mut Option<Deductions>,
) -> Option<WayForward> {
    if judged.verdict.is_mistake() {
        return hinted.or_else(|| WayForward::missed(&game.position(), Some(judged.cell)));
    }
    if judged.verdict != Verdict::Safe {
        return None;
    }
    if let Some(mut hinted) = hinted {
        hinted.include_proof_of(&game.position(), judged.cell);
        return Some(hinted);
    }
    let known = by_singles.get_or_insert_with(|| Deductions::new(&game.position()));
    if known.apply_singles().is_ok() && known.safe_cells().next().is_some() {
        Some(WayForward { pattern: Some(Pattern::OneNumber), safe: Vec::new() })
    } else {
        Some(WayForward::found(&game.position(), judged.cell))
    }
}
