use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::generator::generate;
use crate::rules::{
    BoardKind, BoardSpec, Game, Grid, Level, Mode, Move, Outcome, PlayOptions, Position, Seen, TileKind,
};
use crate::solver::{self, MoveClass};
use crate::testing::{UNUSUAL_TILES, layout, random_layout, seeded};

fn open(x: u16, y: u16) -> Input {
    Input::Move(Move::Open(Cell::new(x, y)))
}

fn event(input: Input) -> Event {
    Event { ms: 0, input }
}

/// A referee that has taken up `layout` after `inputs`.
fn after(layout: Layout, inputs: &[Input], rule: Rule, seed: u64) -> Referee {
    let events = inputs.iter().copied().map(event).collect();
    Referee::new(&Recording { layout: layout.into(), events }, rule, seed)
}

fn loses(rows: &str, before: &[Input], last: Input, rule: Rule) -> bool {
    let mut referee = after(layout(rows), before, rule, 1);
    referee.follow(event(last));
    referee.playback.game.outcome() == Some(Outcome::Lost)
}

fn has_safe(rows: &str, inputs: &[Input]) -> bool {
    !solver::odds(&after(layout(rows), inputs, Rule::Fair, 0).playback.game.position())
        .unwrap()
        .safe()
        .is_empty()
}

fn bit(grid: Grid, cell: Cell) -> u32 {
    1 << grid.index(cell)
}

fn around(grid: Grid, cell: Cell) -> u32 {
    grid.neighbours(cell).map(|near| bit(grid, near)).sum()
}

fn bits_of(layout: &Layout) -> u32 {
    layout.mines().map(|mine| bit(layout.grid(), mine)).sum()
}

fn subsets(set: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}

fn hidden(position: &Position) -> u32 {
    let grid = position.grid();
    grid.cells().filter(|&cell| position.get(cell).is_hidden()).map(|cell| bit(grid, cell)).sum()
}

/// Each number, after the cells around it.
fn numbers(position: &Position) -> Vec<(u32, u8)> {
    let grid = position.grid();
    grid.cells().filter_map(|cell| Some((around(grid, cell), position.get(cell).number()?))).collect()
}

/// Every layout that fits `position`, by enumeration.
fn layouts(position: &Position) -> Vec<u32> {
    let numbers = numbers(position);
    let fits = |mines: &u32| numbers.iter().all(|&(cells, n)| (mines & cells).count_ones() == u32::from(n));
    subsets(hidden(position))
        .filter(|mines| Some(mines.count_ones()) == position.mines())
        .filter(fits)
        .collect()
}

/// The standing of opening `cells`, straight from the definitions.
fn standing_by_enumeration(position: &Position, cells: u32) -> MoveClass {
    let (grid, layouts, numbers) = (position.grid(), layouts(position), numbers(position));
    let mines = layouts.iter().fold(u32::MAX, |all, layout| all & layout);
    let safe = layouts.iter().fold(hidden(position), |all, layout| all & !layout);
    let undecided = hidden(position) & !mines & !safe;
    let rings: Vec<_> = grid.cells().map(|cell| (bit(grid, cell), around(grid, cell))).collect();
    let is_pocket = |set: u32| {
        let rest = undecided & !set;
        rings.iter().all(|&(cell, ring)| cell & set == 0 || ring & (rest | safe) == 0)
            && numbers.iter().all(|&(ring, _)| ring & set == 0 || ring & rest == 0)
            && layouts.iter().all(|layout| (layout & set).count_ones() == (layouts[0] & set).count_ones())
    };
    match cells & undecided {
        _ if cells & mines != 0 => MoveClass::Mine,
        0 => MoveClass::Safe,
        _ if safe == 0 => MoveClass::Forced,
        guessed if subsets(undecided & !guessed).any(|more| is_pocket(guessed | more)) => MoveClass::Forced,
        _ => MoveClass::Needless,
    }
}

