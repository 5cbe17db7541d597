//! Tells hidden tiles from blank ones. No look says which is which in every game, but the rules do.
//!
//! Plain tiles are put in groups, and every way of calling some groups blank is given a cost. The costs
//! are roughly natural logarithms of odds, and were tuned on the benchmark's drawings.

use super::network::PLAIN;
use super::observation::Observation;
use crate::rules::{Cell, Grid, Position, Seen, Sides};

/// Plain tiles whose thumbnails differ by less than this, in levels of 255, are of one group.
const ALIKE: f32 = 3.0;
/// A tile is compared with this many groups at most, which bounds the work on a noisy picture.
const MOST_COMPARED: usize = 64;
/// Every way of naming this many groups is tried. Rarer groups go by their looks.
const MOST_WEIGHED: usize = 6;
/// Two groups are compared on about this many tiles of each.
const SAMPLE: usize = 24;
const FARTHEST: f32 = 255.0;
/// A game prints its zeros if more than one number in this many is one.
const PRINTED_ZEROS: usize = 8;

/// The cost of a number with too few hidden tiles around it.
const NO_ROOM: f32 = 3.0;
/// The cost of each hidden tile that a number could count and does not need.
const SPARE_TILE: f32 = 0.1;
/// The cost of a hidden tile beside a blank, and of a flag or a sign there.
const HIDDEN_BY_A_BLANK: f32 = 1.0;
const FLAG_BY_A_BLANK: f32 = 2.0;
/// The cost of naming two groups differently that look the same. It falls by e for each so many levels between them.
const SPLIT: f32 = 3.0;
const SPLIT_FADES_OVER: f32 = 8.0;
/// A group's look weighs this much, and more for each tile, up to a limit.
const LOOK: f32 = 0.5;
const LOOK_FOR_A_TILE: f32 = 0.4;
const MOST_FOR_A_LOOK: f32 = 16.0;
/// A group looks blank if its ground is this near to the numbers', as a share of the farthest group's distance.
const NEAR_THE_NUMBERS: f32 = 0.35;
/// The farthest counts as at least this far, in levels, so that noise is no difference.
const LEAST_FARTHEST: f32 = 20.0;
/// Many games tint their numbers' tiles, so a ground unlike theirs counts for no more than this against a blank.
const MOST_AGAINST_A_BLANK: f32 = 0.25;

/// A group is unsure if naming it the other way costs less than this more.
const CLOSE_CALL: f32 = 0.5;
/// A rare group is unsure if its distance from the nearer look is over this share of that from the other.
const BETWEEN_LOOKS: f32 = 0.7;
/// Hidden tiles that are this near to the numbers' ground, in levels, are the same sheet of paper.
const SAME_GROUND: f32 = 5.0;
const SAME_GROUND_WITH_BLANKS: f32 = 1.5;
const FEWEST_ON_A_SHEET: usize = 9;

pub(super) struct Sorted {
    pub is_blank: Vec<bool>,
    pub is_unsure: Vec<bool>,
}

pub(super) fn are_alike(one: &Observation, other: &Observation) -> bool {
    one.distance(other) < ALIKE
}

/// Puts the plain tiles (those with no symbol) in groups that must be all hidden or all open zeros, the
/// largest first. Tiles that look alike are grouped, and then groups that touch a lot are merged. `names` has
/// each tile's class.
fn groups(grid: Grid, observations: &[Observation], names: &[usize]) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    let mut group_of = vec![None; grid.area()];
    for cell in grid.cells().filter(|&cell| names[grid.index(cell)] == PLAIN) {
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

    // An open zero opens all around it, so it never touches a hidden tile. Two groups that touch must
    // therefore be both zeros or both hidden, and are merged. The smallest groups go first.
    for largest in (0..u16::BITS).map(|power| 1 << power) {
        for group in 0..groups.len() {
            if groups[group].len() <= largest
                && let Some(other) = mostly_touched(grid, &groups[group], &group_of)
            {
                for cell in std::mem::take(&mut groups[group]) {
                    group_of[grid.index(cell)] = Some(other);
                    groups[other].push(cell);
                }
            }
        }
    }
    groups.retain(|cells| !cells.is_empty());
    groups.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    groups
}

/// The index of the other group that `cells`, which are one group, touch most often. `group_of` has each
/// tile's group. `None` if there are fewer touches than half the number of `cells`, since one misread tile
/// could cause those.
fn mostly_touched(grid: Grid, cells: &[Cell], group_of: &[Option<usize>]) -> Option<usize> {
    let own = group_of[grid.index(*cells.first()?)];
    let around = cells.iter().flat_map(|&cell| grid.neighbours(cell)).map(|near| group_of[grid.index(near)]);
    let mut touched: Vec<_> = around.filter(|&group| group != own).flatten().collect();
    touched.sort_unstable();
    let most = touched.chunk_by(|a, b| a == b).max_by_key(|touches| touches.len())?;
    (2 * most.len() >= cells.len()).then_some(most[0])
}

