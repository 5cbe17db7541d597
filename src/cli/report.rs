//! What `analyze` says about one document, for people and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use super::level_report::LevelReport;
use super::position::PositionReport;
use super::proof::hint_text;
use super::{count_of_mines, kind_suffix};
use crate::formats::share;
use crate::locale::printable;
use crate::replay::{self, Clicks, JudgedMove, Luck, Playback, Recording, Replay, Summary, Verdict};
use crate::rules::{Figures, Game, Layout, Outcome};
use crate::solver;

/// A proof takes a look at the whole board, so a replay's mistakes get proofs only until their boards add up to
/// this many cells. That is 20 mistakes on the largest board, and more than Expert can have.
const MOST_CELLS_IN_PROOFS: usize = 20_000_000;
/// A proof lines up with the words of its move.
const PROOF_INDENT: &str = "             ";

pub(super) enum Report<'a> {
    Layout(&'a Layout, Figures),
    Level(LevelReport<'a>),
    Position(Box<PositionReport>),
    Replay(&'a Replay, Summary, Vec<JudgedMove>),
}

impl<'a> Report<'a> {
    pub fn on_layout(layout: &'a Layout) -> Self {
        Self::Layout(layout, Figures::of(&Game::new(layout)))
    }

    pub fn on_replay(replay: &'a Replay) -> Self {
        Self::Replay(replay, replay.recording.summary(), replay.review())
    }

    /// The report as a JSON object, with the name of the `file` that it is about.
    pub fn to_json(&self, file: &str) -> Value {
        let mut fields = match self {
            Self::Layout(layout, figures) => layout_json(layout, figures),
            Self::Level(report) => level_json(report),
            Self::Position(report) => report.to_json(),
            Self::Replay(replay, summary, review) => replay_json(replay, summary, review),
        };
        fields["file"] = file.into();
        fields
    }

    /// The report as text for a terminal, starting with the name of the `file` that it is about.
    pub fn to_text(&self, file: &str) -> String {
        let body = match self {
            Self::Layout(layout, figures) => layout_text("layout", layout, figures),
            Self::Level(report) => report.to_text(),
            Self::Position(report) => report.to_text(),
            Self::Replay(replay, summary, review) => replay_text(replay, summary, review),
        };
        format!("{}: {body}", printable(file))
    }
}

/// A layout's size and measures of difficulty, as JSON. `code` is a short text for sharing the board.
///
/// `bbbv` (3BV) is the fewest left clicks that clear it, and `zini` is a count of clicks with flags and
/// chords allowed. An opening is a region of zeros, and an island is a group of numbers that touch no zero.
fn layout_json(layout: &Layout, figures: &Figures) -> Value {
    json!({
        "kind": "layout",
        "width": layout.grid().width(),
        "height": layout.grid().height(),
        "tiling": layout.grid().tiling(),
        "wrap": layout.grid().wraps(),
        "mines": layout.mine_count(),
        "bbbv": figures.bbbv,
        "openings": figures.openings,
        "islands": figures.islands,
        "zini": layout.zini(),
        "code": share::encode(layout).ok(),
    })
}

/// A level as JSON: the fields of its layout, its open tiles, and how logic clears it.
fn level_json(report: &LevelReport) -> Value {
    let layout = &report.level.layout;
    let mut fields = layout_json(layout, &Figures::of(&Game::new(layout)));
    report.add_to_json(&mut fields);
    fields
}

/// Two lines on a layout's size and difficulty, starting with the word `kind`, such as "replay".
///
/// 3BV is the fewest left clicks that clear it, and ZiNi is a count of clicks with flags and chords allowed.
/// An opening is a region of zeros, and an island is a group of numbers that touch no zero.
fn layout_text(kind: &str, layout: &Layout, Figures { bbbv, openings, islands, .. }: &Figures) -> String {
    format!(
        "{kind}, {}{} with {}\n  3BV {bbbv}, openings {openings}, islands {islands}, ZiNi {}\n",
        layout.grid(),
        kind_suffix(layout.grid()),
        count_of_mines(layout.mine_count()),
        layout.zini()
    )
}

/// A replay as JSON: the fields of its layout, the player's result and clicks, and a verdict on each move.
fn replay_json(replay: &Replay, summary: &Summary, review: &[JudgedMove]) -> Value {
    let luck = Luck::of(review);
    let mut fields = layout_json(&replay.recording.layout_with_start(), &summary.figures);
    fields["kind"] = json!("replay");
    fields["player"] = json!(replay.player);
    fields["won"] = json!(summary.outcome == Some(Outcome::Won));
    fields["time_ms"] = json!(summary.time_ms);
    fields["bbbv_solved"] = json!(summary.figures.bbbv_solved);
    fields["left"] = json!(summary.clicks.left);
    fields["right"] = json!(summary.clicks.right);
    fields["double"] = json!(summary.clicks.double);
    fields["flags"] = json!(summary.flags);
    fields["luck"] = json!(luck.value);
    fields["forgiven"] = json!(luck.forgiven);
    fields["luck_complete"] = json!(luck.is_complete);
    fields["review"] = review.iter().map(move_json).collect();
    fields
}

/// The verdict on one move of a replay, as JSON. A guess is forced if the player had no better choice.
///
/// `rule` is set if the game's mode decided the guess: "forgiven" if it was made safe, and "punished" if it
/// was made to lose. `risk` is the move's chance of a mine, and `best_risk` is the lowest on the board.
fn move_json(judged: &JudgedMove) -> Value {
    let (verdict, rule) = match judged.verdict {
        Verdict::First => ("first", None),
        Verdict::Unjudged => ("unjudged", None),
        Verdict::Safe => ("safe", None),
        Verdict::Forced => ("forced_guess", None),
        Verdict::Forgiven => ("forced_guess", Some("forgiven")),
        Verdict::Needless | Verdict::Mine => ("needless_guess", None),
        Verdict::Punished => ("needless_guess", Some("punished")),
    };
    let has_risks = !matches!(judged.verdict, Verdict::First | Verdict::Unjudged);
    json!({
        "time_ms": judged.ms,
        "thought_ms": judged.thought_ms,
        "hesitated": judged.hesitated,
        "cell": judged.cell,
        "verdict": verdict,
        "rule": rule,
        "risk": if has_risks { Some(judged.risk) } else { None },
        "best_risk": if has_risks { Some(judged.lowest_risk) } else { None },
        "luck": judged.luck,
    })
}

/// A replay's report for a terminal: its board, result, speed and luck, and then each move that was a guess
/// or a hesitation.
fn replay_text(replay: &Replay, summary: &Summary, review: &[JudgedMove]) -> String {
    let mut text = layout_text("replay", &replay.recording.layout, &summary.figures);
    _ = writeln!(text, "  {}", result_text(replay, summary));
    _ = writeln!(text, "  {}", speed_text(summary));
    _ = writeln!(text, "  Review: {}", replay::review_summary(review));
    let luck = Luck::of(review);
    let was_lost = summary.outcome == Some(Outcome::Lost);
    _ = writeln!(text, "  Luck {:.2}: {}", luck.value, luck.describe(was_lost));
    text + &moves_text(&replay.recording, review)
}

/// How the game ended, for whom, and after how long.
fn result_text(replay: &Replay, summary: &Summary) -> String {
    let result = match summary.outcome {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Unfinished",
    };
    let by = match &replay.player {
        Some(name) => format!(" by {}", printable(name)),
        None => String::new(),
    };
    let time = seconds(summary.time_ms);
    format!("{result}{by} in {time:.3} s, with {} of the 3BV solved", summary.figures.bbbv_solved)
}

/// One line on the player's speed, efficiency and clicks, such as `3BV/s 1.50, efficiency 80%, clicks ...`.
///
/// 3BV is the fewest left clicks that clear the tiles. A double click is a chord, and NF means "no flags".
fn speed_text(summary: &Summary) -> String {
    let solved = summary.figures.bbbv_solved;
    let speed = replay::speed(solved, summary.time_ms).map_or("-".into(), |speed| format!("{speed:.2}"));
    let efficiency = 100.0 * replay::efficiency(solved, summary.clicks);
    let Clicks { left, right, double } = summary.clicks;
    let style = if summary.no_flags { ", NF" } else { "" };
    format!(
        "3BV/s {speed}, efficiency {efficiency:.0}%, clicks {left} left + {right} right + {double} double{style}"
    )
}

/// A line about each move that was a guess or a hesitation. After a mistake comes the proof of a safe tile that
/// the player missed.
fn moves_text(Recording { layout, events }: &Recording, review: &[JudgedMove]) -> String {
    let most_proofs = MOST_CELLS_IN_PROOFS / layout.grid().area();
    let mut text = String::new();
    let mut playback = Playback::new(layout);
    let mut events_played = 0;
    let mut mistakes = 0;
    for judged in review.iter().filter(|judged| judged.is_guess() || judged.hesitated) {
        _ = writeln!(text, "  {:>8.3} s at {}: {}", seconds(judged.ms), judged.cell, judged.describe());
        if !judged.verdict.is_mistake() {
            continue;
        }
        mistakes += 1;
        if mistakes > most_proofs {
            continue;
        }
        for &event in &events[events_played..judged.event] {
            playback.step(event);
        }
        events_played = judged.event;
        let position = playback.game.position();
        if let Some(hint) = solver::hint::hint(&position, &[], Some(judged.cell)) {
            text += &hint_text(&position, &hint, PROOF_INDENT);
        }
    }
    if mistakes > most_proofs {
        _ = writeln!(
            text,
            "  On a board this large, only the first {most_proofs} mistakes come with a proof."
        );
    }
    text
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Event, Input};
    use crate::rules::{Cell, Grid, Move};

    /// The report on a game that guesses this many times while a tile is proved safe.
    fn report_on_guesses(side: u64, guesses: u16) -> String {
        // The top row begins 1-2-1-1, which proves the tile below the 2 safe. The guesses are beside a row of mines.
        let is_mine = |cell: Cell| cell == Cell::new(0, 1) || cell == Cell::new(2, 1) || cell.y == 4;
        let layout = Layout::from_fn(Grid::new(side, side).unwrap(), is_mine);
        let opening = (0..4).map(|x| Cell::new(x, 0));
        let cells = opening.chain((0..guesses).map(|guess| Cell::new(10 + 3 * guess, 5)));
        let events = cells.map(|cell| Event { ms: 0, input: Input::Move(Move::Open(cell)) }).collect();
        let replay = Replay::of(Recording { layout: layout.into(), events });
        Report::on_replay(&replay).to_text("game")
    }

    #[test]
    fn only_a_huge_board_leaves_mistakes_without_a_proof() {
        let proofs = |text: &str| text.matches(" is safe:\n").count();
        let small = report_on_guesses(200, 30);
        assert!(proofs(&small) >= 30 && !small.contains("only the first"), "{small}");
        let huge = report_on_guesses(1000, 30);
        assert!(proofs(&huge) == 20 && huge.contains("only the first 20 mistakes"), "{huge}");
    }
}
