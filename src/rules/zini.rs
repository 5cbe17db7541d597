//! ZiNi: the clicks that a greedy player who flags and chords would need.
//!
//! A *task* is an unopened opening, or a hidden number that touches no zero. A safe cell's *premium*
//! is the clicks saved by chording it: the tasks around it, less the flags and clicks that it takes. A
//! silent tile counts as a number that cannot be chorded.

use super::{Cell, Grid, Layout, Move, TileKind};

/// The premium of a place that cannot be chorded, which is low enough never to be chosen.
const NEVER: i8 = -64;
/// What chording a hidden cell costs, besides its flags.
const CLICKS_TO_OPEN_AND_CHORD: i8 = 2;
/// An index in the padding, which fills the spare places in a hexagon's block.
const NOWHERE: usize = 0;

/// What lies at one place of the padded board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    /// No tile: a hole, or a place beyond the edge.
    Padding,
    Mine,
    Zero,
    /// A number that touches a zero.
    Border,
    /// A number that touches none.
    Lone,
}

impl Layout {
    /// The clicks that a greedy player who flags and chords would need to clear the board.
    pub fn zini(&self) -> u32 {
        self.zini_route().len() as u32
    }

    /// A short sequence of clicks that clears this board, found by the greedy ZiNi algorithm. It imitates a
    /// player who knows where the mines are.
    ///
    /// The player chords wherever that saves the most clicks, and that saving is called the cell's premium.
    /// If every chord would waste clicks, the player clicks the next task, which is a hidden zero or a hidden
    /// number that touches no zero.
    pub(crate) fn zini_route(&self) -> Vec<Move> {
        let mut player = GreedyPlayer::new(self);
        let mut tasks = 0..player.terrain.len();
        loop {
            if let Some(best) = player.premiums.first_highest() {
                player.chord(best);
            } else if let Some(task) = tasks.find(|&at| player.is_task(at)) {
                player.click(task);
            } else {
                return player.clicks;
            }
        }
    }
}

/// Plays a board by always chording the cell with the highest premium.
///
/// It names a cell by an index, `at`. Cells are numbered column by column, since ZiNi breaks ties in that
/// order. There is padding all round, so that every cell has eight places around it.
struct GreedyPlayer {
    grid: Grid,
    /// How far apart the indices of two cells side by side are.
    stride: usize,
    terrain: Vec<Terrain>,
    /// For each place, whether it is open, or for a mine, whether it is flagged.
    done: Vec<bool>,
    premiums: Premiums,
    /// For each place, the number of the latest call of `opening` that reached it, or 0.
    reached: Vec<u32>,
    /// How many times `opening` has been called.
    walks: u32,
    clicks: Vec<Move>,
}

impl GreedyPlayer {
    /// Sets up the player on `layout`, with a ring of padding round the board and nothing opened. It works
    /// out each cell's first premium: the clicks saved by chording there, less the clicks that this costs.
    fn new(layout: &Layout) -> Self {
        let grid = layout.grid();
        let stride = usize::from(grid.height()) + 1;
        let len = (usize::from(grid.width()) + 2) * stride + 1;
        let mut terrain = vec![Terrain::Padding; len];
        let mut premiums = vec![NEVER; len];
        for (cell, number) in grid.cells().zip(layout.numbers()) {
            let at = index_of(cell, stride);
            if layout.is_mine(cell) {
                terrain[at] = Terrain::Mine;
            } else {
                // `count_openings` turns the numbers that touch a zero into borders.
                terrain[at] = if number == 0 { Terrain::Zero } else { Terrain::Lone };
                // So far the premium is only the cost: the clicks, and a flag for each mine.
                premiums[at] = -CLICKS_TO_OPEN_AND_CHORD - number as i8;
            }
        }
        for (cell, kind) in layout.unusual_tiles() {
            let at = index_of(cell, stride);
            terrain[at] = if kind == TileKind::Hole { Terrain::Padding } else { Terrain::Lone };
            premiums[at] = NEVER;
        }
        let mut player = Self {
            grid,
            stride,
            terrain,
            done: vec![false; len],
            premiums: Premiums(Vec::new()),
            reached: vec![0; len],
            walks: 0,
            clicks: Vec::new(),
        };
        player.count_openings(&mut premiums);
        player.count_lone_numbers(&mut premiums);
        Self { premiums: Premiums::new(&premiums), ..player }
    }

    /// Adds 1 to the premium (the clicks that chording there saves) of every cell in each opening. An opening
    /// is a region of zeros with the numbers around it, and those numbers are marked as `Border`.
    fn count_openings(&mut self, premiums: &mut [i8]) {
        for at in 0..self.terrain.len() {
            if self.terrain[at] == Terrain::Zero && self.reached[at] == 0 {
                for member in self.opening(at) {
                    premiums[member] += 1;
                    if self.terrain[member] == Terrain::Lone {
                        self.terrain[member] = Terrain::Border;
                    }
                }
            }
        }
    }

