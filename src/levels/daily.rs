//! The level of the day: gentle on Monday, and hard on Sunday.
//!
//! It rests only on the date, a fixed random stream and what can be proved, and uses whole numbers alone. So
//! it is the same on every machine, and no tuning of the hints or of `search.rs` can change it. Every number
//! in this file is part of it: change one, and past days get other levels.

use jiff::civil::Date;

use super::LogicLevel;
use super::draft::Draft;
use super::walk::{Limits, Logic, Walk, walk_within};
use crate::rng::SeededRng;
use crate::rules::{BoardKind, Cell, Grid, Layout, TileKind, Tiling};

/// Keeps the daily level's random numbers apart from those of any board with the same seed.
const RANDOM_BRANCH: u64 = 0x6c65_7665_6c73;
/// The most tiles that it aims to open at the start, before blanks open more.
const MOST_OPEN: usize = 6;
/// From Friday on, the mine count may be needed among this many tiles, which are few enough to try by hand.
const MOST_TILES_COUNTED: usize = 6;

/// What one day of the week asks for.
struct Difficulty {
    width: u64,
    height: u64,
    /// The percentage of tiles that are mines, on squares.
    mine_percent: usize,
    stalls: u32,
    /// The most steps that one or two numbers cannot make.
    most_hard_steps: usize,
}

/// From Monday to Sunday. Each size fits a phone, even if it wraps.
const WEEK: [Difficulty; 7] = [
    Difficulty { width: 8, height: 8, mine_percent: 17, stalls: 1, most_hard_steps: 0 },
    Difficulty { width: 9, height: 8, mine_percent: 19, stalls: 2, most_hard_steps: 0 },
    Difficulty { width: 9, height: 9, mine_percent: 20, stalls: 3, most_hard_steps: 0 },
    Difficulty { width: 9, height: 10, mine_percent: 21, stalls: 5, most_hard_steps: 0 },
    Difficulty { width: 9, height: 10, mine_percent: 22, stalls: 6, most_hard_steps: 1 },
    Difficulty { width: 10, height: 10, mine_percent: 23, stalls: 8, most_hard_steps: 2 },
    Difficulty { width: 10, height: 11, mine_percent: 23, stalls: 10, most_hard_steps: 3 },
];

/// A kind of board, and what it takes to make it as hard as plain squares.
struct Variety {
    kind: BoardKind,
    /// Added to the day's percentage of mines.
    more_mine_percent: usize,
    silent_percent: usize,
    /// The search ends after this many changes, even if it is short of its aim. Each number allows about the
    /// same time: small boards of hexagons are the quickest to solve, and those that wrap are the slowest.
    most_tries: usize,
}

const SQUARES: Variety =
    Variety { kind: BoardKind::PLAIN, more_mine_percent: 0, silent_percent: 0, most_tries: 1000 };
const SILENT_SQUARES: Variety = Variety { silent_percent: 8, ..SQUARES };
const HEXAGONS: Variety = Variety {
    kind: BoardKind { tiling: Tiling::Hex, wrap: false },
    more_mine_percent: 6,
    silent_percent: 0,
    most_tries: 1800,
};
const SILENT_HEXAGONS: Variety = Variety { more_mine_percent: 4, silent_percent: 10, ..HEXAGONS };
const WRAPPING: Variety = Variety {
    kind: BoardKind { tiling: Tiling::Square, wrap: true },
    more_mine_percent: 1,
    silent_percent: 0,
    most_tries: 500,
};
const SILENT_WRAPPING: Variety = Variety { silent_percent: 8, ..WRAPPING };

// Days take these in turn, and the outlines too. The lengths of the lists have no factor in common with each
// other or with the week, so every combination comes round.
const GENTLE_VARIETIES: &[Variety] = &[SQUARES, HEXAGONS, SILENT_SQUARES, WRAPPING, SILENT_HEXAGONS];
const HARD_VARIETIES: &[Variety] = &[SQUARES, WRAPPING, SILENT_SQUARES, SILENT_WRAPPING];
/// A search as short as this one often fails to give hexagons more stalls than this.
const MOST_STALLS_ON_HEXAGONS: u32 = 3;

/// Says whether a shape has a tile at a place. The place is how far across and how far up or down it is from
/// the middle, each as a percentage of the way to the edge.
type Outline = fn(u32, u32) -> bool;

const RECTANGLE: Outline = |_, _| true;
const OCTAGON: Outline = |across, down| across + down <= 135;
const HOURGLASS: Outline = |across, down| across <= down + 50;
const FRAME: Outline = |across, down| across.max(down) > 27;
const CROSS: Outline = |across, down| across.min(down) <= 58;
const BUTTERFLY: Outline = |across, down| down <= across + 50;
const RING: Outline = |across, down| (30..=110).contains(&(across * across + down * down).isqrt());
const LETTER_H: Outline = |across, down| across > 27 || down < 50;
const WINDOWS: Outline = |across, down| !(33..=56).contains(&across) || !(33..=56).contains(&down);

