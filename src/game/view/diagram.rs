//! Draws the picture of an explanation over the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Marker, TilePictures, corner};
use crate::game::assets::Ink;
use crate::game::board::Tiles;
use crate::game::ui::*;
use crate::rules::{Cell, Cover, Face};
use crate::telling::{Count, Mark, Outlined, Picture, Ring, Ringed, pieces};

/// An icon blurs if it is any larger.
const LARGEST_BADGE: f32 = 44.0;

/// A disc for the middle of a tile that is `side` wide.
pub(crate) fn badge(symbol: Icon, ink: Ink, side: f32) -> Element {
    disc(symbol, side).fill(ink).ink(Ink::Surface)
}

/// What is only supposed is hollow, so that it is not taken for what is proved.
fn hollow(symbol: Icon, ink: Ink, side: f32) -> Element {
    disc(symbol, side).fill(Ink::Surface).outline(ink, (side / 18.0).clamp(1.5, 3.0)).ink(ink)
}

fn disc(symbol: Icon, side: f32) -> Element {
    let across = (side * 0.72).round().min(LARGEST_BADGE);
    let inner = (across * 0.74).round();
    block().size(across, across).rounded(across).centred().with_children([icon(symbol).size(inner, inner)])
}

fn area(cell: Cell) -> Rect {
    Rect::from_corners(corner(cell), corner(cell) + 1.0)
}

#[derive(SystemParam)]
pub(crate) struct Diagram<'w, 's> {
    pub marker: Marker<'w>,
    pictures: TilePictures<'w, 's>,
    tiles: Tiles<'w, 's>,
}

impl Diagram<'_, '_> {
    pub fn draw(&mut self, picture: &Picture) {
        picture.tiles.iter().for_each(|&(cell, mark)| self.ground(cell, mark));
        for (index, group) in picture.groups.iter().enumerate() {
            let overlaps = picture.groups[..index]
                .iter()
                .any(|other| other.cells.iter().any(|cell| group.cells.contains(cell)));
            self.outline(group, if overlaps { 0.12 } else { 0.0 });
        }
        picture.numbers.iter().for_each(|number| self.ring(number));
        picture.tiles.iter().for_each(|&(cell, mark)| self.symbol(cell, mark));
        picture.numbers.iter().for_each(|number| self.remainder(number));
        picture.groups.iter().for_each(|group| self.label(group, picture));
    }

    /// Shows `face` in place of the tile's own.
    pub fn cover(&mut self, cell: Cell, face: Face) {
        if self.marker.viewport.shows(cell) {
            let tile = self.pictures.tile(face, self.marker.side());
            self.marker.mark_area(area(cell), tile);
        }
    }

    pub fn centre(&mut self, cell: Cell, element: Element) {
        self.marker.mark(cell, block().centred().with_children([element]));
    }

    fn ground(&mut self, cell: Cell, mark: Mark) {
        if self.is_flagged(cell) && matches!(mark, Mark::Unflagged | Mark::Example(_) | Mark::Known(false)) {
            self.cover(cell, Face::Hidden);
        }
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.tiles.state(cell).cover == Cover::Flagged
    }

    fn symbol(&mut self, cell: Cell, mark: Mark) {
        let side = self.marker.side();
        let look = |is_mine| if is_mine { (Icon::Mine, Ink::Bad) } else { (Icon::Check, Ink::Good) };
        match mark {
            Mark::Proved(is_mine) => self.centre(cell, badge(look(is_mine).0, look(is_mine).1, side)),
            Mark::Follows(is_mine) => self.centre(cell, hollow(look(is_mine).0, look(is_mine).1, side)),
            Mark::Supposed(is_mine) => self.centre(cell, hollow(look(is_mine).0, Ink::Muted, side)),
            Mark::Known(true) if self.is_flagged(cell) => {}
            Mark::Known(is_mine) => self.centre(cell, badge(look(is_mine).0, Ink::Muted, side)),
            Mark::Example(true) => self.symbol(cell, Mark::Follows(true)),
            Mark::Guess => self.centre(cell, badge(Icon::Odds, Ink::Accent, side)),
            Mark::WrongFlag => self.centre(cell, badge(Icon::Close, Ink::Bad, side)),
            Mark::Asked => self.marker.mark(cell, self.marker.cursor()),
            Mark::Unflagged | Mark::Example(false) => {}
        }
    }

    fn line_width(&self) -> f32 {
        (self.marker.side() / 13.0).clamp(2.0, 4.0).round()
    }

