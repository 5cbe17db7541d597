//! Asking for a hint, and reading it a page at a time.

use bevy::prelude::*;

use super::demonstration::DEMONSTRATION;
use super::proof::{self, Page, Role};
use crate::game::board::{
    Activity, Aimed, BoardChanged, BoardCommands, BoardReplaced, Counts, Current, GameState, Helped, Session,
    Tiles,
};
use crate::game::features::hud;
use crate::game::features::lessons::{LESSON, lesson_link};
use crate::game::runtime::{Announce, Done, Job, JobCommands, Notice, Phase};
use crate::game::ui::*;
use crate::game::view::{Marker, Spotlight, Viewport, labels};
use crate::locale::{Phrase, phrase};
use crate::replay::Shown;
use crate::rules::{Cell, Cover, Move, Position, Rule};
use crate::solver::{self, Hint, Pattern};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .init_resource::<LastMove>()
        .add_shortcut(Shortcut::new([Hotkey::Char('h')], AskForHint), phrase!("hint"))
        .add_observer(ask.run_if(not(in_state(GameState::Paused).or_else(in_state(DEMONSTRATION)))))
        .add_observer(receive)
        .add_observer(|_: On<CloseHint>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|_: On<BoardReplaced>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|_: On<Aimed>, mut hinting: ResMut<Hinting>| *hinting = Hinting::Off)
        .add_observer(|examine: On<Examine>, mut hinting: ResMut<Hinting>| {
            *hinting = Hinting::Wanted(Some(examine.clone()))
        })
        .add_systems(Update, (follow_board, think).chain().in_set(Phase::React))
        .add_systems(Update, (offer_button, dim_the_rest).in_set(Phase::Offer))
        .add_systems(Update, mark.in_set(Phase::Draw));
    add_dock(app, DockRank::Explanation, draw);
}

/// Asks for a hint, or turns its page.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct AskForHint;

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct CloseHint;

/// Shows a verdict on the move about to be made at `cell`, and then what could be proved there.
#[derive(Event, Clone)]
pub(crate) struct Examine {
    pub cell: Cell,
    pub verdict: Phrase,
}

/// On an activity in which safe tiles stay covered: those that the player has found, and needs no hint for.
#[derive(Component, Default)]
pub(crate) struct FoundSafe(pub Vec<Cell>);

pub(super) struct Explanation {
    pages: Vec<Page>,
    page: usize,
    /// The cell that the last page offers to open.
    cell: Option<Cell>,
    pattern: Option<Pattern>,
}

#[derive(Resource, Default)]
pub(super) enum Hinting {
    #[default]
    Off,
    /// The thinking starts once this frame's moves have been made.
    Wanted(Option<Examine>),
    Thinking {
        _job: Job,
    },
    Reading(Explanation),
}

/// Where the player is working, so that a hint can be near there.
#[derive(Resource, Default)]
struct LastMove(Option<Cell>);

fn follow_board(
    mut changes: MessageReader<BoardChanged>,
    mut hinting: ResMut<Hinting>,
    mut last_move: ResMut<LastMove>,
) {
    for change in changes.read() {
        match change {
            BoardChanged::Marked(cell) => last_move.0 = Some(*cell),
            BoardChanged::Opened { by, .. } => last_move.0 = Some(by.cell()),
            BoardChanged::Replaced => last_move.0 = None,
            _ => {}
        }
        // Placing the flags that a hint calls for does not end it.
        if !matches!(change, BoardChanged::Marked(_)) && !matches!(*hinting, Hinting::Wanted(_)) {
            *hinting = Hinting::Off;
        }
    }
}

fn ask(
    _: On<AskForHint>,
    tiles: Tiles,
    activity: Res<State<Activity>>,
    counts: Res<Counts>,
    session: Res<Session>,
    mut viewport: ResMut<Viewport>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    match &mut *hinting {
        Hinting::Off if session.awaits_mines() => {
            commands.trigger(Notice::News(phrase!("advice-first-click")))
        }
        Hinting::Off
            if !counts.started() && session.layout().is_some_and(|layout| layout.start().is_some()) =>
        {
            commands.trigger(Notice::News(phrase!("advice-marked-start")))
        }
        Hinting::Off => *hinting = Hinting::Wanted(None),
        Hinting::Wanted(_) | Hinting::Thinking { .. } => {}
        Hinting::Reading(reading) if reading.page + 1 < reading.pages.len() => {
            reading.page += 1;
            turn_to(reading, &mut viewport, &mut commands);
        }
        Hinting::Reading(reading) => {
            if let Some(cell) = reading.cell.filter(|_| activity.takes_moves) {
                if tiles.state(cell).cover == Cover::Flagged {
                    commands.request(Move::Flag(cell));
                }
                commands.request(Move::Open(cell));
            }
            commands.trigger(CloseHint);
        }
    }
}

