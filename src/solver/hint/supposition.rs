//! Spells out a step that reads several numbers: suppose a mine, and follow it until a number breaks.

use std::cmp::Ordering;

use super::Deduction;
use super::wording::other_number;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Position};

/// A longer chain is harder to follow than the bare claim.
const MOST_CLUES: usize = 12;

/// What one number, or a pair, would force if the supposed mine were there. The last in a chain
/// forces nothing: it cannot be right.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Consequence {
    pub clues: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub text: Phrase,
}

impl Consequence {
    fn breaking(clues: &[Cell], text: Phrase) -> Self {
        Self { clues: clues.into(), mines: Vec::new(), safe: Vec::new(), text }
    }

    fn is_contradiction(&self) -> bool {
        self.mines.is_empty() && self.safe.is_empty()
    }
}

/// The board as it would have to be.
struct Supposed<'a> {
    position: &'a Position,
    mines: Vec<Cell>,
    safe: Vec<Cell>,
}

impl Supposed<'_> {
    fn number(&self, clue: Cell) -> u8 {
        self.position.get(clue).number().unwrap_or(0)
    }

    /// The mines that `clue` still lacks. `None` if it has too many.
    fn lacking(&self, clue: Cell) -> Option<usize> {
        let placed = self.position.hidden_around(clue).filter(|cell| self.mines.contains(cell));
        usize::from(self.number(clue)).checked_sub(placed.count())
    }

    fn undecided(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        self.position
            .hidden_around(clue)
            .filter(|cell| !self.mines.contains(cell) && !self.safe.contains(cell))
    }

    fn read_one(&self, clue: Cell) -> Option<Consequence> {
        let cells: Vec<_> = self.undecided(clue).collect();
        let count = cells.len();
        let number = self.number(clue);
        let breaking = |text| Some(Consequence::breaking(&[clue], text));
        let (text, mines, safe) = match self.lacking(clue) {
            None => return breaking(phrase!("suppose-too-many", number = number)),
            Some(lacking) if lacking > count => return breaking(phrase!("suppose-too-few", number = number)),
            Some(_) if count == 0 => return None,
            Some(0) => (phrase!("suppose-satisfied", number = number, count = count), Vec::new(), cells),
            Some(lacking) if lacking == count => {
                (phrase!("suppose-full", number = number, count = count), cells, Vec::new())
            }
            Some(_) => return None,
        };
        Some(Consequence { clues: vec![clue], mines, safe, text })
    }

    /// `first` forces into the cells that they share all the mines that `second` lacks, or more.
    fn read_pair(&self, first: Cell, second: Cell) -> Option<Consequence> {
        let own = |clue, other: Cell| self.undecided(clue).filter(|cell| cell.distance(other) > 1).collect();
        let mines: Vec<_> = own(first, second);
        let safe: Vec<_> = own(second, first);
        let forced = self.lacking(first)?.checked_sub(mines.len()).filter(|&forced| forced > 0)?;
        let a = self.number(first);
        let b = other_number(a, self.number(second));
        let text = match forced.cmp(&self.lacking(second)?) {
            Ordering::Less => return None,
            Ordering::Greater => {
                return Some(Consequence::breaking(
                    &[first, second],
                    phrase!("suppose-pair-breaks", a = a, b = b),
                ));
            }
            Ordering::Equal if mines.is_empty() && safe.is_empty() => return None,
            Ordering::Equal => phrase!("suppose-pair", a = a, b = b, shared = forced),
        };
        Some(Consequence { clues: vec![first, second], mines, safe, text })
    }

    /// One number is easier to read than two, and a contradiction ends the chain soonest.
    fn next(&self, clues: &[Cell]) -> Option<Consequence> {
        let goes_on = |consequence: &Consequence| !consequence.is_contradiction();
        let pairs = clues.iter().flat_map(|&first| clues.iter().map(move |&second| (first, second)));
        let by_one = clues.iter().filter_map(|&clue| self.read_one(clue)).min_by_key(goes_on);
        by_one
            .or_else(|| pairs.filter_map(|(first, second)| self.read_pair(first, second)).min_by_key(goes_on))
    }
}

/// `None` for a step that needs no spelling out, or that cannot be followed two numbers at a time.
pub(super) fn follow(position: &Position, step: &Deduction) -> Option<Vec<Consequence>> {
    if step.mine_count || step.sighting.is_some() || !(3..=MOST_CLUES).contains(&step.clues.len()) {
        return None;
    }
    let mut supposed = Supposed { position, mines: [&step.uses[..], &step.safe].concat(), safe: Vec::new() };
    let mut chain = Vec::new();
    // Each consequence decides at least one cell, so this ends.
    while chain.last().is_none_or(|last: &Consequence| !last.is_contradiction()) {
        let next = supposed.next(&step.clues)?;
        supposed.mines.extend(&next.mines);
        supposed.safe.extend(&next.safe);
        chain.push(next);
    }
    Some(chain)
}
