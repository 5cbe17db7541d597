//! Tells hidden tiles from blank ones. No look says which is which in every game, but the rules do.
//!
//! Plain tiles are put in groups, and every way of calling some groups blank is given a cost. The costs
//! are roughly natural logarithms of odds, and were tuned on the benchmark's drawings.

use super::network::{NO_SYMBOL, is_digit};
use super::observation::TileObservation;
use crate::rules::{Cell, Grid, Position, Seen, Sides};

/// Plain tiles whose thumbnails differ by less than this, in levels of 255, are of one group.
const MAX_ALIKE_DISTANCE: f32 = 3.0;
/// A tile is compared with this many groups at most, which bounds the work on a noisy picture.
const MOST_COMPARED: usize = 64;
/// Every way of classing this many groups is tried. Rarer groups go by their looks.
const MAX_GROUPS_SEARCHED: usize = 6;
/// Two groups are compared on about this many tiles of each.
const SAMPLE: usize = 24;
const MAX_DISTANCE: f32 = 255.0;
/// A game prints its zeros if more than one number in this many is one.
const NUMBERS_PER_PRINTED_ZERO: usize = 8;

/// The cost of a number with too few hidden tiles around it.
const TOO_FEW_HIDDEN_COST: f32 = 3.0;
/// The cost of each hidden tile that a number could count and does not need.
const SPARE_HIDDEN_COST: f32 = 0.1;
/// The cost of a hidden tile beside a blank, and of a flag or a sign there.
const HIDDEN_BESIDE_ZERO_COST: f32 = 1.0;
const FLAG_BESIDE_ZERO_COST: f32 = 2.0;
/// The cost of classing two groups differently that look the same. It falls by e for each so many levels
/// between them.
const SPLIT_COST: f32 = 3.0;
const SPLIT_FADES_OVER: f32 = 8.0;
/// A group's look weighs this much, and more for each tile, up to a limit.
const BASE_COLOUR_WEIGHT: f32 = 0.5;
const COLOUR_WEIGHT_PER_TILE: f32 = 0.4;
const MAX_COLOUR_WEIGHT: f32 = 16.0;
/// A group looks blank if its background is this near to the numbers', as a share of the farthest group's
/// distance.
const NEAR_THE_NUMBERS: f32 = 0.35;
/// The farthest counts as at least this far, in levels, so that noise is no difference.
const LEAST_FARTHEST: f32 = 20.0;
/// Many games tint their numbers' tiles, so a background unlike theirs counts for no more than this against a
/// blank.
const MOST_AGAINST_A_BLANK: f32 = 0.25;

/// A group is unsure if classing it the other way costs less than this more.
const CLOSE_CALL: f32 = 0.5;
/// A rare group is unsure if its distance from the nearer look is over this share of that from the other.
const BETWEEN_LOOKS: f32 = 0.7;
/// Hidden tiles that are this near to the numbers' background, in levels, are the same sheet of paper.
const SAME_BACKGROUND_DISTANCE: f32 = 5.0;
const SAME_BACKGROUND_DISTANCE_WITH_BLANKS: f32 = 1.5;
const MIN_EMPTY_SQUARES_ON_PAPER: usize = 9;

pub(super) struct BlankGuesses {
    pub is_blank: Vec<bool>,
    pub is_unsure: Vec<bool>,
}

pub(super) fn are_alike(one: &TileObservation, other: &TileObservation) -> bool {
    one.distance(other) < MAX_ALIKE_DISTANCE
}

/// Puts the tiles with no symbol in groups that must be all hidden or all open zeros, the largest first.
/// Tiles that look alike are grouped, and then groups that touch a lot are merged.
fn symbolless_groups(grid: Grid, observations: &[TileObservation], classes: &[usize]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    let mut group_of = vec![None; grid.area()];
    for cell in grid.cells().filter(|&cell| classes[grid.index(cell)] == NO_SYMBOL) {
        let is_alike = |group: &Vec<Cell>| {
            are_alike(&observations[grid.index(group[0])], &observations[grid.index(cell)])
        };
        let group = groups.iter().take(MOST_COMPARED).position(is_alike).unwrap_or(groups.len());
        if group == groups.len() {
            groups.push(Vec::new());
        }
        groups[group].push(cell);
        group_of[grid.index(cell)] = Some(group);
    }

    merge_touching_groups(grid, &mut groups, &mut group_of);
    groups.retain(|cells| !cells.is_empty());
    groups.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    groups
}

