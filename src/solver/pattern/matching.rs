//! Finds the diagrams on a board.

use std::sync::LazyLock;

use super::{DIAGRAMS, Pattern, PatternDiagram, PatternFamily};
use crate::rules::{Cell, Grid, MineOrSafe, Position};

/// Across and down from a shape's first number.
type Offset = (i16, i16);

/// What a diagram says of a tile that touches one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TileRole {
    /// It must be open, or known to be safe. In a wall it may also be a known mine, which is subtracted.
    Open,
    /// It must be hidden, and the pattern does not decide it.
    Undecided,
    /// It must be hidden, and the pattern proves it a mine.
    Mine,
    /// If it is hidden, the pattern proves it safe.
    Safe,
    /// It is usually open. If it is hidden, the pattern does not decide it.
    MaybeUndecided,
    /// It is usually open. If it is hidden, the pattern proves it safe.
    MaybeSafe,
}

impl TileRole {
    /// The role that a symbol of [`PatternDiagram::rows`] stands for.
    fn of(symbol: u8) -> Self {
        match symbol {
            b'H' => Self::Undecided,
            b'M' => Self::Mine,
            b'S' => Self::Safe,
            b'h' => Self::MaybeUndecided,
            b's' => Self::MaybeSafe,
            _ => Self::Open,
        }
    }
}

/// A diagram in one orientation.
#[derive(Debug, PartialEq)]
pub(crate) struct Shape {
    pub pattern: Pattern,
    pub family: PatternFamily,
    /// In the diagram's reading order.
    pub numbers: Vec<(Offset, u8)>,
    /// Every other tile that touches a number.
    pub around: Vec<(Offset, TileRole)>,
}

/// A shape found on a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PatternMatch {
    /// The diagram's pattern, even if it took subtracting to see it.
    pub matched_diagram: Pattern,
    /// In the diagram's reading order.
    pub numbers: Vec<Cell>,
    /// The known mines that had to be subtracted.
    pub subtracted_mines: Vec<Cell>,
    /// The hidden tiles that it proves safe.
    pub safe: Vec<Cell>,
}

