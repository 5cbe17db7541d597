//! The solver and the generator beside their peers, on one thread. `scripts/bench solver` runs it.
//!
//! Its arguments are a number of games for each win rate, and the names of the only parts to run.

mod fair;
mod generator;
mod hints;
mod kinds;
mod levels;
mod puzzles;
mod review;
mod solver;
mod timing;
mod zini;

fn main() {
    let (numbers, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.parse::<u64>().is_ok());
    let games = numbers.first().and_then(|games| games.parse().ok()).unwrap_or(200_000);
    let parts: [(&str, &dyn Fn()); 14] = [
        ("generator", &generator::report),
        ("narrow", &generator::report_narrow),
        ("needs", &generator::report_needs),
        ("positions", &solver::report_positions),
        ("hints", &hints::report),
        ("kinds", &kinds::report),
        ("grades", &kinds::report_grades),
        ("mine-counts", &kinds::report_mine_counts),
        ("fair", &fair::report),
        ("zini", &zini::report),
        ("review", &review::report),
        ("puzzles", &puzzles::report),
        ("daily-levels", &levels::report),
        ("games", &|| solver::report_games(games)),
    ];
    let known = parts.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("{name:?} is neither a number of games nor one of {known:?}");
        std::process::exit(2);
    }
    for (name, report) in parts {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            report();
        }
    }
}
