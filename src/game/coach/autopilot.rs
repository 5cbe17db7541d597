//! Watching the solver play the game that is on the board.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::board::{BoardChanged, Dealing, Progress, Purpose, Request, Session, Tiles, WallClock};
use crate::game::ranking::Helped;
use crate::game::ui::{Dock, DockRank, Screen, Type, add_dock, button, stepper, text};
use crate::game::view::Viewport;
use crate::game::window::Alarm;
use crate::locale::phrase;
use crate::rules::{Cell, Cover, Logic, Move};
use crate::solver::Solver;
use crate::solver::knowledge::Status;

/// Moves a second.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 50, 200, 2000];
/// At higher speeds the view stays put.
const FASTEST_FOLLOWED: u32 = 16;
/// After a slow frame, the solver catches up by no more than this.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Autopilot { flight: Flight::Off, speed: 2 })
        .add_observer(steer)
        .add_systems(Update, fly.in_set(Phase::React));
    add_dock(app, DockRank::Activity, draw);
}

#[derive(Resource)]
struct Autopilot {
    flight: Flight,
    /// An index into [`SPEEDS`].
    speed: usize,
}

enum Flight {
    Off,
    /// Asked for. The solver is made once the board has settled.
    Wanted,
    On {
        solver: Box<Solver>,
        next_move: Duration,
    },
}

fn steer(
    action: On<Action>,
    session: Res<Session>,
    progress: Res<Progress>,
    mut autopilot: ResMut<Autopilot>,
    mut commands: Commands,
) {
    match *action.event() {
        Action::WatchSolver => {
            commands.trigger(Action::Show(Screen::Board));
            if progress.outcome().is_some() || session.purpose != Purpose::Play {
                commands.trigger(Action::NewGame);
            }
            commands.write_message(Request::Continue);
            autopilot.flight = Flight::Wanted;
        }
        Action::StopSolver => autopilot.flight = Flight::Off,
        Action::Adjust(Dial::SolverSpeed, Adjustment::Step(by)) => {
            autopilot.speed = autopilot.speed.saturating_add_signed(by as isize).min(SPEEDS.len() - 1);
        }
        _ => {}
    }
}

fn fly(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    progress: Res<Progress>,
    clock: Res<WallClock>,
    screen: Res<Screen>,
    dealing: Option<Res<Dealing>>,
    session: Res<Session>,
    mut autopilot: ResMut<Autopilot>,
    mut viewport: ResMut<Viewport>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Autopilot { flight, speed } = &mut *autopilot;
    for change in changes.read() {
        match (change, &mut *flight) {
            (BoardChanged::Opened { cells, .. }, Flight::On { solver, .. }) => {
                solver.see(cells.iter().copied(), |cell| tiles.state(cell).seen());
            }
            (BoardChanged::Marked(_), _) | (_, Flight::Wanted) => {}
            _ => *flight = Flight::Off,
        }
    }
    if matches!(flight, Flight::Wanted) {
        commands.trigger(Helped);
        *flight =
            Flight::On { solver: Box::new(Solver::new(&tiles.position(&progress))), next_move: clock.now };
    }
    let Flight::On { solver, next_move } = flight else { return };
    if session.paused || dealing.is_some() || *screen != Screen::Board {
        return;
    }

    let mut moves = Vec::new();
    *next_move = (*next_move).max(clock.now.saturating_sub(MOST_CATCH_UP));
    while *next_move <= clock.now {
        let cell = if !moves.is_empty() {
            // A guess has to wait for the numbers that this frame's moves will show.
            solver.next_safe(Logic::Easy).map(|(site, _)| solver.known.lattice.cell(site))
        } else if progress.started() {
            solver.next_cell()
        } else {
            let start = session.layout().map_or(Some(viewport.central_cell()), |layout| layout.start());
            start.or_else(|| solver.next_cell())
        };
        let Some(cell) = cell else { break };
        plan(cell, solver, &tiles, &mut moves);
        *next_move += Duration::from_secs(1) / SPEEDS[*speed];
        if SPEEDS[*speed] <= FASTEST_FOLLOWED && !viewport.is_overview() {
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
        let is_mine = solver.known.status(solver.known.lattice.site(other)) == Status::Mine;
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

fn draw(autopilot: Res<Autopilot>, mut dock: Dock) {
    if !matches!(autopilot.flight, Flight::Off) {
        let speed =
            stepper(Dial::SolverSpeed, "speed", phrase!("moves-a-second", count = SPEEDS[autopilot.speed]));
        dock.show(
            [text("solver-playing", Type::Body)],
            [speed, button("solver-stop", Action::StopSolver).primary()],
        );
    }
}
