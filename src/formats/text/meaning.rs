//! What a block's symbols stand for. Each has only a few meanings, and the rules choose among them.

use std::cmp::Reverse;

use super::line::is_number;
use crate::formats::{Document, playable};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Layout, Position, Seen, Sides};

/// The symbols that a layout may use for a mine. A `9` also stands for an array's `-1`.
const MINES: &[u8] = b"*X#MB@9";
/// The symbols that a layout may use for a safe cell.
const SAFE: &[u8] = b".O-_E ";
/// A space or an empty field, where that stands for a tile.
pub(super) const GAP: u8 = b' ';
const START: u8 = b'S';
/// A safe cell with any number, for asking whether one typo explains a fault.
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

/// Why the symbols cannot be read.
pub(super) struct Fault {
    /// The cell to blame, if there is one.
    pub cell: Option<Cell>,
    pub cause: Phrase,
}

impl Fault {
    fn at(cell: Cell, cause: Phrase) -> Self {
        Self { cell: Some(cell), cause }
    }

    fn of_whole_board(cause: Phrase) -> Self {
        Self { cell: None, cause }
    }
}

/// A board's symbols in reading order, before it is known what they stand for.
#[derive(Clone)]
pub(super) struct SymbolGrid {
    pub grid: Grid,
    pub cells: Vec<u8>,
}

impl SymbolGrid {
    /// Reads the symbols as a layout, or failing that as a position. `mines` is the header's count.
    pub fn read(&self, mines: Option<u64>) -> Result<Document, Fault> {
        if let Some(inner) = self.without_frame()? {
            return inner.read(mines);
        }
        let layout = match self.layout() {
            Ok(layout) => layout,
            Err(layout_fault) => return self.read_position(mines, layout_fault).map(Document::Position),
        };
        let found = u64::from(layout.mine_count());
        if let Some(expected) = mines
            && expected != found
        {
            return Err(Fault::of_whole_board(phrase!(
                "text-mine-count",
                found = found,
                expected = expected
            )));
        }
        Ok(Document::Layout(layout))
    }

    /// Reads the symbols as a position, if exactly one fits. `layout_fault` is why they are no layout, and
    /// is the error if they look more like a layout with a mistake in it.
    fn read_position(&self, mines: Option<u64>, layout_fault: Fault) -> Result<Position, Fault> {
        match &self.likely_positions()[..] {
            [] if self.clear_mine_symbol().is_some() || !self.has_numbers() => Err(layout_fault),
            [] => {
                let cell = self.first(|symbol| !is_number(symbol.into()));
                Err(Fault { cell, cause: phrase!("text-no-meaning") })
            }
            [only] => {
                if layout_fault.cell.is_some_and(|cell| self.is_one_typo_from_a_layout(cell)) {
                    return Err(layout_fault);
                }
                with_total(only, mines).map_err(Fault::of_whole_board)
            }
            [one, other, ..] => {
                let cell =
                    self.grid.cells().find(|&cell| one.get(cell) != other.get(cell)).unwrap_or_default();
                Err(Fault::at(cell, phrase!("text-two-meanings", symbol = self.text_at(cell))))
            }
        }
    }