/// A layout of up to `most_cells` cells, with a marked start. Its kind of board, its size, and whether it has
/// holes and silent tiles are all drawn from `seed`.
fn small_layout(most_cells: usize, mines: usize, seed: u64) -> Layout {
    let mut rng = SeededRng::branch(seed, 1);
    let kind = BoardKind::ALL[rng.below(BoardKind::ALL.len())];
    let unusual = UNUSUAL_TILES[rng.below(UNUSUAL_TILES.len())];
    loop {
        let width = 2 + rng.below(most_cells / 2 - 1);
        let height = 1 + rng.below(most_cells / width);
        if width * height > mines + 2
            && let Ok(grid) = Grid::new(width as u64, height as u64).unwrap().with_kind(kind)
        {
            let start = grid.cell(rng.below(grid.area()));
            let layout =
                random_layout(grid, mines, unusual, rng.below(1 << 30) as u64).with_start(Some(start));
            if layout.start().is_some() {
                return layout;
            }
        }
    }
}

/// Mostly moves that survive on the layout as it is, so that games get somewhere.
fn any_move(referee: &Referee, rng: &mut SeededRng) -> Input {
    let (layout, grid) = (&referee.layout, referee.layout.grid());
    let cell = grid.cell(rng.below(grid.area()));
    match rng.below(16) {
        0 => Input::Undo,
        1..=3 => Input::Move(Move::Flag(cell)),
        4..=7 => Input::Move(Move::Chord(cell)),
        8..=13 if layout.is_mine(cell) => Input::Move(Move::Flag(cell)),
        _ => Input::Move(Move::OpenOrChord(cell)),
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn every_move_ends_as_the_rule_says(mines in 2..8_usize, strict: bool, seed: u64) {
        let dealt = small_layout(18, mines, seed);
        let grid = dealt.grid();
        let start = dealt.start().unwrap();
        let silent: u32 = dealt.silent_tiles().map(|cell| bit(grid, cell)).sum();
        let mut rng = SeededRng::branch(seed, u64::MAX);
        let rule = Rule::of(Some(Mode::Fair), strict).unwrap();
        let mut inputs = vec![open(start.x, start.y)];
        let mut referee = after(dealt, &inputs, rule, seed);
        for _ in 0..40 {
            let input = any_move(&referee, &mut rng);
            let (game, old) = (referee.playback.game.clone(), referee.layout.clone());
            let mut resumed = after((*old).clone(), &inputs, rule, seed);
            let instant = referee.is_instant(input);
            let with_moved_mines = referee.follow(event(input));
            prop_assert_eq!(&with_moved_mines, &resumed.follow(event(input)));
            prop_assert!(!instant || with_moved_mines.is_none());
            let new = with_moved_mines.unwrap_or(old.clone());
            prop_assert_eq!(new.mine_count() as usize, mines);
            prop_assert!(new.grid() == grid && new.unusual_tiles().eq(old.unusual_tiles()));
            prop_assert!(new.unusual_tiles().all(|(cell, _)| !new.is_mine(cell)));

            let targets = match input {
                Input::Move(played) if game.outcome().is_none() => tile::cells_opened_by(grid, played, |cell| game.tile(cell)),
                _ => Vec::new(),
            };
            let cells: u32 = targets.iter().map(|&cell| bit(grid, cell)).sum();
            let hits = |mines: &u32| mines & cells != 0;
            let mut fitting = layouts(&game.position());
            fitting.retain(|mines| mines & silent == 0);
            let marked = old.start().map_or(0, |start| bit(grid, start));
            let must_lose = match (cells & !marked != 0).then(|| standing_by_enumeration(&game.position(), cells)) {
                Some(MoveClass::Forced) => fitting.iter().all(hits),
                Some(MoveClass::Needless) if strict => fitting.iter().any(|mines| hits(mines) && mines & marked == 0),
                _ => hits(&bits_of(&old)),
            };
            prop_assert_eq!(hits(&bits_of(&new)), must_lose, "{:?} on {:?}", input, game.position());
            prop_assert_eq!(new == old, hits(&bits_of(&old)) == must_lose);

            // On the new layout, the log comes to just what the player sees.
            let log = Recording { layout: old, events: inputs.iter().copied().map(event).collect() };
            inputs = events_replayable_on(&log, &new).unwrap_or(log.events).iter().map(|event| event.input).chain([input]).collect();
            let replayed = after((*new).clone(), &inputs, rule, seed).playback.game;
            prop_assert_eq!((replayed.position(), replayed.outcome()), (referee.playback.game.position(), referee.playback.game.outcome()));
        }
    }

    #[test]
    fn a_standing_is_what_enumeration_finds(mines in 3..10_usize, seed: u64) {
        let dealt = small_layout(24, mines, seed);
        let grid = dealt.grid();
        let mut game = Game::new(&dealt);
        let mut rng = SeededRng::branch(seed, 2);
        for cell in grid.cells().filter(|&cell| !dealt.is_mine(cell) && rng.below(3) > 0) {
            game.play(Move::Open(cell), PlayOptions::default());
        }
        let position = game.position();
        for cell in grid.cells().filter(|&cell| position.get(cell) == Seen::Hidden) {
            let classify_move = Solver::new(&position).classify_move(&[cell]);
            prop_assert_eq!(classify_move, Some(standing_by_enumeration(&position, bit(grid, cell))), "{} in {:?}", cell, position);
        }
    }
}

#[test]
fn relaid_layouts_are_uniform() {
    for (rows, before, guess) in [
        ("*..../.*..*/...*.", vec![open(1, 0), open(4, 0)], Cell::new(0, 0)),
        ("*.*..*./...*.../*....*.", vec![open(1, 1), open(5, 1), open(0, 1), Input::Undo], Cell::new(3, 1)),
        (".*.*.*/*..*../.*...*", vec![open(1, 1), open(2, 1), open(4, 1)], Cell::new(1, 0)),
    ] {
        let dealt = layout(rows);
        let allowed = layouts(&after(dealt.clone(), &before, Rule::Fair, 0).playback.game.position());
        let clear = allowed.into_iter().filter(|mines| mines & bit(dealt.grid(), guess) == 0);
        let mut draws: BTreeMap<_, _> = clear.map(|mines| (mines, 0.0)).collect();
        const EACH: usize = 30;
        for seed in 0..EACH * draws.len() {
            let mut referee = after(dealt.clone(), &before, Rule::Fair, seed as u64);
            let with_moved_mines = referee.follow(event(open(guess.x, guess.y))).unwrap();
            *draws.get_mut(&bits_of(&with_moved_mines)).expect("an allowed layout") += 1.0;
        }
        let chi_squared: f64 =
            draws.values().map(|count: &f64| (count - EACH as f64).powi(2) / EACH as f64).sum();
        let freedom = draws.len() as f64 - 1.0;
        assert!(
            freedom > 30.0 && chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{chi_squared} {freedom}"
        );
    }
}

#[test]
fn a_sealed_pocket_is_forced_while_a_safe_cell_waits_elsewhere() {
    let (rows, before) = ("*..*../...*..", [open(1, 0), open(1, 1), open(2, 0), open(2, 1), open(5, 0)]);
    let flag = Input::Move(Move::Flag(Cell::new(5, 1)));
    let before = [&[flag], &before[..]].concat();
    assert!(has_safe(rows, &before));
    assert!(!loses(rows, &before, open(0, 0), Rule::Strict));
    assert!(!loses(rows, &before, open(0, 1), Rule::Strict));
    assert!(loses(rows, &before, open(3, 0), Rule::Fair));
}

#[test]
fn a_chord_on_a_wrong_flag_is_forgiven_if_the_guess_is_forced() {
    let before = [open(1, 0), open(1, 1), Input::Move(Move::Flag(Cell::new(0, 1)))];
    assert!(!has_safe("*./..", &before));
    assert!(!loses("*./..", &before, Input::Move(Move::Chord(Cell::new(1, 0))), Rule::Fair));
}

#[test]
fn strict_goes_by_what_is_on_the_board_and_not_by_what_was_undone() {
    let (rows, before) = (".*...*.*.", [open(0, 0), open(2, 0)]);
    assert!(!loses(rows, &before, open(8, 0), Rule::Fair));
    assert!(loses(rows, &before, open(8, 0), Rule::Strict));
    assert!(loses(rows, &[before[0], before[1], open(8, 0), Input::Undo], open(8, 0), Rule::Strict));
}

#[test]
fn a_forced_guess_is_forgiven_after_an_undone_loss() {
    assert!(!loses(".*.*..", &[open(0, 0)], open(3, 0), Rule::Fair));
    assert!(!loses(".*.*..", &[open(0, 0), open(1, 0), Input::Undo], open(3, 0), Rule::Fair));
}

/// `rows` with the tile at `silent` made silent.
fn with_silent_tile(rows: &str, silent: Cell) -> Layout {
    layout(rows).with_tile_kinds(|cell| if cell == silent { TileKind::Silent } else { TileKind::Ordinary })
}

#[test]
fn strict_lays_no_mine_on_a_silent_tile() {
    let dealt = with_silent_tile(".*...*.*.", Cell::new(8, 0));
    let mut referee = after(dealt, &[open(0, 0), open(2, 0)], Rule::Strict, 1);
    assert_eq!(referee.follow(event(open(8, 0))), None);
    assert_eq!(referee.playback.game.position().get(Cell::new(8, 0)), Seen::Silent);
}

#[test]
fn an_undone_silent_tile_stays_in_the_log_when_the_mines_beside_it_move() {
    let silent = Cell::new(0, 0);
    let events = vec![event(open(0, 0)), event(Input::Undo)];
    let log = Recording { layout: with_silent_tile(".*..", silent).into(), events };
    assert_eq!(events_replayable_on(&log, &with_silent_tile("...*", silent)), None);
}

#[test]
fn a_position_too_tangled_to_count_gives_the_player_the_doubt() {
    let grid = Grid::new(80, 80).unwrap();
    let dealt = generate(BoardSpec::new(grid, 2200, Mode::Classic).unwrap(), grid.centre(), 3).unwrap();
    let spaced = grid.cells().filter(|&cell| cell.x % 2 == 0 && cell.y % 2 == 0 && !dealt.is_mine(cell));
    let before: Vec<_> = spaced.map(|cell| open(cell.x, cell.y)).collect();
    let mut referee = after(dealt.clone(), &before, Rule::Strict, 0);
    let position = referee.playback.game.position();
    let odds = solver::odds(&position).unwrap();
    assert!(!odds.is_exact());
    let is_doubtful = |&cell: &Cell| dealt.is_mine(cell) && odds.chance(cell) < Some(0.4);
    let guess = grid.within(grid.centre(), 8).find(is_doubtful).unwrap();
    let with_moved_mines = referee.follow(event(open(guess.x, guess.y))).unwrap();
    assert_eq!((with_moved_mines.is_mine(guess), with_moved_mines.mine_count()), (false, 2200));
    assert_eq!(
        after((*with_moved_mines).clone(), &before, Rule::Strict, 0).playback.game.position(),
        position
    );
}

#[test]
fn the_solver_wins_every_fair_game() {
    let custom =
        |width, height, mines| BoardSpec::new(Grid::new(width, height).unwrap(), mines, Mode::Fair).unwrap();
    let large = [(Level::Expert.spec(Mode::Fair), 60), (custom(30, 16, 170), 15)];
    let tiny = [custom(4, 4, 6), custom(5, 5, 15), custom(6, 6, 20), custom(2, 9, 7), custom(1, 12, 5)];
    for (spec, games) in large.into_iter().chain(tiny.map(|spec| (spec, 60))) {
        for seed in 0..games {
            assert_eq!(crate::autoplay::play(spec, seed), Ok(Outcome::Won), "{spec:?}, seed {seed}");
        }
    }
}

#[test]
fn the_solver_wins_every_fair_game_on_every_kind_of_board() {
    for kind in BoardKind::ALL {
        for (width, height, mines, games) in [(30, 16, 110, 3), (6, 6, 14, 4), (3, 4, 3, 20), (4, 4, 6, 20)] {
            let grid = Grid::new(width, height).unwrap().with_kind(kind).unwrap();
            let spec = BoardSpec::new(grid, mines, Mode::Fair).unwrap();
            for seed in 0..games {
                assert_eq!(crate::autoplay::play(spec, seed), Ok(Outcome::Won), "{spec:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_fair_board_is_dealt_as_an_opening_board_is() {
    let deal = |mode| generate(Level::Expert.spec(mode), Cell::new(4, 5), 7).unwrap();
    assert_eq!(deal(Mode::Fair), deal(Mode::Opening));
}
