//! How the window is shared between the header, the content and the dock.
//!
//! The header and the dock are the *panels*. In a landscape window they go in a column on the right, which is
//! called a *rail*. In any other they go above and below the content. That depends on the window alone, so no
//! button moves when the content changes. The content gets all the rest.
//!
//! The sizes here are in UI pixels, and were chosen by eye to hold what the panels show.

use bevy::prelude::*;

use super::TARGET;

const HEADER_HEIGHT: f32 = 64.0;
/// In a tall rail, each row of buttons under the header's figures takes this much, with its gap.
const HEADER_ROW: f32 = 50.0;

// The usual height of a dock that is under the content.
const WIDE_DOCK_HEIGHT: f32 = 156.0;
const NARROW_DOCK_HEIGHT: f32 = 174.0;
/// On a phone, a game's result needs this much more than that.
const NARROW_CARD_OVERHANG: f32 = 44.0;
/// In a tall window the dock takes up to this much of the room that the content leaves.
const DOCK_GROWTH: f32 = 48.0;
/// The most height that is kept free for long cards. On a phone, it holds a hint of five lines with its link.
const MOST_RESERVED: u8 = 56;
/// The reserve is chosen in steps of this height.
const RESERVE_STEP: usize = 4;
/// A line of figures in the dock.
const FIGURES_HEIGHT: f32 = 44.0;
/// A dock narrower than this cannot name every button in a row of five.
const CRAMPED_BELOW: f32 = 420.0;

const RAIL_WIDTH: f32 = 276.0;
pub(super) const LOW_RAIL_WIDTH: f32 = 320.0;
/// A low rail is only this wide while it has no card to show.
pub(super) const SLIM_RAIL_WIDTH: f32 = 232.0;
/// A window lower than this gets a low rail.
const RAIL_HEIGHT: f32 = 560.0;
/// In a window lower than this, a rail leaves out what can be spared.
const ROOMY_RAIL_FROM: f32 = 720.0;
/// The smallest window that the game gives itself. Its rail has room for the longest cards.
const SMALLEST_BY_CHOICE: Vec2 = Vec2::new(800.0, 600.0);

/// A window at least this many times as wide as it is tall gets a rail. At about this shape, a rail gives a
/// square board as much as it takes from a wide one.
const LANDSCAPE: f32 = 1.3;
/// The exception is a small tablet: a window that is narrower than this, and at least as tall. The widest of the
/// usual boards has tiles large enough for a finger there, but not beside a rail.
const SMALL_TABLET: Vec2 = Vec2::new(1080.0, 660.0);
/// A window narrower than this is laid out as an upright phone.
const WIDE_FROM: f32 = 560.0;
/// Panels that are above and below the content are no wider than this.
const WIDEST_PANELS: f32 = 720.0;
/// The smallest window that can have its panels above and below the content.
const SMALLEST_UPRIGHT: Vec2 = Vec2::new(340.0, 500.0);
/// The width of a small phone, in which every screen is tested.
const PHONE_WIDTH: f32 = 360.0;
/// The smallest window that can have a rail.
const SMALLEST_SIDEWAYS: Vec2 = Vec2::new(2.0 * LOW_RAIL_WIDTH, 350.0);
/// A window that was scaled to one of those sizes may fall short of it by rounding.
const ROUNDING: f32 = 1.0;
/// However small the window is, the UI is not scaled below this.
const SMALLEST_SCALE: f32 = 0.25;
/// The gap between a rail's contents and the content, which has a margin of its own.
pub(super) const RAIL_INNER_PADDING: f32 = 4.0;

/// A sidebar is no narrower than this, and no wider than `WIDEST_SIDEBAR`.
const NARROWEST_SIDEBAR: f32 = 440.0;
const WIDEST_SIDEBAR: f32 = 940.0;
/// The smallest window that has room for a sidebar as well as the content and its panels.
const SMALLEST_WITH_SIDEBAR: Vec2 = Vec2::new(NARROWEST_SIDEBAR + 380.0, SMALLEST_UPRIGHT.y);

