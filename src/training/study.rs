//! Which patterns the player's own games offered, and which they missed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::PatternRecords;
use crate::replay::{Input, JudgedMove, Playback, Recording, Replay, Shown, Verdict};
use crate::rules::{Cell, Game, Grid, Layout, Move, Position};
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
    #[serde(rename = "tallies")]
    pub pattern_records: PatternRecords,
}

impl Study {
    /// Finds where to resume scanning the player's past games for patterns. `ids` are those of all the games,
    /// oldest first. Returns how many at the start have been scanned already.
    ///
    /// If the last game scanned is no longer at the same index, as after an import, the history has changed.
    /// Then this forgets its results and returns 0, so that the scan starts again.
    pub fn resume_index(&mut self, mut ids: impl Iterator<Item = u64>) -> usize {
        let is_in_step = match self.last {
            Some(last) => self.games > 0 && ids.nth(self.games - 1) == Some(last),
            None => self.games == 0,
        };
        if !is_in_step {
            *self = Self::default();
        }
        self.games
    }

    /// Whether games on this `grid` may be studied, so that their replays are worth loading.
    pub fn includes_grid(grid: Grid) -> bool {
        grid.is_plain() && grid.area() <= MOST_CELLS
    }

    /// Whether games on this `layout` are studied. The patterns are those of the usual board, so one with holes
    /// or silent tiles is left out, as are other grids.
    fn includes_layout(layout: &Layout) -> bool {
        layout.is_plain() && Self::includes_grid(layout.grid())
    }

    /// Studies the next game of the history, by counting the patterns that the player found or missed in its
    /// `replay`. A game with no replay, or on a board that is left out, is only noted as studied.
    pub fn add(&mut self, id: u64, replay: Option<&Replay>) {
        self.games += 1;
        self.last = Some(id);
        if let Some(replay) = replay
            && Self::includes_layout(&replay.recording.layout)
        {
            self.count_patterns(replay);
        }
    }

    /// Adds to the records each pattern that the player found or missed in `replay`.
    ///
    /// Each move is paired with the simplest proof of a safe tile at that moment. The proof's pattern was
    /// missed if the player made a mistake or took a hint, and found otherwise.
    fn count_patterns(&mut self, replay: &Replay) {
        let review = replay.review();
        // The safe tiles of the proofs that were missed, and those that a hint has told the player of.
        let mut safe_in_past_misses = BTreeSet::new();
        let mut revealed_by_hints = BTreeSet::new();
        let mut last_ms = 0;
        for (judged, simplest) in review.iter().zip(simplest_proofs(&replay.recording, &review)) {
            let move_ms = judged.ms.saturating_sub(last_ms);
            last_ms = judged.ms;
            let Some(simplest) = simplest else { continue };
            let is_hinted = judged.shown == Some(Shown::Hint);
            if judged.shown.is_some() && !is_hinted {
                // Some other help was showing the answers, so nothing is learnt of the player.
                continue;
            }
            // Asking for a hint is a miss too.
            let is_miss = is_hinted || judged.verdict.is_mistake();
            // A miss is not counted if earlier misses cover all its safe tiles, so that one oversight counts
            // once. A find is not counted if a hint had revealed the tile.
            let is_worth_counting = if is_miss {
                simplest.safe.iter().any(|cell| !safe_in_past_misses.contains(cell))
            } else {
                !revealed_by_hints.contains(&judged.cell)
            };
            if is_worth_counting && let Some(pattern) = simplest.pattern {
                self.pattern_records.count(pattern, !is_miss, move_ms);
            }
            if is_hinted {
                revealed_by_hints.extend(simplest.safe.iter().copied());
            }
            safe_in_past_misses.extend(simplest.safe);
        }
    }
}

/// The simplest proof that was on offer at a move.
#[derive(Clone)]
struct SimplestProof {
    pattern: Option<Pattern>,
    /// The tiles that it shows to be safe. They are worked out only if it was missed.
    safe: Vec<Cell>,
}

impl SimplestProof {
    /// The proof by which a player could open the safe tile `opened`. Their flags do not shorten the proof,
    /// since they found those mines too.
    fn found(position: &Position, opened: Cell) -> Self {
        Self { pattern: solver::pattern_of_next_hint(position, Some(opened)), safe: Vec::new() }
    }

    /// Finds the safe move that a player overlooked in `position`: the pattern that proves it, and the tiles
    /// that it proves safe. It uses the proof that a hint would give, preferring one close to the tile
    /// `near`. `None` if no tile is provably safe.
    fn missed(position: &Position, near: Option<Cell>) -> Option<Self> {
        let odds = solver::odds(position).ok()?;
        if odds.lowest() != Some(0.0) {
            return None;
        }
        let proof = hint::hint(position, &hint::flags_on_proved_mines(position, &odds), near)?;
        Some(Self { pattern: proof.pattern(), safe: safe_tiles(&proof).collect() })
    }

