//! Watching the solver play a copy of the game. It counts for nothing.

use std::time::Duration;

use bevy::prelude::*;

use super::odds::{OddsView, odds_button};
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
use crate::rules::{Cell, Cover, Logic, Move};
use crate::solver::Solver;

/// Moves a second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 50, 200, 2000];
/// At higher speeds the view stays put.
const FASTEST_FOLLOWED: u32 = 16;
/// After a slow frame, the solver catches up by no more than this.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

pub(super) const DEMONSTRATION: Activity = Activity {
    is_timed: true,
    is_refereed: true,
    keys: &[GameKey::NewGame, GameKey::Odds],
    ..Activity::of::<Demonstrator>()
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speed(2))
        .add_observer(begin)
        .add_observer(change_speed)
        .add_systems(Update, play.in_set(Phase::React));
    add_dock(app, DockRank::Activity, draw.run_if(in_state(DEMONSTRATION)));
}

pub(crate) fn solver_row(session: &Session, counts: &Counts) -> Element {
    link(Icon::Robot, phrase!("watch-solver"), session.ranking_at_stake(counts), WatchSolver)
}

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchSolver;

/// An index into [`SPEEDS`].
#[derive(Resource)]
struct Speed(usize);

#[derive(Clone, Debug, PartialEq)]
struct SpeedStepper;

#[derive(Component)]
struct Demonstrator {
    /// Made at the first move.
    solver: Option<Solver>,
    next_move: Duration,
}

fn begin(
    _: On<WatchSolver>,
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    time: PlayTime,
    prefs: Res<Prefs>,
    clock: Res<WallClock>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let is_under_way = activity.is_own_game && session.has_started() && !state.is_over();
    let game = match session.saved(time.ms()).filter(|_| is_under_way) {
        Some(own) => {
            // The copy has the same mines, so watching it gives the player's own game away.
            commands.trigger(Helped(Shown::Mines));
            Session::resumed(own).described(|about| about.id = Session::NO_ID)
        }
        None => new_game::deal(&prefs, dice.roll()),
    };
    commands.begin(game.for_activity(DEMONSTRATION), Demonstrator { solver: None, next_move: clock.now });
}

fn change_speed(adjust: On<Adjust<SpeedStepper>>, mut speed: ResMut<Speed>) {
    if let Adjustment::Step(by) = adjust.how {
        speed.0 = speed.0.saturating_add_signed(by as isize).min(SPEEDS.len() - 1);
    }
}

fn play(
    mut demonstrator: Current<&mut Demonstrator>,
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    clock: Res<WallClock>,
    screen: Res<State<Screen>>,
    is_busy: BoardIsBusy,
    session: Res<Session>,
    speed: Res<Speed>,
    mut viewport: ResMut<Viewport>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Demonstrator { solver, next_move } = &mut **demonstrator;
    for change in changes.read() {
        match (change, &mut *solver) {
            (BoardChanged::Opened { cells, .. }, Some(solver)) => {
                solver.see(cells.iter().copied(), |cell| tiles.state(cell).seen());
            }
            (BoardChanged::Failed(_), _) => return commands.trigger(Leave),
            _ => {}
        }
    }
    if state.is_over() || is_busy.get() || *screen.get() != Screen::MAIN {
        return;
    }
    let solver = solver.get_or_insert_with(|| Solver::new(&tiles.position(&counts)));

    let mut moves = Vec::new();
    *next_move = (*next_move).max(clock.now.saturating_sub(MOST_CATCH_UP));
    while *next_move <= clock.now {
        let cell = if !moves.is_empty() {
            // A guess has to wait for the numbers that this frame's moves will show.
            solver.next_safe(Logic::Easy)
        } else if counts.started() {
            solver.next_cell()
        } else {
            let start = session.layout().map_or(Some(viewport.central_cell()), |layout| layout.start());
            start.or_else(|| solver.next_cell())
        };
        let Some(cell) = cell else { break };
        plan(cell, solver, &tiles, &mut moves);
        *next_move += Duration::from_secs(1) / SPEEDS[speed.0];
        if SPEEDS[speed.0] <= FASTEST_FOLLOWED && !viewport.is_overview() {
            viewport.reveal(cell);
        }
    }
    alarm.within(if moves.is_empty() { next_move.saturating_sub(clock.now) } else { Duration::ZERO });
    for played in moves {
        commands.write_message(Request::from(played));
    }
}

/// Opens `cell`, after flagging the known mines near it so that a watcher can follow why.
fn plan(cell: Cell, solver: &Solver, tiles: &Tiles, moves: &mut Vec<Move>) {
    for other in tiles.grid().within(cell, 2) {
        let is_mine = solver.is_proved_mine(other);
        let needs_changing = match tiles.state(other).cover {
            Cover::Hidden => is_mine,
            cover => cover == Cover::Flagged && other == cell,
        };
        if needs_changing && !moves.contains(&Move::Flag(other)) {
            moves.push(Move::Flag(other));
        }
    }
    moves.push(Move::Open(cell));
}

fn draw(speed: Res<Speed>, state: Res<State<GameState>>, odds: Res<OddsView>, mut dock: Dock) {
    let (message, control) = match state.get() {
        GameState::Won => (phrase!("solver-won"), button(phrase!("solver-again"), WatchSolver)),
        GameState::Lost => (phrase!("solver-lost"), button(phrase!("solver-again"), WatchSolver)),
        _ => {
            let rate = phrase!("moves-a-second", count = SPEEDS[speed.0]);
            (phrase!("solver-playing"), stepper(SpeedStepper, phrase!("speed"), rate))
        }
    };
    let leave = button(phrase!("close"), Leave).key(Hotkey::ESCAPE).primary();
    let odds = (!state.is_over()).then(|| odds_button(&odds, false));
    let buttons = [Some(control), odds, Some(leave)];
    dock.show(dock.aside(text(message, TextStyle::Body)), buttons.into_iter().flatten());
}
