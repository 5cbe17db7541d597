//! Measuring a level, searching for one, and the daily level.

use std::collections::HashSet;

use jiff::civil::{Date, date};

use super::search::{Aims, FoundLevel, NoLevel, search};
use super::{LogicLevel, daily, has_unexplained_step, walk};
use crate::formats::level::read_shape;
use crate::rng::SeededRng;
use crate::rules::{Cell, Game, Move, PlayOptions, Position, TileKind};
use crate::solver::{analyze, odds};
use crate::testing::layout_of_each_combination;

/// Plays what single numbers prove, adding to the `mines` that are known, and says whether they proved anything.
fn play_single_numbers(game: &mut Game, mines: &mut HashSet<Cell>) -> bool {
    let position = game.position();
    let mut proved_any = false;
    for cell in position.grid().cells() {
        let Some(number) = position.get(cell).number() else { continue };
        let (known, unknown): (Vec<_>, Vec<_>) =
            position.hidden_around(cell).partition(|near| mines.contains(near));
        if known.len() == usize::from(number) {
            for &safe in &unknown {
                proved_any |= game.play(Move::Open(safe), PlayOptions::default());
            }
        } else if known.len() + unknown.len() == usize::from(number) {
            mines.extend(unknown);
            proved_any = true;
        }
    }
    proved_any
}

/// Counts stalls as the docs define them, from the odds alone. It fails with the position that needs a guess.
fn stalls_by_definition(level: &LogicLevel) -> Result<u32, Position> {
    let mut game = level.start();
    let mut mines = HashSet::new();
    let mut stalls = 0;
    loop {
        while play_single_numbers(&mut game, &mut mines) {}
        if game.outcome().is_some() {
            return Ok(stalls);
        }
        let odds = odds(&game.position()).unwrap();
        if odds.safe().is_empty() {
            return Err(game.position());
        }
        stalls += 1;
        mines.extend(game.grid().cells().filter(|&cell| odds.chance(cell) == Some(1.0)));
        for safe in odds.safe() {
            game.play(Move::Open(safe), PlayOptions::default());
        }
    }
}

#[test]
fn stalls_and_guesses_are_as_defined_on_every_kind_of_board() {
    let mut stalled = 0;
    let mut stuck = 0;
    for seed in 0..25 {
        for layout in layout_of_each_combination(6, 6, 8, seed) {
            let mut safe: Vec<_> = layout.grid().cells().filter(|&cell| layout.is_safe_tile(cell)).collect();
            let open = SeededRng::new(seed).choose(&mut safe, 5).to_vec();
            let level = LogicLevel { layout, open };
            let walked = walk(&level).map(|walk| walk.stalls).map_err(|stuck| stuck.position);
            assert_eq!(walked, stalls_by_definition(&level), "{level}");
            stalled += u32::from(walked.as_ref().is_ok_and(|&stalls| stalls > 0));
            stuck += u32::from(walked.is_err());
        }
    }
    assert!(stalled > 30 && stuck > 30, "{stalled} stalled and {stuck} stuck");
}

#[test]
fn a_guess_is_shown_where_it_is_needed() {
    let level: LogicLevel = "o..*\n....".parse().unwrap();
    let stuck = walk(&level).unwrap_err();
    assert_eq!(stuck.undecided, [Cell::new(3, 0), Cell::new(3, 1)]);
    assert_eq!(stuck.position.get(Cell::new(2, 1)).number(), Some(1));
    assert!(stuck.is_proved);
    assert!(has_unexplained_step(&level));
}

#[test]
fn a_silent_tile_gives_no_number_to_go_on() {
    assert_eq!(walk(&"o..*.*".parse().unwrap()).unwrap_err().undecided.len(), 2);
    assert_eq!(walk(&"o.q*.*".parse().unwrap()).unwrap_err().undecided.len(), 3);
}

#[test]
fn a_tile_that_no_number_touches_takes_the_mine_count() {
    let walk = walk(&"o.*.".parse().unwrap()).unwrap();
    assert_eq!(walk.stalls, 1);
    assert_eq!(Vec::from_iter(walk.counting_steps()), [0]);
    assert_eq!(walk.runs(), [2, 1]);
}

#[test]
fn a_level_whose_hint_only_names_its_numbers_is_caught() {
    let level = "...o**\n.....o\n.**o..\n.o.*o*\no***o*\no...*o".parse().unwrap();
    assert!(walk(&level).is_ok());
    assert!(has_unexplained_step(&level));
}

const SQUARES: &str = "~......~\n........\n........\n........\n........\n........\n~......~";
const AIMS: Aims = Aims {
    mines: 12,
    silent: 0,
    stalls: 4,
    most_open: 4,
    most_numbers: 5,
    hard_steps: None,
    counting_steps: 0,
    widest: None,
};