const OUTLINES: [Outline; 9] =
    [RECTANGLE, OCTAGON, HOURGLASS, FRAME, CROSS, BUTTERFLY, RING, LETTER_H, WINDOWS];

/// The level of the day for `date`, which is the same for everyone and in every release.
///
/// ```
/// let sunday = jiff::civil::date(2027, 1, 3);
/// let level = minesweeper::levels::daily(sunday).expect("every date has a level");
/// assert!(minesweeper::levels::walk(&level).is_ok_and(|walk| walk.stalls >= 6));
/// ```
pub fn daily(date: Date) -> Option<LogicLevel> {
    let day = date.since(Date::MIN).ok()?.get_days() as usize;
    let difficulty = &WEEK[date.weekday().to_monday_zero_offset() as usize];
    let varieties =
        if difficulty.stalls <= MOST_STALLS_ON_HEXAGONS { GENTLE_VARIETIES } else { HARD_VARIETIES };
    let variety = &varieties[day % varieties.len()];
    let grid = Grid::new(difficulty.width, difficulty.height).ok()?.with_kind(variety.kind).ok()?;

    let mut rng = SeededRng::branch(day as u64, RANDOM_BRANCH);
    let mut draft = Draft::new(&shape(grid, OUTLINES[day % OUTLINES.len()]));
    let tiles = draft.free_count();
    let mines = tiles * (difficulty.mine_percent + variety.more_mine_percent) / 100;
    draft.deal(mines, tiles * variety.silent_percent / 100, &mut rng);
    difficulty.improve(draft, variety.most_tries, &mut rng)
}

/// An empty board with holes wherever `outline` has no tile.
fn shape(grid: Grid, outline: Outline) -> LogicLevel {
    let width = u32::from(grid.width());
    let height = u32::from(grid.height());
    let kind_at = |cell: Cell| {
        // In half tiles, since the odd rows of hexagons sit half a tile to the right.
        let shift = if grid.tiling() == Tiling::Hex { cell.y % 2 } else { 0 };
        let across = u32::from(2 * cell.x + shift).abs_diff(width - 1) * 100 / width;
        let down = (2 * u32::from(cell.y)).abs_diff(height - 1) * 100 / height;
        // The last hexagon of an odd row sticks out, and would spoil the symmetry.
        if across < 100 && outline(across, down) { TileKind::Ordinary } else { TileKind::Hole }
    };
    LogicLevel { layout: Layout::empty(grid).with_tile_kinds(kind_at), open: Vec::new() }
}

impl Difficulty {
    /// Makes `draft` solvable, and then keeps each small change that takes it no farther from the day's aim.
    fn improve(&self, mut draft: Draft, most_tries: usize, rng: &mut SeededRng) -> Option<LogicLevel> {
        let two_numbers = Limits { logic: Logic::TwoNumbers, counting_among: 0 };
        let harder = Limits { logic: Logic::Supposition, counting_among: MOST_TILES_COUNTED };
        let limits = if self.most_hard_steps == 0 { two_numbers } else { harder };

        let first_walk = draft.open_until_solvable(two_numbers, rng)?;
        let mut distance = self.distance_from_aim(&draft.level(), &first_walk);
        for _ in 0..most_tries {
            if distance == 0 {
                break;
            }
            let Some(next) = draft.changed(rng) else { continue };
            let level = next.level();
            let Ok(walk) = walk_within(&level, limits) else { continue };
            let next_distance = self.distance_from_aim(&level, &walk);
            if next_distance <= distance && walk.hard_steps.len() <= self.most_hard_steps {
                draft = next;
                distance = next_distance;
            }
        }
        Some(draft.level())
    }

    /// It is 0 for a level with the day's stalls and few open tiles, that shows at most a third of itself at the
    /// start, and in which no run between stalls is much longer than the others.
    fn distance_from_aim(&self, level: &LogicLevel, walk: &Walk) -> usize {
        /// A stall, or an open tile, weighs as much as this many tiles of a long run.
        const WEIGHT: usize = 12;
        let stalls = walk.stalls.abs_diff(self.stalls) as usize;
        let open = level.open.len().saturating_sub(MOST_OPEN);
        // An even share of the level, and a fifth of the level more.
        let long_run = walk.opened.len() / (self.stalls as usize + 1) + walk.opened.len() / 5;
        let overrun: usize = walk.runs().iter().map(|run| run.saturating_sub(long_run)).sum();
        let given_away = walk.shown_at_start.saturating_sub(walk.opened.len() / 3);
        (stalls + open) * WEIGHT + overrun + given_away
    }
}
