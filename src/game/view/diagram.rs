//! Draws the picture of an explanation over the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::badges::{Badge, Symbol};
use super::viewport::{middle, square};
use super::{Marker, TilePictures, corner};
use crate::game::assets::{Ink, TileStyle};
use crate::game::board::Tiles;
use crate::game::ui::*;
use crate::rules::{Cell, Cover, Face, MineOrSafe};
use crate::telling::{
    Annotation, Illustration, MineCount, OutlinedGroup, Ring, RingedNumber, connected_components,
};

/// A radius large enough to make a circle of any ring.
const FULLY_ROUND: f32 = 1e3;

// These are in tiles, and were chosen by eye.
const OUTLINE_RADIUS: f32 = 0.2;
/// A group that shares tiles with an earlier one is outlined this far inside, so that both lines show.
const OVERLAP_INSET: f32 = 0.12;
/// How far across and down its tile a number's remaining count is shown.
const REMAINDER_AT: f32 = 0.84;
/// How far from a tile's centre a label goes, if the tile has a mark: away from its number, or else upward.
const LABEL_BEYOND: f32 = 0.62;
const LABEL_ABOVE: f32 = 0.55;
/// A label nearer than this to the board's left or right side could be cut off.
const LABEL_MARGIN: f32 = 0.4;
/// The box in which a label is centred, which must be wider than any label.
const LABEL_BOX: f32 = 4.0;

/// Which sides of a tile, as they are on the screen, are on the edge of its group.
struct Edges {
    left: bool,
    right: bool,
    top: bool,
    bottom: bool,
}

fn size_if(is_there: bool, size: f32) -> f32 {
    if is_there { size } else { 0.0 }
}

impl Edges {
    /// Shrinks `tile` by `inset` on each side that is on the edge of its group of tiles. Sides that it shares
    /// with the rest of the group stay where they are.
    fn inset(&self, tile: Rect, inset: f32) -> Rect {
        let top_left = Vec2::new(size_if(self.left, inset), size_if(self.top, inset));
        let bottom_right = Vec2::new(size_if(self.right, inset), size_if(self.bottom, inset));
        Rect::from_corners(tile.min + top_left, tile.max - bottom_right)
    }

    /// A border along the edges only.
    fn border(&self, width: f32) -> UiRect {
        let [left, right, top, bottom] =
            [self.left, self.right, self.top, self.bottom].map(|edge| size_if(edge, width));
        UiRect::px(left, right, top, bottom)
    }

    /// The corner radii for one tile of an outlined group. A corner is rounded only where both of its sides
    /// are on the group's edge.
    fn corners(&self, radius: f32) -> BorderRadius {
        BorderRadius::px(
            size_if(self.top && self.left, radius),
            size_if(self.top && self.right, radius),
            size_if(self.bottom && self.right, radius),
            size_if(self.bottom && self.left, radius),
        )
    }
}

#[derive(SystemParam)]
pub(crate) struct Diagram<'w, 's> {
    pub marker: Marker<'w>,
    pictures: TilePictures<'w, 's>,
    tiles: Tiles<'w, 's>,
}

impl Diagram<'_, '_> {
    /// Draws one page of an explanation over the board, from back to front: outlines around groups of hidden
    /// tiles, rings around numbers, symbols on tiles, each number's remaining count, and each group's label.
    pub fn draw(&mut self, illustration: &Illustration) {
        for &(cell, mark) in &illustration.tiles {
            self.hide_contradicted_flag(cell, mark);
        }
        for (index, group) in illustration.groups.iter().enumerate() {
            let overlaps = illustration.groups[..index]
                .iter()
                .any(|earlier| earlier.cells.iter().any(|cell| group.cells.contains(cell)));
            // A group that shares tiles with an earlier one is outlined a little further in, so that both
            // lines show.
            let inset = size_if(overlaps, OVERLAP_INSET);
            self.outline(group, inset);
        }
        for number in &illustration.numbers {
            self.ring(number);
        }
        for &(cell, mark) in &illustration.tiles {
            self.symbol(cell, mark);
        }
        for number in &illustration.numbers {
            self.remainder(number);
        }
        for group in &illustration.groups {
            self.label(group, illustration);
        }
    }

    /// Draws a picture of a tile that shows `face` on top of `cell`, hiding what is really there.
    pub fn cover(&mut self, cell: Cell, face: Face) {
        if self.marker.viewport.shows(cell) {
            let tile = self.pictures.tile(face, self.marker.side());
            self.marker.mark_area(square(cell), tile);
        }
    }

    /// Puts `badge` in the middle of `cell`.
    pub fn badge(&mut self, cell: Cell, badge: Badge) {
        let element = self.pictures.badge(badge, self.marker.side());
        self.marker.mark(cell, block().centred().with_children([element]));
    }

