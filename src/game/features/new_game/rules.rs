//! Everything about the player's next board but its size.

use crate::game::runtime::Prefs;
use crate::rules::{BoardKind, BoardSpec, Grade, Grid, Level, Mode, SpecError};

/// The kind of board, the mode, the grade of logic and the Strict switch. The last two are remembered even
/// while the player is on boards that they do not apply to.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub kind: BoardKind,
    pub mode: Mode,
    pub grade: Option<Grade>,
    pub strict: bool,
}

/// Whether the player can choose how hard this board's logic is. Only no-guess boards have such a grade, and
/// the Evil level's is fixed.
fn takes_grade(board: BoardSpec) -> bool {
    board.mode() == Mode::NoGuess && Level::of(board.grid(), board.mines()) != Some(Level::Evil)
}

impl Rules {
    pub fn of(prefs: &Prefs) -> Self {
        let grade = if takes_grade(prefs.board) { prefs.board.requested_grade() } else { prefs.grade };
        Self { kind: prefs.board.grid().kind(), mode: prefs.board.mode(), grade, strict: prefs.strict }
    }

    /// Whether the next game will be strict: the switch is on, and the mode allows it.
    pub fn deals_strict(self) -> bool {
        self.strict && self.mode.can_be_strict()
    }

    /// A board of a standard level by these rules.
    pub fn level(self, level: Level) -> Result<BoardSpec, SpecError> {
        self.board(level.shape_on(self.kind))
    }

    /// A board on this grid by these rules. The grid keeps its own kind.
    pub fn board(self, (grid, mines): (Grid, u32)) -> Result<BoardSpec, SpecError> {
        let board = BoardSpec::new(grid, mines.into(), self.mode)?;
        if takes_grade(board) { board.with_grade(self.grade) } else { Ok(board) }
    }

    /// Makes these rules and `board` the player's choice.
    pub fn choose(self, board: BoardSpec, prefs: &mut Prefs) {
        prefs.board = board;
        prefs.grade = self.grade;
        prefs.strict = self.strict;
    }
}
