use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::formats::text;
use crate::rules::{MineOrSafe, Seen};
use crate::solver;
use crate::testing::{seeded, turned};

fn puzzles(pattern: Pattern, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |seed| Puzzle::generate(Some(pattern), seed).unwrap())
}

/// Tries every way of laying mines next to the numbers, and notes what each hidden cell can be.
struct BruteForce<'a> {
    position: &'a Position,
    interior: Vec<Cell>,
    frontier: Vec<Cell>,
    can_be_mine: BTreeSet<Cell>,
    can_be_clear: BTreeSet<Cell>,
}

impl<'a> BruteForce<'a> {
    fn on(position: &'a Position) -> Self {
        let grid = position.grid();
        let is_open = |cell| position.get(cell).number().is_some();
        let (frontier, interior): (Vec<_>, _) =
            grid.cells().filter(|&cell| !is_open(cell)).partition(|&cell| grid.neighbours(cell).any(is_open));
        let (can_be_mine, can_be_clear) = Default::default();
        let mut search = Self { position, interior, frontier: frontier.clone(), can_be_mine, can_be_clear };
        search.lay(&frontier, &mut Vec::new());
        search
    }

    fn lay(&mut self, undecided: &[Cell], mines: &mut Vec<Cell>) {
        let Some((&cell, rest)) = undecided.split_first() else { return self.note(mines) };
        for is_mine in [true, false] {
            mines.extend(is_mine.then_some(cell));
            let fits = |clue: Cell| {
                let around = |cells: &[Cell]| {
                    cells.iter().filter(|&&cell| self.position.grid().touches(cell, clue)).count() as u8
                };
                let number = self.position.get(clue).number();
                number.is_none_or(|number| (around(mines)..=around(mines) + around(rest)).contains(&number))
            };
            if self.position.grid().neighbours(cell).all(fits) {
                self.lay(rest, mines);
            }
            mines.retain(|&mine| mine != cell);
        }
    }

    fn note(&mut self, mines: &[Cell]) {
        let left = (self.position.mines().unwrap() as usize).checked_sub(mines.len());
        let Some(left) = left.filter(|&left| left <= self.interior.len()) else { return };
        self.can_be_mine.extend(mines.iter().chain(self.interior.iter().filter(|_| left > 0)));
        self.can_be_clear.extend(self.frontier.iter().filter(|cell| !mines.contains(cell)));
        self.can_be_clear.extend(self.interior.iter().filter(|_| left < self.interior.len()));
    }
}

proptest! {
    #![proptest_config(seeded(165))]

    #[test]
    fn puzzles_agree_with_brute_force(pattern in prop::sample::select(Pattern::ALL), seed: u64) {
        let puzzle = Puzzle::generate(Some(pattern), seed).unwrap();
        let Puzzle { position, safe, .. } = &puzzle;
        let grid = position.grid();
        let BruteForce { can_be_mine, can_be_clear, .. } = BruteForce::on(position);
        let (open, hidden): (Vec<_>, Vec<_>) = grid.cells().partition(|&cell| position.get(cell).number().is_some());
        prop_assert!(grid.width() <= 10 && grid.height() <= 10 && !safe.is_empty());
        prop_assert_eq!(safe, &hidden.iter().copied().filter(|cell| !can_be_mine.contains(cell)).collect::<Vec<_>>());
        prop_assert!(can_be_clear.iter().all(|&cell| position.get(cell) == Seen::Hidden), "a flag is not proved");
        for &clue in &open {
            let count = |seen| grid.neighbours(clue).filter(|&near| position.get(near) == seen).count() as u8;
            let lacking = position.get(clue).number().unwrap() - count(Seen::Flagged);
            prop_assert!(pattern == Pattern::OneNumber || count(Seen::Hidden) == 0 || (1..count(Seen::Hidden)).contains(&lacking), "{clue} alone decides");
        }
        let hint = solver::analyze(position, None).unwrap().hint.unwrap();
        prop_assert!(hint.steps.iter().any(|step| step.pattern == Some(pattern)));

        let mut attempt = Attempt::at(&puzzle).unwrap();
        for &cell in can_be_mine.iter().step_by(5) {
            prop_assert_eq!(attempt.open(cell), Some(Reply::Wrong));
            let layout = attempt.counter_example(cell).unwrap();
            let numbers = layout.numbers();
            prop_assert!(layout.is_mine(cell) && Some(layout.mine_count()) == position.mines());
            prop_assert!(open.iter().all(|&clue| !layout.is_mine(clue) && position.get(clue) == Seen::Open(numbers[grid.index(clue)])));
        }
        // Hints alone lead to the end, and never read a tick as a number.
        for left in (0..safe.len()).rev() {
            let ticked: Vec<_> = attempt.ticked().iter().map(|&cell| (cell, MineOrSafe::Safe)).collect();
let hint = solver::hint::hint(position, &ticked, None).unwrap();
            prop_assert!(hint.steps.iter().flat_map(|step| &step.clues).all(|clue| open.contains(clue)));
            prop_assert_eq!(attempt.open(hint.cell), Some(if left == 0 { Reply::Solved } else { Reply::Ticked }));
            prop_assert_eq!(attempt.open(hint.cell), None);
        }
    }
}

#[test]
fn puzzles_are_distinct_even_when_turned() {
    for &pattern in Pattern::ALL {
        let least_turn = |puzzle: Puzzle| {
            let rows: Vec<_> =
                text::write_position(&puzzle.position).lines().skip(1).map(str::to_owned).collect();
            turned(&rows).into_iter().min()
        };
        assert!(puzzles(pattern, 20).map(least_turn).collect::<BTreeSet<_>>().len() >= 18, "{pattern}");
    }
}

#[test]
fn ratings_rise_with_the_reasoning() {
    let total = |pattern| puzzles(pattern, 20).map(|puzzle| puzzle.rating).sum::<u32>();
    let totals = [Pattern::OneOne, Pattern::OneTwoTwoOne, Pattern::Reduction, Pattern::Chain].map(total);
    assert!(totals[0] < totals[1] && totals[0] < totals[2] && totals[2] < totals[3], "{totals:?}");
}

#[test]
fn a_lost_game_needs_one_safe_tile_and_keeps_no_unproved_flag() {
    let mut position = Puzzle::generate(Some(Pattern::Hole), 1).unwrap().position;
    let safe = solver::odds(&position).unwrap().safe()[0];
    position.set(safe, Seen::Flagged);
    let mut attempt = Attempt::from_game(position).unwrap();
    assert_eq!((attempt.position().get(safe), attempt.open(safe)), (Seen::Hidden, Some(Reply::Solved)));
}
