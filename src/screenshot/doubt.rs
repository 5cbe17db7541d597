//! Reasons to doubt a tile. No proof uses a doubtful one, so a mistake that is doubted cannot lose a game.
//!
//! The thresholds were chosen by trial against `scripts/bench screenshots`. Run it after changing one.

use super::extent::{self, SAME_COLOUR_DISTANCE};
use super::labelling::{self, ObservedTiles, RepairedBoard};
use super::network::{
    ClassProbabilities, DIGIT_CLASSES, NO_SYMBOL, NOT_A_TILE, OTHER_SYMBOL, TILE_CLASSES, is_digit,
};
use super::observation::cosine;
use super::pixels::difference;
use crate::rules::{Cell, Grid, InnerCell, Seen};
use crate::solver;

/// A tile is doubtful if the classifier's confidence in its class is less than this.
const MIN_CONFIDENCE: f32 = 0.7;
/// The same, once the rules have shown that the classifier misreads this game.
const MIN_CONFIDENCE_AFTER_A_FAULT: f32 = 0.95;
/// The same for a digit whose look occurs once, so that no other tile bears it out.
const MIN_CONFIDENCE_WHEN_ALONE: f32 = 0.9;
/// The same in a second look at a digit, at another scale.
const MIN_CONFIDENCE_AT_OTHER_ZOOM: f32 = 0.5;
/// A look with more tiles than this needs no second look: misread, they would break the rules.
const FEW_ALIKE: usize = 3;
/// With this much confidence that it is no tile, something is in front of it.
const COVERED_PROBABILITY: f32 = 0.9;
/// The cosine of the widest angle between two inks that are one colour. Dimming leaves it near 1.
const MIN_SAME_INK_COSINE: f32 = 0.85;
/// Two backgrounds that differ by less than this, in levels of 255, are the same.
const SAME_BACKGROUND_DISTANCE: f32 = 3.0;
/// A player misplaces a flag or two. This many show that the numbers beside them were misread.
const SEVERAL_WRONG_FLAGS: usize = 3;
/// A class is often in doubt if it is so on one in this many of its tiles.
const OFTEN: usize = 4;

/// Lists the tiles of a screenshot that may have been misread, so that no proof relies on them. It runs
/// several checks, and a tile is listed if any of them suspects it.
///
/// `repaired` has what each tile was read as. `classify_at_other_zooms` classifies the tile with a given
/// index at two other zoom levels.
pub(super) fn doubtful_tiles(
    tiles: ObservedTiles,
    repaired: &RepairedBoard,
    classify_at_other_zooms: impl Fn(usize) -> [ClassProbabilities; 2],
) -> Vec<InnerCell> {
    let had_faults = repaired.is_suspect.contains(&true);
    let mut is_doubtful: Vec<_> =
        (0..tiles.grid.area()).map(|tile| is_unclear(tiles, repaired, had_faults, tile)).collect();
    // If many tiles that were read as the same thing, such as a 3, are in doubt, then all of them are.
    spread_doubt_within_classes(&mut is_doubtful, &repaired.labelled.classes);
    let others = [
        digits_that_change_with_zoom(tiles, repaired, classify_at_other_zooms),
        digits_in_wrong_colour(tiles, repaired),
        digits_of_wrong_shape(tiles, repaired),
        numbers_beside_wrong_flags(tiles, repaired),
        hidden_that_may_be_zeros(tiles, repaired),
        hidden_with_open_background(tiles, repaired),
        hidden_that_may_be_margin(tiles, repaired),
    ];
    for tile in others.into_iter().flatten() {
        is_doubtful[tile] = true;
    }
    if are_most_numbers_in_doubt(tiles, &is_doubtful) {
        // Open zeros were told from hidden tiles by the numbers, so they are in doubt too.
        for (is_doubtful, &is_blank) in is_doubtful.iter_mut().zip(&repaired.labelled.blank_guesses.is_blank)
        {
            *is_doubtful |= is_blank;
        }
    }
    tiles
        .grid
        .cells()
        .filter(|&cell| is_doubtful[tiles.grid.index(cell)])
        .map(InnerCell::from_cropped)
        .collect()
}

fn are_most_numbers_in_doubt(tiles: ObservedTiles, is_doubtful: &[bool]) -> bool {
    let numbers = || (0..tiles.grid.area()).filter(|&tile| is_digit(tiles.observations[tile].class()));
    2 * numbers().filter(|&tile| is_doubtful[tile]).count() > numbers().count()
}

