//! `minesweeper stats --csv`: every game, a line each.
//!
//! Every field is a number, a date or a fixed word, so none needs quoting or can be a formula.

use std::io::{self, Write};

use rayon::prelude::*;

use crate::replay::{Luck, Replay};
use crate::store::{Record, Store};

/// Replays are reviewed this many at a time, so that the first lines come at once.
const GAMES_PER_BATCH: usize = 256;

/// A finished game, from which one line is made.
struct Row<'a> {
    record: &'a Record,
    /// `None` if the replay is lost.
    replay: Option<Replay>,
}

/// A column's heading, and how to get its field from a game.
type Column = (&'static str, fn(&Row) -> String);

/// Scripts rely on the order, so a new column goes last.
const COLUMNS: [Column; 23] = [
    ("ended", |game| game.record.ended_at().to_string()),
    ("width", |game| game.record.size.width().to_string()),
    ("height", |game| game.record.size.height().to_string()),
    ("mines", |game| game.record.mines.to_string()),
    ("mode", |game| game.record.category().mode_name().into()),
    ("daily", |game| or_empty(game.record.details.daily)),
    ("ranked", |game| game.record.details.ranked.to_string()),
    ("won", |game| game.record.won.to_string()),
    ("time_ms", |game| game.record.time_ms.to_string()),
    ("bbbv", |game| game.record.bbbv.to_string()),
    ("bbbv_solved", |game| game.record.bbbv_solved.to_string()),
    ("bbbv_per_s", |game| or_empty(game.record.speed())),
    ("left", |game| game.record.clicks.left.to_string()),
    ("right", |game| game.record.clicks.right.to_string()),
    ("double", |game| game.record.clicks.double.to_string()),
    ("ioe", |game| game.record.efficiency().to_string()),
    ("nf", |game| game.record.no_flags.to_string()),
    ("zini", |game| or_empty(game.replay.as_ref().map(|replay| replay.recording.layout.zini()))),
    ("luck", |game| or_empty(game.replay.as_ref().and_then(whole_luck))),
    ("logic", |game| or_empty(game.record.details.grade)),
    ("strict", |game| game.record.details.strict.to_string()),
    ("tiling", |game| game.record.size.tiling().to_string()),
    ("wrap", |game| game.record.size.wraps().to_string()),
];

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The luck of a whole game. `None` if some moves were left unjudged.
fn whole_luck(replay: &Replay) -> Option<f64> {
    let luck = Luck::of(&replay.review());
    if luck.is_complete { Some(luck.value) } else { None }
}

/// Writes the headings, and then a line for each game in `history`. Some columns need the game's replay, so
/// the lines are made in parallel, a batch at a time.
pub(super) fn write(store: &Store, history: &[Record], out: &mut impl Write) -> io::Result<()> {
    let line = |record| {
        let game = Row { record, replay: store.replay(record).ok() };
        COLUMNS.map(|(_, field)| field(&game)).join(",") + "\n"
    };
    writeln!(out, "{}", COLUMNS.map(|(name, _)| name).join(","))?;
    for batch in history.chunks(GAMES_PER_BATCH) {
        let lines: String = batch.par_iter().map(line).collect();
        out.write_all(lines.as_bytes())?;
    }
    Ok(())
}
