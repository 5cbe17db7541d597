use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::generator::generate;
use crate::rules::{
    BoardKind, BoardSpec, Cell, Game, Grade, Grid, Layout, Mode, Move, PlayOptions, Position, Seen, TileKind,
    Tiling,
};
use crate::testing::{any_kind_of_layout, layout, seeded};

/// The position with every safe cell open but those marked `?`.
fn showing(rows: &str) -> Position {
    showing_on(BoardKind::PLAIN, rows)
}

/// The same on this `kind` of board.
fn showing_on(kind: BoardKind, rows: &str) -> Position {
    let squares = layout(&rows.replace('?', "."));
    let layout = Layout::from_fn(squares.grid().with_kind(kind).unwrap(), |cell| squares.is_mine(cell));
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
fn fifty_fifties(position: &Position) -> Vec<(usize, usize)> {
    let mut solver = stuck(position);
    let count = solver.count().unwrap();
    let risks = Risks::of(&solver, count);
    let found = fifty_fifty::find(&solver.known, &risks, risks.frontier().map(|(cell_index, _)| cell_index));
    found.iter().map(|fifty_fifty| (fifty_fifty.cells.len(), fifty_fifty.required_mines.len())).collect()
}

#[test]
fn tosses_are_found_as_pairs_squares_and_chains() {
    assert_eq!(fifty_fifties(&showing("*../?..")), [(2, 0)]);
    assert_eq!(fifty_fifties(&showing("*..*/.*?./.?*./*..*")), [(4, 0)]);
    // Two pairs along an edge, tied together by the numbers between them.
    assert_eq!(fifty_fifties(&showing("**?.*?*/*.....*")), [(4, 0)]);
}

#[test]
fn tosses_are_found_on_hexagons_and_across_a_seam() {
    // The pair is 0,1 and 1,0, which are neighbours only on hexagons. Mines lie wherever just one of them touches.
    let hexagons = BoardKind { tiling: Tiling::Hex, wrap: false };
    assert_eq!(fifty_fifties(&showing_on(hexagons, ".**../?..../**.../.....")), [(2, 0)]);
    // The 2x2 square has one cell in each corner of the board.
    let wrapping = BoardKind { tiling: Tiling::Square, wrap: true };
    let corners = "*....?/.*..*./....../....../.*..*./?....*";
    assert_eq!(fifty_fifties(&showing_on(wrapping, corners)), [(4, 0)]);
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

/// Has the solver play `dealt` from `start`, and checks that each of its guesses wins as many layouts as any.
fn check_guesses_are_perfect(dealt: &Layout, start: Cell) {
    let grid = dealt.grid();
    let bit = |cell| 1_u32 << grid.index(cell);
    let ring = |cell| grid.neighbours(cell).map(bit).sum::<u32>();
    let mut layouts: Vec<_> =
        (0..1_u32 << grid.area()).filter(|mines| mines.count_ones() == dealt.mine_count()).collect();
    let mut game = Game::new(dealt);
    game.play(Move::Open(start), PlayOptions::default());
    while game.outcome().is_none() {
        let position = game.position();
        let (hidden, shown): (Vec<_>, Vec<_>) =
            grid.cells().partition(|&cell| position.get(cell).is_hidden());
        for cell in shown {
            let number = position.get(cell).number().map(u32::from);
            layouts.retain(|mines| mines & bit(cell) == 0);
            layouts.retain(|mines| number.is_none_or(|number| (mines & ring(cell)).count_ones() == number));
        }
        let chosen = Solver::new(&position).next_cell().unwrap();
        if layouts.len() <= 24 {
            // Only a hidden tile can yet tell anything about its neighbours.
            let rings: Vec<_> =
                grid.cells().map(|cell| if hidden.contains(&cell) { ring(cell) } else { 0 }).collect();
            let wins = |&cell: &Cell| wins_after(&rings, &layouts, grid.index(cell));
            assert_eq!(Some(wins(&chosen)), hidden.iter().map(wins).max(), "{chosen} in {position:?}");
        }
        game.play(Move::Open(chosen), PlayOptions::default());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn on_a_small_board_the_guess_is_perfect(width in 2..8_u64, mines in 2..6_u64, seed: u64) {
        let grid = Grid::new(width, 15 / width).unwrap();
        let dealt = generate(BoardSpec::new(grid, mines, Mode::Classic).unwrap(), grid.centre(), seed).unwrap();
        check_guesses_are_perfect(&dealt, grid.centre());
    }

    #[test]
    fn on_a_small_board_of_any_kind_the_guess_is_perfect(dealt in any_kind_of_layout(4)) {
        let is_safe_tile = |&cell: &Cell| !dealt.is_mine(cell) && dealt.tile_kind(cell) != TileKind::Hole;
        check_guesses_are_perfect(&dealt, dealt.grid().cells().find(is_safe_tile).unwrap());
    }
}