/// Whether the reading of the tile with index `tile` is too weak to trust. That is so if it broke the rules,
/// if it could equally be hidden or an open zero, if the classifier had too little confidence, or if
/// something covers it.
fn is_unclear(tiles: ObservedTiles, repaired: &RepairedBoard, had_faults: bool, tile: usize) -> bool {
    let class = repaired.labelled.classes[tile];
    let probabilities = tiles.observations[tile].probabilities;
    // A sign (a mine, cross or question mark) and a tile with no symbol both read as hidden.
    let confidence = if class == OTHER_SYMBOL {
        probabilities[OTHER_SYMBOL] + probabilities[NO_SYMBOL]
    } else {
        probabilities[class]
    };
    // Ask for more confidence if the board `had_faults` (numbers that broke the rules), since the classifier
    // then misreads this game. Ask for more too for a digit with no lookalike to back it up.
    let least_confidence = if had_faults {
        MIN_CONFIDENCE_AFTER_A_FAULT
    } else if is_digit(class) && tiles.clusters.of(tile).tiles.len() == 1 {
        MIN_CONFIDENCE_WHEN_ALONE
    } else {
        MIN_CONFIDENCE
    };
    repaired.is_suspect[tile]
        || repaired.labelled.blank_guesses.is_unsure[tile]
        || confidence < least_confidence * (1.0 - probabilities[NOT_A_TILE])
        || probabilities[NOT_A_TILE] > COVERED_PROBABILITY
}

/// Marks every tile of a class as doubtful, if at least two of them, and one in [`OFTEN`], already are. For
/// example, if two of the four 3s are in doubt, so are the other two, since the classifier repeats its
/// mistakes.
fn spread_doubt_within_classes(is_doubtful: &mut [bool], classes: &[usize]) {
    let mut tiles_of_class = [0; TILE_CLASSES];
    let mut doubted_of_class = [0; TILE_CLASSES];
    for (&class, &is_doubtful) in classes.iter().zip(&*is_doubtful) {
        tiles_of_class[class] += 1;
        doubted_of_class[class] += usize::from(is_doubtful);
    }
    for (&class, is_doubtful) in classes.iter().zip(is_doubtful) {
        *is_doubtful |=
            doubted_of_class[class] > 1 && OFTEN * doubted_of_class[class] >= tiles_of_class[class];
    }
}

/// Finds digits that may be misread, by classifying them again slightly zoomed in and out
/// (`classify_at_other_zooms`). Gives the indices of the tiles whose reading does not hold up.
///
/// A cluster is a set of tiles that look alike, so one tile is tried for each. Large clusters are skipped,
/// since misreading so many tiles would have broken the rules.
fn digits_that_change_with_zoom(
    tiles: ObservedTiles,
    repaired: &RepairedBoard,
    classify_at_other_zooms: impl Fn(usize) -> [ClassProbabilities; 2],
) -> Vec<usize> {
    let mut changing = Vec::new();
    for cluster in tiles.clusters.all.iter().filter(|cluster| cluster.tiles.len() <= FEW_ALIKE) {
        let sample_tile = cluster.tiles[cluster.tiles.len() / 2];
        let class = repaired.labelled.classes[sample_tile];
        // The chance of `NOT_A_TILE` is not held against it.
        let disagrees = |probabilities: &ClassProbabilities| {
            probabilities[class] < MIN_CONFIDENCE_AT_OTHER_ZOOM * (1.0 - probabilities[NOT_A_TILE])
        };
        if is_digit(class) && classify_at_other_zooms(sample_tile).iter().any(disagrees) {
            changing.extend(&cluster.tiles);
        }
    }
    changing
}

/// The indices of the digits that are drawn in the wrong colour, such as a red 1 among blue ones. A cluster
/// is a set of tiles that look alike, and each digit's right colour is that of its largest cluster.
fn digits_in_wrong_colour(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let mut odd = Vec::new();
    for digit in 1..DIGIT_CLASSES {
        let clusters = || {
            tiles.clusters.all.iter().filter(|cluster| repaired.labelled.classes[cluster.tiles[0]] == digit)
        };
        let Some(commonest) = clusters().max_by_key(|cluster| cluster.tiles.len()) else { continue };
        let usual = tiles.observations[commonest.tiles[0]].ink_colour();
        for cluster in clusters() {
            if cosine(&usual, &tiles.observations[cluster.tiles[0]].ink_colour()) < MIN_SAME_INK_COSINE {
                odd.extend(&cluster.tiles);
            }
        }
    }
    odd
}

