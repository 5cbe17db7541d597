//! Brings in the mine total: multiplies the stretches' layouts together by mines used, and weighs each
//! sum by the ways to put the other mines in the interior.

use std::ops::Range;

use super::paths::{FLOOR, Paths, rescale, share};
use super::sweep::Graph;
use super::{Count, Impossible, Total};
use crate::step::is_cancelled;

/// Below this, the answer rests on values near [`FLOOR`], and is not called exact.
const TRUSTED: f64 = 1e-40;
/// The most values to store, and the most products to spend on combining stretches.
const MOST_VALUES: usize = 3_000_000;
const MOST_PRODUCTS: usize = 40_000_000;

#[derive(Debug, Default)]
pub(super) struct Scales {
    /// For each stretch in turn, the layouts of all those before it, by mines used.
    pub before: Vec<f64>,
    pub spans: Vec<Range<usize>>,
    /// The weight of all the layouts, by the mines that the frontier has beyond its fewest.
    pub by_extra: Vec<f64>,
    /// The weight of all that comes after, by mines used so far.
    after: Vec<f64>,
    next_after: Vec<f64>,
}

impl Scales {
    /// Weighs exactly. Gives `None` where that would be too much work, or not precise.
    pub fn weigh_with_total(
        &mut self,
        graph: &Graph,
        paths: &mut Paths,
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

        let odds = paths.prepare(graph, total, true);
        let mut ln_scale = self.combine_forward(graph, paths);
        if is_cancelled() {
            return Ok(None);
        }
        ln_scale += self.weigh_interior(width, most_inside, interior, odds);
        let whole = &self.before[self.before.len() - width..];
        let (mut sum, mut mines, mut safe) = (0.0, 0.0, 0.0);
        self.by_extra.clear();
        self.by_extra.extend(whole.iter().zip(&self.after).map(|(ways, weight)| ways * weight));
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
        let ln_layouts = (sum > TRUSTED).then(|| sum.ln() + ln_scale - total.mines as f64 * odds.ln());
        Ok(Some(Count { interior, interior_chance: share(mines, safe), ln_layouts }))
    }

    /// Sweeps each stretch forward, and multiplies their counts by mines used together.
    fn combine_forward(&mut self, graph: &Graph, paths: &mut Paths) -> f64 {
        self.before.clear();
        self.before.push(1.0);
        self.spans.clear();
        let (mut so_far, mut ln_scale) = (0..1, 0.0);
        for stretch in graph.stretches.iter().take_while(|_| !is_cancelled()) {
            ln_scale += paths.sweep_forward(graph, stretch);
            let own = paths.totals(stretch);
            ln_scale += rescale(&mut paths.forward[own.clone()]).ln();
            self.spans.push(so_far.clone());
            if own.len() > 1 {
                self.before.resize(so_far.end + so_far.len() + own.len() - 1, 0.0);
                let (earlier, product) = self.before.split_at_mut(so_far.end);
                for (extra, ways) in paths.forward[own].iter().enumerate() {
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
    fn combine_back(&mut self, graph: &Graph, paths: &mut Paths, chances: &mut [f64]) {
        for (index, stretch) in graph.stretches.iter().enumerate().rev().take_while(|_| !is_cancelled()) {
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
                    self.next_after
                        .iter_mut()
                        .zip(after)
                        .for_each(|(sum, after)| *sum += paths.forward[value] * after);
                }
                rescale(&mut paths.backward[own]);
                rescale(&mut self.next_after);
                std::mem::swap(&mut self.after, &mut self.next_after);
            }
            paths.sweep_back(graph, stretch, chances);
        }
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
