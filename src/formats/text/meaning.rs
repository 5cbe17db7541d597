//! What a block's symbols stand for. Each has only a few meanings, and the rules choose among them.

use std::cmp::Reverse;

use super::line::is_number;
use crate::formats::{Document, playable};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Layout, Position, Seen, Sides, TileKind};

/// The symbols that a layout may use for a mine. A `9` also stands for an array's `-1`.
const MINES: &[u8] = b"*X#MB@9";
/// The symbols that a layout may use for a safe cell.
const SAFE: &[u8] = b".O-_E ";
/// A space or an empty field, where that stands for a tile.
pub(super) const GAP: u8 = b' ';
const START: u8 = b'S';
pub(super) const HOLE: u8 = b'~';
const SILENT: u8 = b'Q';
/// A safe cell with any number, for asking whether one typo explains a fault.
const ANY_SAFE: u8 = 0;
const BLANK: Seen = Seen::Open(0);

/// What a tile written as `symbol` may show, likeliest first. `BLANK` is an open tile with no mine around it.
/// The list is empty for the digits 0 to 8, and for a symbol that cannot be in a position.
fn meanings(symbol: u8) -> &'static [Seen] {
    match symbol {
        b'H' | b'?' | b'U' | b'#' | b'9' => &[Seen::Hidden],
        b'F' | b'P' | b'!' | b'M' | b'@' => &[Seen::Flagged],
        b'*' | b'X' => &[Seen::Flagged, Seen::Hidden],
        b'B' => &[BLANK, Seen::Flagged],
        HOLE => &[Seen::Hole],
        SILENT => &[Seen::Silent],
        _ if SAFE.contains(&symbol) => &[BLANK, Seen::Hidden],
        _ => &[],
    }
}

/// Whether `symbol` may be a cell wherever it stands. A hole or a silent tile is one only on a line that is
/// known to be a row, since `~` and `Q` are common in titles.
pub(super) fn is_cell_symbol(symbol: char) -> bool {
    is_row_symbol(symbol) && !is_hole_or_silent(symbol)
}

pub(super) fn is_hole_or_silent(symbol: char) -> bool {
    symbol == char::from(HOLE) || symbol == char::from(SILENT)
}

/// Whether a row may have `symbol`: any cell, a hole or a silent tile.
pub(super) fn is_row_symbol(symbol: char) -> bool {
    is_number(symbol) || u8::try_from(symbol).is_ok_and(|byte| byte == START || !meanings(byte).is_empty())
}

/// Why the symbols cannot be read.
pub(super) struct SymbolError {
    /// The cell to blame, if there is one.
    pub cell: Option<Cell>,
    pub cause: Phrase,
}

impl SymbolError {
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
    /// Reads the symbols as a layout (where the mines are), or failing that as a position (what a player
    /// sees). Any decorative border is removed first. `mines` is the header's count, if there is one.
    pub fn read(&self, mines: Option<u64>) -> Result<Document, SymbolError> {
        if let Some(inner) = self.without_border()? {
            return inner.read(mines);
        }
        let layout = match self.read_layout() {
            Ok(layout) => layout,
            Err(layout_error) => return self.read_position(mines, layout_error).map(Document::Position),
        };
        let found = u64::from(layout.mine_count());
        if let Some(expected) = mines
            && expected != found
        {
            return Err(SymbolError::of_whole_board(phrase!(
                "text-mine-count",
                found = found,
                expected = expected
            )));
        }
        Ok(Document::Layout(layout))
    }

    /// Reads the symbols as a position (what a player sees), after they have failed to read as a layout of
    /// mines. A symbol such as `.` has several possible meanings, and exactly one choice of them must fit.
    /// `mines` is the header's count of mines. `layout_error` is why the layout failed. It is returned as the
    /// error if the symbols look like a layout with a mistake in it.
    fn read_position(&self, mines: Option<u64>, layout_error: SymbolError) -> Result<Position, SymbolError> {
        match &self.likely_positions()[..] {
            // No position fits, and the grid has a symbol for mines or has no numbers. So a layout was
            // probably meant.
            [] if self.unambiguous_mine_symbol().is_some() || !self.has_numbers() => Err(layout_error),
            [] => {
                let cell = self.first_cell_where(|symbol| !is_number(symbol.into()));
                Err(SymbolError { cell, cause: phrase!("text-no-meaning") })
            }
            [only] => {
                if layout_error.cell.is_some_and(|cell| self.is_one_typo_from_a_layout(cell)) {
                    return Err(layout_error);
                }
                with_total(only, mines).map_err(SymbolError::of_whole_board)
            }
            // Several positions fit. The error points to the first cell at which two of them differ.
            [one, other, ..] => {
                let cell =
                    self.grid.cells().find(|&cell| one.get(cell) != other.get(cell)).unwrap_or_default();
                Err(SymbolError::at(cell, phrase!("text-two-meanings", symbol = self.text_at(cell))))
            }
        }
    }