/// What the panels have to hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct DockNeeds {
    /// The size of the dock's contents, as it was last measured.
    pub size: Vec2,
    /// How many rows of buttons the header has under its figures, in a tall rail.
    pub header_rows: u8,
    /// The dock usually has no card, so on a phone it is slim until it has one.
    pub can_be_slim: bool,
    /// The dock has running figures. Under the content, a line is kept for them.
    pub has_figures: bool,
    /// Beside a rail, room is kept for content this many times as wide as it is tall. So the rail has one
    /// place for all such content, and yet is not far from it in a very wide window.
    pub widest_shape: f32,
    /// If set, a dock under the content keeps room for long cards from the start, so that they do not move the
    /// content. It takes only as much as leaves the content at least this magnified.
    pub reserves_down_to: Option<f32>,
}

/// Where the panels go. Features cannot see this: they ask the questions on [`WindowLayout`].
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
    /// The shape for a window of `size`.
    fn of(size: Vec2) -> Self {
        // `ROUNDING` allows for a window that falls a pixel short.
        let size = size + ROUNDING;
        let rail_fits = size.x >= SMALLEST_SIDEWAYS.x;
        let upright_fits = size.y >= SMALLEST_UPRIGHT.y;
        let is_small_tablet = size.x < SMALL_TABLET.x && size.y >= SMALL_TABLET.y;
        let is_landscape = size.x >= LANDSCAPE * size.y && !is_small_tablet;
        if rail_fits && (is_landscape || !upright_fits) {
            if size.y >= RAIL_HEIGHT { Self::Rail } else { Self::LowRail }
        } else if size.x >= WIDE_FROM {
            Self::Wide
        } else {
            Self::Narrow
        }
    }

    /// The width and the height that the header and the dock usually take from the content. Above and below
    /// it they take only height. In a rail they take only width.
    fn panels(self, needs: DockNeeds) -> Vec2 {
        let figures = if needs.has_figures { FIGURES_HEIGHT } else { 0.0 };
        match self {
            Self::Wide => Vec2::Y * (HEADER_HEIGHT + WIDE_DOCK_HEIGHT + figures),
            Self::Narrow => Vec2::Y * (HEADER_HEIGHT + NARROW_DOCK_HEIGHT + figures),
            Self::Rail => Vec2::X * RAIL_WIDTH,
            Self::LowRail if needs.can_be_slim && !needs.has_figures => Vec2::X * SLIM_RAIL_WIDTH,
            Self::LowRail => Vec2::X * LOW_RAIL_WIDTH,
        }
    }

    /// How much more the panels take while a slim dock has a card.
    fn card_overhang(self, needs: DockNeeds) -> Vec2 {
        match self {
            Self::Narrow if needs.can_be_slim => Vec2::Y * NARROW_CARD_OVERHANG,
            Self::LowRail => Vec2::X * LOW_RAIL_WIDTH - self.panels(needs),
            _ => Vec2::ZERO,
        }
    }
}

/// The window's parts, in UI pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WindowLayout {
    shape: Shape,
    pub size: Vec2,
    /// It is empty while a very long card has the whole of a rail.
    pub header: Rect,
    pub content: Rect,
    pub dock: Rect,
    /// `None` unless the activity has a sidebar and the window has room for it.
    pub sidebar: Option<Rect>,
    /// Physical pixels in a UI pixel.
    pub scale: f32,
}

impl WindowLayout {
    /// The gap that panels leave at their sides, and content at its edges.
    pub const MARGIN: f32 = 12.0;

    /// The width of the contents of a low rail while it is slim.
    pub const SLIM_CONTENTS: f32 = SLIM_RAIL_WIDTH - RAIL_INNER_PADDING - Self::MARGIN;

