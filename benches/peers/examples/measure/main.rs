//! The solver and the generator beside their peers, on one thread. `scripts/bench solver` runs it.

mod generator;
mod solver;

fn main() {
    let games = std::env::args()
        .nth(1)
        .map_or(200_000, |games| games.parse().expect("the argument is a number of games"));
    generator::report();
    solver::report_positions();
    solver::report_games(games);
}
