//! The rules themselves: what a move does to a tile, and when a game ends.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Seen, TileKind};

/// One act of play. Mouse, keyboard, touch, hints, the solver and replays all send these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Move {
    /// Opens a hidden cell.
    Open(Cell),
    /// Gives a hidden cell its next mark: a flag, then a question mark if those are on, then none.
    Flag(Cell),
    /// Opens the cells around a number that has all its flags.
    Chord(Cell),
    /// [`Move::Chord`] on an open cell, and [`Move::Open`] on any other.
    OpenOrChord(Cell),
}

impl Move {
    /// The cell that the move is made on.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::OpenOrChord(cell)) = self;
        cell
    }
}

/// The settings that change what input does. A recording keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayOptions {
    /// A flag steps to a question mark before it clears.
    pub question_marks: bool,
    /// A left click on an open number chords.
    pub left_click_chords: bool,
}

/// What lies on top of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    /// Hidden, with no mark.
    #[default]
    Hidden,
    /// Hidden, under a flag.
    Flagged,
    /// Hidden, under a question mark.
    Questioned,
    /// Nothing: the tile is open.
    Open,
}

impl Cover {
    /// What a tile shows after a [`Move::Flag`], which is a right click. It goes from no mark to a flag, then
    /// to a question mark if those are on, then back. An open tile stays open.
    pub(crate) fn after_right_click(self, options: PlayOptions) -> Self {
        match self {
            Self::Hidden => Self::Flagged,
            Self::Flagged if options.question_marks => Self::Questioned,
            Self::Flagged | Self::Questioned => Self::Hidden,
            Self::Open => Self::Open,
        }
    }

    /// Whether a click, a chord or a cascade opens the tile.
    pub(crate) fn can_open(self) -> bool {
        matches!(self, Self::Hidden | Self::Questioned)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe cell is open.
    Won,
    /// A mine is open.
    Lost,
}

/// Everything that the rules need to know about one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TileState {
    pub cover: Cover,
    pub mine: bool,
    /// The number of mines around it.
    pub number: u8,
    pub kind: TileKind,
}

impl TileState {
    /// A hole has nothing to open, so it counts as open from the start.
    pub const HOLE: Self = Self { cover: Cover::Open, mine: false, number: 0, kind: TileKind::Hole };

    /// A tile that shows `seen`, on a board whose mines are unknown.
    pub fn showing(seen: Seen) -> Self {
        let open = Self { cover: Cover::Open, ..Self::default() };
        match seen {
            Seen::Hidden => Self::default(),
            Seen::Flagged => Self { cover: Cover::Flagged, ..Self::default() },
            Seen::Open(number) => Self { number, ..open },
            Seen::Silent => Self { kind: TileKind::Silent, ..open },
            Seen::Hole => Self::HOLE,
        }
    }

    /// Whether opening this tile opens those around it.
    pub fn is_safe_zero(self) -> bool {
        !self.mine && self.number == 0 && self.kind == TileKind::Ordinary
    }

    /// The tile as the player sees it, which is all that the solver may know. A question mark and an exploded
    /// mine both count as plain hidden tiles.
    pub fn seen(self) -> Seen {
        match self.cover {
            Cover::Open if !self.mine => match self.kind {
                TileKind::Ordinary => Seen::Open(self.number),
                TileKind::Silent => Seen::Silent,
                TileKind::Hole => Seen::Hole,
            },
            Cover::Flagged => Seen::Flagged,
            _ => Seen::Hidden,
        }
    }
}

/// The cells that `played` opens directly, before any cascade from a zero. `tile` looks up a cell's state.
///
/// A click opens its own cell, unless that is flagged or open. A chord (a click on an open number) opens the
/// number's unflagged neighbours, but only if it has exactly that many flags around it.
pub(crate) fn cells_opened_by(grid: Grid, played: Move, tile: impl Fn(Cell) -> TileState) -> Vec<Cell> {
    let cell = played.cell();
    if !grid.contains(cell) {
        return Vec::new();
    }
    let own = tile(cell);
    match played {
        Move::Open(_) | Move::OpenOrChord(_) if own.cover.can_open() => vec![cell],
        Move::Chord(_) | Move::OpenOrChord(_)
            if own.cover == Cover::Open && own.kind == TileKind::Ordinary =>
        {
            let around = grid.neighbours(cell);
            let flags = around.clone().filter(|&near| tile(near).cover == Cover::Flagged).count();
            if flags == usize::from(own.number) {
                around.filter(|&near| tile(near).cover.can_open()).collect()
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    }
}

/// The running counts that decide a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileCounts {
    pub mines: u32,
    /// How many tiles are not mines.
    pub safe: u32,
    /// How many safe tiles are open.
    pub opened: u32,
    /// How many mines are open. A chord can open more than one.
    pub exploded: u32,
    pub flags: u32,
    /// False for a position that is only being looked at, whose mines are unknown.
    pub can_be_won: bool,
}

impl TileCounts {
    /// The counts for a board on which nothing has been played.
    pub fn new(grid: Grid, mines: u32) -> Self {
        let safe = (grid.area() as u32).saturating_sub(mines);
        Self { mines, safe, opened: 0, exploded: 0, flags: 0, can_be_won: true }
    }

    /// Adds one `tile`, as it now stands, to the counts of a board on which nothing had been played. A hole
    /// is not a tile, so it leaves one safe tile fewer to open.
    pub fn include(&mut self, tile: TileState) {
        if tile.kind == TileKind::Hole {
            self.safe = self.safe.saturating_sub(1);
        } else {
            self.count(TileState { cover: Cover::Hidden, ..tile }, tile.cover);
        }
    }

    /// The reverse of [`Self::include`].
    #[cfg(feature = "game")]
    pub fn exclude(&mut self, tile: TileState) {
        if tile.kind == TileKind::Hole {
            self.safe += 1;
        } else {
            self.count(tile, Cover::Hidden);
        }
    }

    /// Updates the counts for a `tile` that is about to change to `cover` (hidden, flagged, question-marked
    /// or open). The tile leaves the count for its old state, and joins the count for the new one.
    pub fn count(&mut self, tile: TileState, cover: Cover) {
        if let Some(count) = self.counter(tile.cover, tile.mine) {
            *count -= 1;
        }
        if let Some(count) = self.counter(cover, tile.mine) {
            *count += 1;
        }
    }

    /// The running count that a tile in this state belongs to: exploded mines, opened safe tiles or flags.
    /// `None` for a hidden tile with no flag, since those are not counted.
    fn counter(&mut self, cover: Cover, mine: bool) -> Option<&mut u32> {
        match cover {
            Cover::Open if mine => Some(&mut self.exploded),
            Cover::Open => Some(&mut self.opened),
            Cover::Flagged => Some(&mut self.flags),
            Cover::Hidden | Cover::Questioned => None,
        }
    }

    /// Whether any tile is open.
    pub fn started(self) -> bool {
        self.opened + self.exploded > 0
    }

    /// How the game ended, or `None` if it goes on. It is lost once a mine is open, even if the same move
    /// opened the last safe cell. It is won once every safe cell is open.
    ///
    /// `can_be_won` is false for a position that is only being viewed, whose mines are unknown.
    pub fn outcome(self) -> Option<Outcome> {
        if self.exploded > 0 {
            Some(Outcome::Lost)
        } else if self.can_be_won && self.started() && self.opened == self.safe {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    /// What the mine counter shows: mines minus flags, and 0 once the game is won.
    pub fn mines_left(self) -> i64 {
        match self.outcome() {
            Some(Outcome::Won) => 0,
            _ => i64::from(self.mines) - i64::from(self.flags),
        }
    }
}
