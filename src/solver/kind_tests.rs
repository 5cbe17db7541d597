//! The solver against brute force, on every combination of tiling, wrapping, holes and silent tiles.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::argument::{Checker, Premises, fitting_layout};
use super::incremental_odds::IncrementalOdds;
use super::padded_grid::{PaddedGrid, bits};
use super::tests::{brute_force, showing, split};
use super::*;
use crate::rng::SeededRng;
use crate::rules::{BoardKind, BoardSpec, Game, Grid, Layout, Mode, Move, Outcome, PlayOptions, TileKind};
use crate::testing::{any_kind_of_layout, seeded};

/// Brute force is quick enough with this many hidden tiles.
const MOST_HIDDEN: usize = 16;

/// A layout of any kind, and a position that shows some of it.
fn any_kind_of_position() -> impl Strategy<Value = (Layout, Position)> {
    (any_kind_of_layout(6), any::<u64>(), 2..8_usize)
        .prop_map(|(layout, seed, tenths_shown)| {
            let mut rng = SeededRng::new(seed);
            let position = showing(&layout, |_| rng.below(10) < tenths_shown);
            (layout, position)
        })
        .prop_filter("small enough", |(_, position)| split(position).1.len() <= MOST_HIDDEN)
}

/// The mines of every layout that fits `position`.
fn all_layouts(position: &Position) -> Vec<Vec<Cell>> {
    let (clues, hidden) = split(position);
    let total = position.usable_mine_total().map(|mines| mines as usize);
    let mut layouts = Vec::new();
    brute_force(position, &clues, &hidden, &mut Vec::new(), total, &mut |mines| layouts.push(mines.to_vec()));
    layouts
}

/// The share of `layouts` that have a mine on `cell`.
fn share_with_mine(layouts: &[Vec<Cell>], cell: Cell) -> f64 {
    layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64
}

/// Checks that the odds of `position` are those of brute force, or that both find it impossible.
fn check_odds(position: &Position) {
    let layouts = all_layouts(position);
    let Ok(odds) = odds(position) else { return assert!(layouts.is_empty(), "{position:?}") };
    assert!(!layouts.is_empty() && odds.is_exact(), "{position:?}");
    for cell in position.grid().cells() {
        assert_eq!(odds.chance(cell).is_some(), position.get(cell).is_hidden(), "{cell} in {position:?}");
        let Some(chance) = odds.chance(cell) else { continue };
        let share = share_with_mine(&layouts, cell);
        assert!((chance - share).abs() < 1e-12, "{cell} in {position:?}");
        assert_eq!(is_certain(chance), is_certain(share), "{cell} in {position:?}");
    }
}

/// All that the one-number and two-number rules prove, worked out with plain sets of cells.
fn proved_by_one_or_two_numbers(position: &Position) -> BTreeMap<Cell, MineOrSafe> {
    let mut proved = BTreeMap::<Cell, MineOrSafe>::new();
    loop {
        // Comparing a number with this one, which needs no mines among no cells, is the one-number rule.
        let mut needs = vec![(0, BTreeSet::new())];
        for clue in split(position).0 {
            let around = position.hidden_around(clue);
            let found = around.clone().filter(|cell| proved.get(cell) == Some(&MineOrSafe::Mine)).count();
            let mines = usize::from(position.get(clue).number().unwrap()) - found;
            needs.push((mines, around.filter(|cell| !proved.contains_key(cell)).collect()));
        }
        let proved_before = proved.len();
        for (our_mines, ours) in &needs {
            for (their_mines, theirs) in &needs {
                if *our_mines == their_mines + ours.difference(theirs).count() {
                    proved.extend(ours.difference(theirs).map(|&cell| (cell, MineOrSafe::Mine)));
                    proved.extend(theirs.difference(ours).map(|&cell| (cell, MineOrSafe::Safe)));
                }
            }
        }
        if proved.len() == proved_before {
            return proved;
        }
    }
}

/// Checks that the solver's two cheap rules prove just what they should in `position`.
fn check_two_number_rule(position: &Position) {
    let mut deductions = Deductions::new(position);
    deductions.apply_one_number_rule().unwrap();
    deductions.apply_two_number_rule_fully().unwrap();
    let mines = deductions.mines().map(|cell| (cell, MineOrSafe::Mine));
    let safe = deductions.safe_cells().map(|cell| (cell, MineOrSafe::Safe));
    assert_eq!(
        BTreeMap::from_iter(mines.chain(safe)),
        proved_by_one_or_two_numbers(position),
        "{position:?}"
    );
}

/// Every grid of every kind with sides of up to `max_side`.
fn all_grids(max_side: u64) -> impl Iterator<Item = Grid> {
    let sizes =
        (1..=max_side).flat_map(move |width| (1..=max_side).map(move |height| Grid::new(width, height)));
    sizes.flatten().flat_map(|size| BoardKind::ALL.map(|kind| size.with_kind(kind))).flatten()
}

