//! How a game writes its digits: in a font, or in strokes that are made up by chance.

use std::path::Path;

use ab_glyph::{Font, FontArc, PxScale};

use super::canvas::{Canvas, Point, blend};
use super::random::Random;
use crate::screenshot::pixels::Colour;

/// Ways to write 0 to 8, and then a question mark. A stroke is a run of `xy` on a grid of 0 to 8.
const DIGIT_SHAPES: [&[&str]; 10] = [
    &["040080880804"],
    &[
        "4048",
        "2250 5058",
        "1240 4048 0888",
        "2140 4048 1878",
        "3140 4048 2868",
        "2040 4048 1878",
        "1260 6068",
        "2050 5058",
        "215150 5058",
        "2150 5058",
    ],
    &[
        "0200808408 0888",
        "010080830608 0888",
        "0080840408 0888",
        "02008083 8308 0888 8887",
        "0100808518 1888",
    ],
    &["0100808434 3484880807", "0080 8033 3383880807", "00808424 24848808", "0210707434 3484880806"],
    &[
        "6068 6005 0585",
        "2005 0585 6068",
        "0004 0484 8088",
        "4006 0686 6368",
        "6068 6006 0686 4888",
        "2004 0484 7078",
    ],
    &["8010 1004 042383880807", "8000 0004 04848808", "7010 1013 1383880807", "8000 0003 0383880806"],
    &["81800008888303", "600408888313", "800008888404", "70000888830305"],
    &["0080 8038", "0200 0080 8038", "0080 808348", "0080 8088", "0080 805448", "0080 8028"],
    &["441410707444 440408888444", "440400808444 440408888444", "431310707343 430308888343"],
    &["121070734445 4848"],
];

/// Families of fonts, each with its weights. Tests have none, so they are the same on any machine.
#[derive(Default)]
pub(crate) struct Fonts(Vec<Vec<FontArc>>);

impl Fonts {
    /// Loads every font under `folder`, which has a subfolder for each family, in order of their paths.
    pub fn load(folder: &Path) -> Self {
        let sorted = |folder: &Path| {
            let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
            paths.sort();
            paths
        };
        let font = |path| FontArc::try_from_vec(std::fs::read(path).unwrap()).unwrap();
        Self(sorted(folder).iter().map(|family| sorted(family).into_iter().map(font).collect()).collect())
    }

    /// A random font. `None` means that digits are to be drawn in strokes, which is so four times in ten, and
    /// always if there are no fonts.
    fn pick(&self, rng: &mut Random) -> Option<FontArc> {
        if self.0.is_empty() || rng.chance(0.4) {
            return None;
        }
        let family = &self.0[rng.below(self.0.len())];
        Some(family[rng.below(family.len())].clone())
    }
}

/// Lengths are in tiles.
#[derive(Clone)]
pub(super) struct DigitStyle {
    pub middle: Point,
    pub height: f32,
    font: Option<FontArc>,
    /// How much wider than usual a font is drawn.
    stretch: f32,
    stroke_style: StrokeStyle,
    /// How far down and right a shadow falls.
    shadow: f32,
}

/// How strokes are drawn. Lengths are shares of a digit's height.
#[derive(Clone)]
struct StrokeStyle {
    width: f32,
    pen: Point,
    /// The share of each line that its corners take.
    roundness: f32,
    slant: f32,
    is_square: bool,
}

impl StrokeStyle {
    /// A random way to draw digits in strokes. If `is_blocky`, they are thick, wide and square, as in pixel
    /// art.
    fn random(is_blocky: bool, rng: &mut Random) -> Self {
        let thick = if is_blocky { rng.between(0.13, 0.21) } else { rng.between(0.05, 0.15) };
        let thin = if rng.chance(0.4) { thick * rng.between(0.4, 0.9) } else { thick };
        Self {
            width: if is_blocky { rng.between(0.65, 1.0) } else { rng.between(0.42, 0.72) },
            pen: [thick, thin.min(0.14)],
            roundness: if is_blocky { rng.between(0.0, 0.35) } else { rng.between(0.35, 0.5) },
            slant: rng.with_chance_or_zero(0.1, 0.0..0.2),
            is_square: is_blocky || rng.chance(0.3),
        }
    }
}

/// The path through `corners`, with each inner corner replaced by a short curve. The curve takes up this
/// `share` of the line on each side of it.
fn rounded(corners: &[Point], share: f32) -> Vec<Point> {
    let toward = |a: Point, b: Point, share: f32| [0, 1].map(|i| a[i] + (b[i] - a[i]) * share);
    let mut points = vec![corners[0]];
    for three in corners.windows(3) {
        let [from, to] = [three[0], three[2]].map(|end| toward(three[1], end, share));
        points.extend(
            [0.0, 0.33, 0.67, 1.0].map(|t| toward(toward(from, three[1], t), toward(three[1], to, t), t)),
        );
    }
    points.extend(corners.last());
    points
}