/// Moves each group of symbol-less tiles into any other that it touches a lot, the smallest groups first. An
/// open zero never touches a hidden tile, so groups that touch must be both zeros or both hidden. `group_of`
/// has the index of each tile's group, and is kept up to date.
fn merge_touching_groups(grid: Grid, groups: &mut [Vec<Cell>], group_of: &mut [Option<usize>]) {
    for largest in (0..u16::BITS).map(|power| 1 << power) {
        for group in 0..groups.len() {
            if groups[group].len() <= largest
                && let Some(other) = most_touched_group(grid, &groups[group], group_of)
            {
                for cell in std::mem::take(&mut groups[group]) {
                    group_of[grid.index(cell)] = Some(other);
                    groups[other].push(cell);
                }
            }
        }
    }
}

/// The index of the other group that `cells`, which are one group, touch most often. `group_of` has each
/// tile's group. `None` if there are fewer touches than half the number of `cells`, since one misread tile
/// could cause those.
fn most_touched_group(grid: Grid, cells: &[Cell], group_of: &[Option<usize>]) -> Option<usize> {
    let own = group_of[grid.index(*cells.first()?)];
    let around = cells.iter().flat_map(|&cell| grid.neighbours(cell)).map(|near| group_of[grid.index(near)]);
    let mut touched: Vec<_> = around.filter(|&group| group != own).flatten().collect();
    touched.sort_unstable();
    let most = touched.chunk_by(|a, b| a == b).max_by_key(|touches| touches.len())?;
    (2 * most.len() >= cells.len()).then_some(most[0])
}

/// How unlike two sets of tiles look: the median, over `these`, of the `distance` to the nearest of `those`.
/// Large sets are sampled. It is [`MAX_DISTANCE`] if either is empty.
fn median_distance(
    these: &[&TileObservation],
    those: &[&TileObservation],
    distance: fn(&TileObservation, &TileObservation) -> f32,
) -> f32 {
    let nearest_to = |one: &&TileObservation| {
        those
            .iter()
            .step_by(those.len() / SAMPLE + 1)
            .map(|other| distance(one, other))
            .fold(MAX_DISTANCE, f32::min)
    };
    let mut nearest: Vec<_> = these.iter().step_by(these.len() / SAMPLE + 1).map(nearest_to).collect();
    nearest.sort_by(f32::total_cmp);
    nearest.get(nearest.len() / 2).copied().unwrap_or(MAX_DISTANCE)
}

/// Some of the weighed groups, a bit for each.
#[derive(Clone, Copy)]
struct BlankGroups(usize);

impl BlankGroups {
    fn has(self, group: usize) -> bool {
        self.0 >> group & 1 == 1
    }
}

/// All that a cost depends on.
struct BlankCosts<'a> {
    grid: Grid,
    classes: &'a [usize],
    group_of: Vec<Option<usize>>,
    /// For each tile, how many of its neighbours lie beyond a cut side.
    neighbours_out_of_picture: Vec<usize>,
    /// For each group, what its look costs if it is called blank.
    cost_if_blank: Vec<f32>,
    /// For each group and each before it, what it costs to class them differently.
    cost_if_split: Vec<Vec<f32>>,
}

