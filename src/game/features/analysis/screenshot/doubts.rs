//! Tiles that may have been misread: marking them, and correcting all that look alike at once.

use bevy::prelude::*;

use super::Shot;
use crate::game::assets::Ink;
use crate::game::board::{BoardReplaced, Current};
use crate::game::features::analysis::Redrawn;
use crate::game::features::analysis::dock::NOTES;
use crate::game::features::analysis::painting::{self, Brush, Painted, Selected};
use crate::game::features::analysis::sketch::Sketch;
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::game::view::{Cursor, Marker, Viewport, labels};
use crate::locale::phrase;
use crate::rules::{Cell, Seen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Correction>()
        .add_observer(|painted: On<Painted>, mut last: ResMut<Correction>| last.0 = Some(*painted))
        .add_observer(|_: On<BoardReplaced>, mut last: ResMut<Correction>| last.0 = None)
        .add_observer(act)
        .add_systems(Update, offer.in_set(Phase::Offer))
        .add_systems(Update, mark.in_set(MarkDoubts).in_set(Phase::Draw));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MarkDoubts;

/// The tile that the player set last.
#[derive(Resource, Default)]
struct Correction(Option<Painted>);

#[derive(Event, Clone, Debug, PartialEq)]
enum Checking {
    CorrectAlike,
    GoToNext,
    Dismiss,
}

impl Correction {
    /// The tiles that look like it in the picture and still show what it did, and what it shows now.
    fn alike(&self, sketch: &Sketch, shot: &Shot) -> Option<(Vec<Cell>, Seen)> {
        let (Painted { cell, was, was_doubtful }, position) = (self.0?, sketch.position());
        let (reading, [dx, dy]) = (shot.reading.as_ref().ok()?, sketch.drawing().in_picture?.first_tile);
        let read = reading.position.inner();
        let likeness =
            |cell| Some(reading.clusters[read.index(read.offset(position.without_margin(cell)?, dx, dy)?)]);
        let (own, now) = (likeness(cell)?, position.get(cell));
        // A covered tile that changes has been played since, unless it was in doubt.
        let is_correction = now != was && (was.number().is_some() || was_doubtful);
        let cells: Vec<_> = position
            .grid()
            .cells()
            .filter(|&other| position.get(other) == was && likeness(other) == Some(own))
            .collect();
        (is_correction && !cells.is_empty()).then_some((cells, now))
    }
}

fn act(
    action: On<Checking>,
    last: Res<Correction>,
    shot: Option<Res<Shot>>,
    mut sketch: Current<&mut Sketch>,
    mut cursor: ResMut<Cursor>,
    mut brush: ResMut<Brush>,
    mut selected: ResMut<Selected>,
    mut viewport: ResMut<Viewport>,
    mut commands: Commands,
) {
    match *action {
        Checking::CorrectAlike => {
            let Some((cells, seen)) = shot.and_then(|shot| last.alike(&sketch, &shot)) else { return };
            sketch.change(None, |drawing| cells.iter().for_each(|&cell| drawing.paint(cell, seen)));
        }
        Checking::GoToNext => {
            let tiles = &sketch.drawing().doubts.tiles;
            let after_selected = tiles.iter().skip_while(|&&tile| Some(tile) != selected.0).nth(1);
            selected.0 = after_selected.or(tiles.first()).copied();
            brush.0 = None;
            if let Some(cell) = selected.cell_in(&sketch) {
                cursor.0 = Some(cell);
                viewport.reveal(cell);
                commands.trigger(Announce(labels::place(cell)));
            }
            return;
        }
        Checking::Dismiss => sketch.change(None, |drawing| drawing.doubts.tiles.clear()),
    }
    commands.trigger(Redrawn);
    commands.trigger(Announce(phrase!("done")));
}

fn offer(sketch: Current<&Sketch>, last: Res<Correction>, shot: Option<Res<Shot>>, mut slots: Slots) {
    let count = sketch.drawing().doubts.tiles.len();
    if let Some((cells, seen)) = shot.and_then(|shot| last.alike(&sketch, &shot)) {
        let label = phrase!("screenshot-alike", count = cells.len(), content = painting::name(seen));
        slots.offer_ranked(NOTES, Rank(20), button(label, Checking::CorrectAlike));
    }
    if count > 0 {
        let next = tool(Icon::Help, phrase!("screenshot-doubtful", count = count), Checking::GoToNext, true)
            .ink(Ink::Bad);
        slots.offer_ranked(
            NOTES,
            Rank(20),
            row(
                6.0,
                [next.grow(), tool(Icon::Check, phrase!("screenshot-all-right"), Checking::Dismiss, false)],
            ),
        );
    }
}

fn mark(sketch: Current<&Sketch>, last: Res<Correction>, shot: Option<Res<Shot>>, mut marker: Marker) {
    let alike = shot.and_then(|shot| last.alike(&sketch, &shot)).map_or(Vec::new(), |(cells, _)| cells);
    let side = (marker.side() * 0.45).min(Icon::SIDE);
    for cell in sketch.drawing().doubts.cells(sketch.position()) {
        let sign = icon(Icon::Help).size(side, side);
        let sign =
            block().size(side, side).rounded(side).fill(Ink::Surface).ink(Ink::Bad).with_children([sign]);
        marker.mark(cell, block().outline(Ink::Bad, 2.0).with_children([sign]));
    }
    // Last, so that they show over the red frames.
    for cell in alike {
        marker.mark(cell, marker.ring(Ink::Accent));
    }
}
