//! Makes a few tiles that bring a pattern about, whatever lies on the rest of the board.
//!
//! It tries small boards around the first click, until the hints on one come to the pattern before play has
//! reached the small board's sides. The open tiles and their neighbours then give the same hints on any board.
//! Two patterns come only at the end of a game, and are planted as an [ending] instead.

use std::collections::BTreeSet;
use std::ops::Range;

use super::bit_board::BitBoard;
use super::climb::{Climb, can_climb_to};
use super::deal::random_layout;
use super::draft::PlantedCell;
use super::needs::HintedGame;
use super::{ending, work};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Grade, Grid, Layout, Mode, Pattern};

/// The longest side of the small board. Every pattern fits, and play seldom stalls later and farther out.
const WINDOW_SIDE: u16 = 12;
/// The percentages of mines on the small boards. With fewer, play runs on to the sides. With more, it needs
/// a guess.
const MINE_PERCENT: Range<usize> = 16..28;
/// How many small boards are tried in one step.
const TRIES_PER_STEP: usize = 16;
/// What making a small board and looking it over costs, apart from playing it.
const WORK_PER_TRY: u64 = 40;

pub(super) struct Planter {
    pattern: Pattern,
    whole: BoardSpec,
    start: Cell,
    window: Window,
    climb: Option<Climb>,
    board: BitBoard,
    work: u64,
}

impl Planter {
    /// `None` if the pattern cannot be planted on this kind of board.
    pub fn new(pattern: Pattern, whole: BoardSpec, start: Cell) -> Option<Self> {
        if pattern == Pattern::OneNumber || !whole.grid().is_plain() {
            return None;
        }
        let window = Window::around(start, whole.grid())?;
        let board = BitBoard::new(window.grid)?;
        Some(Self { pattern, whole, start, window, climb: None, board, work: 0 })
    }

    pub fn work(&self) -> u64 {
        self.work + self.board.work()
    }

    /// Whether the board is so small that the tries cover all of it.
    pub fn is_whole_board(&self) -> bool {
        self.window.grid == self.whole.grid()
    }

    /// Makes a few tries, and gives the cells to plant if one succeeds.
    pub fn step(&mut self, rng: &mut SeededRng) -> Option<Vec<PlantedCell>> {
        self.work += work::DEAL;
        match self.pattern {
            Pattern::MineCount => return ending::walled_in_corner(self.whole.grid(), self.start, rng),
            Pattern::Pincer => return ending::pincer(self.whole.grid(), self.start, rng),
            _ => {}
        }
        let is_climbing = can_climb_to(self.pattern);
        for _ in 0..TRIES_PER_STEP {
            self.work += WORK_PER_TRY;
            let layout = if is_climbing { self.climb(rng) } else { self.deal(rng) };
            if let Some(cells) = layout.and_then(|layout| self.cells_to_plant(&layout)) {
                return Some(cells);
            }
        }
        None
    }

    /// A random layout of the small board.
    fn deal(&mut self, rng: &mut SeededRng) -> Option<Layout> {
        let percent = MINE_PERCENT.start + rng.below(MINE_PERCENT.len());
        let mines = (self.window.grid.area() * percent / 100).min(self.whole.mines() as usize);
        let spec = BoardSpec::new(self.window.grid, mines as u64, Mode::Opening).ok()?;
        Some(random_layout(spec, self.window.start, rng))
    }

    /// Makes one change in the present climb, or begins another. Gives a layout that stalls at the picture.
    fn climb(&mut self, rng: &mut SeededRng) -> Option<Layout> {
        let Some(climb) = self.climb.as_mut().filter(|climb| !climb.is_over()) else {
            self.climb = Climb::new(self.pattern, self.deal(rng)?, self.window.start, rng);
            return None;
        };
        climb.change(&mut self.board, self.whole.mines(), |cell| self.window.is_at_a_cut(cell), rng)
    }

    /// The cells to plant, if the hints on `layout` come to the pattern while play is still away from where
    /// the whole board goes on.
    fn cells_to_plant(&mut self, layout: &Layout) -> Option<Vec<PlantedCell>> {
        let window = &self.window;
        // Hints are slow, so quicker tests come first.
        let grade = self.pattern.grade();
        let easier = if grade == Grade::Hard { Grade::Medium } else { Grade::Easy };
        self.board.begin(layout, window.start);
        if self.board.play(easier).is_some() || self.board.open_cells().any(|cell| window.is_at_a_cut(cell)) {
            return None;
        }
        // The tiles that will be fixed cannot be repaired, so they must need no guess.
        let open: Vec<_> = self.board.open_cells().collect();
        self.board.play(grade);
        if window.with_neighbours(&open).any(|cell| self.board.is_undecided(cell)) {
            return None;
        }

        let mut game = HintedGame::new(layout, window.start);
        let is_shown = game.comes_to(self.pattern);
        self.work += game.work;
        let open: Vec<_> = game.open_cells().collect();
        if !is_shown || open.iter().any(|&cell| window.is_at_a_cut(cell)) {
            return None;
        }
        let fixed: BTreeSet<_> = window.with_neighbours(&open).collect();
        if fixed.iter().any(|&cell| self.board.is_undecided(cell)) {
            return None;
        }
        let planted = |cell: Cell| PlantedCell {
            cell: window.on_whole_board(cell),
            is_mine: layout.is_mine(cell),
            is_fixed: fixed.contains(&cell),
        };
        Some(window.grid.cells().map(planted).collect())
    }
}

/// The small board, as a part of the whole one.
struct Window {
    whole: Grid,
    /// The columns and rows of the whole board that it covers.
    columns: Range<u16>,
    rows: Range<u16>,
    grid: Grid,
    /// The first click, counted from the small board's corner.
    start: Cell,
}

impl Window {
    fn around(start: Cell, whole: Grid) -> Option<Self> {
        let columns = span_around(start.x, whole.width());
        let rows = span_around(start.y, whole.height());
        let grid = Grid::new(columns.len() as u64, rows.len() as u64).ok()?;
        let start = Cell::new(start.x - columns.start, start.y - rows.start);
        Some(Self { whole, columns, rows, grid, start })
    }

    /// `cells` and all that touch them, some more than once.
    fn with_neighbours(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        cells.iter().flat_map(|&cell| self.grid.neighbours(cell).chain([cell]))
    }

    fn on_whole_board(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.columns.start, cell.y + self.rows.start)
    }

    /// Whether `cell` of the small board has a neighbour that is only on the whole board.
    fn is_at_a_cut(&self, cell: Cell) -> bool {
        let Cell { x, y } = self.on_whole_board(cell);
        let is_cut = |at: u16, span: &Range<u16>, side: u16| {
            (at == span.start && at > 0) || (at + 1 == span.end && at + 1 < side)
        };
        is_cut(x, &self.columns, self.whole.width()) || is_cut(y, &self.rows, self.whole.height())
    }
}

/// Up to [`WINDOW_SIDE`] of the places along a `side`, with `centre` as near their middle as can be.
fn span_around(centre: u16, side: u16) -> Range<u16> {
    let length = side.min(WINDOW_SIDE);
    let first = centre.saturating_sub(length / 2).min(side - length);
    first..first + length
}
