//! From what each tile seems to show to a position that keeps the rules.
//!
//! The thresholds were tuned on the benchmark's drawings and on the real pictures that it has in view.

use super::clusters::{Cluster, Clusters};
use super::network::{FLAG, OTHER, PLAIN, SIGN};
use super::observation::Observation;
use super::plain;
use crate::rules::{Grid, InnerCell, Position, Seen, Side, Sides};
use crate::solver::{self, Contradiction};

/// A flag with no number beside it counts this many times as much against its look as one beside a
/// number counts for it.
const STRAY_FLAG_WEIGHT: i32 = 2;
/// Past this count, the look is how the game draws hidden tiles.
const MOST_STRAY_FLAGS: i32 = 8;
/// To miss a flag does no harm, so one with this much confidence in being plain is taken for a gleam.
const MAY_BE_A_GLEAM: f32 = 0.15;

/// A look with no more tiles than this may be a few scraps that happen to be alike.
const FEW_FLAGS: usize = 3;
/// The only flag in a picture needs this much confidence.
const SURE_OF_A_LONE_FLAG: f32 = 0.9;
/// A look that occurs once, with less confidence than this in any name, is a smudge on a plain tile.
const A_SMUDGE: f32 = 0.6;

const MOST_REPAIRS: usize = 24;
/// Each try costs as much as the board is large, so tries are limited both in tiles and in number.
const MOST_TILES_TRIED: usize = 100_000;
const MOST_TRIES: usize = 160;
/// A repair looks around this many faults, and tries this many of the renamings that it finds there.
const MOST_FAULTS_LOOKED_AT: usize = 40;
const TRIES_FOR_A_REPAIR: usize = 10;

// A repair is weighed in natural logarithms of odds.
/// What it gains for each fault that it mends.
const FAULT: f32 = 5.0;
/// The most that overruling the classifier costs.
const LEAST_LIKELY: f32 = 7.0;
/// What it costs for each open tile that it hides, since hiding would mend anything.
const HIDING: f32 = 1.5;
const LEAST_GAIN: f32 = 0.01;

/// A name for each tile, and the position that those make.
pub(super) struct Named {
    /// In reading order, each one of the classifier's classes.
    pub names: Vec<usize>,
    pub position: Position,
    pub plain: plain::Sorted,
    /// The tiles at which the position cannot be right.
    pub faulty_tiles: Vec<InnerCell>,
}

/// What it took to make the names keep the rules.
pub(super) struct Repaired {
    pub named: Named,
    /// The tiles that were at fault, and that no other name would mend.
    pub is_suspect: Vec<bool>,
}

impl Named {
    fn open_tiles(&self) -> usize {
        self.position.cells().iter().filter(|seen| seen.number().is_some()).count()
    }

    /// How badly the position breaks the rules, for comparing repairs. Each number that its own neighbours
    /// contradict counts 2, and having any contradiction at all counts 1 more. So one that takes the solver
    /// to find counts 1, however many numbers make it.
    fn fault_score(&self) -> usize {
        let by_themselves =
            self.faulty_tiles.iter().filter(|&&cell| is_faulty_by_itself(&self.position, cell)).count();
        2 * by_themselves + usize::from(!self.faulty_tiles.is_empty())
    }
}

/// Whether the number at `inner` is contradicted by its own neighbours: it has fewer unopened neighbours than
/// its value, or it is a 0 beside a hidden tile in the picture, which the game would have opened.
fn is_faulty_by_itself(position: &Position, inner: InnerCell) -> bool {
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
pub(super) fn faulty_tiles(position: &Position) -> Vec<InnerCell> {
    let by_themselves: Vec<_> =
        position.inner().cells().filter(|&cell| is_faulty_by_itself(position, cell)).collect();
    if by_themselves.is_empty()
        && let Err(Contradiction::Numbers(cells)) = solver::odds(position)
    {
        return cells.into_iter().filter_map(|cell| position.without_margin(cell)).collect();
    }
    by_themselves
}

/// A board's tiles, as the classifier saw them.
#[derive(Clone, Copy)]
pub(super) struct Tiles<'a> {
    pub grid: Grid,
    pub observations: &'a [Observation],
    pub clusters: &'a Clusters,
}