/// Searches `shape`, and checks what every search promises.
fn found(shape: &str, aims: Aims) -> FoundLevel {
    let found = search(&read_shape(shape).unwrap(), &aims, 1, 3000).unwrap();
    assert_eq!(aims.missed_by(&found), [""; 0], "{}", found.level);
    assert_eq!(stalls_by_definition(&found.level), Ok(aims.stalls), "{}", found.level);
    assert!(found.level.open.len() <= aims.most_open);
    assert_eq!(found.level.to_string().parse::<LogicLevel>().unwrap(), found.level);
    found
}

/// Clears `level` by its hints. Gives the most numbers that any step read, and whether any used the mine count.
fn follow_hints(level: &LogicLevel) -> (usize, bool) {
    let mut game = level.start();
    let mut steps = Vec::new();
    while game.outcome().is_none() {
        let hint = analyze(&game.position(), None).unwrap().hint.unwrap();
        game.play(Move::Open(hint.cell), PlayOptions::default());
        steps.extend(hint.steps);
    }
    (steps.iter().map(|step| step.clues.len()).max().unwrap(), steps.iter().any(|step| step.uses_mine_total))
}

#[test]
fn the_search_meets_its_aims_on_each_kind_of_board() {
    for (kind, stalls) in [("", 7), ("tiling: hex\n", 3), ("wrap: yes\n", 5)] {
        let level = found(&format!("{kind}{SQUARES}"), Aims { stalls, silent: 3, ..AIMS }).level;
        let layout = &level.layout;
        assert_eq!((layout.mine_count(), layout.silent_tiles().count(), layout.holes().count()), (12, 3, 4));
    }
}

#[test]
fn the_mine_count_is_needed_only_if_it_is_asked_for() {
    let uses_count = |counting_steps| follow_hints(&found(SQUARES, Aims { counting_steps, ..AIMS }).level).1;
    assert!(uses_count(1));
    assert!(!uses_count(0));
}

#[test]
fn a_hard_step_reads_no_more_numbers_than_are_allowed() {
    let level = found(SQUARES, Aims { hard_steps: Some(1), most_numbers: 4, ..AIMS }).level;
    let (most_numbers, _) = follow_hints(&level);
    assert!((3..=4).contains(&most_numbers), "{most_numbers}");
}

#[test]
fn a_narrow_path_has_few_safe_tiles_at_every_stall() {
    let FoundLevel { level, walk } = found(SQUARES, Aims { widest: Some(2), ..AIMS });
    for &stall in &walk.each_stall {
        assert!(odds(&walk.position_at(&level.start(), stall)).unwrap().safe().len() <= 2);
    }
}

#[test]
fn the_tiles_that_a_shape_fixes_stay() {
    let level = found(&SQUARES.replacen("........", ".*..oq..", 1), Aims { mines: 11, ..AIMS }).level;
    assert!(level.layout.is_mine(Cell::new(1, 1)));
    assert!(level.open.contains(&Cell::new(4, 1)));
    assert!(
        level.layout.tile_kind(Cell::new(5, 1)) == TileKind::Silent && !level.open.contains(&Cell::new(5, 1))
    );
}

#[test]
fn a_shape_that_can_hold_no_level_is_refused() {
    let cause =
        |shape, mines| search(&read_shape(shape).unwrap(), &Aims { mines, ..AIMS }, 1, 10).unwrap_err();
    assert_eq!(cause("...\n...", 6), NoLevel::NoRoom { free: 6, added: 6 });
    assert_eq!(cause("*q~...\n~~~...", 1), NoLevel::NoDeal);
}

/// Some days in a row, from a Monday.
fn days(count: usize) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(date(2027, 1, 4)), |date| date.tomorrow().ok()).take(count)
}

#[test]
fn daily_levels_vary_and_get_harder_through_the_week() {
    let levels: Vec<_> = days(14).map(|date| daily(date).unwrap()).collect();
    for level in &levels {
        assert_eq!(&level.to_string().parse::<LogicLevel>().unwrap(), level);
        assert!(!has_unexplained_step(level), "{level}");
    }
    for week in levels.chunks(7) {
        let stalls: Vec<_> = week.iter().map(|level| stalls_by_definition(level).unwrap()).collect();
        assert!(stalls.is_sorted() && stalls[0] == 1 && stalls[6] >= 8, "{stalls:?}");
    }
    let kinds: HashSet<_> = levels.iter().map(|level| level.layout.grid().kind()).collect();
    let shapes: HashSet<_> = levels.iter().map(|level| Vec::from_iter(level.layout.holes())).collect();
    assert!(kinds.len() == 3 && shapes.len() >= 10);
}

#[test]
fn the_first_and_last_dates_have_levels() {
    for date in [Date::MIN, Date::MAX] {
        assert!(walk(&daily(date).unwrap()).is_ok());
    }
}

/// If this fails, the change would give players other levels for days that they have already played.
#[test]
fn past_dates_keep_their_levels() {
    let checksums: Vec<_> = days(14).map(|date| daily(date).unwrap().checksum()).collect();
    assert_eq!(
        checksums,
        [
            275563949, 2551061928, 4232339886, 1588907595, 2970345385, 2154588048, 3180547008, 3816111569,
            2379614501, 2160249159, 691532079, 2685966533, 3221003559, 3613246255
        ]
    );
}
