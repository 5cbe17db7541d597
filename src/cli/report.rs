//! What `analyze` says about one document, for people and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use super::position::{PositionReport, hint_text};
use crate::formats::{Document, share};
use crate::locale::{Phrase, phrase, printable};
use crate::replay::{self, Clicks, JudgedMove, Luck, Replay, Summary, Verdict};
use crate::rules::{Cell, Figures, Game, Layout, Outcome};
use crate::solver::{self, Doubts};

pub(super) enum Report<'a> {
    Layout(&'a Layout, Figures),
    Position(Box<PositionReport<'a>>),
    Replay(&'a Replay, Summary, Vec<JudgedMove>),
}

impl<'a> Report<'a> {
    pub fn on(document: &'a Document, why: Option<Cell>, doubts: Option<Doubts>) -> Result<Self, Phrase> {
        Ok(match document {
            Document::Picture(_) => return Err(phrase!("screenshot-no-grid")),
            Document::Layout(_) | Document::Replay(_) if why.is_some() => {
                return Err(phrase!("why-needs-position"));
            }
            Document::Layout(layout) => Self::Layout(layout, Figures::of(&Game::new(layout))),
            Document::Replay(replay) => Self::Replay(replay, replay.recording.summary(), replay.review()),
            Document::Position(position) => Self::Position(PositionReport::on(position, why, doubts)?.into()),
        })
    }

    pub fn to_json(&self, file: &str) -> Value {
        let mut fields = match self {
            Self::Layout(layout, figures) => layout_json(layout, figures),
            Self::Position(report) => report.to_json(),
            Self::Replay(replay, summary, review) => replay_json(replay, summary, review),
        };
        fields["file"] = file.into();
        fields
    }

    pub fn to_text(&self, file: &str) -> String {
        let body = match self {
            Self::Layout(layout, figures) => layout_text("layout", layout, figures),
            Self::Position(report) => report.to_text(),
            Self::Replay(replay, summary, review) => replay_text(replay, summary, review),
        };
        format!("{}: {body}", printable(file))
    }
}

pub(super) fn mines(count: u32) -> String {
    format!("{count} mine{}", if count == 1 { "" } else { "s" })
}

fn layout_json(layout: &Layout, figures: &Figures) -> Value {
    json!({
        "kind": "layout", "width": layout.grid().width(), "height": layout.grid().height(), "mines": layout.mine_count(),
        "bbbv": figures.bbbv, "openings": figures.openings, "islands": figures.islands, "zini": layout.zini(),
        "code": share::encode(layout).ok(),
    })
}

fn layout_text(kind: &str, layout: &Layout, Figures { bbbv, openings, islands, .. }: &Figures) -> String {
    format!(
        "{kind}, {} with {}\n  3BV {bbbv}, openings {openings}, islands {islands}, ZiNi {}\n",
        layout.grid(),
        mines(layout.mine_count()),
        layout.zini()
    )
}

fn replay_json(replay: &Replay, summary: &Summary, review: &[JudgedMove]) -> Value {
    let judged = |judged: &JudgedMove| {
        let (verdict, rule) = match judged.verdict {
            Verdict::First => ("first", None),
            Verdict::Unjudged => ("unjudged", None),
            Verdict::Safe => ("safe", None),
            Verdict::Forced => ("forced_guess", None),
            Verdict::Forgiven => ("forced_guess", Some("forgiven")),
            Verdict::Needless | Verdict::Mine => ("needless_guess", None),
            Verdict::Punished => ("needless_guess", Some("punished")),
        };
        let is_weighed = !matches!(judged.verdict, Verdict::First | Verdict::Unjudged);
        let [risk, best] = [judged.risk, judged.best].map(|chance| is_weighed.then_some(chance));
        json!({
            "time_ms": judged.ms, "thought_ms": judged.thought_ms, "hesitated": judged.hesitated,
            "cell": judged.cell, "verdict": verdict, "rule": rule, "risk": risk, "best_risk": best, "luck": judged.luck,
        })
    };
    let mut fields = layout_json(&replay.recording.layout_with_start(), &summary.figures);
    let (Clicks { left, right, double }, luck) = (summary.clicks, Luck::of(review));
    for (name, value) in [
        ("kind", json!("replay")),
        ("player", json!(replay.player)),
        ("won", json!(summary.outcome == Some(Outcome::Won))),
        ("time_ms", json!(summary.time_ms)),
        ("bbbv_solved", json!(summary.figures.bbbv_solved)),
        ("left", json!(left)),
        ("right", json!(right)),
        ("double", json!(double)),
        ("flags", json!(summary.flags)),
        ("luck", json!(luck.value)),
        ("forgiven", json!(luck.forgiven)),
        ("luck_complete", json!(luck.is_complete)),
        ("review", review.iter().map(judged).collect()),
    ] {
        fields[name] = value;
    }
    fields
}

fn replay_text(replay: &Replay, summary: &Summary, review: &[JudgedMove]) -> String {
    let seconds = |ms: u32| f64::from(ms) / 1000.0;
    let (Clicks { left, right, double }, solved) = (summary.clicks, summary.figures.bbbv_solved);
    let mut text = layout_text("replay", &replay.recording.layout, &summary.figures);
    let result =
        summary.outcome.map_or("Unfinished", |outcome| if outcome == Outcome::Won { "Won" } else { "Lost" });
    let by = replay.player.as_ref().map(|name| format!(" by {}", printable(name))).unwrap_or_default();
    _ = writeln!(
        text,
        "  {result}{by} in {:.3} s, with {solved} of the 3BV solved",
        seconds(summary.time_ms)
    );
    let speed = replay::speed(solved, summary.time_ms).map_or("-".into(), |speed| format!("{speed:.2}"));
    let efficiency = 100.0 * replay::efficiency(solved, summary.clicks);
    let style = if summary.no_flags { ", NF" } else { "" };
    _ = writeln!(
        text,
        "  3BV/s {speed}, efficiency {efficiency:.0}%, clicks {left} left + {right} right + {double} double{style}"
    );
    _ = writeln!(text, "  Review: {}", replay::tally(review));
    let luck = Luck::of(review);
    _ = writeln!(text, "  Luck {:.2}: {}", luck.value, luck.describe());

    for judged in review.iter().filter(|judged| judged.is_guess() || judged.hesitated) {
        _ = writeln!(text, "  {:>8.3} s at {}: {}", seconds(judged.ms), judged.cell, judged.describe());
        if judged.verdict.is_mistake() {
            let position = replay.recording.position_before(judged.event);
            let hint = solver::hint::hint(&position, &[], Some(judged.cell));
            text.extend(hint.map(|hint| hint_text(&position, &hint, "             ")));
        }
    }
    text
}
