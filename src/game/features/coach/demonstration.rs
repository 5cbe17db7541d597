//! Watching the solver play a copy of the game. It counts for nothing.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::odds::{OddsView, odds_icon_button};
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardIsBusy, Counts, Current, GameKey, GameState, Helped, Leave,
    PlayTime, Request, Session, Tiles,
};
use crate::game::features::new_game;
use crate::game::runtime::{Alarm, Dice, Phase, Prefs, WallClock};
use crate::game::ui::*;
use crate::game::view::Viewport;
use crate::locale::phrase;
use crate::replay::Shown;
use crate::rules::{Cell, Cover, Grade, Move};
use crate::solver::Solver;

/// The room for the speed's buttons, and for Again in their place, in UI pixels. Chosen by eye.
const SPEED_WIDTH: f32 = 200.0;

/// The speeds to choose from, in moves a second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 50, 200, 2000];
/// The index of the speed to begin with, at which each move can be followed. Chosen by eye.
const FIRST_SPEED: usize = 2;
/// The highest speed at which the view follows the moves. Above it, the view stays put. Chosen by eye.
const FASTEST_FOLLOWED: u32 = 16;
/// After a slow frame, the solver makes up no more lost time than this. Chosen by eye.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);
/// How far from an opened tile its known mines are flagged: as far as the numbers beside it can see.
const FLAG_REACH: i16 = 2;

pub(super) const DEMONSTRATION: Activity = Activity {
    is_timed: true,
    is_refereed: true,
    keys: &[GameKey::NewGame, GameKey::Odds],
    ..Activity::of::<Demonstrator>()
};

/// Sets up the demonstration, in which the player watches the solver play at a speed of their choice.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speed(FIRST_SPEED))
        .add_observer(choose_game)
        .add_observer(begin)
        .add_observer(change_speed)
        .add_systems(Update, play_one_frame.in_set(Phase::React));
    add_dock(app, DockRank::Activity, draw.run_if(in_state(DEMONSTRATION)));
}

/// A row that starts the demonstration.
pub(crate) fn solver_row(session: &Session, counts: &Counts) -> Element {
    link(Icon::Robot, phrase!("watch-solver"), session.ranking_at_stake(counts), WatchSolver)
}

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchSolver;

/// Has the solver play this game through, from wherever it stands.
#[derive(Event)]
pub(crate) struct WatchSolverOn(pub Session);

/// An index into [`SPEEDS`].
#[derive(Resource)]
struct Speed(usize);

impl Speed {
    fn moves_a_second(&self) -> u32 {
        SPEEDS[self.0]
    }
}

#[derive(Clone, Debug, PartialEq)]
struct SpeedStepper;

/// The state of the demonstration.
#[derive(Component)]
struct Demonstrator {
    /// Made at the first move.
    solver: Option<Solver>,
    /// When the next move is due, by the [`WallClock`].
    next_move: Duration,
}

/// The game on the board, as far as copying it goes.
#[derive(SystemParam)]
struct GameToCopy<'w> {
    state: Res<'w, State<GameState>>,
    activity: Res<'w, State<Activity>>,
    session: Res<'w, Session>,
    time: PlayTime<'w>,
}

impl GameToCopy<'_> {
    /// A copy of the player's game for the solver to play on, or `None` if they have no game under way. The
    /// copy's id is cleared, so that it gets one of its own when it starts.
    fn copy(&self) -> Option<Session> {
        if !self.activity.is_own_game || !self.session.has_started() || self.state.is_over() {
            return None;
        }
        let saved = self.session.saved(self.time.ms())?;
        Some(Session::resumed(saved).with_details(|details| details.id = Session::NO_ID))
    }
}

/// Starts a demonstration, in which the player watches the solver play. It goes on from a copy of the
/// player's game, or plays a new one if none is under way.
fn choose_game(
    _: On<WatchSolver>,
    own_game: GameToCopy,
    prefs: Res<Prefs>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let game = match own_game.copy() {
        Some(copy) => {
            // The copy has the same mines, so watching it gives the player's own game away.
            commands.trigger(Helped(Shown::Mines));
            copy
        }
        None => new_game::deal(&prefs, dice.roll()),
    };
    commands.trigger(WatchSolverOn(game));
}

fn begin(watch: On<WatchSolverOn>, clock: Res<WallClock>, mut commands: Commands) {
    let game = watch.0.clone().for_activity(DEMONSTRATION);
    commands.begin(game, Demonstrator { solver: None, next_move: clock.now });
}

/// Makes the solver play faster or slower, by stepping through [`SPEEDS`].
fn change_speed(adjust: On<Adjust<SpeedStepper>>, mut speed: ResMut<Speed>) {
    if let Adjustment::Step(by) = adjust.how {
        speed.0 = speed.0.saturating_add_signed(by as isize).min(SPEEDS.len() - 1);
    }
}

/// The board that the solver plays on.
#[derive(SystemParam)]
struct Board<'w, 's> {
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    session: Res<'w, Session>,
    state: Res<'w, State<GameState>>,
    screen: Res<'w, State<Screen>>,
    is_busy: BoardIsBusy<'w>,
    viewport: ResMut<'w, Viewport>,
}

