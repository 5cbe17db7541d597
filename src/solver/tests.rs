use proptest::prelude::*;

use super::hint::tests::check as check_hint;
use super::*;
use crate::generator::generate;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Game, Grid, Layout, Level, Mode, Outcome, Seen, TileKind};
use crate::testing::{any_layout, position, seeded};

/// `layout` with the safe cells that `shows` picks open, and flags on some of the rest.
pub(super) fn showing(layout: &Layout, mut shows: impl FnMut(Cell) -> bool) -> Position {
    let (grid, numbers) = (layout.grid(), layout.numbers());
    let mut position = Position::hidden(grid, layout.mine_count());
    for (index, cell) in grid.cells().enumerate() {
        let kind = layout.tile_kind(cell);
        if kind == TileKind::Hole {
            position.set(cell, Seen::Hole);
        } else if !layout.is_mine(cell) && shows(cell) {
            position
                .set(cell, if kind == TileKind::Silent { Seen::Silent } else { Seen::Open(numbers[index]) });
        } else if index % 5 == 0 {
            position.set(cell, Seen::Flagged);
        }
    }
    position
}

/// Calls `visit` with every placing of mines on `cells` that fits `clues`, and `total` if given.
pub(super) fn brute_force(
    position: &Position,
    clues: &[Cell],
    cells: &[Cell],
    mines: &mut Vec<Cell>,
    total: Option<usize>,
    visit: &mut impl FnMut(&[Cell]),
) {
    let fits = |&clue: &Cell| {
        let around = |list: &[Cell]| list.iter().filter(|&&cell| position.grid().touches(cell, clue)).count();
        (around(mines)..=around(mines) + around(cells)).contains(&position.get(clue).number().unwrap().into())
    };
    if !clues.iter().all(fits)
        || total.is_some_and(|total| !(mines.len()..=mines.len() + cells.len()).contains(&total))
    {
        return;
    }
    let Some((&cell, rest)) = cells.split_first() else { return visit(mines) };
    brute_force(position, clues, rest, mines, total, visit);
    mines.push(cell);
    brute_force(position, clues, rest, mines, total, visit);
    mines.pop();
}

/// The numbers, and the hidden tiles.
pub(super) fn split(position: &Position) -> (Vec<Cell>, Vec<Cell>) {
    let cells = position.grid().cells();
    let numbers = cells.clone().filter(|&cell| position.get(cell).number().is_some());
    (numbers.collect(), cells.filter(|&cell| position.get(cell).is_hidden()).collect())
}

#[test]
fn the_mine_total_alone_can_decide() {
    let analysis = analyze(&position("1HHH/HHHH", 1), None).unwrap();
    assert_eq!(analysis.odds.safe(), [Cell::new(2, 0), Cell::new(3, 0), Cell::new(2, 1), Cell::new(3, 1)]);
    assert!(analysis.hint.unwrap().steps[0].uses_mine_total);
    assert!(analyze(&position("1HHH/HHHH", 2), None).unwrap().hint.is_none());
}

#[test]
fn the_hint_is_near_where_the_player_is_working() {
    let position = position("1H1HHHHHHH1H1", 4);
    let hinted = |x| analyze(&position, Some(Cell::new(x, 0))).unwrap().hint.unwrap().cell.x;
    assert_eq!([hinted(0), hinted(12)], [3, 9]);
}

#[test]
fn on_a_large_board_a_pair_nearby_beats_one_number_far_away() {
    let mut position = Position::hidden(Grid::new(200, 200).unwrap(), 5000);
    position.set(Cell::new(0, 0), Seen::Open(1));
    position.set(Cell::new(1, 0), Seen::Open(1));
    position.set(Cell::new(199, 199), Seen::Open(0));
    let hinted = |x, y| {
        let hint = analyze(&position, Some(Cell::new(x, y))).unwrap().hint.unwrap();
        check_hint(&position, &hint);
        hint.steps[0].clues.len()
    };
    assert_eq!([hinted(5, 5), hinted(100, 100)], [2, 1]);
}

#[test]
fn a_contradiction_points_at_the_conflict() {
    let error = |rows, mines| odds(&position(rows, mines)).unwrap_err();
    assert_eq!(error("4HHHHH/HHHHH1", 5), Contradiction::Numbers(vec![Cell::new(0, 0)]));
    assert_eq!(error("HH/12", 2), Contradiction::Numbers(vec![Cell::new(0, 1), Cell::new(1, 1)]));
    assert_eq!(error("1HHH1", 1), Contradiction::MineTotal(1));
}

#[test]
fn a_position_built_to_blow_up_gives_an_estimate_and_no_false_proof() {
    let grid = Grid::new(120, 120).unwrap();
    let layout = generate(BoardSpec::new(grid, 5000, Mode::Classic).unwrap(), grid.centre(), 3).unwrap();
    let position = showing(&layout, |cell| cell.x % 2 == 0 && cell.y % 2 == 0);
    let mut solver = Solver::new(&position);
    let odds = solver.odds(&position, UseTotal::Yes).unwrap();
    assert!(!odds.is_exact() && solver.counter.work < 3_000_000);
    for cell in grid.cells() {
        assert_ne!(odds.chance(cell), Some(f64::from(!layout.is_mine(cell))), "a false proof at {cell}");
    }
    assert!(analyze(&position, None).unwrap().best.is_some());
}

