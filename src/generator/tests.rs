use std::collections::BTreeSet;

use proptest::prelude::*;

use super::bit_board::BitBoard;
use super::*;
use crate::rules::{
    BbbvRange, BoardKind, Figures, Game, Grade, Grid, Level, Move, Outcome, Pattern, PlayOptions, Tiling,
};
use crate::solver;
use crate::testing::seeded;

/// Plays `layout` by hints alone, which share no code with the generator's first two rules, and
/// gives the hardest step that any hint took.
fn solve_by_hints(layout: &Layout) -> Grade {
    let (mut game, mut hardest) = (Game::new(layout), Grade::Easy);
    game.play(Move::Open(layout.start().unwrap()), PlayOptions::default());
    while game.outcome().is_none() {
        let hint = solver::analyze(&game.position(), None).unwrap().hint.expect("no guess is needed");
        for step in &hint.steps {
            hardest = hardest.max(match step.clues.len() {
                _ if step.uses_mine_total => Grade::Hard,
                1 => Grade::Easy,
                2 => Grade::Medium,
                _ if matches!(step.reasoning, crate::solver::hint::Reasoning::WallPattern(_)) => {
                    Grade::Medium
                }
                _ => Grade::Hard,
            });
            step.safe.iter().for_each(|&cell| _ = game.play(Move::Open(cell), PlayOptions::default()));
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    hardest
}

fn no_guess(width: u64, height: u64, mines: u64) -> BoardSpec {
    BoardSpec::new(Grid::new(width, height).unwrap(), mines, Mode::NoGuess).unwrap()
}

#[test]
fn every_allowed_cell_is_about_as_likely_to_be_a_mine() {
    let spec = BoardSpec::new(Grid::new(4, 4).unwrap(), 3, Mode::Opening).unwrap();
    let mut counts = [0; 16];
    for seed in 0..12_000 {
        generate(spec, Cell::new(0, 0), seed)
            .unwrap()
            .mines()
            .for_each(|mine| counts[spec.grid().index(mine)] += 1);
    }
    for (index, count) in counts.into_iter().enumerate() {
        let expected = if [0, 1, 4, 5].contains(&index) { 0..1 } else { 2800..3200 };
        assert!(expected.contains(&count), "{counts:?}");
    }
}

#[test]
fn a_grade_is_exactly_the_hardest_step_needed() {
    for spec in [Level::Beginner.spec(Mode::NoGuess), Level::Expert.spec(Mode::NoGuess), no_guess(16, 16, 85)]
    {
        for (&wanted, seed) in Grade::ALL.iter().cycle().zip(0..9) {
            let start = spec.grid().cell(seed as usize * 7);
            let layout = generate(spec.with_grade(Some(wanted)).unwrap(), start, seed).unwrap();
            assert_eq!(
                (solve_by_hints(&layout), grade(&layout, start)),
                (wanted, Some(wanted)),
                "{spec:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn every_level_deals_boards_that_need_no_guess_on_every_kind_of_board() {
    for kind in BoardKind::ALL {
        for (&level, seed) in Level::ALL.iter().cycle().zip(0..10) {
            let spec = level.spec_on(kind, Mode::NoGuess);
            let layout = generate(spec, spec.grid().cell(seed as usize * 7), seed).unwrap();
            assert_eq!((layout.grid().kind(), layout.mine_count()), (kind, spec.mines()));
            assert_eq!(Level::of(layout.grid(), layout.mine_count()), Some(level));
            solve_by_hints(&layout);
        }
    }
}

#[test]
fn every_kind_of_board_has_each_grade_and_is_repaired_when_dense() {
    for kind in BoardKind::ALL {
        let dense = BoardSpec::new(Grid::new(16, 16).unwrap().with_kind(kind).unwrap(), 85, Mode::NoGuess);
        for spec in [Level::Beginner.spec_on(kind, Mode::NoGuess), dense.unwrap()] {
            for (&wanted, seed) in Grade::ALL.iter().cycle().zip(0..6) {
                let start = spec.grid().cell(seed as usize * 7);
                let layout = generate(spec.with_grade(Some(wanted)).unwrap(), start, seed).unwrap();
                assert_eq!(layout.mine_count(), spec.mines());
                assert_eq!(solve_by_hints(&layout), wanted, "{spec:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn hexagons_one_or_two_across_need_no_guess() {
    let hexagons = BoardKind { tiling: Tiling::Hex, wrap: false };
    for (width, height) in [(1, 20), (20, 1), (2, 20), (20, 2)] {
        let grid = Grid::new(width, height).unwrap().with_kind(hexagons).unwrap();
        let layout = generate(BoardSpec::new(grid, 3, Mode::NoGuess).unwrap(), grid.centre(), 1).unwrap();
        assert_eq!(layout.mine_count(), 3);
        solve_by_hints(&layout);
    }
}

#[test]
fn an_impossible_no_guess_board_is_refused() {
    // On two columns, the one mine can never be told from the cell beside it.
    let error = generate(no_guess(2, 4, 1), Cell::new(0, 0), 1).unwrap_err();
    assert!(
        error.to_string().contains("needs an even number of mines") && error.to_string().contains("Fair"),
        "{error}"
    );
}

#[test]
fn narrow_no_guess_boards_are_exactly_those_that_logic_clears() {
    for (width, height) in [(1, 9), (8, 1), (2, 6), (6, 2)] {
        let grid = Grid::new(width, height).unwrap();
        for (start, mines) in grid.cells().flat_map(|start| (1..=5).map(move |mines| (start, mines))) {
            let layouts = (0..1_u32 << grid.area())
                .filter(|bits| bits.count_ones() == mines)
                .map(|bits| Layout::from_fn(grid, |cell| bits >> grid.index(cell) & 1 == 1))
                .filter(|layout| layout.mines().all(|mine| !grid.is_or_touches(mine, start)));
            let graded: Vec<_> = layouts.map(|layout| (layout.to_bitmap(), grade(&layout, start))).collect();
            for &wanted in Grade::ALL {
                let spec = no_guess(width, height, mines.into()).with_grade(Some(wanted)).unwrap();
                let dealt = (0..100).filter_map(|seed| generate(spec, start, seed).ok());
                let solvable = graded.iter().filter(|(_, grade)| *grade == Some(wanted));
                assert_eq!(
                    dealt.map(|layout| layout.to_bitmap()).collect::<BTreeSet<_>>(),
                    solvable.map(|(bitmap, _)| bitmap.clone()).collect(),
                    "{spec:?} from {start}"
                );
            }
        }
    }
    let start = Cell::new(1, 400);
    assert!(grade(&generate(no_guess(2, 1000, 300), start, 1).unwrap(), start).is_some());
}

#[test]
fn a_large_no_guess_board_is_solved_from_scratch() {
    let start = Cell::new(0, 0);
    assert!(grade(&generate(no_guess(200, 150, 6000), start, 5).unwrap(), start).is_some());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_fullest_boards_keep_their_promise(width in 1..8_u64, height in 4..8_u64, at in 0..64_usize, seed: u64) {
        let grid = Grid::new(width, height).unwrap();
        let start = grid.cell(at % grid.area());
        for mode in [Mode::Classic, Mode::Opening] {
            let layout = generate(BoardSpec::new(grid, mode.max_mines(grid).into(), mode).unwrap(), start, seed).unwrap();
            prop_assert_eq!(layout.mine_count(), mode.max_mines(grid));
            prop_assert!(!layout.is_mine(start));
            prop_assert!(mode == Mode::Classic || layout.numbers()[grid.index(start)] == 0);
        }
    }

    #[test]
    fn logic_alone_clears_a_no_guess_board(width in 6..20_u64, height in 6..14_u64, percent in 5..40_u64, at in 0..400_usize, seed: u64) {
        let spec = no_guess(width, height, width * height * percent / 100);
        let start = spec.grid().cell(at % spec.grid().area());
        let layout = generate(spec, start, seed).unwrap();
        prop_assert_eq!((layout.mine_count(), layout.numbers()[spec.grid().index(start)]), (spec.mines(), 0));
        prop_assert_eq!(Some(solve_by_hints(&layout)), grade(&layout, start));
    }
}

#[test]
fn hints_followed_one_by_one_come_to_the_pattern_that_was_asked_for_and_to_nothing_harder() {
    for &pattern in Pattern::ALL {
        let spec = Level::Dense.spec(Mode::NoGuess).with_required_pattern(Some(pattern)).unwrap();
        let layout = generate(spec, spec.grid().centre(), 5).unwrap();
        let (mut game, mut next, mut met) = (Game::new(&layout), Some(spec.grid().centre()), Vec::new());
        while let Some(cell) = next {
            game.play(Move::Open(cell), Default::default());
            let hint = crate::solver::hint::hint(&game.position(), &[], None);
            met.extend(hint.iter().flat_map(|hint| &hint.steps).filter_map(|step| step.pattern));
            next = hint.map(|hint| hint.cell).filter(|_| game.outcome().is_none());
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert!(
            met.contains(&pattern) && met.iter().all(|other| other.grade() <= pattern.grade()),
            "{pattern}: {met:?}"
        );
    }
}

#[test]
fn a_range_of_3bv_is_kept_to_or_refused() {
    let within =
        |mode, least, most| Level::Beginner.spec(mode).with_bbbv_range(Some(BbbvRange { least, most }));
    for (mode, seed) in Mode::ALL.iter().copied().zip(0..) {
        let layout = generate(within(mode, 25, 27).unwrap(), Cell::new(4, 4), seed).unwrap();
        assert!((25..=27).contains(&Figures::of(&Game::new(&layout)).bbbv));
    }
    assert!(
        [(9, 8), (72, 99), (0, 0)].iter().all(|&(least, most)| within(Mode::Opening, least, most).is_err())
    );
    let failure = generate(within(Mode::Opening, 71, 71).unwrap(), Cell::new(4, 4), 0).unwrap_err();
    assert!(failure.to_string().contains("71–71"), "{failure}");
}

#[test]
fn a_large_board_comes_to_each_pattern_near_the_first_click() {
    for (&pattern, seed) in Pattern::ALL.iter().zip(0..) {
        let spec = no_guess(70, 60, 700).with_required_pattern(Some(pattern)).unwrap();
        let start = [spec.grid().centre(), Cell::new(0, 0), Cell::new(69, 30)][seed as usize % 3];
        let layout = generate(spec, start, seed).unwrap();
        assert_eq!((layout.mine_count(), layout.start()), (700, Some(start)));
        assert_eq!(layout.numbers()[spec.grid().index(start)], 0);
        assert_eq!(grade(&layout, start), Some(pattern.grade()), "{pattern}");
        // These two come only at the end, thousands of hints later.
        if !matches!(pattern, Pattern::MineCount | Pattern::Pincer) {
            assert!(first_patterns(&layout, 150).contains(&pattern), "{pattern}");
        }
    }
}

#[test]
fn a_pattern_that_is_planted_as_an_ending_is_met_there() {
    for pattern in [Pattern::MineCount, Pattern::Pincer] {
        for seed in 0..3 {
            let spec = no_guess(52, 50, 300).with_required_pattern(Some(pattern)).unwrap();
            let layout = generate(spec, spec.grid().centre(), seed).unwrap();
            assert!(first_patterns(&layout, usize::MAX).contains(&pattern), "{pattern}, seed {seed}");
        }
    }
}

/// The patterns in the first so many `hints` of a game on `layout`.
fn first_patterns(layout: &Layout, hints: usize) -> Vec<Pattern> {
    let mut game = Game::new(layout);
    let mut patterns = Vec::new();
    game.play(Move::Open(layout.start().unwrap()), PlayOptions::default());
    for _ in 0..hints {
        let hint = solver::hint::hint(&game.position(), &[], None).unwrap();
        patterns.extend(hint.steps.iter().filter_map(|step| step.pattern));
        game.play(Move::Open(hint.cell), PlayOptions::default());
        if game.outcome().is_some() {
            break;
        }
    }
    patterns
}

#[test]
fn a_3bv_that_chance_would_never_give_is_built() {
    // Expert's 3BV is about 170, give or take 20.
    let hexagons_that_wrap = BoardKind { tiling: Tiling::Hex, wrap: true };
    for plain in [Level::Expert.spec(Mode::NoGuess), Level::Expert.spec_on(hexagons_that_wrap, Mode::Opening)]
    {
        let spec = plain.with_bbbv_range(Some(BbbvRange { least: 40, most: 45 })).unwrap();
        let start = spec.grid().centre();
        let layout = generate(spec, start, 1).unwrap();
        assert!((40..=45).contains(&Figures::of(&Game::new(&layout)).bbbv));
        assert_eq!((layout.mine_count(), layout.numbers()[spec.grid().index(start)]), (spec.mines(), 0));
        assert!(spec.mode() != Mode::NoGuess || grade(&layout, start).is_some());
    }
}

#[test]
fn a_board_too_sparse_to_be_hard_by_chance_is_built_to_be() {
    let spec = no_guess(300, 300, 60).with_grade(Some(Grade::Hard)).unwrap();
    let layout = generate(spec, spec.grid().centre(), 1).unwrap();
    assert_eq!((layout.mine_count(), grade(&layout, spec.grid().centre())), (60, Some(Grade::Hard)));
}

/// So every solvable board is equally likely.
#[test]
fn a_no_guess_level_is_the_first_deal_that_logic_clears() {
    for &level in Level::ALL {
        for seed in 0..30 {
            let spec = level.spec(Mode::NoGuess);
            let start = spec.grid().cell(seed as usize * 2);
            let mut rng = SeededRng::new(seed);
            let will_do = |layout: &Layout| {
                grade(layout, start).is_some_and(|found| spec.grade().is_none_or(|wanted| wanted == found))
            };
            let first = std::iter::repeat_with(|| deal::random_layout(spec, start, &mut rng)).find(will_do);
            assert_eq!(generate(spec, start, seed).ok(), first, "{level:?}, seed {seed}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_bit_board_grades_a_layout_as_the_solver_does(
        width in prop_oneof![1..12_u64, 1..59_u64],
        height in prop_oneof![4..12_u64, 4..59_u64],
        percent in 3..26_u64,
        at in 0..4000_usize,
        seed: u64,
    ) {
        let grid = Grid::new(width, height).unwrap();
        let Ok(spec) = BoardSpec::new(grid, width * height * percent / 100, Mode::Opening) else { return Ok(()) };
        let start = grid.cell(at % grid.area());
        let layout = generate(spec, start, seed).unwrap();
        let needed = grade(&layout, start);
        let mut board = BitBoard::new(grid).unwrap();
        for &allowed in Grade::ALL {
            board.begin(&layout, start);
            prop_assert!(needed.is_none() || !board.has_fifty_fifty());
            prop_assert_eq!(board.play(allowed), needed.filter(|&needed| needed <= allowed));
        }
    }
}

#[test]
fn evil_needs_hard_logic() {
    for seed in 0..10 {
        let layout = generate(Level::Evil.spec(Mode::NoGuess), Cell::new(15, 10), seed).unwrap();
        assert_eq!(grade(&layout, Cell::new(15, 10)), Some(Grade::Hard));
    }
}

#[test]
fn the_pattern_that_a_board_was_dealt_for_is_found_again() {
    use crate::rules::{Level, Pattern};
    for pattern in
        [Pattern::OneOne, Pattern::OneTwoOne, Pattern::Reduction, Pattern::MineCount, Pattern::Chain]
    {
        let spec = Level::Intermediate.spec(Mode::NoGuess).with_required_pattern(Some(pattern)).unwrap();
        for seed in 0..4 {
            let layout = generate(spec, Cell::new(3, 9), seed).unwrap();
            assert_eq!(super::first_use_of(pattern, &layout).unwrap().pattern, Some(pattern));
        }
    }
}
