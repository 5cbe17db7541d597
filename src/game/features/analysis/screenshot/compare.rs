//! The picture beside the tiles or under them, to check what was read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Screenshot;
use super::framing::FRAMING;
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::features::analysis::dock::{NOTES, with_word_on_cuts};
use crate::game::features::analysis::editor::{AnalysisEditor, Drawing};
use crate::game::features::analysis::painting::Selected;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::{Cursor, HoveredCell, Marker, Spotlight, corner, extent};
use crate::locale::phrase;
use crate::rules::{Cell, InnerCell};

screen!(COMPARE);

// These were all chosen by eye.
/// A tile's side in the excerpt of the picture that is shown beside the board, in UI pixels.
const TILE: f32 = 24.0;
/// How many rows of tiles the excerpt shows.
const ROWS: f32 = 3.0;
/// How many rows it shows where the dock has room to spare.
const ROWS_WITH_ROOM: f32 = 7.0;
/// The picture's opacity when it is laid on the tiles.
const UNDER_OPACITY: f32 = 0.6;

/// Sets up showing a screenshot beside the board or on it, so that the player can check what was read from
/// it.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PicturePlacement>()
        .insert_resource(HintsOnPicture { are_shown: true })
        .add_observer(toggle_hints)
        .add_observer(choose_placing)
        .add_systems(
            Update,
            place_new_picture.run_if(resource_exists_and_changed::<Screenshot>).in_set(Phase::React),
        )
        .add_systems(Update, offer.in_set(Phase::Offer))
        // Before every other mark, so that those are drawn over the picture.
        .add_systems(Update, (draw_under, draw_under_hint).after(Phase::Offer).before(Phase::Draw));
    add_sheet(app, COMPARE, draw_sheet);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Place(PicturePlacement);

/// Where the picture is shown.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum PicturePlacement {
    #[default]
    Beside,
    Under,
    Nowhere,
}

