//! Lays the mines again, uniformly among the layouts that agree with what has been shown.

use crate::rng::SeededRng;
use crate::rules::{Cell, Layout, Position};
use crate::solver::Solver;
use crate::solver::knowledge::{Knowledge, Status};
use crate::solver::lattice::Site;

/// How far from the guess the frontier's mines may move. Each is tried if the last was too much to count.
const REACHES: [u16; 6] = [u16::MAX, 256, 64, 16, 6, 3];

/// A layout like `old` that fits `shown`, with `start` clear and `cells` all mines or all clear. `None`
/// if there is none.
pub(super) fn with(
    old: &Layout,
    shown: &Position,
    start: Option<Cell>,
    cells: &[Cell],
    mines: bool,
    rng: &mut SeededRng,
) -> Option<Layout> {
    let mut solver = Solver::new(shown);
    let lattice = solver.known.lattice;
    for (cell, mine) in
        start.map(|start| (start, false)).into_iter().chain(cells.iter().map(|&cell| (cell, mines)))
    {
        require(&mut solver.known, lattice.site(cell), mine)?;
    }
    let mut frontier = Vec::new();
    for reach in REACHES {
        for &site in &frontier {
            let cell = lattice.cell(site);
            if shown.grid().distance(cell, cells[0]) > reach && solver.known.status(site) == Status::Unknown {
                solver.known.settle(site, old.is_mine(cell));
            }
        }
        solver.known.apply_singles().ok()?;
        if solver.count().ok()?.ln_layouts.is_some() {
            return Some(draw(&solver, rng)?.with_start(old.start()));
        }
        frontier = solver.counter.frontier().map(|(site, _)| site).collect();
    }
    None
}

/// Records that `site` is a mine or is clear. `None` if it is known not to be.
fn require(known: &mut Knowledge, site: Site, mine: bool) -> Option<()> {
    if known.status(site) == Status::Unknown {
        known.settle(site, mine);
    }
    ((known.status(site) == Status::Mine) == mine).then_some(())
}

/// One of the layouts that `solver` has just counted.
fn draw(solver: &Solver, rng: &mut SeededRng) -> Option<Layout> {
    let known = &solver.known;
    let on_frontier = solver.counter.draw(rng)?;
    let mut interior = solver.interior();
    let inside = rng.choose(&mut interior, known.total.mines as usize - on_frontier.len());
    let mut mines: Vec<_> = known.statuses().iter().map(|&status| status == Status::Mine).collect();
    on_frontier.iter().chain(inside).for_each(|&site| mines[site] = true);
    let rows: Vec<_> = known.lattice.rows().map(|row| &mines[row]).collect();
    Some(Layout::from_flags(known.lattice.grid, rows.concat()))
}
