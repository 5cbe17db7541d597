//! Counts paths through the graph, forward and then back, to find each group's share of mines.
//!
//! Raw counts overflow `f64`. So each mine is weighted by the odds of a mine, which keeps the likely
//! totals near the top of the range, and values are rescaled as they go. Rescaling never lets a
//! positive value become zero.

use std::ops::Range;

use super::sweep::{Graph, Stretch};
use super::{Count, Impossible, Total};

/// The smallest positive value kept, as a share of the largest beside it.
const FLOOR: f64 = 1e-60;
/// Below this, the answer rests on values near [`FLOOR`], and is not called exact.
const TRUSTED: f64 = 1e-40;
const LAYERS_BETWEEN_RESCALES: usize = 8;
/// The most values to store, and the most products to spend on combining stretches.
const MOST_VALUES: usize = 3_000_000;
const MOST_PRODUCTS: usize = 40_000_000;

#[derive(Debug, Default)]
pub(super) struct Scales {
    /// By group size and mines in it: the ways to place them, times the odds for each.
    ways: [[f64; 9]; 9],
    /// Whether a node has a value for each number of mines, or one for them all.
    by_mines: bool,
    /// Where each node's values begin, and where the last one's end.
    starts: Vec<usize>,
    forward: Vec<f64>,
    backward: Vec<f64>,
    /// For each stretch in turn, the layouts of all those before it, by mines used.
    before: Vec<f64>,
    spans: Vec<Range<usize>>,
    /// The weight of all that comes after, by mines used so far.
    after: Vec<f64>,
    next_after: Vec<f64>,
}

impl Scales {
    /// Weighs each stretch alone, as if every cell were a mine with the same independent odds.
    pub fn weigh_apart(&mut self, graph: &Graph, total: Total, chances: &mut [f64]) {
        self.prepare(graph, total, false);
        for stretch in &graph.stretches {
            self.sweep_forward(graph, stretch);
            self.backward[self.starts[stretch.last_node]] = 1.0;
            self.sweep_back(graph, stretch, chances);
        }
    }

    /// Weighs exactly. Gives `None` where that would be too much work, or not precise.
    pub fn weigh_with_total(
        &mut self,
        graph: &Graph,
        total: Total,
        interior: i64,
        chances: &mut [f64],
    ) -> Result<Option<Count>, Impossible> {
        let mut fewest = 0;
        let mut width = 1;
        let mut products = 0_usize;
        let mut values = 0_usize;
        for end in graph.stretches.iter().map(|stretch| graph.nodes[stretch.last_node]) {
            let spread = (end.most - end.fewest) as usize;
            fewest += i64::from(end.fewest);
            width += spread;
            if spread > 0 {
                products = products.saturating_add(width * (spread + 1));
                values = values.saturating_add(width);
            }
        }
        // The interior takes `most_inside` mines when the frontier has its fewest.
        let most_inside = total.mines - fewest;
        if most_inside < 0 || most_inside - (width as i64 - 1) > interior {
            return Err(Impossible::Total);
        }
        let in_nodes = graph.nodes.iter().map(|node| u64::from(node.most - node.fewest) + 1).sum::<u64>();
        if products > MOST_PRODUCTS || values as u64 + in_nodes > MOST_VALUES as u64 {
            return Ok(None);
        }

        let odds = self.prepare(graph, total, true);
        let mut ln_scale = self.combine_forward(graph);
        ln_scale += self.weigh_interior(width, most_inside, interior, odds);
        let whole = &self.before[self.before.len() - width..];
        let (mut sum, mut mines, mut safe) = (0.0, 0.0, 0.0);
        for (extra, (ways, weight)) in whole.iter().zip(&self.after).enumerate() {
            let (weight, inside) = (ways * weight, most_inside - extra as i64);
            sum += weight;
            mines += weight * inside as f64;
            safe += weight * (interior - inside) as f64;
        }
        if sum == 0.0 {
            return Err(Impossible::Total);
        }
        self.combine_back(graph, chances);
        let ln_layouts = (sum > TRUSTED).then(|| sum.ln() + ln_scale - total.mines as f64 * odds.ln());
        Ok(Some(Count { interior, interior_chance: share(mines, safe), ln_layouts }))
    }

    /// Makes room for the values, and returns the odds that each mine is weighted by.
    fn prepare(&mut self, graph: &Graph, total: Total, by_mines: bool) -> f64 {
        let odds = (total.mines as f64 / (total.cells - total.mines).max(1) as f64).clamp(0.05, 4.0);
        self.ways[0][0] = 1.0;
        for size in 1..9 {
            self.ways[size][0] = 1.0;
            for mines in 1..=size {
                self.ways[size][mines] = self.ways[size - 1][mines] + self.ways[size - 1][mines - 1] * odds;
            }
        }
        self.by_mines = by_mines;
        let mut end = 0;
        self.starts.clear();
        self.starts.reserve(graph.nodes.len() + 1);
        self.starts.push(0);
        self.starts.extend(graph.nodes.iter().map(|node| {
            end += 1 + if by_mines { (node.most - node.fewest) as usize } else { 0 };
            end
        }));
        for values in [&mut self.forward, &mut self.backward] {
            values.clear();
            values.resize(end, 0.0);
        }
        odds
    }

    fn values(&self, nodes: Range<usize>) -> Range<usize> {
        self.starts[nodes.start]..self.starts[nodes.end]
    }

