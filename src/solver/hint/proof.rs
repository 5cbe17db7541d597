//! A proof as data, with no words in it.
//!
//! Every pattern is the same idea. Some numbers bound how many mines are in some groups of tiles.
//! Those groups lie around another number, and what that number still needs settles the rest of its
//! tiles. In a 1-2, the 1 allows at most one mine in the two tiles that they share, so the 2's third
//! tile is a mine.

use crate::rules::Cell;
use crate::solver::Pattern;

/// A proof that `cell` is safe, or that it is a mine.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The cell that it is about.
    pub cell: Cell,
    /// The steps, of which the last decides `cell`.
    pub steps: Vec<HintStep>,
}

/// One step, which follows from its own clues and the earlier steps alone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HintStep {
    /// The open cells that it reads.
    pub clues: Vec<Cell>,
    /// Whether it uses the mine total.
    pub uses_mine_total: bool,
    /// The mines from earlier steps that it subtracts.
    pub known_mines: Vec<Cell>,
    /// The hidden cells that it leaves out, as known to be safe.
    pub known_safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// What the reasoning is called. `None` for two numbers with no name.
    pub pattern: Option<Pattern>,
    /// The pattern whose diagram it matches, even if known mines had to be subtracted first.
    pub(crate) matched_diagram: Option<Pattern>,
    pub(crate) reasoning: Reasoning,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reasoning {
    /// The one number has all its mines, or just enough tiles for them.
    OneNumber,
    /// Inferences about groups of tiles, each of which builds on those before it.
    Groups(Vec<Inference>),
    /// A 1 at each end of a wall gives the 2 beside it a mine, and those satisfy both 1s.
    WallPattern(Box<[Inference; 2]>),
    /// What would follow if the step's one cell were the opposite. The last inference breaks a clue.
    ByContradiction(Vec<Inference>),
    /// No layout fits the opposite, and no short way of seeing that was found.
    ByExhaustion,
}

/// Some tiles, and how many mines they can hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub cells: Vec<Cell>,
    pub least: usize,
    pub most: usize,
}

/// A number, or the mine total, less all that is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clue {
    /// `None` for the total.
    pub cell: Option<Cell>,
    /// The mines that it still needs. Only a supposition can take it below zero.
    pub needs: i64,
    /// Its undecided tiles.
    pub tiles: Vec<Cell>,
}

/// Which of a group's bounds counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    AtLeast,
    AtMost,
}

/// A group, and where its bounds come from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoundedGroup {
    pub group: Group,
    /// The clue that gives the bounds by itself. `None` if an earlier inference found them.
    pub source_clue: Option<Clue>,
}

/// One idea: what some groups leave for the rest of a clue's tiles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inference {
    pub clue: Clue,
    /// They lie among the clue's tiles, and do not overlap.
    pub parts: Vec<BoundedGroup>,
    /// The bound of the parts that is used.
    pub limit: Limit,
    pub conclusion: Conclusion,
}

/// What an inference shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Conclusion {
    /// The bounds on a group, for a later inference to use.
    Group(Group),
    /// These tiles are decided.
    Tiles { mines: Vec<Cell>, safe: Vec<Cell> },
    /// The clue would have too many mines, or with [`Limit::AtMost`] too few.
    Contradiction,
}

impl Limit {
    pub fn opposite(self) -> Self {
        if self == Self::AtLeast { Self::AtMost } else { Self::AtLeast }
    }
}

impl Group {
    pub fn bound(&self, limit: Limit) -> usize {
        if limit == Limit::AtLeast { self.least } else { self.most }
    }

    /// Whether its tiles are exactly `cells`, in any order. On a small board that wraps, two numbers can list
    /// the same tiles in different orders.
    pub fn is_made_of(&self, cells: &[Cell]) -> bool {
        self.cells.len() == cells.len() && cells.iter().all(|cell| self.cells.contains(cell))
    }
}

/// The mines that `parts` hold between them, at least or at most.
pub(crate) fn total_bound(parts: &[BoundedGroup], limit: Limit) -> i64 {
    parts.iter().map(|bounded| bounded.group.bound(limit) as i64).sum()
}

impl Clue {
    /// The fewest and the most mines that `cells` can hold, going by the mines that this clue (a number, or
    /// the mine total) still needs. `cells` are some of its tiles, and `parts` are groups of its other
    /// tiles whose bounds are already known.
    ///
    /// For example, if a 2 has three tiles, any two of them hold at least 1 mine and at most 2.
    pub fn bounds_on(&self, cells: Vec<Cell>, parts: &[BoundedGroup]) -> Group {
        let grouped: usize = parts.iter().map(|bounded| bounded.group.cells.len()).sum();
        let outside = (self.tiles.len() - grouped - cells.len()) as i64;
        let within = |mines: i64| mines.clamp(0, cells.len() as i64) as usize;
        let least = self.needs - total_bound(parts, Limit::AtMost) - outside;
        let most = self.needs - total_bound(parts, Limit::AtLeast);
        Group { least: within(least), most: within(most), cells }
    }

    /// The group of this clue's tiles that are also in `among`, with the fewest and the most mines that
    /// this clue alone allows there.
    pub fn bound_shared_tiles(&self, among: &[Cell]) -> BoundedGroup {
        let cells = self.tiles.iter().copied().filter(|cell| among.contains(cell)).collect();
        BoundedGroup { group: self.bounds_on(cells, &[]), source_clue: Some(self.clone()) }
    }

