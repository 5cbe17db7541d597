//! What the steps of hints are made of, and how long they take, when a player follows them.

use minesweeper::generator::generate;
use minesweeper::rules::{Game, Grade, Level, Mode, Move, PlayOptions};
use minesweeper::solver::{self, HintStep};

use crate::timing::Times;

const BOARDS: u64 = 1000;

pub fn report() {
    let spec = Level::Expert.spec(Mode::NoGuess).with_grade(Some(Grade::Hard)).unwrap();
    let mut positions = Vec::new();
    let mut hard_positions = Vec::new();
    let mut steps = Vec::new();
    for seed in 1_000_000_000..1_000_000_000 + BOARDS {
        let mut next = vec![spec.grid().centre()];
        let mut game = Game::new(&generate(spec, next[0], seed).unwrap());
        loop {
            for &cell in &next {
                game.play(Move::Open(cell), PlayOptions::default());
            }
            let position = game.position();
            let Some(hint) = solver::analyze(&position, Some(next[0])).unwrap().hint else { break };
            next.clone_from(&hint.steps.last().unwrap().safe);
            let before = steps.len();
            steps.extend(hint.steps.into_iter().filter(|step| step.clues.len() > 1 || step.uses_mine_total));
            if steps.len() > before {
                hard_positions.push(position.clone());
            }
            positions.push(position);
        }
    }
    let share = |is: fn(&HintStep) -> bool| {
        100.0 * steps.iter().filter(|step| is(step)).count() as f64 / steps.len() as f64
    };
    println!(
        "\n| {} steps with two or more numbers, on {BOARDS} Hard Expert boards | Share |\n| --- | --- |",
        steps.len()
    );
    println!("| Told by supposing | {:.2}% |", share(HintStep::is_a_supposition));
    println!(
        "| Can only say that the numbers could not all be right | {:.2}% |",
        share(HintStep::is_by_exhaustion)
    );
    println!("| Have no name | {:.1}% |", share(|step| step.pattern.is_none()));
    println!(
        "\n| `analyze` on those boards, µs | Positions | Median | 99th percentile |\n| --- | --- | --- | --- |"
    );
    for (name, positions) in [("Every hint", positions), ("Hints with such a step", hard_positions)] {
        let times = Times::of(&positions, |position| solver::analyze(position, None));
        println!(
            "| {name} | {} | {:.0} | {:.0} |",
            positions.len(),
            times.percentile(50),
            times.percentile(99)
        );
    }
}