    /// The positions (what a player sees) that the symbols may stand for. A position in which a number has
    /// too many flags around it is unlikely, so it is dropped, unless they are all like that.
    fn likely_positions(&self) -> Vec<Position> {
        let mut positions = self.possible_positions();
        if positions.len() > 1 && positions.iter().any(flags_fit_numbers) {
            positions.retain(flags_fit_numbers);
        }
        positions
    }

    pub fn has_two_meanings(&self) -> bool {
        self.likely_positions().len() > 1
    }

    pub fn has_numbers(&self) -> bool {
        self.first_cell_where(|symbol| is_number(symbol.into())).is_some()
    }

    /// If the grid has a decorative border of `#`, and uses `?` for hidden tiles, returns what is inside that
    /// border. `None` if it has no such border. It is an error if the border could as well be hidden tiles.
    fn without_border(&self) -> Result<Option<Self>, SymbolError> {
        let is_border =
            |Cell { x, y }| x == 0 || y == 0 || x + 1 == self.grid.width() || y + 1 == self.grid.height();
        let has_border = self.cells.contains(&b'?')
            && self.grid.cells().all(|cell| is_border(cell) == (self.symbol_at(cell) == b'#'));
        if !has_border {
            return Ok(None);
        }
        // In a game, a blank (an open tile with no mine around it) never touches a hidden tile. So a blank
        // beside the border proves that the border is not hidden tiles.
        let inside = || self.grid.cells().filter(|&cell| !is_border(cell));
        let is_blank = |cell| self.symbol_at(cell) == b'0' || SAFE.contains(&self.symbol_at(cell));
        if !inside().any(|cell| is_blank(cell) && self.grid.neighbours(cell).any(is_border)) {
            return Err(SymbolError::of_whole_board(phrase!("text-frame-or-tiles")));
        }
        let width = u64::from(self.grid.width()) - 2;
        let height = u64::from(self.grid.height()) - 2;
        let grid = Grid::new(width, height)
            .and_then(|grid| grid.with_kind(self.grid.kind()))
            .map_err(|error| SymbolError::of_whole_board(error.into()))?;
        Ok(Some(Self { grid, cells: inside().map(|cell| self.symbol_at(cell)).collect() }))
    }

    /// The likeliest position that the symbols stand for, however doubtful. If none fits, `F` and `*` are
    /// taken for flags, and every other symbol that has no clear meaning for a hidden tile.
    pub fn guess(&self) -> Position {
        if let Some(position) = self.likely_positions().into_iter().next() {
            return position;
        }
        self.position(|symbol| match symbol {
            b'F' | b'*' => Seen::Flagged,
            HOLE => Seen::Hole,
            SILENT => Seen::Silent,
            _ => Seen::Hidden,
        })
    }

    fn symbol_at(&self, cell: Cell) -> u8 {
        self.cells[self.grid.index(cell)]
    }

    fn tile_kind_at(&self, cell: Cell) -> TileKind {
        match self.symbol_at(cell) {
            HOLE => TileKind::Hole,
            SILENT => TileKind::Silent,
            _ => TileKind::Ordinary,
        }
    }

    fn text_at(&self, cell: Cell) -> String {
        char::from(self.symbol_at(cell)).to_string()
    }

    /// The first cell, in reading order, whose symbol is wanted.
    fn first_cell_where(&self, is_wanted: impl Fn(u8) -> bool) -> Option<Cell> {
        self.grid.cells().find(|&cell| is_wanted(self.symbol_at(cell)))
    }