    /// Its tiles that are in none of `parts`.
    pub fn tiles_outside(&self, parts: &[BoundedGroup]) -> Vec<Cell> {
        let mut grouped: Vec<_> =
            parts.iter().flat_map(|bounded| bounded.group.cells.iter().copied()).collect();
        grouped.sort_unstable();
        self.tiles.iter().copied().filter(|cell| grouped.binary_search(cell).is_err()).collect()
    }

    /// What this clue (a number, or the mine total) shows about its tiles outside `parts`, which are groups
    /// of its tiles with known bounds on their mines. `None` if it shows nothing.
    ///
    /// With [`Limit::AtLeast`], the other tiles are safe if the groups hold at least all the mines that it
    /// needs. With [`Limit::AtMost`], they are mines if the groups hold so few that every one is needed. If
    /// the clue cannot be met at all, the conclusion is [`Conclusion::Contradiction`].
    pub fn infer(&self, parts: Vec<BoundedGroup>, limit: Limit) -> Option<Inference> {
        let rest = self.tiles_outside(&parts);
        let left_for_rest = self.needs - total_bound(&parts, limit);
        // How many of the rest can still be mines, or with `Limit::AtMost` can still be safe.
        let slack = match limit {
            Limit::AtLeast => left_for_rest,
            Limit::AtMost => rest.len() as i64 - left_for_rest,
        };
        let conclusion = if slack < 0 {
            Conclusion::Contradiction
        } else if slack > 0 || rest.is_empty() {
            return None;
        } else if limit == Limit::AtLeast {
            Conclusion::Tiles { mines: Vec::new(), safe: rest }
        } else {
            Conclusion::Tiles { mines: rest, safe: Vec::new() }
        };
        Some(Inference { clue: self.clone(), parts, limit, conclusion })
    }
}

impl Inference {
    /// Extends a deduction to the tiles of the numbers that helped to make it.
    ///
    /// Take a 1-2, where this inference proves that the 2's third tile is a mine. The two shared tiles must
    /// then hold the 1's mine, so this adds that the 1's other tiles are safe. Each of `self.parts` is such a
    /// group of shared tiles, and its `source_clue` is the helping number.
    pub fn also_deciding_helpers_tiles(mut self) -> Self {
        if let Conclusion::Tiles { mines, safe } = &mut self.conclusion {
            // If the groups hold their fewest mines, the helpers' other tiles are all mines. If they hold
            // their most, those tiles are all safe.
            let settled = if self.limit == Limit::AtLeast { mines } else { safe };
            for bounded in &self.parts {
                if let Some(from) = &bounded.source_clue {
                    settled.extend(from.tiles_outside(std::slice::from_ref(bounded)));
                }
            }
            settled.sort_unstable();
            settled.dedup();
        }
        self
    }

    /// Whether it shows that its clue cannot be met.
    pub fn is_contradiction(&self) -> bool {
        self.conclusion == Conclusion::Contradiction
    }

    /// The numbers that it reads: those that bound its parts, and then its own.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        self.parts.iter().filter_map(|bounded| bounded.source_clue.as_ref()?.cell).chain(self.clue.cell)
    }

    /// The tiles that it proves to be mines.
    pub fn mines(&self) -> &[Cell] {
        match &self.conclusion {
            Conclusion::Tiles { mines, .. } => mines,
            Conclusion::Group(_) | Conclusion::Contradiction => &[],
        }
    }

    /// The tiles that it proves safe.
    pub fn safe(&self) -> &[Cell] {
        match &self.conclusion {
            Conclusion::Tiles { safe, .. } => safe,
            Conclusion::Group(_) | Conclusion::Contradiction => &[],
        }
    }
}

impl Reasoning {
    /// The inferences that make up this reasoning, in order. Some kinds of reasoning have none.
    pub fn inferences(&self) -> &[Inference] {
        match self {
            Self::OneNumber | Self::ByExhaustion => &[],
            Self::Groups(inferences) | Self::ByContradiction(inferences) => inferences,
            Self::WallPattern(inferences) => &inferences[..],
        }
    }
}

impl HintStep {
    /// Whether it can only say that its numbers could not all be right.
    pub fn is_by_exhaustion(&self) -> bool {
        self.reasoning == Reasoning::ByExhaustion
    }

    /// Whether it supposes the opposite, and follows that until something breaks.
    pub fn is_a_supposition(&self) -> bool {
        matches!(self.reasoning, Reasoning::ByContradiction(_))
    }

    /// The cells that it proves to be mines or safe.
    pub(crate) fn decided_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// The cells that earlier steps must decide.
    pub(super) fn prerequisite_cells(&self) -> impl Iterator<Item = Cell> {
        self.known_mines.iter().chain(&self.known_safe).copied()
    }

    /// Sorts steps from easy to hard. Among steps by two numbers, one with no name is the hardest.
    fn difficulty(&self) -> (Pattern, bool) {
        (self.pattern.unwrap_or(Pattern::Reduction), self.pattern.is_none())
    }
}

impl Hint {
    /// The hardest step. Of several that are as hard, the last.
    pub(crate) fn hardest_step(&self) -> Option<&HintStep> {
        self.steps.iter().max_by_key(|step| step.difficulty())
    }

    /// The pattern that is the way forward: that of the hardest step.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        self.hardest_step()?.pattern
    }
}