impl<'a> BlankCosts<'a> {
    /// Prepares the costs that decide which `groups` of symbol-less tiles are open zeros and which are
    /// hidden. A cost is a penalty for an unlikely choice, and [`Self::cost`] adds them up.
    ///
    /// `cropped_sides` has the sides beyond which the board may continue out of the picture.
    fn new(
        grid: Grid,
        observations: &[TileObservation],
        classes: &'a [usize],
        cropped_sides: Sides,
        groups: &[Vec<Cell>],
    ) -> Self {
        let mut group_of = vec![None; grid.area()];
        for (group, cells) in groups.iter().enumerate() {
            for &cell in cells {
                group_of[grid.index(cell)] = Some(group);
            }
        }
        // Count each tile's neighbours that lie beyond a cut side. With every tile open, only those are
        // hidden.
        let part = Position::from_visible_part(grid, None, cropped_sides, |_| Seen::Open(0));
        let neighbours_out_of_picture =
            part.inner().cells().map(|cell| part.hidden_around(part.with_margin(cell)).count()).collect();

        // How far each group's background colour is from that of the numbers.
        let appearances: Vec<_> =
            groups.iter().map(|cells| observations_of(grid, observations, cells)).collect();
        let numbers: Vec<_> = observations
            .iter()
            .zip(classes)
            .filter(|(_, class)| is_digit(**class))
            .map(|(appearance, _)| appearance)
            .collect();
        let distance_from_numbers: Vec<_> = appearances
            .iter()
            .map(|appearance| median_distance(appearance, &numbers, TileObservation::background_distance))
            .collect();
        let farthest = distance_from_numbers.iter().copied().fold(LEAST_FARTHEST, f32::max);
        // The cost of calling a group blank, which is low if its background is like the numbers'.
        let cost_if_blank = |group: usize| {
            let weight = (BASE_COLOUR_WEIGHT + COLOUR_WEIGHT_PER_TILE * groups[group].len() as f32)
                .min(MAX_COLOUR_WEIGHT);
            weight
                * (2.0 * (distance_from_numbers[group] / farthest - NEAR_THE_NUMBERS))
                    .min(MOST_AGAINST_A_BLANK)
        };
        // The cost of calling just one of this group and each earlier one blank, which is high if they look
        // alike.
        let cost_if_split = |group: usize| {
            let distances = appearances[..group]
                .iter()
                .map(|other| median_distance(&appearances[group], other, TileObservation::distance));
            distances.map(|distance| SPLIT_COST * (-distance / SPLIT_FADES_OVER).exp()).collect()
        };
        let cost_if_blank = (0..groups.len()).map(cost_if_blank).collect();
        let cost_if_split = (0..groups.len()).map(cost_if_split).collect();
        Self { grid, classes, group_of, neighbours_out_of_picture, cost_if_blank, cost_if_split }
    }

    /// Scores one guess at which tiles are open zeros, where lower is likelier. The tiles with no symbol are
    /// in groups that look alike. The guess is that the groups in `blanks` are open zeros, and the others
    /// hidden.
    fn cost(&self, blanks: BlankGroups) -> f32 {
        // Pay for each tile at which the guess goes against the rules.
        let mut cost: f32 = self.grid.cells().map(|cell| self.cost_by_the_rules(cell, blanks)).sum();
        for (group, splits) in self.cost_if_split.iter().enumerate() {
            // Pay for calling a group open if its background is unlike the numbers'.
            if blanks.has(group) {
                cost += self.cost_if_blank[group];
            }
            // Pay for calling one group open and another hidden, the more so the more alike they look.
            for (other, split) in splits.iter().enumerate() {
                if blanks.has(other) != blanks.has(group) {
                    cost += split;
                }
            }
        }
        cost
    }

    /// A penalty for how badly `cell` fits Minesweeper's rules, supposing that the groups of symbol-less
    /// tiles in `blanks` are open zeros and the other groups are hidden.
    fn cost_by_the_rules(&self, cell: Cell, blanks: BlankGroups) -> f32 {
        let grid = self.grid;
        let tile = grid.index(cell);
        let is_blank = |cell: Cell| self.group_of[grid.index(cell)].is_some_and(|group| blanks.has(group));
        let class = self.classes[tile];
        // A number costs much if it has too few hidden neighbours for its mines, counting those beyond the
        // picture. It costs a little for each spare one.
        if is_digit(class) {
            let hidden = grid
                .neighbours(cell)
                .filter(|&near| !is_digit(self.classes[grid.index(near)]) && !is_blank(near))
                .count();
            let has_room = class <= hidden + self.neighbours_out_of_picture[tile];
            return if has_room {
                SPARE_HIDDEN_COST * hidden.saturating_sub(class) as f32
            } else {
                TOO_FEW_HIDDEN_COST
            };
        }
        // Any other unopened tile costs if it is beside a zero, since the zero would have opened it.
        match (class, self.group_of[tile]) {
            _ if is_blank(cell) || !grid.neighbours(cell).any(is_blank) => 0.0,
            (NO_SYMBOL, Some(_)) => HIDDEN_BESIDE_ZERO_COST,
            (NO_SYMBOL, None) => 0.0,
            // It shows a flag or some other sign.
            _ => FLAG_BESIDE_ZERO_COST,
        }
    }
}