    /// The distinct symbols in the grid that are not numbers, commonest first.
    fn used_symbols(&self) -> Vec<u8> {
        let mut counts = [0; 256];
        for &symbol in &self.cells {
            counts[usize::from(symbol)] += 1;
        }
        let mut used_symbols: Vec<_> = (GAP..=b'~')
            .filter(|&symbol| counts[usize::from(symbol)] > 0 && !is_number(symbol.into()))
            .collect();
        used_symbols.sort_by_key(|&symbol| Reverse(counts[usize::from(symbol)]));
        used_symbols
    }

    /// The commonest symbol that suggests a mine. A `#` does not, as it is just as often a hidden tile.
    fn unambiguous_mine_symbol(&self) -> Option<u8> {
        self.used_symbols().into_iter().find(|symbol| MINES.contains(symbol) && *symbol != b'#')
    }

    /// Reads the symbols as a layout of mines. It may have only one symbol for mines and one for safe cells,
    /// at most one `S` for the cell to open first, holes, silent tiles, and numbers that agree with the mines.
    fn read_layout(&self) -> Result<Layout, SymbolError> {
        let used_symbols = self.used_symbols();
        let mine = used_symbols.iter().copied().find(|symbol| MINES.contains(symbol));
        let safe = used_symbols.iter().copied().find(|symbol| SAFE.contains(symbol));
        let is_known = |symbol| {
            [mine, safe, Some(START), Some(ANY_SAFE), Some(HOLE), Some(SILENT)].contains(&Some(symbol))
                || is_number(symbol.into())
        };
        if let Some(odd) = self.first_cell_where(|symbol| !is_known(symbol)) {
            return Err(SymbolError::at(
                odd,
                phrase!("text-odd-symbol", cell = odd.x + 1, symbol = self.text_at(odd)),
            ));
        }
        let mut starts = self.grid.cells().filter(|&cell| self.symbol_at(cell) == START);
        let layout = Layout::from_fn(self.grid, |cell| Some(self.symbol_at(cell)) == mine)
            .with_tile_kinds(|cell| self.tile_kind_at(cell))
            .with_start(starts.next());
        if let Some(second) = starts.next() {
            return Err(SymbolError::at(second, phrase!("text-two-starts")));
        }
        let layout = playable(layout).map_err(SymbolError::of_whole_board)?;
        self.check_numbers(&layout, safe)?;
        Ok(layout)
    }

    /// Checks that any numbers in the grid agree with the mines of `layout`. `blank` is the grid's symbol for
    /// a safe cell, such as `.`, if it has one.
    ///
    /// If there are numbers at all, no cell beside a mine may be left blank. That catches a stray digit typed
    /// over a mine. A grid whose safe cells are all `0` is not checked, since there `0` only means safe.
    fn check_numbers(&self, layout: &Layout, blank: Option<u8>) -> Result<(), SymbolError> {
        let zero_means_safe =
            blank.is_none() && self.first_cell_where(|symbol| matches!(symbol, b'1'..=b'8')).is_none();
        if zero_means_safe || !self.has_numbers() {
            return Ok(());
        }
        let numbers = layout.numbers();
        let around = |cell| numbers[self.grid.index(cell)];
        let is_wrong_number = |&cell: &Cell| {
            is_number(self.symbol_at(cell).into()) && self.symbol_at(cell) - b'0' != around(cell)
        };
        let lacks_number = |&cell: &Cell| Some(self.symbol_at(cell)) == blank && around(cell) > 0;
        let wrong = self.grid.cells().find(is_wrong_number).or_else(|| self.grid.cells().find(lacks_number));
        let Some(cell) = wrong else { return Ok(()) };
        let symbol = self.text_at(cell);
        Err(SymbolError::at(
            cell,
            phrase!("text-wrong-number", cell = cell.x + 1, symbol = symbol, count = around(cell)),
        ))
    }

    /// Whether the grid would be a valid layout of mines if one symbol were changed to a mine or to a safe
    /// cell. Such a grid is probably a mistyped layout, even if it can also be read as a position (what a
    /// player sees).
    ///
    /// Only the likely places for the typo are tried: the cell `fault` at which reading failed, its
    /// neighbours, the first number and the first `#`.
    fn is_one_typo_from_a_layout(&self, fault: Cell) -> bool {
        let Some(mine) = self.unambiguous_mine_symbol() else { return false };
        let mut suspects = self
            .grid
            .with_neighbours(fault)
            .chain(self.first_cell_where(|symbol| is_number(symbol.into())))
            .chain(self.first_cell_where(|symbol| symbol == b'#'));
        suspects.any(|cell| {
            [mine, ANY_SAFE].into_iter().any(|meant| {
                let mut corrected = self.clone();
                corrected.cells[self.grid.index(cell)] = meant;
                corrected.read_layout().is_ok()
            })
        })
    }

