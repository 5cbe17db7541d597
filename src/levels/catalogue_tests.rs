//! Proves every level that comes with the game, and checks what `docs/levels.md` says about their worlds.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{LEVELS_PER_WORLD, LevelId, LogicLevel, Walk, built_in, has_unexplained_step, walk};
use crate::rules::{BoardKind, Layout, Move, Outcome, PlayOptions, Tiling};
use crate::solver::hint::{Reasoning, hint};

/// The most columns and rows that show whole at 360x640, with tiles that a finger can hit.
const LARGEST: (u16, u16) = (12, 14);
/// The same for a level that wraps, whose far sides are drawn too.
const LARGEST_WRAPPING: (u16, u16) = (10, 12);
/// The fewest stalls in the last level of a world. Two hexagons share fewer neighbours, so they stall less.
const LAST_STALLS_ON_SQUARES: u32 = 15;
const LAST_STALLS_ON_HEXAGONS: u32 = 10;
/// The most stalls in the first level of a world, which is there to teach.
const MOST_FIRST_STALLS: u32 = 2;
/// The most tiles from one stall to the next. It is the longest run in the levels as they were chosen.
const LONGEST_RUN: usize = 14;

struct WalkedLevel {
    id: LevelId,
    level: LogicLevel,
    walk: Walk,
}

static LEVELS: LazyLock<Vec<WalkedLevel>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for (id, level) in built_in() {
        let walk = walk(&level).unwrap_or_else(|stuck| panic!("{id} needs a guess: {:?}", stuck.undecided));
        levels.push(WalkedLevel { id, level, walk });
    }
    levels
});

fn worlds() -> impl Iterator<Item = &'static [WalkedLevel]> {
    LEVELS.chunks(LEVELS_PER_WORLD.into())
}

/// The ideas beyond plain squares that a level uses.
fn ideas(WalkedLevel { level, walk, .. }: &WalkedLevel) -> BTreeSet<&'static str> {
    let grid = level.layout.grid();
    let ideas = [
        ("holes", level.layout.holes().count() > 0),
        ("silent tiles", level.layout.silent_tiles().count() > 0),
        ("counting", walk.counting_steps().count() > 0),
        ("hexagons", grid.tiling() == Tiling::Hex),
        ("wrapping", grid.wraps()),
    ];
    ideas.into_iter().filter(|&(_, is_used)| is_used).map(|(idea, _)| idea).collect()
}

#[test]
fn following_the_hints_clears_every_level_and_each_gives_its_reasons() {
    assert_eq!(LEVELS.len(), 96);
    for WalkedLevel { id, level, .. } in LEVELS.iter() {
        let mut game = level.start();
        let mut last_move = None;
        while game.outcome().is_none() {
            let hint = hint(&game.position(), &[], last_move)
                .unwrap_or_else(|| panic!("{id}: no hint after {last_move:?}"));
            for step in &hint.steps {
                assert_ne!(step.reasoning, Reasoning::ByExhaustion, "{id}: {}", hint.cell);
            }
            assert!(game.play(Move::Open(hint.cell), PlayOptions::default()), "{id}: {}", hint.cell);
            last_move = Some(hint.cell);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "{id}");
    }
}

#[test]
fn no_stall_needs_the_hint_that_only_names_its_numbers() {
    for WalkedLevel { id, level, .. } in LEVELS.iter() {
        assert!(!has_unexplained_step(level), "{id}");
    }
}

#[test]
fn each_world_starts_gently_never_gets_easier_and_ends_on_its_hardest_level() {
    for world in worlds() {
        let [first, .., last_but_one, last] = world else { panic!("a world has twelve levels") };
        let stalls: Vec<_> = world.iter().map(|level| level.walk.stalls).collect();
        assert!((1..=MOST_FIRST_STALLS).contains(&first.walk.stalls), "{}: {stalls:?}", first.id);
        assert!(stalls.is_sorted(), "from {}: {stalls:?}", first.id);
        assert!(last.walk.stalls > last_but_one.walk.stalls, "{}: {stalls:?}", last.id);
        let fewest = match last.level.layout.grid().tiling() {
            Tiling::Square => LAST_STALLS_ON_SQUARES,
            Tiling::Hex => LAST_STALLS_ON_HEXAGONS,
        };
        assert!(last.walk.stalls >= fewest, "{}: {stalls:?}", last.id);
    }
}

#[test]
fn every_level_uses_the_idea_of_its_world_and_none_that_is_yet_to_be_taught() {
    let order = ["holes", "silent tiles", "counting", "hexagons", "wrapping"];
    for level in LEVELS.iter() {
        let used = ideas(level);
        let id = &level.id;
        match id.world().expect("a built-in level has a world") {
            1 => assert!(used.is_empty(), "{id}: {used:?}"),
            world @ 2..=6 => {
                let taught = &order[..usize::from(world) - 1];
                assert!(used.contains(taught[taught.len() - 1]), "{id}: {used:?}");
                assert!(used.iter().all(|idea| taught.contains(idea)), "{id}: {used:?}");
            }
            _ => assert!(used.iter().filter(|&&idea| idea != "holes").count() >= 2, "{id}: {used:?}"),
        }
    }
}

#[test]
fn the_first_wrapping_level_cannot_be_cleared_without_crossing_a_side() {
    let first =
        &LEVELS.iter().find(|level| ideas(level).contains("wrapping")).expect("some level wraps").level;
    let flat = first.layout.grid().with_kind(BoardKind::PLAIN).expect("any size can be plain");
    let layout = Layout::from_fn(flat, |cell| first.layout.is_mine(cell));
    assert!(walk(&LogicLevel { layout, open: first.open.clone() }).is_err());
}

#[test]
fn no_level_goes_long_without_a_stall() {
    for WalkedLevel { id, walk, .. } in LEVELS.iter() {
        let mut runs = walk.runs();
        runs[0] -= walk.shown_at_start;
        assert!(runs.iter().all(|&run| run <= LONGEST_RUN), "{id}: {runs:?}");
    }
}

#[test]
fn every_level_fits_a_phone() {
    for WalkedLevel { id, level, .. } in LEVELS.iter() {
        let grid = level.layout.grid();
        let (columns, rows) = if grid.wraps() { LARGEST_WRAPPING } else { LARGEST };
        assert!(grid.width() <= columns && grid.height() <= rows, "{id} is {grid}");
    }
}

#[test]
fn no_two_levels_have_the_same_shape() {
    let mut shapes = BTreeSet::new();
    for WalkedLevel { id, level, .. } in LEVELS.iter() {
        let holes: Vec<_> = level.layout.holes().collect();
        assert!(shapes.insert((level.layout.grid(), holes)), "{id}");
    }
}
