//! Draws the picture of an explanation over the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Marker;
use super::badges::{Badge, Symbol};
use super::outlines::Outline;
use crate::game::assets::{Ink, TileStyle};
use crate::game::board::Tiles;
use crate::game::ui::*;
use crate::rules::{Cell, Cover, Face, MineOrSafe};
use crate::telling::{
    Annotation, Illustration, MineCount, OutlinedGroup, Ring, RingedNumber, connected_components,
};

/// A radius large enough to make a circle of any ring.
const FULLY_ROUND: f32 = 1e3;
/// The side of the largest upright square that fits in a hexagon, as a share of the hexagon's width.
const SQUARE_IN_HEXAGON: f32 = 0.732;

/// A badge's plate is this much larger on a hexagon, which has room around its symbol. Chosen by eye.
const HEX_PLATE_GROWTH: f32 = 1.15;

/// On a tile of fewer UI pixels than this, a count at its corner hides part of its number and of the next one.
const ROOM_FOR_TWO_FIGURES: f32 = 30.0;

// These are in sides of a tile, and were chosen by eye.
/// A group that shares tiles with an earlier one is outlined this far inside, so that both lines show.
const OVERLAP_INSET: f32 = 0.12;
/// How far across and down from its tile's centre a number's remaining count is shown.
const REMAINDER_AT: f32 = 0.34;
/// The side of the plate on which a count takes its number's place.
const PLATE_OVER_NUMBER: f32 = 0.82;
/// How far from a tile's centre a label goes, if the tile has a mark: away from its number, or else upward.
const LABEL_BEYOND: f32 = 0.62;
const LABEL_ABOVE: f32 = 0.55;
/// A label nearer than this to the board's left or right side could be cut off.
const LABEL_MARGIN: f32 = 0.4;
/// The box in which a label is centred, which must be wider than any label.
const LABEL_BOX: f32 = 4.0;

#[derive(SystemParam)]
pub(crate) struct Diagram<'w, 's> {
    pub marker: Marker<'w, 's>,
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
            let inset = if overlaps { OVERLAP_INSET } else { 0.0 };
            let ink = Ink::Group(group.letter.tint());
            self.marker
                .outline(&group.cells, Outline { ink, width: self.line_width(), inset, has_veil: true });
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

    /// Draws an illustration that no caption goes with, so that its numbers matter less than how many mines they
    /// still need. On tiles too small for both, each count takes its number's place.
    pub fn draw_with_counts_first(&mut self, mut illustration: Illustration) {
        let mut replaced = Vec::new();
        if self.marker.side() < ROOM_FOR_TWO_FIGURES {
            replaced = std::mem::take(&mut illustration.numbers);
        }
        self.draw(&illustration);
        for number in &replaced {
            self.ring(number);
            self.remainder_over_number(number);
        }
    }

    /// Draws a picture of a tile that shows `face` on top of `cell`, hiding what is really there.
    pub fn cover(&mut self, cell: Cell, face: Face) {
        let shape = self.marker.viewport.tile_shape();
        for place in self.marker.places_in_view(cell) {
            let area = self.marker.viewport.place_rect(place);
            if self.marker.viewport.is_copy(place) {
                // A copy is faded, so what is really there would show through it.
                let blank = self.marker.filled_tile(self.marker.colour(Ink::Background));
                self.marker.mark_pixels(area, blank);
            }
            let tile = self.marker.pictures.shaped_tile(face, shape);
            self.marker.mark_place(place, area, tile);
        }
    }

    /// Draws a line around `cells`, as around a group but with no tint and no label.
    pub fn outline(&mut self, cells: &[Cell], ink: Ink) {
        self.marker.outline(cells, Outline { ink, width: self.line_width(), inset: 0.0, has_veil: false });
    }

    /// Puts `badge` in the middle of `cell`.
    pub fn badge(&mut self, cell: Cell, mut badge: Badge) {
        if self.marker.is_on_hexagons() {
            badge = badge.scaled(HEX_PLATE_GROWTH);
        }
        let side = self.marker.symbol_side();
        let element = self.marker.pictures.badge(badge, side);
        self.marker.mark(cell, block().centred().with_children([element]));
    }

    /// Draws a plain hidden tile over the player's flag on `cell`, if the flag would confuse an explanation.
    /// `mark` is what the explanation says of the tile. The flag is hidden in three cases:
    ///
    /// - `IgnoredFlag`: the explanation does not rely on the flag.
    /// - `InExampleLayout`: the tile is part of an example of where the mines could be.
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

    /// Draws the ring around a number that an explanation speaks of: a circle if it limits the mines in a
    /// group, a box if the conclusion is drawn from it, and a thicker box if it cannot be right.
    ///
    /// The box is square on a hexagon too, because a hexagonal one would be hard to tell from the circle.
    fn ring(&mut self, number: &RingedNumber) {
        let ink = ink_of(number.ring);
        let line = self.line_width();
        let side = self.marker.side();
        let box_side = if self.marker.is_on_hexagons() { side * SQUARE_IN_HEXAGON } else { side };
        let box_radius = self.marker.radius(2.0);
        let (ring, width) = match number.ring {
            Ring::Invisible => return,
            Ring::Circle(_) if self.marker.style() == TileStyle::PixelArt => {
                (self.marker.pictures.pixel_ring(ink, side), side)
            }
            Ring::Circle(_) => (lined_ring(ink, line, FULLY_ROUND), side),
            Ring::Box => (lined_ring(ink, line, box_radius), box_side),
            Ring::Contradicted => (lined_ring(ink, line + 1.0, box_radius), box_side),
        };
        self.marker.mark_middle(number.cell, width, ring);
    }

