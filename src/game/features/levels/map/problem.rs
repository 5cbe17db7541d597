//! What is wrong with a level. For a level that needs a guess, a picture shows where.

use bevy::prelude::*;

use super::card;
use crate::game::assets::{Ink, LevelFiles};
use crate::game::features::levels::{PlayLevel, names};
use crate::game::ui::*;
use crate::game::view::{Badge, Symbol, TilePictures, TileShape};
use crate::levels::{LevelId, LevelProblem};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Face, Position};

screen!(LEVEL_PROBLEM);

// These were chosen by eye.
/// Of a level that is larger than this many tiles a side, only the part around the guess is shown.
const MOST_TILES: i32 = 16;
/// The largest side of a tile, in UI pixels.
const LARGEST_TILE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_problem);
    add_sheet(app, LEVEL_PROBLEM, draw);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum ShowProblem {
    /// In a file of the assets folder, which may be put right while the sheet is open.
    InFile(LevelId),
    /// In a level that was dropped, pasted or linked to.
    InShared(LevelProblem),
}

/// The problem that was asked for last.
#[derive(Resource)]
struct FaultyLevel(ShowProblem);

fn show_problem(show: On<ShowProblem>, mut commands: Commands) {
    commands.insert_resource(FaultyLevel(show.event().clone()));
    // A notice may be saying the same as the sheet.
    commands.trigger(ClearNotices);
    commands.trigger(Show(LEVEL_PROBLEM));
}

/// The kind of `problem`, in two or three words.
pub(super) fn summary(problem: &LevelProblem) -> Phrase {
    match problem {
        LevelProblem::NeedsGuess { .. } => phrase!("level-map-needs-guess"),
        LevelProblem::Unreadable(_) => phrase!("level-map-problem"),
    }
}

/// The sheet follows a file as it is edited, and offers to play the level once it is put right.
fn draw(faulty: If<Res<FaultyLevel>>, files: Res<LevelFiles>, mut pictures: TilePictures, mut sheet: Sheet) {
    let FaultyLevel(faulty) = &**faulty;
    let width = sheet.width();
    match faulty {
        ShowProblem::InShared(problem) => {
            let message = phrase!("level-unplayable", cause = problem.phrase());
            sheet.show(phrase!("level-shared"), explain(message, problem, width, &mut pictures), None);
        }
        ShowProblem::InFile(id) => {
            let body = match files.get(id) {
                Some(Err(problem)) => {
                    let message =
                        phrase!("level-file-broken", file = card::label(id), cause = problem.phrase());
                    explain(message, problem, width, &mut pictures)
                }
                Some(Ok(_)) => {
                    let label = phrase!("level-map-play", level = card::label(id));
                    vec![labelled_tool(Icon::Play, label, PlayLevel(id.clone())).primary()]
                }
                None => vec![text(phrase!("level-map-empty"), TextStyle::Body)],
            };
            sheet.show(names::name(id), body, None);
        }
    }
}

/// The `message`, and under it a picture of where the guess is, if that is the `problem`.
fn explain(message: Phrase, problem: &LevelProblem, width: f32, pictures: &mut TilePictures) -> Vec<Element> {
    let mut body = vec![text(message, TextStyle::Body)];
    if let LevelProblem::NeedsGuess { stuck, .. } = problem {
        body.push(dead_end(&stuck.position, &stuck.guesses(), width, pictures));
        if stuck.is_proved {
            body.push(text(phrase!("level-map-guess-key"), TextStyle::Caption));
        }
    }
    body
}

/// The `position` from which logic leads no further, with a badge on each of the `undecided` tiles. It is at
/// most `width` UI pixels wide.
fn dead_end(position: &Position, undecided: &[Cell], width: f32, pictures: &mut TilePictures) -> Element {
    let grid = position.grid();
    let size = IVec2::new(grid.width().into(), grid.height().into());
    let shown = size.min(IVec2::splat(MOST_TILES));
    let focus = undecided.first().map_or(IVec2::ZERO, |cell| IVec2::new(cell.x.into(), cell.y.into()));
    let first = (focus - shown / 2).clamp(IVec2::ZERO, size - shown);

    // The extra tile is room for the rim, and for the rows of hexagons that stick out.
    let side = (width / (shown.x + 1) as f32).min(LARGEST_TILE);
    let shape = TileShape::new(grid.tiling(), (side * pictures.scale()) as u32);
    let board = pictures.lay_out(shape, IRect::from_corners(first, first + shown), |pictures, at| {
        let cell = Cell::new(at.x as u16, at.y as u16);
        let mut tile = pictures.shaped_tile(Face::showing(position.get(cell)), shape).centred();
        if undecided.contains(&cell) {
            tile = tile.with_children([pictures.badge(Badge::new(Symbol::BestGuess), side)]);
        }
        tile
    });
    // On the sheet's own colour, a hole could be taken for an open tile.
    let ground = block().fill(Ink::Background).rounded(4.0).padded(4.0, 4.0).with_children([board]);
    row(0.0, [ground]).centred()
}