    /// Draws a plain hidden tile over the player's flag on `cell`, if the flag would confuse an explanation.
    /// `mark` is what the explanation says of the tile. The flag is hidden in three cases:
    ///
    /// - `Unflagged`: the explanation does not rely on the flag.
    /// - `Example`: the tile is part of an example of where the mines could be.
    /// - `Known(MineOrSafe::Safe)`: the tile is known to be safe.
    fn hide_contradicted_flag(&mut self, cell: Cell, mark: Annotation) {
        if self.is_flagged(cell)
            && matches!(
                mark,
                Annotation::IgnoredFlag
                    | Annotation::InExampleLayout(_)
                    | Annotation::Known(MineOrSafe::Safe)
            )
        {
            self.cover(cell, Face::Hidden);
        }
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.tiles.state(cell).cover == Cover::Flagged
    }

    /// Draws the symbol for what an explanation says of one tile. A mine or a tick is solid if it is proved
    /// or already known, and hollow if it is only supposed, or is part of an example. A best guess and a
    /// wrong flag have symbols of their own, and the tile that was asked about gets the cursor's outline.
    fn symbol(&mut self, cell: Cell, mark: Annotation) {
        match mark {
            Annotation::Proved(content) => self.badge(cell, Badge::mine_or_safe(content)),
            // `Follows` is what would be so if the supposition were true.
            Annotation::Follows(content) | Annotation::InExampleLayout(content @ MineOrSafe::Mine) => {
                self.badge(cell, Badge::mine_or_safe(content).hollow());
            }
            Annotation::Supposed(content) => self.badge(cell, Badge::mine_or_safe(content).hollow().grey()),
            // A known mine that the player has flagged needs no symbol.
            Annotation::Known(MineOrSafe::Mine) if self.is_flagged(cell) => {}
            Annotation::Known(content) => self.badge(cell, Badge::mine_or_safe(content).grey()),
            Annotation::Guess => self.badge(cell, Badge::new(Symbol::BestGuess)),
            Annotation::WrongFlag => self.badge(cell, Badge::new(Symbol::WrongFlag)),
            Annotation::Asked => self.marker.cursor(cell),
            Annotation::IgnoredFlag | Annotation::InExampleLayout(MineOrSafe::Safe) => {}
        }
    }

    fn line_width(&self) -> f32 {
        (self.marker.side() / 13.0).clamp(2.0, 4.0).round()
    }

    /// Tints a group of tiles in an explanation, and draws one outline around it, `inset` tiles inside its
    /// edge. Each tile draws the sides that it shares with no other tile of the group.
    fn outline(&mut self, group: &OutlinedGroup, inset: f32) {
        let ink = Ink::Group(group.letter.tint());
        let width = self.line_width();
        let radius = self.marker.radius(self.marker.side() * OUTLINE_RADIUS);
        let geometry = self.marker.viewport.geometry();
        for &cell in &group.cells {
            if !self.marker.viewport.shows(cell) {
                continue;
            }
            let is_edge = |right, down| {
                geometry.step(cell, right, down).is_none_or(|near| !group.cells.contains(&near))
            };
            let edges = Edges {
                left: is_edge(-1, 0),
                right: is_edge(1, 0),
                top: is_edge(0, -1),
                bottom: is_edge(0, 1),
            };
            let piece = block().veil(ink).outline(ink, width).style(|node| {
                node.border = edges.border(width);
                node.border_radius = edges.corners(radius);
            });
            self.marker.mark_screen_tiles(edges.inset(geometry.outline(cell), inset), piece);
        }
    }

    /// Draws the ring around a number that an explanation speaks of: a circle if it limits the mines in a
    /// group, a box if the conclusion is drawn from it, and a thicker box if it cannot be right (`Broken`).
    fn ring(&mut self, number: &RingedNumber) {
        if !self.marker.viewport.shows(number.cell) {
            return;
        }
        let line = self.line_width();
        let (width, radius) = match number.ring {
            Ring::Invisible => return,
            Ring::Circle(_) if self.marker.style() == TileStyle::PixelArt => {
                let ring = self.pictures.pixel_ring(ink_of(number.ring), self.marker.side());
                self.marker.mark_area(square(number.cell), ring);
                return;
            }
            Ring::Circle(_) => (line, FULLY_ROUND),
            Ring::Box => (line, self.marker.radius(2.0)),
            Ring::Contradicted => (line + 1.0, self.marker.radius(2.0)),
        };
        let lining = block().grow().outline(Ink::Surface, 1.0).rounded(radius);
        let ring = block().outline(ink_of(number.ring), width).rounded(radius).with_children([lining]);
        self.marker.mark_area(square(number.cell), ring);
    }

