//! Which patterns the player's own games offered, and which they missed.

use serde::{Deserialize, Serialize};

use super::Tallies;
use crate::replay::{Input, JudgedMove, Playback, Recording, Replay, Shown, Verdict};
use crate::rules::Grid;
use crate::solver::knowledge::Knowledge;
use crate::solver::{self, Pattern};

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
        let mut last_ms = 0;
        for (judged, pattern) in review.iter().zip(ways_forward(&replay.recording, &review)) {
            // Asking for the way forward is missing it. With the answers in sight, nothing is learnt of the player.
            if let (Some(pattern), None | Some(Shown::Hint)) = (pattern, judged.shown) {
                let is_found = judged.verdict == Verdict::Safe && judged.shown.is_none();
                self.tallies.count(pattern, is_found, judged.ms.saturating_sub(last_ms));
            }
            last_ms = judged.ms;
        }
    }
}

/// For each move of `review`, the pattern of the simplest proof that was on offer, if it has a name.
pub(crate) fn ways_forward(recording: &Recording, review: &[JudgedMove]) -> Vec<Option<Pattern>> {
    let mut ways = vec![None; review.len()];
    if recording.layout.grid().area() > MOST_CELLS {
        return ways;
    }
    let mut moves = review.iter().zip(&mut ways).peekable();
    let mut playback = Playback::new(&recording.layout);
    // Follows the game by single numbers, which tells most moves from those that need a search.
    let mut by_singles: Option<Knowledge> = None;
    for (index, &event) in recording.events.iter().enumerate() {
        if let Some((judged, way)) = moves.next_if(|(judged, _)| judged.event == index)
            && (judged.verdict == Verdict::Safe || judged.verdict.is_mistake())
        {
            let known = by_singles.get_or_insert_with(|| Knowledge::new(&playback.game.position()));
            *way = match known.apply_singles().is_ok() && known.safe_sites().next().is_some() {
                true => Some(Pattern::OneNumber),
                false => solver::way_forward(&playback.game.position(), Some(judged.cell)),
            };
        }
        let has_changed = playback.step(event).is_some();
        if event.input == Input::Undo {
            by_singles = None;
        } else if let Some(known) = by_singles.as_mut().filter(|_| has_changed) {
            for cell in playback.game.last_changed() {
                if let Some(number) = playback.game.tile(cell).seen().number() {
                    known.open(known.lattice.site(cell), number);
                }
            }
        }
    }
    ways
}
