//! The picture beside the tiles or under them, to check what was read.

use bevy::prelude::*;

use super::Shot;
use super::framing::FRAMING;
use crate::game::assets::Ink;
use crate::game::board::Current;
use crate::game::features::analysis::dock::{NOTES, with_word_on_cuts};
use crate::game::features::analysis::painting::Selected;
use crate::game::features::analysis::sketch::{Drawing, Sketch};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::{Cursor, HoveredCell, Marker, Spotlight, corner, extent};
use crate::locale::phrase;
use crate::rules::InnerCell;

screen!(COMPARE);

/// A tile's side in the picture beside the board, in UI pixels.
const TILE: f32 = 24.0;
const UNDER_OPACITY: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Placing>()
        .insert_resource(HintsOnPicture(true))
        .add_observer(toggle_hints)
        .add_observer(|chosen: On<Place>, mut placing: ResMut<Placing>, mut commands: Commands| {
            *placing = chosen.0;
            commands.trigger(Show(Screen::MAIN));
        })
        .add_systems(
            Update,
            place_new_picture.run_if(resource_exists_and_changed::<Shot>).in_set(Phase::React),
        )
        .add_systems(Update, offer.in_set(Phase::Offer))
        // Before every other mark, so that those are drawn over the picture.
        .add_systems(Update, (draw_under, draw_under_hint).after(Phase::Offer).before(Phase::Draw));
    add_sheet(app, COMPARE, draw_sheet);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Place(Placing);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Placing {
    #[default]
    Beside,
    Under,
    Nowhere,
}

/// Whether a hint is drawn on the picture's own tiles, where a misreading can be seen.
#[derive(Resource)]
struct HintsOnPicture(bool);

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleHints;

fn toggle_hints(_: On<ToggleHints>, mut hints: ResMut<HintsOnPicture>) {
    hints.0 = !hints.0;
}

/// It takes room from the board only if there is something to check.
fn place_new_picture(shot: Res<Shot>, layout: Res<WindowLayout>, mut placing: ResMut<Placing>) {
    let Ok(reading) = &shot.reading else { return };
    let doubtful = reading.doubts.tiles.len();
    let is_mostly_doubtful = 2 * doubtful > reading.position.inner().area();
    *placing = if is_mostly_doubtful {
        // The player will be typing over it.
        Placing::Under
    } else if doubtful > 0 || layout.has_tall_panels() {
        Placing::Beside
    } else {
        Placing::Nowhere
    };
}

/// A window on the picture, with tiles of `side`, whose top left is `from` tiles into the drawing.
fn window(shot: &Shot, drawing: &Drawing, from: Vec2, side: f32, opacity: f32) -> Option<Element> {
    let (reading, [x, y]) = (shot.reading.as_ref().ok()?, drawing.in_picture?.first_tile);
    let scale = side * extent(reading.position.inner().cropped()) / Vec2::from(reading.area.size);
    let corner = -Vec2::from(reading.area.corner) * scale - (from + Vec2::new(x.into(), y.into())) * side;
    let whole = picture(shot.texture.clone(), Vec2::ZERO)
        .at(Rect::from_corners(corner, corner + shot.size() * scale));
    Some(block().with_children([whole.faded(opacity)]).style(|node| node.overflow = Overflow::clip()))
}

