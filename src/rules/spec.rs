//! What kind of board to make, and the limits on that.

use serde::{Deserialize, Serialize};

use super::{BoardKind, Grid, Pattern, Tiling};

/// Gives a fieldless enum `ALL`, `name`, `Display` and `FromStr` from one list of names.
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every value, in the order that menus list them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name used in options, files and translation keys.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(text));
                found.copied().ok_or_else(|| format!("choose from {}", [$($name),+].join(", ")))
            }
        }
    };
}
pub(super) use named;

/// A standard size and mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
    /// 30x20 with 130 mines. With no guessing, it needs hard logic.
    Evil,
    /// 9x9 with 18 mines.
    Dense,
}

named!(Level { Beginner => "beginner", Intermediate => "intermediate", Expert => "expert", Evil => "evil", Dense => "dense" });

impl Level {
    /// The level's size and mine count.
    pub(crate) const fn shape(self) -> (Grid, u32) {
        match self {
            Self::Beginner => (Grid::known(9, 9), 10),
            Self::Intermediate => (Grid::known(16, 16), 40),
            Self::Expert => (Grid::known(30, 16), 99),
            Self::Evil => (Grid::known(30, 20), 130),
            Self::Dense => (Grid::known(9, 9), 18),
        }
    }

    /// The level's grid and mine count on a board of this `kind`.
    pub(crate) fn shape_on(self, kind: BoardKind) -> (Grid, u32) {
        let (grid, on_plain_squares) = self.shape();
        // With these counts, one number is not enough about as often as on plain squares. The benchmark
        // `mine-counts` finds them.
        let (on_hexagons, on_wrapping_squares, on_wrapping_hexagons) = match self {
            Self::Beginner => (13, 11, 18),
            Self::Intermediate => (47, 52, 59),
            Self::Expert => (110, 118, 125),
            Self::Evil => (142, 151, 159),
            Self::Dense => (22, 20, 26),
        };
        let mines = match (kind.tiling, kind.wrap) {
            (Tiling::Square, false) => on_plain_squares,
            (Tiling::Hex, false) => on_hexagons,
            (Tiling::Square, true) => on_wrapping_squares,
            (Tiling::Hex, true) => on_wrapping_hexagons,
        };
        let needs_even_rows = kind.wrap && kind.tiling == Tiling::Hex;
        let height = if needs_even_rows { grid.height().next_multiple_of(2) } else { grid.height() };
        (Grid::known_of_kind(grid.width(), height, kind), mines)
    }

    /// The level that has this size and mine count, if any.
    pub fn of(grid: Grid, mines: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.shape_on(grid.kind()) == (grid, mines))
    }

    /// A board of this level and `kind`, in `mode`. Each kind has its own mine count, so that the level is
    /// about as hard on all of them.
    pub fn spec_on(self, kind: BoardKind, mode: Mode) -> BoardSpec {
        let (grid, mines) = self.shape_on(kind);
        BoardSpec { grid, mines, ..self.spec(mode) }
    }

    /// A board of this level on squares that do not wrap, in `mode`.
    pub const fn spec(self, mode: Mode) -> BoardSpec {
        let (grid, mines) = self.shape();
        BoardSpec {
            grid,
            mines,
            mode,
            requested_grade: None,
            required_pattern: None,
            hardest_pattern: None,
            bbbv: None,
        }
    }
}

/// What a board promises about the first click, and about guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// The first click opens a zero, and logic alone clears the board.
    NoGuess,
    /// The first click opens a zero.
    Opening,
    /// The first click is safe.
    Classic,
    /// The first click opens a zero, and a guess that is forced never loses.
    Fair,
}

named!(Mode { NoGuess => "no-guess", Fair => "fair", Opening => "opening", Classic => "classic" });

impl Mode {
    /// Whether a careful player always wins, so that a needless guess can be made to lose.
    pub(crate) fn can_be_strict(self) -> bool {
        matches!(self, Self::NoGuess | Self::Fair)
    }

    /// The most mines that leave room for the first click, wherever it falls.
    pub(crate) fn max_mines(self, grid: Grid) -> u32 {
        let kept_clear = match self {
            Self::Classic => 1,
            // The cell and its neighbours, of which a narrow board has fewer.
            Self::Opening | Self::NoGuess | Self::Fair => grid.most_neighbours() + 1,
        };
        grid.area() as u32 - u32::from(kept_clear)
    }
}

