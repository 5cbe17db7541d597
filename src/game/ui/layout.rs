//! How the window is shared between the header, the content and the dock.
//!
//! It is arithmetic on sizes, so the content stays put unless a card needs more room than the dock usually has.

use bevy::prelude::*;

const HEADER_HEIGHT: f32 = 64.0;
/// The figures, over two rows of buttons.
const RAIL_HEADER_HEIGHT: f32 = 172.0;
const HEADER_ROW: f32 = 50.0;
/// In a lower window, a rail leaves out what can be spared.
const ROOMY_RAIL_FROM: f32 = 720.0;
const RAIL_WIDTH: f32 = 276.0;
const LOW_RAIL_WIDTH: f32 = 320.0;
/// A rail is at least this tall, unless the window is too low for a tall one.
const RAIL_HEIGHT: f32 = 560.0;
const WIDE_FROM: f32 = 560.0;
/// Under content this wide, the dock has its text beside its buttons, and so is lower.
const BROAD_FROM: f32 = 920.0;
const BROAD_PANELS: Vec2 = Vec2::new(0.0, HEADER_HEIGHT + 108.0);
/// The least that any shape needs.
const SMALLEST_UPRIGHT: Vec2 = Vec2::new(340.0, 500.0);
const SMALLEST_SIDEWAYS: Vec2 = Vec2::new(2.0 * LOW_RAIL_WIDTH, 350.0);
/// In a tall window the dock takes up to this much of the room that the content leaves.
const DOCK_GROWTH: f32 = 48.0;
/// A line of figures in the dock.
const FIGURES_HEIGHT: f32 = 44.0;

/// What the panels have to hold.
#[derive(Clone, Copy)]
pub(crate) struct DockNeeds {
    /// The dock's, as it was last measured.
    pub height: f32,
    /// In a rail, the header has its second row of buttons.
    pub has_second_row: bool,
    /// The dock has running figures, which are best in a rail, and otherwise need a line kept for them.
    pub has_figures: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Header above and dock below, with room for words on the buttons.
    #[default]
    Wide,
    /// The same on an upright phone.
    Narrow,
    /// Header and dock in a column beside the content.
    Rail,
    /// The same on a phone turned sideways.
    LowRail,
}

impl Shape {
    /// The width and the height that the panels take from the content.
    fn panels(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::Y * (HEADER_HEIGHT + 156.0),
            Self::Narrow => Vec2::Y * (HEADER_HEIGHT + 172.0),
            Self::Rail => Vec2::X * RAIL_WIDTH,
            Self::LowRail => Vec2::X * LOW_RAIL_WIDTH,
        }
    }

    pub fn is_rail(self) -> bool {
        matches!(self, Self::Rail | Self::LowRail)
    }
}

/// The window's parts, in UI pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WindowLayout {
    pub shape: Shape,
    pub size: Vec2,
    pub header: Rect,
    pub content: Rect,
    pub dock: Rect,
    /// The most that the content could take in this shape.
    pub room: Vec2,
    pub(super) usual_dock_height: f32,
    /// Whether the dock has its text beside its buttons, and not over them.
    pub is_broad: bool,
    /// Physical pixels in a UI pixel.
    pub scale: f32,
}

impl WindowLayout {
    /// The gap that panels leave at their sides, and content at its edges.
    pub const MARGIN: f32 = 12.0;