impl Tiles<'_> {
    /// Decides what each tile of a screenshot shows, correcting misreadings that would break Minesweeper's
    /// rules. A tile's *name* is that decision: a digit, no symbol, a flag or another sign. `cut` has the
    /// sides beyond which the board may continue out of the picture.
    ///
    /// It starts from the classifier's best guesses. If the numbers contradict each other, it tries three
    /// fixes in turn: supposing that the board continues at another side, renaming a set of tiles that look
    /// alike, and treating the least sure number as hidden. Rule-breaking tiles are marked as suspect, unless
    /// renaming fixed them.
    pub fn name(self, cut: Sides) -> Repaired {
        let mut named = self.with_names(self.likeliest_names(), cut);
        if cut != Sides::ALL {
            // A side may have been wrongly taken for the board's edge. Its numbers then lack room for their
            // mines, which makes open zeros get read as hidden. So read again with no edges, and prefer that
            // if it breaks no rule and has more open tiles.
            let with_no_edges = self.with_names(named.names.clone(), Sides::ALL);
            if with_no_edges.faulty_tiles.is_empty() && with_no_edges.open_tiles() > named.open_tiles() {
                named = with_no_edges;
            }
        }
        let mut is_suspect = vec![false; self.grid.area()];
        let mut mark_suspect = |tiles: &[InnerCell]| {
            for tile in tiles {
                is_suspect[self.grid.index(tile.cropped())] = true;
            }
        };
        // Faulty tiles are those that break the rules. First try letting the board go on at another side.
        if !named.faulty_tiles.is_empty()
            && let Some(mended) = self.mend_by_cutting(&named)
        {
            mark_suspect(&named.faulty_tiles);
            named = mended;
        }

        let mut tries = (MOST_TILES_TRIED / self.grid.area()).min(MOST_TRIES);
        for _ in 0..MOST_REPAIRS {
            if named.faulty_tiles.is_empty() {
                break;
            }
            if let Some(mended) = self.mend_by_renaming(&named, &mut tries) {
                named = mended;
                continue;
            }
            let Some(mended) = self.hide_the_weakest(&named) else { break };
            mark_suspect(&named.faulty_tiles);
            named = mended;
        }
        mark_suspect(&named.faulty_tiles);
        Repaired { named, is_suspect }
    }

    /// For each tile, the class that the classifier finds likeliest for its cluster, which is the set of
    /// tiles that look like it. Unconvincing flags, and unclear symbols that occur only once, are taken for
    /// smudges and named plain.
    fn likeliest_names(self) -> Vec<usize> {
        let likeliest: Vec<_> =
            (0..self.grid.area()).map(|tile| self.clusters.of(tile).likeliest()).collect();
        let mut names = likeliest.clone();
        for cluster in &self.clusters.all {
            let is_a_smudge = match cluster.likeliest() {
                FLAG => !self.is_flags(cluster, &likeliest),
                name => cluster.tiles.len() == 1 && cluster.confidence[name] < A_SMUDGE,
            };
            if is_a_smudge {
                for &tile in &cluster.tiles {
                    names[tile] = PLAIN;
                }
            }
        }
        names
    }

    /// Checks a `cluster` (a set of tiles that look alike) that the classifier took for flags. Gives false if
    /// it is more likely a highlight, confetti, or just how hidden tiles are drawn. `names` has each tile's
    /// likeliest class, where those below `PLAIN` are digits.
    fn is_flags(self, cluster: &Cluster, names: &[usize]) -> bool {
        // Players flag tiles beside numbers, so a stray (a flag with no number beside it) is suspicious.
        let is_stray = |tile: usize| {
            !self.grid.neighbours(self.grid.cell(tile)).any(|near| names[self.grid.index(near)] < PLAIN)
        };
        let strays: i32 =
            cluster.tiles.iter().map(|&tile| if is_stray(tile) { STRAY_FLAG_WEIGHT } else { -1 }).sum();
        // Reject it if strays far outweigh the rest, or if the tiles may well have no symbol (`PLAIN`).
        if strays > MOST_STRAY_FLAGS || cluster.confidence[PLAIN] > MAY_BE_A_GLEAM {
            return false;
        }
        if cluster.tiles.len() > FEW_FLAGS {
            return true;
        }
        let first = cluster.tiles[0];
        // A small cluster may be chance, so it needs support. A game draws all its flags alike, so look for
        // another of the same shape. If there is no other flag at all, high confidence will do.
        let mut others = (0..names.len()).filter(|&tile| tile != first && names[tile] == FLAG).peekable();
        if others.peek().is_none() {
            return cluster.confidence[FLAG] > SURE_OF_A_LONE_FLAG;
        }
        let is_alone_and_stray = cluster.tiles.len() == 1 && is_stray(first);
        let bears_it_out = |other: usize| {
            !is_stray(other) && self.observations[other].has_the_shape_of(&self.observations[first])
        };
        !is_alone_and_stray && others.any(bears_it_out)
    }

    /// Builds the position in which each tile has the class in `names`, and finds where that breaks the
    /// rules. Plain tiles are first sorted into hidden ones and open zeros. `cut` has the sides beyond which
    /// the board may go on.
    fn with_names(self, names: Vec<usize>, cut: Sides) -> Named {
        let grid = self.grid;
        let plain = plain::sort(grid, self.observations, &names, cut);
        let mine_total = None;
        let position =
            Position::from_visible_part(grid, mine_total, cut, |cell| match names[grid.index(cell)] {
                number @ ..PLAIN => Seen::Open(number as u8),
                PLAIN if plain.is_blank[grid.index(cell)] => Seen::Open(0),
                FLAG => Seen::Flagged,
                _ => Seen::Hidden,
            });
        Named { faulty_tiles: faulty_tiles(&position), names, position, plain }
    }

    /// Tries to remove every contradiction by *cutting* one more side, or two that face each other. To cut a
    /// side is to suppose that the board goes on beyond it, so that its numbers may count mines out of the
    /// picture. Gives the first way that works.
    fn mend_by_cutting(self, named: &Named) -> Option<Named> {
        let [left, top, right, bottom] = Side::ALL;
        let ways: [&[Side]; 6] = [&[left], &[top], &[right], &[bottom], &[top, bottom], &[left, right]];
        let shown = named.position.cropped_sides();
        let cuts = ways.into_iter().map(|sides| shown.iter().chain(sides.iter().copied()).collect::<Sides>());
        cuts.filter(|&cut| cut != shown)
            .map(|cut| self.with_names(named.names.clone(), cut))
            .find(|mended| mended.faulty_tiles.is_empty())
    }

    /// Tries to mend contradictions by giving another name (class) to one cluster of tiles that look alike.
    /// Gives the result that gains most, or `None` if none gains. Each renaming tried uses up one of `tries`.
    ///
    /// A renaming gains for the faults that it mends. It loses for going against the classifier, and for
    /// turning open tiles into hidden ones.
    fn mend_by_renaming(self, named: &Named, tries: &mut usize) -> Option<Named> {
        let mut best = None;
        let mut best_gain = LEAST_GAIN;
        for (cluster, name) in self.renamings(named).into_iter().take(*tries) {
            *tries -= 1;
            let cluster = &self.clusters.all[cluster];
            let mut names = named.names.clone();
            for &tile in &cluster.tiles {
                names[tile] = name;
            }
            let renamed = self.with_names(names, named.position.cropped_sides());

            // To overrule the classifier costs more, the more it preferred the old name to the new.
            let old_name = named.names[cluster.tiles[0]];
            let overruling = (cluster.confidence[old_name] / cluster.confidence[name]).ln().min(LEAST_LIKELY);
            let faults_mended = named.fault_score() as f32 - renamed.fault_score() as f32;
            let newly_hidden = named.open_tiles().saturating_sub(renamed.open_tiles()) as f32;
            let gain = FAULT * faults_mended
                - overruling * (cluster.tiles.len() as f32).sqrt()
                - HIDING * newly_hidden;
            if gain >= best_gain {
                best_gain = gain;
                best = Some(renamed);
            }
        }
        best
    }

    /// The most promising ways to mend the tiles that break the rules, the best first. Each is the index of a
    /// cluster (a set of tiles that look alike) at or beside a fault, and another class to give it.
    fn renamings(self, named: &Named) -> Vec<(usize, usize)> {
        let faults = named.faulty_tiles.iter().take(MOST_FAULTS_LOOKED_AT);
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
            // Try every other class except a flag. A tile renamed to a sign (such as a question mark) counts
            // as hidden too, without claiming that the player flagged it.
            for name in (0..OTHER).filter(|&name| name != named.names[first_tile] && name != FLAG) {
                ways.push((cluster.confidence[name].sqrt() * blame, cluster_index, name));
            }
        }
        ways.sort_by(|a, b| b.0.total_cmp(&a.0));
        ways.into_iter()
            .take(TRIES_FOR_A_REPAIR)
            .map(|(_, cluster_index, name)| (cluster_index, name))
            .collect()
    }

    /// The last resort against a contradiction: of the numbers that break the rules, the one that the
    /// classifier was least sure of is taken for a hidden tile with some sign on it. `None` if there is no
    /// such number, or if it is a plain tile that was taken for a zero.
    fn hide_the_weakest(self, named: &Named) -> Option<Named> {
        let confidence = |tile: usize| self.observations[tile].chances[named.names[tile]];
        let at_fault = named.faulty_tiles.iter().map(|tile| self.grid.index(tile.cropped()));
        let weakest = at_fault.min_by(|&a, &b| confidence(a).total_cmp(&confidence(b)))?;
        if named.names[weakest] == PLAIN {
            return None;
        }
        let mut names = named.names.clone();
        names[weakest] = SIGN;
        Some(self.with_names(names, named.position.cropped_sides()))
    }
}
