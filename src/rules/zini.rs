//! ZiNi: the clicks that a greedy player who flags and chords would need.
//!
//! A *task* is an unopened opening, or a hidden number that touches no zero. A safe cell's *premium*
//! is the clicks saved by chording it: the tasks around it, less the flags and clicks that it takes.

use super::{Cell, Layout, Move};

/// The premium of a mine or of the padding, which is low enough never to be chosen.
const NEVER: i8 = -64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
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

    /// Those clicks, in order.
    pub(crate) fn zini_route(&self) -> Vec<Move> {
        let mut player = Player::new(self);
        let mut tasks = 0..player.kinds.len();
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

/// Cells are numbered column by column, which is how ties are broken, with padding all round.
struct Player {
    column: usize,
    kinds: Vec<Kind>,
    /// Opened, or for a mine, flagged.
    done: Vec<bool>,
    premiums: Premiums,
    /// The latest walk of an opening to reach each cell.
    reached: Vec<u32>,
    walks: u32,
    clicks: Vec<Move>,
}

impl Player {
    fn new(layout: &Layout) -> Self {
        let grid = layout.grid();
        let column = usize::from(grid.height()) + 1;
        let len = (usize::from(grid.width()) + 2) * column + 1;
        let (mut kinds, mut premiums) = (vec![Kind::Padding; len], vec![NEVER; len]);
        for (cell, number) in grid.cells().zip(layout.numbers()) {
            let at = (usize::from(cell.x) + 1) * column + usize::from(cell.y) + 1;
            (kinds[at], premiums[at]) = match number {
                _ if layout.is_mine(cell) => (Kind::Mine, NEVER),
                0 => (Kind::Zero, -2),
                _ => (Kind::Lone, -2 - number as i8),
            };
        }
        let mut player = Self {
            column,
            kinds,
            done: vec![false; len],
            premiums: Premiums(Vec::new()),
            reached: vec![0; len],
            walks: 0,
            clicks: Vec::new(),
        };
        for at in 0..len {
            if player.kinds[at] == Kind::Zero && player.reached[at] == 0 {
                for member in player.opening(at) {
                    premiums[member] += 1;
                    if player.kinds[member] == Kind::Lone {
                        player.kinds[member] = Kind::Border;
                    }
                }
            }
        }
        for at in (0..len).filter(|&at| player.kinds[at] == Kind::Lone) {
            player.block(at).into_iter().for_each(|near| premiums[near] += 1);
        }
        Self { premiums: Premiums::new(&premiums), ..player }
    }

    /// A cell and the eight around it.
    fn block(&self, at: usize) -> [usize; 9] {
        let (left, right) = (at - self.column, at + self.column);
        [left - 1, left, left + 1, at - 1, at, at + 1, right - 1, right, right + 1]
    }

    /// The zeros joined to `zero`, and their border.
    fn opening(&mut self, zero: usize) -> Vec<usize> {
        self.walks += 1;
        self.reached[zero] = self.walks;
        let (mut members, mut next) = (Vec::with_capacity(64), 0);
        members.push(zero);
        while let Some(&at) = members.get(next) {
            next += 1;
            if self.kinds[at] != Kind::Zero {
                continue;
            }
            for near in self.block(at) {
                if self.kinds[near] != Kind::Padding && self.reached[near] != self.walks {
                    self.reached[near] = self.walks;
                    members.push(near);
                }
            }
        }
        members
    }

    fn is_task(&self, at: usize) -> bool {
        !self.done[at] && matches!(self.kinds[at], Kind::Zero | Kind::Lone)
    }

    fn note(&mut self, click: fn(Cell) -> Move, at: usize) {
        self.clicks.push(click(Cell::new((at / self.column - 1) as u16, (at % self.column - 1) as u16)));
    }

    fn click(&mut self, at: usize) {
        if !self.done[at] {
            self.note(Move::Open, at);
        }
        self.open(at);
    }

    /// Opens the cell, flags its mines, and chords it.
    fn chord(&mut self, at: usize) {
        self.click(at);
        for near in self.block(at) {
            match self.kinds[near] {
                Kind::Mine if !self.done[near] => {
                    self.note(Move::Flag, near);
                    self.done[near] = true;
                    self.block(near).into_iter().for_each(|helped| self.premiums.add(helped, 1));
                }
                Kind::Mine | Kind::Padding => {}
                _ => self.open(near),
            }
        }
        self.note(Move::Chord, at);
    }

    fn open(&mut self, at: usize) {
        if self.done[at] {
            return;
        }
        if self.kinds[at] == Kind::Zero {
            // Each member loses a task, which for a hidden one is made up by the click that it saves.
            for member in self.opening(at) {
                if std::mem::replace(&mut self.done[member], true) {
                    self.premiums.add(member, -1);
                }
            }
            return;
        }
        self.done[at] = true;
        if self.kinds[at] == Kind::Lone {
            self.block(at)
                .into_iter()
                .filter(|&near| near != at)
                .for_each(|near| self.premiums.add(near, -1));
        } else {
            self.premiums.add(at, 1);
        }
    }
}

/// A binary tree with each cell's premium at a leaf. A node holds the highest beneath it, or -1 if
/// that is lower, so that a change to a cell not worth chording goes no further.
struct Premiums(Vec<i8>);

impl Premiums {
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

    fn add(&mut self, at: usize, change: i8) {
        let mut node = self.0.len() / 2 + at;
        self.0[node] += change;
        while node > 1 {
            node /= 2;
            let highest = self.highest_beneath(node);
            if std::mem::replace(&mut self.0[node], highest) == highest {
                break;
            }
        }
    }

    /// The first cell with the highest premium, if that is 0 or more.
    fn first_highest(&self) -> Option<usize> {
        let (highest, leaves) = (Some(self.0[1]).filter(|&highest| highest >= 0)?, self.0.len() / 2);
        let mut node = 1;
        while node < leaves {
            node = 2 * node + usize::from(self.0[2 * node] != highest);
        }
        Some(node - leaves)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::rules::{Cell, Cover, Figures, Game, Layout, Move, PlayOptions};
    use crate::testing::{any_layout, layout, seeded};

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

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn zini_is_what_the_greedy_player_takes(layout in any_layout(9)) {
            prop_assert_eq!(layout.zini(), by_playing(&layout));
            let mut game = Game::new(&layout);
            prop_assert!(layout.zini_route().into_iter().all(|click| game.play(click, PlayOptions::default())));
            prop_assert!(layout.zini() == 0 || game.outcome() == Some(crate::rules::Outcome::Won));
        }
    }
}
