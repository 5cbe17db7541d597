//! From what each tile seems to show to a position that keeps the rules.
//!
//! The thresholds were tuned on the benchmark's drawings and on the real pictures that it has in view.

use super::clusters::{Cluster, Clusters};
use super::network::{DIGIT_CLASSES, FLAG, NO_SYMBOL, OTHER_SYMBOL, TILE_CLASSES, is_digit};
use super::observation::TileObservation;
use super::plain;
use crate::rules::{Grid, InnerCell, Position, Seen, Side, Sides};
use crate::solver::{self, Contradiction};

/// A flag with no number beside it counts this many times as much against its look as one beside a
/// number counts for it.
const STRAY_FLAG_WEIGHT: i32 = 2;
/// Past this count, the look is how the game draws hidden tiles.
const MOST_STRAY_FLAGS: i32 = 8;
/// To miss a flag does no harm, so one with this much confidence in being plain is taken for a gleam.
const MAX_NO_SYMBOL_CONFIDENCE: f32 = 0.15;

/// A look with no more tiles than this may be a few scraps that happen to be alike.
const FEW_FLAGS: usize = 3;
/// The only flag in a picture needs this much confidence.
const MIN_LONE_FLAG_CONFIDENCE: f32 = 0.9;
/// A look that occurs once, with less confidence than this in any class, is a smudge on a plain tile.
const MIN_LONE_SYMBOL_CONFIDENCE: f32 = 0.6;

const MOST_REPAIRS: usize = 24;
/// Each try costs as much as the board is large, so tries are limited both in tiles and in number.
const MOST_TILES_TRIED: usize = 100_000;
const MOST_TRIES: usize = 160;
/// A repair looks around this many faults, and tries this many of the changes of class that it finds there.
const MOST_FAULTS_LOOKED_AT: usize = 40;
const TRIES_FOR_A_REPAIR: usize = 10;

// A repair is weighed in natural logarithms of odds.
/// What it gains for each fault that it fixes.
const GAIN_PER_FAULT_FIXED: f32 = 5.0;
/// The most that overruling the classifier costs.
const MAX_OVERRULING_COST: f32 = 7.0;
/// What it costs for each open tile that it hides, since hiding would fix anything.
const COST_PER_TILE_HIDDEN: f32 = 1.5;
const LEAST_GAIN: f32 = 0.01;

/// A class for each tile, and the position that those make.
pub(super) struct LabelledBoard {
    /// In reading order, each one of the classifier's classes.
    pub classes: Vec<usize>,
    pub position: Position,
    pub blank_guesses: plain::BlankGuesses,
    /// The tiles at which the position cannot be right.
    pub rule_breaking_tiles: Vec<InnerCell>,
}

/// What it took to make the classes keep the rules.
pub(super) struct RepairedBoard {
    pub labelled: LabelledBoard,
    /// The tiles that were at fault, and that no other class would fix.
    pub is_suspect: Vec<bool>,
}

impl LabelledBoard {
    fn open_tile_count(&self) -> usize {
        self.position.cells().iter().filter(|seen| seen.number().is_some()).count()
    }

    /// How badly the position breaks the rules, for comparing repairs. Each number that its own neighbours
    /// contradict counts 2, and having any contradiction at all counts 1 more. So one that takes the solver
    /// to find counts 1, however many numbers make it.
    fn fault_score(&self) -> usize {
        let contradicted_by_neighbours = self
            .rule_breaking_tiles
            .iter()
            .filter(|&&cell| is_contradicted_by_neighbours(&self.position, cell))
            .count();
        2 * contradicted_by_neighbours + usize::from(!self.rule_breaking_tiles.is_empty())
    }
}

/// Whether the number at `inner` is contradicted by its own neighbours: it has fewer unopened neighbours than
/// its value, or it is a 0 beside a hidden tile in the picture, which the game would have opened.
fn is_contradicted_by_neighbours(position: &Position, inner: InnerCell) -> bool {
    let cell = position.with_margin(inner);
    let mut unopened = position.hidden_around(cell);
    match position.get(cell).number() {
        // A blank opens all around it but flags, even wrong ones.
        Some(0) => unopened.any(|near| !position.is_in_margin(near) && position.get(near) == Seen::Hidden),
        Some(number) => usize::from(number) > unopened.count(),
        None => false,
    }
}

