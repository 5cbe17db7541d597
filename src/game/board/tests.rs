//! The board's systems in a headless `App`.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::state::app::StatesPlugin;
use proptest::prelude::*;

use super::*;
use crate::replay::{Input, Playback};
use crate::rules::PointerAction::Cancel;
use crate::rules::tile::TileState;
use crate::rules::{
    BoardSpec, Button, Cell, Cover, Game, Grid, Layout, Level, Mode, Move, Outcome, PlayOptions, Point,
    PointerAction,
};
use crate::testing::{any_input, any_kind_of_layout, layout, seeded};

/// Drives and reads the board of any `App` that has one.
pub(crate) trait BoardApp {
    /// Sends `requests` within one frame.
    fn request(&mut self, requests: impl IntoIterator<Item = Request>);
    fn wait(&mut self, ms: u64);
    fn tiles(&mut self) -> Vec<TileState>;
    fn state(&self) -> GameState;
    fn session(&self) -> &Session;
    fn clock_ms(&self) -> u32;

    fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.request(moves.into_iter().map(|played| Request::Input(Input::Move(played))));
    }

    fn cover(&mut self, x: u16, y: u16) -> Cover {
        let index = self.session().grid().index(Cell::new(x, y));
        self.tiles()[index].cover
    }

    /// Checks every tile, the counter and the outcome against `game`.
    fn assert_matches(&mut self, game: &Game);
}

impl BoardApp for App {
    fn request(&mut self, requests: impl IntoIterator<Item = Request>) {
        self.world_mut().write_message_batch(requests);
        self.update();
    }

    fn wait(&mut self, ms: u64) {
        self.world_mut().resource_mut::<WallClock>().now += Duration::from_millis(ms);
        self.update();
    }

    fn tiles(&mut self) -> Vec<TileState> {
        let read = |tiles: Tiles| tiles.grid().cells().map(|cell| tiles.state(cell)).collect::<Vec<_>>();
        self.world_mut().run_system_cached(read).unwrap()
    }

    fn state(&self) -> GameState {
        *self.world().resource::<State<GameState>>().get()
    }

    fn session(&self) -> &Session {
        self.world().resource()
    }

    fn clock_ms(&self) -> u32 {
        self.world().resource::<Stopwatch>().ms(self.world().resource())
    }

    fn assert_matches(&mut self, game: &Game) {
        assert_eq!(self.tiles(), game.grid().cells().map(|cell| game.tile(cell)).collect::<Vec<_>>());
        assert_eq!(self.world().resource::<Counts>().0, game.tile_counts());
        assert_eq!(self.state() == GameState::Won, game.outcome() == Some(Outcome::Won));
        assert_eq!(self.state() == GameState::Lost, game.outcome() == Some(Outcome::Lost));
    }
}

pub(crate) fn ranked(rows: &str) -> Session {
    Session::on(layout(rows)).with_details(|details| details.ranked = true)
}

fn board(session: Session) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, BoardPlugin))
        .insert_resource(WallClock { epoch: None, ..default() })
        .insert_resource(Dice::seeded(1));
    app.request([session.into()]);
    app
}

pub(crate) fn slow_to_deal() -> BoardSpec {
    BoardSpec::new(Grid::new(1000, 1000).unwrap(), 200_000, Mode::NoGuess).unwrap()
}

fn wait_until(app: &mut App, done: impl Fn(&App) -> bool) {
    for _ in 0..100_000 {
        if done(app) {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
        app.update();
    }
    panic!("the board's work did not end");
}

fn open(x: u16, y: u16) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u16, y: u16) -> Move {
    Move::Flag(Cell::new(x, y))
}

#[test]
fn a_cascade_over_a_large_board_finishes_in_the_frame_of_the_click() {
    let mut app =
        board(Session::on(Layout::from_fn(Grid::new(300, 300).unwrap(), |cell| cell == Cell::new(0, 0))));
    app.play([open(299, 299)]);
    let revealed =
        app.world_mut().run_system_once(|open: Query<(), (With<Tile>, With<Revealed>)>| open.count());
    assert_eq!((revealed.unwrap(), app.state()), (89_999, GameState::Won));
}