    /// The position (what a player sees) in which each digit is an open tile, and each other symbol shows
    /// what `meaning` says. It is a whole board, with no mine total.
    fn position(&self, meaning: impl Fn(u8) -> Seen) -> Position {
        Position::from_visible_part(self.grid, None, Sides::NONE, |cell| match self.symbol_at(cell) {
            digit @ b'0'..=b'8' => Seen::Open(digit - b'0'),
            symbol => meaning(symbol),
        })
    }

    /// Every position (what a player sees) that the symbols may stand for. A symbol such as `.` may be an
    /// open blank or a hidden tile, so each way of giving the symbols distinct meanings is tried. If any
    /// symbol has several meanings, wrong guesses are weeded out: a position must then have a hidden tile,
    /// and be able to come up in a game.
    fn possible_positions(&self) -> Vec<Position> {
        let mut used_symbols = self.used_symbols();
        // If `H`, `#` or `U` already stands for a hidden tile, `?` is a player's question mark on one. It
        // needs no meaning of its own, since a symbol that is left out is read as hidden.
        if used_symbols.iter().any(|symbol| b"H#U".contains(symbol)) {
            used_symbols.retain(|&symbol| symbol != b'?');
        }
        let is_unambiguous = used_symbols.iter().all(|&symbol| meanings(symbol).len() == 1);
        let mut positions = Vec::new();
        for assignment in self.meaning_assignments(&used_symbols) {
            let position = self.position(|symbol| {
                used_symbols
                    .iter()
                    .position(|&own| own == symbol)
                    .map_or(Seen::Hidden, |index| assignment[index])
            });
            if is_unambiguous
                || (assignment.contains(&Seen::Hidden) && self.is_plausible(&position, &used_symbols))
            {
                positions.push(position);
            }
        }
        positions
    }

    /// Every way to give each of `symbols` one of its meanings (hidden, flag or blank), with no meaning used
    /// twice. Each result has one meaning for each symbol, in the same order. If the grid has a `0`, no other
    /// symbol can be a blank.
    fn meaning_assignments(&self, symbols: &[u8]) -> Vec<Vec<Seen>> {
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

    /// Whether `position`, which is one guess at what the `used_symbols` mean, could come up in a game. It
    /// needs a number above zero, no unopened tile beside a guessed blank, and some placing of mines that
    /// fits its numbers.
    fn is_plausible(&self, position: &Position, used_symbols: &[u8]) -> bool {
        if !position.cells().iter().any(|seen| seen.number() > Some(0)) {
            return false;
        }
        // A blank would have opened every tile around it.
        let is_guessed_blank = |cell| position.get(cell) == BLANK && self.symbol_at(cell) != b'0';
        if self.grid.cells().any(|cell| is_guessed_blank(cell) && position.hidden_around(cell).count() > 0) {
            return false;
        }
        // `*` and `X` are usually mines, so they are taken for flags only if that fits the numbers.
        if used_symbols.iter().any(|symbol| b"*X".contains(symbol)) && !flags_fit_numbers(position) {
            return false;
        }
        // The solver checks that mines can fit the numbers. It is told that a board that can be cut may go on
        // beyond every side, since a number at an edge may count tiles that are not shown.
        let unknown_total = None;
        let cut = if self.grid.is_plain() { Sides::ALL } else { Sides::NONE };
        crate::solver::odds(&position.with_total_and_cropped_sides(unknown_total, cut)).is_ok()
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

/// A copy of `position` as a whole board, with the header's count of `mines` as its total. A count too large
/// for a `u32` is an error.
fn with_total(position: &Position, mines: Option<u64>) -> Result<Position, Phrase> {
    let total =
        mines.map(|mines| u32::try_from(mines).map_err(|_| phrase!("text-bad-header"))).transpose()?;
    Ok(position.with_total_and_cropped_sides(total, Sides::NONE))
}