/// How unlike two sets of tiles look: the median, over `these`, of the `distance` to the nearest of `those`.
/// Large sets are sampled. It is [`FARTHEST`] if either is empty.
fn median_distance(
    these: &[&Observation],
    those: &[&Observation],
    distance: fn(&Observation, &Observation) -> f32,
) -> f32 {
    let nearest_to = |one: &&Observation| {
        those
            .iter()
            .step_by(those.len() / SAMPLE + 1)
            .map(|other| distance(one, other))
            .fold(FARTHEST, f32::min)
    };
    let mut nearest: Vec<_> = these.iter().step_by(these.len() / SAMPLE + 1).map(nearest_to).collect();
    nearest.sort_by(f32::total_cmp);
    nearest.get(nearest.len() / 2).copied().unwrap_or(FARTHEST)
}

/// Some of the weighed groups, a bit for each.
#[derive(Clone, Copy)]
struct Blanks(usize);

impl Blanks {
    fn has(self, group: usize) -> bool {
        self.0 >> group & 1 == 1
    }
}

/// All that a cost depends on.
struct Weighing<'a> {
    grid: Grid,
    names: &'a [usize],
    group_of: Vec<Option<usize>>,
    /// For each tile, how many of its neighbours lie beyond a cut side.
    beyond: Vec<usize>,
    /// For each group, what its look costs if it is called blank.
    as_blank: Vec<f32>,
    /// For each group and each before it, what it costs to name them differently.
    if_split: Vec<Vec<f32>>,
}

impl<'a> Weighing<'a> {
    /// Prepares the costs that decide which `groups` of symbol-less tiles are open zeros (blanks) and which
    /// are hidden. A cost is a penalty for an unlikely choice, and [`Self::cost`] adds them up.
    ///
    /// `names` has each tile's class, where those below [`PLAIN`] are digits. `cut` has the sides beyond
    /// which the board may continue out of the picture.
    fn new(
        grid: Grid,
        observations: &[Observation],
        names: &'a [usize],
        cut: Sides,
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
        let part = Position::from_visible_part(grid, None, cut, |_| Seen::Open(0));
        let beyond =
            part.inner().cells().map(|cell| part.hidden_around(part.with_margin(cell)).count()).collect();

        // How far each group's background colour is from that of the numbers.
        let looks: Vec<_> = groups.iter().map(|cells| looks_of(grid, observations, cells)).collect();
        let numbers: Vec<_> =
            observations.iter().zip(names).filter(|(_, name)| **name < PLAIN).map(|(look, _)| look).collect();
        let distance_from_numbers: Vec<_> =
            looks.iter().map(|look| median_distance(look, &numbers, Observation::ground_distance)).collect();
        let farthest = distance_from_numbers.iter().copied().fold(LEAST_FARTHEST, f32::max);
        // The cost of calling a group blank, which is low if its background is like the numbers'.
        let as_blank = |group: usize| {
            let weight = (LOOK + LOOK_FOR_A_TILE * groups[group].len() as f32).min(MOST_FOR_A_LOOK);
            weight
                * (2.0 * (distance_from_numbers[group] / farthest - NEAR_THE_NUMBERS))
                    .min(MOST_AGAINST_A_BLANK)
        };
        // The cost of calling just one of this group and each earlier one blank, which is high if they look
        // alike.
        let if_split = |group: usize| {
            let distances = looks[..group]
                .iter()
                .map(|other| median_distance(&looks[group], other, Observation::distance));
            distances.map(|distance| SPLIT * (-distance / SPLIT_FADES_OVER).exp()).collect()
        };
        let as_blank = (0..groups.len()).map(as_blank).collect();
        let if_split = (0..groups.len()).map(if_split).collect();
        Self { grid, names, group_of, beyond, as_blank, if_split }
    }

