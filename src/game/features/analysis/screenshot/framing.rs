//! The sheet on which the player shows where the board is: roughly, for another search, or exactly, by its
//! corners.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ReadPicture, Screenshot};
use crate::game::assets::Ink;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::rules::{Grid, Level};
use crate::screenshot::{Area, Placed};

screen!(pub(super) FRAMING);

// These were all chosen by eye.
/// The picture takes no more of the window's height than this share.
const TALLEST: f32 = 0.5;
/// A drag that begins this near a corner, in UI pixels, moves that corner. Any other draws a new box.
const REACH: f32 = 22.0;
/// A slider has this many steps across the picture, so that it can find a line between small tiles.
const STEPS: f32 = 500.0;
/// A grid with more tiles on a side than this shows only every second or third of its lines.
const MOST_DOTS_A_SIDE: u16 = 30;
/// The width of a dot where the grid's lines cross, in UI pixels.
const DOT: f32 = 5.0;
/// The width of a corner's handle, in UI pixels.
const HANDLE: f32 = 14.0;
/// The room around the picture, so that a handle on its rim can be taken from any side.
const BORDER: f32 = HANDLE;

/// Sets up the sheet on which the player drags a grid over a screenshot, to show where its board is.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag_outline)
        .add_observer(choose_corner)
        .add_observer(move_corner)
        .add_observer(step_tile_count)
        .add_observer(read_again)
        .add_observer(use_grid)
        .add_systems(Update, reset_frame.in_set(Phase::React));
    add_sheet(app, FRAMING, draw);
}

/// The grid that the player is placing on the picture.
#[derive(Resource)]
struct Frame {
    /// The picture's file as it came, since the one in [`Screenshot`] may have been straightened.
    file: Arc<[u8]>,
    /// In pixels.
    size: UVec2,
    texture: Handle<Image>,
    /// The grid's corners, as shares of the picture's size, clockwise from the top left.
    corners: [Vec2; 4],
    grid: Grid,
    /// The corner that the sliders move.
    chosen: usize,
    /// Where the drag began, if it draws a box.
    box_from: Option<Vec2>,
}

/// Names the picture, as the control on which corners are dragged.
#[derive(Clone, Debug, PartialEq)]
struct Corners;

#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseCorner(usize);

/// The chosen corner's place along this axis: 0 for across, 1 for down.
#[derive(Clone, Debug, PartialEq)]
struct CornerAlong(usize);

/// The number of tiles along this axis: 0 for across, 1 for down.
#[derive(Clone, Debug, PartialEq)]
struct TilesAlong(usize);

/// Searches for a board again, within the corners.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReadAgain;

/// Reads the tiles exactly where the grid lies.
#[derive(Event, Clone, Debug, PartialEq)]
struct UseGrid;

fn corners_of(rect: Rect) -> [Vec2; 4] {
    [rect.min, Vec2::new(rect.max.x, rect.min.y), rect.max, Vec2::new(rect.min.x, rect.max.y)]
}

impl Frame {
    fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// The grid, on a picture of this size.
    fn placed_on(&self, size: Vec2) -> Placed {
        Placed { corners: self.corners.map(|corner| (corner * size).into()), grid: self.grid }
    }

    fn tiles(&self) -> [u16; 2] {
        [self.grid.width(), self.grid.height()]
    }
}

/// When a new screenshot has been read, resets the grid that the player can drag over it to show where the
/// board is (the [`Frame`]). The grid starts on the board that was found, or on the whole picture if none
/// was.
fn reset_frame(screenshot: If<Res<Screenshot>>, mut commands: Commands) {
    // A straightened picture is not a new screenshot: it was made from the player's own grid, so that grid is
    // kept. `is_changed` is tested here because a run condition would see the change, and forget it, while
    // the game is still loading.
    if !screenshot.is_changed() || screenshot.is_straightened {
        return;
    }
    // Rectangles are in shares of the picture's size, from 0 to 1.
    let whole = Rect::new(0.0, 0.0, 1.0, 1.0);
    let mut rect = whole;
    let mut grid = Level::Beginner.shape().0;
    if let Ok(reading) = &screenshot.reading {
        let corner = Vec2::from(reading.area.corner);
        let far_corner = corner + Vec2::from(reading.area.size);
        rect =
            Rect::from_corners(corner / screenshot.size(), far_corner / screenshot.size()).intersect(whole);
        // The grid takes the numbers of rows and columns that were found, unless there are too many.
        let found_grid = reading.position.inner().cropped();
        if found_grid.width().max(found_grid.height()) <= Placed::LONGEST_SIDE {
            grid = found_grid;
        }
    }
    commands.insert_resource(Frame {
        file: screenshot.file.clone(),
        size: screenshot.size,
        texture: screenshot.texture.clone(),
        corners: corners_of(rect),
        grid,
        chosen: 0,
        box_from: None,
    });
}

