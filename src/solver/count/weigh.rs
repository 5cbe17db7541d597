//! Brings in the mine total: multiplies the stretches' layouts together by mines used, and weighs each
//! sum by the ways to put the other mines in the interior.

use std::ops::Range;

use super::paths::{FLOOR, Paths, rescale, share};
use super::sweep::Graph;
use super::{Count, Impossible, Total};
use crate::step::is_cancelled;

/// If the weight of all the layouts is below this, the answer rests on values near [`FLOOR`], and is
/// not called exact.
const TRUSTED: f64 = 1e-40;
/// The most values to store, and the most products to spend on combining stretches. They are round
/// numbers that bound the memory and time of a count.
const MOST_VALUES: usize = 3_000_000;
const MOST_PRODUCTS: usize = 40_000_000;

/// How many mines the whole frontier can hold, and what weighing each of those numbers will cost.
struct MineRange {
    fewest: i64,
    /// How many different numbers there are, from `fewest` up.
    width: usize,
    products: usize,
    values: usize,
}

impl MineRange {
    fn of(graph: &Graph) -> Self {
        let mut range = Self { fewest: 0, width: 1, products: 0, values: 0 };
        for stretch in &graph.stretches {
            let end = graph.nodes[stretch.last_node];
            let spread = (end.most - end.fewest) as usize;
            range.fewest += i64::from(end.fewest);
            range.width += spread;
            if spread > 0 {
                range.products = range.products.saturating_add(range.width * (spread + 1));
                range.values = range.values.saturating_add(range.width);
            }
        }
        range
    }

    fn is_too_much_work(&self, graph: &Graph) -> bool {
        let in_nodes = graph.nodes.iter().map(|node| u64::from(node.most - node.fewest) + 1).sum::<u64>();
        self.products > MOST_PRODUCTS || self.values as u64 + in_nodes > MOST_VALUES as u64
    }
}

/// Working space for combining the stretches. Each list of weights is indexed by *extra* mines: those
/// used beyond the fewest possible.
#[derive(Debug, Default)]
pub(super) struct Weights {
    /// For each stretch in turn, the layouts of all those before it, by mines used.
    pub before: Vec<f64>,
    /// By stretch, which part of `before` is its own.
    pub spans: Vec<Range<usize>>,
    /// The weight of all the layouts, by the mines that the frontier has beyond its fewest.
    pub by_extra: Vec<f64>,
    /// The weight of all that comes after, by mines used so far.
    after: Vec<f64>,
    next_after: Vec<f64>,
}

impl Weights {
    /// Sets each group's exact chance, given the mine total and this many `interior` cells. Gives `None`
    /// if that would be too much work.
    pub fn weigh_with_total(
        &mut self,
        graph: &Graph,
        paths: &mut Paths,
        total: Total,
        interior: i64,
        chances: &mut [f64],
    ) -> Result<Option<Count>, Impossible> {
        let range = MineRange::of(graph);
        let width = range.width;
        // The interior takes `most_inside` mines when the frontier has its fewest.
        let most_inside = total.mines - range.fewest;
        if most_inside < 0 || most_inside - (width as i64 - 1) > interior {
            return Err(Impossible::Total);
        }
        if range.is_too_much_work(graph) {
            return Ok(None);
        }

        let odds = paths.prepare(graph, total, true);
        let mut ln_scale = self.combine_forward(graph, paths);
        if is_cancelled() {
            return Ok(None);
        }
        ln_scale += self.weigh_interior(width, most_inside, interior, odds);
        let whole = &self.before[self.before.len() - width..];
        self.by_extra.clear();
        self.by_extra.extend(whole.iter().zip(&self.after).map(|(ways, weight)| ways * weight));
        // The weight of all the layouts, and of the mines and safe cells that they put in the interior.
        let mut sum = 0.0;
        let mut mines = 0.0;
        let mut safe = 0.0;
        for (extra, weight) in self.by_extra.iter().enumerate() {
            let inside = most_inside - extra as i64;
            sum += weight;
            mines += weight * inside as f64;
            safe += weight * (interior - inside) as f64;
        }
        if sum == 0.0 {
            return Err(Impossible::Total);
        }
        self.combine_back(graph, paths, chances);
        let ln_layouts =
            if sum > TRUSTED { Some(sum.ln() + ln_scale - total.mines as f64 * odds.ln()) } else { None };
        Ok(Some(Count { interior, interior_chance: share(mines, safe), ln_layouts }))
    }

