//! Tells hidden tiles from blank ones. No look says which is which in every game, but the rules do.

use super::network::PLAIN;
use super::survey::Glimpse;
use crate::rules::{Cell, Grid};

/// Plain tiles that differ by less than this are of one kind.
const ALIKE: f32 = 3.0;
/// Every way of naming this many kinds is tried. Rarer kinds go by their looks.
const MOST_WEIGHED: usize = 6;

pub(super) struct Verdict {
    pub is_blank: Vec<bool>,
    /// Those that went by their looks, and are not much like either.
    pub is_unsure: Vec<bool>,
}

/// Plain tiles that look the same are of one kind. A blank opens all around it, so those that touch are too,
/// but one misread tile must not join two kinds.
fn kinds(grid: Grid, glimpses: &[Glimpse], names: &[usize]) -> Vec<Vec<Cell>> {
    let (mut kinds, mut kind_of) = (Vec::<Vec<Cell>>::new(), vec![None; grid.area()]);
    for cell in grid.cells().filter(|&cell| names[grid.index(cell)] == PLAIN) {
        let is_alike =
            |kind: &Vec<Cell>| glimpses[grid.index(kind[0])].distance(&glimpses[grid.index(cell)]) < ALIKE;
        let kind = kinds.iter().take(64).position(is_alike).unwrap_or(kinds.len());
        kinds.resize(kinds.len().max(kind + 1), Vec::new());
        kinds[kind].push(cell);
        kind_of[grid.index(cell)] = Some(kind);
    }
    for most in (0..16).map(|power| 1 << power) {
        for kind in 0..kinds.len() {
            let own = kinds[kind].iter().take(if kinds[kind].len() <= most { most } else { 0 });
            let mut touched: Vec<_> = own
                .flat_map(|&cell| grid.neighbours(cell))
                .filter_map(|near| kind_of[grid.index(near)])
                .collect();
            touched.retain(|&other| other != kind);
            touched.sort_unstable();
            let closest = touched.chunk_by(|a, b| a == b).max_by_key(|touches| touches.len());
            if let Some(&[other, ..]) = closest.filter(|touches| 2 * touches.len() >= kinds[kind].len()) {
                let cells = std::mem::take(&mut kinds[kind]);
                cells.iter().for_each(|&cell| kind_of[grid.index(cell)] = Some(other));
                kinds[other].extend(cells);
            }
        }
    }
    kinds.retain(|cells| !cells.is_empty());
    kinds.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    kinds
}

fn some<T>(all: &[T]) -> impl Iterator<Item = &T> + Clone {
    all.iter().step_by(all.len() / 24 + 1)
}

/// The middle one of the distances from each of `these` to the nearest of `those`.
fn apart(these: &[&Glimpse], those: &[&Glimpse], distance: fn(&Glimpse, &Glimpse) -> f32) -> f32 {
    let mut nearest: Vec<_> =
        some(these).map(|one| some(those).map(|other| distance(one, other)).fold(255.0, f32::min)).collect();
    nearest.sort_by(f32::total_cmp);
    nearest.get(nearest.len() / 2).copied().unwrap_or(255.0)
}