/// How a fair or strict game settles a guess. It does so by moving the hidden mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A forced guess is safe if it can be. A needless one takes its natural chance.
    Fair,
    /// A forced guess is safe if it can be. A needless one loses.
    Strict,
    /// A needless guess loses, and no guess is made safe: a no-guess board never forces one, since its
    /// first cell is marked.
    StrictNoGuess,
}

impl Rule {
    /// The rule by which a game in `mode` settles guesses, which it does by moving hidden mines. Fair mode
    /// makes an unavoidable guess safe, and `strict` makes an avoidable one lose. `None` if the mines never
    /// move.
    pub fn of(mode: Option<Mode>, strict: bool) -> Option<Self> {
        match (mode?, strict) {
            (Mode::Fair, false) => Some(Self::Fair),
            (Mode::Fair, true) => Some(Self::Strict),
            (Mode::NoGuess, true) => Some(Self::StrictNoGuess),
            _ => None,
        }
    }
}

/// The hardest step that clearing a board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// One number at a time.
    Easy,
    /// Two numbers together.
    Medium,
    /// More numbers, or the mine total.
    Hard,
}

named!(Grade { Easy => "easy", Medium => "medium", Hard => "hard" });

/// The 3BV that a board may have, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BbbvRange {
    pub least: u32,
    pub most: u32,
}

impl std::str::FromStr for BbbvRange {
    type Err = &'static str;

    /// Parses `MIN-MAX`, such as `100-150`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((least, most)) = text.split_once('-')
            && let Ok(least) = least.parse()
            && let Ok(most) = most.parse()
        {
            Ok(Self { least, most })
        } else {
            Err("write it as MIN-MAX, such as 100-150")
        }
    }
}

impl std::fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}–{}", self.least, self.most)
    }
}

/// Why a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe each case")]
pub enum SpecError {
    #[error("a board cannot be {width}x{height}: each side must be from 1 to 1000")]
    Side { width: u64, height: u64 },
    #[error("a board that wraps must be at least 3x3")]
    TooSmallToWrap,
    #[error("a board of hexagons that wraps must have an even number of rows")]
    OddRowsCannotWrap,
    #[error("a board needs at least one mine")]
    NoMines,
    #[error("a {grid} board has no room for a mine beside the first click in {mode} mode")]
    NoRoom { grid: Grid, mode: Mode },
    #[error("a {grid} board holds at most {max} mines in {mode} mode")]
    TooManyMines { grid: Grid, mode: Mode, max: u32 },
    #[error("a grade of logic applies only to no-guess mode")]
    GradeWithoutNoGuess,
    #[error("strict applies only to no-guess and fair modes, where no guess is left to luck")]
    StrictWithLuck,
    #[error("a board that needs a pattern is a no-guess board, of that pattern's own grade")]
    PatternOfOtherGrade,
    #[error("a board that needs a pattern must be made of squares, and must not wrap")]
    PatternNeedsPlainSquares,
    #[error("a range of 3BV goes from the lower to the higher, and this board's 3BV is from 1 to {max}")]
    NoSuchBbbv { max: u32 },
}

/// What kind of board to make: its size, mines and mode, and anything more that is asked of it. There is
/// room for the mines wherever the first click falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSpec")]
pub struct BoardSpec {
    #[serde(rename = "size")]
    grid: Grid,
    mines: u32,
    mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none", rename = "logic")]
    requested_grade: Option<Grade>,
    /// A pattern that the board must need. Like `bbbv`, it lasts only while the game runs and is not
    /// stored.
    #[serde(skip)]
    required_pattern: Option<Pattern>,
    /// The hardest pattern that the board's hints may use. It is not stored either.
    #[serde(skip)]
    hardest_pattern: Option<Pattern>,
    #[serde(skip)]
    bbbv: Option<BbbvRange>,
}

impl BoardSpec {
    /// A spec for this board, or an error if there are no `mines` or they do not fit.
    pub fn new(grid: Grid, mines: u64, mode: Mode) -> Result<Self, SpecError> {
        let max = mode.max_mines(grid);
        if max == 0 {
            return Err(SpecError::NoRoom { grid, mode });
        }
        if mines == 0 {
            return Err(SpecError::NoMines);
        }
        if mines > max.into() {
            return Err(SpecError::TooManyMines { grid, mode, max });
        }
        Ok(Self {
            grid,
            mines: mines as u32,
            mode,
            requested_grade: None,
            required_pattern: None,
            hardest_pattern: None,
            bbbv: None,
        })
    }

