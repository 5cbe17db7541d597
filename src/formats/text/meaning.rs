//! What a block's symbols stand for. Each has only a few meanings, and the rules choose among them.

use super::line::is_number;
use crate::formats::{Document, playable};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Layout, Position, Seen, Sides};

/// What a layout may use. A `9` also stands for an array's `-1`.
const MINES: &[u8] = b"*X#MB@9";
const SAFE: &[u8] = b".O-_E ";
/// A space or an empty field, where that stands for a tile.
pub(super) const GAP: u8 = b' ';
const START: u8 = b'S';
/// A safe cell with any number, for asking whether one slip explains a fault.
const ANY_SAFE: u8 = 0;
const BLANK: Seen = Seen::Open(0);

/// What a symbol may be in a position, likeliest first.
fn meanings(symbol: u8) -> &'static [Seen] {
    match symbol {
        b'H' | b'?' | b'U' | b'#' | b'9' => &[Seen::Hidden],
        b'F' | b'P' | b'!' | b'M' | b'@' => &[Seen::Flagged],
        b'*' | b'X' => &[Seen::Flagged, Seen::Hidden],
        b'B' => &[BLANK, Seen::Flagged],
        _ if SAFE.contains(&symbol) => &[BLANK, Seen::Hidden],
        _ => &[],
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_number(symbol) || u8::try_from(symbol).is_ok_and(|byte| byte == START || !meanings(byte).is_empty())
}

/// A cause, and the cell that it lies in.
type Fault = (Option<Cell>, Phrase);

#[derive(Clone)]
pub(super) struct Symbols {
    pub grid: Grid,
    pub cells: Vec<u8>,
}

impl Symbols {
    pub fn read(&self, mines: Option<u64>) -> Result<Document, Fault> {
        if let Some(inner) = self.without_frame()? {
            return inner.read(mines);
        }
        let as_layout = match self.layout().map(|layout| (u64::from(layout.mine_count()), layout)) {
            Ok((found, layout)) if mines.is_none_or(|mines| mines == found) => {
                return Ok(Document::Layout(layout));
            }
            Ok((found, _)) => {
                return Err((None, phrase!("text-mine-count", found = found, expected = mines.unwrap_or(0))));
            }
            Err(fault) => fault,
        };
        match &self.likely_positions()[..] {
            [] if self.used().iter().any(|symbol| MINES.contains(symbol) && *symbol != b'#')
                || !self.has_numbers() =>
            {
                Err(as_layout)
            }
            [] => Err((self.first(|symbol| !is_number(symbol.into())), phrase!("text-no-meaning"))),
            [_] if as_layout.0.is_some_and(|cell| self.is_one_slip_from_a_layout(cell)) => Err(as_layout),
            [only] => with_total(only, mines).map(Document::Position).map_err(|cause| (None, cause)),
            [one, other, ..] => {
                let cell =
                    self.grid.cells().find(|&cell| one.get(cell) != other.get(cell)).unwrap_or_default();
                Err((
                    Some(cell),
                    phrase!("text-two-meanings", symbol = char::from(self.at(cell)).to_string()),
                ))
            }
        }
    }

    fn likely_positions(&self) -> Vec<Position> {
        let mut positions = self.positions();
        if positions.len() > 1 && positions.iter().any(has_fitting_flags) {
            positions.retain(has_fitting_flags);
        }
        positions
    }

    pub fn has_two_meanings(&self) -> bool {
        self.likely_positions().len() > 1
    }

    pub fn has_numbers(&self) -> bool {
        self.first(|symbol| is_number(symbol.into())).is_some()
    }