/// `beyond` gives how many of a cell's neighbours may lie outside the picture.
pub(super) fn sort(
    grid: Grid,
    glimpses: &[Glimpse],
    names: &[usize],
    beyond: impl Fn(Cell) -> usize,
) -> Verdict {
    let count = grid.area();
    let mut verdict = Verdict { is_blank: vec![false; count], is_unsure: vec![false; count] };
    let name = |cell| names[grid.index(cell)];
    let numbers: Vec<_> = grid.cells().filter(|&cell| name(cell) < PLAIN).collect();
    // A game that prints its zeros has no blanks.
    if numbers.is_empty() || 8 * numbers.iter().filter(|&&cell| name(cell) == 0).count() > numbers.len() {
        return verdict;
    }
    let looks = |cells: &[Cell]| cells.iter().map(|&cell| &glimpses[grid.index(cell)]).collect::<Vec<_>>();
    let (kinds, open) = (kinds(grid, glimpses, names), looks(&numbers));
    let (common, rare) = kinds.split_at(kinds.len().min(MOST_WEIGHED));
    let unlike_open: Vec<_> =
        common.iter().map(|cells| apart(&looks(cells), &open, Glimpse::ground_distance)).collect();
    let most_unlike = unlike_open.iter().copied().fold(20.0, f32::max);
    let between: Vec<Vec<_>> = common
        .iter()
        .map(|one| common.iter().map(|other| apart(&looks(one), &looks(other), Glimpse::distance)).collect())
        .collect();

    let mut bits = vec![0_usize; count];
    common
        .iter()
        .enumerate()
        .for_each(|(kind, cells)| cells.iter().for_each(|&cell| bits[grid.index(cell)] = 1 << kind));
    let cost = |blanks: usize| {
        let is_blank = |cell| bits[grid.index(cell)] & blanks != 0;
        let by_the_rules = |cell| {
            let hidden = grid.neighbours(cell).filter(|&near| name(near) >= PLAIN && !is_blank(near)).count();
            match name(cell) {
                // Each tile that a number could count and does not need makes it a little less likely.
                number @ ..PLAIN if number <= hidden + beyond(cell) => {
                    0.1 * hidden.saturating_sub(number) as f32
                }
                ..PLAIN => 3.0,
                PLAIN => f32::from(
                    !is_blank(cell) && bits[grid.index(cell)] != 0 && grid.neighbours(cell).any(is_blank),
                ),
                _ => 2.0 * f32::from(grid.neighbours(cell).any(is_blank)),
            }
        };
        let by_looks = |kind: usize| {
            let (is_blank, size) =
                (blanks >> kind & 1 == 1, (0.5 + 0.4 * common[kind].len() as f32).min(16.0));
            let is_split = |&other: &usize| (blanks >> other & 1 == 1) != is_blank;
            let split: f32 =
                (0..kind).filter(is_split).map(|other| 3.0 * (-between[kind][other] / 8.0).exp()).sum();
            split
                + if is_blank { size * (2.0 * unlike_open[kind] / most_unlike - 0.7).min(0.25) } else { 0.0 }
        };
        grid.cells().map(by_the_rules).chain((0..common.len()).map(by_looks)).sum::<f32>()
    };
    let costs: Vec<_> = (0..1 << common.len()).map(cost).collect();
    let blanks = (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);

    let mut name_all = |cells: &[Cell], is_blank, is_unsure| {
        cells.iter().for_each(|&cell| {
            (verdict.is_blank[grid.index(cell)], verdict.is_unsure[grid.index(cell)]) = (is_blank, is_unsure)
        });
    };
    let mut named = [Vec::new(), Vec::new()];
    for (kind, cells) in common.iter().enumerate() {
        name_all(cells, blanks >> kind & 1 == 1, costs[blanks ^ 1 << kind] - costs[blanks] < 0.5);
        named[blanks >> kind & 1].extend(looks(cells));
    }
    for cells in rare {
        let [from_hidden, from_blank] =
            named.each_ref().map(|others| apart(&looks(cells), others, Glimpse::distance));
        name_all(
            cells,
            from_blank < from_hidden,
            from_blank.min(from_hidden) > 0.7 * from_blank.max(from_hidden),
        );
    }
    verdict
}

/// Whether the hidden tiles look just as the numbers' tiles do, as in a puzzle on paper.
pub(super) fn is_all_one_sheet(glimpses: &[Glimpse], names: &[usize], verdict: &Verdict) -> bool {
    let those = |is_wanted: &dyn Fn(usize) -> bool| {
        (0..names.len()).filter(|&at| is_wanted(at)).map(|at| &glimpses[at]).collect::<Vec<_>>()
    };
    let (hidden, numbers) =
        (those(&|at| names[at] == PLAIN && !verdict.is_blank[at]), those(&|at| names[at] < PLAIN));
    hidden.len() > 8
        && apart(&hidden, &numbers, Glimpse::ground_distance)
            < if verdict.is_blank.contains(&true) { 1.5 } else { 5.0 }
}
