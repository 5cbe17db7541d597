//! Random input through everything that a player can reach. `SOAK_INPUTS` lengthens the run.
//!
//! Controls are found in the UI tree, so a new feature joins by itself.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, LAUNCHES};
use super::memory::{alone, status};
use super::mouse::drawn;
use crate::game::board::{Counts, Shelf};
use crate::game::features::for_tests::LeftGames;
use crate::game::runtime::{Incoming, Launch, Prefs};
use crate::game::ui::{Control, Screen, Show, WindowLayout, bounds};
use crate::game::{GameState, Session};
use crate::options::BoardOptions;
use crate::replay::Playback;
use crate::rng::SeededRng;
use crate::rules::{BoardSpec, Cell, Face, Grid, Layout, Level, Mode};
use crate::store::{Settings, Store};

const ROUNDS: usize = 10;
const WINDOWS: [(f32, f32, f32); 4] =
    [(560.0, 780.0, 1.0), (360.0, 640.0, 2.0), (640.0, 360.0, 1.25), (1200.0, 700.0, 1.0)];
/// How much more the process may hold at the end than halfway, in kB.
const MOST_GROWTH: u64 = 60_000;

/// Whether an input may open or close tiles of a game that the player is playing.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Board,
    UiOnly,
}

struct Soak {
    game: Driver,
    rng: SeededRng,
    folder: tempfile::TempDir,
    is_full: Arc<AtomicBool>,
    /// The player's own game, if it is under way, by its id and its moves.
    own: Option<(u64, usize)>,
    /// The games that were left and may still be stored, latest first.
    left: Vec<(u64, usize)>,
    /// Those that the rule lets go. One stays if what displaced it is brought back before the next
    /// write, and then holds its place against others.
    displaced: HashSet<u64>,
    /// The games that the player has seen end.
    ended: HashSet<u64>,
    /// How many tiles each playable game had open when it was last seen.
    opened: HashMap<u64, u32>,
    pressed: HashSet<String>,
    story: Vec<String>,
}

