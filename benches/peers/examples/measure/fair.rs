//! What the referee of a fair game takes to judge a click, and to lay the mines again.

use minesweeper::autoplay;
use minesweeper::fair::Referee;
use minesweeper::generator::generate;
use minesweeper::replay::{Event, Input, Recording};
use minesweeper::rules::{BoardSpec, Cell, Grid, Level, Mode, Move, Rule};

use crate::timing::{RUNS, Times, once};

fn open(cell: Cell) -> Event {
    Event { ms: 0, input: Input::Move(Move::Open(cell)) }
}

/// For each click after the first, its microseconds and whether mines were laid again.
fn follow(spec: BoardSpec, seed: u64, cells: &[Cell]) -> Vec<(f64, bool)> {
    let layout = generate(spec, cells[0], seed).unwrap();
    let begun = Recording { layout: layout.into(), events: vec![open(cells[0])] };
    let mut clicks = vec![(f64::INFINITY, false); cells.len() - 1];
    for _ in 0..RUNS {
        let mut referee = Referee::new(&begun, Rule::Fair, seed);
        for (&cell, (time, relaid)) in cells[1..].iter().zip(&mut clicks) {
            *time = time.min(once(|| *relaid = referee.follow(open(cell)).is_some()));
        }
    }
    clicks
}

pub fn report() {
    println!("\n| The referee, ms | Clicks | Median | 99th percentile | Longest |");
    println!("| --- | --- | --- | --- | --- |");
    let custom =
        |width, height, mines| BoardSpec::new(Grid::new(width, height).unwrap(), mines, Mode::Fair).unwrap();
    for (spec, games) in
        [(Level::Expert.spec(Mode::Fair), 1000), (custom(30, 16, 170), 100), (custom(1000, 1000, 120_000), 1)]
    {
        let mut clicks = Vec::new();
        for seed in 0..games {
            let mut cells = Vec::new();
            autoplay::play_watched(spec, seed, |game| cells.extend(game.last_changed().next())).unwrap();
            clicks.extend(follow(spec, seed, &cells));
        }
        for (name, only_relaid) in [("every click", false), ("forced guesses", true)] {
            let chosen = clicks.iter().filter(|&&(_, relaid)| relaid || !only_relaid);
            let times: Times = chosen.map(|&(time, _)| time).collect();
            let [median, high, longest] = [50, 99, 100].map(|percent| times.percentile(percent) / 1e3);
            println!(
                "| {}/{}, {name} | {} | {median:.4} | {high:.3} | {longest:.2} |",
                spec.grid(),
                spec.mines(),
                times.count()
            );
        }
    }
}
