//! What `analyze` says about one document, for people and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::formats::{Document, share};
use crate::locale::{Phrase, phrase, printable};
use crate::replay::{self, Clicks, JudgedMove, Luck, Replay, Summary, Verdict};
use crate::rules::{Cell, Figures, Game, Layout, Outcome, Position};
use crate::solver::{self, Analysis, Hint, HintStep};
use crate::telling::{self, Voice};

pub(super) enum Report<'a> {
    Layout(&'a Layout, Figures),
    Position(&'a Position, Analysis, Option<Why>),
    Replay(&'a Replay, Summary, Vec<JudgedMove>),
}

/// What `--why` found.
pub(super) struct Why {
    cell: Cell,
    chance: f64,
    proof: Option<Hint>,
}

impl Why {
    fn of(position: &Position, analysis: &Analysis, cell: Cell) -> Result<Self, Phrase> {
        if !position.grid().contains(cell) {
            return Err(phrase!(
                "why-off-board",
                cell = cell.to_string(),
                size = position.grid().to_string()
            ));
        }
        let chance = analysis.odds.chance(cell).ok_or(phrase!("why-open", cell = cell.to_string()))?;
        let proof =
            [0.0, 1.0].contains(&chance).then(|| solver::hint::proof_of(position, &[], cell)).flatten();
        Ok(Self { cell, chance, proof })
    }

    fn verdict(&self) -> &'static str {
        match self.chance {
            0.0 => "safe",
            1.0 => "mine",
            _ => "undecided",
        }
    }

    fn to_text(&self, position: &Position) -> String {
        if let Some(proof) = &self.proof {
            return hint_text(position, proof, "");
        }
        if self.verdict() != "undecided" {
            return format!(
                "{} is proved ({}), but the proof is too long to show.\n",
                self.cell,
                self.verdict()
            );
        }
        let pages = telling::undecided(position, self.cell, self.chance, Voice::Terminal);
        pages.iter().fold(format!("{} is undecided:\n", self.cell), |text, page| {
            format!("{text}  {}\n", page.caption)
        })
    }
}

impl<'a> Report<'a> {
    pub fn on(document: &'a Document, why: Option<Cell>) -> Result<Self, Phrase> {
        Ok(match document {
            Document::Layout(_) | Document::Replay(_) if why.is_some() => {
                return Err(phrase!("why-needs-position"));
            }
            Document::Layout(layout) => Self::Layout(layout, Figures::of(&Game::new(layout))),
            Document::Replay(replay) => Self::Replay(replay, replay.recording.summary(), replay.review()),
            Document::Position(position) => {
                let analysis = solver::analyze(position, None)?;
                let why = why.map(|cell| Why::of(position, &analysis, cell)).transpose()?;
                Self::Position(position, analysis, why)
            }
        })
    }

    pub fn to_json(&self, file: &str) -> Value {
        let mut fields = match self {
            Self::Layout(layout, figures) => layout_json(layout, figures),
            Self::Position(position, analysis, why) => position_json(position, analysis, why.as_ref()),
            Self::Replay(replay, summary, review) => replay_json(replay, summary, review),
        };
        fields["file"] = file.into();
        fields
    }

    pub fn to_text(&self, file: &str) -> String {
        let body = match self {
            Self::Layout(layout, figures) => layout_text("layout", layout, figures),
            Self::Position(position, analysis, why) => position_text(position, analysis, why.as_ref()),
            Self::Replay(replay, summary, review) => replay_text(replay, summary, review),
        };
        format!("{}: {body}", printable(file))
    }
}

fn mines(count: u32) -> String {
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

fn position_json(position: &Position, Analysis { odds, hint, best }: &Analysis, why: Option<&Why>) -> Value {
    let grid = position.grid();
    let row = |y| (0..grid.width()).map(|x| odds.chance(Cell::new(x, y))).collect::<Vec<_>>();
    let hint =
        hint.as_ref().map(|hint| json!({ "cell": hint.cell, "steps": steps_json(position, &hint.steps) }));
    let mut fields = json!({
        "kind": "position", "width": grid.width(), "height": grid.height(), "mines": position.mines(),
        "probability": (0..grid.height()).map(row).collect::<Vec<_>>(), "exact": odds.is_exact(),
        "safe": odds.safe(), "best": best, "hint": hint,
    });
    if let Some(why) = why {
        let steps = steps_json(position, why.proof.as_ref().map_or(&[], |proof| &proof.steps));
        fields["why"] = json!({ "cell": why.cell, "verdict": why.verdict(), "steps": steps });
    }
    fields
}

fn steps_json(position: &Position, steps: &[HintStep]) -> Value {
    let step = |step: &HintStep| {
        let groups = step.groups(position).into_iter();
        let groups: Value = groups
            .map(|group| json!({ "cells": group.cells, "least": group.least, "most": group.most }))
            .collect();
        json!({
            "clues": step.clues, "mine_count": step.mine_count, "groups": groups, "mines": step.mines, "safe": step.safe,
            "pattern": step.pattern, "text": telling::in_words(position, step).to_string(),
        })
    };
    steps.iter().map(step).collect()
}

fn position_text(position: &Position, Analysis { odds, hint, best }: &Analysis, why: Option<&Why>) -> String {
    let grid = position.grid();
    let mut text = format!("position, {grid} with {}\n\n    ", mines(position.mines()));
    text.extend((0..grid.width()).map(|x| format!("{x:>5}")));
    for cell in grid.cells() {
        if cell.x == 0 {
            _ = write!(text, "\n{:>4}", cell.y);
        }
        let label = match (odds.chance(cell), position.get(cell).number()) {
            (Some(0.0), _) => "safe".into(),
            (Some(1.0), _) => "mine".into(),
            (Some(chance), _) => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
            (None, Some(0) | None) => ".".into(),
            (None, Some(number)) => format!("[{number}]"),
        };
        _ = write!(text, "{label:>5}");
    }
    text += if odds.is_exact() {
        "\n\n"
    } else {
        "\n\nThese are estimates: the position is too tangled to count exactly.\n"
    };
    if let Some(why) = why {
        return text + &why.to_text(position);
    }
    text + &match (hint, best.and_then(|cell| Some((cell, odds.chance(cell)?)))) {
        (Some(hint), _) => hint_text(position, hint, ""),
        (None, Some((cell, 0.0))) => format!("{cell} is safe.\n"),
        (None, Some((cell, chance))) => format!(
            "No cell is proved safe. The best guess is {cell}, with a {:.1}% chance of a mine.\n",
            chance * 100.0
        ),
        (None, None) => "Only mines are left.\n".into(),
    }
}

fn hint_text(position: &Position, hint: &Hint, indent: &str) -> String {
    let is_mine = hint.steps.last().is_some_and(|last| last.mines.contains(&hint.cell));
    let mut text = format!("{indent}{} is {}:\n", hint.cell, if is_mine { "a mine" } else { "safe" });
    for (step, number) in hint.steps.iter().zip(1..) {
        _ = writeln!(text, "{indent}  {number}. {}", telling::in_words(position, step));
    }
    text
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
    let efficiency = replay::efficiency(solved, summary.clicks);
    let style = if summary.no_flags { ", NF" } else { "" };
    _ = writeln!(
        text,
        "  3BV/s {speed}, IOE {efficiency:.2}, clicks {left} left + {right} right + {double} double{style}"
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