    /// For each lone number (one that touches no zero), adds 1 to the premium of it and of its neighbours. A
    /// premium is the clicks that chording a cell saves, and a lone number would need a click of its own.
    fn count_lone_numbers(&self, premiums: &mut [i8]) {
        for at in 0..self.terrain.len() {
            if self.terrain[at] == Terrain::Lone {
                for near in self.block(at) {
                    if near != NOWHERE {
                        premiums[near] += 1;
                    }
                }
            }
        }
    }

    /// The indices of `at` and its neighbours. Where there are fewer than nine, the rest are in the padding.
    #[inline]
    fn block(&self, at: usize) -> [usize; 9] {
        if self.grid.is_plain() { self.block_of_plain_squares(at) } else { self.block_from_grid(at) }
    }

    /// [`Self::block`] on any kind of board.
    fn block_from_grid(&self, at: usize) -> [usize; 9] {
        let mut block = [NOWHERE; 9];
        block[0] = at;
        for (place, near) in block[1..].iter_mut().zip(self.grid.neighbours(cell_at(at, self.stride))) {
            *place = index_of(near, self.stride);
        }
        block
    }

    /// A faster [`Self::block`], for squares that do not wrap: the 3x3 block centred on `at`.
    fn block_of_plain_squares(&self, at: usize) -> [usize; 9] {
        let left = at - self.stride;
        let right = at + self.stride;
        [left - 1, left, left + 1, at - 1, at, at + 1, right - 1, right, right + 1]
    }

    /// The indices of all the cells that a click on `zero` opens: the connected zeros, and the numbers around
    /// them. It is a flood fill, which stamps `reached` with a new number each time in place of clearing it.
    fn opening(&mut self, zero: usize) -> Vec<usize> {
        self.walks += 1;
        self.reached[zero] = self.walks;
        let mut members = Vec::with_capacity(64);
        let mut next = 0;
        members.push(zero);
        while let Some(&at) = members.get(next) {
            next += 1;
            if self.terrain[at] != Terrain::Zero {
                continue;
            }
            for near in self.block(at) {
                if self.terrain[near] != Terrain::Padding && self.reached[near] != self.walks {
                    self.reached[near] = self.walks;
                    members.push(near);
                }
            }
        }
        members
    }

    fn is_task(&self, at: usize) -> bool {
        !self.done[at] && matches!(self.terrain[at], Terrain::Zero | Terrain::Lone)
    }

    /// Adds a move of the kind `click` to the list of clicks.
    fn record(&mut self, click: fn(Cell) -> Move, at: usize) {
        self.clicks.push(click(cell_at(at, self.stride)));
    }

    /// Opens the cell with a click of its own, unless it is open already.
    fn click(&mut self, at: usize) {
        if !self.done[at] {
            self.record(Move::Open, at);
        }
        self.open(at);
    }

    /// Plays a chord at index `at`, recording each click: opens the cell if need be, flags the mines around
    /// it, and opens its other neighbours. It keeps the premiums (the clicks that a chord would save) up to
    /// date.
    fn chord(&mut self, at: usize) {
        self.click(at);
        for near in self.block(at) {
            match self.terrain[near] {
                Terrain::Mine if !self.done[near] => {
                    self.record(Move::Flag, near);
                    self.done[near] = true;
                    // Each cell around the mine now needs one flag fewer.
                    for helped in self.block(near) {
                        if helped != NOWHERE {
                            self.premiums.add(helped, 1);
                        }
                    }
                }
                Terrain::Mine | Terrain::Padding => {}
                _ => self.open(near),
            }
        }
        self.record(Move::Chord, at);
    }

    /// Marks the cell at index `at` as open, without recording a click. A zero opens its whole opening, which
    /// is the connected zeros and the numbers around them.
    ///
    /// It then updates the premiums. A cell's premium is the clicks that chording it would save: the tasks
    /// that the chord would do, less the clicks that it costs. A task is whatever takes one plain click,
    /// which is an opening or a lone number (one that touches no zero).
    fn open(&mut self, at: usize) {
        if self.done[at] {
            return;
        }
        if self.terrain[at] == Terrain::Zero {
            // Each member loses the opening as a task. A hidden member also no longer needs a click to open it,
            // so only the premiums of those that were already open fall.
            for member in self.opening(at) {
                if self.done[member] {
                    self.premiums.add(member, -1);
                }
                self.done[member] = true;
            }
            return;
        }
        self.done[at] = true;
        if self.terrain[at] == Terrain::Lone {
            // Its neighbours lose a task. So does the cell itself, but it also saves the click to open it.
            for near in self.block(at) {
                if near != at && near != NOWHERE {
                    self.premiums.add(near, -1);
                }
            }
        } else {
            // A border cell was no task, and now needs no click to open it.
            self.premiums.add(at, 1);
        }
    }
}

/// The index of `cell` in the padded board, whose columns are `stride` apart.
fn index_of(cell: Cell, stride: usize) -> usize {
    (usize::from(cell.x) + 1) * stride + usize::from(cell.y) + 1
}

/// The cell at the index `at` in the padded board, whose columns are `stride` apart.
fn cell_at(at: usize, stride: usize) -> Cell {
    Cell::new((at / stride - 1) as u16, (at % stride - 1) as u16)
}