impl DigitStyle {
    /// A random style of digits: a font or drawn strokes, a size, a place in the tile, and perhaps a shadow.
    /// They may lie far from the middle only if `may_be_off_centre`, which is for games whose lines show
    /// where tiles are.
    pub fn random(fonts: &Fonts, may_be_off_centre: bool, rng: &mut Random) -> Self {
        let font = fonts.pick(rng);
        let is_blocky = font.is_none() && rng.chance(0.45);
        let height = match font {
            Some(_) => rng.between(0.26, 0.8),
            None if is_blocky => rng.between(0.42, 0.58),
            None => rng.between(0.24, 0.66),
        };
        let most_off_centre =
            if may_be_off_centre && rng.chance(0.2) { (0.42 - height / 2.0).max(0.05) } else { 0.05 };
        Self {
            middle: [
                0.5 + 0.7 * rng.between(-most_off_centre, most_off_centre),
                0.5 + rng.between(-most_off_centre, most_off_centre),
            ],
            height,
            font,
            stretch: 1.0 + rng.with_chance_or_zero(0.3, -0.25..0.4),
            stroke_style: StrokeStyle::random(is_blocky, rng),
            shadow: rng.with_chance_or_zero(0.1, 0.02..0.05),
        }
    }

    /// In even, round strokes.
    pub fn plain(height: f32) -> Self {
        let stroke_style =
            StrokeStyle { width: 0.55, pen: [0.08; 2], roundness: 0.45, slant: 0.0, is_square: false };
        Self { middle: [0.5; 2], height, font: None, stretch: 1.0, stroke_style, shadow: 0.0 }
    }

    /// Whether it can write letters, and not only digits and question marks.
    pub fn has_letters(&self) -> bool {
        self.font.is_some()
    }

    /// Draws `symbol` on the canvas in this style, in its font or else in strokes, over its shadow if it has
    /// one.
    pub fn write(&self, canvas: &mut Canvas, symbol: char, ink: Colour, rng: &mut Random) {
        let seed = rng.below(1 << 30) as u64;
        let mut write_at = |middle, ink| match &self.font {
            Some(font) => self.write_in_font(font, canvas, symbol, middle, ink),
            None => self.write_in_strokes(canvas, symbol, middle, ink, &mut Random::new(seed)),
        };
        if self.shadow > 0.0 {
            write_at(self.middle.map(|along| along + self.shadow), blend(ink, [60.0; 3], 0.8));
        }
        write_at(self.middle, ink);
    }

    /// Draws `symbol` in `font`, centred on `middle`, at the size that makes an 8 as high as this lettering.
    fn write_in_font(&self, font: &FontArc, canvas: &mut Canvas, symbol: char, middle: Point, ink: Colour) {
        const MEASURED_AT: f32 = 100.0;
        let outline = |symbol, scale| font.outline_glyph(font.glyph_id(symbol).with_scale(scale));
        let Some(eight) = outline('8', PxScale::from(MEASURED_AT)) else { return };
        let scale = MEASURED_AT * self.height * canvas.pixels_per_tile / eight.px_bounds().height();
        let Some(glyph) = outline(symbol, PxScale { x: scale * self.stretch, y: scale }) else { return };
        let size = [glyph.px_bounds().width(), glyph.px_bounds().height()];
        let [left, top] =
            [0, 1].map(|axis| (middle[axis] * canvas.pixels_per_tile - size[axis] / 2.0).round() as isize);
        // A hairline would vanish, so the strongest pixel is given the full ink.
        let mut strongest = f32::EPSILON;
        glyph.draw(|_, _, share| strongest = strongest.max(share));
        glyph.draw(|x, y, share| {
            let x = (left + x as isize) as usize;
            let y = (top + y as isize) as usize;
            if x < canvas.width && y < canvas.height {
                canvas.cover(x, y, share / strongest, ink);
            }
        });
    }

    /// Draws a digit or a question mark in pen strokes, centred on `middle`. It picks one of the shapes in
    /// [`DIGIT_SHAPES`], whose points lie on a 9 by 9 grid, and moves that grid's lines a little at random.
    fn write_in_strokes(
        &self,
        canvas: &mut Canvas,
        symbol: char,
        middle: Point,
        ink: Colour,
        rng: &mut Random,
    ) {
        let stroke_style = &self.stroke_style;
        let size = [stroke_style.width * self.height, self.height];
        // Where each of the nine grid lines lies along each axis, from about -0.5 to 0.5.
        let grid_lines: [[f32; 9]; 2] =
            [(); 2].map(|()| std::array::from_fn(|step| (step as f32 + rng.between(-0.4, 0.4)) / 8.0 - 0.5));
        let place = |xy: &[u8]| {
            let [x, y] = [0, 1].map(|axis| grid_lines[axis][usize::from(xy[axis] - b'0')] * size[axis]);
            [middle[0] + x - y * stroke_style.slant, middle[1] + y]
        };
        let pen = stroke_style.pen.map(|share| (share * self.height).max(0.5 / canvas.pixels_per_tile));
        // A shape is text: strokes parted by spaces, in which each two digits are the x and y of a point.
        let shapes = DIGIT_SHAPES[symbol.to_digit(9).map_or(DIGIT_SHAPES.len() - 1, |digit| digit as usize)];
        for stroke in rng.one_of(shapes).split(' ') {
            let corners: Vec<_> = stroke.as_bytes().chunks(2).map(place).collect();
            canvas.stroke(&rounded(&corners, stroke_style.roundness), pen, stroke_style.is_square, ink);
        }
    }
}