fn offer(
    sketch: Current<Ref<Sketch>>,
    shot: If<Res<Shot>>,
    placing: Res<Placing>,
    layout: Res<WindowLayout>,
    cursor: Res<Cursor>,
    hovered: Res<HoveredCell>,
    selected: Res<Selected>,
    mut slots: Slots,
    mut last: Local<Option<InnerCell>>,
) {
    let (drawing, grid) = (sketch.drawing(), sketch.position().inner());
    if drawing.in_picture.is_none() {
        return;
    }
    // It follows the player, and starts at the first doubt.
    let pointed = cursor
        .0
        .or(hovered.0)
        .or(selected.cell_in(&sketch))
        .and_then(|cell| drawing.position.without_margin(cell));
    *last = pointed.or(last.filter(|&cell| grid.contains(cell) && !sketch.is_changed()));
    let focus = corner(
        last.or(drawing.doubts.tiles.first().copied()).map_or(grid.cropped().centre(), InnerCell::cropped),
    );
    let across = (layout.dock.width() * if layout.has_text_beside_buttons() { 0.4 } else { 1.0 }
        - 3.0 * WindowLayout::MARGIN
        - TARGET)
        / TILE;
    let tiles = Vec2::new(across.floor().max(1.0), if layout.has_room_for_extras() { 7.0 } else { 3.0 })
        .min(extent(grid.cropped()));
    let from = (focus - (tiles / 2.0).floor()).clamp(Vec2::ZERO, extent(grid.cropped()) - tiles);
    let ring = block()
        .at(Rect::from_corners((focus - from) * TILE, (focus - from + 1.0) * TILE))
        .outline(Ink::Accent, 2.0);
    let beside = window(&shot, drawing, from, TILE, 1.0)
        .filter(|_| *placing == Placing::Beside && !layout.has_low_panels());
    let beside = beside.map(|window| window.size(tiles.x * TILE, tiles.y * TILE).with_children([ring]));
    let button = tool(Icon::Picture, phrase!("screenshot"), Show(COMPARE), false);
    let is_as_read = shot.reading.as_ref().is_ok_and(|reading| reading.position == drawing.position);
    let lead = if drawing.doubts.tiles.is_empty() {
        with_word_on_cuts(phrase!("screenshot-lead"), &drawing.position)
    } else {
        phrase!("screenshot-lead-doubts")
    };
    let lead = is_as_read.then(|| text(lead, TextStyle::Body).ink(Ink::Muted));
    let note = match beside {
        Some(beside) => {
            column(6.0, lead.map(Element::rigid)).with_children([row(6.0, [beside, button]).centred()])
        }
        None => row(6.0, lead.map(Element::grow)).with_children([button.rigid()]).centred(),
    };
    slots.offer_ranked(NOTES, Rank(10), note);
}

fn draw_under(
    sketch: Current<&Sketch>,
    shot: If<Res<Shot>>,
    placing: Res<Placing>,
    spotlight: Res<Spotlight>,
    mut marker: Marker,
) {
    let first = corner(sketch.position().with_margin(InnerCell::default()));
    let window = window(&shot, sketch.drawing(), Vec2::ZERO, marker.side(), UNDER_OPACITY);
    if let Some(window) = window.filter(|_| *placing == Placing::Under && spotlight.0.is_empty()) {
        marker.mark_area(
            Rect::from_corners(first, first + extent(sketch.position().inner().cropped())),
            window,
        );
    }
}

/// Shows the picture's own tile wherever a hint is looking, and on a doubtful tile that is selected,
/// unless the player has changed that tile since.
fn draw_under_hint(
    sketch: Current<&Sketch>,
    shot: If<Res<Shot>>,
    hints: Res<HintsOnPicture>,
    spotlight: Res<Spotlight>,
    selected: Res<Selected>,
    mut marker: Marker,
) {
    let drawing = sketch.drawing();
    let (true, Ok(reading), Some(in_picture)) = (hints.0, &shot.reading, drawing.in_picture) else { return };
    let [dx, dy] = in_picture.first_tile;
    let read = &reading.position;
    let mut cells: Vec<_> = spotlight.0.iter().copied().filter(|&cell| marker.viewport.shows(cell)).collect();
    if selected.0.is_some_and(|tile| drawing.doubts.tiles.contains(&tile)) {
        cells.extend(selected.cell_in(&sketch));
    }
    cells.sort_unstable();
    cells.dedup();
    for cell in cells {
        let Some(tile) = drawing.position.without_margin(cell) else { continue };
        let as_read = read.inner().offset(tile, dx, dy).map(|tile| read.get_inner(tile));
        if as_read == Some(drawing.position.get(cell))
            && let Some(window) = window(&shot, drawing, corner(tile.cropped()), marker.side(), 1.0)
        {
            marker.mark_area(Rect::from_corners(corner(cell), corner(cell) + 1.0), window);
        }
    }
}

fn draw_sheet(placing: Res<Placing>, hints: Res<HintsOnPicture>, mut sheet: Sheet) {
    let options = [
        (phrase!("screenshot-beside"), Placing::Beside),
        (phrase!("screenshot-under"), Placing::Under),
        (phrase!("screenshot-nowhere"), Placing::Nowhere),
    ];
    let options = choices(options.map(|(label, option)| (label, option == *placing, Place(option))));
    let wrong = link(
        Icon::Fullscreen,
        phrase!("screenshot-wrong-grid"),
        Some(phrase!("screenshot-box")),
        Show(FRAMING),
    );
    let hints = switch(phrase!("screenshot-hints"), hints.0, ToggleHints);
    sheet.show(phrase!("screenshot"), [options, hints, wrong], None);
}