    /// Shares a window of `size` between the header, the content (the board) and the dock (the panel of text
    /// and buttons).
    ///
    /// `scale` is the physical pixels in a UI pixel. `fit` is given some room, and returns the size that the
    /// board takes in it, margins included, and how magnified it is.
    pub fn new(size: Vec2, scale: f32, needs: DockNeeds, fit: impl Fn(Vec2) -> (Vec2, f32)) -> Self {
        let mut layout = Self { shape: Shape::of(size), size, scale, ..default() };
        let mut room = (size - layout.shape.panels(needs)).max(Vec2::ONE);
        if !layout.has_side_panels()
            && let Some(least_zoom) = needs.reserves_down_to
        {
            let leaves_enough =
                |reserve: &f32| fit((room - Vec2::Y * *reserve).max(Vec2::ONE)).1 >= least_zoom;
            let mut largest_first = (0..=MOST_RESERVED).rev().step_by(RESERVE_STEP).map(f32::from);
            room.y -= largest_first.find(leaves_enough).unwrap_or(0.0);
        }
        // A board that is whole even beside a card takes no more room than that, so that no card shrinks it.
        let beside_card = (room - layout.shape.card_overhang(needs)).max(Vec2::ONE);
        let is_whole_beside_card = fit(beside_card).0.cmplt(beside_card).any();
        let board_room = if is_whole_beside_card { beside_card } else { room };
        let board = fit(board_room).0.min(board_room);
        if layout.has_side_panels() {
            layout.place_rail(room, board, needs);
        } else {
            layout.place_above_and_below(room, board, needs);
        }
        layout
    }

    /// The most that the content can take of a window of `size`, and still be clear of a card.
    pub fn room(size: Vec2, needs: DockNeeds) -> Vec2 {
        let shape = Shape::of(size);
        (size - shape.panels(needs) - shape.card_overhang(needs)).max(Vec2::ONE)
    }

    /// Puts a sidebar down the left of a window of `size`, if there is room for one. `lay_out` is given the
    /// size of what is left, and shares that between the other parts.
    pub fn with_sidebar(size: Vec2, lay_out: impl Fn(Vec2) -> Self) -> Self {
        if size.cmplt(SMALLEST_WITH_SIDEBAR).any() {
            return lay_out(size);
        }
        let width = (size.x - WIDE_FROM).clamp(NARROWEST_SIDEBAR, WIDEST_SIDEBAR).floor();
        let mut layout = lay_out(size - Vec2::X * width);
        for part in [&mut layout.header, &mut layout.content, &mut layout.dock] {
            part.min.x += width;
            part.max.x += width;
        }
        layout.size = size;
        layout.sidebar = Some(Rect::new(0.0, 0.0, width, size.y));
        layout
    }

    /// Sets the rectangles of the content (the board) and of the rail, which is a column to its right with
    /// the header over the dock. The rail leaves `room`, and the board takes `board` of that.
    fn place_rail(&mut self, room: Vec2, board: Vec2, needs: DockNeeds) {
        let card_overhang = self.shape.card_overhang(needs).x;
        let width = ((needs.widest_shape * room.y).max(board.x) + card_overhang).min(room.x);
        let left = ((room.x - width) / 2.0).floor();
        let right = self.size.x - left;
        self.content = Rect::new(left, 0.0, room.x - left, self.size.y);
        self.header = Rect::new(self.content.max.x, 0.0, right, HEADER_HEIGHT);
        if self.has_tall_panels() {
            self.header.max.y += HEADER_ROW * f32::from(needs.header_rows);
        }
        self.dock = Rect::new(self.header.min.x, self.header.max.y, right, self.size.y);

        if self.has_low_panels() && needs.can_be_slim {
            self.widen_for_card(board.x, needs.size.x > SLIM_RAIL_WIDTH + ROUNDING);
        }
        // A card that is too long for the dock takes the header's place, rather than print over it.
        if needs.size.y > self.dock.height() + ROUNDING {
            self.header.max.y = 0.0;
            self.dock.min.y = 0.0;
        }
    }

    /// Gives the dock of a slim rail its full width while it `has_card`. A board that is narrow enough keeps
    /// clear of that width all the time, so that no card moves it.
    fn widen_for_card(&mut self, board_width: f32, has_card: bool) {
        let card_left = self.dock.max.x - LOW_RAIL_WIDTH;
        if has_card {
            self.dock.min.x = card_left;
        }
        if self.content.min.x + board_width <= card_left {
            let middle = self.content.center().x.min(card_left - board_width / 2.0);
            self.content.min.x = self.content.min.x.max(2.0 * middle - card_left);
            self.content.max.x = 2.0 * middle - self.content.min.x;
        } else {
            self.content.max.x = self.dock.min.x;
        }
    }

