//! What `analyze` says about one document, for people and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use super::level_report::LevelReport;
use super::position::PositionReport;
use super::proof::hint_text;
use super::{count_of_mines, kind_suffix};
use crate::formats::share;
use crate::locale::printable;
use crate::replay::{self, Clicks, JudgedMove, Luck, Replay, Summary, Verdict};
use crate::rules::{Figures, Game, Layout, Outcome};
use crate::solver;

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
    for judged in review {
        if judged.is_guess() || judged.hesitated {
            text += &move_text(replay, judged);
        }
    }
    text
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

/// A line about one move. After a mistake comes the proof of a safe tile that the player missed.
fn move_text(replay: &Replay, judged: &JudgedMove) -> String {
    let mut text = format!("  {:>8.3} s at {}: {}\n", seconds(judged.ms), judged.cell, judged.describe());
    if judged.verdict.is_mistake() {
        let position = replay.recording.position_before(judged.event);
        if let Some(hint) = solver::hint::hint(&position, &[], Some(judged.cell)) {
            text += &hint_text(&position, &hint, "             ");
        }
    }
    text
}

fn seconds(ms: u32) -> f64 {
    f64::from(ms) / 1000.0
}
