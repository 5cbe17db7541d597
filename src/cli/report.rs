//! What `analyze` says about one document, for people and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::formats::Document;
use crate::locale::{Phrase, printable};
use crate::rules::{Cell, Figures, Game, Layout, Position};
use crate::solver::{self, Analysis, Hint};

pub(super) enum Report<'a> {
    Layout(&'a Layout, Figures),
    Position(&'a Position, Analysis),
}

impl<'a> Report<'a> {
    pub fn on(document: &'a Document) -> Result<Self, Phrase> {
        Ok(match document {
            Document::Layout(layout) => Self::Layout(layout, Figures::of(&Game::new(layout))),
            Document::Position(position) => Self::Position(position, solver::analyze(position, None)?),
        })
    }

    pub fn to_json(&self, file: &str) -> Value {
        let mut fields = match self {
            Self::Layout(layout, figures) => layout_json(layout, figures),
            Self::Position(position, analysis) => position_json(position, analysis),
        };
        fields["file"] = file.into();
        fields
    }

    pub fn to_text(&self, file: &str) -> String {
        let body = match self {
            Self::Layout(layout, figures) => layout_text("layout", layout, figures),
            Self::Position(position, analysis) => position_text(position, analysis),
        };
        format!("{}: {body}", printable(file))
    }
}

fn layout_json(layout: &Layout, figures: &Figures) -> Value {
    json!({
        "kind": "layout", "width": layout.grid().width(), "height": layout.grid().height(), "mines": layout.mine_count(),
        "bbbv": figures.bbbv, "openings": figures.openings, "islands": figures.islands,
    })
}

fn layout_text(kind: &str, layout: &Layout, Figures { bbbv, openings, islands, .. }: &Figures) -> String {
    format!(
        "{kind}, {} with {} mines\n  3BV {bbbv}, openings {openings}, islands {islands}\n",
        layout.grid(),
        layout.mine_count()
    )
}

fn position_json(position: &Position, Analysis { odds, hint, best }: &Analysis) -> Value {
    let grid = position.grid();
    let row = |y| (0..grid.width()).map(|x| odds.chance(Cell::new(x, y))).collect::<Vec<_>>();
    json!({
        "kind": "position", "width": grid.width(), "height": grid.height(), "mines": position.mines(),
        "probability": (0..grid.height()).map(row).collect::<Vec<_>>(), "exact": odds.is_exact(),
        "safe": odds.safe(), "best": best, "hint": hint.as_ref().map(hint_json),
    })
}

fn hint_json(hint: &Hint) -> Value {
    let steps = hint.steps.iter().map(|step| {
        json!({ "clues": step.clues, "mine_count": step.mine_count, "mines": step.mines, "safe": step.safe, "text": step.text.to_string() })
    });
    json!({ "cell": hint.cell, "steps": steps.collect::<Vec<_>>() })
}

fn position_text(position: &Position, Analysis { odds, hint, best }: &Analysis) -> String {
    let grid = position.grid();
    let mut text = format!("position, {grid} with {} mines\n\n    ", position.mines());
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
    text + &match (hint, best.and_then(|cell| Some((cell, odds.chance(cell)?)))) {
        (Some(hint), _) => hint_text(hint, ""),
        (None, Some((cell, 0.0))) => format!("{cell} is safe.\n"),
        (None, Some((cell, chance))) => format!(
            "No cell is proved safe. The best guess is {cell}, with a {:.1}% chance of a mine.\n",
            chance * 100.0
        ),
        (None, None) => "Only mines are left.\n".into(),
    }
}

fn hint_text(hint: &Hint, indent: &str) -> String {
    let mut text = format!("{indent}{} is safe:\n", hint.cell);
    for (step, number) in hint.steps.iter().zip(1..) {
        let lists = [("numbers", &step.clues), ("mines", &step.mines), ("safe", &step.safe)]
            .into_iter()
            .filter(|(_, cells)| !cells.is_empty());
        let lists: Vec<_> = lists
            .map(|(name, cells)| {
                format!("{name}: {}", cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
            })
            .collect();
        _ = writeln!(text, "{indent}  {number}. {}\n{indent}     {}", step.text, lists.join("; "));
    }
    text
}