#[test]
fn moves_in_one_frame_each_see_the_one_before() {
    let mut app = board(Session::on(layout("*../.../..*")));
    app.play([open(1, 1), flag(0, 0), flag(2, 2), Move::Chord(Cell::new(1, 1))]);
    assert_eq!(app.state(), GameState::Won);
}

#[test]
fn mines_are_laid_at_the_first_click_and_earlier_flags_stay() {
    let spec = Level::Expert.spec(Mode::Opening);
    let mut app = board(Session::deal(spec, 7));
    app.play([flag(0, 0), open(0, 0)]);
    assert!(app.tiles().iter().all(|tile| !tile.mine), "a click on a flag opens nothing");
    app.play([open(20, 9)]);
    wait_until(&mut app, |app| app.session().has_started());
    let mut game = Game::new(&crate::generator::generate(spec, Cell::new(20, 9), 7).unwrap());
    for played in [flag(0, 0), open(20, 9)] {
        game.play(played, PlayOptions::default());
    }
    app.assert_matches(&game);
    assert_eq!(app.cover(0, 0), Cover::Flagged);
}

#[test]
fn the_clock_runs_from_the_first_open_to_the_last_and_holds_while_paused() {
    let mut app = board(Session::on(layout(".*.*.")));
    app.play([flag(1, 0)]);
    app.wait(5000);
    assert_eq!((app.state(), app.clock_ms()), (GameState::Ready, 0));
    app.play([open(0, 0)]);
    app.wait(1234);
    app.request([Request::Pause]);
    app.wait(60_000);
    app.play([open(2, 0)]);
    assert_eq!((app.state(), app.clock_ms(), app.cover(2, 0)), (GameState::Paused, 1234, Cover::Hidden));
    app.request([Request::Continue]);
    app.wait(1000);
    app.play([open(2, 0), open(4, 0)]);
    app.wait(9000);
    assert_eq!((app.state(), app.clock_ms()), (GameState::Won, 2234));
    assert_eq!(
        app.session().recording().unwrap().summary().time_ms,
        2234,
        "the time shown is the time recorded"
    );
}

#[test]
fn a_new_size_leaves_one_entity_for_each_cell() {
    let mut app = board(Session::deal(Level::Expert.spec(Mode::Classic), 1));
    app.request([
        Session::deal(BoardSpec::new(Grid::new(3, 2).unwrap(), 1, Mode::Classic).unwrap(), 1).into()
    ]);
    assert_eq!(app.world_mut().query::<&Tile>().iter(app.world()).count(), 6);
}

#[test]
fn undo_takes_back_a_loss_and_unranks_the_game() {
    let mut app = board(ranked(".*..*."));
    app.play([open(0, 0), open(1, 0)]);
    assert_eq!(app.state(), GameState::Lost);
    app.request([Request::Input(Input::Undo)]);
    assert_eq!(
        (app.state(), app.cover(0, 0), app.cover(1, 0)),
        (GameState::Playing, Cover::Open, Cover::Hidden)
    );
    assert!(!app.session().details().ranked);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_entities_agree_with_the_headless_game(
        layout in any_kind_of_layout(10),
        frames in prop::collection::vec(prop::collection::vec(any_input(), 1..5), 1..30),
    ) {
        let mut app = board(Session::on(layout.clone()));
        let mut playback = Playback::new(&layout);
        for inputs in frames {
            for &input in &inputs {
                // The board lets go of the mouse for an undo, since it ignores input after the end.
                let let_go = (input == Input::Undo).then_some(Input::Pointer(Cancel, Point::OUTSIDE));
                for input in let_go.into_iter().chain([input]) {
                    playback.step(crate::replay::Event { ms: 0, input });
                }
            }
            app.request(inputs.into_iter().map(Request::Input));
            app.assert_matches(&playback.game);
            let logged = Playback::after(&layout, app.session().events());
            prop_assert_eq!(app.session().clicks(app.world().resource()), logged.counter.clicks);
        }
        app.assert_matches(&Playback::after(&layout, app.session().events()).game);
    }
}