fn observations_of<'a>(
    grid: Grid,
    observations: &'a [TileObservation],
    cells: &[Cell],
) -> Vec<&'a TileObservation> {
    cells.iter().map(|&cell| &observations[grid.index(cell)]).collect()
}

/// Decides which tiles with no symbol are open zeros and which are hidden, and marks the close calls as
/// unsure. `cropped_sides` has the sides beyond which the board may go on.
///
/// The tiles are put in groups. For the commonest groups, every choice is tried, and the one that best fits
/// the rules and their looks wins. Each rarer group follows whichever kind it looks more like.
pub(super) fn guess_blanks(
    grid: Grid,
    observations: &[TileObservation],
    classes: &[usize],
    cropped_sides: Sides,
) -> BlankGuesses {
    let mut blank_guesses =
        BlankGuesses { is_blank: vec![false; grid.area()], is_unsure: vec![false; grid.area()] };
    let numbers = classes.iter().filter(|&&class| is_digit(class)).count();
    let zeros = classes.iter().filter(|&&class| class == 0).count();
    // A game that prints its zeros has no blanks.
    if numbers == 0 || NUMBERS_PER_PRINTED_ZERO * zeros > numbers {
        return blank_guesses;
    }
    let mut mark_all = |cells: &[Cell], is_blank, is_unsure| {
        for &cell in cells {
            blank_guesses.is_blank[grid.index(cell)] = is_blank;
            blank_guesses.is_unsure[grid.index(cell)] = is_unsure;
        }
    };

    let groups = symbolless_groups(grid, observations, classes);
    let (common, rare) = groups.split_at(groups.len().min(MAX_GROUPS_SEARCHED));
    let blank_costs = BlankCosts::new(grid, observations, classes, cropped_sides, common);
    // Each bit of an index into `costs` says whether one of the common groups is blank.
    let costs: Vec<_> = (0..1 << common.len()).map(|bits| blank_costs.cost(BlankGroups(bits))).collect();
    let best = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);

    let mut blank_examples = Vec::new();
    let mut hidden_examples = Vec::new();
    for (group, cells) in common.iter().enumerate() {
        let is_blank = BlankGroups(best).has(group);
        let with_group_flipped = best ^ 1 << group;
        let is_a_close_call = costs[with_group_flipped] - costs[best] < CLOSE_CALL;
        mark_all(cells, is_blank, is_a_close_call);
        let appearances = if is_blank { &mut blank_examples } else { &mut hidden_examples };
        appearances.extend(observations_of(grid, observations, cells));
    }
    for cells in rare {
        let own = observations_of(grid, observations, cells);
        let from_blank = median_distance(&own, &blank_examples, TileObservation::distance);
        let from_hidden = median_distance(&own, &hidden_examples, TileObservation::distance);
        let is_between = from_blank.min(from_hidden) > BETWEEN_LOOKS * from_blank.max(from_hidden);
        mark_all(cells, from_blank < from_hidden, is_between);
    }
    blank_guesses
}

/// Whether the picture looks like a puzzle on paper, and so is no Minesweeper: it has many hidden tiles, and
/// they have the same background as the numbers.
///
/// `blank_guesses` says which plain tiles are open zeros.
pub(super) fn looks_like_paper_puzzle(
    observations: &[TileObservation],
    classes: &[usize],
    blank_guesses: &BlankGuesses,
) -> bool {
    let tiles_where = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<_> {
        (0..classes.len()).filter(|&tile| is_wanted(tile)).map(|tile| &observations[tile]).collect()
    };
    let hidden = tiles_where(&|tile| classes[tile] == NO_SYMBOL && !blank_guesses.is_blank[tile]);
    let numbers = tiles_where(&|tile| is_digit(classes[tile]));
    // Open zeros are a sign of a real game, so with them the backgrounds must match more closely.
    let same = if blank_guesses.is_blank.contains(&true) {
        SAME_BACKGROUND_DISTANCE_WITH_BLANKS
    } else {
        SAME_BACKGROUND_DISTANCE
    };
    hidden.len() >= MIN_EMPTY_SQUARES_ON_PAPER
        && median_distance(&hidden, &numbers, TileObservation::background_distance) < same
}