#[test]
fn a_count_cancelled_at_any_moment_proves_nothing_false() {
    let grid = Grid::new(150, 150).unwrap();
    let layout = generate(BoardSpec::new(grid, 7000, Mode::Classic).unwrap(), grid.centre(), 3).unwrap();
    let tangled = showing(&layout, |cell| cell.x % 2 == 0 && cell.y % 2 == 0);
    let countable = showing(&layout, |cell| cell.x % 2 == 0 && cell.y % 8 == 0);
    for (position, micros) in [&tangled, &countable].into_iter().cycle().zip((0..20).map(|n| n * n * 40)) {
        let cancellation = crate::step::Cancellation::default();
        let odds = std::thread::scope(|scope| {
            let counting = scope.spawn(|| cancellation.watch(|| analyze(position, None).unwrap().odds));
            std::thread::sleep(std::time::Duration::from_micros(micros));
            cancellation.cancel();
            counting.join().unwrap()
        });
        assert!(grid.cells().all(|cell| odds.chance(cell) != Some(f64::from(!layout.is_mine(cell)))));

        let mut solver = Solver::new(position);
        assert!(!cancellation.watch(|| solver.odds(position, UseTotal::Yes)).unwrap().is_exact());
        assert_eq!(solver.counter.work, 0);
    }
}

#[test]
fn counts_too_large_for_a_float_stay_exact() {
    let grid = Grid::new(1000, 6).unwrap();
    let layout = generate(BoardSpec::new(grid, 1800, Mode::Classic).unwrap(), grid.centre(), 3).unwrap();
    let odds = odds(&showing(&layout, |cell| cell.y == 1 && cell.x % 2 == 0)).unwrap();
    let expected_mines: f64 = grid.cells().filter_map(|cell| odds.chance(cell)).sum();
    assert!(odds.is_exact() && (expected_mines - 1800.0).abs() < 1e-6, "{expected_mines}");
}

#[test]
fn every_hint_in_whole_games_holds() {
    let spec = Level::Intermediate.spec(Mode::Opening);
    for seed in 0..25 {
        let check = |game: &Game| {
            let position = game.position();
            let hint = analyze(&position, game.last_changed().next()).unwrap().hint;
            if let Some(hint) = hint {
                check_hint(&position, &hint);
            }
        };
        crate::autoplay::play_watched(spec, seed, check).unwrap();
    }
}

#[test]
fn the_endgame_prefers_a_guess_that_tells_to_one_that_is_as_safe() {
    // On one row of four cells with one mine, an end wins three layouts and a middle cell two.
    let position = Position::hidden(Grid::new(4, 1).unwrap(), 1);
    assert!([0, 3].contains(&analyze(&position, None).unwrap().best.unwrap().x));
}

#[test]
fn the_solver_wins_about_as_often_as_the_best_and_never_dies_on_a_proof() {
    let won =
        |seed: &u64| crate::autoplay::play(Level::Beginner.spec(Mode::Classic), *seed) == Ok(Outcome::Won);
    assert!((0..2000).filter(won).count() > 1800);
    let no_guess = Level::Expert.spec(Mode::NoGuess);
    assert!((0..50).all(|seed| crate::autoplay::play(no_guess, seed) == Ok(Outcome::Won)));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_and_hints_agree_with_brute_force(layout in any_layout(6), seed: u64, shown in 2..8_usize, lie in -1..=1_i32) {
        let mut rng = SeededRng::new(seed);
        let truthful = showing(&layout, |_| rng.below(10) < shown);
        // A wrong total makes some positions impossible, and others decided by the total alone.
        let mut position = Position::hidden(layout.grid(), layout.mine_count().saturating_add_signed(lie));
        layout.grid().cells().for_each(|cell| position.set(cell, truthful.get(cell)));
        let (clues, hidden) = split(&position);
        prop_assume!(hidden.len() <= 20);
        let (mut layouts, mut with_mine) = (0_u32, vec![0_u32; layout.grid().area()]);
        brute_force(&position, &clues, &hidden, &mut Vec::new(), position.usable_mine_total().map(|mines| mines as usize), &mut |mines| {
            layouts += 1;
            mines.iter().for_each(|&mine| with_mine[layout.grid().index(mine)] += 1);
        });

        let analysis = analyze(&position, Some(layout.grid().cell(rng.below(layout.grid().area()))));
        prop_assert_eq!(analysis.is_ok(), layouts > 0);
        let Ok(Analysis { odds, hint, best }) = analysis else { return Ok(()) };
        prop_assert!(odds.is_exact());
        for &cell in &hidden {
            let (count, chance) = (with_mine[layout.grid().index(cell)], odds.chance(cell).unwrap());
            prop_assert!((chance - f64::from(count) / f64::from(layouts)).abs() < 1e-12);
            prop_assert_eq!((chance == 0.0, chance == 1.0), (count == 0, count == layouts));
        }
        prop_assert_eq!(hint.is_some(), !odds.safe().is_empty());
        if let Some(hint) = hint {
            check_hint(&position, &hint);
        }
        prop_assert_eq!(best.is_some(), odds.lowest().is_some_and(|lowest| lowest < 1.0));
        prop_assert!(best.is_none_or(|cell| odds.chance(cell).is_some_and(|chance| chance < 1.0)));
    }
}