    /// Asks for a no-guess board whose hardest deduction is exactly of `requested_grade`, or with `None` for
    /// any. It is an error to ask for a grade in another mode.
    pub fn with_grade(self, requested_grade: Option<Grade>) -> Result<Self, SpecError> {
        if requested_grade.is_some() && self.mode != Mode::NoGuess {
            return Err(SpecError::GradeWithoutNoGuess);
        }
        Ok(Self { requested_grade, ..self })
    }

    /// Asks for a no-guess board on which the player must use `required_pattern` (such as 1-2-1), and nothing
    /// harder. `None` asks for no particular pattern.
    ///
    /// It is an error if the mode is not no-guess, or if the spec already asks for a grade other than the
    /// pattern's.
    pub fn with_required_pattern(self, required_pattern: Option<Pattern>) -> Result<Self, SpecError> {
        let disagrees = |pattern: Pattern| {
            self.mode != Mode::NoGuess || self.requested_grade.is_some_and(|grade| grade != pattern.grade())
        };
        if required_pattern.is_some() && !self.grid.is_plain() {
            Err(SpecError::PatternNeedsPlainSquares)
        } else if required_pattern.is_some_and(disagrees) {
            Err(SpecError::PatternOfOtherGrade)
        } else {
            Ok(Self { required_pattern, ..self })
        }
    }

    pub(crate) const fn required_pattern(self) -> Option<Pattern> {
        self.required_pattern
    }

    /// Asks that a board which needs a pattern can be cleared with none that comes after `hardest_pattern` in
    /// [`Pattern::ALL`]. Such boards are rare above the size of Intermediate.
    pub(crate) fn with_hardest_pattern(self, hardest_pattern: Option<Pattern>) -> Self {
        Self { hardest_pattern, ..self }
    }

    pub(crate) const fn hardest_pattern(self) -> Option<Pattern> {
        self.hardest_pattern
    }

    /// Asks for a board whose 3BV (the fewest left clicks that clear it) is in this range. It is an error if
    /// the range has no value from 1 to the number of safe cells.
    pub(crate) fn with_bbbv_range(self, bbbv: Option<BbbvRange>) -> Result<Self, SpecError> {
        let max = self.grid.area() as u32 - self.mines;
        // Any board takes at least one click, and at most one for each safe cell.
        if let Some(BbbvRange { least, most }) = bbbv
            && least.max(1) > most.min(max)
        {
            return Err(SpecError::NoSuchBbbv { max });
        }
        Ok(Self { bbbv, ..self })
    }

    pub(crate) const fn bbbv(self) -> Option<BbbvRange> {
        self.bbbv
    }

    /// A looser copy of this spec, from which the generator makes candidate boards until one meets the full
    /// spec.
    ///
    /// It drops the demands for a pattern and for a range of 3BV (`bbbv`), and keeps the grade. `None` if the
    /// spec makes neither demand.
    pub(crate) fn without_filters(self) -> Option<Self> {
        if self.required_pattern.is_none() && self.bbbv.is_none() {
            return None;
        }
        Some(Self {
            requested_grade: self.grade(),
            required_pattern: None,
            hardest_pattern: None,
            bbbv: None,
            ..self
        })
    }

    /// How hard the deductions on this spec's boards must be: the grade asked for, or else that of the
    /// pattern asked for, or else hard for a no-guess board of the Evil level. `None` if any will do.
    pub(crate) fn grade(self) -> Option<Grade> {
        let is_evil = self.mode == Mode::NoGuess && Level::of(self.grid, self.mines) == Some(Level::Evil);
        let asked_for = self.requested_grade.or(self.required_pattern.map(Pattern::grade));
        if asked_for.is_none() && is_evil { Some(Grade::Hard) } else { asked_for }
    }

    /// The size.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// What the first click is promised.
    pub const fn mode(self) -> Mode {
        self.mode
    }

    /// The grade asked for, if any.
    pub(crate) const fn requested_grade(self) -> Option<Grade> {
        self.requested_grade
    }
}

/// A [`BoardSpec`] as a file holds it, before its limits are checked.
#[derive(Deserialize)]
struct UncheckedSpec {
    size: Grid,
    mines: u64,
    mode: Mode,
    #[serde(rename = "logic")]
    requested_grade: Option<Grade>,
}

impl TryFrom<UncheckedSpec> for BoardSpec {
    type Error = SpecError;

    fn try_from(spec: UncheckedSpec) -> Result<Self, SpecError> {
        Self::new(spec.size, spec.mines, spec.mode)?.with_grade(spec.requested_grade)
    }
}
