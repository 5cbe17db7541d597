//! Picks one of the counted layouts, each as likely as any other, by walking the count backward.

use super::LayoutCounter;
use super::sweep::Component;
use crate::rng::SeededRng;
use crate::solver::padded_grid::CellIndex;

impl LayoutCounter {
    /// Picks one of the layouts from the last count at random, and gives its mines among the cells that
    /// touch a number. The count must have been exact.
    pub fn sample_frontier_mines(&self, rng: &mut SeededRng) -> Option<Vec<CellIndex>> {
        let mines_per_group = self.sample_mines_per_group(rng)?;
        Some(self.sample_cells_in_groups(mines_per_group, rng))
    }

    /// Picks at random how many mines each group holds, as a step in drawing a random layout that fits the
    /// numbers. A group is a set of cells that touch the same numbers. Each choice is as likely as its share
    /// of the layouts that the last count found.
    ///
    /// It works from the top down. It picks the mines for all the groups together, then for each component (a
    /// set of groups linked by numbers), and then for each group in that component.
    fn sample_mines_per_group(&self, rng: &mut SeededRng) -> Option<Vec<usize>> {
        let mut mines_per_group = vec![0; self.groups.list.len()];
        // The mines beyond the fewest possible that are still to be shared out among the components.
        let mut extra_mines =
            weighted_choice(self.weights.weight_by_extra_mines.iter().copied().enumerate(), rng)?;
        for (component, span) in self.graph.components.iter().zip(&self.weights.prefix_ranges).rev() {
            // A share's weight is the ways for this component to take it, times the ways for the earlier
            // components to take the rest.
            let ways_before = &self.weights.prefix_ways[span.clone()];
            let own_indices = self.paths.end_node_entries(component);
            let own_ways = &self.paths.forward[own_indices.clone()];
            let weighted_shares = own_ways.iter().enumerate().filter_map(|(share, ways)| {
                let left_for_earlier = extra_mines.checked_sub(share)?;
                Some((share, ways * ways_before.get(left_for_earlier)?))
            });
            let share = weighted_choice(weighted_shares, rng)?;
            extra_mines -= share;
            // Share out this component's mines among its groups.
            self.sample_path_backward(component, own_indices.start + share, &mut mines_per_group, rng)?;
        }
        Some(mines_per_group)
    }

    /// Given how many mines are in each group of interchangeable cells, picks at random which of the
    /// group's cells hold them. Gives all those mines.
    fn sample_cells_in_groups(&self, mut mines_per_group: Vec<usize>, rng: &mut SeededRng) -> Vec<CellIndex> {
        let mut undecided: Vec<_> = self.groups.list.iter().map(|group| usize::from(group.size)).collect();
        let mut mines = Vec::new();
        for cell in &self.groups.cells {
            if rng.below(undecided[cell.group]) < mines_per_group[cell.group] {
                mines_per_group[cell.group] -= 1;
                mines.push(cell.cell_index);
            }
            undecided[cell.group] -= 1;
        }
        mines
    }

    /// Picks at random how many mines each group of cells in `component` holds, and writes that into
    /// `mines_per_group`. A component is a set of groups linked by numbers.
    ///
    /// Its layouts are stored as paths through a graph, with one layer of edges for each group. This walks
    /// one path backward, choosing each edge in proportion to the layouts that use it. `value_index` is the
    /// entry of `self.paths.forward` to start at, which fixes the component's number of mines.
    fn sample_path_backward(
        &self,
        component: &Component,
        mut value_index: usize,
        mines_per_group: &mut [usize],
        rng: &mut SeededRng,
    ) -> Option<()> {
        for layer in self.graph.layers[component.layers.clone()].iter().rev() {
            // Each layer decides one group. List its edges that lead to the present entry, each as the entry
            // that it comes from and the mines that it places, with its weight.
            let incoming_edges = self.graph.edges[layer.edges.clone()].iter().filter_map(move |&edge| {
                let (mut sources, target) = self.paths.entries_joined_by(&self.graph, edge);
                let from = sources.nth(value_index.checked_sub(target)?)?;
                let mines = usize::from(edge.mines);
                let weight = self.paths.forward[from] * self.paths.ways[usize::from(layer.size)][mines];
                Some(((from, mines), weight))
            });
            let (from, mines) = weighted_choice(incoming_edges, rng)?;
            mines_per_group[layer.group] = mines;
            value_index = from;
        }
        Some(())
    }
}

/// One of `choices` at random, each with a chance in proportion to its weight. `None` if no
/// weight is above zero.
fn weighted_choice<T>(choices: impl Iterator<Item = (T, f64)> + Clone, rng: &mut SeededRng) -> Option<T> {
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
