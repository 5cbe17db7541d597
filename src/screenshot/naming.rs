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
    pub broken: Vec<InnerCell>,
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

    /// A tile that is wrong by itself counts as two. A contradiction that takes the solver to find
    /// counts as one, however many numbers make it.
    fn faults(&self) -> usize {
        let plain_faults =
            self.broken.iter().filter(|&&cell| is_plainly_broken(&self.position, cell)).count();
        2 * plain_faults + usize::from(!self.broken.is_empty())
    }
}

fn is_plainly_broken(position: &Position, inner: InnerCell) -> bool {
    let cell = position.with_margin(inner);
    let mut covered = position.hidden_around(cell);
    match position.get(cell).number() {
        // A blank opens all around it but flags, even wrong ones.
        Some(0) => covered.any(|near| !position.is_in_margin(near) && position.get(near) == Seen::Hidden),
        Some(number) => usize::from(number) > covered.count(),
        None => false,
    }
}

/// The tiles at which `position` cannot be right, without its margin.
pub(super) fn broken(position: &Position) -> Vec<InnerCell> {
    let plainly: Vec<_> =
        position.inner().cells().filter(|&cell| is_plainly_broken(position, cell)).collect();
    if plainly.is_empty()
        && let Err(Contradiction::Numbers(cells)) = solver::odds(position)
    {
        return cells.into_iter().filter_map(|cell| position.without_margin(cell)).collect();
    }
    plainly
}

/// A board's tiles, as the classifier saw them.
#[derive(Clone, Copy)]
pub(super) struct Tiles<'a> {
    pub grid: Grid,
    pub observations: &'a [Observation],
    pub clusters: &'a Clusters,
}