/// Handles a drag on the screenshot, where the player outlines the board with four corners. A drag that
/// begins near a corner moves that corner, and any other draws a new rectangle.
fn drag_outline(adjust: On<Adjust<Corners>>, mut outline: ResMut<Frame>) {
    let Adjustment::Drag { to, grab, size } = adjust.how else { return };
    // `grab` is true for the first event of a drag. `to` runs from 0 to 1 over a picture of this `size`.
    if grab {
        let within_reach =
            outline.corners.iter().position(|&corner| ((corner - to) * size).length() <= REACH);
        outline.chosen = within_reach.unwrap_or(0);
        outline.box_from = if within_reach.is_some() { None } else { Some(to) };
    }
    let chosen = outline.chosen;
    // `box_from` is where the drag began if it is drawing a new rectangle, and `None` if it is moving a
    // corner.
    match outline.box_from {
        // The pointer has hardly moved, so keep the old outline. A mere click must not shrink it to a point.
        Some(from) if ((to - from) * size).length() <= REACH => {}
        Some(from) => outline.corners = corners_of(Rect::from_corners(from, to)),
        None => outline.corners[chosen] = to,
    }
}

fn choose_corner(corner: On<ChooseCorner>, mut frame: ResMut<Frame>) {
    frame.chosen = corner.0;
}

/// Handles a slider that moves the chosen corner of the board's outline across or down the screenshot. A
/// corner's coordinates run from 0 to 1.
fn move_corner(adjust: On<Adjust<CornerAlong>>, mut frame: ResMut<Frame>) {
    let chosen = frame.chosen;
    let place = &mut frame.corners[chosen][adjust.what.0];
    let moved = match adjust.how {
        Adjustment::Drag { to, .. } => to.x,
        Adjustment::Step(by) => *place + by as f32 / STEPS,
        Adjustment::Set(steps) => steps as f32 / STEPS,
    };
    *place = moved.clamp(0.0, 1.0);
}

/// Handles a stepper that changes the number of columns or of rows in the grid that lies on the screenshot.
fn step_tile_count(adjust: On<Adjust<TilesAlong>>, mut frame: ResMut<Frame>) {
    let Adjustment::Step(by) = adjust.how else { return };
    let mut tiles = frame.tiles();
    let count = &mut tiles[adjust.what.0];
    *count = count.saturating_add_signed(by as i16).clamp(1, Placed::LONGEST_SIDE);
    if let Ok(grid) = Grid::new(tiles[0].into(), tiles[1].into()) {
        frame.grid = grid;
    }
}

/// Closes the sheet and searches the screenshot for a board again, only within the rectangle around the four
/// corners that the player has placed.
fn read_again(_: On<ReadAgain>, frame: Res<Frame>, mut commands: Commands) {
    let around = frame.corners.iter().fold(Rect::EMPTY, |rect, &corner| rect.union_point(corner));
    let area =
        Area { corner: (around.min * frame.size()).into(), size: (around.size() * frame.size()).into() };
    commands.trigger(Show(Screen::MAIN));
    commands.trigger(ReadPicture::Screenshot(frame.file.clone(), Some(area)));
}

/// Closes the sheet and reads the screenshot's tiles exactly where the player's grid lies, with no search.
fn use_grid(_: On<UseGrid>, frame: Res<Frame>, mut commands: Commands) {
    commands.trigger(Show(Screen::MAIN));
    commands.trigger(super::ReadGrid(frame.file.clone(), frame.placed_on(frame.size())));
}

fn disc(centre: Vec2, width: f32) -> Element {
    let area = Rect::from_center_size(centre, Vec2::splat(width));
    block().at(area).rounded(width).fill(Ink::Accent).outline(Ink::Surface, 1.0)
}

/// Along a side that is so many `tiles` long, where the grid lines that get dots lie, from 0 to 1. A long
/// side skips lines evenly, so that the dots do not crowd.
fn dotted_lines(tiles: u16) -> impl Iterator<Item = f32> {
    let lines = (0..=tiles).step_by(tiles.div_ceil(MOST_DOTS_A_SIDE).into());
    lines.map(move |line| f32::from(line) / f32::from(tiles))
}

