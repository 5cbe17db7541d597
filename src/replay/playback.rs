//! Plays a recording on the headless game, counting clicks as the community's tools do.

use serde::{Deserialize, Serialize};

use super::{Controls, Event, Input, Recording};
use crate::rules::tile::TileCounts;
use crate::rules::{Click, Cover, Figures, Game, Layout, Move, Outcome};

/// A game's clicks, by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    /// Attempts to open a cell.
    pub left: u32,
    /// Attempts to flag a cell.
    pub right: u32,
    /// Attempts to chord.
    pub double: u32,
}

impl Clicks {
    /// All three kinds together.
    pub(crate) fn total(self) -> u64 {
        u64::from(self.left) + u64::from(self.right) + u64::from(self.double)
    }
}

/// Counts a game's clicks as the community's tools do. The headless game and the live one both use it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ClickCounter {
    pub clicks: Clicks,
    /// The last right press had nothing to flag, so it is free if it turns into a chord.
    last_right_press_flagged_nothing: bool,
    /// Whether a cell has ever been opened.
    has_started: bool,
}

impl ClickCounter {
    /// Adds one input to the counts of left clicks, right clicks and chords (`double`).
    ///
    /// `click` is the mouse click that the input completed, and `played` is the move that it made.
    /// `is_on_open_cell` says whether that move's cell was open beforehand.
    pub fn count(&mut self, click: Option<Click>, played: Option<Move>, is_on_open_cell: bool) {
        // A chord made with both buttons may start with the right one, which was counted as a right click. If
        // that press had nothing to flag, it was only part of the chord, so it is taken back.
        if click == Some(Click::Chord { after_right: true }) && self.last_right_press_flagged_nothing {
            self.clicks.right = self.clicks.right.saturating_sub(1);
        }
        if click == Some(Click::Right) {
            self.last_right_press_flagged_nothing = played.is_none() || is_on_open_cell;
        }
        match (click, played) {
            (_, Some(Move::Chord(_))) => self.clicks.double += 1,
            (_, Some(Move::OpenOrChord(_))) if is_on_open_cell => self.clicks.double += 1,
            (Some(Click::Left), _) | (_, Some(Move::Open(_) | Move::OpenOrChord(_))) => self.clicks.left += 1,
            (Some(Click::Right), _) | (_, Some(Move::Flag(_))) => self.clicks.right += 1,
            _ => {}
        }
    }

    /// Resets the click counts if the game has not really begun, so that idle clicks before it do not count.
    ///
    /// It is called between inputs, with the board's `tile_counts` of open tiles and flags. The game has not
    /// begun if no tile has ever been opened and the board has no flag.
    pub fn reset_if_not_begun(&mut self, tile_counts: TileCounts) {
        self.has_started |= tile_counts.started();
        if !self.has_started && tile_counts.flags == 0 {
            *self = Self::default();
        }
    }
}

/// The player's speed in 3BV per second. `bbbv_solved` is the 3BV done so far: the fewest left clicks that
/// would open the same tiles. `None` if no time has passed, as in a game won in one click.
pub(crate) fn speed(bbbv_solved: u32, time_ms: u32) -> Option<f64> {
    if time_ms == 0 {
        return None;
    }
    Some(f64::from(bbbv_solved) * 1000.0 / f64::from(time_ms))
}

/// 3BV per click, which players call IOE, the index of efficiency.
pub(crate) fn efficiency(bbbv_solved: u32, clicks: Clicks) -> f64 {
    f64::from(bbbv_solved) / clicks.total().max(1) as f64
}

/// How a recorded game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How it ended, if it did.
    pub outcome: Option<Outcome>,
    /// From the first cell opened to the last move.
    pub time_ms: u32,
    /// 3BV and its parts.
    pub figures: Figures,
    /// The clicks made.
    pub clicks: Clicks,
    /// The flags standing at the end.
    pub flags: u32,
    /// Whether no flag was ever placed.
    pub no_flags: bool,
}

/// A recording part of the way through.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub game: Game,
    pub controls: Controls,
    /// When the first cell opened.
    pub started_ms: Option<u32>,
    /// Whether the game was won at any point, even if that was then undone.
    pub has_won: bool,
    /// The latest move that changed the board.
    pub last_move: Option<Move>,
    /// The recording's clock at the latest event.
    now_ms: u32,
    pub counter: ClickCounter,
    /// Whether a flag has stood on the board at any point of the game.
    has_used_flags: bool,
}