/// The numbers at which `position` breaks the rules. These are the ones that their own neighbours contradict
/// or, if there are none, the ones that the solver finds to contradict each other.
pub(super) fn rule_breaking_tiles(position: &Position) -> Vec<InnerCell> {
    let contradicted_by_neighbours: Vec<_> =
        position.inner().cells().filter(|&cell| is_contradicted_by_neighbours(position, cell)).collect();
    if contradicted_by_neighbours.is_empty()
        && let Err(Contradiction::Numbers(cells)) = solver::odds(position)
    {
        return cells.into_iter().filter_map(|cell| position.without_margin(cell)).collect();
    }
    contradicted_by_neighbours
}

/// A board's tiles, as the classifier saw them.
#[derive(Clone, Copy)]
pub(super) struct ObservedTiles<'a> {
    pub grid: Grid,
    pub observations: &'a [TileObservation],
    pub clusters: &'a Clusters,
}

impl ObservedTiles<'_> {
    /// Decides what each tile of a screenshot shows, correcting misreadings that would break Minesweeper's
    /// rules. `cropped_sides` has the sides beyond which the board may continue out of the picture.
    ///
    /// It starts from the classifier's best guesses. If the numbers contradict each other, it tries three
    /// fixes in turn: supposing that the board continues at another side, reclassifying a set of tiles that
    /// look alike, and treating the least sure number as hidden. Rule-breaking tiles are marked as suspect,
    /// unless reclassifying fixed them.
    pub fn classify_within_rules(self, cropped_sides: Sides) -> RepairedBoard {
        let mut labelled = self.label_board(self.likeliest_classes(), cropped_sides);
        if cropped_sides != Sides::ALL {
            // A side may have been wrongly taken for the board's edge. Its numbers then lack room for their
            // mines, which makes open zeros get read as hidden. So read again with no edges, and prefer that
            // if it breaks no rule and has more open tiles.
            let with_no_edges = self.label_board(labelled.classes.clone(), Sides::ALL);
            if with_no_edges.rule_breaking_tiles.is_empty()
                && with_no_edges.open_tile_count() > labelled.open_tile_count()
            {
                labelled = with_no_edges;
            }
        }
        let mut is_suspect = vec![false; self.grid.area()];
        let mut mark_suspect = |tiles: &[InnerCell]| {
            for tile in tiles {
                is_suspect[self.grid.index(tile.cropped())] = true;
            }
        };
        // First try letting the board go on at another side.
        if !labelled.rule_breaking_tiles.is_empty()
            && let Some(fixed) = self.fix_by_cropping_more_sides(&labelled)
        {
            mark_suspect(&labelled.rule_breaking_tiles);
            labelled = fixed;
        }

        let mut tries = (MOST_TILES_TRIED / self.grid.area()).min(MOST_TRIES);
        for _ in 0..MOST_REPAIRS {
            if labelled.rule_breaking_tiles.is_empty() {
                break;
            }
            if let Some(fixed) = self.fix_by_reclassifying(&labelled, &mut tries) {
                labelled = fixed;
                continue;
            }
            let Some(fixed) = self.hide_least_sure_number(&labelled) else { break };
            mark_suspect(&labelled.rule_breaking_tiles);
            labelled = fixed;
        }
        mark_suspect(&labelled.rule_breaking_tiles);
        RepairedBoard { labelled, is_suspect }
    }

    /// For each tile, the class that the classifier finds likeliest for its cluster, which is the set of
    /// tiles that look like it. Unconvincing flags, and unclear symbols that occur only once, are taken for
    /// smudges and classed as having no symbol.
    fn likeliest_classes(self) -> Vec<usize> {
        let likeliest: Vec<_> =
            (0..self.grid.area()).map(|tile| self.clusters.of(tile).likeliest()).collect();
        let mut classes = likeliest.clone();
        for cluster in &self.clusters.all {
            let is_a_smudge = match cluster.likeliest() {
                FLAG => !self.is_really_flags(cluster, &likeliest),
                class => cluster.tiles.len() == 1 && cluster.confidence[class] < MIN_LONE_SYMBOL_CONFIDENCE,
            };
            if is_a_smudge {
                for &tile in &cluster.tiles {
                    classes[tile] = NO_SYMBOL;
                }
            }
        }
        classes
    }

    /// Checks a `cluster` of lookalike tiles that the classifier took for flags. Gives false if it is more
    /// likely a highlight, confetti, or just how hidden tiles are drawn. `classes` has each tile's likeliest
    /// class.
    fn is_really_flags(self, cluster: &Cluster, classes: &[usize]) -> bool {
        // Players flag tiles beside numbers, so a stray (a flag with no number beside it) is suspicious.
        let is_stray = |tile: usize| {
            !self.grid.neighbours(self.grid.cell(tile)).any(|near| is_digit(classes[self.grid.index(near)]))
        };
        let strays: i32 =
            cluster.tiles.iter().map(|&tile| if is_stray(tile) { STRAY_FLAG_WEIGHT } else { -1 }).sum();
        // Reject it if strays far outweigh the rest, or if the tiles may well have no symbol.
        if strays > MOST_STRAY_FLAGS || cluster.confidence[NO_SYMBOL] > MAX_NO_SYMBOL_CONFIDENCE {
            return false;
        }
        if cluster.tiles.len() > FEW_FLAGS {
            return true;
        }
        let first = cluster.tiles[0];
        // A small cluster may be chance, so it needs support. A game draws all its flags alike, so look for
        // another of the same shape. If there is no other flag at all, high confidence will do.
        let mut others = (0..classes.len()).filter(|&tile| tile != first && classes[tile] == FLAG).peekable();
        if others.peek().is_none() {
            return cluster.confidence[FLAG] > MIN_LONE_FLAG_CONFIDENCE;
        }
        let is_alone_and_stray = cluster.tiles.len() == 1 && is_stray(first);
        let is_matching_flag = |other: usize| {
            !is_stray(other) && self.observations[other].has_the_shape_of(&self.observations[first])
        };
        !is_alone_and_stray && others.any(is_matching_flag)
    }

    /// Builds the position in which each tile has the class in `classes`, and finds where that breaks the
    /// rules. Plain tiles are first sorted into hidden ones and open zeros. `cropped_sides` has the sides
    /// beyond which the board may go on.
    fn label_board(self, classes: Vec<usize>, cropped_sides: Sides) -> LabelledBoard {
        let grid = self.grid;
        let blank_guesses = plain::guess_blanks(grid, self.observations, &classes, cropped_sides);
        let mine_total = None;
        let position = Position::from_visible_part(grid, mine_total, cropped_sides, |cell| {
            match classes[grid.index(cell)] {
                number @ ..DIGIT_CLASSES => Seen::Open(number as u8),
                NO_SYMBOL if blank_guesses.is_blank[grid.index(cell)] => Seen::Open(0),
                FLAG => Seen::Flagged,
                _ => Seen::Hidden,
            }
        });
        LabelledBoard {
            rule_breaking_tiles: rule_breaking_tiles(&position),
            classes,
            position,
            blank_guesses,
        }
    }

    /// Tries to remove every contradiction by *cutting* one more side, or two that face each other. To cut a
    /// side is to suppose that the board goes on beyond it, so that its numbers may count mines out of the
    /// picture. Gives the first way that works.
    fn fix_by_cropping_more_sides(self, labelled: &LabelledBoard) -> Option<LabelledBoard> {
        let [left, top, right, bottom] = Side::ALL;
        let ways: [&[Side]; 6] = [&[left], &[top], &[right], &[bottom], &[top, bottom], &[left, right]];
        let shown = labelled.position.cropped_sides();
        let cuts = ways.into_iter().map(|sides| shown.iter().chain(sides.iter().copied()).collect::<Sides>());
        cuts.filter(|&cropped_sides| cropped_sides != shown)
            .map(|cropped_sides| self.label_board(labelled.classes.clone(), cropped_sides))
            .find(|fixed| fixed.rule_breaking_tiles.is_empty())
    }

    /// Tries to fix contradictions by giving another class to one cluster of tiles that look alike. Gives the
    /// result that gains most, or `None` if none gains. Each change tried uses up one of `tries`.
    ///
    /// A change of class gains for the faults that it fixes. It loses for going against the classifier, and
    /// for turning open tiles into hidden ones.
    fn fix_by_reclassifying(self, labelled: &LabelledBoard, tries: &mut usize) -> Option<LabelledBoard> {
        let mut best = None;
        let mut best_gain = LEAST_GAIN;
        for (cluster, class) in self.promising_class_changes(labelled).into_iter().take(*tries) {
            *tries -= 1;
            let cluster = &self.clusters.all[cluster];
            let mut classes = labelled.classes.clone();
            for &tile in &cluster.tiles {
                classes[tile] = class;
            }
            let reclassified = self.label_board(classes, labelled.position.cropped_sides());

            // To overrule the classifier costs more, the more it preferred the old class to the new.
            let old_class = labelled.classes[cluster.tiles[0]];
            let overruling_cost =
                (cluster.confidence[old_class] / cluster.confidence[class]).ln().min(MAX_OVERRULING_COST);
            let faults_fixed = labelled.fault_score() as f32 - reclassified.fault_score() as f32;
            let newly_hidden =
                labelled.open_tile_count().saturating_sub(reclassified.open_tile_count()) as f32;
            let gain = GAIN_PER_FAULT_FIXED * faults_fixed
                - overruling_cost * (cluster.tiles.len() as f32).sqrt()
                - COST_PER_TILE_HIDDEN * newly_hidden;
            if gain >= best_gain {
                best_gain = gain;
                best = Some(reclassified);
            }
        }
        best
    }

    /// The most promising ways to fix the tiles that break the rules, the best first. Each is the index of a
    /// cluster of lookalike tiles at or beside a fault, and another class to give it.
    fn promising_class_changes(self, labelled: &LabelledBoard) -> Vec<(usize, usize)> {
        let faults = labelled.rule_breaking_tiles.iter().take(MOST_FAULTS_LOOKED_AT);
        let beside = faults
            .flat_map(|tile| self.grid.with_neighbours(tile.cropped()))
            .map(|cell| self.grid.index(cell));
        // Each tile at or beside a fault, after the index of its cluster, so that sorting groups them.
        let mut suspects: Vec<_> =
            beside.map(|tile| (usize::from(self.clusters.of_tile[tile]), tile)).collect();
        suspects.sort_unstable();
        suspects.dedup();

        let mut ways = Vec::new();
        for alike in suspects.chunk_by(|a, b| a.0 == b.0) {
            let (cluster_index, first_tile) = alike[0];
            let cluster = &self.clusters.all[cluster_index];
            // A cluster is more to blame, the larger the share of its tiles that are beside a fault.
            let blame = (alike.len() as f32 / cluster.tiles.len() as f32).powi(2);
            // Try every other class except a flag. A tile reclassified as a sign (such as a question mark)
            // counts as hidden too, without claiming that the player flagged it.
            for class in
                (0..TILE_CLASSES).filter(|&class| class != labelled.classes[first_tile] && class != FLAG)
            {
                ways.push((cluster.confidence[class].sqrt() * blame, cluster_index, class));
            }
        }
        ways.sort_by(|a, b| b.0.total_cmp(&a.0));
        ways.into_iter()
            .take(TRIES_FOR_A_REPAIR)
            .map(|(_, cluster_index, class)| (cluster_index, class))
            .collect()
    }

    /// The last resort against a contradiction: of the numbers that break the rules, the one that the
    /// classifier was least sure of is taken for a hidden tile with some sign on it. `None` if there is no
    /// such number, or if it is a plain tile that was taken for a zero.
    fn hide_least_sure_number(self, labelled: &LabelledBoard) -> Option<LabelledBoard> {
        let confidence = |tile: usize| self.observations[tile].probabilities[labelled.classes[tile]];
        let at_fault = labelled.rule_breaking_tiles.iter().map(|tile| self.grid.index(tile.cropped()));
        let weakest = at_fault.min_by(|&a, &b| confidence(a).total_cmp(&confidence(b)))?;
        if labelled.classes[weakest] == NO_SYMBOL {
            return None;
        }
        let mut classes = labelled.classes.clone();
        classes[weakest] = OTHER_SYMBOL;
        Some(self.label_board(classes, labelled.position.cropped_sides()))
    }
}