/// The marks that show the player's grid on a screenshot drawn at `size`: a dot wherever its lines cross, and
/// a handle at each corner, with the chosen one outlined.
fn grid_marks(outline: &Frame, size: Vec2) -> Vec<Element> {
    let placed = outline.placed_on(size);
    let mut marks = Vec::new();
    for down in dotted_lines(outline.grid.height()) {
        for across in dotted_lines(outline.grid.width()) {
            // If the player has dragged one corner past another, some dots land far outside the picture. Skip
            // those.
            let at = Vec2::from(placed.pixel(across, down));
            if Rect::from_corners(Vec2::ZERO, size).inflate(1.0).contains(at) {
                marks.push(disc(at, DOT));
            }
        }
    }
    for (index, corner) in outline.corners.iter().enumerate() {
        let handle = disc(corner * size, HANDLE);
        marks.push(if index == outline.chosen { handle.outline(Ink::Text, 3.0) } else { handle });
    }
    marks
}

/// Steppers for the number of columns and of rows.
fn tile_counts(frame: &Frame) -> Element {
    let names = [phrase!("screenshot-columns"), phrase!("screenshot-rows")];
    let rows = names.into_iter().enumerate().map(|(axis, name)| {
        let count = stepper(TilesAlong(axis), name.clone(), verbatim(frame.tiles()[axis]));
        row(6.0, [text(name, TextStyle::Label).grow(), count])
    });
    column(4.0, rows)
}

/// Buttons to choose a corner of the board's outline on the screenshot, and two sliders to move it across and
/// down. They are for those who cannot drag, and for fine steps.
fn corner_controls(outline: &Frame) -> Element {
    let names: [Phrase; 4] = [
        phrase!("corner-top-left"),
        phrase!("corner-top-right"),
        phrase!("corner-bottom-right"),
        phrase!("corner-bottom-left"),
    ];
    // The corners are numbered clockwise, and their buttons are laid out in reading order.
    let corners = [0, 1, 3, 2]
        .map(|index| button(names[index].clone(), ChooseCorner(index)).on(index == outline.chosen));
    let axes = [phrase!("corner-across"), phrase!("corner-down")].into_iter().enumerate();
    let sliders = axes.map(|(axis, name)| {
        let share = outline.corners[outline.chosen][axis];
        let words = phrase!("percent", value = crate::locale::decimal(f64::from(share) * 100.0, 1));
        gauge(
            CornerAlong(axis),
            name,
            RangeValue { value: (share * STEPS).round() as u32, range: 0..=STEPS as u32, words },
        )
    });
    column(4.0, [grid(2, 4.0, corners)]).with_children(sliders)
}

/// The screenshot with the player's grid drawn on it, as large as fits in `room`. `pad` makes it a control
/// that can be dragged on in both directions.
fn picture_with_grid(frame: &Frame, room: Vec2) -> Element {
    let size = frame.size() * (room / frame.size()).min_element();
    let marked = row(0.0, [picture(frame.texture.clone(), size)]).with_children(grid_marks(frame, size));
    row(0.0, [marked.rigid()]).padded(BORDER, BORDER).rigid().pad(Corners, phrase!("screenshot-box"))
}

/// Draws the sheet on which the player shows where the board is in a screenshot: why none was found (if so),
/// the picture with a grid to drag, controls for that grid, and buttons to read the picture again.
fn draw(screenshot: If<Res<Screenshot>>, frame: If<Res<Frame>>, mut sheet: Sheet) {
    let mut lines = Vec::new();
    if let Err(cause) = &screenshot.reading {
        let refusal = phrase!("screenshot-refused", cause = cause.clone());
        lines.push(text(refusal, TextStyle::Body).ink(Ink::Bad));
    }
    let room = Vec2::new(sheet.width() - 2.0 * BORDER, TALLEST * sheet.layout.size.y);
    lines.push(text(phrase!("screenshot-place"), TextStyle::Body));
    lines.push(row(0.0, [picture_with_grid(&frame, room)]).centred());
    lines.push(tile_counts(&frame));
    lines.push(corner_controls(&frame));
    let buttons = [
        button(phrase!("screenshot-again"), ReadAgain),
        button(phrase!("screenshot-use-grid"), UseGrid).key(Hotkey::ENTER).primary(),
    ];
    sheet.show(phrase!("screenshot"), [column(8.0, lines)], Some(button_row(buttons)));
}
