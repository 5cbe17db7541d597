//! How a game draws its tiles before anything is put on them.

use super::canvas::{BLACK, Canvas, Point, WHITE, WHOLE_TILE, blend, contrasting_with, distance};
use super::random::Random;
use crate::screenshot::pixels::Colour;

/// Lengths are in tiles, and shades in levels of 255. What is 0 is not drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct TileBackground {
    pub colour: Colour,
    gap: f32,
    radius: f32,
    bevel: f32,
    /// How far the bevel goes toward white and black. It is sunken if this is negative.
    bevel_contrast: f32,
    /// A line along the left and the top.
    grid_line_width: f32,
    /// A line all around.
    outline: f32,
    /// A shade that changes from the top to the bottom.
    gradient: f32,
    /// A highlight that fades from the top left corner, or from the middle if it is negative.
    highlight: f32,
    /// The shade of every other tile.
    chequer: f32,
    /// Faint marks of a material, each as a place and a shade: a line inside the edge, and a streak across.
    inner_line: (f32, f32),
    streak: (f32, f32),
    /// A soft patch of light, as a place and a shade.
    light_spot: (Point, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BackgroundStyle {
    /// Raised tiles on a ruled background, as in Windows XP.
    Bevelled,
    /// Rounded tiles with gaps between them.
    Spaced,
    /// Flat or glossy tiles in a grid of lines.
    Ruled,
    Chequered,
    /// Nothing shows where one tile ends.
    Lineless,
}

impl BackgroundStyle {
    /// Picks a style of tile background for a made-up screenshot, with the first few styles the likeliest.
    pub fn random(rng: &mut Random) -> Self {
        match rng.below(14) {
            0..=3 => Self::Bevelled,
            4..=7 => Self::Spaced,
            8..=10 => Self::Ruled,
            11 | 12 => Self::Chequered,
            _ => Self::Lineless,
        }
    }

    pub fn has_lines(self) -> bool {
        !matches!(self, Self::Chequered | Self::Lineless)
    }
}

pub(super) struct TileBackgrounds {
    pub style: BackgroundStyle,
    pub open: TileBackground,
    pub hidden: TileBackground,
    /// The colour of the gaps, and that of the lines.
    pub gap_colour: Colour,
    line: Colour,
    /// Every other open tile has no background of its own.
    has_bare_tiles: bool,
}

impl TileBackground {
    /// How far the point `at` is inside this tile background, which is a square that may have rounded corners
    /// and a gap around it. It is in tiles, and negative outside.
    fn distance_inside(self, at: Point) -> f32 {
        let half = if self.gap == 0.0 && self.radius == 0.0 { 0.6 } else { 0.5 - self.gap };
        let [x, y] = at.map(|along| (along - 0.5).abs() - half + self.radius);
        self.radius - distance([x.max(0.0), y.max(0.0)], [0.0; 2]) - x.max(y).min(0.0)
    }

    /// The colour of this tile background at a point, whose coordinates run from 0 to 1. That is `line` on a
    /// grid line or an outline, and otherwise the background's colour with its shading and bevel. `is_odd` is
    /// true for every other tile of a chequer.
    fn colour_at(self, at @ [x, y]: Point, line: Colour, is_odd: bool) -> Colour {
        // How far the point is inside the edge of the background.
        let inset = self.distance_inside(at).min(0.5 - (x - 0.5).abs().max((y - 0.5).abs()));
        if x.min(y) < self.grid_line_width || inset < self.outline {
            return line;
        }
        let from_highlight =
            if self.highlight > 0.0 { distance(at, [0.0; 2]) } else { 2.0 * distance(at, [0.5; 2]) };
        let (lining_inset, lining_shade) = self.inner_line;
        let (streak_diagonal, streak_shade) = self.streak;
        let (spot_centre, spot_shade) = self.light_spot;
        let shade = self.gradient * (x * 0.4 + y - 0.7)
            + self.highlight.abs() * (1.0 - from_highlight).max(0.0)
            + self.chequer * f32::from(is_odd)
            + lining_shade * f32::from((inset - lining_inset).abs() < 0.035)
            + streak_shade * f32::from((x + y - streak_diagonal).abs() < 0.09)
            + spot_shade * (1.0 - 3.5 * distance(at, spot_centre)).max(0.0);
        let colour = self.colour.map(|channel| (channel + shade).clamp(0.0, 255.0));
        if inset >= self.bevel {
            return colour;
        }
        // The bevel of a raised background is lit at the top left, and that of a sunken one at the bottom
        // right.
        let is_lit = (x + y < 1.0) == (self.bevel_contrast > 0.0);
        blend(colour, if is_lit { WHITE } else { BLACK }, self.bevel_contrast.abs())
    }
}

impl TileBackgrounds {
    /// Makes up the backgrounds of a game's open and hidden tiles, in this `style` and in random colours.
    /// `line_width` is the width of a line, in tiles.
    pub fn random(style: BackgroundStyle, line_width: f32, rng: &mut Random) -> Self {
        use BackgroundStyle::*;
        let open_colour = rng.colour();
        let hidden_colour = contrasting_with(open_colour, rng.colour(), 35.0);
        let mut backgrounds = Self {
            style,
            open: TileBackground { colour: open_colour, ..TileBackground::default() },
            hidden: TileBackground { colour: hidden_colour, ..TileBackground::default() },
            gap_colour: contrasting_with(
                hidden_colour,
                contrasting_with(open_colour, rng.colour(), 14.0),
                20.0,
            ),
            line: contrasting_with(
                open_colour,
                blend(open_colour, rng.colour(), 0.3),
                rng.between(15.0, 70.0),
            ),
            has_bare_tiles: false,
        };
        match style {
            Bevelled => backgrounds.add_bevels(line_width, rng),
            Spaced => backgrounds.add_gaps(line_width, rng),
            Ruled => backgrounds.add_grid_lines(line_width, rng),
            Chequered => {
                backgrounds.open.chequer = rng.between(5.0, 18.0);
                backgrounds.hidden.chequer = rng.between(4.0, 14.0);
            }
            Lineless => {}
        }
        if style.has_lines() {
            backgrounds.add_shine(rng);
        }
        backgrounds
    }

    /// Gives the classic style: open tiles have grid lines `line_width` wide, and hidden ones are raised,
    /// often in the same colour.
    fn add_bevels(&mut self, line_width: f32, rng: &mut Random) {
        self.open.grid_line_width = line_width;
        self.hidden.bevel = rng.between(0.07, 0.16);
        self.hidden.bevel_contrast = rng.between(0.12, 1.0);
        if rng.chance(0.6) {
            self.hidden.colour = self.open.colour;
        }
    }

    /// Makes the tiles separate shapes with gaps between them, which by chance are rounded, bevelled, or
    /// outlined with a line `line_width` wide.
    fn add_gaps(&mut self, line_width: f32, rng: &mut Random) {
        let open = &mut self.open;
        open.gap = rng.between(0.02, 0.1);
        open.radius = rng.one_of(&[0.0, 0.0, 0.06, 0.1, 0.16, 0.38]);
        open.outline = if rng.chance(0.25) { line_width } else { 0.0 };
        // Negative relief is sunken.
        open.bevel = rng.with_chance_or_zero(0.2, 0.02..0.08);
        open.bevel_contrast = -0.2;
        let bevel = rng.with_chance_or_zero(0.5, 0.02..0.12);
        self.hidden = TileBackground { colour: self.hidden.colour, bevel, bevel_contrast: 0.3, ..*open };
        // Some games draw only outlines, and some leave no gap between open tiles.
        if rng.chance(if open.outline > 0.0 { 0.6 } else { 0.1 }) {
            self.gap_colour = open.colour;
            self.line = contrasting_with(open.colour, self.line, rng.between(40.0, 160.0));
        } else if rng.chance(0.08) {
            // Every other open tile has no background of its own.
            self.has_bare_tiles = true;
            self.gap_colour = contrasting_with(open.colour, open.colour, 12.0);
        }
    }

    /// Draws grid lines `line_width` wide on both open and hidden tiles, and by chance raises the hidden
    /// ones.
    fn add_grid_lines(&mut self, line_width: f32, rng: &mut Random) {
        self.open.grid_line_width = line_width;
        self.hidden.grid_line_width = line_width;
        self.hidden.bevel = rng.with_chance_or_zero(0.6, 0.04..0.22);
        self.hidden.bevel_contrast = rng.between(0.1, 0.5);
        if rng.chance(0.6) {
            self.line = contrasting_with(self.open.colour, rng.one_of(&[BLACK, BLACK, WHITE]), 40.0);
        }
    }

    /// By chance gives hidden tiles gradients, highlights and streaks, and open tiles a fainter copy of the
    /// first two.
    fn add_shine(&mut self, rng: &mut Random) {
        let hidden = &mut self.hidden;
        hidden.gradient = rng.with_chance_or_zero(0.3, -50.0..50.0);
        hidden.highlight = rng.with_chance_or_zero(0.3, -50.0..90.0);
        // A line inside the edge, a diagonal streak and a soft spot of light, each as a place and a shade.
        hidden.inner_line = (rng.between(0.08, 0.25), rng.with_chance_or_zero(0.2, -25.0..45.0));
        hidden.streak = (rng.between(0.3, 1.7), rng.with_chance_or_zero(0.25, -25.0..45.0));
        hidden.light_spot =
            ([(); 2].map(|()| rng.between(0.2, 0.8)), rng.with_chance_or_zero(0.2, -25.0..50.0));
        if rng.chance(0.3) {
            self.open.highlight = hidden.highlight / 2.0;
            self.open.gradient = hidden.gradient / 2.0;
        }
    }

    /// Whether no line shows where one open tile ends.
    pub fn has_no_tile_borders(&self) -> bool {
        !self.style.has_lines() || (self.gap_colour == self.open.colour && self.open.outline == 0.0)
    }

    /// Whether every other tile looks different.
    pub fn alternates(&self) -> bool {
        self.style == BackgroundStyle::Chequered || self.has_bare_tiles
    }

    /// Draws one tile with only its `background`, on a new canvas of the size of `blank`.
    /// `is_odd` is true for every other tile of a chequer.
    pub fn draw(&self, background: TileBackground, blank: &Canvas, is_odd: bool) -> Canvas {
        let mut tile = Canvas::tile(blank.width, self.gap_colour, blank.is_pixel_art);
        let is_bare = is_odd && self.has_bare_tiles && background.colour != self.hidden.colour;
        if !is_bare {
            tile.paint(
                WHOLE_TILE,
                |at| background.distance_inside(at),
                |at| background.colour_at(at, self.line, is_odd),
            );
        }
        tile
    }
}