    /// Draws `words` in a small rounded label of the theme's colour `ink`. It is centred on `at`, which is a
    /// point on the board measured in cells.
    fn pill(&mut self, at: Vec2, words: String, ink: Ink) {
        // Larger tiles get larger text.
        let style = match self.marker.side() {
            ..44.0 => TextStyle::Tag,
            ..64.0 => TextStyle::Value,
            _ => TextStyle::Title,
        };
        let pill = row(0.0, [text(verbatim(words), style).rigid()]).rigid().padded(3.0, 0.0);
        let pill =
            pill.fill(ink).ink(Ink::Surface).outline(Ink::Surface, 1.0).rounded(self.marker.radius(7.0));
        let area = Rect::from_center_size(at, Vec2::splat(LABEL_BOX));
        self.marker.mark_area(area, block().centred().with_children([pill]));
    }

    /// Shows how many more mines a number needs, in a small label at its bottom right corner, if the
    /// explanation has subtracted some from it.
    fn remainder(&mut self, number: &RingedNumber) {
        if let Some(left) = number.mines_needed
            && self.marker.viewport.shows(number.cell)
        {
            let words = left.to_string().replace('-', "−");
            self.pill(corner(number.cell) + REMAINDER_AT, words, ink_of(number.ring));
        }
    }

    /// Labels a group of tiles with its letter and how many mines it holds, such as "A=2" or "B≥1". If the
    /// group is in several separate pieces, the largest gets that label, and each other gets only the letter.
    fn label(&mut self, group: &OutlinedGroup, illustration: &Illustration) {
        let count = match group.count {
            MineCount::Exactly(count) => format!("={count}"),
            MineCount::AtLeast(count) => format!("≥{count}"),
            MineCount::AtMost(count) => format!("≤{count}"),
        };
        for (index, piece) in connected_components(self.tiles.grid(), &group.cells).into_iter().enumerate() {
            let at = self
                .unmarked_spot(&piece, illustration)
                .unwrap_or_else(|| self.far_edge(&piece, group, illustration));
            let words =
                if index == 0 { format!("{}{count}", group.letter) } else { group.letter.to_string() };
            self.pill(at, words, Ink::Group(group.letter.tint()));
        }
    }

    /// Finds a point, in cells, for the label of `piece` (some joined tiles of a group) where it hides none
    /// of the explanation's symbols. That is between two adjacent tiles that have no symbol, or else on one
    /// such tile. Returns `None` if every tile has a symbol.
    fn unmarked_spot(&self, piece: &[Cell], illustration: &Illustration) -> Option<Vec2> {
        let is_marked = |cell: Cell| {
            illustration.tiles.iter().any(|&(other, mark)| other == cell && mark != Annotation::IgnoredFlag)
        };
        let unmarked: Vec<_> = piece.iter().copied().filter(|&cell| !is_marked(cell)).collect();
        let grid = self.tiles.grid();
        for &cell in &unmarked {
            if let Some(&beside) = unmarked.iter().find(|&&other| grid.shares_side(cell, other)) {
                return Some(middle(cell).midpoint(middle(beside)));
            }
        }
        unmarked.first().copied().map(middle)
    }

    /// Finds a point, in cells, for the label of `piece`, which is some joined tiles of `group`. It is used
    /// when every tile has a symbol in its middle, so that the label must go on a tile's edge.
    fn far_edge(&self, piece: &[Cell], group: &OutlinedGroup, illustration: &Illustration) -> Vec2 {
        // Find the number that is circled for this group, and the tile that is nearest to it.
        let number = illustration.numbers.iter().find(|number| number.ring == Ring::Circle(group.letter));
        let from = middle(number.map_or(piece[0], |number| number.cell));
        let nearest = piece
            .iter()
            .map(|&cell| middle(cell))
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
            .unwrap_or(from);
        // Use the edge of that tile which faces away from the number. If the label would be too near the
        // board's side there, put it above the tile.
        let beyond = nearest + (nearest - from).normalize_or(Vec2::NEG_Y) * LABEL_BEYOND;
        let geometry = self.marker.viewport.geometry();
        if geometry.is_clear_of_sides(beyond, LABEL_MARGIN) {
            beyond
        } else {
            geometry.above(nearest, LABEL_ABOVE)
        }
    }
}

/// The theme's colour for the ring around a number in an explanation. A circle has the colour of its group of
/// tiles, and a number that cannot be right (`Broken`) has the colour for errors.
fn ink_of(ring: Ring) -> Ink {
    match ring {
        Ring::Circle(letter) => Ink::Group(letter.tint()),
        Ring::Box | Ring::Invisible => Ink::Text,
        Ring::Contradicted => Ink::Bad,
    }
}
