//! How boards, times and results are written.

use crate::formats::saved::GameDetails;
pub(crate) use crate::game::ui::{pair, verbatim};
use crate::locale::{Phrase, decimal, phrase};
use crate::rules::{BoardKind, Grade, Grid, Level, Mode, Position, Tiling};
use crate::solver::Pattern;
use crate::store::{Category, Record};
pub(crate) use crate::telling::place;

/// The name of a difficulty level.
pub(crate) fn level(level: Level) -> Phrase {
    match level {
        Level::Beginner => phrase!("level-beginner"),
        Level::Intermediate => phrase!("level-intermediate"),
        Level::Expert => phrase!("level-expert"),
        Level::Evil => phrase!("level-evil"),
        Level::Dense => phrase!("level-dense"),
    }
}

/// The name of a game mode. `None` is for a board whose mines came ready-made.
pub(crate) fn mode(mode: Option<Mode>) -> Phrase {
    match mode {
        Some(Mode::NoGuess) => phrase!("mode-no-guess"),
        Some(Mode::Fair) => phrase!("mode-fair"),
        Some(Mode::Opening) => phrase!("mode-opening"),
        Some(Mode::Classic) => phrase!("mode-classic"),
        None => phrase!("mode-given"),
    }
}

/// The name for how hard a board's deductions are asked to be. `None` means that any will do.
pub(crate) fn grade(grade: Option<Grade>) -> Phrase {
    match grade {
        None => phrase!("logic-any"),
        Some(Grade::Easy) => phrase!("logic-easy"),
        Some(Grade::Medium) => phrase!("logic-medium"),
        Some(Grade::Hard) => phrase!("logic-hard"),
    }
}

pub(crate) fn tiling(tiling: Tiling) -> Phrase {
    match tiling {
        Tiling::Square => phrase!("tiling-square"),
        Tiling::Hex => phrase!("tiling-hex"),
    }
}

/// Adds the `kind` of board to `name`, as in "Expert · Hexagons". Squares that do not wrap go unnamed.
pub(crate) fn with_kind(name: Phrase, kind: BoardKind) -> Phrase {
    match (kind.tiling, kind.wrap) {
        (Tiling::Square, false) => name,
        (Tiling::Square, true) => pair(name, phrase!("kind-wrapping")),
        (Tiling::Hex, false) => pair(name, phrase!("tiling-hex")),
        (Tiling::Hex, true) => pair(name, phrase!("kind-wrapping-hex")),
    }
}

/// Such as "30×16, 99 mines".
pub(crate) fn shape(grid: Grid, mines: u32) -> Phrase {
    phrase!("board-shape", width = grid.width(), height = grid.height(), mines = mines)
}

/// A level's name, or for any other board its figures, such as "20×10/35".
pub(crate) fn level_or_figures((grid, mines): (Grid, u32)) -> Phrase {
    match Level::of(grid, mines) {
        Some(known) => level(known),
        None => verbatim(format!("{}×{}/{mines}", grid.width(), grid.height())),
    }
}

/// A board's level or figures, and its kind, such as "20×10/35 · Hexagons".
pub(crate) fn size((grid, mines): (Grid, u32)) -> Phrase {
    with_kind(level_or_figures((grid, mines)), grid.kind())
}

/// Names the size of a position, as a level or as figures such as "20×10/35". If its total of mines is
/// unknown, or it is only part of a board, this gives just the width, the height and the kind.
pub(crate) fn position_size(position: &Position) -> Phrase {
    let grid = position.inner().cropped();
    match position.usable_mine_total() {
        Some(mines) => size((grid, mines)),
        None => with_kind(verbatim(format!("{}×{}", grid.width(), grid.height())), grid.kind()),
    }
}

/// Such as "Expert · No guess".
pub(crate) fn board(shape: (Grid, u32), in_mode: Option<Mode>) -> Phrase {
    pair(size(shape), mode(in_mode))
}

/// The name of a set of games that are compared with each other.
pub(crate) fn category(category: Category) -> Phrase {
    let name = board((category.size, category.mines), category.mode);
    if category.is_easy { pair(name, phrase!("stats-easy")) } else { name }
}

/// The name of one game: its board or, for a daily game, its date. A strict game says so.
pub(crate) fn game(shape: (Grid, u32), details: &GameDetails) -> Phrase {
    let name = match details.daily {
        Some(date) => pair(phrase!("daily"), verbatim(date)),
        None => board(shape, details.mode),
    };
    marked_strict(name, details.strict)
}

pub(crate) fn marked_strict(name: Phrase, is_strict: bool) -> Phrase {
    if is_strict { pair(name, phrase!("strict")) } else { name }
}

/// Minutes and seconds, as the timer shows them.
pub(crate) fn timer(ms: u32) -> Phrase {
    verbatim(format!("{:02}:{:02}", ms / 60_000, ms / 1000 % 60))
}

/// A result, to the millisecond.
pub(crate) fn time(ms: u32) -> Phrase {
    phrase!("seconds", seconds = decimal(f64::from(ms) / 1000.0, 3))
}

/// A time that is not a result, to the tenth of a second.
pub(crate) fn rough_time(ms: f64) -> Phrase {
    phrase!("seconds", seconds = decimal(ms / 1000.0, 1))
}

/// A share from 0 to 1, in whole percent.
pub(crate) fn percent(share: f64) -> Phrase {
    phrase!("percent", value = format!("{:.0}", share * 100.0))
}

/// 3BV/s, which a game won in one click does not have.
pub(crate) fn speed(speed: Option<f64>) -> Phrase {
    speed.map_or(verbatim("–"), |speed| phrase!("verbatim", text = decimal(speed, 2)))
}

/// A line of statistics for a finished game: its 3BV (the fewest left clicks that clear the board), 3BV a
/// second, clicks and efficiency. A lost game shows its 3BV as solved/total. "NF" is added if no flags were
/// used.
pub(crate) fn figures(record: &Record) -> Phrase {
    let bbbv =
        if record.won { record.bbbv.to_string() } else { format!("{}/{}", record.bbbv_solved, record.bbbv) };
    let figures = phrase!(
        "figures",
        bbbv = bbbv,
        speed = speed(record.speed()),
        clicks = record.clicks.total(),
        efficiency = percent(record.efficiency())
    );
    if record.no_flags { pair(figures, verbatim("NF")) } else { figures }
}

pub(crate) fn outcome(record: &Record) -> Phrase {
    if record.won { phrase!("result-won") } else { phrase!("result-lost") }
}

/// Adds to `verdict`, which judges a move, a sentence about the `pattern` of numbers that would have shown a
/// safe tile. With no pattern, the verdict is returned as it is.
pub(crate) fn with_way_forward(verdict: Phrase, pattern: Option<Pattern>) -> Phrase {
    match pattern {
        None => verdict,
        Some(Pattern::OneNumber) => phrase!("way-forward-one-number", verdict = verdict),
        Some(pattern) => phrase!("way-forward", verdict = verdict, name = pattern.name()),
    }
}
