//! Asking for a hint, and reading it a page at a time.

use bevy::prelude::*;

use super::proof::{self, Page, Role};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{BoardChanged, Progress, Request, Session, Tiles};
use crate::game::job::Job;
use crate::game::mailbox::{Announce, Notice};
use crate::game::ranking::Helped;
use crate::game::ui::{Dock, DockRank, Icon, Type, add_dock, button, labels, text, tool};
use crate::game::view::{Marker, Viewport};
use crate::game::window::Alarm;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Cover, Move, Position};
use crate::solver::{self, Analysis};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .init_resource::<WorkingAt>()
        .add_observer(ask)
        .add_observer(explain)
        .add_observer(|examine: On<Examine>, mut hinting: ResMut<Hinting>| {
            *hinting = Hinting::Wanted(Some(examine.clone()))
        })
        .add_systems(Update, (follow_board, think, receive).chain().in_set(Phase::React))
        .add_systems(Update, mark.in_set(Phase::Draw));
    add_dock(app, DockRank::Hint, draw);
}

/// Shows the reasoning for a position other than the live one, such as the one before a loss.
#[derive(Event)]
pub(super) struct Explain(pub Reading);

/// Shows a verdict on the move about to be made at `cell`, and then what could be proved there.
#[derive(Event, Clone)]
pub(crate) struct Examine {
    pub cell: Cell,
    pub verdict: Phrase,
}

#[derive(Clone)]
pub(crate) struct Reading {
    pages: Vec<Page>,
    page: usize,
    /// The cell that the last page offers to open.
    cell: Option<Cell>,
}

impl Reading {
    pub fn new(position: &Position, analysis: &Analysis) -> Self {
        Self { pages: proof::pages(position, analysis), page: 0, cell: analysis.best }
    }
}

#[derive(Resource, Default)]
pub(crate) enum Hinting {
    #[default]
    Off,
    /// The thinking starts once this frame's moves have been made.
    Wanted(Option<Examine>),
    Thinking(Job<Result<Reading, Phrase>>),
    Reading(Reading),
}

/// The cell of the player's last move.
#[derive(Resource, Default)]
struct WorkingAt(Option<Cell>);

fn follow_board(
    mut changes: MessageReader<BoardChanged>,
    mut hinting: ResMut<Hinting>,
    mut working: ResMut<WorkingAt>,
) {
    for change in changes.read() {
        match change {
            BoardChanged::Marked(cell) => working.0 = Some(*cell),
            BoardChanged::Opened { by, .. } => working.0 = Some(by.cell()),
            BoardChanged::Replaced => working.0 = None,
            _ => {}
        }
        // Placing the flags that a hint calls for does not end it.
        if !matches!(change, BoardChanged::Marked(_)) && !matches!(*hinting, Hinting::Wanted(_)) {
            *hinting = Hinting::Off;
        }
    }
}

fn ask(
    action: On<Action>,
    tiles: Tiles,
    progress: Res<Progress>,
    session: Res<Session>,
    mut viewport: ResMut<Viewport>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    if *action == Action::CloseHint {
        *hinting = Hinting::Off;
    }
    if *action != Action::Hint || session.paused {
        return;
    }
    let has_start = session.layout().is_some_and(|layout| layout.start().is_some());
    match &mut *hinting {
        Hinting::Off if progress.outcome().is_some() => commands.trigger(Action::ExplainLoss),
        Hinting::Off if session.awaits_mines() => {
            commands.trigger(Notice::News(phrase!("advice-first-click")))
        }
        Hinting::Off if has_start && !progress.started() => {
            commands.trigger(Notice::News(phrase!("advice-marked-start")))
        }
        Hinting::Off => *hinting = Hinting::Wanted(None),
        Hinting::Wanted(_) | Hinting::Thinking(_) => {}
        Hinting::Reading(reading) if reading.page + 1 < reading.pages.len() => {
            reading.page += 1;
            turn_to(reading, &mut viewport, &mut commands);
        }
        Hinting::Reading(reading) => {
            if let Some(cell) = reading.cell.filter(|_| session.is_playable()) {
                if tiles.state(cell).cover == Cover::Flagged {
                    commands.write_message(Request::from(Move::Flag(cell)));
                }
                commands.write_message(Request::from(Move::Open(cell)));
            }
            *hinting = Hinting::Off;
        }
    }
}

