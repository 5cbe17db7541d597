//! A position, and what has been proved of its hidden cells so far.

use super::{Clue, Group, HintStep, Inference, Limit, Reasoning};
use crate::rules::{Cell, MineOrSafe, Position};
use crate::solver::Pattern;

/// The tiles that a step proves.
#[derive(Default)]
pub(super) struct ProvedCells {
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

impl ProvedCells {
    /// Says that all of `cells` are mines, or that all are safe.
    pub fn all(cells: Vec<Cell>, content: MineOrSafe) -> Self {
        if content.is_mine() {
            Self { mines: cells, ..Self::default() }
        } else {
            Self { safe: cells, ..Self::default() }
        }
    }

    /// All that `inferences` decide.
    pub fn by_inferences(inferences: &[Inference]) -> Self {
        Self {
            mines: inferences.iter().flat_map(Inference::mines).copied().collect(),
            safe: inferences.iter().flat_map(Inference::safe).copied().collect(),
        }
    }
}

pub(super) struct Facts<'a> {
    pub position: &'a Position,
    /// By cell: whether it is a mine, if that is known.
    content: Vec<Option<MineOrSafe>>,
}

impl<'a> Facts<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, content: vec![None; position.grid().area()] }
    }

    /// Whether `cell` is a mine, if that is known.
    pub fn content_if_known(&self, cell: Cell) -> Option<MineOrSafe> {
        self.content[self.position.grid().index(cell)]
    }

    pub fn set_content(&mut self, cell: Cell, content: Option<MineOrSafe>) {
        self.content[self.position.grid().index(cell)] = content;
    }

    /// Every cell that is known, and whether it is a mine.
    pub fn known_cells(&self) -> impl Iterator<Item = (Cell, MineOrSafe)> {
        self.position
            .grid()
            .cells()
            .zip(&self.content)
            .filter_map(|(cell, content)| Some((cell, (*content)?)))
    }

    pub fn undecided_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.position.hidden_around(cell).filter(|&near| self.content_if_known(near).is_none())
    }

    pub fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let position = self.position;
        position.grid().neighbours(cell).filter(|&near| position.get(near).number().is_some())
    }

    /// The mines that the number on `cell` still needs.
    pub fn mines_needed(&self, cell: Cell) -> i64 {
        let found = self
            .position
            .hidden_around(cell)
            .filter(|&near| self.content_if_known(near) == Some(MineOrSafe::Mine))
            .count();
        i64::from(self.position.get(cell).number().unwrap_or(0)) - found as i64
    }

    /// The number on `cell`, less all that is known around it.
    pub fn clue(&self, cell: Cell) -> Clue {
        Clue {
            cell: Some(cell),
            needs: self.mines_needed(cell),
            tiles: self.undecided_around(cell).collect(),
        }
    }

    /// The mine total, less all that is known. `None` if the position has no total that can be counted.
    pub fn mine_total_clue(&self) -> Option<Clue> {
        let mines = self.position.usable_mine_total()?;
        let is_undecided =
            |&cell: &Cell| self.position.get(cell).is_hidden() && self.content_if_known(cell).is_none();
        let found = self.content.iter().filter(|&&content| content == Some(MineOrSafe::Mine)).count();
        let tiles = self.position.grid().cells().filter(is_undecided).collect();
        Some(Clue { cell: None, needs: i64::from(mines) - found as i64, tiles })
    }

    /// What two numbers prove together, or `None` if nothing. `helper` limits the mines in the tiles that
    /// they share, and that decides the tiles that only `target` touches. In a 1-2, the 1 allows at most one
    /// mine in the shared tiles, so the 2's own tile is a mine.
    ///
    /// Some deductions work with either number as the helper. This gives those only in the order that proves
    /// a mine first.
    pub fn infer_from_two_numbers(helper: &Clue, target: &Clue) -> Option<Inference> {
        let shared = helper.tiles.iter().filter(|cell| target.tiles.contains(cell)).count();
        if shared == 0 {
            return None;
        }
        let only_helpers_tiles = (helper.tiles.len() - shared) as i64;
        let only_targets_tiles = (target.tiles.len() - shared) as i64;
        let fewest_shared_mines = helper.needs - only_helpers_tiles;
        let shared_tiles_satisfy_target = fewest_shared_mines > target.needs
            || (fewest_shared_mines == target.needs && only_helpers_tiles == 0);
        let targets_own_tiles_are_mines = target.needs - helper.needs == only_targets_tiles;
        let limit = if shared_tiles_satisfy_target {
            Limit::AtLeast
        } else if targets_own_tiles_are_mines {
            Limit::AtMost
        } else {
            return None;
        };
        let shared_group = helper.bound_shared_tiles(&target.tiles);
        let inference = target.infer(vec![shared_group], limit)?;
        Some(inference.also_deciding_helpers_tiles())
    }

    /// Builds a proof step in which the numbers on `clues` prove the `decided` cells by `reasoning`.
    /// `uses_mine_total` says whether it also uses the board's mine total.
    ///
    /// The step lists the known mines and known safe cells that it relies on: those around its numbers, or
    /// all of them if it uses the total. It is given a general pattern name, by how many numbers it reads.
    pub fn build_step(
        &self,
        clues: Vec<Cell>,
        uses_mine_total: bool,
        decided: ProvedCells,
        reasoning: Reasoning,
    ) -> HintStep {
        let mut known: Vec<_> = if uses_mine_total {
            self.known_cells().map(|(cell, _)| cell).collect()
        } else {
            let around = clues.iter().flat_map(|&clue| self.position.hidden_around(clue));
            around.filter(|&cell| self.content_if_known(cell).is_some()).collect()
        };
        known.sort_unstable();
        known.dedup();
        let (known_mines, known_safe) =
            known.into_iter().partition(|&cell| self.content_if_known(cell) == Some(MineOrSafe::Mine));
        let pattern = match clues.len() {
            _ if uses_mine_total => Some(Pattern::MineCount),
            1 => Some(Pattern::OneNumber),
            2 => None,
            _ => Some(Pattern::Chain),
        };
        let ProvedCells { mines, safe } = decided;
        HintStep {
            clues,
            uses_mine_total,
            known_mines,
            known_safe,
            mines,
            safe,
            pattern,
            matched_diagram: None,
            reasoning,
        }
    }

    /// Builds one proof step out of `inferences`. It reads all their numbers, and decides all their tiles.
    pub fn step_from_inferences(&self, inferences: Vec<Inference>) -> HintStep {
        let decided = ProvedCells::by_inferences(&inferences);
        let (clues, uses_mine_total) = numbers_and_total_read_by(&inferences);
        self.build_step(clues, uses_mine_total, decided, Reasoning::Groups(inferences))
    }
}

