//! The board at less than a sprite a tile: the zoomed-out overview, and the minimap.
//!
//! Each texel is the mean colour of a block of cells, and is never drawn smaller than a pixel, so
//! nothing shimmers.

use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::cursor::JumpToEdge;
use super::viewport::Geometry;
use super::{Place, Spotlight, Viewport, on_screen};
use crate::game::assets::{Ink, Picture, Theme};
use crate::game::board::{BoardChanged, Counts, GameState, Session, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::Face;

// The minimap's sizes are in UI pixels, and were chosen by eye.
/// The minimap's longer side, unless that is over a quarter of the content's shorter side.
const MINIMAP_SIDE: f32 = 112.0;
const SHORTEST_MINIMAP_SIDE: f32 = 12.0;
/// The gap between the minimap and the content's bottom right corner, which clears the scroll bars.
const MINIMAP_INSET: f32 = 22.0;
const MINIMAP_FRAME: f32 = 2.0;
/// The least size of the box that shows which part of the board is in view.
const SMALLEST_VIEW_BOX: f32 = 6.0;
/// The gap between the minimap and its button.
const BUTTON_GAP: f32 = 8.0;

/// A change to one cell in this many, or to more, repaints the whole image and not single texels.
const REPAINT_ALL_FROM_ONE_IN: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(jump)
        .add_systems(Startup, spawn_overview)
        .add_systems(Update, (draw_overview, draw_minimap).in_set(Phase::Draw));
}

#[derive(Component)]
struct Overview;

#[derive(Clone, Debug, PartialEq)]
struct Minimap;

#[derive(Default)]
struct Miniature {
    image: Handle<Image>,
    /// What `image` was painted for: how the board was laid out, and the tiles along a texel's side.
    painted_for: Option<(Geometry, u32)>,
    /// The mean colour of each [`Face`].
    colours: Vec<[u32; 3]>,
}

/// Keeps one [`Miniature`] up to date with the board.
#[derive(SystemParam)]
struct Painter<'w, 's> {
    changes: MessageReader<'w, 's, BoardChanged>,
    tiles: Tiles<'w, 's>,
    counts: Res<'w, Counts>,
    theme: Res<'w, Theme>,
    viewport: Res<'w, Viewport>,
    images: ResMut<'w, Assets<Image>>,
    miniature: Local<'s, Miniature>,
}

impl Painter<'_, '_> {
    /// Stops following the board while nothing is shown.
    fn rest(&mut self) {
        self.changes.clear();
        *self.miniature = Miniature::default();
    }

    /// Brings the small image of the board up to date, for showing at `pixels` physical pixels to a tile. If
    /// that is under 1, each texel stands for a square of `block` by `block` tiles. Only the changed texels
    /// are repainted where possible.
    ///
    /// Returns the image, and the part of it that the board covers.
    fn paint(&mut self, pixels: f32) -> (Handle<Image>, Rect) {
        let geometry = self.viewport.geometry();
        let block = (1.0 / pixels).ceil().max(1.0) as u32;
        let is_outdated = self.miniature.painted_for != Some((geometry, block)) || self.theme.is_changed();
        self.miniature.painted_for = Some((geometry, block));
        match self.changed_texels(block) {
            Some(texels) if !is_outdated => self.paint_texels(block, &texels),
            _ => self.paint_everything(block),
        }
        let covered = geometry.columns_and_rows().as_vec2() / block as f32;
        (self.miniature.image.clone(), Rect::from_corners(Vec2::ZERO, covered))
    }

    /// Reads the board's changes, and lists the texels of its small image that they touch, where a texel
    /// stands for `block` by `block` tiles. Returns `None` if so much has changed that the whole image should
    /// be repainted.
    fn changed_texels(&mut self, block: u32) -> Option<Vec<UVec2>> {
        let geometry = self.viewport.geometry();
        let too_many = self.viewport.grid.area() / REPAINT_ALL_FROM_ONE_IN;
        let mut texels = Vec::new();
        let mut is_all_listed = true;
        for change in self.changes.read() {
            match change.cells() {
                Some(cells) if cells.len() < too_many => {
                    texels.extend(cells.iter().map(|&cell| texel_of(geometry.place_of(cell), block)));
                }
                _ => is_all_listed = false,
            }
        }
        if !is_all_listed {
            return None;
        }
        texels.sort_unstable_by_key(|texel| (texel.y, texel.x));
        texels.dedup();
        Some(texels)
    }

    /// Makes a new small image of the whole board. Each texel is the mean colour of a square of `block` by
    /// `block` tiles.
    fn paint_everything(&mut self, block: u32) {
        // A tile that is resampled to one pixel has its mean colour.
        let means = self.theme.tiles(1).map(|tile| tile.over(self.theme.palette.get(Ink::Background)));
        let colours: Vec<_> =
            means.map(|tile| [0, 1, 2].map(|channel| tile.pixels[channel].into())).collect();
        let geometry = self.viewport.geometry();
        let size = (geometry.columns_and_rows().as_vec2() / block as f32).ceil().as_uvec2();
        let mut means = vec![Mean::default(); size.element_product() as usize];
        let outcome = self.counts.outcome();
        for (cell, tile) in self.tiles.iter() {
            let at = texel_of(geometry.place_of(cell), block);
            let texel = at.y * size.x + at.x;
            means[texel as usize].add(colours[Face::of(tile, outcome).index()]);
        }
        let pixels = means.iter().map(Mean::rgba).collect::<Vec<_>>().into_flattened();
        let image = Picture::texture(size, pixels);
        self.miniature.image = self.images.add(Image { sampler: ImageSampler::linear(), ..image });
        self.miniature.colours = colours;
    }