/// Every cell's premium, in a binary tree that finds the highest quickly.
///
/// Node 1 is the root, node `n` has the children `2n` and `2n + 1`, and the leaves are the cells. Every
/// other node holds the highest premium beneath it, but never less than -1, so that a change to a cell that
/// is not worth chording stops at once.
struct Premiums(Vec<i8>);

impl Premiums {
    /// Builds the tree over `cells`, which has each cell's premium: the clicks that chording there saves. The
    /// cells are the leaves, and each node above them holds the highest value beneath it.
    fn new(cells: &[i8]) -> Self {
        let leaves = cells.len().next_power_of_two();
        let mut tree = Self(vec![NEVER; 2 * leaves]);
        tree.0[leaves..][..cells.len()].copy_from_slice(cells);
        for node in (1..leaves).rev() {
            tree.0[node] = tree.highest_beneath(node);
        }
        tree
    }

    fn highest_beneath(&self, node: usize) -> i8 {
        self.0[2 * node].max(self.0[2 * node + 1]).max(-1)
    }

    /// Adds `change` to the premium (the clicks that a chord saves) of the cell `at`, which is a leaf of the
    /// tree. Each node above holds the highest value beneath it, so those are updated until one stays the
    /// same.
    fn add(&mut self, at: usize, change: i8) {
        let mut node = self.0.len() / 2 + at;
        self.0[node] += change;
        while node > 1 {
            node /= 2;
            let highest = self.highest_beneath(node);
            if self.0[node] == highest {
                break;
            }
            self.0[node] = highest;
        }
    }

    /// The index of the first cell with the highest premium, which is the clicks that chording there saves.
    /// `None` if every premium is negative. It walks down from the root, which holds the highest value.
    fn first_highest(&self) -> Option<usize> {
        let highest = self.0[1];
        if highest < 0 {
            return None;
        }
        let leaves = self.0.len() / 2;
        let mut node = 1;
        while node < leaves {
            let left = 2 * node;
            node = if self.0[left] == highest { left } else { left + 1 };
        }
        Some(node - leaves)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::{Cell, Cover, Figures, Game, Layout, Move, Outcome, PlayOptions};
    use crate::testing::{any_kind_of_layout, any_layout, layout, layout_of_each_combination, seeded};

    /// Plays the definition on a real game, where a move's tasks are the 3BV that it solves.
    fn by_playing(layout: &Layout) -> u32 {
        let grid = layout.grid();
        let mut safe: Vec<_> = grid.cells().filter(|&cell| !layout.is_mine(cell)).collect();
        safe.sort_unstable();
        let after = |game: &Game, cell: Cell, chord: bool| {
            let mut next = game.clone();
            let unflagged = |&near: &Cell| layout.is_mine(near) && game.cover(near) == Cover::Hidden;
            let mut moves: Vec<_> = grid.neighbours(cell).filter(unflagged).map(Move::Flag).collect();
            moves.extend((game.cover(cell) == Cover::Hidden).then_some(Move::Open(cell)));
            moves.push(Move::Chord(cell));
            moves.retain(|played| chord || *played == Move::Open(cell));
            moves.iter().for_each(|&played| _ = next.play(played, PlayOptions::default()));
            (Figures::of(&next).bbbv_solved - Figures::of(game).bbbv_solved, moves.len() as u32, next)
        };
        let (mut game, mut clicks) = (Game::new(layout), 0);
        while game.outcome().is_none() {
            let chords = safe.iter().map(|&cell| after(&game, cell, true));
            let (_, cost, next) = chords
                .filter(|(tasks, cost, _)| tasks >= cost)
                .min_by_key(|&(tasks, cost, _)| i64::from(cost) - i64::from(tasks))
                .or_else(|| safe.iter().map(|&cell| after(&game, cell, false)).find(|&(tasks, ..)| tasks > 0))
                .unwrap();
            (game, clicks) = (next, clicks + cost);
        }
        clicks
    }

    #[test]
    fn a_chord_is_used_only_where_it_saves_clicks() {
        assert_eq!(["*..", ".*.", "*", ".../.*./..."].map(|rows| layout(rows).zini()), [1, 2, 0, 5]);
    }

    #[test]
    fn the_route_clears_a_large_board_of_every_kind() {
        for layout in layout_of_each_combination(60, 40, 500, 1) {
            let mut game = Game::new(&layout);
            for click in layout.zini_route() {
                assert!(game.play(click, PlayOptions::default()), "{click:?} on {:?}", layout.grid());
            }
            assert_eq!(game.outcome(), Some(Outcome::Won));
            assert!(layout.zini() < Figures::of(&game).bbbv);
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn zini_is_what_the_greedy_player_takes(layout in prop_oneof![any_layout(9), any_kind_of_layout(9)]) {
            prop_assert_eq!(layout.zini(), by_playing(&layout));
            let mut game = Game::new(&layout);
            prop_assert!(layout.zini_route().into_iter().all(|click| game.play(click, PlayOptions::default())));
            prop_assert!(layout.zini() == 0 || game.outcome() == Some(Outcome::Won));
        }
    }
}