/// Finds digits that may be misread, going by their shape: for example, a "3" that is shaped like none of the
/// other 3s. Gives their indices. A digit that occurs only once has nothing to be compared with, and is not
/// listed.
fn digits_of_wrong_shape(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let classes = &repaired.labelled.classes;
    // One tile from each cluster, which is a set of tiles that look alike.
    let cluster_samples = || tiles.clusters.all.iter().map(|cluster| cluster.tiles[0]);
    let is_odd = |&tile: &usize| {
        let mut same_digit =
            cluster_samples().filter(|&other| other != tile && classes[other] == classes[tile]).peekable();
        same_digit.peek().is_some()
            && !same_digit.any(|other| tiles.observations[tile].has_the_shape_of(&tiles.observations[other]))
    };
    cluster_samples()
        // Only digits that are alone in their cluster are suspected.
        .filter(|&tile| is_digit(classes[tile]) && tiles.clusters.of(tile).tiles.len() == 1)
        .filter(is_odd)
        .collect()
}

/// Finds numbers that may be misread, because they disagree with the player's flags. Gives their indices.
///
/// A player may misplace a flag or two. Worse disagreement more likely means that the screenshot was misread.
fn numbers_beside_wrong_flags(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let position = &repaired.labelled.position;
    let Ok(odds) = solver::odds(position) else { return Vec::new() };
    let is_flagged = |cell: &Cell| position.get(*cell) == Seen::Flagged;
    let mut suspects = Vec::new();
    // If several flags are on tiles that the reading proves safe, suspect the numbers beside them.
    let wrong: Vec<_> = odds.safe().into_iter().filter(is_flagged).collect();
    if wrong.len() >= SEVERAL_WRONG_FLAGS {
        suspects.extend(wrong.into_iter().flat_map(|flag| position.grid().neighbours(flag)));
    }
    // Also suspect any number that has at least two more flags around it than its value.
    suspects.extend(position.grid().cells().filter(|&cell| {
        let flags = position.hidden_around(cell).filter(is_flagged).count();
        position.get(cell).number().is_some_and(|number| flags > usize::from(number) + 1)
    }));
    // Keep only the numbers, and convert their cells to indices of tiles in the picture.
    let numbers = suspects.into_iter().filter(|&cell| position.get(cell).number().is_some());
    numbers
        .filter_map(|cell| position.without_margin(cell))
        .map(|tile| tiles.grid.index(tile.cropped()))
        .collect()
}

/// Finds tiles that were read as hidden but may really be open zeros, since neither shows a symbol. Gives
/// their indices.
///
/// It looks at each connected patch of such tiles that includes a provably safe one. The patch is suspect if
/// only numbers surround it, it does not look like a tile known to be hidden, and opening it as zeros breaks
/// no rule.
fn hidden_that_may_be_zeros(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let labelling::LabelledBoard { position, classes, .. } = &repaired.labelled;
    let grid = tiles.grid;
    let Ok(odds) = solver::odds(position) else { return Vec::new() };
    let is_hidden_without_symbol = |cell: Cell| {
        classes[grid.index(cell)] == NO_SYMBOL
            && position.get_inner(InnerCell::from_cropped(cell)) == Seen::Hidden
    };
    let is_number = |cell: Cell| is_digit(classes[grid.index(cell)]);
    let is_safe = |cell: Cell| odds.chance(position.with_margin(InnerCell::from_cropped(cell))) == Some(0.0);

    let mut doubtful = Vec::new();
    let mut is_visited = vec![false; grid.area()];
    for start in grid.cells().filter(|&cell| is_hidden_without_symbol(cell) && is_safe(cell)) {
        let patch = flood_fill(grid, start, &mut is_visited, is_hidden_without_symbol);
        if patch.is_empty() {
            continue;
        }
        let around = || patch.iter().flat_map(|&cell| grid.neighbours(cell));
        // Blanks have only numbers around them, and none of those needs a mine among the blanks.
        let has_only_numbers_around = around().all(|cell| is_number(cell) || is_hidden_without_symbol(cell));
        let mut opened = position.clone();
        for &cell in &patch {
            opened.set(position.with_margin(InnerCell::from_cropped(cell)), Seen::Open(0));
        }
        if has_only_numbers_around
            && !looks_hidden(tiles, repaired, &odds, start)
            && labelling::rule_breaking_tiles(&opened).is_empty()
        {
            doubtful.extend(patch.into_iter().map(|cell| grid.index(cell)));
        }
    }
    doubtful
}

