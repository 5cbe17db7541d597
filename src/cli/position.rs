//! What `analyze` says about a position. It counts cells from inside any margin, and reports none in one.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Value, json};

use super::proof::{all_reported, hint_text, reported, steps_json};
use super::why::Why;
use super::{count_of_mines, kind_suffix, listed};
use crate::formats::text::position_rows;
use crate::locale::Phrase;
use crate::rules::{Cell, InnerCell, Position, Seen, Sides, Tiling};
use crate::screenshot::Screenshot;
use crate::solver::{self, Analysis, Contradiction, Doubts};

pub(super) struct PositionReport {
    /// What every proof is made from. If it is a screenshot's, the doubtful tiles are hidden in it.
    position: Position,
    analysis: Analysis,
    why: Option<Why>,
    screenshot: Option<Screenshot>,
}

impl PositionReport {
    /// `why` is the tile to explain, if any.
    pub fn on_position(position: Position, why: Option<Cell>) -> Result<Self, Phrase> {
        let analysis = solver::analyze(&position, None);
        Self::new(position, analysis, why)
    }

    pub fn on_screenshot(screenshot: Screenshot, why: Option<Cell>) -> Result<Self, Phrase> {
        let mut report = Self::new(screenshot.position(), screenshot.analyze(), why)?;
        report.screenshot = Some(screenshot);
        Ok(report)
    }

    /// A report from the solver's `analysis` of `position`, with an explanation of the tile `why` if one is
    /// given. It fails if the analysis found a contradiction, or if that tile cannot be explained.
    fn new(
        position: Position,
        analysis: Result<Analysis, Contradiction>,
        why: Option<Cell>,
    ) -> Result<Self, Phrase> {
        let analysis = analysis.map_err(|contradiction| with_reported_cells(contradiction, &position))?;
        let why = match why {
            Some(cell) => Some(Why::of(&position, &analysis.odds, InnerCell::from_cropped(cell))?),
            None => None,
        };
        Ok(Self { position, analysis, why, screenshot: None })
    }

    /// The tiles to print. Those of a screenshot are as they were read, even where that is in doubt.
    fn tiles(&self) -> &Position {
        self.screenshot.as_ref().map_or(&self.position, Screenshot::as_read)
    }

    /// The report as JSON: the position, each tile's chance of a mine, the safe tiles, the best one to open,
    /// and a hint with its proof. `cut` lists the sides beyond which the real board goes on, and cells count
    /// from the first visible tile.
    pub fn to_json(&self) -> Value {
        let position = &self.position;
        let Analysis { odds, hint, best } = &self.analysis;
        let grid = position.inner();
        let hint_json = hint.as_ref().map(
            |hint| json!({ "cell": reported(position, hint.cell), "steps": steps_json(position, &hint.steps) }),
        );
        let mut fields = json!({
            "kind": "position",
            "width": grid.width(),
            "height": grid.height(),
        "tiling": position.grid().tiling(),
        "wrap": position.grid().wraps(),
            "mines": position.mines(),
            "rows": position_rows(self.tiles()),
            "cut": position.cropped_sides(),
            "probability": self.chances_by_row(),
            "exact": odds.is_exact(),
            "safe": all_reported(position, &odds.safe()),
            "best": best.map(|best| reported(position, best)),
            "hint": hint_json,
        });
        if let Some(screenshot) = &self.screenshot {
            // The tiles that may have been misread, and the sides at which the board may or may not end.
            fields["doubtful"] = json!(screenshot.doubts().tiles);
            fields["unsure"] = json!(screenshot.doubts().sides);
            if hint.is_some() {
                // No proof uses a tile that may have been misread.
                fields["hint"]["doubtful"] = false.into();
            }
        }
        if let Some(why) = &self.why {
            fields["why"] = why.to_json(position);
        }
        fields
    }

    fn chances_by_row(&self) -> Vec<Vec<Option<f64>>> {
        let grid = self.position.inner();
        let chance = |x, y| self.analysis.odds.chance(self.position.with_margin(InnerCell::new(x, y)));
        (0..grid.height()).map(|y| (0..grid.width()).map(|x| chance(x, y)).collect()).collect()
    }

    /// The report for a terminal: a heading, a table of each tile's chance of a mine, any caveats, and then
    /// the explanation that `--why` asked for, or else what to open next.
    pub fn to_text(&self) -> String {
        let mut text = format!("{}\n\n{}\n\n", self.heading(), self.table());
        if !self.analysis.odds.is_checked() {
            text += "These are estimates: the position is too complex to count exactly, or to check for a contradiction.\n";
        } else if self.position.usable_mine_total().is_none() {
            // With no mine total for the whole board, a density of mines has to be assumed.
            text += "These chances assume one mine for every five tiles.\n";
        }
        if let Some(screenshot) = &self.screenshot {
            text += &doubts_text(screenshot.doubts());
        }
        match &self.why {
            Some(why) => text += &why.to_text(&self.position),
            None => text += &self.advice(),
        }
        text
    }

