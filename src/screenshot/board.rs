//! Reads the tiles of a board that has been found.

use super::clusters::Clusters;
use super::counter::MineCounter;
use super::ends::BoardEdges;
use super::extent::{self, TileRect};
use super::labelling::{self, ObservedTiles, RepairedBoard};
use super::network::is_digit;
use super::scanner::TileScanner;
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
    BreaksRules,
    NotMinesweeper,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoGrid => phrase!("screenshot-no-grid"),
            Refusal::BreaksRules => phrase!("screenshot-no-sense"),
            Refusal::NotMinesweeper => phrase!("screenshot-not-minesweeper"),
        }
    }
}

/// Reads the Minesweeper position from `rect`, the columns and rows of tiles that were found in a screenshot.
/// The result also says which tiles may be misread, and has the mine total if the picture shows it.
///
/// `grid` is the size of `rect`. `ends.cropped_sides` has the sides beyond which the board may continue out
/// of the picture. There is always a reading, but it comes with a [`Refusal`] if it is probably no
/// Minesweeper board.
pub(super) fn read(
    mut scanner: TileScanner,
    rect: &TileRect,
    grid: Grid,
    ends: BoardEdges,
) -> (Reading, Option<Refusal>) {
    // Classify each tile by its pixels, and group the tiles that look alike into clusters.
    let places: Vec<_> = extent::tiles(rect).collect();
    let mut observations: Vec<_> = places.iter().map(|&place| scanner.observe(place).clone()).collect();
    second_look::reclassify_unclear(&mut observations, |tile, scale| {
        scanner.classify_scaled(places[tile], scale)
    });
    let clusters = Clusters::new(&observations);
    let tiles = ObservedTiles { grid, observations: &observations, clusters: &clusters };
    // Give each tile its class, changing any that make the numbers contradict each other. Then find the tiles
    // that may still be misread.
    let repaired = tiles.classify_within_rules(ends.cropped_sides);
    let classify_at_other_zooms =
        |tile: usize| OTHER_SCALES.map(|scale| scanner.classify_scaled(places[tile], scale));
    let doubtful = doubt::doubtful_tiles(tiles, &repaired, classify_at_other_zooms);

    let labelled = &repaired.labelled;
    let refusal = reason_to_refuse(tiles, &repaired, doubtful.len());

    // A side is cut if the board may continue past it. If the numbers made sense only by cutting one more
    // side, then the other edges cannot be trusted either. Cut them all, and note that they may be real ends.
    let mut cropped_sides = labelled.position.cropped_sides();
    let mut may_end = ends.may_end;
    if cropped_sides != ends.cropped_sides {
        may_end = may_end.iter().chain(Sides::ALL.iter().filter(|&side| !cropped_sides.has(side))).collect();
        cropped_sides = Sides::ALL;
    }
    let unknown_total = None;
    let mut position = labelled.position.with_total_and_cropped_sides(unknown_total, cropped_sides);
    let mut doubts = Doubts { tiles: doubtful, sides: Sides::NONE };
    doubts.sides = sides_that_can_end(&doubts.sure_part(&position), may_end);

    // Read the mine total. It is found only for a whole board, so then no side is cut.
    let region = extent::pixel_region(&scanner.lattice, rect);
    let area = Area {
        corner: region.clone().map(|span| span.start),
        size: region.map(|span| span.end - span.start),
    };
    let counter = MineCounter { picture: &scanner.picture, board: area, position: &position };
    let flags_are_sure = doubts.tiles.is_empty() && hidden_tiles_are_alike(&position, &clusters);
    let total = counter.total(doubts.sides, flags_are_sure);
    if total.is_some() {
        position = position.with_total_and_cropped_sides(total, Sides::NONE);
        doubts.sides = Sides::NONE;
    }
    (Reading { position, doubts, clusters: clusters.of_tile, area, other_board: None }, refusal)
}

/// Why the tiles that were read are probably no Minesweeper board, or `None` if they seem to be one.
fn reason_to_refuse(
    tiles: ObservedTiles,
    repaired: &RepairedBoard,
    doubtful_count: usize,
) -> Option<Refusal> {
    let labelled = &repaired.labelled;
    let numbers = labelled.classes.iter().filter(|&&class| is_digit(class)).count();
    let rule_breakers = repaired.is_suspect.iter().filter(|&&is_suspect| is_suspect).count();
    if plain::looks_like_paper_puzzle(tiles.observations, &labelled.classes, &labelled.blank_guesses) {
        Some(Refusal::NotMinesweeper)
    } else if rule_breakers > FEW_FAULTS + numbers / 3 {
        // Too many tiles break the rules to be put down to a few misreadings.
        Some(Refusal::BreaksRules)
    } else if numbers == 0 && 2 * doubtful_count > tiles.grid.area() {
        // With no numbers and mostly doubtful tiles, it is probably just a repeating pattern.
        Some(Refusal::NoGrid)
    } else {
        None
    }
}

/// Those of `sides` that could be real edges of the board, going by the numbers.
///
/// Each of `sides` is *cut* in `position`: the board is taken to go on beyond it, out of the picture. A side
/// is kept if ending the board there adds no contradictions. For example, a 3 in the last column with only
/// two hidden neighbours needs a mine further right, so the right side is not kept.
fn sides_that_can_end(position: &Position, sides: Sides) -> Sides {
    let faults_now = labelling::rule_breaking_tiles(position).len();
    let can_end = |&side: &_| {
        let mine_total = None;
        let goes_on = false;
        let ending_there = position
            .with_total_and_cropped_sides(mine_total, position.cropped_sides().with_only_if(side, goes_on));
        labelling::rule_breaking_tiles(&ending_there).len() <= faults_now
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