    /// Sweeps each stretch forward, and multiplies their counts by mines used together. Returns the
    /// logarithm of the factor that rescaling divided them by.
    fn combine_forward(&mut self, graph: &Graph, paths: &mut Paths) -> f64 {
        self.before.clear();
        self.before.push(1.0);
        self.spans.clear();
        let mut so_far = 0..1;
        let mut ln_scale = 0.0;
        for stretch in &graph.stretches {
            if is_cancelled() {
                break;
            }
            ln_scale += paths.sweep_forward(graph, stretch);
            let own = paths.totals(stretch);
            ln_scale += rescale(&mut paths.forward[own.clone()]).ln();
            self.spans.push(so_far.clone());
            if own.len() > 1 {
                self.before.resize(so_far.end + so_far.len() + own.len() - 1, 0.0);
                let (earlier, product) = self.before.split_at_mut(so_far.end);
                for (extra, ways) in paths.forward[own].iter().enumerate() {
                    for (sum, other) in product[extra..].iter_mut().zip(&earlier[so_far.clone()]) {
                        *sum += ways * other;
                    }
                }
                ln_scale += rescale(product).ln();
                so_far = so_far.end..self.before.len();
            }
        }
        ln_scale
    }

    /// Fills `after` with the ways to put the other mines in the interior, as shares of the ways for
    /// the likeliest number of them. Returns the logarithm of those ways.
    fn weigh_interior(&mut self, width: usize, most_inside: i64, interior: i64, odds: f64) -> f64 {
        self.after.clear();
        self.after.resize(width, 0.0);
        let possible = (most_inside + 1 - width as i64).max(0)..=most_inside.min(interior);
        let likeliest =
            (((interior + 1) as f64 * odds / (1.0 + odds)) as i64).clamp(*possible.start(), *possible.end());
        let at = |inside: i64| (most_inside - inside) as usize;
        // The ways to place one more mine, over the ways to place this many.
        let step_up = |inside: i64| (interior - inside) as f64 / (inside + 1) as f64 * odds;
        self.after[at(likeliest)] = 1.0;
        for inside in likeliest..*possible.end() {
            self.after[at(inside + 1)] = (self.after[at(inside)] * step_up(inside)).max(FLOOR);
        }
        for inside in (*possible.start()..likeliest).rev() {
            self.after[at(inside)] = (self.after[at(inside + 1)] / step_up(inside)).max(FLOOR);
        }
        ln_factorial(interior) - ln_factorial(likeliest) - ln_factorial(interior - likeliest)
            + likeliest as f64 * odds.ln()
    }

    /// Gives each stretch the weight of everything else, by its own mines used, and sweeps it back.
    fn combine_back(&mut self, graph: &Graph, paths: &mut Paths, chances: &mut [f64]) {
        for (index, stretch) in graph.stretches.iter().enumerate().rev() {
            if is_cancelled() {
                break;
            }
            let own = paths.totals(stretch);
            if own.len() == 1 {
                paths.backward[own.start] = 1.0;
            } else {
                let before = &self.before[self.spans[index].clone()];
                self.next_after.clear();
                self.next_after.resize(before.len(), 0.0);
                for (extra, value) in own.clone().enumerate() {
                    let after = &self.after[extra..];
                    paths.backward[value] =
                        before.iter().zip(after).map(|(before, after)| before * after).sum();
                    let ways = paths.forward[value];
                    for (sum, after) in self.next_after.iter_mut().zip(after) {
                        *sum += ways * after;
                    }
                }
                rescale(&mut paths.backward[own]);
                rescale(&mut self.next_after);
                std::mem::swap(&mut self.after, &mut self.next_after);
            }
            paths.sweep_back(graph, stretch, chances);
        }
    }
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
