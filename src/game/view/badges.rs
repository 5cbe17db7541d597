//! The symbols that an explanation lays on tiles, in the theme's style.

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;

use super::{PixelGrid, TilePictures};
use crate::game::assets::{Ink, Mark, Picture, Theme, TileStyle};
use crate::game::ui::*;
use crate::rules::MineOrSafe;

// These were chosen by eye.
/// A badge's plate, as a share of its tile's side.
const PLATE_SIZE: f32 = 0.72;
/// The widest plate, in UI pixels. Its icon blurs if it is any larger.
const LARGEST_PLATE: f32 = 44.0;
/// The icon, as a share of the plate's side.
const ICON_SIZE: f32 = 0.74;
/// The opacity of a theme's own mark on a tile that is only supposed to be safe or a mine.
const SUPPOSED_OPACITY: f32 = 0.6;
/// The outline around such a mark, as a share of its tile's side.
const SUPPOSED_OUTLINE_SIZE: f32 = 0.88;
/// Where the plate and its symbol lie on a [`PixelGrid`].
const PIXEL_PLATE: URect = URect { min: UVec2::splat(2), max: UVec2::splat(14) };
const PIXEL_SYMBOL_AT: UVec2 = UVec2::splat(4);
/// The radii of the ring around a number on a [`PixelGrid`].
const PIXEL_RING: std::ops::Range<f32> = 6.8..8.0;

/// Once more pictures than this have been made, as during a zoom, they are all dropped. One page of a hint
/// needs fewer than twenty.
const MOST_KEPT: usize = 64;

/// What a badge shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symbol {
    Mark(Mark),
    BestGuess,
    WrongFlag,
}

impl Symbol {
    fn icon(self) -> Icon {
        match self {
            Self::Mark(Mark::Safe) => Icon::Check,
            Self::Mark(Mark::Mine) => Icon::Mine,
            Self::BestGuess => Icon::Odds,
            Self::WrongFlag => Icon::Close,
        }
    }

    /// The same shape as the icon, in 8 by 8 pixels.
    #[rustfmt::skip]
    fn pixels(self) -> [&'static str; 8] {
        match self {
            Self::Mark(Mark::Safe) => [
                "........",
                ".......#",
                "......##",
                "#....##.",
                "##..##..",
                ".####...",
                "..##....",
                "........",
            ],
            Self::Mark(Mark::Mine) => [
                "...##...",
                ".#.##.#.",
                "..####..",
                "###.####",
                "########",
                "..####..",
                ".#.##.#.",
                "...##...",
            ],
            Self::BestGuess => [
                "###....#",
                "#.#...#.",
                "###..#..",
                "....#...",
                "...#....",
                "..#..###",
                ".#...#.#",
                "#....###",
            ],
            Self::WrongFlag => [
                "##....##",
                "###..###",
                ".######.",
                "..####..",
                "..####..",
                ".######.",
                "###..###",
                "##....##",
            ],
        }
    }

    /// The sprite that `theme` has for this symbol, if it has one.
    fn sprite(self, theme: &Theme) -> Option<&Picture> {
        match self {
            Self::Mark(mark) => theme.marks.get(&mark),
            Self::BestGuess | Self::WrongFlag => None,
        }
    }
}

/// A symbol for the middle of a tile. Unless the theme has a sprite for it, it is drawn on a coloured plate.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Badge {
    symbol: Symbol,
    ink: Ink,
    is_hollow: bool,
    /// As a share of the tile's side. It does not apply to a sprite or to pixel art, which fill the tile.
    plate_size: f32,
}

impl Badge {
    /// A solid badge, in the symbol's usual colour.
    pub fn new(symbol: Symbol) -> Self {
        let ink = match symbol {
            Symbol::Mark(Mark::Safe) => Ink::Good,
            Symbol::Mark(Mark::Mine) | Symbol::WrongFlag => Ink::Bad,
            Symbol::BestGuess => Ink::Accent,
        };
        Self { symbol, ink, is_hollow: false, plate_size: PLATE_SIZE }
    }

    /// The mine mark, or else the tick.
    pub fn mine_or_safe(content: MineOrSafe) -> Self {
        Self::new(Symbol::Mark(if content.is_mine() { Mark::Mine } else { Mark::Safe }))
    }

    /// For what is only supposed, so that it is not taken for what is proved.
    pub fn hollow(self) -> Self {
        Self { is_hollow: true, ..self }
    }

    /// For what is not this page's news.
    pub fn grey(self) -> Self {
        Self { ink: Ink::Muted, ..self }
    }

    /// Scales the plate by `factor`.
    pub fn scaled(self, factor: f32) -> Self {
        Self { plate_size: self.plate_size * factor, ..self }
    }

    /// An empty plate for a tile that is `side` UI pixels wide: a disc if the theme's tiles are round, and
    /// otherwise a square. It has an outline if the badge is hollow.
    fn plate(self, side: f32, width: f32, style: TileStyle) -> Element {
        let radius = if style == TileStyle::Round { width } else { 0.0 };
        let plate = block().size(width, width).rounded(radius).centred();
        if self.is_hollow { plate.outline(self.ink, (side / 18.0).clamp(1.5, 3.0)) } else { plate }
    }