fn explain(
    position: &Position,
    ticked: &[Cell],
    near: Cell,
    examine: Option<Examine>,
    rule: Option<Rule>,
    start: Option<Cell>,
) -> Result<Explanation, Phrase> {
    let focus = Some(examine.as_ref().map_or(near, |examine| examine.cell));
    let mut analysis = solver::analyze(position, focus)?;
    if !ticked.is_empty() {
        analysis.hint = solver::hint_beyond(position, &analysis.odds, ticked, focus);
        let unticked = || analysis.odds.safe().into_iter().find(|cell| !ticked.contains(cell));
        analysis.best = analysis.hint.as_ref().map(|hint| hint.cell).or_else(unticked);
    }
    let mut pages = proof::pages(position, &analysis, rule);
    // A no-guess board keeps its promise only from its marked tile.
    if let Some(start) =
        start.filter(|&start| analysis.hint.is_none() && position.get(start).number().is_none())
    {
        analysis.best = Some(start);
        pages = vec![Page { text: phrase!("advice-marked-start"), marks: vec![(start, Role::Safe)] }];
    }
    if let Some(Examine { cell, verdict }) = examine {
        // The verdict takes the place of the page that only points at the numbers.
        let pointing = if pages.len() > 1 { pages.remove(0).marks } else { Vec::new() };
        pages.insert(0, Page { text: verdict, marks: [vec![(cell, Role::Played)], pointing].concat() });
    }
    Ok(Explanation {
        pages,
        page: 0,
        cell: analysis.best,
        pattern: analysis.hint.as_ref().and_then(Hint::pattern),
    })
}

fn think(
    tiles: Tiles,
    state: Res<State<GameState>>,
    counts: Res<Counts>,
    session: Res<Session>,
    last_move: Res<LastMove>,
    found: Option<Current<&FoundSafe>>,
    viewport: Res<Viewport>,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    let Hinting::Wanted(examine) = &mut *hinting else { return };
    let examine = examine.take();
    if state.is_over() {
        *hinting = Hinting::Off;
        return;
    }
    commands.trigger(ClearNotices);
    let (position, ticked, about) =
        (tiles.position(&counts), found.map(|found| found.0.clone()).unwrap_or_default(), session.about());
    let near = last_move.0.filter(|&cell| viewport.shows(cell)).unwrap_or(viewport.central_cell());
    let (rule, start) = (about.rule(), session.layout().and_then(|layout| layout.start()));
    *hinting = Hinting::Thinking {
        _job: commands.job_once(move || explain(&position, &ticked, near, examine, rule, start)),
    };
}

fn receive(
    mut done: On<Done<Explanation>>,
    mut hinting: ResMut<Hinting>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    let notice = match done.event_mut().result() {
        Ok(explanation) if explanation.pages.is_empty() => Notice::News(phrase!("hint-only-mines")),
        Ok(explanation) => {
            commands.trigger(Helped(Shown::Hint));
            turn_to(&explanation, &mut viewport, &mut commands);
            *hinting = Hinting::Reading(explanation);
            return;
        }
        Err(problem) => Notice::Problem(problem),
    };
    commands.trigger(CloseHint);
    commands.trigger(notice);
}

/// Brings the current page's subject into sight, and reads it out.
fn turn_to(reading: &Explanation, viewport: &mut Viewport, commands: &mut Commands) {
    let page = &reading.pages[reading.page];
    commands.trigger(Announce(page.text.clone()));
    if let Some(&(cell, _)) = page.marks.first() {
        viewport.reveal(cell);
        commands.trigger(Announce(labels::place(cell)));
    }
}

fn offer_button(state: Res<State<GameState>>, session: Res<Session>, counts: Res<Counts>, mut slots: Slots) {
    slots.offer(
        hud::TOOLS,
        tool(Icon::Hint, phrase!("hint"), AskForHint, true)
            .costing(session.ranking_at_stake(&counts))
            .enabled(!state.is_paused()),
    );
}

/// A page speaks of the tiles that it marks, and of the hidden ones around its numbers.
fn dim_the_rest(hinting: Res<Hinting>, tiles: Tiles, mut spotlight: ResMut<Spotlight>) {
    let Hinting::Reading(reading) = &*hinting else { return };
    for &(cell, role) in &reading.pages[reading.page].marks {
        let is_number = matches!(role, Role::Clue | Role::BrokenClue);
        let around =
            tiles.grid().neighbours(cell).filter(|&near| is_number && tiles.state(near).cover != Cover::Open);
        spotlight.0.extend(around.chain([cell]));
    }
}

fn mark(hinting: Res<Hinting>, mut marker: Marker) {
    if let Hinting::Reading(reading) = &*hinting {
        reading.pages[reading.page].draw(&mut marker);
    }
}

fn draw(
    state: Res<State<GameState>>,
    activity: Res<State<Activity>>,
    hinting: Res<Hinting>,
    layout: Res<WindowLayout>,
    mut dock: Dock,
) {
    let close = tool(Icon::Close, phrase!("close"), CloseHint, true).key(Hotkey::ESCAPE);
    match &*hinting {
        _ if state.is_paused() => {}
        Hinting::Off | Hinting::Wanted(_) => {}
        Hinting::Thinking { .. } => {
            dock.show(dock.aside(text(phrase!("thinking"), TextStyle::Body)), [close])
        }
        Hinting::Reading(Explanation { pages, page, pattern, .. }) => {
            let onward = match pages.len() - page - 1 {
                0 if activity.takes_moves => Some(phrase!("hint-open")),
                0 => None,
                _ if *page == 0 => Some(phrase!("hint-why")),
                _ => Some(phrase!("hint-next", step = *page, steps = pages.len() - 1)),
            };
            let onward = onward.map(|label| button(label, AskForHint).primary());
            let close = if layout.is_broad { close.style(|node| node.min_width = px(176)) } else { close };
            let mut buttons: Vec<_> = onward.into_iter().chain([close]).collect();
            // The way on goes where the Hint button was, so that a second click does not close the hint.
            if layout.shape == Shape::Wide && !layout.is_broad {
                buttons.reverse();
            }
            let link = pattern.filter(|_| *activity.get() != LESSON).map(lesson_link);
            let lines = [text(pages[*page].text.clone(), TextStyle::Prose)].into_iter().chain(link);
            dock.show(dock.card(lines), buttons);
        }
    }
}