    /// Takes the shape in which the content comes out largest, and keeps the panels close around it.
    /// `fit` gives the size that the content takes in a room, margins included, and how magnified it is.
    pub fn new(size: Vec2, scale: f32, needs: DockNeeds, fit: impl Fn(Vec2) -> (Vec2, f32)) -> Self {
        let upright = if size.x < WIDE_FROM - 1.0 { Shape::Narrow } else { Shape::Wide };
        let rail = if size.y < RAIL_HEIGHT { Shape::LowRail } else { Shape::Rail };
        let fit = |panels: Vec2| fit((size - panels).max(Vec2::ONE));
        let figures = Vec2::Y * if needs.has_figures { FIGURES_HEIGHT } else { 0.0 };
        let can_be_broad = size.x >= BROAD_FROM && fit(BROAD_PANELS + figures).0.x >= BROAD_FROM;
        let upright_panels = figures + if can_be_broad { BROAD_PANELS } else { upright.panels() };
        let can_stand = size.y >= SMALLEST_UPRIGHT.y - 1.0;
        let has_room_for_rail = size.x >= SMALLEST_SIDEWAYS.x - 1.0;
        let gain = fit(rail.panels()).1 / fit(upright_panels).1;
        let rail_is_better = gain > if needs.has_figures { 0.9 } else { 1.0 };
        let has_rail = has_room_for_rail && (rail_is_better || !can_stand);
        let (shape, panels) = if has_rail { (rail, rail.panels()) } else { (upright, upright_panels) };
        let (is_broad, taken) = (can_be_broad && !has_rail, fit(panels).0.min(size - panels));
        let spare = size - panels - taken;

        let (header, content, dock) = if shape.is_rail() {
            let (left, height) = ((spare.x / 2.0).floor(), taken.y.max(RAIL_HEIGHT).min(size.y));
            let (split, top) = (left + taken.x, ((size.y - height) / 2.0).floor());
            let tall = RAIL_HEADER_HEIGHT - if needs.has_second_row { 0.0 } else { HEADER_ROW };
            let under_header = top + if shape == Shape::Rail { tall } else { HEADER_HEIGHT };
            (
                Rect::new(split, top, split + panels.x, under_header),
                Rect::new(left, 0.0, split, size.y),
                Rect::new(split, under_header, split + panels.x, top + height),
            )
        } else {
            let width = taken.x.max(WIDE_FROM).min(size.x);
            let left = ((size.x - width) / 2.0).floor();
            let growth = if is_broad { 0.0 } else { spare.y.min(DOCK_GROWTH) };
            // On a phone the panels stay at the edges, where thumbs expect them.
            let gap = if shape == Shape::Narrow { 0.0 } else { ((spare.y - growth) / 2.0).floor() };
            let split = size.y - gap - growth - (panels.y - HEADER_HEIGHT);
            (
                Rect::new(left, gap, left + width, gap + HEADER_HEIGHT),
                Rect::new(0.0, gap + HEADER_HEIGHT, size.x, split.max(gap + HEADER_HEIGHT + 1.0)),
                Rect::new(left, split, left + width, size.y - gap),
            )
        };
        let usual = Self {
            shape,
            size,
            header,
            content,
            dock,
            room: size - panels,
            usual_dock_height: dock.height().floor(),
            is_broad,
            scale,
        };
        usual.with_dock_height(needs.height, content.height() - taken.y)
    }

    /// A taller dock takes first from the window's margins, then from the room `spare` around the content,
    /// and only then moves that.
    fn with_dock_height(mut self, height: f32, spare: f32) -> Self {
        let lacking = (height - self.dock.height()).max(0.0);
        let below = lacking.min(self.size.y - self.dock.max.y);
        self.dock.max.y += below;
        if self.shape.is_rail() {
            let up = (lacking - below).min(self.header.min.y);
            (self.header.min.y, self.header.max.y) = (self.header.min.y - up, self.header.max.y - up);
            self.dock.min.y -= up;
        } else {
            let up = (lacking - below).min(self.content.height() - 2.0 * super::TARGET).max(0.0);
            self.dock.min.y -= up;
            self.content.max.y -= up;
            self.content.min.y += (spare - up).min(up).max(0.0);
        }
        self
    }

    /// The largest UI scale, up to `wanted`, at which every panel still fits `window`.
    pub fn fitting_scale(window: Vec2, wanted: f32) -> f32 {
        let most = (window / SMALLEST_UPRIGHT).min_element().max((window / SMALLEST_SIDEWAYS).min_element());
        wanted.min(most).max(0.25)
    }

    /// The window that has room for `content` and the panels.
    pub fn window_around(content: Vec2, has_figures: bool) -> Vec2 {
        if has_figures {
            return (content + Shape::Rail.panels()).max(Vec2::new(SMALLEST_SIDEWAYS.x, RAIL_HEIGHT));
        }
        let panels = if content.x >= BROAD_FROM { BROAD_PANELS } else { Shape::Wide.panels() };
        (content + panels).max(Vec2::splat(WIDE_FROM))
    }

    /// Whether there is room for words on every button.
    pub fn is_wide(&self) -> bool {
        matches!(self.shape, Shape::Wide | Shape::Rail)
    }

    pub fn has_roomy_rail(&self) -> bool {
        self.shape == Shape::Rail && self.size.y >= ROOMY_RAIL_FROM
    }

    /// Whether a row of five buttons has room for the name of only one.
    pub fn is_cramped(&self) -> bool {
        self.shape != Shape::Wide && self.dock.width() < 420.0
    }

    /// The content's part of the window, in physical pixels.
    pub fn physical_content(&self) -> Rect {
        Rect::from_corners((self.content.min * self.scale).round(), (self.content.max * self.scale).round())
    }
}
