//! Picks one of the counted layouts, each as likely as any other, by walking the count backward.

use super::Counter;
use super::sweep::Stretch;
use crate::rng::SeededRng;
use crate::solver::lattice::Site;

impl Counter {
    /// Picks one of the layouts from the last count at random, and gives its mines among the cells that
    /// touch a number. The count must have been exact.
    pub fn draw(&self, rng: &mut SeededRng) -> Option<Vec<Site>> {
        let in_group = self.draw_mines_per_group(rng)?;
        Some(self.draw_cells(in_group, rng))
    }

    /// Picks at random how many mines each group holds, as a step in drawing a random layout that fits the
    /// numbers. A group is a set of cells that touch the same numbers. Each choice is as likely as its share
    /// of the layouts that the last count found.
    ///
    /// It works from the top down. It picks the mines for all the groups together, then for each stretch (a
    /// set of groups linked by numbers), and then for each group in that stretch.
    fn draw_mines_per_group(&self, rng: &mut SeededRng) -> Option<Vec<usize>> {
        let mut in_group = vec![0; self.groups.list.len()];
        // The mines beyond the fewest possible that are still to be shared out among the stretches.
        let mut extra = pick(self.weights.by_extra.iter().copied().enumerate(), rng)?;
        for (stretch, span) in self.graph.stretches.iter().zip(&self.weights.spans).rev() {
            // A share's weight is the ways for this stretch to take it, times the ways for the earlier
            // stretches to take the rest.
            let ways_before = &self.weights.before[span.clone()];
            let own_indices = self.paths.totals(stretch);
            let shares =
                self.paths.forward[own_indices.clone()].iter().enumerate().filter_map(|(own_extra, ways)| {
                    Some((own_extra, ways * ways_before.get(extra.checked_sub(own_extra)?)?))
                });
            let own_extra = pick(shares, rng)?;
            extra -= own_extra;
            // Share out this stretch's mines among its groups.
            self.walk_back(stretch, own_indices.start + own_extra, &mut in_group, rng)?;
        }
        Some(in_group)
    }

    /// Given how many mines are in each group of interchangeable cells, picks at random which of the
    /// group's cells hold them. Gives all those mines.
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

    /// Picks at random how many mines each group of cells in `stretch` holds, and writes that into
    /// `in_group`. A stretch is a set of groups linked by numbers.
    ///
    /// Its layouts are stored as paths through a graph, with one layer of edges for each group. This walks
    /// one path backward, choosing each edge in proportion to the layouts that use it. `value_index` is the
    /// entry of `self.paths.forward` to start at, which fixes the stretch's number of mines.
    fn walk_back(
        &self,
        stretch: &Stretch,
        mut value_index: usize,
        in_group: &mut [usize],
        rng: &mut SeededRng,
    ) -> Option<()> {
        for layer in self.graph.layers[stretch.layers.clone()].iter().rev() {
            // Each layer decides one group. List its edges that lead to the present entry, each as the entry
            // that it comes from and the mines that it places, with its weight.
            let ways_in = self.graph.edges[layer.edges.clone()].iter().filter_map(move |&edge| {
                let (mut sources, target) = self.paths.ends(&self.graph, edge);
                let from = sources.nth(value_index.checked_sub(target)?)?;
                let mines = usize::from(edge.mines);
                let weight = self.paths.forward[from] * self.paths.ways[usize::from(layer.size)][mines];
                Some(((from, mines), weight))
            });
            let (from, mines) = pick(ways_in, rng)?;
            in_group[layer.group] = mines;
            value_index = from;
        }
        Some(())
    }
}

/// One of `choices` at random, each with a chance in proportion to its weight. `None` if no weight is above
/// zero.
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
