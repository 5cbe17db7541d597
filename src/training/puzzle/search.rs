//! Finds a puzzle by playing a small game up to the moment when the pattern is all that is left.
//!
//! Most boards are thrown away, because play spoils the picture that was laid into them.

use super::plan::{self, PlannedBoard};
use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, MineOrSafe, Position, Seen};
use crate::solver::pattern::TileRole;
use crate::solver::{self, Deductions, Hint, HintStep, Pattern};

// Past these limits a puzzle is toil, not insight. They are a matter of judgement.

/// The most safe tiles that a puzzle may have.
const MOST_SAFE: usize = 7;
/// The most numbers in the hardest step of a chain or a mine count.
const MOST_CLUES: usize = 6;
/// The most undecided tiles in a mine count.
const MOST_TILES_TO_COUNT: usize = 12;

/// A game that is played by proof alone, in the hope that it leads to a puzzle.
pub(super) struct TrialGame {
    layout: Layout,
    /// For each tile in reading order, the mines around it.
    numbers: Vec<u8>,
    position: Position,
    known: Deductions,
    /// The picture's hidden tiles, which play must leave undecided.
    hidden_pattern_tiles: Vec<(Cell, TileRole)>,
}

/// A position that makes a good puzzle, with its safe tiles and its proof.
pub(super) struct PuzzlePosition {
    pub position: Position,
    pub safe: Vec<Cell>,
    pub hint: Hint,
}

impl TrialGame {
    /// Starts a game on a random board that is built to lead to `pattern`, with its first tiles open. `None`
    /// if this try made no board.
    pub fn deal(pattern: Pattern, rng: &mut SeededRng) -> Option<Self> {
        let PlannedBoard { layout, open, hidden_pattern_tiles } = plan::board_for(pattern, rng)?;
        let position = Position::hidden(layout.grid(), layout.mine_count());
        let known = Deductions::new(&position);
        let mut game = Self { numbers: layout.numbers(), layout, position, known, hidden_pattern_tiles };
        game.open_all(open);
        Some(game)
    }

    fn open_all(&mut self, cells: Vec<Cell>) {
        for cell in cells {
            self.open(cell);
        }
    }

    /// Opens `cell` unless it is open already, and tells the solver its number. A zero does not cascade.
    fn open(&mut self, cell: Cell) {
        if self.position.get(cell).number().is_none() {
            let number = self.numbers[self.layout.grid().index(cell)];
            self.position.set(cell, Seen::Open(number));
            self.known.open(cell, number);
        }
    }

    /// Keeps opening the tiles that a single number proves safe, until there are no more.
    ///
    /// `None` if that decides any of `hidden_pattern_tiles`, the hidden tiles of the pattern planted in the
    /// board, which must be left for the player.
    fn play_the_obvious(&mut self) -> Option<()> {
        loop {
            self.known.apply_one_number_rule().ok()?;
            if self.hidden_pattern_tiles.iter().any(|&(cell, _)| !self.known.is_undecided(cell)) {
                return None;
            }
            let Some(cell) = self.known.take_safe() else { return Some(()) };
            self.open(cell);
        }
    }

    /// Plays the game by logic alone until `pattern` is the only way forward, and returns that position as a
    /// puzzle. `None` if this board does not lead to a good one.
    ///
    /// `hidden_pattern_tiles` has the hidden tiles of the pattern that was planted in the board. It is empty
    /// for a pattern with no fixed shape, such as a long chain of numbers.
    pub fn play_until(mut self, pattern: Pattern) -> Option<PuzzlePosition> {
        if pattern == Pattern::OneNumber {
            return self.one_number_puzzle();
        }
        // Each round opens a tile, so this ends.
        loop {
            // This opens all that single numbers prove safe, and gives up if that spoils the pattern.
            self.play_the_obvious()?;
            if self.hidden_pattern_tiles.is_empty() {
                // With no fixed shape, play goes on until even two numbers together prove no tile safe.
                let by_pairs = safe_by(self.known.clone(), Depth::Pairs)?;
                if by_pairs.is_empty() {
                    return self.unpictured_puzzle(pattern);
                }
                self.open_all(by_pairs);
            } else {
                // With one, play goes on until the only safe tiles are those that the pattern proves.
                let elsewhere = self.safe_apart_from_the_picture()?;
                if elsewhere.is_empty() {
                    return self.as_puzzle(pattern);
                }
                self.open_all(elsewhere);
            }
        }
    }

    /// The tiles that can be proved safe without solving the puzzle's own pattern. `None` if the solver
    /// fails.
    ///
    /// `hidden_pattern_tiles` has that pattern's hidden tiles, each with its role: mine, safe or undecided.
    fn safe_apart_from_the_picture(&self) -> Option<Vec<Cell>> {
        let mut known = self.known.clone();
        for &(cell, role) in &self.hidden_pattern_tiles {
            if role != TileRole::Undecided {
                known.suppose(cell, MineOrSafe::mine_if(role == TileRole::Mine));
            }
        }
        // With the pattern taken as solved, these are its safe tiles and all that single numbers then prove.
        let from_picture = safe_by(known, Depth::Singles)?;
        let mut safe = solver::odds(&self.position).ok()?.safe();
        safe.retain(|cell| !from_picture.contains(cell));
        Some(safe)
    }

