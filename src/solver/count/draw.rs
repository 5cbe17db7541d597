//! Picks one of the counted layouts, each as likely as any other, by walking the count backward.

use super::Counter;
use super::sweep::Stretch;
use crate::rng::SeededRng;
use crate::solver::lattice::Site;

impl Counter {
    /// After an exact count, the frontier's mines in a random layout. The interior has the rest.
    pub fn draw(&self, rng: &mut SeededRng) -> Option<Vec<Site>> {
        let in_group = self.draw_mines_per_group(rng)?;
        Some(self.draw_cells(in_group, rng))
    }

    /// Picks how many mines the whole frontier has, then each stretch, and then each group.
    fn draw_mines_per_group(&self, rng: &mut SeededRng) -> Option<Vec<usize>> {
        let mut in_group = vec![0; self.groups.list.len()];
        // The mines beyond the fewest possible that are still to be shared out among the stretches.
        let mut extra = pick(self.weights.by_extra.iter().copied().enumerate(), rng)?;
        for (stretch, span) in self.graph.stretches.iter().zip(&self.weights.spans).rev() {
            let before = &self.weights.before[span.clone()];
            let totals = self.paths.totals(stretch);
            let shares = self.paths.forward[totals.clone()]
                .iter()
                .enumerate()
                .filter_map(|(own, ways)| Some((own, ways * before.get(extra.checked_sub(own)?)?)));
            let own = pick(shares, rng)?;
            extra -= own;
            self.walk_back(stretch, totals.start + own, &mut in_group, rng)?;
        }
        Some(in_group)
    }

    /// Picks which of each group's cells hold its mines.
    fn draw_cells(&self, mut in_group: Vec<usize>, rng: &mut SeededRng) -> Vec<Site> {
        let mut undecided: Vec<_> = self.groups.list.iter().map(|group| usize::from(group.size)).collect();
        let mut mines = Vec::new();
        for cell in &self.groups.cells {
            if rng.below(undecided[cell.group]) < in_group[cell.group] {
                in_group[cell.group] -= 1;
                mines.push(cell.site);
            }
            undecided[cell.group] -= 1;
        }
        mines
    }

    /// Follows a random path from the forward value at `at` to the stretch's start, noting each
    /// group's mines.
    fn walk_back(
        &self,
        stretch: &Stretch,
        mut at: usize,
        in_group: &mut [usize],
        rng: &mut SeededRng,
    ) -> Option<()> {
        for layer in self.graph.layers[stretch.layers.clone()].iter().rev() {
            let ways_in = self.graph.edges[layer.edges.clone()].iter().filter_map(move |&edge| {
                let (mut sources, target) = self.paths.ends(&self.graph, edge);
                let from = sources.nth(at.checked_sub(target)?)?;
                let mines = usize::from(edge.mines);
                let weight = self.paths.forward[from] * self.paths.ways[usize::from(layer.size)][mines];
                Some(((from, mines), weight))
            });
            let (from, mines) = pick(ways_in, rng)?;
            in_group[layer.group] = mines;
            at = from;
        }
        Some(())
    }
}

/// One of `choices`, by weight, and never one that weighs nothing.
fn pick<T>(choices: impl Iterator<Item = (T, f64)> + Clone, rng: &mut SeededRng) -> Option<T> {
    let mut left = rng.fraction() * choices.clone().map(|(_, weight)| weight).sum::<f64>();
    let mut picked = None;
    for (choice, weight) in choices.filter(|&(_, weight)| weight > 0.0) {
        picked = Some(choice);
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}
