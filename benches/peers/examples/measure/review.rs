//! How a review's cost grows with the moves, for careful and careless players on a huge board.

use minesweeper::generator::generate;
use minesweeper::replay::{Event, Input, Recording, Replay, Verdict};
use minesweeper::rules::{BoardSpec, Cell, Game, Grid, Mode, Move, PlayOptions};

use crate::timing::least;

const MOVES: [usize; 3] = [1000, 10_000, 100_000];
/// Shares no factor with the board's area, so that its multiples visit every cell.
const STRIDE: usize = 618_031;

pub fn report() {
    let [few, more, many] = MOVES;
    println!(
        "\n| Reviewing 1000x1000/200000 | {few} moves, ms | {more} | {many} | Largest growth | Unjudged |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    let grid = Grid::new(1000, 1000).unwrap();
    let layout = generate(BoardSpec::new(grid, 200_000, Mode::Opening).unwrap(), grid.centre(), 1).unwrap();
    let by_rows: Vec<_> = grid.cells().collect();
    let mut outward = by_rows.clone();
    outward.sort_by_key(|cell| cell.x.abs_diff(500).max(cell.y.abs_diff(500)));
    let scattered = (0..grid.area()).map(|n| by_rows[n * STRIDE % grid.area()]).collect();
    for (name, cells) in
        [("Row by row", by_rows), ("Outward from the centre", outward), ("All over", scattered)]
    {
        let mut game = Game::new(&layout);
        let opens =
            |&cell: &Cell| !layout.is_mine(cell) && game.play(Move::Open(cell), PlayOptions::default());
        let event = |cell| Event { ms: 0, input: Input::Move(Move::Open(cell)) };
        let events: Vec<_> = cells.into_iter().filter(opens).map(event).take(many).collect();
        let games = MOVES.map(|moves| {
            Replay::of(Recording { layout: layout.clone().into(), events: events[..moves].to_vec() })
        });
        let [short, middle, long] = games.each_ref().map(|game| least(|| game.review()) / 1e3);
        let unjudged = games[2].review().iter().filter(|judged| judged.verdict == Verdict::Unjudged).count();
        let growth = f64::max(middle / short, long / middle);
        println!("| {name} | {short:.0} | {middle:.0} | {long:.0} | {growth:.1} | {unjudged} |");
    }
}