impl Board<'_, '_> {
    fn is_ready_for_a_move(&self) -> bool {
        !self.state.is_over() && !self.is_busy.get() && *self.screen.get() == Screen::MAIN
    }

    /// Where the solver should make its first move. If the mines are laid already, that is the tile marked as
    /// the safe place to begin, if there is one. Otherwise it is the middle of the view.
    fn start(&self) -> Option<Cell> {
        match self.session.layout() {
            Some(layout) => layout.start(),
            None => Some(self.viewport.central_cell()),
        }
    }
}

/// What times the solver's moves.
#[derive(SystemParam)]
struct Pace<'w> {
    speed: Res<'w, Speed>,
    clock: Res<'w, WallClock>,
    alarm: ResMut<'w, Alarm>,
}

/// Runs the demonstration for one frame: tells the solver which tiles have been opened, requests the moves
/// that are due, and sets the alarm that wakes the game for the next one.
fn play_one_frame(
    mut demonstrator: Current<&mut Demonstrator>,
    mut changes: MessageReader<BoardChanged>,
    mut board: Board,
    mut pace: Pace,
    mut commands: Commands,
) {
    for change in changes.read() {
        match change {
            BoardChanged::Opened { cells, .. } => {
                if let Some(solver) = &mut demonstrator.solver {
                    solver.see(cells.iter().copied(), |cell| board.tiles.state(cell).seen());
                }
            }
            BoardChanged::Failed(_) => {
                commands.trigger(Leave);
                return;
            }
            _ => {}
        }
    }
    if !board.is_ready_for_a_move() {
        return;
    }
    let now = pace.clock.now;
    let moves = demonstrator.moves_due(now, pace.speed.moves_a_second(), &mut board);
    let wait = if moves.is_empty() { demonstrator.next_move.saturating_sub(now) } else { Duration::ZERO };
    pace.alarm.within(wait);
    for played in moves {
        commands.write_message(Request::from(played));
    }
}

impl Demonstrator {
    /// Returns the solver's moves that are due by `now`, at a rate of `moves_a_second`. If that is slow
    /// enough to watch, it also scrolls each opened tile into view.
    fn moves_due(&mut self, now: Duration, moves_a_second: u32, board: &mut Board) -> Vec<Move> {
        let solver = self.solver.get_or_insert_with(|| Solver::new(&board.tiles.position(&board.counts)));
        let mut moves = Vec::new();
        // After a long gap between frames, make up for only so much of the lost time.
        self.next_move = self.next_move.max(now.saturating_sub(MOST_CATCH_UP));
        while self.next_move <= now {
            let cell = if !moves.is_empty() {
                // After this frame's first move, take only tiles that are proved safe. A guess has to wait
                // for the numbers that those moves will show.
                solver.next_safe(Grade::Easy)
            } else if board.counts.started() {
                solver.next_cell()
            } else {
                // The game's first move is on the tile marked as the place to begin, if there is one.
                board.start().or_else(|| solver.next_cell())
            };
            let Some(cell) = cell else { break };
            flag_and_open(cell, solver, &board.tiles, &mut moves);
            self.next_move += Duration::from_secs(1) / moves_a_second;
            if moves_a_second <= FASTEST_FOLLOWED && !board.viewport.is_overview() {
                board.viewport.reveal(cell);
            }
        }
        moves
    }
}

/// Adds the moves that open `cell`, after flagging the known mines near it so that a watcher can see why.
fn flag_and_open(cell: Cell, solver: &Solver, tiles: &Tiles, moves: &mut Vec<Move>) {
    for other in tiles.grid().within(cell, FLAG_REACH) {
        let is_mine = solver.is_proved_mine(other);
        // `Move::Flag` toggles, so it serves both to flag a mine and to take a flag off.
        let needs_changing = match tiles.state(other).cover {
            Cover::Hidden => is_mine,
            // The player's own flag has to come off the tile before it can be opened.
            Cover::Flagged => other == cell,
            Cover::Open | Cover::Questioned => false,
        };
        if needs_changing && !moves.contains(&Move::Flag(other)) {
            moves.push(Move::Flag(other));
        }
    }
    moves.push(Move::Open(cell));
}

/// Fills the dock, the panel beside the board, while the solver plays: a message, the speed and the odds (or
/// Again, once the game is over), and Close.
fn draw(speed: Res<Speed>, state: Res<State<GameState>>, odds: Res<OddsView>, mut dock: Dock) {
    let (message, control) = match state.get() {
        GameState::Won => (phrase!("solver-won"), button(phrase!("solver-again"), WatchSolver)),
        GameState::Lost => (phrase!("solver-lost"), button(phrase!("solver-again"), WatchSolver)),
        _ => {
            let rate = phrase!("moves-a-second", count = speed.moves_a_second());
            (phrase!("solver-playing"), stepper(SpeedStepper, phrase!("speed"), rate))
        }
    };
    let buttons = [
        button_place(SPEED_WIDTH, [control]),
        odds_icon_button(&odds).enabled(!state.is_over()),
        dock.tool(Icon::Close, phrase!("close"), Leave).key(Hotkey::ESCAPE).primary(),
    ];
    dock.show(dock.aside(text(message, TextStyle::Body)), buttons);
}