#[test]
fn the_padded_grid_has_the_same_neighbours_as_the_grid() {
    for grid in all_grids(7) {
        let padded_grid = PaddedGrid::new(grid);
        let mut is_on_board = vec![0; padded_grid.len()];
        for row in padded_grid.rows() {
            is_on_board[row].fill(1);
        }
        let masks = padded_grid.neighbour_masks(&is_on_board);
        for cell in grid.cells() {
            let cell_index = padded_grid.index_of(cell);
            let expected: Vec<_> = grid.neighbours(cell).map(|near| padded_grid.index_of(near)).collect();
            let neighbours = padded_grid.neighbours(cell_index);
            let on_board: Vec<_> = neighbours.into_iter().filter(|&near| is_on_board[near] == 1).collect();
            assert_eq!(on_board, expected, "{cell} in {grid:?}");
            assert!(padded_grid.neighbours_in_mask(cell_index, masks[cell_index]).eq(expected));
            for bit in bits(masks[cell_index].into()) {
                assert_eq!(padded_grid.neighbours(neighbours[bit])[7 - bit], cell_index);
            }
        }
    }
}

/// On these, two numbers can share cells on both sides at once.
#[test]
fn every_layout_of_the_smallest_wrapping_boards_is_solved_rightly() {
    let mut rng = SeededRng::new(34);
    for grid in all_grids(4).filter(|grid| grid.wraps() && grid.area() <= 12) {
        for mines in 0..1_u32 << grid.area() {
            let layout = Layout::from_fn(grid, |cell| mines >> grid.index(cell) & 1 == 1);
            let position = showing(&layout, |_| rng.below(2) == 0);
            check_two_number_rule(&position);
            check_odds(&position);
        }
    }
}

#[test]
fn the_solver_wins_every_no_guess_and_fair_game_of_every_kind() {
    for kind in BoardKind::ALL {
        let grid = Grid::new(12, 10).unwrap().with_kind(kind).unwrap();
        for mode in [Mode::NoGuess, Mode::Fair] {
            let spec = BoardSpec::new(grid, 26, mode).unwrap();
            for seed in 0..20 {
                assert_eq!(crate::autoplay::play(spec, seed), Ok(Outcome::Won), "seed {seed} of {spec:?}");
            }
        }
    }
}