/// The cells of the numbers that `inferences` read, each listed once, and whether any of them uses the
/// board's mine total.
pub(super) fn numbers_and_total_read_by(inferences: &[Inference]) -> (Vec<Cell>, bool) {
    let mut clues = Vec::new();
    for number in inferences.iter().flat_map(Inference::numbers) {
        if !clues.contains(&number) {
            clues.push(number);
        }
    }
    (clues, inferences.iter().any(|inference| inference.clue.cell.is_none()))
}

impl HintStep {
    /// The groups of hidden tiles that this step of a proof reasons about. Each group comes with the fewest
    /// and the most mines that it can hold. In a 1-2, for example, the group is the tiles that both numbers
    /// touch.
    pub(crate) fn groups(&self, position: &Position) -> Vec<Group> {
        let groups_of = |inference: &Inference| {
            inference.parts.iter().map(|bounded| bounded.group.clone()).collect::<Vec<_>>()
        };
        let groups: Vec<_> = match &self.reasoning {
            Reasoning::OneNumber => Vec::new(),
            // With the mine total, only the last inference counts.
            Reasoning::Groups(inferences) if self.uses_mine_total => {
                inferences.last().map(groups_of).unwrap_or_default()
            }
            Reasoning::Groups(_) | Reasoning::WallPattern(_) => {
                self.reasoning.inferences().iter().flat_map(groups_of).collect()
            }
            // A proof by contradiction, or by trying every layout, has no bounds, so each number's own tiles
            // are used.
            Reasoning::ByContradiction(_) | Reasoning::ByExhaustion => {
                self.clues.iter().map(|&clue| self.undecided_group_around(position, clue)).collect()
            }
        };
        let drop_overlapping = self.uses_mine_total;
        distinct_groups(groups, drop_overlapping)
    }

    /// The undecided tiles around the number on `clue`, and how many mines they hold, as of just before this
    /// step of a proof. For example, a 3 beside one known mine has exactly 2 mines in its undecided tiles.
    pub(crate) fn undecided_group_around(&self, position: &Position, clue: Cell) -> Group {
        let is_known = |cell: &Cell| {
            self.known_mines.binary_search(cell).is_ok() || self.known_safe.binary_search(cell).is_ok()
        };
        let found =
            position.hidden_around(clue).filter(|cell| self.known_mines.binary_search(cell).is_ok()).count();
        let needs = usize::from(position.get(clue).number().unwrap_or(0)).saturating_sub(found);
        Group {
            cells: position.hidden_around(clue).filter(|cell| !is_known(cell)).collect(),
            least: needs,
            most: needs,
        }
    }
}

/// `groups` without those that are empty or repeat an earlier one. With `drop_overlapping`, a group that
/// shares any cell with an earlier one is dropped too.
fn distinct_groups(groups: Vec<Group>, drop_overlapping: bool) -> Vec<Group> {
    let mut kept: Vec<Group> = Vec::new();
    for group in groups.into_iter().filter(|group| !group.cells.is_empty()) {
        let overlaps = |other: &Group| other.cells.iter().any(|cell| group.cells.contains(cell));
        if !kept.iter().any(|other| group.is_made_of(&other.cells) || (drop_overlapping && overlaps(other))) {
            kept.push(group);
        }
    }
    kept
}