impl Soak {
    fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.rng.below(among.len())].clone()
    }

    fn random_spec(&mut self) -> BoardSpec {
        let grid = Grid::new(5 + self.rng.below(8) as u64, 5 + self.rng.below(6) as u64).unwrap();
        BoardSpec::new(grid, 2 + self.rng.below(5) as u64, self.pick(Mode::ALL)).unwrap()
    }

    /// Works a control, in any of the ways that a hand might.
    fn work_control(&mut self) -> Reach {
        let controls = self.game.reachable_controls();
        let (effect, rect) = self.pick(&controls);
        let at = rect.center();
        self.story.push(effect.clone());
        self.pressed.insert(effect.chars().take_while(|c| !c.is_ascii_digit()).take(32).collect());
        // These ask for a move. So does a slider in a replay, but that board is not the player's.
        let reach =
            if effect.contains("Undo") || effect.contains("Hint") { Reach::Board } else { Reach::UiOnly };
        self.game.point(Vec2::ZERO).linger();
        if let Some(id) = effect.strip_prefix("Effect(Pressed(Confirm(") {
            self.left.retain(|left| !id.starts_with(&format!("{})", left.0)));
        }
        let (by_finger, presses) = (self.rng.below(4) == 0, 1 + self.rng.below(2));
        for _ in 0..presses {
            match by_finger {
                true => self.game.finger(1, TouchPhase::Started, at).finger(1, TouchPhase::Ended, at),
                false => self.game.point(at).click(Left),
            };
            if self.rng.below(2) == 0 {
                self.game.update();
                self.game.stall(600);
            }
        }
        reach
    }

    fn use_board(&mut self) -> Reach {
        let grid = self.game.session().grid();
        let cell = grid.cell(self.rng.below(grid.area()));
        let button = self.pick(&[Left, Left, Right, Middle]);
        self.story.push(format!("{button:?} at {cell:?}"));
        self.game.over(cell.x, cell.y);
        match self.rng.below(10) {
            0 => self.game.down(button).over(0, 0).up(button),
            1 => self.game.down(Left).down(Right).up(button).up(Left).up(Right),
            _ => self.game.click(button),
        };
        Reach::Board
    }

    fn use_key(&mut self) -> Reach {
        use Key::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F1, F2, PageDown, Pause, Space, Tab,
        };
        let in_sheet = self.game.screen() != Screen::MAIN;
        let key = match self.rng.below(2) {
            0 => self.pick(&[
                ArrowLeft, ArrowDown, ArrowUp, ArrowRight, Space, Enter, Tab, Escape, F1, F2, Pause, PageDown,
            ]),
            _ => Key::Character(self.pick(&["f", "p", "o", "h", "+", "0", "j", "r", "1", "z"]).into()),
        };
        self.story.push(format!("{key:?}"));
        if key == Key::Character("z".into()) {
            self.game.ctrl('z');
        } else {
            self.game.strike(key);
        }
        if in_sheet { Reach::UiOnly } else { Reach::Board }
    }

    fn paste(&mut self) {
        let layout = crate::generator::generate(self.random_spec(), Cell::new(0, 0), 3);
        let text = match layout.ok().filter(|_| self.rng.below(3) > 0) {
            Some(layout) => {
                format!("https://example.org/?board={}", crate::formats::share::encode(&layout).unwrap())
            }
            None => "3x2x1\nH1H\nHHH".into(),
        };
        self.game.world_mut().trigger(Incoming::Pasted(text));
    }

    fn restart(&mut self) {
        let board = BoardOptions { level: self.pick(&[None, None, Some(Level::Dense)]), ..default() };
        self.empty_disk();
        self.game.quit();
        let (store, is_full) = crate::store::tests::fillable(self.folder.path());
        (self.game, self.is_full) = (Driver::with(Some(store), Launch { board, ..default() }), is_full);
    }

    /// Makes room, and checks that the disk then catches up by itself.
    fn empty_disk(&mut self) {
        self.is_full.store(false, Ordering::Relaxed);
        self.game.wait(6000);
        assert!(!self.game.finish_work().text().contains("Not saved\n"));
        self.check_no_game_is_lost();
        let disk = Store::in_folder(Some(self.folder.path().into()));
        let left: Vec<_> = disk.left_games().iter().map(|game| game.about.id).collect();
        self.check_kept_are_among(&left, "on disk");
        let listed = self.listed();
        self.left.retain(|(id, _)| left.contains(id) || listed.contains(id));
        let history: HashSet<_> = disk.history().unwrap().iter().map(|record| record.about.id).collect();
        assert!(self.ended.is_subset(&history), "{:?} ended", self.ended.difference(&history));
    }

    fn give_one_input(&mut self) -> Reach {
        let on_board = self.game.screen() == Screen::MAIN && self.game.state() != GameState::Paused;
        let roll = self.rng.below(1000);
        match roll {
            ..450 if on_board && self.game.activity().takes_moves => return self.use_board(),
            ..700 => return self.work_control(),
            700..916 => return self.use_key(),
            916..924 => self.is_full.store(true, Ordering::Relaxed),
            924..940 => self.empty_disk(),
            940..960 => {
                let game = Session::deal(self.random_spec(), roll as u64);
                self.game.request([game.described(|about| about.strict = roll.is_multiple_of(4)).into()]);
            }
            960..972 => self.paste(),
            972..984 => _ = self.game.set_focus(false),
            984..996 => {
                let (width, height, scale) = self.pick(&WINDOWS);
                self.game.resize(width, height, scale);
            }
            _ => self.restart(),
        }
        self.story.push(format!("roll {roll}"));
        Reach::UiOnly
    }

    fn check_no_game_is_lost(&mut self) {
        let world = self.game.world();
        let (session, counts) = (self.game.session(), world.resource::<Counts>());
        let on_board = (self.game.activity().is_own_game && counts.outcome().is_none()).then_some(session);
        let under_way =
            on_board.or(world.resource::<Shelf>().unfinished_game()).filter(|own| own.has_started());
        let own = under_way.map(|own| (own.id(), own.saved(0).unwrap().moves()));
        // A win that is undone and made again is in the history only once.
        let is_first_end = self.game.activity().is_own_game && session.about().ranked;
        self.ended.extend(counts.outcome().filter(|_| is_first_end).map(|_| session.id()));
        let still_here =
            |id| session.id() == id || world.resource::<Shelf>().game().is_some_and(|own| own.id() == id);
        self.left.retain(|left| Some(left.0) != own.map(|own| own.0));
        if let Some(left) = std::mem::replace(&mut self.own, own).filter(|&(id, _)| !still_here(id)) {
            self.left.insert(0, left);
            self.displaced.remove(&left.0);
            // The 10 latest stay, and of the rest the 20 with the most play, the later among equals.
            let older = self.left.get(10..).unwrap_or_default();
            for (place, &(id, moves)) in older.iter().enumerate() {
                let ahead = older[..place].iter().filter(|later| later.1 >= moves).count()
                    + older[place..].iter().filter(|earlier| earlier.1 > moves).count();
                self.displaced.extend((ahead >= 20).then_some(id));
            }
        }
        self.check_kept_are_among(&self.listed(), "listed");
    }

    fn listed(&self) -> Vec<u64> {
        self.game.world().resource::<LeftGames>().iter().map(|left| left.game.about.id).collect()
    }

    fn check_kept_are_among(&self, ids: &[u64], place: &str) {
        let lost = self.left.iter().find(|(id, _)| !self.displaced.contains(id) && !ids.contains(id));
        assert_eq!(lost, None, "{:?} against {ids:?} {place}", self.left);
    }

    fn check_no_stray_move(&mut self, reach: Reach) {
        let (session, counts) = (self.game.session(), self.game.world().resource::<Counts>());
        let opened = counts.opened + counts.exploded;
        let fresh = session.about().ranked.then_some(0);
        if let Some(before) =
            self.opened.insert(session.id(), opened).or(fresh).filter(|_| self.game.activity().takes_moves)
        {
            assert!(reach == Reach::Board || opened == before, "{before} open tiles became {opened}");
        }
    }

    fn check_focus_is_visible(&mut self) {
        let world = self.game.world();
        let focus = world.entity(world.resource::<InputFocus>().get().unwrap());
        let (layout, rect) =
            (world.resource::<WindowLayout>(), bounds(focus.get().unwrap(), focus.get().unwrap()));
        let across = Rect::new(0.0, f32::MIN, layout.size.x * layout.scale, f32::MAX);
        assert!(!rect.intersect(across).is_empty(), "the focus is at {rect:?}");
        let is_dialog = |entity| {
            world
                .get::<bevy::a11y::AccessibilityNode>(entity)
                .is_some_and(|node| node.role() == accesskit::Role::Dialog)
        };
        let mut upward =
            std::iter::successors(Some(focus.id()), |&entity| Some(world.get::<ChildOf>(entity)?.parent()));
        assert_eq!(upward.any(is_dialog), self.game.screen() != Screen::MAIN, "{:?}", focus.get::<Control>());
    }

    /// The entities, the picture and the counter all agree with a headless run of the log.
    fn check_board(&mut self) {
        let session = self.game.session().clone();
        if session.is_position() || self.game.state() == GameState::Dealing {
            return;
        }
        let layout = session.layout().cloned().unwrap_or_else(|| Layout::empty(session.grid()).into());
        let headless = Playback::after(&layout, session.events()).game;
        if session.awaits_mines() {
            return assert_eq!(
                self.game.tiles(),
                session.grid().cells().map(|cell| headless.tile(cell)).collect::<Vec<_>>()
            );
        }
        self.game.assert_matches(&headless);
        assert!(
            self.game.text().lines().any(|line| line == headless.tally().mines_left().to_string()),
            "no counter"
        );
        if session.grid().width() <= 64
            && session.grid().height() <= 64
            && !self.game.viewport().is_overview()
        {
            let drawn = drawn(&mut self.game).concat();
            assert_eq!(drawn.len(), if self.game.state().is_paused() { 0 } else { layout.grid().area() });
            let mut cells: Vec<_> = layout.grid().cells().collect();
            if self.game.viewport().is_turned() {
                cells.sort_by_key(|cell| (cell.x, cell.y));
            }
            for (name, cell) in drawn.into_iter().zip(cells).filter(|&(name, _)| name != "pressed") {
                assert_eq!(name, Face::NAMES[Face::of(headless.tile(cell), headless.outcome()).index()]);
            }
        }
    }

    fn step(&mut self) {
        let reach = self.give_one_input();
        self.game.wait(self.rng.below(400) as u64);
        self.game.finish_work();
        // A slider can ask for a million tiles, which would only make this slow.
        if self.game.session().grid().area() > 2000 || self.game.state() == GameState::Dealing {
            self.check_no_game_is_lost();
            self.game.type_in("1");
            self.game.request([Session::default().into()]);
            self.game.settle();
        }
        self.check_no_game_is_lost();
        self.check_no_stray_move(reach);
        self.check_focus_is_visible();
        self.check_board();
    }

    /// Entities, meshes and materials, with the game brought to one fixed state.
    fn holdings(&mut self) -> [usize; 3] {
        let language = Some(crate::locale::Tag::english());
        self.game.insert_resource(Prefs(Settings { language, offer_lessons: false, ..default() }));
        self.game.request([Session::deal(Level::Beginner.spec(Mode::Classic), 0).into()]);
        self.game.world_mut().trigger(Show(Screen::MAIN));
        self.game.set_focus(false).point(Vec2::ZERO).click(Right).resize(560.0, 780.0, 1.0);
        (0..10).for_each(|_| self.game.wait(1000));
        self.check_no_game_is_lost();
        let world = self.game.world();
        let materials = world.resource::<Assets<bevy::sprite_render::TilemapChunkMaterial>>().len();
        [world.entities().count_spawned() as usize, world.resource::<Assets<Mesh>>().len(), materials]
    }
}

