//! Finds the pictures on a board.

use std::sync::LazyLock;

use super::{DIAGRAMS, Pattern, PatternFamily};
use crate::rules::{Cell, Grid, Position};

/// Across and down from a shape's first number.
type Offset = (i16, i16);

/// What a picture says of a tile that touches one of its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TileRole {
    Open,
    Undecided,
    Mine,
    Safe,
    MaybeUndecided,
    MaybeSafe,
}

/// A picture in one orientation.
#[derive(Debug, PartialEq)]
pub(crate) struct Shape {
    pub pattern: Pattern,
    pub family: PatternFamily,
    /// In the picture's reading order.
    pub numbers: Vec<(Offset, u8)>,
    /// Every other tile that touches a number.
    pub around: Vec<(Offset, TileRole)>,
}

/// A shape found on a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sighting {
    /// The picture's pattern, even if it took subtracting to see it.
    pub pictured: Pattern,
    /// In the picture's reading order.
    pub numbers: Vec<Cell>,
    /// The known mines that had to be subtracted.
    pub subtracted: Vec<Cell>,
    pub safe: Vec<Cell>,
}

impl Shape {
    /// Every picture in each of its eight orientations, in the order of [`DIAGRAMS`].
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let turned = |picture| (0..8).map(move |orientation| Shape::new(picture, orientation));
            DIAGRAMS.iter().flat_map(turned).collect()
        });
        &ALL
    }

    fn new(picture: &super::PatternDiagram, orientation: u8) -> Self {
        let symbols: Vec<(Offset, u8)> = (0..)
            .zip(picture.rows)
            .flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, symbol)| ((x, y), symbol)))
            .collect();
        let numbers: Vec<_> = symbols.iter().copied().filter(|(_, symbol)| symbol.is_ascii_digit()).collect();
        let mut around: Vec<_> = numbers
            .iter()
            .flat_map(|&((x, y), _)| Grid::AROUND.iter().map(move |(dx, dy)| (x + dx, y + dy)))
            .filter(|at| numbers.iter().all(|(number, _)| number != at))
            .collect();
        around.sort_unstable();
        around.dedup();
        let mark = |at| match symbols.iter().find(|&&(place, _)| place == at).map(|&(_, symbol)| symbol) {
            Some(b'H') => TileRole::Undecided,
            Some(b'M') => TileRole::Mine,
            Some(b'S') => TileRole::Safe,
            Some(b'h') => TileRole::MaybeUndecided,
            Some(b's') => TileRole::MaybeSafe,
            _ => TileRole::Open,
        };
        let (origin, _) = numbers[0];
        let turn = |(x, y): Offset| {
            let x = if orientation & 1 == 0 { x - origin.0 } else { origin.0 - x };
            let y = if orientation & 2 == 0 { y - origin.1 } else { origin.1 - y };
            if orientation & 4 == 0 { (x, y) } else { (y, x) }
        };
        Self {
            pattern: picture.pattern,
            family: picture.family,
            numbers: numbers.iter().map(|&(at, digit)| (turn(at), digit - b'0')).collect(),
            around: around.into_iter().map(|at| (turn(at), mark(at))).collect(),
        }
    }

    /// The shape with its first number on `origin`, if it is there.
    fn at(
        &self,
        position: &Position,
        origin: Cell,
        known: &impl Fn(Cell) -> Option<bool>,
    ) -> Option<Sighting> {
        let place = |(dx, dy): Offset| position.grid().offset(origin, dx, dy);
        let shown = |at| position.get(place(at)?).number();
        let may_subtract = self.family == PatternFamily::Wall;
        let could_be = |&(at, number): &(Offset, u8)| {
            shown(at).is_some_and(|shown| shown == number || may_subtract && shown > number)
        };
        if !self.numbers.iter().all(could_be) {
            return None;
        }
        let (mut subtracted, mut safe) = (Vec::new(), Vec::new());
        let is_known = |cell| known(cell) == Some(true);
        for &(at, mark) in &self.around {
            let hidden =
                place(at).filter(|&cell| position.get(cell).number().is_none() && known(cell) != Some(false));
            match (mark, hidden) {
                (TileRole::Undecided | TileRole::Mine, None) => return None,
                (_, None) => {}
                (TileRole::Mine, Some(_)) => {}
                (TileRole::Undecided, Some(cell)) if is_known(cell) => return None,
                (_, Some(cell)) if may_subtract && is_known(cell) => subtracted.push(cell),
                (TileRole::Open, Some(_)) => return None,
                (TileRole::Safe | TileRole::MaybeSafe, Some(cell)) => safe.push(cell),
                (TileRole::Undecided | TileRole::MaybeUndecided, Some(_)) => {}
            }
        }
        let read = |&(at, number): &(Offset, u8)| {
            let cell = place(at)?;
            let known = subtracted.iter().filter(|&&mine| position.grid().touches(mine, cell)).count();
            (usize::from(shown(at)?) == usize::from(number) + known).then_some(cell)
        };
        let numbers = self.numbers.iter().map(read).collect::<Option<_>>()?;
        safe.sort_unstable();
        Some(Sighting { pictured: self.pattern, numbers, subtracted, safe })
    }
}

/// The shapes of the `wanted` kinds that have `clue` among their numbers. `known` tells
/// whether a hidden cell is a mine, if that is known.
pub(crate) fn sightings_at(
    position: &Position,
    clue: Cell,
    wanted: &[PatternFamily],
    known: impl Fn(Cell) -> Option<bool> + Copy,
) -> impl Iterator<Item = Sighting> {
    Shape::all().iter().filter(|shape| wanted.contains(&shape.family)).flat_map(move |shape| {
        let origins =
            shape.numbers.iter().filter_map(move |&((dx, dy), _)| position.grid().offset(clue, -dx, -dy));
        origins.filter_map(move |origin| shape.at(position, origin, &known))
    })
}