    /// Scores one guess at which tiles are open zeros, where lower is likelier. The tiles with no symbol are
    /// in groups that look alike. The guess is that the groups in `blanks` are open zeros, and the others
    /// hidden.
    fn cost(&self, blanks: Blanks) -> f32 {
        // Pay for each tile at which the guess goes against the rules.
        let mut cost: f32 = self.grid.cells().map(|cell| self.cost_by_the_rules(cell, blanks)).sum();
        for (group, splits) in self.if_split.iter().enumerate() {
            // Pay for calling a group open if its background is unlike the numbers'.
            if blanks.has(group) {
                cost += self.as_blank[group];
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
    fn cost_by_the_rules(&self, cell: Cell, blanks: Blanks) -> f32 {
        let grid = self.grid;
        let tile = grid.index(cell);
        let is_blank = |cell: Cell| self.group_of[grid.index(cell)].is_some_and(|group| blanks.has(group));
        let name = self.names[tile];
        // A `name` below `PLAIN` is a number. That tile costs much if it has too few hidden neighbours
        // for its mines, counting those beyond the picture. It costs a little for each spare one.
        if name < PLAIN {
            let hidden = grid
                .neighbours(cell)
                .filter(|&near| self.names[grid.index(near)] >= PLAIN && !is_blank(near))
                .count();
            let has_room = name <= hidden + self.beyond[tile];
            return if has_room { SPARE_TILE * hidden.saturating_sub(name) as f32 } else { NO_ROOM };
        }
        // Any other unopened tile costs if it is beside a zero, since the zero would have opened it.
        match (name, self.group_of[tile]) {
            _ if is_blank(cell) || !grid.neighbours(cell).any(is_blank) => 0.0,
            (PLAIN, Some(_)) => HIDDEN_BY_A_BLANK,
            (PLAIN, None) => 0.0,
            // It shows a flag or some other sign.
            _ => FLAG_BY_A_BLANK,
        }
    }
}

fn looks_of<'a>(grid: Grid, observations: &'a [Observation], cells: &[Cell]) -> Vec<&'a Observation> {
    cells.iter().map(|&cell| &observations[grid.index(cell)]).collect()
}

/// Decides which plain tiles (those with no symbol) are *blanks*, or open zeros, and which are hidden, and
/// marks the close calls as unsure. `names` has each tile's class, and `cut` the sides beyond which the board
/// may go on.
///
/// The tiles are put in groups. For the commonest groups, every choice is tried, and the one that best fits
/// the rules and their looks wins. Each rarer group follows whichever kind it looks more like.
pub(super) fn sort(grid: Grid, observations: &[Observation], names: &[usize], cut: Sides) -> Sorted {
    let mut sorted = Sorted { is_blank: vec![false; grid.area()], is_unsure: vec![false; grid.area()] };
    let numbers = names.iter().filter(|&&name| name < PLAIN).count();
    let zeros = names.iter().filter(|&&name| name == 0).count();
    // A game that prints its zeros has no blanks.
    if numbers == 0 || PRINTED_ZEROS * zeros > numbers {
        return sorted;
    }
    let mut name_all = |cells: &[Cell], is_blank, is_unsure| {
        for &cell in cells {
            sorted.is_blank[grid.index(cell)] = is_blank;
            sorted.is_unsure[grid.index(cell)] = is_unsure;
        }
    };

    let groups = groups(grid, observations, names);
    let (common, rare) = groups.split_at(groups.len().min(MOST_WEIGHED));
    let weighing = Weighing::new(grid, observations, names, cut, common);
    // Each bit of an index into `costs` says whether one of the common groups is blank.
    let costs: Vec<_> = (0..1 << common.len()).map(|bits| weighing.cost(Blanks(bits))).collect();
    let best = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);

    let mut blank_looks = Vec::new();
    let mut hidden_looks = Vec::new();
    for (group, cells) in common.iter().enumerate() {
        let is_blank = Blanks(best).has(group);
        let named_the_other_way = best ^ 1 << group;
        let is_a_close_call = costs[named_the_other_way] - costs[best] < CLOSE_CALL;
        name_all(cells, is_blank, is_a_close_call);
        let looks = if is_blank { &mut blank_looks } else { &mut hidden_looks };
        looks.extend(looks_of(grid, observations, cells));
    }
    for cells in rare {
        let own = looks_of(grid, observations, cells);
        let from_blank = median_distance(&own, &blank_looks, Observation::distance);
        let from_hidden = median_distance(&own, &hidden_looks, Observation::distance);
        let is_between = from_blank.min(from_hidden) > BETWEEN_LOOKS * from_blank.max(from_hidden);
        name_all(cells, from_blank < from_hidden, is_between);
    }
    sorted
}

/// Whether the picture looks like a puzzle on paper, and so is no Minesweeper: it has many hidden tiles, and
/// they have the same background as the numbers.
///
/// `names` has each tile's class: `PLAIN` for no symbol, and below that a digit. `sorted` says which plain
/// tiles are open zeros (blanks).
pub(super) fn is_all_one_sheet(observations: &[Observation], names: &[usize], sorted: &Sorted) -> bool {
    let those = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<_> {
        (0..names.len()).filter(|&tile| is_wanted(tile)).map(|tile| &observations[tile]).collect()
    };
    let hidden = those(&|tile| names[tile] == PLAIN && !sorted.is_blank[tile]);
    let numbers = those(&|tile| names[tile] < PLAIN);
    // Open zeros are a sign of a real game, so with them the backgrounds must match more closely.
    let same = if sorted.is_blank.contains(&true) { SAME_GROUND_WITH_BLANKS } else { SAME_GROUND };
    hidden.len() >= FEWEST_ON_A_SHEET
        && median_distance(&hidden, &numbers, Observation::ground_distance) < same
}
