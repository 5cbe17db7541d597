//! `minesweeper analyze --why`: why one tile is safe, is a mine, or cannot be known.

use std::fmt::Write;

use serde_json::{Value, json};

use super::proof::{hint_text, reported, steps_json};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, InnerCell, Position, Seen};
use crate::solver::{self, Decision, Hint, Odds};
use crate::telling::{self, Audience};

/// The explanation of one hidden tile.
pub(super) struct Why {
    cell: Cell,
    chance: f64,
    decision: Decision,
    /// `None` if the tile is not proved either way, or if the proof is too long to show.
    proof: Option<Hint>,
}

impl Why {
    /// Works out whether the `asked` tile is safe, a mine or undecided, with a proof if it is one of the
    /// first two. Fails if the tile is off the board, a hole, or open.
    pub fn of(position: &Position, odds: &Odds, asked: InnerCell) -> Result<Self, Phrase> {
        let size = position.inner();
        if !size.contains(asked) {
            return Err(phrase!("why-off-board", cell = asked.to_string(), size = size.to_string()));
        }
        if position.get_inner(asked) == Seen::Hole {
            return Err(phrase!("why-no-tile", cell = asked.to_string()));
        }
        // The solver's cells also count any margin, which stands for the unseen board beyond a cropped
        // position.
        let cell = position.with_margin(asked);
        let chance = odds.chance(cell).ok_or(phrase!("why-open", cell = asked.to_string()))?;
        let decision = solver::decide(position, odds, cell);
        let nothing_given = [];
        let proof = match decision {
            Decision::Safe | Decision::Mine => solver::hint::proof_of(position, &nothing_given, cell),
            Decision::Either { .. } | Decision::Unknown => None,
        };
        Ok(Self { cell, chance, decision, proof })
    }

    /// The solver's answer about the tile, in one word. "undecided" means that it could be either safe or a
    /// mine, and "unknown" means that the solver could not tell.
    fn verdict(&self) -> &'static str {
        match self.decision {
            Decision::Safe => "safe",
            Decision::Mine => "mine",
            Decision::Either { .. } => "undecided",
            Decision::Unknown => "unknown",
        }
    }

    pub fn to_json(&self, position: &Position) -> Value {
        let steps = match &self.proof {
            Some(proof) => steps_json(position, &proof.steps),
            None => json!([]),
        };
        json!({ "cell": reported(position, self.cell), "verdict": self.verdict(), "steps": steps })
    }

    /// The explanation for a terminal: the tile's proof if it has one, and otherwise why none is shown.
    pub fn to_text(&self, position: &Position) -> String {
        if let Some(proof) = &self.proof {
            let no_indent = "";
            return hint_text(position, proof, no_indent);
        }
        let cell = reported(position, self.cell);
        let verdict = self.verdict();
        let pages = match &self.decision {
            Decision::Safe | Decision::Mine => {
                return format!("{cell} is proved ({verdict}), but the proof is too long to show.\n");
            }
            // Two layouts fit the numbers, one with a mine there and one without. Each is described.
            Decision::Either { with_mine, without } => {
                let audience = Audience::terminal(position);
                telling::two_layouts_pages(position, self.cell, self.chance, [with_mine, without], audience)
            }
            // The solver could not tell.
            Decision::Unknown => vec![telling::unknown_tile_page(self.cell, self.chance)],
        };
        let mut text = format!("{cell} is {verdict}:\n");
        for page in pages {
            _ = writeln!(text, "  {}", page.caption);
        }
        text
    }
}
