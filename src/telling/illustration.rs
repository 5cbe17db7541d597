//! What a page of an explanation draws on the board.

use crate::rules::{Cell, Grid, MineOrSafe};

/// The number of colours that groups take in turn.
pub(crate) const TINTS: usize = 4;
/// No more annotated tiles than this need be in sight, since a mine count can clear hundreds at once. It is
/// a round figure.
const MAX_TILES_KEPT_IN_VIEW: usize = 24;

/// The rings, outlines and symbols that one page draws over the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Illustration {
    pub numbers: Vec<RingedNumber>,
    pub groups: Vec<OutlinedGroup>,
    pub tiles: Vec<(Cell, Annotation)>,
    /// Cells that stay bright though they have no mark, such as the rest of a pattern.
    pub context: Vec<Cell>,
}

/// A number that the caption speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RingedNumber {
    pub cell: Cell,
    pub ring: Ring,
    /// What is left of it, if mines have been subtracted.
    pub mines_needed: Option<i64>,
}

/// The ring drawn round a number. The kinds differ in shape, so nobody needs colour to tell them apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ring {
    /// The number limits the mines in the group with this letter.
    Circle(Letter),
    /// The conclusion is drawn from the number.
    Box,
    /// No ring: only what is left of the number is shown.
    Invisible,
    /// The number cannot be right.
    Contradicted,
}

/// A group's name: 0 is A, 1 is B, and so on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letter(pub usize);

/// A group of hidden tiles, drawn with an outline, a letter and a count of its mines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OutlinedGroup {
    pub cells: Vec<Cell>,
    pub letter: Letter,
    pub count: MineCount,
}

/// How many mines a group holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MineCount {
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
}

/// What a page says of one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Annotation {
    /// This page proves it a mine, or safe.
    Proved(MineOrSafe),
    /// It was known before this page.
    Known(MineOrSafe),
    /// It would follow, on this page, from what is supposed.
    Follows(MineOrSafe),
    /// It is supposed, or followed from that on an earlier page.
    Supposed(MineOrSafe),
    /// The argument does not take the player's flag for granted.
    IgnoredFlag,
    /// The player has flagged it, and it is safe.
    WrongFlag,
    /// It is the best tile to guess.
    Guess,
    /// The tile that the player opened, or asked about.
    Asked,
    /// What it is in one layout that fits the numbers.
    InExampleLayout(MineOrSafe),
}

impl Letter {
    /// Which of the [`TINTS`] colours the group has.
    pub fn tint(self) -> u8 {
        (self.0 % TINTS) as u8
    }
}

impl std::fmt::Display for Letter {
    /// Writes the group's letter: A for 0, B for 1, and so on.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // After Z comes A′, and after Z′ comes A′′.
        let letter = char::from(b'A' + (self.0 % 26) as u8);
        let primes = "′".repeat(self.0 / 26);
        write!(f, "{letter}{primes}")
    }
}

impl Illustration {
    /// Gives each of `cells` this annotation.
    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Annotation) {
        self.tiles.extend(cells.into_iter().map(|cell| (cell, mark)));
    }

    /// An illustration of just one annotated tile.
    pub fn marking(cell: Cell, mark: Annotation) -> Self {
        Self { tiles: vec![(cell, mark)], ..Self::default() }
    }

    /// The cells that must be in view for this page of an explanation: the tiles that it newly marks (up to
    /// [`MAX_TILES_KEPT_IN_VIEW`]), then its numbers, then its outlined groups. Marks carried over from
    /// earlier pages, and marks on the player's flags, are left out.
    pub fn cells_to_keep_in_view(&self) -> Vec<Cell> {
        let is_new = |(_, mark): &&(Cell, Annotation)| {
            !matches!(
                mark,
                Annotation::Known(_)
                    | Annotation::Supposed(_)
                    | Annotation::IgnoredFlag
                    | Annotation::WrongFlag
            )
        };
        let mut cells: Vec<_> =
            self.tiles.iter().filter(is_new).map(|&(cell, _)| cell).take(MAX_TILES_KEPT_IN_VIEW).collect();
        cells.extend(self.numbers_and_groups());
        cells
    }

    /// The cells of the page's numbers, and then those of its outlined groups.
    pub fn numbers_and_groups(&self) -> Vec<Cell> {
        let mut cells: Vec<_> = self.numbers.iter().map(|number| number.cell).collect();
        cells.extend(self.groups.iter().flat_map(|group| &group.cells));
        cells
    }
}

/// Splits `cells` into pieces whose cells are joined by their sides, largest first.
pub(crate) fn connected_components(grid: Grid, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        // The cell joins up every piece that it is beside.
        let mut joined = pieces
            .extract_if(.., |piece| piece.iter().any(|&other| grid.shares_side(cell, other)))
            .collect::<Vec<_>>()
            .concat();
        joined.push(cell);
        pieces.push(joined);
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces
}
