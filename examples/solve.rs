//! A bot that plays one Intermediate game through the library, and gives its reason for each move.
//!
//! It needs no Bevy: `cargo run --no-default-features --example solve -- [SEED]`

use minesweeper::generator::generate;
use minesweeper::rules::{Game, Level, Mode, Move, PlayOptions};
use minesweeper::solver;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = match std::env::args().nth(1) {
        Some(text) => text.parse()?,
        None => 1,
    };
    let spec = Level::Intermediate.spec(Mode::Opening);
    let start = spec.grid().centre();
    let mut game = Game::new(&generate(spec, start, seed)?);
    game.play(Move::Open(start), PlayOptions::default());

    while game.outcome().is_none() {
        // A position is only what a player sees, so the solver cannot cheat.
        let position = game.position();
        let analysis = solver::analyze(&position, None)?;
        let cell = analysis.best.ok_or("only mines are left")?;

        if let Some(hint) = &analysis.hint {
            println!("Opening {cell}, one of {} proved safe:", analysis.odds.safe().len());
            for step in &hint.steps {
                println!("  {}", step.in_words(&position));
            }
        } else if let Some(chance) = analysis.odds.chance(cell) {
            let accuracy = if analysis.odds.is_exact() { "exact" } else { "estimated" };
            println!("Guessing {cell}. Its {accuracy} chance of a mine is {:.1}%.", chance * 100.0);
        }
        game.play(Move::Open(cell), PlayOptions::default());
    }

    if let Some(outcome) = game.outcome() {
        println!("{outcome:?}");
    }
    Ok(())
}