/// The indices of the tiles that were read as hidden, but have the same background as a number within two
/// tiles of them, and so may be open. Connected tiles of the same colour are included.
fn hidden_with_open_background(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let labelling::LabelledBoard { classes, blank_guesses, .. } = &repaired.labelled;
    let grid = tiles.grid;
    let looks_open = |&tile: &usize| {
        // On a chequered board, the nearest number of the same shade may be two tiles off.
        let near = grid.within(grid.cell(tile), 2).map(|cell| grid.index(cell));
        near.filter(|&other| is_digit(classes[other])).any(|number| {
            tiles.observations[tile].background_distance(&tiles.observations[number])
                < SAME_BACKGROUND_DISTANCE
        })
    };
    let is_hidden_without_symbol =
        |&tile: &usize| classes[tile] == NO_SYMBOL && !blank_guesses.is_blank[tile];

    let mut doubtful = Vec::new();
    let mut is_visited = vec![false; grid.area()];
    for tile in (0..grid.area()).filter(is_hidden_without_symbol).filter(looks_open) {
        // The same background may continue away from the numbers, and even off the board.
        let colour = tiles.observations[tile].mean_colour();
        let has_same_background = |cell: Cell| {
            let other = grid.index(cell);
            is_hidden_without_symbol(&other)
                && difference(tiles.observations[other].mean_colour(), colour) < SAME_BACKGROUND_DISTANCE
        };
        let patch = flood_fill(grid, grid.cell(tile), &mut is_visited, has_same_background);
        doubtful.extend(patch.into_iter().map(|cell| grid.index(cell)));
    }
    doubtful
}

/// Finds tiles that were read as hidden but may really be the plain margin around the board. Gives their
/// indices.
///
/// At each side, it takes the outer rows or columns that are one flat colour with no grid lines. If most
/// hidden tiles just inside them share that colour, that is simply how this game draws hidden tiles.
/// Otherwise they are suspect.
fn hidden_that_may_be_margin(tiles: ObservedTiles, repaired: &RepairedBoard) -> Vec<usize> {
    let labelling::LabelledBoard { classes, blank_guesses, .. } = &repaired.labelled;
    let grid = tiles.grid;
    let rect = [0..grid.width().into(), 0..grid.height().into()];
    let is_hidden_without_symbol =
        |tile: &usize| classes[*tile] == NO_SYMBOL && !blank_guesses.is_blank[*tile];

    let mut doubtful = Vec::new();
    for (_, axis, end) in extent::SIDES_BY_AXIS_AND_END {
        // The indices of the tiles in the row or column that is `depth` steps in from this side.
        let line = |depth: usize| -> Vec<_> {
            let places = extent::tiles(&extent::line_beyond(&rect, axis, end, -(depth as i32)));
            places.map(|[x, y]| grid.index(Cell::new(x as u16, y as u16))).collect()
        };
        let outermost = line(0);
        let colour = tiles.observations[outermost[outermost.len() / 2]].mean_colour();
        let has_the_colour =
            |tile: &usize| difference(tiles.observations[*tile].mean_colour(), colour) < SAME_COLOUR_DISTANCE;
        let is_flat = |tile: &usize| {
            is_hidden_without_symbol(tile)
                && has_the_colour(tile)
                && !tiles.observations[*tile].has_grid_lines_all_round()
        };
        // How many rows or columns at this side are all flat.
        let Some(depth) = (0..rect[axis].len()).find(|&depth| !line(depth).iter().all(is_flat)) else {
            continue;
        };
        let hidden_just_inside: Vec<_> = line(depth).into_iter().filter(is_hidden_without_symbol).collect();
        if 2 * hidden_just_inside.iter().filter(|tile| has_the_colour(tile)).count()
            <= hidden_just_inside.len()
        {
            doubtful.extend((0..depth).flat_map(line));
        }
    }
    doubtful
}

/// A flood fill: the cells connected to `start` through those for which `belongs` is true. It marks them in
/// `is_visited`, and skips any already marked, so the same patch is never given twice.
fn flood_fill(grid: Grid, start: Cell, is_visited: &mut [bool], belongs: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut patch = Vec::new();
    let mut waiting = vec![start];
    while let Some(cell) = waiting.pop() {
        if belongs(cell) && !std::mem::replace(&mut is_visited[grid.index(cell)], true) {
            patch.push(cell);
            waiting.extend(grid.neighbours(cell));
        }
    }
    patch
}

/// Whether `cell` looks just like a tile that is proved to be a mine, and so must be how the game draws
/// hidden tiles.
fn looks_hidden(tiles: ObservedTiles, repaired: &RepairedBoard, odds: &solver::Odds, cell: Cell) -> bool {
    let own = &tiles.observations[tiles.grid.index(cell)];
    let mines = odds.certain().filter(|&(_, content)| content.is_mine());
    let mines = mines
        .filter_map(|(mine, _)| repaired.labelled.position.without_margin(mine))
        .map(|mine| tiles.grid.index(mine.cropped()));
    mines.into_iter().any(|mine| super::plain::are_alike(own, &tiles.observations[mine]))
}

#[test]
fn doubt_spreads_to_a_name_that_is_often_in_it_and_no_further() {
    let mut is_doubtful = [true, false, false, true, true, false, false, false];
    spread_doubt_within_classes(&mut is_doubtful, &[1, 1, 1, 2, 2, 2, 2, 3]);
    assert_eq!(is_doubtful, [true, false, false, true, true, true, true, false]);
}