    /// Extends `self.safe`, the tiles that a hint revealed as safe, to cover the tile that the player
    /// `opened` after that hint.
    ///
    /// A recording says that a hint was shown, but not which. If `opened` is not in `self.safe`, the hint is
    /// assumed to have been about `opened`, so the safe tiles of its proof are added.
    fn include_proof_of(&mut self, position: &Position, opened: Cell) {
        if !self.safe.contains(&opened)
            && let Ok(odds) = solver::odds(position)
            && let Some(proof) =
                hint::proof_of(position, &hint::flags_on_proved_mines(position, &odds), opened)
        {
            self.safe.extend(safe_tiles(&proof));
        }
    }
}

fn safe_tiles(proof: &Hint) -> impl Iterator<Item = Cell> {
    proof.steps.iter().flat_map(|step| step.safe.iter().copied())
}

/// For each move of `review`, the pattern of the simplest proof that was on offer, if it has a name.
pub(crate) fn available_patterns(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<Pattern>> {
    simplest_proofs(recording, review).into_iter().map(|simplest| simplest?.pattern).collect()
}

/// For each move in `review`, finds the simplest proof of a safe tile that was available to the player just
/// before it. It replays `recording` to get each position.
///
/// An entry is `None` if the move had no such proof. A board that a [`Study`] leaves out is not searched,
/// so all its entries are `None`.
fn simplest_proofs(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<SimplestProof>> {
    let mut simplest_proofs = vec![None; review.len()];
    if !Study::includes_layout(&recording.layout) {
        return simplest_proofs;
    }
    let mut moves = review.iter().zip(&mut simplest_proofs).peekable();
    let mut playback = Playback::new(&recording.layout);
    // What single numbers prove. They explain most moves, which then need no search for a proof.
    let mut single_number_deductions: Option<Deductions> = None;
    // The proof of the first hint since a tile was opened. It is worked out at the moment of asking, since
    // the flags that the player then places would make it look easier.
    let mut hinted_proof: Option<SimplestProof> = None;
    for (index, &event) in recording.events.iter().enumerate() {
        if event.input == Input::Shown(Shown::Hint) && hinted_proof.is_none() {
            hinted_proof =
                SimplestProof::missed(&playback.game.position(), playback.last_move.map(Move::cell));
        }
        if let Some((judged, simplest)) = moves.next_if(|(judged, _)| judged.event == index) {
            *simplest = simplest_proof_at_move(
                judged,
                hinted_proof.take(),
                &playback.game,
                &mut single_number_deductions,
            );
        }
        // The event is played, and `single_number_deductions` is kept in step with the board.
        let has_changed = playback.step(event).is_some();
        if event.input == Input::Undo {
            single_number_deductions = None;
        } else if has_changed && let Some(known) = &mut single_number_deductions {
            for cell in playback.game.last_changed() {
                if let Some(number) = playback.game.tile(cell).seen().number() {
                    known.open(cell, number);
                }
            }
        }
    }
    simplest_proofs
}

/// The simplest proof of a safe tile in `game`, just before the move `judged`. `None` for a first click or an
/// unavoidable guess, where there is nothing to find.
///
/// `hinted` is the proof from a hint that the player asked for there, which takes priority.
/// `single_number_deductions` caches what single numbers prove, and is filled in when first needed.
fn simplest_proof_at_move(
    judged: &JudgedMove,
    hinted: Option<SimplestProof>,
    game: &Game,
    single_number_deductions: &mut Option<Deductions>,
) -> Option<SimplestProof> {
    if judged.verdict.is_mistake() {
        return hinted.or_else(|| SimplestProof::missed(&game.position(), Some(judged.cell)));
    }
    if judged.verdict != Verdict::Safe {
        return None;
    }
    if let Some(mut hinted) = hinted {
        hinted.include_proof_of(&game.position(), judged.cell);
        return Some(hinted);
    }
    let known = single_number_deductions.get_or_insert_with(|| Deductions::new(&game.position()));
    if known.apply_one_number_rule().is_ok() && known.safe_cells().next().is_some() {
        // A single number proves some tile safe, so there is no need to search for a proof.
        Some(SimplestProof { pattern: Some(Pattern::OneNumber), safe: Vec::new() })
    } else {
        Some(SimplestProof::found(&game.position(), judged.cell))
    }
}