    /// The possible positions. Those with too many flags around a number count only if there is no other.
    fn likely_positions(&self) -> Vec<Position> {
        let mut positions = self.positions();
        if positions.len() > 1 && positions.iter().any(flags_fit_numbers) {
            positions.retain(flags_fit_numbers);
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
        // Only a blank beside the border proves that it is a frame, since a blank would have opened tiles.
        let inside = || self.grid.cells().filter(|&cell| !is_border(cell));
        let is_blank = |cell| self.at(cell) == b'0' || SAFE.contains(&self.at(cell));
        if !inside().any(|cell| is_blank(cell) && self.grid.neighbours(cell).any(is_border)) {
            return Err(Fault::of_whole_board(phrase!("text-frame-or-tiles")));
        }
        let width = u64::from(self.grid.width()) - 2;
        let height = u64::from(self.grid.height()) - 2;
        let grid = Grid::new(width, height).map_err(|error| Fault::of_whole_board(error.into()))?;
        Ok(Some(Self { grid, cells: inside().map(|cell| self.at(cell)).collect() }))
    }

    /// The likeliest position, however doubtful.
    pub fn guess(&self) -> Position {
        if let Some(position) = self.likely_positions().into_iter().next() {
            return position;
        }
        self.position(|symbol| if b"F*".contains(&symbol) { Seen::Flagged } else { Seen::Hidden })
    }

    fn at(&self, cell: Cell) -> u8 {
        self.cells[self.grid.index(cell)]
    }

    fn text_at(&self, cell: Cell) -> String {
        char::from(self.at(cell)).to_string()
    }

    /// The first cell, in reading order, whose symbol is wanted.
    fn first(&self, is_wanted: impl Fn(u8) -> bool) -> Option<Cell> {
        self.grid.cells().find(|&cell| is_wanted(self.at(cell)))
    }

    /// The symbols that are not numbers, commonest first.
    fn used(&self) -> Vec<u8> {
        let mut counts = [0; 256];
        for &symbol in &self.cells {
            counts[usize::from(symbol)] += 1;
        }
        let mut used: Vec<_> = (GAP..=b'~')
            .filter(|&symbol| counts[usize::from(symbol)] > 0 && !is_number(symbol.into()))
            .collect();
        used.sort_by_key(|&symbol| Reverse(counts[usize::from(symbol)]));
        used
    }

    /// The commonest symbol that suggests a mine. A `#` does not, as it is just as often a hidden tile.
    fn clear_mine_symbol(&self) -> Option<u8> {
        self.used().into_iter().find(|symbol| MINES.contains(symbol) && *symbol != b'#')
    }

    /// Reads the symbols as a layout, which has one symbol for its mines and one for its safe cells.
    fn layout(&self) -> Result<Layout, Fault> {
        let used = self.used();
        let mine = used.iter().copied().find(|symbol| MINES.contains(symbol));
        let safe = used.iter().copied().find(|symbol| SAFE.contains(symbol));
        let is_known = |symbol| {
            [mine, safe, Some(START), Some(ANY_SAFE)].contains(&Some(symbol)) || is_number(symbol.into())
        };
        if let Some(odd) = self.first(|symbol| !is_known(symbol)) {
            return Err(Fault::at(
                odd,
                phrase!("text-odd-symbol", cell = odd.x + 1, symbol = self.text_at(odd)),
            ));
        }
        let mut starts = self.grid.cells().filter(|&cell| self.at(cell) == START);
        let layout = Layout::from_fn(self.grid, |cell| Some(self.at(cell)) == mine).with_start(starts.next());
        if let Some(second) = starts.next() {
            return Err(Fault::at(second, phrase!("text-two-starts")));
        }
        let layout = playable(layout).map_err(Fault::of_whole_board)?;
        self.check_numbers(&layout, safe)?;
        Ok(layout)
    }

    /// Checks any numbers against the mines. They must be filled in everywhere or nowhere, so that a
    /// number typed over a mine is noticed. `blank` is the symbol for a safe cell, if one is used.
    fn check_numbers(&self, layout: &Layout, blank: Option<u8>) -> Result<(), Fault> {
        let zero_means_safe = blank.is_none() && self.first(|symbol| matches!(symbol, b'1'..=b'8')).is_none();
        if zero_means_safe || !self.has_numbers() {
            return Ok(());
        }
        let numbers = layout.numbers();
        let around = |cell| numbers[self.grid.index(cell)];
        let is_wrong_number =
            |&cell: &Cell| is_number(self.at(cell).into()) && self.at(cell) - b'0' != around(cell);
        let lacks_number = |&cell: &Cell| Some(self.at(cell)) == blank && around(cell) > 0;
        let wrong = self.grid.cells().find(is_wrong_number).or_else(|| self.grid.cells().find(lacks_number));
        let Some(cell) = wrong else { return Ok(()) };
        let symbol = self.text_at(cell);
        Err(Fault::at(
            cell,
            phrase!("text-wrong-number", cell = cell.x + 1, symbol = symbol, count = around(cell)),
        ))
    }

    /// Whether changing one symbol, most likely at or beside `fault`, would make a valid layout. A layout
    /// with a typo is often a valid position too, but is not meant as one.
    fn is_one_typo_from_a_layout(&self, fault: Cell) -> bool {
        let Some(mine) = self.clear_mine_symbol() else { return false };
        let mut suspects = self
            .grid
            .with_neighbours(fault)
            .chain(self.first(|symbol| is_number(symbol.into())))
            .chain(self.first(|symbol| symbol == b'#'));
        suspects.any(|cell| {
            [mine, ANY_SAFE].into_iter().any(|meant| {
                let mut mended = self.clone();
                mended.cells[self.grid.index(cell)] = meant;
                mended.layout().is_ok()
            })
        })
    }

    /// The position in which each symbol that is not a number has the given `meaning`.
    fn position(&self, meaning: impl Fn(u8) -> Seen) -> Position {
        Position::part(self.grid, None, Sides::NONE, |cell| match self.at(cell) {
            digit @ b'0'..=b'8' => Seen::Open(digit - b'0'),
            symbol => meaning(symbol),
        })
    }

    /// One position for each way of giving the symbols different meanings that the rules allow.
    fn positions(&self) -> Vec<Position> {
        let mut used = self.used();
        // Beside another symbol for a hidden cell, `?` is a question mark, which is hidden too.
        if used.iter().any(|symbol| b"H#U".contains(symbol)) {
            used.retain(|&symbol| symbol != b'?');
        }
        let is_unambiguous = used.iter().all(|&symbol| meanings(symbol).len() == 1);
        let mut positions = Vec::new();
        for assignment in self.assignments(&used) {
            let position = self.position(|symbol| {
                used.iter().position(|&own| own == symbol).map_or(Seen::Hidden, |index| assignment[index])
            });
            if is_unambiguous || (assignment.contains(&Seen::Hidden) && self.is_plausible(&position, &used)) {
                positions.push(position);
            }
        }
        positions
    }

    /// Every way to give each of `symbols` one of its meanings, with no meaning used twice.
    fn assignments(&self, symbols: &[u8]) -> Vec<Vec<Seen>> {
        let zero_is_blank = self.cells.contains(&b'0');
        let mut assignments: Vec<Vec<Seen>> = vec![Vec::new()];
        for &symbol in symbols {
            let mut longer = Vec::new();
            for so_far in &assignments {
                for &meaning in meanings(symbol) {
                    let is_taken = so_far.contains(&meaning) || (meaning == BLANK && zero_is_blank);
                    if !is_taken {
                        longer.push([so_far.as_slice(), &[meaning]].concat());
                    }
                }
            }
            assignments = longer;
        }
        assignments
    }

    /// Whether `position`, which is one guess at what the `used` symbols mean, could come up in a game.
    fn is_plausible(&self, position: &Position, used: &[u8]) -> bool {
        if !position.cells().iter().any(|seen| seen.number() > Some(0)) {
            return false;
        }
        // A blank would have opened every tile around it.
        let is_guessed_blank = |cell| position.get(cell) == BLANK && self.at(cell) != b'0';
        if self.grid.cells().any(|cell| is_guessed_blank(cell) && position.hidden_around(cell).count() > 0) {
            return false;
        }
        // These two are usually mines, so they are taken for flags only if that fits the numbers.
        if used.iter().any(|symbol| b"*X".contains(symbol)) && !flags_fit_numbers(position) {
            return false;
        }
        // Every side is taken to be cut, since a number there may count tiles that are not shown.
        crate::solver::odds(&position.framed(None, Sides::ALL)).is_ok()
    }
}

/// Whether no number has more flags around it than it says.
fn flags_fit_numbers(position: &Position) -> bool {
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