impl Shape {
    /// Every diagram in each of its eight orientations, in the order of [`DIAGRAMS`].
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let turned = |diagram| (0..8).map(move |orientation| Shape::new(diagram, orientation));
            DIAGRAMS.iter().flat_map(turned).collect()
        });
        &ALL
    }

    /// Reads the text `diagram` of a pattern into the offsets of its numbers and of the tiles around them,
    /// measured from its first number. The three bits of `orientation` flip it left to right, flip it top
    /// to bottom, and swap its axes.
    fn new(diagram: &PatternDiagram, orientation: u8) -> Self {
        let symbols: Vec<(Offset, u8)> = (0..)
            .zip(diagram.rows)
            .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, symbol)| ((x, y), symbol)))
            .collect();
        let numbers: Vec<_> = symbols.iter().copied().filter(|(_, symbol)| symbol.is_ascii_digit()).collect();
        let mut around: Vec<_> = numbers
            .iter()
            .flat_map(|&((x, y), _)| Grid::AROUND.iter().map(move |(dx, dy)| (x + dx, y + dy)))
            .filter(|offset| numbers.iter().all(|(number, _)| number != offset))
            .collect();
        around.sort_unstable();
        around.dedup();
        let role = |offset| match symbols.iter().find(|&&(place, _)| place == offset) {
            Some(&(_, symbol)) => TileRole::of(symbol),
            None => TileRole::Open,
        };
        let (origin, _) = numbers[0];
        let orient = |(x, y): Offset| {
            let x = if orientation & 1 == 0 { x - origin.0 } else { origin.0 - x };
            let y = if orientation & 2 == 0 { y - origin.1 } else { origin.1 - y };
            if orientation & 4 == 0 { (x, y) } else { (y, x) }
        };
        Self {
            pattern: diagram.pattern,
            family: diagram.family,
            numbers: numbers.iter().map(|&(offset, digit)| (orient(offset), digit - b'0')).collect(),
            around: around.into_iter().map(|offset| (orient(offset), role(offset))).collect(),
        }
    }

    /// Tests whether this shape (a named pattern, turned one way) is on the board with its first number on
    /// `origin`, and if so gives the cells involved. `known` tells whether a hidden cell is a mine, if that
    /// is known.
    ///
    /// The numbers must match, and each tile around them must be hidden or open as its role demands. A wall
    /// pattern, such as 1-2-1, also matches larger numbers if subtracting known mines leaves the right
    /// ones.
    fn match_at(
        &self,
        position: &Position,
        origin: Cell,
        known: &impl Fn(Cell) -> Option<MineOrSafe>,
    ) -> Option<PatternMatch> {
        let place = |(dx, dy): Offset| position.grid().offset(origin, dx, dy);
        let shown = |offset| position.get(place(offset)?).number();
        let may_subtract = self.family == PatternFamily::Wall;
        let number_could_match = |&(offset, number): &(Offset, u8)| {
            shown(offset).is_some_and(|shown| shown == number || (may_subtract && shown > number))
        };
        if !self.numbers.iter().all(number_could_match) {
            return None;
        }
        let mut subtracted_mines = Vec::new();
        let mut safe = Vec::new();
        let is_known_mine = |cell| known(cell) == Some(MineOrSafe::Mine);
        for &(offset, role) in &self.around {
            // The tile at this place, unless it is off the board, a hole, open or known to be safe.
            let hidden = place(offset)
                .filter(|&cell| position.get(cell).is_hidden() && known(cell) != Some(MineOrSafe::Safe));
            match (role, hidden) {
                // The pattern needs a hidden tile here, and there is none.
                (TileRole::Undecided | TileRole::Mine, None) => return None,
                (_, None) => {}
                (TileRole::Mine, Some(_)) => {}
                (TileRole::Undecided, Some(cell)) if is_known_mine(cell) => return None,
                // An extra known mine is allowed, if it is subtracted from the numbers beside it.
                (_, Some(cell)) if may_subtract && is_known_mine(cell) => subtracted_mines.push(cell),
                // The pattern needs this tile to be open, and it is hidden.
                (TileRole::Open, Some(_)) => return None,
                (TileRole::Safe | TileRole::MaybeSafe, Some(cell)) => safe.push(cell),
                (TileRole::Undecided | TileRole::MaybeUndecided, Some(_)) => {}
            }
        }
        // Each number on the board must be that of the diagram, plus the mines subtracted around it.
        let cell_of_matching_number = |&(offset, number): &(Offset, u8)| {
            let cell = place(offset)?;
            let mines_around =
                subtracted_mines.iter().filter(|&&mine| position.grid().touches(mine, cell)).count();
            let agrees = usize::from(shown(offset)?) == usize::from(number) + mines_around;
            if agrees { Some(cell) } else { None }
        };
        let numbers = self.numbers.iter().map(cell_of_matching_number).collect::<Option<_>>()?;
        safe.sort_unstable();
        Some(PatternMatch { matched_diagram: self.pattern, numbers, subtracted_mines, safe })
    }
}

/// Every place where a named pattern of the `wanted` families, turned any way, is on the board with the
/// number on `clue` as one of its numbers. `known` tells whether a hidden cell is a mine, if that is known.
///
/// The diagrams are drawn on squares that do not wrap, so there are no matches on any other grid.
pub(crate) fn pattern_matches_at(
    position: &Position,
    clue: Cell,
    wanted: &[PatternFamily],
    known: impl Fn(Cell) -> Option<MineOrSafe> + Copy,
) -> impl Iterator<Item = PatternMatch> {
    let shapes = if position.grid().is_plain() { Shape::all() } else { &[] };
    shapes.iter().filter(|shape| wanted.contains(&shape.family)).flat_map(move |shape| {
        let origins =
            shape.numbers.iter().filter_map(move |&((dx, dy), _)| position.grid().offset(clue, -dx, -dy));
        origins.filter_map(move |origin| shape.match_at(position, origin, &known))
    })
}
