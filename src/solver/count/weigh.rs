//! Brings in the mine total: multiplies the components' layouts together by mines used, and weighs each sum
//! by the ways to put the other mines in the interior.

use std::ops::Range;

use super::paths::{Paths, SMALLEST_WEIGHT, chance_from_weights, rescale};
use super::sweep::Graph;
use super::{Impossible, LayoutCount, Total};
use crate::step::is_cancelled;

/// If the weight of all the layouts is below this, the answer rests on values near [`SMALLEST_WEIGHT`], and
/// is not called exact.
const SMALLEST_TRUSTED_WEIGHT: f64 = 1e-40;
/// The most values to store, and the most products to spend on combining components. They are round numbers
/// that bound the memory and time of a count.
const MOST_VALUES: usize = 3_000_000;
const MOST_PRODUCTS: usize = 40_000_000;

/// How many mines the whole frontier can hold, and what weighing each of those numbers will cost.
struct MineRange {
    fewest: i64,
    /// How many different numbers there are, from `fewest` up.
    distinct_totals: usize,
    multiplications: usize,
    stored_values: usize,
}

impl MineRange {
    /// Works out the range of mines that the cells beside numbers can hold in all, and what an exact count of
    /// them would cost. It adds up over the components of `graph`, which are sets of those cells that share
    /// no number with each other.
    fn of(graph: &Graph) -> Self {
        let mut range = Self { fewest: 0, distinct_totals: 1, multiplications: 0, stored_values: 0 };
        for component in &graph.components {
            let end = graph.nodes[component.last_node];
            let spread = (end.most - end.fewest) as usize;
            range.fewest += i64::from(end.fewest);
            range.distinct_totals += spread;
            if spread > 0 {
                range.multiplications =
                    range.multiplications.saturating_add(range.distinct_totals * (spread + 1));
                range.stored_values = range.stored_values.saturating_add(range.distinct_totals);
            }
        }
        range
    }

    /// Whether an exact count would take too many multiplications, or store too many values.
    fn is_too_much_work(&self, graph: &Graph) -> bool {
        let in_nodes = graph.nodes.iter().map(|node| u64::from(node.most - node.fewest) + 1).sum::<u64>();
        self.multiplications > MOST_PRODUCTS || self.stored_values as u64 + in_nodes > MOST_VALUES as u64
    }
}

/// Working space for combining the components. Each list of weights is indexed by *extra* mines: those used
/// beyond the fewest possible.
#[derive(Debug, Default)]
pub(super) struct Weights {
    /// For each component in turn, the layouts of all those before it, by mines used.
    pub prefix_ways: Vec<f64>,
    /// By component, which part of `prefix_ways` is its own.
    pub prefix_ranges: Vec<Range<usize>>,
    /// The weight of all the layouts, by the mines that the frontier has beyond its fewest.
    pub weight_by_extra_mines: Vec<f64>,
    /// The weight of all that comes after, by mines used so far.
    suffix_ways: Vec<f64>,
    next_suffix_ways: Vec<f64>,
}

