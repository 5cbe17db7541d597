//! The board at less than a sprite a tile: the zoomed-out overview, and the minimap.
//!
//! Each texel is the mean colour of a block of cells, and is never drawn smaller than a pixel, so
//! nothing shimmers.

use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::cursor::JumpToEdge;
use super::{Viewport, extent, on_screen};
use crate::game::assets::{Ink, Picture, Theme};
use crate::game::board::{BoardChanged, Counts, GameState, Session, Tiles};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;
use crate::rules::{Cell, Face};

/// The minimap's longer side, in UI pixels.
const MINIMAP_SIDE: f32 = 112.0;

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
    /// The tiles across and down, and those along a texel's side, that `image` is up to date for.
    painted: Option<(Vec2, u16)>,
    /// The mean colour of each [`Face`].
    colours: Vec<[u32; 3]>,
}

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

    /// Brings the image up to date for cells drawn `pixels` wide, and gives the part that is board.
    fn paint(&mut self, pixels: f32) -> (Handle<Image>, Rect) {
        let (viewport, span) = (*self.viewport, self.viewport.span());
        let block = (1.0 / pixels).ceil().max(1.0) as u16;
        let resized = self.miniature.painted.replace((span, block)) != Some((span, block));
        let mut everything = resized || self.theme.is_changed();
        let mut texels = Vec::new();
        for change in self.changes.read() {
            match change.cells().filter(|cells| cells.len() < viewport.grid.area() / 16) {
                Some(cells) => texels.extend(
                    cells
                        .iter()
                        .map(|&cell| viewport.turn_cell(cell))
                        .map(|cell| (cell.y / block, cell.x / block)),
                ),
                None => everything = true,
            }
        }
        if everything {
            self.paint_everything(block);
        } else if !texels.is_empty() {
            texels.sort_unstable();
            texels.dedup();
            self.paint_texels(block, &texels);
        }
        (self.miniature.image.clone(), Rect::from_corners(Vec2::ZERO, span / f32::from(block)))
    }

    fn paint_everything(&mut self, block: u16) {
        let colours: Vec<_> =
            self.theme.tiles(1).map(|tile| [0, 1, 2].map(|channel| tile.pixels[channel].into())).collect();
        let UVec2 { x: width, y: height } = (self.viewport.span() / f32::from(block)).ceil().as_uvec2();
        let mut means = vec![Mean::default(); (width * height) as usize];
        let outcome = self.counts.outcome();
        self.tiles.for_each(|cell, tile| {
            let cell = self.viewport.turn_cell(cell);
            let texel = u32::from(cell.y / block) * width + u32::from(cell.x / block);
            means[texel as usize].add(colours[Face::of(tile, outcome).index()]);
        });
        let pixels = means.iter().map(Mean::rgba).collect::<Vec<_>>().into_flattened();
        let image = Picture::texture(UVec2::new(width, height), pixels);
        self.miniature.image = self.images.add(Image { sampler: ImageSampler::linear(), ..image });
        self.miniature.colours = colours;
    }

    fn paint_texels(&mut self, block: u16, texels: &[(u16, u16)]) {
        let span = self.viewport.span().as_u16vec2();
        let Some(mut image) = self.images.get_mut(&self.miniature.image) else { return };
        for &(row, column) in texels {
            let mut mean = Mean::default();
            for y in row * block..((row + 1) * block).min(span.y) {
                for x in column * block..((column + 1) * block).min(span.x) {
                    let cell = self.viewport.turn_cell(Cell::new(x, y));
                    mean.add(self.miniature.colours[self.tiles.face(cell, &self.counts).index()]);
                }
            }
            if let Ok(texel) = image.pixel_bytes_mut(UVec3::new(column.into(), row.into(), 0)) {
                texel.copy_from_slice(&mean.rgba());
            }
        }
    }
}

#[derive(Clone, Default)]
struct Mean {
    sums: [u32; 3],
    count: u32,
}

impl Mean {
    fn add(&mut self, [r, g, b]: [u32; 3]) {
        *self = Self { sums: [self.sums[0] + r, self.sums[1] + g, self.sums[2] + b], count: self.count + 1 };
    }

    fn rgba(&self) -> [u8; 4] {
        let [r, g, b] = self.sums.map(|sum| (sum / self.count.max(1)) as u8);
        [r, g, b, u8::MAX]
    }
}

fn spawn_overview(mut commands: Commands) {
    commands.spawn((Overview, Sprite::default(), Anchor::TOP_LEFT, Visibility::Hidden));
}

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
        return painter.rest();
    }
    let (image, rect) = painter.paint(viewport.tile());
    *sprite =
        Sprite { image, rect: Some(rect), custom_size: Some(viewport.board_rect().size()), ..default() };
    transform.translation = on_screen(viewport.origin(), 0.0);
    visibility.set_if_neq(Visibility::Visible);
}

fn draw_minimap(
    spotlight: Res<super::Spotlight>,
    mut painter: Painter,
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    session: Res<Session>,
    mut canvas: ResMut<Canvas>,
) {
    let (board, visible) = (viewport.span(), viewport.in_sight());
    if !viewport.wants_minimap() || !spotlight.0.is_empty() || state.is_paused() || !painter.theme.is_ready()
    {
        return painter.rest();
    }
    let size = (board * MINIMAP_SIDE.min(layout.content.size().min_element() / 4.0) / board.max_element())
        .max(Vec2::splat(12.0));
    let (image, _) = painter.paint((size / board).min_element() * layout.scale);
    let in_sight = Rect::from_center_size(
        visible.center() / board * size,
        (visible.size() / board * size).max(Vec2::splat(6.0)),
    );
    let corner = layout.content.size() - size - 22.0;
    let map = picture(image, size).with_children([block().at(in_sight).outline(Ink::Text, 1.5)]);
    let framed = block()
        .at(Rect::from_corners(corner - 2.0, corner + size + 2.0))
        .outline(Ink::Text, 2.0)
        .with_children([map]);
    canvas.add(Panel::Tools, framed.pad(Minimap, phrase!("minimap")));
    if session.has_started() {
        let place = Rect::from_corners(
            corner + Vec2::new(-52.0, size.y - 42.0),
            corner + Vec2::new(-8.0, size.y + 2.0),
        );
        canvas.add(Panel::Tools, tool(Icon::Target, phrase!("help-jump"), JumpToEdge, false).at(place));
    }
}

fn jump(adjust: On<Adjust<Minimap>>, mut viewport: ResMut<Viewport>) {
    if let Adjustment::Drag { to, .. } = adjust.how {
        let centre = viewport.turn(to) * extent(viewport.grid);
        viewport.look_at(centre);
    }
}
