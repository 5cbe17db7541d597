//! The solver playing whole games, seeing only what a player would.

use crate::fair::Referee;
use crate::generator::{GenerateError, generate};
use crate::replay::{Event, Input, Recording};
use crate::rules::{BoardSpec, Cell, Game, Mode, Move, Outcome, PlayOptions, Position, Rule};
use crate::solver::Solver;

/// The cells of an Intermediate board. On a larger one, the first click goes one cell further in.
const INTERMEDIATE_AREA: usize = 16 * 16;

/// The first click that wins most often on plain squares: a corner, or a little way in where it is sure to be
/// a zero. Other kinds of board start at the same cell.
pub(crate) fn first_cell(spec: BoardSpec) -> Cell {
    let grid = spec.grid();
    let inset = if spec.mode() == Mode::Classic {
        0
    } else if grid.area() > INTERMEDIATE_AREA {
        3
    } else {
        2
    };
    Cell::new(inset.min(grid.width() / 2), inset.min(grid.height() / 2))
}

/// Deals the board for `seed` and plays it out.
///
/// ```
/// use minesweeper::rules::{Level, Mode, Outcome};
///
/// let outcome = minesweeper::autoplay::play(Level::Beginner.spec(Mode::NoGuess), 1);
/// assert_eq!(outcome, Ok(Outcome::Won));
/// ```
pub fn play(spec: BoardSpec, seed: u64) -> Result<Outcome, GenerateError> {
    play_watched(spec, seed, |_| {})
}

/// Does what [`play`] does, and shows the game to `watch` after every move.
pub fn play_watched(
    spec: BoardSpec,
    seed: u64,
    mut watch: impl FnMut(&Game),
) -> Result<Outcome, GenerateError> {
    let start = first_cell(spec);
    let dealt = Recording { layout: generate(spec, start, seed)?.into(), events: Vec::new() };
    let mut game = Game::new(&dealt.layout);
    let is_strict = false;
    let mut referee = Rule::of(Some(spec.mode()), is_strict).map(|rule| Referee::new(&dealt, rule, seed));
    let mut solver = Solver::new(&Position::hidden(spec.grid(), spec.mines()));

    let mut next = Some(start);
    while let Some(cell) = next {
        let played = Move::Open(cell);
        // In a fair game, the referee sees each move first and may move the mines.
        if let Some(referee) = &mut referee
            && let Some(layout) = referee.follow(Event { ms: 0, input: Input::Move(played) })
        {
            game.move_mines_to(&layout);
        }
        if !game.play(played, PlayOptions::default()) {
            break;
        }
        watch(&game);
        if game.outcome().is_some() {
            break;
        }
        solver.see(game.last_changed(), |cell| game.tile(cell).seen());
        next = solver.next_cell();
    }
    Ok(game.outcome().unwrap_or(Outcome::Lost))
}
