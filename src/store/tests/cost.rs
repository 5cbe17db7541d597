//! What an autosave costs. `scripts/bench game` runs this, since the store is not public.

use std::time::Instant;

use super::*;
use crate::generator::generate;
use crate::rules::{BoardSpec, Game, Grid, PlayOptions};

const SAVES: usize = 1500;

/// A game at 15% mines, in which half the rows are cleared.
fn half_cleared(side: u16) -> SavedGame {
    let grid = Grid::new(side.into(), side.into()).unwrap();
    let spec = BoardSpec::new(grid, grid.area() as u64 * 15 / 100, Mode::Opening).unwrap();
    let layout = generate(spec, grid.centre(), 0).unwrap();
    let mut game = Game::new(&layout);
    let moves = grid.cells().filter(|&cell| cell.y < side / 2 && !layout.is_mine(cell)).map(Move::Open);
    let moves = moves.filter(|&played| game.play(played, PlayOptions::default()));
    let events = moves.zip(0..).map(|(played, n)| Event { ms: 250 * n, input: Input::Move(played) });
    let events: Vec<_> = events.collect();
    let clock_ms = events.last().unwrap().ms;
    SavedGame { details: GameDetails::default(), board: Board::Laid(layout.into()), clock_ms, events }
}

/// The median milliseconds and the mean bytes of a save after each of a game's last moves.
fn autosave_cost(game: &SavedGame) -> [f64; 2] {
    let folder = tempfile::tempdir().unwrap();
    let (copy, first) = (store(folder.path()), game.events.len() - SAVES);
    copy.resume();
    copy.save_game(Some(&SavedGame { events: game.events[..first].to_vec(), ..game.clone() })).unwrap();
    let (mut times, mut bytes) = (Vec::new(), 0);
    for next in first..game.events.len() {
        let began = Instant::now();
        copy.extend_game(game.details, game.clock_ms, next, &game.events[next..=next]).unwrap();
        times.push(began.elapsed());
        let pages = folder.path().join(journal::FOLDER).read_dir().unwrap();
        bytes += pages.map(|page| page.unwrap().path()).max().unwrap().metadata().unwrap().len();
    }
    drop(copy);
    assert!(store(folder.path()).resume().as_ref() == Some(game));
    times.sort();
    [times[SAVES / 2].as_secs_f64() * 1e3, bytes as f64 / SAVES as f64]
}

#[test]
#[ignore = "a benchmark"]
fn autosave_on_huge_boards() {
    println!("\n| Autosave | Moves | Whole game, bytes | One save, bytes | One save, ms |");
    println!("| --- | --- | --- | --- | --- |");
    for side in [316, 1000] {
        let game = half_cleared(side);
        let [ms, bytes] = autosave_cost(&game);
        println!("| {side}x{side} | {} | {} | {bytes:.0} | {ms:.2} |", game.events.len(), game.write().len());
    }
}
