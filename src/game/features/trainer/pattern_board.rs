//! A board that was dealt for a pattern says so, and its result shows where the pattern was.

use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::board::{GameState, Results, Session, Tiles};
use crate::game::features::{hud, result};
use crate::game::runtime::{Announce, Done, Job, JobCommands, Phase};
use crate::game::ui::*;
use crate::game::view::{Diagram, labels};
use crate::generator::first_use_of;
use crate::locale::phrase;
use crate::rules::{Cell, Cover, Face, Pattern};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finding>()
        .add_systems(OnEnter(Results), start_finding)
        .add_systems(OnExit(Results), forget)
        .add_systems(Update, (offer_advice, offer_remark).in_set(Phase::Offer))
        .add_systems(Update, draw.in_set(Phase::Draw));
}

/// The search for the pattern on a finished board.
#[derive(Resource, Default)]
struct Finding {
    _job: Option<Job>,
    found: Option<Place>,
}

/// Where a board needed its pattern.
struct Place {
    pattern: Pattern,
    /// The pattern's numbers, each with its value.
    numbers: Vec<(Cell, u8)>,
    /// Those numbers, and the tiles that they decide.
    tiles: Vec<Cell>,
}

fn offer_advice(
    session: Res<Session>,
    state: Res<State<GameState>>,
    layout: Res<WindowLayout>,
    mut slots: Slots,
) {
    let advice = match session.details().needs {
        _ if state.is_paused() => return,
        // This is a newcomer's board, so the line makes way for the tips once the game has begun.
        Some(Pattern::OneNumber) if session.has_started() => return,
        Some(Pattern::OneNumber) => phrase!("board-needs-one-number"),
        Some(pattern) => phrase!("board-needs", name = pattern.name()),
        None => return,
    };
    slots.offer(hud::ADVICE, aside(text(advice, TextStyle::Body), &layout));
}

/// Starts a background job that finds the pattern on the board that has just ended. Single numbers are all
/// over a board, so they are not looked for.
fn start_finding(session: Res<Session>, mut finding: ResMut<Finding>, mut commands: Commands) {
    let Some(pattern) = session.details().needs.filter(|&pattern| pattern != Pattern::OneNumber) else {
        return;
    };
    // A strict loss moves the mines, and the pattern was where they first lay.
    let Some(layout) = session.retried().and_then(|again| again.layout().cloned()) else { return };
    let find = move || {
        let Some(step) = first_use_of(pattern, &layout) else { return Ok(None) };
        let values = layout.numbers();
        let numbers = step.clues.iter().map(|&cell| (cell, values[layout.grid().index(cell)])).collect();
        let tiles = step.clues.iter().copied().chain(step.decided_cells()).collect();
        Ok(Some(Place { pattern, numbers, tiles }))
    };
    *finding = Finding { _job: Some(commands.job_once(find).observe(keep_place)), found: None };
}

/// Keeps the place that the job found, and gives it to the screen reader.
fn keep_place(mut done: On<Done<Option<Place>>>, mut finding: ResMut<Finding>, mut commands: Commands) {
    let found = done.event_mut().take(&mut commands).flatten();
    if let Some(place) = &found
        && let Some(&first) = place.tiles.first()
    {
        commands.trigger(Announce(labels::pair(place.pattern.name(), labels::place(first))));
    }
    *finding = Finding { _job: None, found };
}

fn forget(mut finding: ResMut<Finding>) {
    *finding = default();
}

fn offer_remark(finding: Res<Finding>, mut slots: Slots) {
    let Some(place) = &finding.found else { return };
    let remark = phrase!("board-needed-here", name = place.pattern.name());
    slots.offer_ranked(result::REMARKS, Rank(25), text(remark, TextStyle::Body));
}

/// Outlines the pattern. After a loss, it also shows those of its numbers that the player never opened.
fn draw(finding: Res<Finding>, tiles: Tiles, mut diagram: Diagram) {
    let Some(place) = &finding.found else { return };
    for &(cell, number) in &place.numbers {
        if tiles.state(cell).cover != Cover::Open {
            diagram.cover(cell, Face::Number(number));
        }
    }
    diagram.outline(&place.tiles, Ink::Accent);
}
