//! Reads the tiles of a board that has been found.

use super::clusters::Clusters;
use super::ends::Ends;
use super::extent::{self, Block};
use super::guess::Guess;
use super::naming::{self, Tiles};
use super::network::PLAIN;
use super::survey::Survey;
use super::{Area, Reading, counter, doubt, plain};
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Position, Seen, Sides};
use crate::solver::Doubts;

/// A second look at a digit takes this much of its tile. The classifier has learnt digits of many sizes.
const OTHER_SCALES: [f32; 2] = [0.9, 1.1];
/// A reading makes no sense if more tiles are at fault than these few, and a third of its numbers.
const FEW_FAULTS: usize = 3;

/// Why what was read is probably no board.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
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

/// `block` must be the size of `grid`.
pub(super) fn read(mut survey: Survey, block: &Block, grid: Grid, ends: Ends) -> (Reading, Option<Refusal>) {
    let places: Vec<_> = extent::tiles(block).collect();
    let glimpses: Vec<_> = places.iter().map(|&place| survey.at(place).clone()).collect();
    let clusters = Clusters::new(&glimpses);
    let tiles = Tiles { grid, glimpses: &glimpses, clusters: &clusters };
    let repaired = tiles.name(ends.cut);
    let look_again =
        |tile: usize| OTHER_SCALES.map(|scale| survey.classify_scaled(places[tile], scale)).into();
    let doubtful = doubt::doubtful_tiles(tiles, &repaired, look_again);

    let named = &repaired.named;
    let numbers = named.names.iter().filter(|&&name| name < PLAIN).count();
    let at_fault = repaired.is_suspect.iter().filter(|&&is_suspect| is_suspect).count();
    let refusal = if plain::is_all_one_sheet(&glimpses, &named.names, &named.plain) {
        Some(Refusal::NotMinesweeper)
    } else if at_fault > FEW_FAULTS + numbers / 3 {
        Some(Refusal::NoSense)
    } else if numbers == 0 && 2 * doubtful.len() > grid.area() {
        // Any pattern that repeats has a grid.
        Some(Refusal::NoGrid)
    } else {
        None
    };

    // If one side that looked like an edge was none, the others are no surer.
    let mut cut = named.position.cut();
    let mut may_end = ends.may_end;
    if cut != ends.cut {
        may_end = may_end.iter().chain(Sides::ALL.iter().filter(|&side| !cut.has(side))).collect();
        cut = Sides::ALL;
    }
    let position = named.position.framed(None, cut);
    let mut doubts = Doubts { tiles: doubtful, sides: Sides::NONE };
    doubts.sides = sides_that_can_end(&doubts.sure_part(&position), may_end);

    let region = Guess::region(&survey, block);
    let area = Area {
        corner: region.clone().map(|span| span.start),
        size: region.map(|span| span.end - span.start),
    };
    let flags_are_sure = doubts.tiles.is_empty() && hidden_tiles_are_alike(&position, &clusters);
    let total = counter::total(&survey.picture, area, &position, flags_are_sure);
    let position = position.framed(total, cut);
    (Reading { position, doubts, clusters: clusters.of_tile, area }, refusal)
}

/// Those of `sides` whose numbers need no tile beyond them.
fn sides_that_can_end(position: &Position, sides: Sides) -> Sides {
    let faults = naming::broken(position).len();
    let can_end =
        |&side: &_| naming::broken(&position.framed(None, position.cut().with(side, false))).len() <= faults;
    sides.iter().filter(can_end).collect()
}

/// One that looks unlike the rest may be a flag that was missed, or one that a loss crossed out.
fn hidden_tiles_are_alike(position: &Position, clusters: &Clusters) -> bool {
    let grid = position.inner();
    let hidden = grid.cells().filter(|&cell| position.get(position.outward(cell)) == Seen::Hidden);
    let mut looks = hidden.map(|cell| clusters.of_tile[grid.index(cell)]);
    let first = looks.next();
    looks.all(|look| Some(look) == first)
}