    /// Repaints just these `texels` of the board's small image. Each becomes the mean colour of the square of
    /// `block` by `block` tiles that it stands for.
    fn paint_texels(&mut self, block: u32, texels: &[UVec2]) {
        if texels.is_empty() {
            return;
        }
        let geometry = self.viewport.geometry();
        let Some(mut image) = self.images.get_mut(&self.miniature.image) else { return };
        for &texel in texels {
            let first = texel * block;
            let end = (first + block).min(geometry.columns_and_rows());
            let mut mean = Mean::default();
            for row in first.y..end.y {
                for column in first.x..end.x {
                    let cell = geometry.cell_of(Place::new(column as i32, row as i32));
                    let face = self.tiles.face(cell, &self.counts);
                    mean.add(self.miniature.colours[face.index()]);
                }
            }
            if let Ok(bytes) = image.pixel_bytes_mut(texel.extend(0)) {
                bytes.copy_from_slice(&mean.rgba());
            }
        }
    }
}

/// The texel that the tile at `place` is a part of, if each stands for `block` by `block` tiles.
fn texel_of(place: Place, block: u32) -> UVec2 {
    IVec2::from(place).as_uvec2() / block
}

/// A running mean of colours.
#[derive(Clone, Default)]
struct Mean {
    sums: [u32; 3],
    count: u32,
}

impl Mean {
    fn add(&mut self, [r, g, b]: [u32; 3]) {
        self.sums[0] += r;
        self.sums[1] += g;
        self.sums[2] += b;
        self.count += 1;
    }

    fn rgba(&self) -> [u8; 4] {
        let [r, g, b] = self.sums.map(|sum| (sum / self.count.max(1)) as u8);
        [r, g, b, u8::MAX]
    }
}

fn spawn_overview(mut commands: Commands) {
    commands.spawn((Overview, Sprite::default(), Anchor::TOP_LEFT, Visibility::Hidden));
}

/// Draws the overview, which is the whole board as one image of plain colours. It stands in for the tiles
/// while they are zoomed too far out for sprites, and is hidden otherwise or during a pause.
fn draw_overview(
    mut painter: Painter,
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    overview: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Overview>>,
) {
    let (mut sprite, mut transform, mut visibility) = overview.into_inner();
    if !viewport.is_overview() || state.is_paused() || !painter.theme.is_ready() {
        if visibility.set_if_neq(Visibility::Hidden) {
            *sprite = Sprite::default();
        }
        painter.rest();
        return;
    }
    let (image, rect) = painter.paint(viewport.tile_step().min_element());
    let board = viewport.own_tiles_rect();
    *sprite = Sprite { image, rect: Some(rect), custom_size: Some(board.size()), ..default() };
    transform.translation = on_screen(board.min, 0.0);
    visibility.set_if_neq(Visibility::Visible);
}

/// Draws the minimap in the bottom right corner while only a small part of the board is in view, except
/// during a pause or an explanation. Once the game has started, a button beside it jumps to the nearest
/// unfinished tiles.
fn draw_minimap(
    spotlight: Res<Spotlight>,
    mut painter: Painter,
    state: Res<State<GameState>>,
    layout: Res<WindowLayout>,
    session: Res<Session>,
    mut canvas: ResMut<Canvas>,
) {
    let viewport = *painter.viewport;
    // The spotlight holds the cells that an explanation is pointing out.
    let is_explaining = !spotlight.0.is_empty();
    if !viewport.wants_minimap() || is_explaining || state.is_paused() || !painter.theme.is_ready() {
        // Drop the minimap's image, and stop keeping it up to date.
        painter.rest();
        return;
    }
    // The map has the board's proportions, and takes at most a quarter of the shorter side of its area.
    let board_in_tiles = viewport.span();
    let shape = board_in_tiles * viewport.geometry().proportions();
    let longer_side = MINIMAP_SIDE.min(layout.content.size().min_element() / 4.0);
    let size = (shape * longer_side / shape.max_element()).max(Vec2::splat(SHORTEST_MINIMAP_SIDE));
    let pixels_per_tile = (size / board_in_tiles).min_element() * layout.scale;
    let (image, _) = painter.paint(pixels_per_tile);
    // The box on the map shows which part of the board is in view.
    let map = picture(image, size).with_children([view_box(&viewport, size)]);

    let top_left = layout.content.size() - size - MINIMAP_INSET;
    let frame = Rect::from_corners(top_left, top_left + size).inflate(MINIMAP_FRAME);
    let bordered_map = block().at(frame).outline(Ink::Text, MINIMAP_FRAME).with_children([map]);
    // `pad` makes it a control that can be dragged in both directions.
    canvas.add(Panel::Tools, bordered_map.pad(Minimap, phrase!("minimap")));

    if session.has_started() {
        let bottom_right = Vec2::new(top_left.x - BUTTON_GAP, frame.max.y);
        let place = Rect::from_corners(bottom_right - TARGET, bottom_right);
        let jump_button = icon_tool(Icon::Target, phrase!("help-jump"), JumpToEdge);
        canvas.add(Panel::Tools, jump_button.at(place));
    }
}

/// The box that shows, on a minimap of `size`, which part of the board is in view.
fn view_box(viewport: &Viewport, size: Vec2) -> Element {
    let board = viewport.span();
    let visible = viewport.visible_screen_tiles();
    let box_size = (visible.size() / board * size).max(Vec2::splat(SMALLEST_VIEW_BOX));
    block().at(Rect::from_center_size(visible.center() / board * size, box_size)).outline(Ink::Text, 1.5)
}

/// Centres the view on the place that is pressed on the minimap.
fn jump(adjust: On<Adjust<Minimap>>, mut viewport: ResMut<Viewport>) {
    if let Adjustment::Drag { to, .. } = adjust.how {
        let centre = to * viewport.span();
        viewport.centre_on(centre);
    }
}
