//! The solver playing whole games, seeing only what a player would.

use crate::fair::Referee;
use crate::generator::generate;
use crate::locale::Phrase;
use crate::replay::{Event, Input, Recording};
use crate::rules::{BoardSpec, Cell, Game, Mode, Move, Outcome, PlayOptions, Position, Rule};
use crate::solver::Solver;

/// The first click that wins most often: a corner, or a little way in where it is sure to be a zero.
pub(crate) fn first_cell(spec: BoardSpec) -> Cell {
    let grid = spec.grid();
    let inset = match spec.mode() {
        Mode::Classic => 0,
        _ if grid.area() > 256 => 3,
        _ => 2,
    };
    Cell::new(inset.min(grid.width() / 2), inset.min(grid.height() / 2))
}

/// Deals the board for `seed` and plays it out.
pub fn play(spec: BoardSpec, seed: u64) -> Result<Outcome, Phrase> {
    play_watched(spec, seed, |_| {})
}

/// The same, showing the game to `watch` after every move.
pub fn play_watched(spec: BoardSpec, seed: u64, mut watch: impl FnMut(&Game)) -> Result<Outcome, Phrase> {
    let mut next = Some(first_cell(spec));
    let dealt = Recording { layout: generate(spec, first_cell(spec), seed)?.into(), events: Vec::new() };
    let mut game = Game::new(&dealt.layout);
    let mut referee = Rule::of(Some(spec.mode()), false).map(|rule| Referee::new(&dealt, rule, seed));
    let mut solver = Solver::new(&Position::hidden(spec.grid(), spec.mines()));
    while let Some(played) = next.map(Move::Open) {
        let event = Event { ms: 0, input: Input::Move(played) };
        if let Some(layout) = referee.as_mut().and_then(|referee| referee.follow(event)) {
            game.relay(&layout);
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