fn think(
    tiles: Tiles,
    progress: Res<Progress>,
    working: Res<WorkingAt>,
    viewport: Res<Viewport>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    let Hinting::Wanted(examine) = &mut *hinting else { return };
    let examine = examine.take();
    if progress.outcome().is_some() {
        *hinting = Hinting::Off;
        return;
    }
    let position = tiles.position(&progress);
    commands.trigger(Helped);
    let working = working.0.filter(|&cell| viewport.shows(cell)).unwrap_or(viewport.central_cell());
    *hinting = Hinting::Thinking(Job::once(move || {
        let focus = examine.as_ref().map_or(working, |examine| examine.cell);
        let mut reading = Reading::new(&position, &solver::analyze(&position, Some(focus))?);
        if let Some(Examine { cell, verdict }) = examine {
            // The verdict takes the place of the page that only points at the numbers.
            let pointing = if reading.pages.len() > 1 { reading.pages.remove(0).marks } else { Vec::new() };
            reading
                .pages
                .insert(0, Page { text: verdict, marks: [vec![(cell, Role::Played)], pointing].concat() });
        }
        Ok(reading)
    }));
}

fn receive(mut hinting: ResMut<Hinting>, mut alarm: ResMut<Alarm>, mut commands: Commands) {
    let Hinting::Thinking(job) = &mut *hinting else { return };
    match job.poll() {
        None => alarm.now(),
        Some(Ok(reading)) => commands.trigger(Explain(reading)),
        Some(Err(conflict)) => {
            *hinting = Hinting::Off;
            commands.trigger(Notice::Problem(conflict));
        }
    }
}

fn explain(
    explain: On<Explain>,
    mut hinting: ResMut<Hinting>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    if explain.0.pages.is_empty() {
        *hinting = Hinting::Off;
        commands.trigger(Notice::News(phrase!("hint-only-mines")));
    } else {
        turn_to(&explain.0, &mut viewport, &mut commands);
        *hinting = Hinting::Reading(explain.0.clone());
    }
}

/// Brings the current page's subject into sight, and reads it out.
fn turn_to(reading: &Reading, viewport: &mut Viewport, commands: &mut Commands) {
    let page = &reading.pages[reading.page];
    commands.trigger(Announce(page.text.clone()));
    if let Some(&(cell, _)) = page.marks.first() {
        viewport.reveal(cell);
        commands.trigger(Announce(labels::place(cell)));
    }
}

fn mark(hinting: Res<Hinting>, mut marker: Marker) {
    if let Hinting::Reading(reading) = &*hinting {
        reading.pages[reading.page].draw(&mut marker);
    }
}

fn draw(hinting: Res<Hinting>, session: Res<Session>, progress: Res<Progress>, mut dock: Dock) {
    let close = tool(Icon::Close, "close", Action::CloseHint, true);
    match &*hinting {
        _ if session.paused => {}
        Hinting::Off | Hinting::Wanted(_) => {}
        Hinting::Thinking(_) => dock.show([text("thinking", Type::Body).ink(Ink::Muted)], [close]),
        Hinting::Reading(Reading { pages, page, .. }) => {
            let onward = match pages.len() - page - 1 {
                0 if session.is_playable() && progress.outcome().is_none() => Some(phrase!("hint-open")),
                0 => None,
                _ if *page == 0 => Some(phrase!("hint-why")),
                _ => Some(phrase!("hint-next", step = *page, steps = pages.len() - 1)),
            };
            let onward = onward.map(|label| button(label, Action::Hint).primary());
            let mut buttons: Vec<_> = onward.into_iter().chain([close]).collect();
            // The way on goes where the Hint button was, so that a second click does not close the hint.
            if dock.is_wide() {
                buttons.reverse();
            }
            dock.show([text(pages[*page].text.clone(), Type::Body)], buttons);
        }
    }
}
