//! How boards and times are written.

use crate::game::keep::Records;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Level, Mode};
use crate::store::Record;

/// Text that is the same in every language.
pub(crate) fn verbatim(text: impl ToString) -> Phrase {
    phrase!("verbatim", text = text.to_string())
}

pub(crate) fn level(level: Level) -> Phrase {
    phrase!(format!("level-{level}"))
}

pub(crate) fn mode(mode: Option<Mode>) -> Phrase {
    mode.map_or(phrase!("mode-given"), |mode| phrase!(format!("mode-{mode}")))
}

pub(crate) fn shape(grid: Grid, mines: u32) -> Phrase {
    phrase!("board-shape", width = grid.width(), height = grid.height(), mines = mines)
}

/// Such as "Expert · No guess".
pub(crate) fn board((grid, mines): (Grid, u32), in_mode: Option<Mode>) -> Phrase {
    let size = Level::of(grid, mines)
        .map_or_else(|| verbatim(format!("{}×{}/{mines}", grid.width(), grid.height())), level);
    pair(size, mode(in_mode))
}

pub(crate) fn pair(first: Phrase, second: Phrase) -> Phrase {
    phrase!("pair", first = first, second = second)
}

/// Minutes and seconds, as the timer shows them.
pub(crate) fn timer(ms: u32) -> Phrase {
    verbatim(format!("{:02}:{:02}", ms / 60_000, ms / 1000 % 60))
}

/// A result, to the millisecond.
pub(crate) fn time(ms: u32) -> Phrase {
    phrase!("seconds", seconds = format!("{}.{:03}", ms / 1000, ms % 1000))
}

pub(crate) fn daily(date: jiff::civil::Date) -> Phrase {
    pair(phrase!("daily"), verbatim(date))
}

/// Where a cell is, counted from 1 as people do.
pub(crate) fn place(cell: Cell) -> Phrase {
    phrase!("place", column = cell.x + 1, row = cell.y + 1)
}

/// A finished game's 3BV, 3BV/s, clicks, IOE and NF.
pub(crate) fn figures(record: &Record) -> Phrase {
    let bbbv =
        if record.won { record.bbbv.to_string() } else { format!("{}/{}", record.bbbv_solved, record.bbbv) };
    let speed = record.speed().map_or("–".into(), |speed| format!("{speed:.2}"));
    let efficiency = format!("{:.2}", record.efficiency());
    let figures =
        phrase!("figures", bbbv = bbbv, speed = speed, clicks = record.clicks.total(), ioe = efficiency);
    if record.no_flags { pair(figures, verbatim("NF")) } else { figures }
}

/// One line to paste into a chat.
pub(crate) fn result_line(record: &Record, records: &Records) -> Phrase {
    let name =
        record.about.daily.map_or_else(|| board((record.size, record.mines), record.about.mode), daily);
    let result = if record.won { phrase!("result-won") } else { phrase!("result-lost") };
    let streak = records.daily_streak().filter(|_| record.about.daily.is_some());
    let extras = [streak, (!record.about.ranked).then(|| phrase!("unranked"))];
    [name, result, time(record.time_ms), figures(record)]
        .into_iter()
        .chain(extras.into_iter().flatten())
        .fold(phrase!("title"), pair)
}