    /// Where an edge's source values are, and where the first of them leads.
    fn ends(&self, graph: &Graph, edge: super::sweep::Edge) -> (Range<usize>, usize) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let shift = graph.nodes[from].fewest + u32::from(edge.mines) - graph.nodes[to].fewest;
        (self.values(from..from + 1), self.starts[to] + if self.by_mines { shift as usize } else { 0 })
    }

    /// Returns the logarithm of the factor that the values were divided by.
    fn sweep_forward(&mut self, graph: &Graph, stretch: &Stretch) -> f64 {
        self.forward[self.starts[stretch.first_node]] = 1.0;
        let mut ln_scale = 0.0;
        for (depth, layer) in graph.layers[stretch.layers.clone()].iter().enumerate() {
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source, target) = self.ends(graph, edge);
                let ways = self.ways[usize::from(layer.size)][usize::from(edge.mines)];
                for (offset, from) in source.enumerate() {
                    self.forward[target + offset] += self.forward[from] * ways;
                }
            }
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.values(layer.nodes.clone());
                ln_scale += rescale(&mut self.forward[values]).ln();
            }
        }
        ln_scale
    }

    fn sweep_back(&mut self, graph: &Graph, stretch: &Stretch, chances: &mut [f64]) {
        for (depth, layer) in graph.layers[stretch.layers.clone()].iter().rev().enumerate() {
            if (depth + 1) % LAYERS_BETWEEN_RESCALES == 0 {
                let values = self.values(layer.nodes.clone());
                rescale(&mut self.backward[values]);
            }
            let (mut mines, mut safe) = (0.0, 0.0);
            for &edge in &graph.edges[layer.edges.clone()] {
                let (source, target) = self.ends(graph, edge);
                let ways = self.ways[usize::from(layer.size)][usize::from(edge.mines)];
                let mut through = 0.0;
                for (offset, from) in source.enumerate() {
                    let onward = self.backward[target + offset] * ways;
                    self.backward[from] += onward;
                    through += self.forward[from] * onward;
                }
                mines += through * f64::from(edge.mines);
                safe += through * f64::from(layer.size - edge.mines);
            }
            chances[layer.group] = share(mines, safe);
        }
    }

    /// Sweeps each stretch forward, and multiplies their counts by mines used together.
    fn combine_forward(&mut self, graph: &Graph) -> f64 {
        self.before.clear();
        self.before.push(1.0);
        self.spans.clear();
        let (mut so_far, mut ln_scale) = (0..1, 0.0);
        for stretch in &graph.stretches {
            ln_scale += self.sweep_forward(graph, stretch);
            let own = self.values(stretch.last_node..stretch.last_node + 1);
            ln_scale += rescale(&mut self.forward[own.clone()]).ln();
            self.spans.push(so_far.clone());
            if own.len() > 1 {
                self.before.resize(so_far.end + so_far.len() + own.len() - 1, 0.0);
                let (earlier, product) = self.before.split_at_mut(so_far.end);
                for (extra, ways) in self.forward[own].iter().enumerate() {
                    product[extra..]
                        .iter_mut()
                        .zip(&earlier[so_far.clone()])
                        .for_each(|(sum, other)| *sum += ways * other);
                }
                ln_scale += rescale(product).ln();
                so_far = so_far.end..self.before.len();
            }
        }
        ln_scale
    }

    /// Fills `after` with the ways to put the other mines in the interior, outward from the likeliest.
    fn weigh_interior(&mut self, width: usize, most_inside: i64, interior: i64, odds: f64) -> f64 {
        self.after.clear();
        self.after.resize(width, 0.0);
        let possible = (most_inside + 1 - width as i64).max(0)..=most_inside.min(interior);
        let likeliest =
            (((interior + 1) as f64 * odds / (1.0 + odds)) as i64).clamp(*possible.start(), *possible.end());
        let at = |inside: i64| (most_inside - inside) as usize;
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
    fn combine_back(&mut self, graph: &Graph, chances: &mut [f64]) {
        for (index, stretch) in graph.stretches.iter().enumerate().rev() {
            let own = self.values(stretch.last_node..stretch.last_node + 1);
            if own.len() == 1 {
                self.backward[own.start] = 1.0;
            } else {
                let before = &self.before[self.spans[index].clone()];
                self.next_after.clear();
                self.next_after.resize(before.len(), 0.0);
                for (extra, value) in own.clone().enumerate() {
                    let after = &self.after[extra..];
                    self.backward[value] =
                        before.iter().zip(after).map(|(before, after)| before * after).sum();
                    self.next_after
                        .iter_mut()
                        .zip(after)
                        .for_each(|(sum, after)| *sum += self.forward[value] * after);
                }
                rescale(&mut self.backward[own]);
                rescale(&mut self.next_after);
                std::mem::swap(&mut self.after, &mut self.next_after);
            }
            self.sweep_back(graph, stretch, chances);
        }
    }
}

/// Divides by the largest value, which it returns, and lifts tiny positive values to [`FLOOR`].
fn rescale(values: &mut [f64]) -> f64 {
    let largest = values
        .iter()
        .fold(f64::MIN_POSITIVE, |largest, &value| if value > largest { value } else { largest });
    let inverse = largest.recip();
    for value in values.iter_mut().filter(|value| **value > 0.0) {
        *value = (*value * inverse).max(FLOOR);
    }
    largest
}

/// The chance of a mine, which is exactly 0 or 1 only if the other weight is exactly zero.
fn share(mines: f64, safe: f64) -> f64 {
    match (mines > 0.0, safe > 0.0) {
        (false, _) => 0.0,
        (true, false) => 1.0,
        (true, true) => (mines / (mines + safe)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

fn ln_factorial(n: i64) -> f64 {
    if n < 20 {
        return (2..=n).map(|factor| factor as f64).product::<f64>().ln();
    }
    // Stirling's series, good to about 1e-10 from here on.
    let n = n as f64;
    (n + 0.5) * n.ln() - n + 0.5 * std::f64::consts::TAU.ln() + 1.0 / (12.0 * n) - 1.0 / (360.0 * n * n * n)
}
