//! One verdict on a move, from the referee, the hint, the card and the review, whatever came before it.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::runtime::Launch;
use crate::game::{GameState, Session};
use crate::replay::{Playback, Verdict};
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Cover, Grid, Level, Mode, Move};
use crate::solver;

fn deal(game: &mut Driver, spec: BoardSpec, strict: bool, seed: u64, first: Cell) {
    game.request([Session::deal(spec, seed).with_details(|details| details.strict = strict).into()]);
    open(game, first);
}

fn open(game: &mut Driver, cell: Cell) {
    game.stall(100).play([Move::Open(cell)]);
    game.finish_work();
}

fn last_verdict(game: &Driver) -> Verdict {
    game.session().replay().unwrap().review().last().unwrap().verdict
}

/// The card's words for a loss with each verdict.
fn check_card(game: &mut Driver) {
    let wanted: &[_] = match last_verdict(game) {
        Verdict::Punished => &["Strict made that guess lose"],
        Verdict::Mine => &["proved that tile to be a mine"],
        Verdict::Needless => &["It could have been avoided", "The marked tile was the safe place"],
        other => panic!("a single click lost as {other:?}"),
    };
    let text = game.text();
    assert!(wanted.iter().any(|words| text.contains(words)), "{wanted:?} in {text}");
}

/// Presses Hint until it opens a tile, and checks that the review then says what the hint did.
fn follow_hint(game: &mut Driver) {
    let before = game.tiles();
    let is_untouched = !before.iter().any(|tile| tile.cover == Cover::Open);
    if let Some(start) = game.session().layout().unwrap().start().filter(|_| is_untouched) {
        game.type_in("h").assert_shows("Start from the marked tile");
        return open(game, start);
    }
    let is_forced = game.type_in("h").finish_work().text().contains("you have to guess");
    assert!((0..60).any(|_| game.type_in("h").finish_work().tiles() != before), "{}", game.text());
    let said = if is_forced { Verdict::Forgiven } else { Verdict::Safe };
    assert_eq!(last_verdict(game), if is_untouched { Verdict::First } else { said });
}

/// Anything but following the hint.
fn stray(game: &mut Driver, rng: &mut SeededRng, folder: &std::path::Path) {
    let grid = game.session().grid();
    match (game.state(), rng.below(8)) {
        (GameState::Lost, 0..3) => _ = game.finish_work().activate("Retry"),
        (GameState::Lost | GameState::Won, _) | (_, 0..2) => _ = game.ctrl('z'),
        (GameState::Playing, 2) => {
            game.quit();
            *game = Driver::keeping(folder, Launch::default());
            game.type_in("p");
        }
        _ => {
            let hidden: Vec<_> =
                grid.cells().filter(|cell| game.cover(cell.x, cell.y) == Cover::Hidden).collect();
            let (cell, rule) = (hidden[rng.below(hidden.len())], game.session().details().rule());
            let before = Playback::after(game.session().layout().unwrap(), game.session().events()).game;
            let foreseen = Verdict::if_opened(&before.position(), cell, rule);
            open(game, cell);
            assert!(foreseen != Verdict::Forgiven || game.state() != GameState::Lost);
            if before.cover(game.session().layout().unwrap().start().unwrap_or(cell)) == Cover::Open {
                assert_eq!(last_verdict(game), foreseen);
            }
        }
    }
    game.finish_work();
    if game.state() == GameState::Lost {
        check_card(game);
    }
    let replayed = Playback::after(game.session().layout().unwrap(), game.session().events());
    game.assert_matches(&replayed.game);
}

#[test]
fn after_any_mix_of_moves_losses_undos_retries_and_restarts_the_hint_wins() {
    let games = std::env::var("VERDICT_GAMES").map_or(12, |games| games.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    for seed in 0..games {
        println!("seed {seed}");
        let (mode, mines) = if seed % 2 == 0 { (Mode::Fair, 9) } else { (Mode::NoGuess, 6) };
        let spec = BoardSpec::new(Grid::new(5, 5).unwrap(), mines, mode).unwrap();
        let mut rng = SeededRng::new(seed);
        deal(&mut game, spec, seed % 4 < 2, seed, Cell::new(0, 0));
        for _ in 0..16 {
            // Undo on an untouched board would bring back another game.
            match game.state() {
                GameState::Ready => follow_hint_or_guess(&mut game, &mut rng),
                _ => stray(&mut game, &mut rng, folder.path()),
            }
        }
        while game.state() != GameState::Won {
            if game.state() == GameState::Lost {
                game.ctrl('z').finish_work();
            }
            follow_hint(&mut game);
            assert_ne!(game.state(), GameState::Lost);
        }
    }

    fn follow_hint_or_guess(game: &mut Driver, rng: &mut SeededRng) {
        match rng.below(2) {
            0 => follow_hint(game),
            _ => open(game, Cell::new(rng.below(5) as u16, rng.below(5) as u16)),
        }
    }
}

#[test]
fn the_card_calls_a_guess_in_a_pocket_forced() {
    let mut game = Driver::launch(Launch::default());
    deal(&mut game, Level::Beginner.spec(Mode::Classic), false, 441, Cell::new(4, 4));
    open(&mut game, Cell::new(0, 0));
    game.assert_shows("risk had to be taken");
    assert_eq!(last_verdict(&game), Verdict::Forced);
    game.press("Why?").await_text("Nobody can know");
    game.type_in("hh").assert_shows("safe, but no help with that guess");
}

#[test]
fn a_forced_guess_after_an_undone_loss_is_forgiven_and_the_win_says_so() {
    let mut game = Driver::launch(Launch::default());
    let spec = BoardSpec::new(Grid::new(6, 6).unwrap(), 14, Mode::Fair).unwrap();
    deal(&mut game, spec, false, 44, Cell::new(0, 0));
    open(&mut game, Cell::new(2, 2));
    assert_eq!(game.state(), GameState::Lost);
    open(game.ctrl('z'), Cell::new(5, 5));
    assert_eq!(last_verdict(&game), Verdict::Forgiven);
    while game.state() == GameState::Playing {
        follow_hint(&mut game);
    }
    game.assert_shows("the game made");
    game.press("Review and figures").finish_work().press("Details").await_text("You needed no luck");
}

#[test]
fn in_no_guess_the_mines_that_a_strict_loss_moved_come_back_with_undo_and_with_retry() {
    for again in ["Undo", "Retry"] {
        let mut game = Driver::launch(Launch::default());
        deal(&mut game, Level::Intermediate.spec(Mode::NoGuess), true, 3, Cell::new(8, 8));
        let dealt = game.session().layout().unwrap().clone();
        let odds = solver::odds(&Playback::after(&dealt, game.session().events()).game.position()).unwrap();
        let lucky = dealt.grid().cells().find(|&cell| !dealt.is_mine(cell) && odds.chance(cell) > Some(0.0));
        open(&mut game, lucky.unwrap());
        game.assert_shows("Strict made that guess lose");
        assert_ne!(game.session().layout(), Some(&dealt));
        game.finish_work().activate("ReviewOwnGame").await_text("which Strict made lose");
        assert_eq!(game.key(Key::Escape).activate(again).session().layout(), Some(&dealt));
    }
}
