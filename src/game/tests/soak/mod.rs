//! Random input through everything that a player can reach. `SOAK_SEED` picks the run, and `SOAK_INPUTS`
//! lengthens it.
//!
//! Controls are found in the UI tree and keys in Help's list, so a new feature joins by itself.

mod act;
mod boards;
mod circumstances;
mod inputs;
mod places;

mod check_activity;
mod check_board;
mod check_games;
mod check_growth;
mod check_levels;
mod check_made;
mod check_settings;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::prelude::*;

use super::driver::{BoardApp, Driver, LAUNCHES};
use super::memory::alone;
use crate::game::runtime::{Launch, Prefs};
use crate::game::{GameState, Session};
use crate::rng::SeededRng;
use crate::rules::{Level, Mode};
use act::Act;
use check_activity::InFront;
use check_board::OpenTiles;
use check_games::Games;
use check_growth::Growth;
use check_levels::Attempts;
use check_made::Made;
use check_settings::Choices;
use places::Place;

/// A slider can ask for a million tiles, which would only make this slow.
const MOST_TILES: usize = 2000;
/// A run that presses fewer kinds of control is stuck somewhere.
const FEWEST_KINDS_PRESSED: usize = 25;
/// One fault tends to be found many times.
const MOST_FAULTS_TOLD: usize = 8;

/// What is wrong, if anything.
type Verdict = Result<(), String>;

struct Soak {
    game: Driver,
    rng: SeededRng,
    folder: tempfile::TempDir,
    is_full: Arc<AtomicBool>,
    games: Games,
    open_tiles: OpenTiles,
    in_front: InFront,
    choices: Choices,
    made: Made,
    attempts: Attempts,
    kinds_pressed: HashSet<String>,
    story: Vec<String>,
    /// By the check that found them. The run goes on, so that one fault does not hide the next.
    faults: BTreeMap<&'static str, Vec<String>>,
}

impl Soak {
    fn new(seed: u64) -> Self {
        LAUNCHES.set(seed * 1_000_000);
        let folder = tempfile::tempdir().unwrap();
        let (store, is_full) = crate::store::tests::fillable(folder.path());
        Self {
            game: Driver::with(Some(store), Launch::default()),
            rng: SeededRng::new(seed),
            folder,
            is_full,
            games: default(),
            open_tiles: default(),
            in_front: default(),
            choices: default(),
            made: default(),
            attempts: default(),
            kinds_pressed: default(),
            story: default(),
            faults: default(),
        }
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.rng.below(among.len())].clone()
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.rng.below(times) == 0
    }

    fn shuffled<T: Clone>(&mut self, mut items: Vec<T>) -> Vec<T> {
        let count = items.len();
        self.rng.choose(&mut items, count).to_vec()
    }

    /// Lets the game answer what has just been done, and runs every check.
    fn judge(&mut self, mut act: Act) {
        self.story.push(act.to_string());
        self.game.wait(self.rng.below(400) as u64);
        self.game.finish_work();
        if self.game.session().grid().area() > MOST_TILES || self.game.state() == GameState::Dealing {
            let verdict = self.games.check(&self.game, &act);
            self.note("games", verdict);
            act = self.go_back_to_a_small_board();
        }
        let game = &mut self.game;
        let verdicts = [
            ("games", self.games.check(game, &act)),
            ("open tiles", self.open_tiles.check(game, &act)),
            ("activity", self.in_front.check(game, &act)),
            ("settings", self.choices.check(game, &act)),
            ("pencil marks", self.made.check_marks(game, &act)),
            ("levels", self.attempts.check(game, &act)),
            ("analysis", self.made.check_analysis(game, &act)),
        ];
        for (check, verdict) in verdicts {
            self.note(check, verdict);
        }
        check_board::assert_focus_is_visible(&self.game);
        check_board::assert_board_follows_its_log(&mut self.game);
    }

    fn note(&mut self, check: &'static str, verdict: Verdict) {
        if let Err(fault) = verdict {
            let told = format!("{fault}\n    at input {}, after {:?}", self.story.len(), self.last_inputs(3));
            self.faults.entry(check).or_default().push(told);
        }
    }

    fn last_inputs(&self, count: usize) -> &[String] {
        &self.story[self.story.len().saturating_sub(count)..]
    }

    fn go_back_to_a_small_board(&mut self) -> Act {
        let mut prefs = self.game.world_mut().resource_mut::<Prefs>();
        prefs.board = Level::Beginner.spec(Mode::NoGuess);
        prefs.grade = None;
        self.game.request([Session::default().into()]);
        self.game.finish_work();
        self.made.forget_analysis();
        Act::setup("a small board")
    }
}

impl Drop for Soak {
    fn drop(&mut self) {
        for (check, faults) in &self.faults {
            println!("the check of {check} failed {} times:", faults.len());
            for fault in faults.iter().take(MOST_FAULTS_TOLD) {
                println!("  {fault}");
            }
        }
        if std::thread::panicking() {
            println!("the last inputs were {:#?}", self.last_inputs(8));
        }
    }
}

fn number_from_environment(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

#[test]
fn random_input_loses_nothing_changes_nothing_unasked_and_grows_nothing() {
    alone(|| {
        let mut soak = Soak::new(number_from_environment("SOAK_SEED", 7) as u64);
        let inputs_in_a_round = number_from_environment("SOAK_INPUTS", 840) / Place::ALL.len();
        let mut growth = Growth::default();
        for place in soak.shuffled(Place::ALL.to_vec()) {
            soak.draw_circumstances();
            soak.try_everything_in(place);
            for _ in 0..inputs_in_a_round {
                soak.give_random_input();
            }
            soak.empty_disk();
            let holdings = soak.measure_holdings();
            println!(
                "{place:?}: {} inputs, {} games; {holdings:?}",
                soak.story.len(),
                soak.open_tiles.games()
            );
            growth.add(holdings);
        }
        println!("{} kinds of control were pressed", soak.kinds_pressed.len());
        println!("the inputs' checksum is {:08x}", crc32fast::hash(soak.story.concat().as_bytes()));
        assert!(soak.faults.is_empty(), "some checks failed");
        assert!(soak.kinds_pressed.len() >= FEWEST_KINDS_PRESSED, "{:?}", soak.kinds_pressed);
        soak.made.assert_both_were_come_back_to();
        growth.assert_none();
    });
}