    /// What lies inside a border of `#`, where `?` is the hidden tile.
    fn without_frame(&self) -> Result<Option<Self>, Fault> {
        let is_border = |cell: Cell| self.grid.neighbours(cell).count() < 8;
        let is_framed = self.cells.contains(&b'?')
            && self.grid.cells().all(|cell| is_border(cell) == (self.at(cell) == b'#'));
        if !is_framed {
            return Ok(None);
        }
        // A blank would have opened the border, if that were tiles.
        let inside = || self.grid.cells().filter(|&cell| !is_border(cell));
        let is_blank = |cell| self.at(cell) == b'0' || SAFE.contains(&self.at(cell));
        if !inside().any(|cell| is_blank(cell) && self.grid.neighbours(cell).any(is_border)) {
            return Err((None, phrase!("text-frame-or-tiles")));
        }
        let [width, height] = [self.grid.width(), self.grid.height()].map(|side| u64::from(side) - 2);
        let grid = Grid::new(width, height).map_err(|error| (None, error.into()))?;
        Ok(Some(Self { grid, cells: inside().map(|cell| self.at(cell)).collect() }))
    }

    /// The likeliest position, however doubtful.
    pub fn guess(&self) -> Position {
        let plain =
            || self.position(|symbol| if b"F*".contains(&symbol) { Seen::Flagged } else { Seen::Hidden });
        self.positions().into_iter().min_by_key(|position| !has_fitting_flags(position)).unwrap_or_else(plain)
    }

    fn at(&self, cell: Cell) -> u8 {
        self.cells[self.grid.index(cell)]
    }

    fn first(&self, is_wanted: impl Fn(u8) -> bool) -> Option<Cell> {
        self.grid.cells().find(|&cell| is_wanted(self.at(cell)))
    }

    /// The symbols that are not numbers, commonest first.
    fn used(&self) -> Vec<u8> {
        let mut counts = [0; 256];
        self.cells.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        let mut used: Vec<_> = (GAP..=b'~')
            .filter(|&symbol| counts[usize::from(symbol)] > 0 && !is_number(symbol.into()))
            .collect();
        used.sort_by_key(|&symbol| -counts[usize::from(symbol)]);
        used
    }

    fn odd(&self, cell: Option<Cell>) -> Fault {
        let at = cell.unwrap_or_default();
        (cell, phrase!("text-odd-symbol", cell = at.x + 1, symbol = char::from(self.at(at)).to_string()))
    }

    fn layout(&self) -> Result<Layout, Fault> {
        let [mine, safe] =
            [MINES, SAFE].map(|kind| self.used().into_iter().find(|symbol| kind.contains(symbol)));
        let is_known = |symbol| {
            [mine, safe, Some(START), Some(ANY_SAFE)].contains(&Some(symbol)) || is_number(symbol.into())
        };
        if let odd @ Some(_) = self.first(|symbol| !is_known(symbol)) {
            return Err(self.odd(odd));
        }
        let mut starts = self.grid.cells().filter(|&cell| self.at(cell) == START);
        let layout = Layout::from_fn(self.grid, |cell| Some(self.at(cell)) == mine).with_start(starts.next());
        if let second @ Some(_) = starts.next() {
            return Err((second, phrase!("text-two-starts")));
        }
        let layout = playable(layout).map_err(|cause| (None, cause))?;
        self.check_numbers(&layout, safe).map(|()| layout)
    }

    /// Numbers are filled in everywhere or nowhere, so that one typed over a mine cannot pass.
    fn check_numbers(&self, layout: &Layout, blank: Option<u8>) -> Result<(), Fault> {
        let zero_means_safe = blank.is_none() && self.first(|symbol| matches!(symbol, b'1'..=b'8')).is_none();
        if zero_means_safe || !self.has_numbers() {
            return Ok(());
        }
        let numbers = layout.numbers();
        let around = |cell| numbers[self.grid.index(cell)];
        let wrong_number = self
            .grid
            .cells()
            .find(|&cell| is_number(self.at(cell).into()) && self.at(cell) - b'0' != around(cell));
        let wrong = wrong_number
            .or_else(|| self.grid.cells().find(|&cell| Some(self.at(cell)) == blank && around(cell) > 0));
        wrong.map_or(Ok(()), |cell| {
            let symbol = char::from(self.at(cell)).to_string();
            Err((
                wrong,
                phrase!("text-wrong-number", cell = cell.x + 1, symbol = symbol, count = around(cell)),
            ))
        })
    }