impl Drop for Soak {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("the last inputs were {:#?}", &self.story[self.story.len().saturating_sub(8)..]);
        }
    }
}

#[test]
fn random_input_loses_no_game_makes_no_stray_move_and_grows_nothing() {
    alone(|| {
        let number = |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
        let folder = tempfile::tempdir().unwrap();
        let (seed, (store, is_full)) =
            (number("SOAK_SEED", 7) as u64, crate::store::tests::fillable(folder.path()));
        LAUNCHES.set(seed * 1_000_000);
        let mut soak = Soak {
            game: Driver::with(Some(store), Launch::default()),
            rng: SeededRng::new(seed),
            is_full,
            ended: default(),
            folder,
            own: None,
            left: Vec::new(),
            displaced: default(),
            opened: default(),
            pressed: default(),
            story: Vec::new(),
        };
        let mut seen = Vec::new();
        for _ in 0..ROUNDS {
            (0..number("SOAK_INPUTS", 1000) / ROUNDS).for_each(|_| soak.step());
            soak.empty_disk();
            seen.push((soak.holdings(), cfg!(target_os = "linux").then(|| status("VmRSS"))));
            println!(
                "{} games, {} kinds of control; {:?}",
                soak.opened.len(),
                soak.pressed.len(),
                seen.last().unwrap()
            );
        }
        println!("the inputs' checksum is {:08x}", crc32fast::hash(soak.story.concat().as_bytes()));
        assert!(soak.pressed.len() >= 25, "{:?}", soak.pressed);
        // A notice may be showing, and Bevy makes an entity for a one-off system.
        let (first, halfway) = (seen[0].0, seen[ROUNDS / 2].1);
        assert!(
            seen.iter().all(|(counts, _)| counts[0] <= first[0] + 12 && counts[1..] == first[1..]),
            "{seen:?}"
        );
        match halfway.zip(seen[ROUNDS - 1].1) {
            Some((halfway, last)) => assert!(last <= halfway + MOST_GROWTH, "{seen:?}"),
            None => println!("skipped the check of memory, which reads /proc"),
        }
    });
}