    /// Plays on until the position makes a good puzzle of the easiest kind, in which every safe tile follows
    /// from reading one number at a time. `None` if play gets stuck first.
    fn one_number_puzzle(mut self) -> Option<PuzzlePosition> {
        loop {
            // `known` is what has been deduced, and `apply_one_number_rule` adds all that single numbers prove.
            let known_before = self.known.clone();
            self.known.apply_one_number_rule().ok()?;
            let safe: Vec<_> = self.known.safe_cells().collect();
            // A puzzle flags the known mines, so it is made from the earlier knowledge. That leaves the
            // newest mines for the player to find.
            let known_after = std::mem::replace(&mut self.known, known_before);
            let puzzle = self.as_puzzle(Pattern::OneNumber).filter(|puzzle| puzzle.safe.len() == safe.len());
            // A safe tile beside a zero would have opened by itself in a real game.
            let is_beside_a_zero = safe.iter().any(|&cell| {
                self.position.grid().neighbours(cell).any(|near| self.position.get(near) == Seen::Open(0))
            });
            if safe.is_empty() || (puzzle.is_some() && !is_beside_a_zero) {
                return puzzle;
            }
            // This position will not do, so its safe tiles are opened, and the next one is tried.
            self.known = known_after;
            self.open_all(safe);
        }
    }

    /// Turns the present position into a puzzle, for one of the two patterns that have no diagram: `Chain`
    /// (three or more numbers read together) and `MineCount` (counting the mines left).
    ///
    /// Call it once no pair of numbers proves a tile safe. `None` if the puzzle would be too laborious, or
    /// has no explanation.
    fn unpictured_puzzle(&mut self, pattern: Pattern) -> Option<PuzzlePosition> {
        // Mines that a pair of numbers proves are flagged for the player, so they are deduced first.
        self.known.apply_two_number_rule_fully().ok()?;
        if pattern == Pattern::MineCount
            && (self.known.mines_left() == 0 || self.known.undecided_count() as usize > MOST_TILES_TO_COUNT)
        {
            return None;
        }
        let puzzle = self.as_puzzle(pattern)?;
        let hardest_step = puzzle.hint.hardest_step()?;
        if pattern == Pattern::Chain {
            // The chain must be one that can be explained, and the other safe tiles must follow from it by pairs.
            let mut known = self.known.clone();
            known.suppose(puzzle.hint.cell, MineOrSafe::Safe);
            // A bare step has no argument but trying every arrangement of mines.
            if hardest_step.is_by_exhaustion() || safe_by(known, Depth::Pairs)?.len() < puzzle.safe.len() {
                return None;
            }
        }
        if hardest_step.clues.len() > MOST_CLUES {
            return None;
        }
        Some(puzzle)
    }

    /// Turns the present position into a puzzle for `pattern`, with its known mines flagged.
    ///
    /// `None` if it would make a poor puzzle. A good one looks like a real game, has only a few safe tiles,
    /// and has a hint that uses `pattern`.
    fn as_puzzle(&self, pattern: Pattern) -> Option<PuzzlePosition> {
        let mut position = self.position.clone();
        for mine in self.known.mines() {
            position.set(mine, Seen::Flagged);
        }
        if !looks_played(&position) {
            return None;
        }
        let odds = solver::odds(&position).ok()?;
        let safe = odds.safe();
        if !odds.is_exact() || safe.len() > MOST_SAFE {
            return None;
        }
        let given = [];
        let focus = None;
        let hint = solver::hint::hint(&position, &given, focus)?;
        // A bare step has no argument but trying every arrangement of mines, so it cannot be taught.
        if hint.pattern() != Some(pattern) || hint.steps.iter().any(HintStep::is_by_exhaustion) {
            return None;
        }
        Some(PuzzlePosition { position, safe, hint })
    }
}

/// How many numbers are read at once: one, or up to two.
#[derive(PartialEq)]
enum Depth {
    Singles,
    Pairs,
}

/// The cells that follow as safe from what is `known`, by reading one number at a time or, with
/// `Depth::Pairs`, two together. No tile is opened on the way. `None` if the numbers contradict each other.
fn safe_by(mut known: Deductions, depth: Depth) -> Option<Vec<Cell>> {
    known.apply_one_number_rule().ok()?;
    if depth == Depth::Pairs {
        known.apply_two_number_rule_fully().ok()?;
    }
    Some(known.safe_cells().collect())
}

/// Whether `position` looks like a game in progress: at least a third of the board is open or flagged, and
/// those tiles are all connected.
fn looks_played(position: &Position) -> bool {
    let grid = position.grid();
    let mut unreached: Vec<_> = position.cells().iter().map(|&seen| seen != Seen::Hidden).collect();
    let played = unreached.iter().filter(|&&is_played| is_played).count();
    // A flood fill from the first played tile.
    let mut to_visit = Vec::from_iter(grid.cells().find(|&cell| unreached[grid.index(cell)]));
    while let Some(cell) = to_visit.pop() {
        for near in grid.neighbours(cell) {
            if unreached[grid.index(near)] {
                unreached[grid.index(near)] = false;
                to_visit.push(near);
            }
        }
    }
    played * 3 >= grid.area() && !unreached.contains(&true)
}