#[test]
fn hundreds_of_proved_mines_on_hexagons_overflow_nothing() {
    for kind in BoardKind::ALL {
        let grid = Grid::new(60, 60).unwrap().with_kind(kind).unwrap();
        let layout = Layout::from_fn(grid, |cell| cell.x % 3 == 0 && cell.y % 3 == 0);
        let odds = odds(&showing(&layout, |_| true)).unwrap();
        assert!(odds.certain().eq(layout.mines().map(|mine| (mine, MineOrSafe::Mine))));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_odds_agree_with_brute_force((layout, position) in any_kind_of_position(), lie in -1..=1_i32) {
        // A wrong total makes some positions impossible, and others decided by the total alone.
        let total = layout.mine_count().saturating_add_signed(lie);
        check_odds(&position.with_total_and_cropped_sides(Some(total), position.cropped_sides()));
    }

    #[test]
    fn two_numbers_prove_all_that_they_can_and_no_more(layout in any_kind_of_layout(9), seed: u64) {
        let mut rng = SeededRng::new(seed);
        check_two_number_rule(&showing(&layout, |_| rng.below(2) == 0));
    }

    #[test]
    fn a_contradiction_names_numbers_that_cannot_all_be_right(
        (_, mut position) in any_kind_of_position(),
        changed: prop::sample::Index,
        number in 0..=8_u8,
    ) {
        let (clues, hidden) = split(&position);
        if clues.is_empty() {
            return Ok(());
        }
        position.set(*changed.get(&clues), Seen::Open(number));
        check_odds(&position);
        if let Err(Contradiction::Numbers(named)) = odds(&position) {
            let mut fitting = 0;
            brute_force(&position, &named, &hidden, &mut Vec::new(), None, &mut |_| fitting += 1);
            prop_assert_eq!(fitting, 0);
        }
    }

    #[test]
    fn a_supposition_is_refuted_or_else_has_an_example((_, position) in any_kind_of_position()) {
        let layouts = all_layouts(&position);
        let (clues, hidden) = split(&position);
        let mut checker = Checker::new(&position);
        for &cell in &hidden {
            for content in [MineOrSafe::Mine, MineOrSafe::Safe] {
                let agrees = |mines: &Vec<Cell>| mines.contains(&cell) == content.is_mine();
                let is_possible = layouts.iter().any(agrees);
                let premises = Premises { clues: clues.clone(), given: vec![(cell, content)], uses_mine_total: true };
                prop_assert_eq!(checker.refutes(&premises), !is_possible);

                let example = fitting_layout(&position, cell, content);
                prop_assert_eq!(example.is_some(), is_possible);
                let Some(example) = example else { continue };
                let mines = example.mines().collect();
                prop_assert!(agrees(&mines) && layouts.contains(&mines));
                prop_assert_eq!(&showing(&example, |cell| !position.get(cell).is_hidden()), &position);
            }
        }
    }

    #[test]
    fn a_move_is_classed_as_brute_force_would((_, position) in any_kind_of_position()) {
        let layouts = all_layouts(&position);
        let hidden = split(&position).1;
        let has_a_safe_cell = hidden.iter().any(|&cell| share_with_mine(&layouts, cell) == 0.0);
        for cell in hidden {
            let class = Solver::new(&position).classify_move(&[cell]).unwrap();
            let share = share_with_mine(&layouts, cell);
            prop_assert_eq!(class == MoveClass::Safe, share == 0.0);
            prop_assert_eq!(class == MoveClass::Mine, share == 1.0);
            prop_assert!(class != MoveClass::Needless || has_a_safe_cell);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_layout_that_fits_is_sampled_about_as_often((_, position) in any_kind_of_position(), seed: u64) {
        let layouts = all_layouts(&position);
        prop_assume!(layouts.len() <= 20);
        let mut rng = SeededRng::new(seed);
        let mut solver = Solver::new(&position);
        let mut times_drawn = vec![0; layouts.len()];
        for _ in 0..100 * layouts.len() {
            let sample = solver.sample_layout(&mut rng).ok().unwrap();
            prop_assert_eq!(sample.grid(), position.grid());
            let drawn = layouts.iter().position(|mines| sample.mines().eq(mines.iter().copied()));
            times_drawn[drawn.unwrap()] += 1;
        }
        // That is five standard deviations either way.
        prop_assert!(times_drawn.iter().all(|times| (50..=150).contains(times)), "{:?}", times_drawn);
    }

    #[test]
    fn a_game_is_followed_through_silent_tiles_and_never_lost_on_a_proof(layout in any_kind_of_layout(5)) {
        let mut game = Game::new(&layout);
        let mut solver = Solver::new(&game.position());
        let mut assessor = Assessor::new(&game.position());
        while game.outcome().is_none() {
            let position = game.position();
            let odds = odds(&position).unwrap();
            let cell = solver.next_cell().unwrap();
            let risk = odds.chance(cell).unwrap();
            prop_assert!(risk < 1.0 && (risk == 0.0 || odds.safe().is_empty()), "{} in {:?}", cell, position);
            prop_assert!((assessor.assess(&[cell], false).unwrap().risk - risk).abs() < 1e-9);
            // A guess that would lose is swapped for a safe tile, so that the whole game is tested.
            let is_safe_and_hidden = |&cell: &Cell| !layout.is_mine(cell) && position.get(cell).is_hidden();
            let opened = std::iter::once(cell).chain(layout.grid().cells()).find(is_safe_and_hidden).unwrap();
            prop_assert!(opened == cell || risk > 0.0);
            game.play(Move::Open(opened), PlayOptions::default());
            solver.see(game.last_changed(), |cell| game.tile(cell).seen());
            assessor.see(game.last_changed(), |cell| game.tile(cell).seen());
        }
    }

    #[test]
    fn incremental_odds_prove_what_a_fresh_count_proves(layout in any_kind_of_layout(8), seed: u64) {
        let mut game = Game::new(&layout);
        let mut solver = Solver::new(&game.position());
        let padded_grid = solver.known.padded_grid;
        let mut incremental_odds = IncrementalOdds::default();
        let is_safe_tile = |&cell: &Cell| !layout.is_mine(cell) && layout.tile_kind(cell) != TileKind::Hole;
        let mut safe: Vec<_> = layout.grid().cells().filter(is_safe_tile).collect();
        let count = safe.len();
        for &cell in SeededRng::new(seed).choose(&mut safe, count).iter() {
            if !game.play(Move::Open(cell), PlayOptions::default()) {
                continue;
            }
            solver.see(game.last_changed(), |cell| game.tile(cell).seen());
            incremental_odds.opened.extend(game.last_changed().map(|cell| padded_grid.index_of(cell)));
            incremental_odds.update(&mut solver).unwrap();

            let position = game.position();
            let fresh = Solver::new(&position).odds(&position, UseTotal::No).unwrap();
            for cell in split(&position).1 {
                let is_undecided = solver.known.status(padded_grid.index_of(cell)) == Status::Unknown;
                prop_assert_eq!(is_undecided, !is_certain(fresh.chance(cell).unwrap()));
            }
            let frontier = solver.known.cells_with_status(Status::Unknown).filter(|&at| solver.known.is_frontier(at));
            prop_assert_eq!(incremental_odds.frontier_len(), frontier.count());
        }
    }

    #[test]
    fn the_number_table_follows_a_mine_that_is_taken_away(layout in any_kind_of_layout(8)) {
        let grid = layout.grid();
        let removed = layout.mines().next().unwrap();
        let mut table = NumberTable::new(grid);
        table.fill_from(&layout);
        table.add_around(removed, -1);
        let expected = Layout::from_fn(grid, |cell| layout.is_mine(cell) && cell != removed).numbers();
        prop_assert!(grid.cells().map(|cell| table.get(cell)).eq(expected));
    }
}
