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
    /// Works out the range of mines that the cells beside numbers can hold in all, and what an exact count of
    /// them would cost. It adds up over the stretches of `graph`, which are sets of those cells that share no
    /// number with each other.
    fn of(graph: &Graph) -> Self {
        // `width` is how many different totals are possible. `products` and `values` are the multiplications
        // and the stored values that combining the stretches will take.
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

    /// Whether an exact count would take too many multiplications, or store too many values.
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
    ) -> Result<Option<Count>, Impossible> {
        // The frontier (the cells that touch a number) can hold this many different numbers of mines.
        let range = MineRange::of(graph);
        let frontier_counts = range.width;
        // The interior takes this many mines when the frontier has its fewest.
        let most_in_interior = total.mines - range.fewest;
        if most_in_interior < 0 || most_in_interior - (frontier_counts as i64 - 1) > interior {
            return Err(Impossible::Total);
        }
        if range.is_too_much_work(graph) {
            return Ok(None);
        }

        // For each of those, count the ways to fill the frontier (the end of `self.before`) and the interior
        // (`self.after`). Their product, in `self.by_extra`, weighs the layouts with that many mines beyond
        // the fewest.
        let by_mines = true;
        let mine_odds = paths.prepare(graph, total, by_mines);
        let mut ln_scale = self.combine_forward(graph, paths);
        if is_cancelled() {
            return Ok(None);
        }
        ln_scale += self.weigh_interior(frontier_counts, most_in_interior, interior, mine_odds);
        let frontier_ways = &self.before[self.before.len() - frontier_counts..];
        self.by_extra.clear();
        self.by_extra.extend(frontier_ways.iter().zip(&self.after).map(|(ways, weight)| ways * weight));
        // The weight of all the layouts, and of the mines and safe cells that they put in the interior.
        let mut sum = 0.0;
        let mut mines = 0.0;
        let mut safe = 0.0;
        for (extra, weight) in self.by_extra.iter().enumerate() {
            let in_interior = most_in_interior - extra as i64;
            sum += weight;
            mines += weight * in_interior as f64;
            safe += weight * (interior - in_interior) as f64;
        }
        if sum == 0.0 {
            return Err(Impossible::Total);
        }
        // Work back through the frontier to find each group's chance.
        self.combine_back(graph, paths, chances);
        // The rescaling, and the weighting of each mine by `mine_odds`, are undone to give the true count.
        let ln_layouts = if sum > TRUSTED {
            Some(sum.ln() + ln_scale - total.mines as f64 * mine_odds.ln())
        } else {
            None
        };
        Ok(Some(Count { interior, interior_chance: share(mines, safe), ln_layouts }))
    }

    /// Counts the layouts of the cells that touch a number, separately for each number of mines used.
    ///
    /// Those cells fall into stretches, which are sets that share no number with each other. Each stretch is
    /// counted alone, and then multiplied into a running product. `self.before` keeps every stage of that
    /// product, end to end. `self.spans` says where to find the stage before each stretch.
    ///
    /// The counts are divided down to avoid overflow. Returns the logarithm of the overall divisor.
    fn combine_forward(&mut self, graph: &Graph, paths: &mut Paths) -> f64 {
        self.before.clear();
        self.before.push(1.0);
        self.spans.clear();
        let mut latest_stage = 0..1;
        let mut ln_scale = 0.0;
        for stretch in &graph.stretches {
            if is_cancelled() {
                break;
            }
            ln_scale += paths.sweep_forward(graph, stretch);
            let own_counts = paths.totals(stretch);
            ln_scale += rescale(&mut paths.forward[own_counts.clone()]).ln();
            self.spans.push(latest_stage.clone());
            // A stretch that always holds the same number of mines adds no stage.
            if own_counts.len() > 1 {
                self.before.resize(latest_stage.end + latest_stage.len() + own_counts.len() - 1, 0.0);
                let (earlier, product) = self.before.split_at_mut(latest_stage.end);
                // A convolution: the mines used add up, and the numbers of ways multiply.
                for (extra, ways) in paths.forward[own_counts].iter().enumerate() {
                    for (sum, other) in product[extra..].iter_mut().zip(&earlier[latest_stage.clone()]) {
                        *sum += ways * other;
                    }
                }
                ln_scale += rescale(product).ln();
                latest_stage = latest_stage.end..self.before.len();
            }
        }
        ln_scale
    }

    /// Fills `self.after` with the ways to place mines among the `interior` cells, which touch no number.
    /// It has `width` entries, and entry `n` is for `most_in_interior - n` mines: a binomial coefficient,
    /// times `odds` for each mine.
    ///
    /// To avoid overflow, all the entries are divided by the largest. Returns the logarithm of that
    /// divisor.
    fn weigh_interior(&mut self, width: usize, most_in_interior: i64, interior: i64, odds: f64) -> f64 {
        self.after.clear();
        self.after.resize(width, 0.0);
        let possible = (most_in_interior + 1 - width as i64).max(0)..=most_in_interior.min(interior);
        let likeliest =
            (((interior + 1) as f64 * odds / (1.0 + odds)) as i64).clamp(*possible.start(), *possible.end());
        let at = |in_interior: i64| (most_in_interior - in_interior) as usize;
        // The ways to place one more mine, over the ways to place this many.
        let step_up = |in_interior: i64| (interior - in_interior) as f64 / (in_interior + 1) as f64 * odds;
        self.after[at(likeliest)] = 1.0;
        for in_interior in likeliest..*possible.end() {
            self.after[at(in_interior + 1)] = (self.after[at(in_interior)] * step_up(in_interior)).max(FLOOR);
        }
        for in_interior in (*possible.start()..likeliest).rev() {
            self.after[at(in_interior)] = (self.after[at(in_interior + 1)] / step_up(in_interior)).max(FLOOR);
        }
        ln_factorial(interior) - ln_factorial(likeliest) - ln_factorial(interior - likeliest)
            + likeliest as f64 * odds.ln()
    }

    /// Fills `chances` with the exact chance of a mine for each group of cells that touch the same numbers.
    /// It runs after `combine_forward`, and goes in the opposite direction.
    ///
    /// A stretch is a set of groups linked by numbers. Stretches affect each other only through the mine
    /// total. So a layout that puts 3 mines in one stretch is weighted by the ways to put all the other mines
    /// elsewhere.
    ///
    /// `self.before` counts those ways for the earlier stretches. `self.after` counts them for the later
    /// stretches and the cells that touch no number. Each stretch is folded into `after` once it is done.
    fn combine_back(&mut self, graph: &Graph, paths: &mut Paths, chances: &mut [f64]) {
        for (index, stretch) in graph.stretches.iter().enumerate().rev() {
            if is_cancelled() {
                break;
            }
            // One entry of `paths` for each number of mines that the stretch can hold. `forward` there has
            // its own ways, and `backward` gets those of the rest of the board.
            let own_indices = paths.totals(stretch);
            if own_indices.len() == 1 {
                paths.backward[own_indices.start] = 1.0;
            } else {
                let before = &self.before[self.spans[index].clone()];
                self.next_after.clear();
                self.next_after.resize(before.len(), 0.0);
                for (extra, value) in own_indices.clone().enumerate() {
                    let after = &self.after[extra..];
                    paths.backward[value] =
                        before.iter().zip(after).map(|(before, after)| before * after).sum();
                    let ways = paths.forward[value];
                    for (sum, after) in self.next_after.iter_mut().zip(after) {
                        *sum += ways * after;
                    }
                }
                rescale(&mut paths.backward[own_indices]);
                rescale(&mut self.next_after);
                std::mem::swap(&mut self.after, &mut self.next_after);
            }
            // Turn those weights into the chances of this stretch's groups.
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