    /// `words` in a small rounded label of the theme's colour `ink`, centred in a box.
    fn pill(&self, words: String, ink: Ink) -> Element {
        // Larger tiles get larger text.
        let style = match self.marker.side() {
            ..44.0 => TextStyle::Tag,
            ..64.0 => TextStyle::Value,
            _ => TextStyle::Title,
        };
        let pill = row(0.0, [text(verbatim(words), style).rigid()]).rigid().padded(3.0, 0.0);
        let pill =
            pill.fill(ink).ink(Ink::Surface).outline(Ink::Surface, 1.0).rounded(self.marker.radius(7.0));
        block().centred().with_children([pill])
    }

    /// The box for a label that is centred on the pixel `centre`.
    fn label_box(&self, centre: Vec2) -> Rect {
        Rect::from_center_size(centre, Vec2::splat(LABEL_BOX * self.marker.viewport.tile()))
    }

    /// The pixel in the middle of `cell`.
    fn centre_of(&self, cell: Cell) -> Vec2 {
        self.marker.viewport.cell_rect(cell).center()
    }

    /// Shows how many more mines a number needs, in a small label at its bottom right corner, if the
    /// explanation has subtracted some from it.
    fn remainder(&mut self, number: &RingedNumber) {
        let Some(left) = number.mines_needed else { return };
        let viewport = *self.marker.viewport;
        for place in self.marker.places_in_view(number.cell) {
            let pill = self.pill(signed(left), ink_of(number.ring));
            let centre = viewport.place_rect(place).center() + REMAINDER_AT * viewport.tile();
            self.marker.mark_place(place, self.label_box(centre), pill);
        }
    }

    /// Shows how many more mines a number needs, on a plate that covers the number.
    fn remainder_over_number(&mut self, number: &RingedNumber) {
        let Some(left) = number.mines_needed else { return };
        let figure = text(verbatim(signed(left)), TextStyle::Value).rigid();
        let plate =
            block().centred().fill(ink_of(number.ring)).ink(Ink::Surface).rounded(self.marker.radius(5.0));
        self.marker.mark_middle(
            number.cell,
            PLATE_OVER_NUMBER * self.marker.side(),
            plate.with_children([figure]),
        );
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
            let pill = self.pill(words, Ink::Group(group.letter.tint()));
            self.marker.mark_pixels(self.label_box(at), pill);
        }
    }

    /// Finds a pixel for the label of `piece` (some joined tiles of a group) where it hides none
    /// of the explanation's symbols. That is between two adjacent tiles that have no symbol, or else on one
    /// such tile. Returns `None` if every tile has a symbol.
    fn unmarked_spot(&self, piece: &[Cell], illustration: &Illustration) -> Option<Vec2> {
        let is_marked = |cell: Cell| {
            illustration.tiles.iter().any(|&(other, mark)| other == cell && mark != Annotation::IgnoredFlag)
        };
        let unmarked: Vec<_> = piece.iter().copied().filter(|&cell| !is_marked(cell)).collect();
        for &cell in &unmarked {
            if let Some(&beside) = unmarked.iter().find(|&&other| self.are_drawn_side_by_side(cell, other)) {
                return Some(self.centre_of(cell).midpoint(self.centre_of(beside)));
            }
        }
        unmarked.first().map(|&cell| self.centre_of(cell))
    }

    /// Whether two tiles share a side, and are not parted by the seam of a wrapping board.
    fn are_drawn_side_by_side(&self, a: Cell, b: Cell) -> bool {
        // Tiles are one side apart if they are drawn together, and at least two across a seam.
        let farthest = 1.5 * self.marker.viewport.tile();
        self.tiles.grid().shares_side(a, b) && self.centre_of(a).distance(self.centre_of(b)) < farthest
    }

    /// Finds a pixel for the label of `piece`, which is some joined tiles of `group`. It is used
    /// when every tile has a symbol in its middle, so that the label must go on a tile's edge.
    fn far_edge(&self, piece: &[Cell], group: &OutlinedGroup, illustration: &Illustration) -> Vec2 {
        // Find the number that is circled for this group, and the tile that is nearest to it.
        let number = illustration.numbers.iter().find(|number| number.ring == Ring::Circle(group.letter));
        let from = self.centre_of(number.map_or(piece[0], |number| number.cell));
        let nearest = piece
            .iter()
            .map(|&cell| self.centre_of(cell))
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
            .unwrap_or(from);
        // Use the edge of that tile which faces away from the number. If the label would be too near the
        // board's side there, put it above the tile.
        let side = self.marker.viewport.tile();
        let beyond = nearest + (nearest - from).normalize_or(Vec2::NEG_Y) * LABEL_BEYOND * side;
        let allowed = self.marker.viewport.board_rect().inflate(-LABEL_MARGIN * side);
        if (allowed.min.x..allowed.max.x).contains(&beyond.x) {
            beyond
        } else {
            nearest + Vec2::NEG_Y * LABEL_ABOVE * side
        }
    }
}

/// `count`, with a true minus sign if it is negative.
fn signed(count: i64) -> String {
    count.to_string().replace('-', "−")
}

/// A ring that is `width` UI pixels thick, with a thin line inside that sets it off from the tile.
fn lined_ring(ink: Ink, width: f32, radius: f32) -> Element {
    let lining = block().grow().outline(Ink::Surface, 1.0).rounded(radius);
    block().outline(ink, width).rounded(radius).with_children([lining])
}

/// The theme's colour for the ring around a number in an explanation. A circle has the colour of its group of
/// tiles, and a number that cannot be right has the colour for errors.
fn ink_of(ring: Ring) -> Ink {
    match ring {
        Ring::Circle(letter) => Ink::Group(letter.tint()),
        Ring::Box | Ring::Invisible => Ink::Text,
        Ring::Contradicted => Ink::Bad,
    }
}