/// Whether a hint is drawn on the picture's own tiles, where a misreading can be seen.
#[derive(Resource)]
struct HintsOnPicture {
    are_shown: bool,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleHints;

fn toggle_hints(_: On<ToggleHints>, mut hints: ResMut<HintsOnPicture>) {
    hints.are_shown = !hints.are_shown;
}

/// Takes the player's choice of where to show the screenshot, and closes the sheet.
fn choose_placing(chosen: On<Place>, mut placing: ResMut<PicturePlacement>, mut commands: Commands) {
    *placing = chosen.0;
    commands.trigger(Show(Screen::MAIN));
}

/// Chooses where to show a screenshot that has just been read, so that the player can check the board against
/// it. The more tiles may have been misread, the more prominent it is.
fn place_new_picture(
    screenshot: Res<Screenshot>,
    layout: Res<WindowLayout>,
    mut placing: ResMut<PicturePlacement>,
) {
    let Ok(reading) = &screenshot.reading else { return };
    let doubtful = reading.doubts.tiles.len();
    let is_mostly_doubtful = 2 * doubtful > reading.position.inner().area();
    *placing = if is_mostly_doubtful {
        // Show it faded on the tiles, since the player will have to copy most of them from it.
        PicturePlacement::Under
    } else if doubtful > 0 || layout.has_tall_panels() {
        PicturePlacement::Beside
    } else {
        PicturePlacement::Nowhere
    };
}

/// A UI element that shows part of the screenshot, clipped to whatever size the caller gives it. It is `None`
/// if `drawing`, the position on the analysis board, did not come from a screenshot.
///
/// `from` is the column and row of the tile to show at the top left. The picture is scaled so that each tile
/// is `side` UI pixels wide.
fn excerpt(
    screenshot: &Screenshot,
    drawing: &Drawing,
    from: Vec2,
    side: f32,
    opacity: f32,
) -> Option<Element> {
    let reading = screenshot.reading.as_ref().ok()?;
    // The player may have added or removed rows and columns, so the position's first tile need not be the
    // screenshot's.
    let [x, y] = drawing.in_picture?.first_tile;
    // UI pixels for each pixel of the screenshot. `extent` is the board's size in tiles, and `reading.area`
    // is where the board lies in the screenshot, in pixels.
    let scale = side * extent(reading.position.inner().cropped()) / Vec2::from(reading.area.size);
    let tiles_skipped = from + Vec2::new(x.into(), y.into());
    // The whole screenshot is shifted up and left, until the wanted tile is at the origin.
    let corner = -Vec2::from(reading.area.corner) * scale - tiles_skipped * side;
    let whole = picture(screenshot.texture.clone(), Vec2::ZERO)
        .at(Rect::from_corners(corner, corner + screenshot.size() * scale));
    Some(block().with_children([whole.faded(opacity)]).style(|node| node.overflow = Overflow::clip()))
}

/// Keeps track of the tile that the excerpt beside the board is centred on.
#[derive(SystemParam)]
struct Focus<'w, 's> {
    cursor: Res<'w, Cursor>,
    hovered: Res<'w, HoveredCell>,
    selected: Res<'w, Selected>,
    last_pointed: Local<'s, Option<InnerCell>>,
}

impl Focus<'_, '_> {
    /// Returns the tile that the excerpt of the screenshot should be centred on. That is the tile that the
    /// player pointed at last, or else the first that may be misread, or else the middle one.
    fn update(&mut self, editor: &Ref<AnalysisEditor>) -> Cell {
        let grid = editor.position().inner();
        if let Some(tile) = self.selected.pointed_at(&self.cursor, &self.hovered, editor) {
            *self.last_pointed = Some(tile);
        } else if editor.is_changed() || self.last_pointed.is_some_and(|tile| !grid.contains(tile)) {
            // The player is pointing at nothing and the position has been edited, so forget the old tile.
            *self.last_pointed = None;
        }
        let first_doubt = editor.drawing().doubts.tiles.first().copied();
        self.last_pointed.or(first_doubt).map_or(grid.cropped().centre(), InnerCell::cropped)
    }
}

/// As much of the screenshot around the tile `focus` as fits in the dock (the panel beside the board), with a
/// ring on that tile.
fn excerpt_beside(
    screenshot: &Screenshot,
    drawing: &Drawing,
    focus: Cell,
    layout: &WindowLayout,
) -> Option<Element> {
    // The excerpt shares its row with one button.
    let width = layout.dock.width() - 3.0 * WindowLayout::MARGIN - TARGET;
    let columns = (width / TILE).floor().max(1.0);
    let rows = if layout.has_room_for_extras() { ROWS_WITH_ROOM } else { ROWS };
    let all_tiles = extent(drawing.position.inner().cropped());
    let tiles_shown = Vec2::new(columns, rows).min(all_tiles);

    // Centre the excerpt on the focus, as far as the board's edges allow. These are measured in tiles.
    let focus = corner(focus);
    let top_left = (focus - (tiles_shown / 2.0).floor()).clamp(Vec2::ZERO, all_tiles - tiles_shown);
    let ring = block()
        .at(Rect::from_corners((focus - top_left) * TILE, (focus - top_left + 1.0) * TILE))
        .outline(Ink::Accent, 2.0);
    let opacity = 1.0;
    let excerpt = excerpt(screenshot, drawing, top_left, TILE, opacity)?;
    Some(excerpt.size(tiles_shown.x * TILE, tiles_shown.y * TILE).with_children([ring]))
}

/// A line that tells the player what to do with a position that has just been read from a screenshot. It is
/// `None` once they have edited the position.
fn instruction(screenshot: &Screenshot, drawing: &Drawing) -> Option<Element> {
    let reading = screenshot.reading.as_ref().ok()?;
    if reading.position != drawing.position {
        return None;
    }
    let words = if drawing.doubts.tiles.is_empty() {
        // If the real board goes on beyond a side of the picture, a sentence about that is added.
        with_word_on_cuts(phrase!("screenshot-lead"), &drawing.position)
    } else {
        phrase!("screenshot-lead-doubts")
    };
    Some(text(words, TextStyle::Body).ink(Ink::Muted))
}

/// For a position that came from a screenshot, adds a note to the panel beside the board: what to do next, an
/// excerpt of the screenshot if the player wants it there, and a button that opens the screenshot's options.
fn offer(
    editor: Current<Ref<AnalysisEditor>>,
    screenshot: If<Res<Screenshot>>,
    placing: Res<PicturePlacement>,
    layout: Res<WindowLayout>,
    mut focus: Focus,
    mut slots: Slots,
) {
    let drawing = editor.drawing();
    if drawing.in_picture.is_none() {
        return;
    }
    // The tile that the excerpt is centred on.
    let focus = focus.update(&editor);
    let instruction = instruction(&screenshot, drawing);
    let button = icon_tool(Icon::Picture, phrase!("screenshot"), Show(COMPARE));
    let note = if *placing == PicturePlacement::Beside
        && !layout.has_low_panels()
        && let Some(excerpt) = excerpt_beside(&screenshot, drawing, focus, &layout)
    {
        column(6.0, instruction.map(Element::rigid)).with_children([row(6.0, [excerpt, button]).centred()])
    } else {
        row(6.0, instruction.map(Element::grow)).with_children([button.rigid()]).centred()
    };
    slots.offer_ranked(NOTES, Rank(10), note);
}

/// Lays the faded screenshot on the whole board, if the player has it placed there and no hint is showing.
fn draw_under(
    editor: Current<&AnalysisEditor>,
    screenshot: If<Res<Screenshot>>,
    placing: Res<PicturePlacement>,
    spotlight: Res<Spotlight>,
    mut marker: Marker,
) {
    let is_hint_showing = !spotlight.0.is_empty();
    if *placing != PicturePlacement::Under || is_hint_showing {
        return;
    }
    let Some(whole) = excerpt(&screenshot, editor.drawing(), Vec2::ZERO, marker.side(), UNDER_OPACITY) else {
        return;
    };
    let position = editor.position();
    // The board may have a margin of placeholder tiles around the position, which the screenshot leaves
    // clear.
    let top_left = corner(position.with_margin(InnerCell::default()));
    let bottom_right = top_left + extent(position.inner().cropped());
    let area = Rect::from_corners(marker.viewport.place(top_left), marker.viewport.place(bottom_right));
    marker.mark_pixels(area, whole);
}

/// Lets the player check that a hint does not rest on a misread tile, by drawing the screenshot's own pixels
/// on the tiles that the hint highlights (the `spotlight`).
///
/// The selected tile gets the same, if it may be misread. A tile that the player has edited is skipped, since
/// the screenshot no longer matches it.
fn draw_under_hint(
    editor: Current<&AnalysisEditor>,
    screenshot: If<Res<Screenshot>>,
    hints_on_picture: Res<HintsOnPicture>,
    spotlight: Res<Spotlight>,
    selected: Res<Selected>,
    mut marker: Marker,
) {
    let drawing = editor.drawing();
    if !hints_on_picture.are_shown {
        return;
    }
    let Ok(reading) = &screenshot.reading else { return };
    let Some(in_picture) = drawing.in_picture else { return };
    // How far the position on the board is shifted from the one in the screenshot, in tiles.
    let [dx, dy] = in_picture.first_tile;
    let position_as_read = &reading.position;
    let mut cells: Vec<_> = spotlight.0.iter().copied().filter(|&cell| marker.viewport.shows(cell)).collect();
    if selected.0.is_some_and(|tile| drawing.doubts.tiles.contains(&tile)) {
        cells.extend(selected.cell_in(&editor));
    }
    cells.sort_unstable();
    cells.dedup();
    for cell in cells {
        // Skip the placeholder tiles in the margin around the position.
        let Some(tile) = drawing.position.without_margin(cell) else { continue };
        let as_read =
            position_as_read.inner().offset(tile, dx, dy).map(|tile| position_as_read.get_inner(tile));
        if as_read == Some(drawing.position.get(cell))
            && let Some(tile_of_screenshot) =
                excerpt(&screenshot, drawing, corner(tile.cropped()), marker.side(), 1.0)
        {
            marker.mark_pixels(marker.viewport.cell_rect(cell), tile_of_screenshot);
        }
    }
}

/// Draws the screenshot's options: where to show it, whether hints are drawn on it, and a link for placing
/// the grid by hand.
fn draw_sheet(placing: Res<PicturePlacement>, hints: Res<HintsOnPicture>, mut sheet: Sheet) {
    let options = [
        (phrase!("screenshot-beside"), PicturePlacement::Beside),
        (phrase!("screenshot-under"), PicturePlacement::Under),
        (phrase!("screenshot-nowhere"), PicturePlacement::Nowhere),
    ];
    let options = choices(options.map(|(label, option)| (label, option == *placing, Place(option))));
    let wrong = link(
        Icon::Fullscreen,
        phrase!("screenshot-wrong-grid"),
        Some(phrase!("screenshot-box")),
        Show(FRAMING),
    );
    let hints = switch(phrase!("screenshot-hints"), hints.are_shown, ToggleHints);
    sheet.show(phrase!("screenshot"), [options, hints, wrong], None);
}