    /// The colours of the plate and of the symbol on it.
    fn inks(self) -> (Ink, Ink) {
        if self.is_hollow { (Ink::Surface, self.ink) } else { (self.ink, Ink::Surface) }
    }

    /// The badge as an icon on a plate, for a tile that is `side` UI pixels wide.
    fn with_icon(self, side: f32, style: TileStyle) -> Element {
        let width = (side * self.plate_size).round().min(LARGEST_PLATE);
        let icon_side = (width * ICON_SIZE).round();
        let (fill, ink) = self.inks();
        let symbol = icon(self.symbol.icon()).size(icon_side, icon_side);
        self.plate(side, width, style).fill(fill).ink(ink).with_children([symbol])
    }

    /// The badge as a picture of `side` pixels: the theme's sprite, or else pixel art in its colours.
    fn paint(self, theme: &Theme, side: u32) -> Picture {
        if let Some(sprite) = self.symbol.sprite(theme) {
            let sprite = sprite.resized(side);
            return if self.ink == Ink::Muted { sprite.in_greys() } else { sprite };
        }
        let (fill, ink) = self.inks();
        let mut grid = PixelGrid::default();
        grid.fill(PIXEL_PLATE, theme.palette.get(self.ink));
        grid.fill(PIXEL_PLATE.inflate(-1), theme.palette.get(fill));
        grid.stamp(PIXEL_SYMBOL_AT, &self.symbol.pixels(), theme.palette.get(ink));
        grid.enlarged(side)
    }
}

/// A picture that covers one tile, and is clear wherever the tile should show.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Badge(Badge),
    PixelRing(Ink),
}

impl Overlay {
    fn paint(self, theme: &Theme, side: u32) -> Picture {
        match self {
            Self::Badge(badge) => badge.paint(theme, side),
            Self::PixelRing(ink) => {
                let mut grid = PixelGrid::default();
                grid.ring(PIXEL_RING, theme.palette.get(ink));
                grid.enlarged(side)
            }
        }
    }
}

/// The overlays that have been painted.
#[derive(Default)]
pub(super) struct OverlayCache {
    /// Each with its side in physical pixels.
    made: Vec<(Overlay, u32, Handle<Image>)>,
    /// When the theme that they were made from last changed.
    made_from: Option<Tick>,
}

impl OverlayCache {
    /// The image of `overlay` at `side` pixels, which is painted if this is its first use with this theme.
    fn get(
        &mut self,
        overlay: Overlay,
        side: u32,
        theme: &Res<Theme>,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        if self.made_from != Some(theme.last_changed()) || self.made.len() > MOST_KEPT {
            self.made_from = Some(theme.last_changed());
            self.made.clear();
        }
        if let Some((.., image)) = self.made.iter().find(|(made, size, _)| *made == overlay && *size == side)
        {
            return image.clone();
        }
        let image = images.add(overlay.paint(theme, side).into_image());
        self.made.push((overlay, side, image.clone()));
        image
    }
}

impl TilePictures<'_, '_> {
    /// The tick or the mine mark as a hint draws it, for the middle of a tile that is `side` UI pixels wide.
    pub fn mark(&mut self, mark: Mark, side: f32) -> Element {
        self.badge(Badge::new(Symbol::Mark(mark)), side)
    }

    /// Draws `badge` for the middle of a tile that is `side` UI pixels wide.
    pub fn badge(&mut self, badge: Badge, side: f32) -> Element {
        let style = self.theme.tile_style;
        let has_sprite = badge.symbol.sprite(&self.theme).is_some();
        let has_own_icon = self.theme.icons.contains_key(&badge.symbol.icon());
        if has_sprite && badge.is_hollow {
            // A sprite cannot be hollowed out, so it is faded, and gets an outline.
            let sprite = self.overlay(Overlay::Badge(badge), side).faded(SUPPOSED_OPACITY);
            let width = (side * SUPPOSED_OUTLINE_SIZE).round();
            badge.plate(side, width, style).with_children([sprite])
        } else if has_sprite || (style == TileStyle::PixelArt && !has_own_icon) {
            self.overlay(Overlay::Badge(badge), side)
        } else {
            badge.with_icon(side, style)
        }
    }

    /// A circle in large pixels, to go around the number on a tile that is `side` UI pixels wide.
    pub(super) fn pixel_ring(&mut self, ink: Ink, side: f32) -> Element {
        self.overlay(Overlay::PixelRing(ink), side)
    }

    fn overlay(&mut self, overlay: Overlay, side: f32) -> Element {
        let pixels = (side * self.layout.scale).round().max(1.0);
        let image = self.overlays.get(overlay, pixels as u32, &self.theme, &mut self.images);
        picture(image, Vec2::splat(pixels / self.layout.scale))
    }
}