impl Playback {
    /// The start of a recording on `layout`, before any event.
    pub fn new(layout: &Layout) -> Self {
        Self {
            game: Game::new(layout),
            controls: Controls::default(),
            started_ms: None,
            has_won: false,
            last_move: None,
            now_ms: 0,
            counter: ClickCounter::default(),
            has_used_flags: false,
        }
    }

    /// The state of a game on `layout` once all of `events` have been played.
    pub fn after(layout: &Layout, events: &[Event]) -> Self {
        let mut playback = Self::new(layout);
        for &event in events {
            playback.step(event);
        }
        playback
    }

    /// Applies the recording's next event to the game, and updates the clock and the click counts. Returns
    /// the event's move if that changed the board. Once the game is over, only an undo changes the board.
    pub fn step(&mut self, event: Event) -> Option<Move> {
        let (click, played) = self.controls.feed(self.game.grid(), event.input);
        if event.input == Input::Undo {
            self.game.undo();
        }
        if self.game.outcome().is_some() {
            return None;
        }
        self.now_ms = self.now_ms.max(event.ms);
        let played = played.map(|played| self.resolve(played));
        let is_on_open_cell = played.is_some_and(|played| self.game.cover(played.cell()) == Cover::Open);
        self.counter.count(click, played, is_on_open_cell);
        let mut changed = None;
        if let Some(played) = played
            && self.game.play(played, self.controls.options)
        {
            changed = Some(played);
            self.last_move = Some(played);
        }

        self.has_won |= self.game.outcome() == Some(Outcome::Won);
        let tile_counts = self.game.tile_counts();
        self.counter.reset_if_not_begun(tile_counts);
        self.has_used_flags |= tile_counts.flags > 0;
        if tile_counts.started() {
            self.started_ms.get_or_insert(event.ms);
        } else if self.started_ms.is_none() && tile_counts.flags == 0 {
            // Flags placed before the first tile is opened do not count, once they have all been removed.
            self.has_used_flags = false;
        }
        changed
    }

    /// Turns a [`Move::OpenOrChord`] into a chord if its cell is open now, and into an open if not. Other
    /// moves stay as they are.
    pub fn resolve(&self, played: Move) -> Move {
        match played {
            Move::OpenOrChord(cell) if self.game.cover(cell) == Cover::Open => Move::Chord(cell),
            Move::OpenOrChord(cell) => Move::Open(cell),
            other => other,
        }
    }

    /// The game's clock at the latest event.
    pub fn time_ms(&self) -> u32 {
        self.started_ms.map_or(0, |started| self.now_ms.saturating_sub(started))
    }

    /// How the game has gone so far.
    pub fn summary(&self) -> Summary {
        Summary {
            outcome: self.game.outcome(),
            time_ms: self.time_ms(),
            figures: Figures::of(&self.game),
            clicks: self.counter.clicks,
            flags: self.game.tile_counts().flags,
            no_flags: !self.has_used_flags,
        }
    }
}

impl Recording {
    /// Plays the whole recording, and reports on it.
    pub fn summary(&self) -> Summary {
        Playback::after(&self.layout, &self.events).summary()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Cell;
    use crate::testing::{any_input, any_kind_of_layout, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn an_undo_names_exactly_the_cells_that_it_changes(layout in any_kind_of_layout(10), inputs in prop::collection::vec(any_input(), 0..100)) {
            let mut playback = Playback::new(&layout);
            for input in inputs {
                if input != Input::Undo {
                    playback.step(Event { ms: 0, input });
                    continue;
                }
                let before = playback.game.clone();
                let mut named: Vec<_> = before.last_changed().collect();
                playback.step(Event { ms: 0, input });
                named.sort_by_key(|&cell| layout.grid().index(cell));
                let differs = |&cell: &Cell| before.cover(cell) != playback.game.cover(cell);
                prop_assert_eq!(named, layout.grid().cells().filter(differs).collect::<Vec<_>>());
            }
        }
    }
}
