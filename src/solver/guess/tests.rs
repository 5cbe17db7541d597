use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::generator::generate;
use crate::rules::{BoardSpec, Cell, Game, Grade, Grid, Mode, Move, PlayOptions, Position, Seen};
use crate::testing::{layout, seeded};

/// The position with every safe cell open but those marked `?`.
fn showing(rows: &str) -> Position {
    let layout = layout(&rows.replace('?', "."));
    let mut position = Position::hidden(layout.grid(), layout.mine_count());
    for ((cell, number), mark) in
        layout.grid().cells().zip(layout.numbers()).zip(rows.replace('/', "").chars())
    {
        if mark == '.' {
            position.set(cell, Seen::Open(number));
        }
    }
    position
}

/// A solver that has proved all it can, and found nothing safe.
fn stuck(position: &Position) -> Solver {
    let mut solver = Solver::new(position);
    assert_eq!(solver.next_safe(Grade::Hard), None);
    solver
}

/// Each 50/50's number of cells and of required mines.
fn fifty_fifties(rows: &str) -> Vec<(usize, usize)> {
    let mut solver = stuck(&showing(rows));
    let count = solver.count().unwrap();
    let risks = Risks::of(&solver, count);
    let found = fifty_fifty::find(&solver.known, &risks, risks.frontier().map(|(cell_index, _)| cell_index));
    found.iter().map(|fifty_fifty| (fifty_fifty.cells.len(), fifty_fifty.required_mines.len())).collect()
}

#[test]
fn tosses_are_found_as_pairs_squares_and_chains() {
    assert_eq!(fifty_fifties("*../?.."), [(2, 0)]);
    assert_eq!(fifty_fifties("*..*/.*?./.?*./*..*"), [(4, 0)]);
    // Two pairs along an edge, tied together by the numbers between them.
    assert_eq!(fifty_fifties("**?.*?*/*.....*"), [(4, 0)]);
}

#[test]
fn a_cell_that_would_wall_a_toss_in_is_favoured() {
    let mut solver = stuck(&showing("..*?????*?/..?????*??"));
    let count = solver.count().unwrap();
    let (known, risks) = (&solver.known, Risks::of(&solver, count));
    let mut lookahead = Lookahead::new(known, &risks, count.ln_layouts.unwrap(), &regions(known)[0]);
    let mut candidates = [(2, 0), (3, 0), (6, 0)].map(|(x, y)| {
        let cell_index = known.padded_grid.index_of(Cell::new(x, y));
        Candidate { cell_index, safety: 1.0 - risks.mine_chance(known, cell_index), fifty_fifty_boost: 1.0 }
    });
    fifty_fifty::boost_candidates(&mut lookahead, &mut candidates);
    let [member, wall, far] = candidates.map(|candidate| candidate.fifty_fifty_boost);
    assert!(member > 1.0 && wall > 1.0 && far < wall, "{member} {wall} {far}");
}

#[test]
fn a_sealed_pocket_is_taken_before_a_safer_guess() {
    let rows = format!("*..*{0}*?/?..*{0}?*", "?".repeat(40));
    assert_eq!(stuck(&showing(&rows)).next_cell().unwrap().x, 0);
}

/// How many of `layouts` perfect play wins after opening `cell`, by trying everything.
fn wins_after(rings: &[u32], layouts: &[u32], cell: usize) -> usize {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
        parts.entry((mines & rings[cell]).count_ones()).or_default().push(mines);
    }
    let wins = |part: &Vec<u32>| {
        let shown =
            |mines: u32, cell: usize| (mines >> cell & 1 == 0).then(|| (mines & rings[cell]).count_ones());
        let splits = |&cell: &usize| part.iter().any(|&mines| shown(mines, cell) != shown(part[0], cell));
        (0..rings.len()).filter(splits).map(|cell| wins_after(rings, part, cell)).max().unwrap_or(1)
    };
    parts.values().map(wins).sum()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn on_a_small_board_the_guess_is_perfect(width in 2..8_u64, mines in 2..6_u64, seed: u64) {
        let grid = Grid::new(width, 15 / width).unwrap();
        let dealt = generate(BoardSpec::new(grid, mines, Mode::Classic).unwrap(), grid.centre(), seed).unwrap();
        let bit = |cell| 1_u32 << grid.index(cell);
        let rings: Vec<u32> = grid.cells().map(|cell| grid.neighbours(cell).map(bit).sum()).collect();
        let (mut game, mut next) = (Game::new(&dealt), Some(grid.centre()));
        let mut layouts: Vec<_> = (0..1_u32 << grid.area()).filter(|bits| u64::from(bits.count_ones()) == mines).collect();
        while let Some(cell) = next.filter(|&cell| !dealt.is_mine(cell)) {
            game.play(Move::Open(cell), PlayOptions::default());
            let position = game.position();
            let (open, hidden): (Vec<_>, Vec<_>) = grid.cells().partition(|&cell| position.get(cell).number().is_some());
            let shows = |mines: u32, cell| (mines & bit(cell) == 0).then(|| (mines & rings[grid.index(cell)]).count_ones() as u8);
            layouts.retain(|&mines| open.iter().all(|&cell| shows(mines, cell) == position.get(cell).number()));
            next = Solver::new(&position).next_cell().filter(|_| game.outcome().is_none());
            if let Some(chosen) = next.filter(|_| layouts.len() <= 24) {
                let wins = |&cell: &Cell| wins_after(&rings, &layouts, grid.index(cell));
                prop_assert_eq!(Some(wins(&chosen)), hidden.iter().map(wins).max(), "{} in {:?}", chosen, position);
            }
        }
    }
}
