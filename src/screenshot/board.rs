//! Reads the tiles of a board that has been found.

use super::clusters::Clusters;
use super::counter::Counter;
use super::ends::Ends;
use super::extent::{self, Block};
use super::naming::{self, Tiles};
use super::network::PLAIN;
use super::scan::Scan;
use super::second_look::{self, OTHER_SCALES};
use super::{Area, Reading, doubt, plain};
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Position, Seen, Sides};
use crate::solver::Doubts;

/// A reading makes no sense if more tiles are at fault than these few, and a third of its numbers.
const FEW_FAULTS: usize = 3;

/// Why what was read is probably no board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Refusal {
    NoGrid,
    NoSense,
    NotMinesweeper,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoGrid => phrase!("screenshot-no-grid"),
            Refusal::NoSense => phrase!("screenshot-no-sense"),
            Refusal::NotMinesweeper => phrase!("screenshot-not-minesweeper"),
        }
    }
}

/// Reads the Minesweeper position from `block`, the columns and rows of tiles that were found in a
/// screenshot. The result also says which tiles may be misread, and has the mine total if the picture shows
/// it.
///
/// `grid` is the size of `block`. `ends.cut` has the sides beyond which the board may continue out of the
/// picture. There is always a reading, but it comes with a [`Refusal`] if it is probably no Minesweeper
/// board.
pub(super) fn read(mut scan: Scan, block: &Block, grid: Grid, ends: Ends) -> (Reading, Option<Refusal>) {
    // Classify each tile by its pixels, and group the tiles that look alike into clusters.
    let places: Vec<_> = extent::tiles(block).collect();
    let mut observations: Vec<_> = places.iter().map(|&place| scan.at(place).clone()).collect();
    second_look::improve(&mut observations, |tile, scale| scan.classify_scaled(places[tile], scale));
    let clusters = Clusters::new(&observations);
    let tiles = Tiles { grid, observations: &observations, clusters: &clusters };
    // Give each tile a name (a digit, flag and so on), changing any that make the numbers contradict each
    // other. Then find the tiles that may still be misread.
    let repaired = tiles.name(ends.cut);
    let look_again = |tile: usize| OTHER_SCALES.map(|scale| scan.classify_scaled(places[tile], scale));
    let doubtful = doubt::doubtful_tiles(tiles, &repaired, look_again);

    // Decide whether this is a Minesweeper board at all. A name below `PLAIN` is a digit.
    let named = &repaired.named;
    let numbers = named.names.iter().filter(|&&name| name < PLAIN).count();
    let rule_breakers = repaired.is_suspect.iter().filter(|&&is_suspect| is_suspect).count();
    let refusal = if plain::is_all_one_sheet(&observations, &named.names, &named.plain) {
        // The hidden tiles have the same background as the numbers, as in a puzzle on paper.
        Some(Refusal::NotMinesweeper)
    } else if rule_breakers > FEW_FAULTS + numbers / 3 {
        // Too many tiles break the rules to be put down to a few misreadings.
        Some(Refusal::NoSense)
    } else if numbers == 0 && 2 * doubtful.len() > grid.area() {
        // With no numbers and mostly doubtful tiles, it is probably just a repeating pattern.
        Some(Refusal::NoGrid)
    } else {
        None
    };

    // A side is cut if the board may continue past it. If the numbers made sense only by cutting one more
    // side, then the other edges cannot be trusted either. Cut them all, and note that they may be real ends.
    let mut cut = named.position.cropped_sides();
    let mut may_end = ends.may_end;
    if cut != ends.cut {
        may_end = may_end.iter().chain(Sides::ALL.iter().filter(|&side| !cut.has(side))).collect();
        cut = Sides::ALL;
    }
    let unknown_total = None;
    let mut position = named.position.with_total_and_cropped_sides(unknown_total, cut);
    let mut doubts = Doubts { tiles: doubtful, sides: Sides::NONE };
    doubts.sides = sides_that_can_end(&doubts.sure_part(&position), may_end);

    // Read the mine total. It is found only for a whole board, so then no side is cut.
    let region = extent::region(&scan.lattice, block);
    let area = Area {
        corner: region.clone().map(|span| span.start),
        size: region.map(|span| span.end - span.start),
    };
    let counter = Counter { picture: &scan.picture, board: area, position: &position };
    let flags_are_sure = doubts.tiles.is_empty() && hidden_tiles_are_alike(&position, &clusters);
    let total = counter.total(doubts.sides, flags_are_sure);
    if total.is_some() {
        position = position.with_total_and_cropped_sides(total, Sides::NONE);
        doubts.sides = Sides::NONE;
    }
    (Reading { position, doubts, clusters: clusters.of_tile, area, other_board: None }, refusal)
}

/// Those of `sides` that could be real edges of the board, going by the numbers.
///
/// Each of `sides` is *cut* in `position`: the board is taken to go on beyond it, out of the picture. A side
/// is kept if ending the board there adds no contradictions. For example, a 3 in the last column with only
/// two hidden neighbours needs a mine further right, so the right side is not kept.
fn sides_that_can_end(position: &Position, sides: Sides) -> Sides {
    let faults_now = naming::faulty_tiles(position).len();
    let can_end = |&side: &_| {
        let mine_total = None;
        let goes_on = false;
        let ending_there =
            position.with_total_and_cropped_sides(mine_total, position.cropped_sides().with(side, goes_on));
        naming::faulty_tiles(&ending_there).len() <= faults_now
    };
    sides.iter().filter(can_end).collect()
}

/// Whether all the hidden tiles are in one cluster, which is a set of tiles that look the same. One that
/// looks unlike the rest may be a flag that was missed, or one that a loss crossed out.
fn hidden_tiles_are_alike(position: &Position, clusters: &Clusters) -> bool {
    let grid = position.inner();
    let hidden = grid.cells().filter(|&cell| position.get_inner(cell) == Seen::Hidden);
    let mut cluster_ids = hidden.map(|cell| clusters.of_tile[grid.index(cell)]);
    let first = cluster_ids.next();
    cluster_ids.all(|id| Some(id) == first)
}