    /// Sets the rectangles of the header, the content (the board) and the dock, one above another. The panels
    /// are at the window's edges. They leave `room`, and the board takes `board` of that.
    fn place_above_and_below(&mut self, room: Vec2, board: Vec2, needs: DockNeeds) {
        let width = self.size.x.min(WIDEST_PANELS);
        let left = ((self.size.x - width) / 2.0).floor();
        let height = (room.y - DOCK_GROWTH).max(board.y);
        self.header = Rect::new(left, 0.0, left + width, HEADER_HEIGHT);
        self.content = Rect::new(0.0, HEADER_HEIGHT, self.size.x, HEADER_HEIGHT + height);
        self.dock = Rect::new(left, self.content.max.y, left + width, self.size.y);

        // A long card takes from the board's area, but leaves it the height of two buttons (`TARGET`).
        let growth = (needs.size.y - self.dock.height()).min(height - 2.0 * TARGET).max(0.0);
        self.dock.min.y -= growth;
        self.content.max.y -= growth;
        // If there is height to spare, trim the top of the area too, so that the board does not move.
        self.content.min.y += (height - board.y - growth).min(growth).max(0.0);
    }

    /// The largest UI scale, up to `wanted`, at which every panel still fits `window`.
    pub fn fitting_scale(window: Vec2, wanted: f32) -> f32 {
        let most_upright = (window / SMALLEST_UPRIGHT).min_element();
        // The panels do not grow so far that they are left with less width than a phone has.
        let most_upright = most_upright.min((window.x / PHONE_WIDTH).max(1.0));
        let most_sideways = (window / SMALLEST_SIDEWAYS).min_element();
        wanted.min(most_upright.max(most_sideways)).max(SMALLEST_SCALE)
    }

    /// The size of a window that has room for a board of size `content`, and for a rail beside it.
    pub fn window_around(content: Vec2) -> Vec2 {
        let size = (content + Vec2::X * RAIL_WIDTH).max(SMALLEST_BY_CHOICE);
        let past_tablets = if size.y + ROUNDING >= SMALL_TABLET.y { SMALL_TABLET.x } else { 0.0 };
        size.with_x(size.x.max(LANDSCAPE * size.y + ROUNDING).max(past_tablets))
    }

    /// The content's part of the window, in physical pixels.
    pub fn physical_content(&self) -> Rect {
        Rect::from_corners((self.content.min * self.scale).round(), (self.content.max * self.scale).round())
    }

    /// The padding around the header's contents, which depends on whether the header is above the board or
    /// beside it.
    pub fn header_padding(&self) -> UiRect {
        UiRect {
            left: px(if self.has_side_panels() { RAIL_INNER_PADDING } else { Self::MARGIN }),
            right: px(Self::MARGIN),
            top: px(4),
            bottom: px(if self.has_tall_panels() { 6 } else { 0 }),
        }
    }

    #[cfg(test)]
    pub fn shape(&self) -> Shape {
        self.shape
    }
}

/// What a feature can ask about the room that it has.
impl WindowLayout {
    /// Whether the main buttons have room for words beside their icons. On a phone they do not.
    pub fn has_room_for_labels(&self) -> bool {
        matches!(self.shape, Shape::Wide | Shape::Rail)
    }

    /// Whether each panel is a long row, in which even the lesser buttons have room for words.
    pub fn has_long_rows(&self) -> bool {
        self.shape == Shape::Wide
    }

    /// Whether a row of five buttons has room for the name of only one.
    pub fn is_cramped(&self) -> bool {
        !self.has_room_for_labels() && self.dock.width() < CRAMPED_BELOW
    }

    /// Whether the panels are beside the content, so that a taller card takes no room from it.
    pub fn has_side_panels(&self) -> bool {
        matches!(self.shape, Shape::Rail | Shape::LowRail)
    }

    /// Whether the panels are beside the content, and tall enough to stack their parts in several rows.
    pub fn has_tall_panels(&self) -> bool {
        self.shape == Shape::Rail
    }

    /// Whether the dock is so tall that it can also show extras, such as a legend.
    pub fn has_room_for_extras(&self) -> bool {
        self.has_tall_panels() && self.size.y >= ROOMY_RAIL_FROM
    }

    /// Whether the panels are squeezed into a low column, as on a phone turned sideways.
    pub fn has_low_panels(&self) -> bool {
        self.shape == Shape::LowRail
    }
}