    /// A layout with a typo is often a position too, but is not meant as one.
    fn is_one_slip_from_a_layout(&self, fault: Cell) -> bool {
        let Some(mine) = self.used().into_iter().find(|symbol| MINES.contains(symbol) && *symbol != b'#')
        else {
            return false;
        };
        let mut slips = self
            .grid
            .with_neighbours(fault)
            .chain(self.first(|symbol| is_number(symbol.into())))
            .chain(self.first(|symbol| symbol == b'#'));
        slips.any(|cell| {
            [mine, ANY_SAFE].into_iter().any(|meant| {
                let mut mended = self.clone();
                mended.cells[self.grid.index(cell)] = meant;
                mended.layout().is_ok()
            })
        })
    }

    fn position(&self, meaning: impl Fn(u8) -> Seen) -> Position {
        Position::part(self.grid, None, Sides::NONE, |cell| match self.at(cell) {
            digit @ b'0'..=b'8' => Seen::Open(digit - b'0'),
            symbol => meaning(symbol),
        })
    }

    /// One for each way of giving the symbols different meanings that the rules allow.
    fn positions(&self) -> Vec<Position> {
        let mut used = self.used();
        // A question mark may stand beside the usual sign for a hidden cell.
        let has_hidden = used.iter().any(|symbol| b"H#U".contains(symbol));
        used.retain(|&symbol| symbol != b'?' || !has_hidden);
        let is_free = |way: &[Seen], meaning| {
            !way.contains(&meaning) && (meaning != BLANK || !self.cells.contains(&b'0'))
        };
        let ways = used.iter().fold(vec![Vec::new()], |ways, &symbol| {
            let longer = |way: &Vec<Seen>| {
                meanings(symbol)
                    .iter()
                    .filter(|&&meaning| is_free(way, meaning))
                    .map(|&meaning| [way, &[meaning][..]].concat())
                    .collect::<Vec<_>>()
            };
            ways.iter().flat_map(longer).collect()
        });
        let is_plain = used.iter().all(|&symbol| meanings(symbol).len() == 1);
        let reading = |way: Vec<Seen>| {
            let position = self.position(|symbol| {
                used.iter().position(|&own| own == symbol).map_or(Seen::Hidden, |index| way[index])
            });
            let is_blank = |cell| position.get(cell) == BLANK && self.at(cell) != b'0';
            let is_consistent = || {
                way.contains(&Seen::Hidden)
                    && position.cells().iter().any(|seen| seen.number() > Some(0))
                    && self.grid.cells().all(|cell| !is_blank(cell) || position.hidden_around(cell).count() == 0)
                    && (!used.iter().any(|symbol| b"*X".contains(symbol)) || has_fitting_flags(&position))
                    // A number on a side may count tiles that are not shown.
                    && crate::solver::odds(&position.framed(None, Sides::ALL)).is_ok()
            };
            (is_plain || is_consistent()).then_some(position)
        };
        ways.into_iter().filter_map(reading).collect()
    }
}

fn has_fitting_flags(position: &Position) -> bool {
    let flags =
        |cell| position.hidden_around(cell).filter(|&near| position.get(near) == Seen::Flagged).count();
    position
        .grid()
        .cells()
        .all(|cell| position.get(cell).number().is_none_or(|number| flags(cell) <= number.into()))
}

fn with_total(position: &Position, mines: Option<u64>) -> Result<Position, Phrase> {
    let total =
        mines.map(|mines| u32::try_from(mines).map_err(|_| phrase!("text-bad-header"))).transpose()?;
    Ok(position.framed(total, Sides::NONE))
}