    /// Each tile draws the edges that it shares with no other of the group.
    fn outline(&mut self, group: &Outlined, inset: f32) {
        let (ink, width, radius) =
            (Ink::Group(group.letter.tint()), self.line_width(), self.marker.side() * 0.2);
        let viewport = *self.marker.viewport;
        for &cell in group.cells.iter().filter(|&&cell| viewport.shows(cell)) {
            let is_edge =
                |dx, dy| viewport.grid.offset(cell, dx, dy).is_none_or(|near| !group.cells.contains(&near));
            let [left, right, top, bottom] = [is_edge(-1, 0), is_edge(1, 0), is_edge(0, -1), is_edge(0, 1)];
            let only = |is_there: bool, size: f32| if is_there { size } else { 0.0 };
            let tile = area(cell);
            let place = Rect::from_corners(
                tile.min + Vec2::new(only(left, inset), only(top, inset)),
                tile.max - Vec2::new(only(right, inset), only(bottom, inset)),
            );
            let [left, right, top, bottom] =
                if viewport.is_turned() { [top, bottom, left, right] } else { [left, right, top, bottom] };
            let piece = block().veil(ink).outline(ink, width).style(|node| {
                node.border =
                    UiRect::px(only(left, width), only(right, width), only(top, width), only(bottom, width));
                node.border_radius = BorderRadius::px(
                    only(top && left, radius),
                    only(top && right, radius),
                    only(bottom && right, radius),
                    only(bottom && left, radius),
                );
            });
            self.marker.mark_area(place, piece);
        }
    }

    fn ring(&mut self, &Ringed { cell, ring, .. }: &Ringed) {
        let (ink, radius) = match ring {
            Ring::Circle(letter) => (Ink::Group(letter.tint()), 1e3),
            Ring::Bare => return,
            Ring::Box => (Ink::Text, 2.0),
            Ring::Broken => (Ink::Bad, 2.0),
        };
        if self.marker.viewport.shows(cell) {
            let width = self.line_width() + f32::from(ring == Ring::Broken);
            let lining = block().grow().outline(Ink::Surface, 1.0).rounded(radius);
            self.marker
                .mark_area(area(cell), block().outline(ink, width).rounded(radius).with_children([lining]));
        }
    }

    fn pill(&mut self, at: Vec2, words: String, ink: Ink) {
        let style = match self.marker.side() {
            ..44.0 => TextStyle::Tag,
            ..64.0 => TextStyle::Value,
            _ => TextStyle::Title,
        };
        let pill = row(0.0, [text(verbatim(words), style).rigid()]).rigid().padded(3.0, 0.0);
        let pill = pill.fill(ink).ink(Ink::Surface).outline(Ink::Surface, 1.0).rounded(7.0);
        self.marker
            .mark_area(Rect::from_center_size(at, Vec2::splat(4.0)), block().centred().with_children([pill]));
    }

    fn remainder(&mut self, &Ringed { cell, ring, left }: &Ringed) {
        if let Some(left) = left.filter(|_| self.marker.viewport.shows(cell)) {
            let ink = match ring {
                Ring::Circle(letter) => Ink::Group(letter.tint()),
                Ring::Box | Ring::Bare => Ink::Text,
                Ring::Broken => Ink::Bad,
            };
            self.pill(corner(cell) + 0.84, left.to_string().replace('-', "−"), ink);
        }
    }

    /// The count goes in the middle of the group's largest piece, and each other piece gets the letter.
    fn label(&mut self, group: &Outlined, picture: &Picture) {
        let count = match group.count {
            Count::Exactly(count) => format!("={count}"),
            Count::AtLeast(count) => format!("≥{count}"),
            Count::AtMost(count) => format!("≤{count}"),
        };
        let is_free = |cell: &Cell| {
            picture.tiles.iter().all(|&(other, mark)| other != *cell || mark == Mark::Unflagged)
        };
        let grid = self.tiles.grid();
        for (index, piece) in pieces(grid, &group.cells).into_iter().enumerate() {
            let free: Vec<_> = piece.iter().copied().filter(is_free).collect();
            let mut pairs = free.iter().flat_map(|a| {
                free.iter().filter(|b| grid.shares_side(*a, **b)).map(|b| area(*a).union(area(*b)))
            });
            let at = pairs.next().or(free.first().copied().map(area)).map(|rect| rect.center());
            let at = at.unwrap_or_else(|| self.far_edge(&piece, group, picture));
            let words =
                if index == 0 { format!("{}{count}", group.letter) } else { group.letter.to_string() };
            self.pill(at, words, Ink::Group(group.letter.tint()));
        }
    }

    /// For a group whose tiles all have marks: the edge, away from its number, of the tile that is nearest that.
    fn far_edge(&self, piece: &[Cell], group: &Outlined, picture: &Picture) -> Vec2 {
        let number = picture.numbers.iter().find(|number| number.ring == Ring::Circle(group.letter));
        let from = area(number.map_or(piece[0], |number| number.cell)).center();
        let nearest = piece
            .iter()
            .map(|&cell| area(cell).center())
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
            .unwrap_or(from);
        let viewport = &self.marker.viewport;
        let beyond = nearest + (nearest - from).normalize_or(Vec2::NEG_Y) * 0.62;
        // Past the board's side it could be out of sight.
        if (0.4..viewport.span().x - 0.4).contains(&viewport.turn(beyond).x) {
            beyond
        } else {
            nearest - viewport.turn(Vec2::Y) * 0.55
        }
    }
}