#[test]
fn a_game_shelved_while_it_is_dealt_comes_back_unopened() {
    let mut app = board(Session::deal(slow_to_deal(), 1));
    app.request([Move::Open(Cell::new(0, 0)).into()]);
    begin_exercise(&mut app, Session::on(layout(".*.")));
    app.world_mut().trigger(Leave);
    app.update();
    assert_eq!((app.state(), app.session().events().len()), (GameState::Ready, 0));
}

#[test]
fn a_pause_during_a_deal_holds_the_clock_once_the_board_is_found() {
    let mut app = board(Session::deal(slow_to_deal(), 1));
    app.request([Move::Open(Cell::new(0, 0)).into(), Request::Pause]);
    wait_until(&mut app, |app| app.state() != GameState::Dealing);
    app.wait(500);
    assert_eq!((app.state(), app.clock_ms()), (GameState::Paused, 0));
}

#[test]
fn a_pause_before_the_first_click_lets_go_of_a_held_button() {
    let mut app = board(ranked(".*."));
    let at = Point::centre_of(Cell::new(0, 0));
    let press = Input::Pointer(PointerAction::Press(Button::Left), at);
    app.request([Request::Input(press), Request::Pause]);
    assert_eq!((app.state(), app.session().controls().gesture), (GameState::Ready, default()));
}

#[test]
fn a_win_enters_its_state_even_if_another_game_begins_in_the_same_frame() {
    #[derive(Resource, Default)]
    struct Wins(u32);

    let mut app = board(ranked("*."));
    app.init_resource::<Wins>()
        .add_systems(OnEnter(GameState::Won), (|mut wins: ResMut<Wins>| wins.0 += 1).run_if(ended_by_a_move));
    app.request([open(1, 0).into(), ranked("*.").into(), open(1, 0).into(), ranked("*.").into()]);
    assert_eq!((app.world().resource::<Wins>().0, app.state()), (2, GameState::Ready));
}

#[test]
fn undo_leaves_a_lessons_set_up_alone() {
    let set_up =
        [open(0, 0), flag(1, 0)].map(|played| crate::replay::Event { ms: 0, input: Input::Move(played) });
    let mut app = board(Session::default());
    begin_exercise(&mut app, Session::on(layout(".*.*.")).with_events_played(set_up.into(), 0));
    let before = app.tiles();
    app.play([open(2, 0)]);
    app.request([Input::Undo; 3].map(Request::Input));
    assert_eq!(app.tiles(), before);
}

#[test]
fn a_forced_guess_is_safe_in_fair_mode_and_a_needless_one_loses_under_strict() {
    let play = |rows: &str, strict, moves: &[Move]| {
        let mut app = board(Session::on(layout(rows)).with_details(|details| {
            details.mode = Some(Mode::Fair);
            details.strict = strict;
        }));
        // All in one frame, so that the later ones wait behind the referee.
        app.play(moves.iter().copied());
        wait_until(&mut app, |app| app.session().events().len() == moves.len());
        let recording = app.session().recording().unwrap();
        app.assert_matches(&Playback::after(&recording.layout, &recording.events).game);
        app.state()
    };
    assert_eq!(play("*./..", false, &[open(1, 1), open(0, 0)]), GameState::Playing);
    // The first two numbers prove the fourth tile safe.
    let rows = ".*...*.*.";
    let needless = [open(0, 0), open(2, 0), open(8, 0)];
    assert_eq!(play(rows, false, &needless), GameState::Playing);
    assert_eq!(play(rows, true, &needless), GameState::Lost);
}

fn begin_exercise(app: &mut App, session: Session) {
    let exercise = Activity { takes_moves: true, is_exercise: true, ..Activity::of::<u8>() };
    app.world_mut().commands().begin(session.for_activity(exercise), ());
    app.world_mut().flush();
}

#[test]
fn what_is_spawned_beside_a_large_board_keeps_a_low_number() {
    let empty = |side| Session::on(Layout::from_fn(Grid::new(side, side).unwrap(), |cell| cell.x == 0));
    let mut app = board(empty(9));
    for side in [300, 310, 200, 9] {
        app.request([empty(side).into()]);
        let highest = (0..1000).map(|_| app.world_mut().spawn_empty().id().index_u32()).max().unwrap();
        assert!(highest < 20_000, "{highest} beside {side}x{side}");
    }
}
