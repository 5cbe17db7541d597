//! How a game draws its tiles before anything is put on them.

use super::canvas::{BLACK, Canvas, Point, WHITE, WHOLE_TILE, against, blend, distance};
use super::dice::Dice;
use crate::screenshot::pixels::Colour;

/// Lengths are in tiles, and shades in levels of 255. What is 0 is not drawn.
#[derive(Clone, Copy, Default)]
pub(super) struct Plate {
    pub colour: Colour,
    gap: f32,
    radius: f32,
    bevel: f32,
    /// How far the bevel goes toward white and black. It is sunken if this is negative.
    relief: f32,
    /// A line along the left and the top.
    rule: f32,
    /// A line all around.
    outline: f32,
    /// A shade that changes from the top to the bottom.
    sheen: f32,
    /// A highlight that fades from the top left corner, or from the middle if it is negative.
    gloss: f32,
    /// The shade of every other tile.
    chequer: f32,
    /// Faint marks of a material, each as a place and a shade: a line inside the edge, and a streak across.
    lining: (f32, f32),
    streak: (f32, f32),
    /// A soft patch of light, as a place and a shade.
    gleam: (Point, f32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Raised tiles on a ruled ground, as in Windows XP.
    Bevelled,
    /// Rounded tiles with gaps between them.
    Spaced,
    /// Flat or glossy tiles in a grid of lines.
    Ruled,
    Chequered,
    /// Nothing shows where one tile ends.
    Lineless,
}

impl Style {
    /// Picks a style of tile background for a made-up screenshot, with the first few styles the likeliest.
    pub fn random(dice: &mut Dice) -> Self {
        match dice.below(14) {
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

pub(super) struct Plates {
    pub style: Style,
    pub open: Plate,
    pub hidden: Plate,
    /// The colour of the gaps, and that of the lines.
    pub between: Colour,
    line: Colour,
    /// Every other open tile has no plate of its own.
    has_bare_tiles: bool,
}

impl Plate {
    /// How far the point `at` is inside this plate, which is a tile's background: a square that may have
    /// rounded corners and a gap around it. It is in tiles, and negative outside.
    fn depth(self, at: Point) -> f32 {
        let half = if self.gap == 0.0 && self.radius == 0.0 { 0.6 } else { 0.5 - self.gap };
        let [x, y] = at.map(|along| (along - 0.5).abs() - half + self.radius);
        self.radius - distance([x.max(0.0), y.max(0.0)], [0.0; 2]) - x.max(y).min(0.0)
    }

    /// The colour of this plate (a tile's background) at a point, whose coordinates run from 0 to 1. That is
    /// `line` on a grid line or an outline, and otherwise the plate's colour with its shading and bevel.
    /// `is_odd` is true for every other tile of a chequer.
    fn colour_at(self, at @ [x, y]: Point, line: Colour, is_odd: bool) -> Colour {
        // How far the point is inside the edge of the plate.
        let inset = self.depth(at).min(0.5 - (x - 0.5).abs().max((y - 0.5).abs()));
        // `rule` is the width of the grid line along the left and the top.
        if x.min(y) < self.rule || inset < self.outline {
            return line;
        }
        let from_gloss = if self.gloss > 0.0 { distance(at, [0.0; 2]) } else { 2.0 * distance(at, [0.5; 2]) };
        // Add up what lightens or darkens the point. In order: a gradient, a highlight, the chequer, a line
        // inside the edge, a diagonal streak, and a soft spot of light. The last three are each a place and a
        // strength.
        let shade = self.sheen * (x * 0.4 + y - 0.7)
            + self.gloss.abs() * (1.0 - from_gloss).max(0.0)
            + self.chequer * f32::from(is_odd)
            + self.lining.1 * f32::from((inset - self.lining.0).abs() < 0.035)
            + self.streak.1 * f32::from((x + y - self.streak.0).abs() < 0.09)
            + self.gleam.1 * (1.0 - 3.5 * distance(at, self.gleam.0)).max(0.0);
        let colour = self.colour.map(|channel| (channel + shade).clamp(0.0, 255.0));
        if inset >= self.bevel {
            return colour;
        }
        // The bevel of a raised plate is lit at the top left, and that of a sunken one at the bottom right.
        let is_lit = (x + y < 1.0) == (self.relief > 0.0);
        blend(colour, if is_lit { WHITE } else { BLACK }, self.relief.abs())
    }
}

impl Plates {
    /// Makes up the backgrounds of a game's open and hidden tiles, in this `style` and in random colours.
    /// `thin` is the width of a line, in tiles.
    pub fn random(style: Style, thin: f32, dice: &mut Dice) -> Self {
        use Style::*;
        let open_colour = dice.colour();
        // `against(a, b, n)` is `b`, changed just enough to differ from `a` by `n` levels of 255.
        let hidden_colour = against(open_colour, dice.colour(), 35.0);
        let mut plates = Self {
            style,
            open: Plate { colour: open_colour, ..Plate::default() },
            hidden: Plate { colour: hidden_colour, ..Plate::default() },
            // The colour of the gaps between tiles.
            between: against(hidden_colour, against(open_colour, dice.colour(), 14.0), 20.0),
            line: against(open_colour, blend(open_colour, dice.colour(), 0.3), dice.between(15.0, 70.0)),
            has_bare_tiles: false,
        };
        match style {
            Bevelled => plates.add_bevels(thin, dice),
            Spaced => plates.add_gaps(thin, dice),
            Ruled => plates.add_rules(thin, dice),
            Chequered => {
                plates.open.chequer = dice.between(5.0, 18.0);
                plates.hidden.chequer = dice.between(4.0, 14.0);
            }
            Lineless => {}
        }
        if style.has_lines() {
            plates.add_shine(dice);
        }
        plates
    }

    /// Gives the classic style: open tiles have grid lines `thin` wide, and hidden ones are raised, often in
    /// the same colour.
    fn add_bevels(&mut self, thin: f32, dice: &mut Dice) {
        self.open.rule = thin;
        self.hidden.bevel = dice.between(0.07, 0.16);
        self.hidden.relief = dice.between(0.12, 1.0);
        if dice.chance(0.6) {
            self.hidden.colour = self.open.colour;
        }
    }

    /// Makes the tiles separate shapes with gaps between them, which by chance are rounded, bevelled, or
    /// outlined with a line `thin` wide.
    fn add_gaps(&mut self, thin: f32, dice: &mut Dice) {
        let open = &mut self.open;
        open.gap = dice.between(0.02, 0.1);
        open.radius = dice.one_of(&[0.0, 0.0, 0.06, 0.1, 0.16, 0.38]);
        open.outline = if dice.chance(0.25) { thin } else { 0.0 };
        // `sometimes` gives 0, or with the first chance a value in the range. Negative relief is sunken.
        open.bevel = dice.sometimes(0.2, 0.02, 0.08);
        open.relief = -0.2;
        let bevel = dice.sometimes(0.5, 0.02, 0.12);
        self.hidden = Plate { colour: self.hidden.colour, bevel, relief: 0.3, ..*open };
        // `between` is the colour of the gaps. Some games draw only outlines, and some leave no gap between
        // open tiles.
        if dice.chance(if open.outline > 0.0 { 0.6 } else { 0.1 }) {
            self.between = open.colour;
            self.line = against(open.colour, self.line, dice.between(40.0, 160.0));
        } else if dice.chance(0.08) {
            // Every other open tile has no background of its own.
            self.has_bare_tiles = true;
            self.between = against(open.colour, open.colour, 12.0);
        }
    }

    /// Draws grid lines `thin` wide on both open and hidden tiles, and by chance raises the hidden ones.
    fn add_rules(&mut self, thin: f32, dice: &mut Dice) {
        self.open.rule = thin;
        self.hidden.rule = thin;
        self.hidden.bevel = dice.sometimes(0.6, 0.04, 0.22);
        self.hidden.relief = dice.between(0.1, 0.5);
        if dice.chance(0.6) {
            self.line = against(self.open.colour, dice.one_of(&[BLACK, BLACK, WHITE]), 40.0);
        }
    }

    /// By chance gives hidden tiles gradients, highlights and streaks, and open tiles a fainter copy of the
    /// first two.
    fn add_shine(&mut self, dice: &mut Dice) {
        let hidden = &mut self.hidden;
        // A gradient and a highlight. `sometimes` gives 0, or with the first chance a value in the range.
        hidden.sheen = dice.sometimes(0.3, -50.0, 50.0);
        hidden.gloss = dice.sometimes(0.3, -50.0, 90.0);
        // A line inside the edge, a diagonal streak and a soft spot of light, each as a place and a shade.
        hidden.lining = (dice.between(0.08, 0.25), dice.sometimes(0.2, -25.0, 45.0));
        hidden.streak = (dice.between(0.3, 1.7), dice.sometimes(0.25, -25.0, 45.0));
        hidden.gleam = ([(); 2].map(|()| dice.between(0.2, 0.8)), dice.sometimes(0.2, -25.0, 50.0));
        if dice.chance(0.3) {
            self.open.gloss = hidden.gloss / 2.0;
            self.open.sheen = hidden.sheen / 2.0;
        }
    }

    /// Whether no line shows where one open tile ends.
    pub fn is_seamless(&self) -> bool {
        !self.style.has_lines() || (self.between == self.open.colour && self.open.outline == 0.0)
    }

    /// Whether every other tile looks different.
    pub fn alternates(&self) -> bool {
        self.style == Style::Chequered || self.has_bare_tiles
    }

    /// Draws one tile with only its background, `plate`, on a new canvas of the size of `blank`. `is_odd` is
    /// true for every other tile of a chequer.
    pub fn draw(&self, plate: Plate, blank: &Canvas, is_odd: bool) -> Canvas {
        let mut tile = Canvas::tile(blank.width, self.between, blank.is_crisp);
        let is_bare = is_odd && self.has_bare_tiles && plate.colour != self.hidden.colour;
        if !is_bare {
            tile.paint(WHOLE_TILE, |at| plate.depth(at), |at| plate.colour_at(at, self.line, is_odd));
        }
        tile
    }
}