impl Weights {
    /// Fills `chances` with the exact chance of a mine for each group of cells that touch a number,
    /// counting only the layouts that have exactly `total.mines` mines. `interior` is how many unknown
    /// cells touch no number: they take whatever mines the groups leave, and the result has their chance.
    ///
    /// Gives `None` if that is too much work or is cancelled, and fails if no layout has that many mines.
    pub fn weigh_with_total(
        &mut self,
        graph: &Graph,
        paths: &mut Paths,
        total: Total,
        interior: i64,
        chances: &mut [f64],
    ) -> Result<Option<LayoutCount>, Impossible> {
        // The frontier (the cells that touch a number) can hold this many different numbers of mines.
        let range = MineRange::of(graph);
        let frontier_totals = range.distinct_totals;
        // The interior takes this many mines when the frontier has its fewest.
        let most_in_interior = total.mines - range.fewest;
        if most_in_interior < 0 || most_in_interior - (frontier_totals as i64 - 1) > interior {
            return Err(Impossible::Total);
        }
        if range.is_too_much_work(graph) {
            return Ok(None);
        }

        // For each of those, count the ways to fill the frontier (the end of `self.prefix_ways`) and the
        // interior (`self.suffix_ways`). Their product, in `self.weight_by_extra_mines`, weighs the layouts
        // with that many mines beyond the fewest.
        let split_by_mine_count = true;
        let mine_odds = paths.prepare(graph, total, split_by_mine_count);
        let mut ln_scale = self.convolve_components(graph, paths);
        if is_cancelled() {
            return Ok(None);
        }
        ln_scale += self.weigh_interior(frontier_totals, most_in_interior, interior, mine_odds);
        let frontier_ways = &self.prefix_ways[self.prefix_ways.len() - frontier_totals..];
        self.weight_by_extra_mines.clear();
        self.weight_by_extra_mines
            .extend(frontier_ways.iter().zip(&self.suffix_ways).map(|(ways, weight)| ways * weight));
        let sum: f64 = self.weight_by_extra_mines.iter().sum();
        if sum == 0.0 {
            return Err(Impossible::Total);
        }
        // Work back through the frontier to find each group's chance.
        self.fill_group_chances(graph, paths, chances);
        // The rescaling, and the weighting of each mine by `mine_odds`, are undone to give the true count.
        let ln_layouts = if sum > SMALLEST_TRUSTED_WEIGHT {
            Some(sum.ln() + ln_scale - total.mines as f64 * mine_odds.ln())
        } else {
            None
        };
        Ok(Some(LayoutCount {
            interior_cell_count: interior,
            interior_chance: self.interior_chance(most_in_interior, interior),
            ln_layouts,
        }))
    }

    /// The chance of a mine on each of the `interior` cells, which touch no number, averaged over all layouts
    /// by weight. They hold `most_in_interior` mines, less one for each extra mine that is beside a number.
    fn interior_chance(&self, most_in_interior: i64, interior: i64) -> f64 {
        let mut mines = 0.0;
        let mut safe = 0.0;
        for (extra_mines, weight) in self.weight_by_extra_mines.iter().enumerate() {
            let in_interior = most_in_interior - extra_mines as i64;
            mines += weight * in_interior as f64;
            safe += weight * (interior - in_interior) as f64;
        }
        chance_from_weights(mines, safe)
    }

    /// Counts the layouts of the cells that touch a number, separately for each number of mines used.
    ///
    /// Those cells fall into components, which are sets that share no number with each other. Each component
    /// is counted alone, and then multiplied into a running product. `self.prefix_ways` keeps every stage of
    /// that product, end to end. `self.prefix_ranges` says where to find the stage before each component.
    ///
    /// The counts are divided down to avoid overflow. Returns the logarithm of the overall divisor.
    fn convolve_components(&mut self, graph: &Graph, paths: &mut Paths) -> f64 {
        self.prefix_ways.clear();
        self.prefix_ways.push(1.0);
        self.prefix_ranges.clear();
        let mut latest_stage = 0..1;
        let mut ln_scale = 0.0;
        for component in &graph.components {
            if is_cancelled() {
                break;
            }
            ln_scale += paths.sweep_forward(graph, component);
            let own_counts = paths.end_node_entries(component);
            ln_scale += rescale(&mut paths.forward[own_counts.clone()]).ln();
            self.prefix_ranges.push(latest_stage.clone());
            // A component that always holds the same number of mines adds no stage.
            if own_counts.len() > 1 {
                self.prefix_ways.resize(latest_stage.end + latest_stage.len() + own_counts.len() - 1, 0.0);
                let (earlier, product) = self.prefix_ways.split_at_mut(latest_stage.end);
                convolve(&paths.forward[own_counts], &earlier[latest_stage.clone()], product);
                ln_scale += rescale(product).ln();
                latest_stage = latest_stage.end..self.prefix_ways.len();
            }
        }
        ln_scale
    }