impl Tiles<'_> {
    pub fn name(self, cut: Sides) -> Repaired {
        let mut named = self.judge(self.likeliest_names(), cut);
        if cut != Sides::ALL {
            // A false edge leaves its numbers short of hidden tiles, and blanks may have been made to stand in.
            let with_no_edges = self.judge(named.names.clone(), Sides::ALL);
            if with_no_edges.broken.is_empty() && with_no_edges.open_tiles() > named.open_tiles() {
                named = with_no_edges;
            }
        }
        let mut is_suspect = vec![false; self.grid.area()];
        let mut suspect = |tiles: &[InnerCell]| {
            for tile in tiles {
                is_suspect[self.grid.index(tile.cropped())] = true;
            }
        };
        if !named.broken.is_empty()
            && let Some(mended) = self.mend_by_cutting(&named)
        {
            suspect(&named.broken);
            named = mended;
        }

        let mut tries = (MOST_TILES_TRIED / self.grid.area()).min(MOST_TRIES);
        for _ in 0..MOST_REPAIRS {
            if named.broken.is_empty() {
                break;
            }
            if let Some(mended) = self.mend_by_renaming(&named, &mut tries) {
                named = mended;
                continue;
            }
            let Some(mended) = self.hide_the_weakest(&named) else { break };
            suspect(&named.broken);
            named = mended;
        }
        suspect(&named.broken);
        Repaired { named, is_suspect }
    }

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

    /// Whether a cluster that looks like flags is that, and not a gleam, confetti, or how hidden tiles are drawn.
    fn is_flags(self, cluster: &Cluster, names: &[usize]) -> bool {
        // Players flag tiles beside numbers.
        let is_stray = |tile: usize| {
            !self.grid.neighbours(self.grid.cell(tile)).any(|near| names[self.grid.index(near)] < PLAIN)
        };
        let strays: i32 =
            cluster.tiles.iter().map(|&tile| if is_stray(tile) { STRAY_FLAG_WEIGHT } else { -1 }).sum();
        if strays > MOST_STRAY_FLAGS || cluster.confidence[PLAIN] > MAY_BE_A_GLEAM {
            return false;
        }
        if cluster.tiles.len() > FEW_FLAGS {
            return true;
        }
        let first = cluster.tiles[0];
        // A game draws all its flags alike.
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

    fn judge(self, names: Vec<usize>, cut: Sides) -> Named {
        let grid = self.grid;
        let plain = plain::sort(grid, self.observations, &names, cut);
        let position = Position::part(grid, None, cut, |cell| match names[grid.index(cell)] {
            number @ ..PLAIN => Seen::Open(number as u8),
            PLAIN if plain.is_blank[grid.index(cell)] => Seen::Open(0),
            FLAG => Seen::Flagged,
            _ => Seen::Hidden,
        });
        Named { broken: broken(&position), names, position, plain }
    }

    /// Cuts one more side, or two that face each other, if the numbers agree only when the board goes on there.
    fn mend_by_cutting(self, named: &Named) -> Option<Named> {
        let [left, top, right, bottom] = Side::ALL;
        let ways: [&[Side]; 6] = [&[left], &[top], &[right], &[bottom], &[top, bottom], &[left, right]];
        let shown = named.position.cut();
        let cuts = ways.into_iter().map(|sides| shown.iter().chain(sides.iter().copied()).collect::<Sides>());
        cuts.filter(|&cut| cut != shown)
            .map(|cut| self.judge(named.names.clone(), cut))
            .find(|mended| mended.broken.is_empty())
    }

    /// Gives another name to the one cluster for which that gains most, if any gains.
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
            let renamed = self.judge(names, named.position.cut());

            let old_name = named.names[cluster.tiles[0]];
            let overruling = (cluster.confidence[old_name] / cluster.confidence[name]).ln().min(LEAST_LIKELY);
            let mended = named.faults() as f32 - renamed.faults() as f32;
            let hidden = named.open_tiles().saturating_sub(renamed.open_tiles()) as f32;
            let gain = FAULT * mended - overruling * (cluster.tiles.len() as f32).sqrt() - HIDING * hidden;
            if gain >= best_gain {
                best_gain = gain;
                best = Some(renamed);
            }
        }
        best
    }

    /// Other names for the clusters beside the faults, the likeliest first.
    fn renamings(self, named: &Named) -> Vec<(usize, usize)> {
        let faults = named.broken.iter().take(MOST_FAULTS_LOOKED_AT);
        let beside = faults
            .flat_map(|tile| self.grid.with_neighbours(tile.cropped()))
            .map(|cell| self.grid.index(cell));
        let mut suspects: Vec<_> =
            beside.map(|tile| (usize::from(self.clusters.of_tile[tile]), tile)).collect();
        suspects.sort_unstable();
        suspects.dedup();

        let mut ways = Vec::new();
        for alike in suspects.chunk_by(|a, b| a.0 == b.0) {
            let (place, first) = alike[0];
            let cluster = &self.clusters.all[place];
            let blame = (alike.len() as f32 / cluster.tiles.len() as f32).powi(2);
            // A sign hides a tile as a flag would, and claims less.
            for name in (0..OTHER).filter(|&name| name != named.names[first] && name != FLAG) {
                ways.push((cluster.confidence[name].sqrt() * blame, place, name));
            }
        }
        ways.sort_by(|a, b| b.0.total_cmp(&a.0));
        ways.into_iter().take(TRIES_FOR_A_REPAIR).map(|(_, place, name)| (place, name)).collect()
    }

    /// Takes the least sure of the numbers at fault for a sign on a hidden tile.
    fn hide_the_weakest(self, named: &Named) -> Option<Named> {
        let confidence = |tile: usize| self.observations[tile].chances[named.names[tile]];
        let at_fault = named.broken.iter().map(|tile| self.grid.index(tile.cropped()));
        let weakest = at_fault.min_by(|&a, &b| confidence(a).total_cmp(&confidence(b)))?;
        if named.names[weakest] == PLAIN {
            return None;
        }
        let mut names = named.names.clone();
        names[weakest] = SIGN;
        Some(self.judge(names, named.position.cut()))
    }
}