    /// The report's first line: the size, the mine total, and any sides that are cut, which means that the
    /// board goes on beyond them.
    fn heading(&self) -> String {
        let position = &self.position;
        let total = position.mines().map_or("no mine total".into(), count_of_mines);
        let mut text = format!("position, {}{} with {total}", position.inner(), kind_suffix(position.grid()));
        if position.cropped_sides() != Sides::NONE {
            _ = write!(text, ", cut at {}", position.cropped_sides());
        }
        text
    }

    /// A table of the visible tiles, each as a short label such as its number or its chance of a mine, with
    /// the rows and the columns numbered. It leaves out any margin, which stands for the unseen board beyond
    /// a cropped position. The odd rows of hexagons are drawn half a tile to the right.
    fn table(&self) -> String {
        let grid = self.position.inner();
        let is_hex = self.position.grid().tiling() == Tiling::Hex;
        // A column of hexagons has an even width, so that half of it is a whole number of spaces.
        let width = if is_hex { 6 } else { 5 };
        // A million tiles have only about a hundred labels, so each is formatted once.
        let mut padded_labels = BTreeMap::new();
        let mut text = String::from("    ");
        for x in 0..grid.width() {
            _ = write!(text, "{x:>width$}");
        }
        for y in 0..grid.height() {
            _ = write!(text, "\n{y:>4}");
            if is_hex && y % 2 == 1 {
                text += &" ".repeat(width / 2);
            }
            for x in 0..grid.width() {
                let label = self.label(self.position.with_margin(InnerCell::new(x, y)));
                text += padded_labels.entry(label).or_insert_with(|| format!("{:>width$}", label.text()));
            }
        }
        text
    }

    fn label(&self, cell: Cell) -> Label {
        match (self.analysis.odds.chance(cell), self.tiles().get(cell)) {
            (Some(0.0), _) => Label::Safe,
            (Some(1.0), _) => Label::Mine,
            // An uncertain tile is never rounded to 0% or 100%, which would look certain.
            (Some(chance), _) => Label::Percent((chance * 100.0).clamp(1.0, 99.0).round_ties_even() as u8),
            (None, Seen::Open(0) | Seen::Hidden | Seen::Flagged) => Label::Blank,
            (None, Seen::Silent) => Label::Silent,
            (None, Seen::Hole) => Label::Hole,
            (None, Seen::Open(number)) => Label::Number(number),
        }
    }

    /// What to open next: a safe tile with its proof, or else the best guess.
    fn advice(&self) -> String {
        let Analysis { odds, hint, best } = &self.analysis;
        if let Some(hint) = hint {
            let no_indent = "";
            return hint_text(&self.position, hint, no_indent);
        }
        if let Some(best) = *best
            && let Some(chance) = odds.chance(best)
        {
            let cell = reported(&self.position, best);
            if chance == 0.0 {
                return format!("{cell} is safe.\n");
            }
            let percent = chance * 100.0;
            return format!(
                "No cell is proved safe. The best guess is {cell}. Its chance of a mine is {percent:.1}%.\n"
            );
        }
        "Only mines are left.\n".into()
    }
}

/// What the table says of one tile.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    Safe,
    Mine,
    /// Its chance of a mine.
    Percent(u8),
    Blank,
    Silent,
    Hole,
    Number(u8),
}

impl Label {
    fn text(self) -> String {
        match self {
            Self::Safe => "safe".into(),
            Self::Mine => "mine".into(),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Blank => ".".into(),
            Self::Silent => "[Q]".into(),
            Self::Hole => "~".into(),
            Self::Number(number) => format!("[{number}]"),
        }
    }
}

/// `contradiction`, with its cells counted from inside any margin.
fn with_reported_cells(contradiction: Contradiction, position: &Position) -> Contradiction {
    let Contradiction::Numbers(cells) = &contradiction else { return contradiction };
    Contradiction::Numbers(all_reported(position, cells).into_iter().map(InnerCell::cropped).collect())
}

/// Warnings about a screenshot: which tiles may have been misread, and at which sides it is unclear whether
/// the board ends. It is empty if there are none.
fn doubts_text(doubts: &Doubts) -> String {
    let mut text = String::new();
    if !doubts.tiles.is_empty() {
        _ = writeln!(
            text,
            "These cells may have been misread, so no proof uses them: {}",
            listed(&doubts.tiles)
        );
    }
    if doubts.sides != Sides::NONE {
        _ = writeln!(
            text,
            "The picture does not show whether the board ends at: {}. Say where it goes on with --cut, or --cut '' for nowhere.",
            doubts.sides
        );
    }
    text
}