    /// Fills `self.suffix_ways` with the ways to place mines among the `interior` cells, which touch no
    /// number. It has `distinct_totals` entries, and entry `n` is for `most_in_interior - n` mines: a
    /// binomial coefficient, times `odds` for each mine.
    ///
    /// To avoid overflow, all the entries are divided by the largest. Returns the logarithm of that
    /// divisor.
    fn weigh_interior(
        &mut self,
        distinct_totals: usize,
        most_in_interior: i64,
        interior: i64,
        odds: f64,
    ) -> f64 {
        self.suffix_ways.clear();
        self.suffix_ways.resize(distinct_totals, 0.0);
        let possible =
            (most_in_interior + 1 - distinct_totals as i64).max(0)..=most_in_interior.min(interior);
        let likeliest =
            (((interior + 1) as f64 * odds / (1.0 + odds)) as i64).clamp(*possible.start(), *possible.end());
        let entry_for = |in_interior: i64| (most_in_interior - in_interior) as usize;
        // The ways to place one more mine, over the ways to place this many.
        let ratio_to_next =
            |in_interior: i64| (interior - in_interior) as f64 / (in_interior + 1) as f64 * odds;
        self.suffix_ways[entry_for(likeliest)] = 1.0;
        for in_interior in likeliest..*possible.end() {
            self.suffix_ways[entry_for(in_interior + 1)] =
                (self.suffix_ways[entry_for(in_interior)] * ratio_to_next(in_interior)).max(SMALLEST_WEIGHT);
        }
        for in_interior in (*possible.start()..likeliest).rev() {
            self.suffix_ways[entry_for(in_interior)] = (self.suffix_ways[entry_for(in_interior + 1)]
                / ratio_to_next(in_interior))
            .max(SMALLEST_WEIGHT);
        }
        ln_factorial(interior) - ln_factorial(likeliest) - ln_factorial(interior - likeliest)
            + likeliest as f64 * odds.ln()
    }

    /// Fills `chances` with the exact chance of a mine for each group of cells that touch the same numbers.
    /// It runs after `convolve_components`, and goes in the opposite direction.
    ///
    /// A component is a set of groups linked by numbers. Components affect each other only through the mine
    /// total. So a layout that puts 3 mines in one component is weighted by the ways to put all the other
    /// mines elsewhere.
    ///
    /// `self.prefix_ways` counts those ways for the earlier components. `self.suffix_ways` counts them for
    /// the later components and the cells that touch no number. Each component is folded into `suffix_ways`
    /// once it is done.
    fn fill_group_chances(&mut self, graph: &Graph, paths: &mut Paths, chances: &mut [f64]) {
        for (index, component) in graph.components.iter().enumerate().rev() {
            if is_cancelled() {
                break;
            }
            // One entry of `paths` for each number of mines that the component can hold. `forward` there has
            // its own ways, and `backward` gets those of the rest of the board.
            let own_indices = paths.end_node_entries(component);
            if own_indices.len() == 1 {
                paths.backward[own_indices.start] = 1.0;
            } else {
                let prefix_ways = &self.prefix_ways[self.prefix_ranges[index].clone()];
                self.next_suffix_ways.clear();
                self.next_suffix_ways.resize(prefix_ways.len(), 0.0);
                for (extra_mines, value) in own_indices.clone().enumerate() {
                    let suffix_ways = &self.suffix_ways[extra_mines..];
                    paths.backward[value] = dot_product(prefix_ways, suffix_ways);
                    add_scaled(&mut self.next_suffix_ways, paths.forward[value], suffix_ways);
                }
                rescale(&mut paths.backward[own_indices]);
                rescale(&mut self.next_suffix_ways);
                std::mem::swap(&mut self.suffix_ways, &mut self.next_suffix_ways);
            }
            // Turn those weights into the chances of this component's groups.
            paths.sweep_back(graph, component, chances);
        }
    }
}

/// Adds to `product` the convolution of `first` and `second`: the product of the polynomials whose
/// coefficients they are.
fn convolve(first: &[f64], second: &[f64], product: &mut [f64]) {
    for (shift, &factor) in first.iter().enumerate() {
        add_scaled(&mut product[shift..], factor, second);
    }
}

/// Adds `factor` times each of `values` to the matching entry of `sums`.
fn add_scaled(sums: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

fn dot_product(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

/// The natural logarithm of `n!`.
fn ln_factorial(n: i64) -> f64 {
    if n < 20 {
        return (2..=n).map(|factor| factor as f64).product::<f64>().ln();
    }
    // Stirling's series, good to about 1e-10 from here on.
    let n = n as f64;
    (n + 0.5) * n.ln() - n + 0.5 * std::f64::consts::TAU.ln() + 1.0 / (12.0 * n) - 1.0 / (360.0 * n * n * n)
}
