//! How the window is shared between the header, the content and the dock.
//!
//! The header and the dock are the *panels*. They go either above and below the content, or in a column beside
//! it, which is called a *rail*. The layout is arithmetic on sizes, so the content stays put unless a card needs
//! more room than the dock usually has.
//!
//! The sizes here are in UI pixels, and were chosen by eye to hold what the panels show.

use bevy::prelude::*;

use super::TARGET;

const HEADER_HEIGHT: f32 = 64.0;
/// The header of a tall rail: the figures, over two rows of buttons.
const RAIL_HEADER_HEIGHT: f32 = 172.0;
/// One of those rows of buttons, with its gap.
const HEADER_ROW: f32 = 50.0;

// The usual height of a dock that is under the content.
const WIDE_DOCK_HEIGHT: f32 = 156.0;
const NARROW_DOCK_HEIGHT: f32 = 172.0;
const BROAD_DOCK_HEIGHT: f32 = 108.0;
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
const LOW_RAIL_WIDTH: f32 = 320.0;
/// A rail is at least this tall. A window lower than this gets a low rail.
const RAIL_HEIGHT: f32 = 560.0;
/// In a window lower than this, a rail leaves out what can be spared.
const ROOMY_RAIL_FROM: f32 = 720.0;
/// Running figures read best in a rail, so they get one if it leaves the content over this share of its size.
const LEAST_GAIN_FOR_FIGURES: f32 = 0.9;

/// A window narrower than this is laid out as an upright phone.
const WIDE_FROM: f32 = 560.0;
/// Under content this wide, the dock is *broad*: it has its text beside its buttons, and so is lower.
const BROAD_FROM: f32 = 920.0;
const BROAD_PANELS: Vec2 = Vec2::new(0.0, HEADER_HEIGHT + BROAD_DOCK_HEIGHT);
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
#[derive(Clone, Copy)]
pub(crate) struct DockNeeds {
    /// The height of the dock's contents, as it was last measured.
    pub height: f32,
    /// In a rail, the header has its second row of buttons.
    pub has_second_row: bool,
    /// The dock has running figures, which are best in a rail, and otherwise need a line kept for them.
    pub has_figures: bool,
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
    /// The width and the height, in UI pixels, that the header and the dock take from the board in this
    /// shape. Above and below the board they take only height. In a rail (a column beside it) they take only
    /// width.
    fn panels(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::Y * (HEADER_HEIGHT + WIDE_DOCK_HEIGHT),
            Self::Narrow => Vec2::Y * (HEADER_HEIGHT + NARROW_DOCK_HEIGHT),
            Self::Rail => Vec2::X * RAIL_WIDTH,
            Self::LowRail => Vec2::X * LOW_RAIL_WIDTH,
        }
    }
}

/// A shape that the window could take, with the room that its panels would need.
struct Arrangement {
    shape: Shape,
    is_broad: bool,
    panels: Vec2,
}

impl Arrangement {
    /// Chooses where the header and the dock (the panel of text and buttons) go in a window of `size`. They
    /// go either in a rail, which is a column beside the board, or upright, which is above and below it. If
    /// both fit, the one that leaves the board larger wins.
    ///
    /// `fit_beside` is given the room that those panels take, and returns the board's size and magnification
    /// in the rest of the window.
    fn best(size: Vec2, needs: DockNeeds, fit_beside: impl Fn(Vec2) -> (Vec2, f32)) -> Self {
        let rail = Self::rail(size);
        let upright = Self::upright(size, needs, &fit_beside);
        let (_, zoom_with_rail) = fit_beside(rail.panels);
        let (_, zoom_upright) = fit_beside(upright.panels);
        // Live statistics ("figures") read best in a rail. If the dock shows them, the rail wins even with a
        // slightly smaller board.
        let ratio_to_beat = if needs.has_figures { LEAST_GAIN_FOR_FIGURES } else { 1.0 };
        let rail_is_better = zoom_with_rail / zoom_upright > ratio_to_beat;

        // `ROUNDING` allows for a window that falls a pixel short.
        let rail_fits = size.x >= SMALLEST_SIDEWAYS.x - ROUNDING;
        let upright_fits = size.y >= SMALLEST_UPRIGHT.y - ROUNDING;
        if rail_fits && (rail_is_better || !upright_fits) { rail } else { upright }
    }

    fn rail(size: Vec2) -> Self {
        let shape = if size.y < RAIL_HEIGHT { Shape::LowRail } else { Shape::Rail };
        Self { shape, is_broad: false, panels: shape.panels() }
    }

    /// The arrangement that has the header above the board and the dock below it, in a window of `size`. The
    /// dock gets an extra line if it shows live statistics (`has_figures`). `fit_beside` is given the room
    /// that the panels take, and returns the board's size and magnification in the rest of the window.
    fn upright(size: Vec2, needs: DockNeeds, fit_beside: impl Fn(Vec2) -> (Vec2, f32)) -> Self {
        let shape = if size.x < WIDE_FROM - ROUNDING { Shape::Narrow } else { Shape::Wide };
        let figures = if needs.has_figures { Vec2::Y * FIGURES_HEIGHT } else { Vec2::ZERO };
        // Under a very wide board the dock is "broad": it has its text beside its buttons, and so is lower.
        let is_broad = size.x >= BROAD_FROM && fit_beside(BROAD_PANELS + figures).0.x >= BROAD_FROM;
        let mut panels = figures + if is_broad { BROAD_PANELS } else { shape.panels() };
        if let Some(least_zoom) = needs.reserves_down_to {
            let leaves_enough = |reserve: &f32| fit_beside(panels + Vec2::Y * *reserve).1 >= least_zoom;
            let mut largest_first = (0..=MOST_RESERVED).rev().step_by(RESERVE_STEP).map(f32::from);
            panels.y += largest_first.find(leaves_enough).unwrap_or(0.0);
        }
        Self { shape, is_broad, panels }
    }
}

/// The window's parts, in UI pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WindowLayout {
    shape: Shape,
    is_broad: bool,
    pub size: Vec2,
    pub header: Rect,
    pub content: Rect,
    pub dock: Rect,
    /// `None` unless the activity has a sidebar and the window has room for it.
    pub sidebar: Option<Rect>,
    /// The most that the content could take in this shape.
    pub room: Vec2,
    /// The dock's height before any card has made it taller.
    pub(super) usual_dock_height: f32,
    /// Physical pixels in a UI pixel.
    pub scale: f32,
}

impl WindowLayout {
    /// The gap that panels leave at their sides, and content at its edges.
    pub const MARGIN: f32 = 12.0;

    /// Shares a window of `size` between the header, the content (the board) and the dock (the panel of text
    /// and buttons). It takes the arrangement in which the board comes out largest, and keeps the panels
    /// close around it.
    ///
    /// `scale` is the physical pixels in a UI pixel. `fit` is given some room, and returns the size that the
    /// board takes in it, margins included, and how magnified it is.
    pub fn new(size: Vec2, scale: f32, needs: DockNeeds, fit: impl Fn(Vec2) -> (Vec2, f32)) -> Self {
        // `panels` is the width and the height that the header and the dock take away from the board.
        let fit_beside = |panels: Vec2| fit((size - panels).max(Vec2::ONE));
        let Arrangement { shape, is_broad, panels } = Arrangement::best(size, needs, fit_beside);
        let room = size - panels;
        let content_size = fit_beside(panels).0.min(room);

        let mut layout = Self { shape, is_broad, size, room, scale, ..default() };
        if layout.has_side_panels() {
            layout.place_rail(content_size, panels.x, needs);
        } else {
            layout.place_above_and_below(content_size, panels.y - HEADER_HEIGHT);
        }
        // Note the dock's height so far, and then make it taller if its contents need that.
        layout.usual_dock_height = layout.dock.height().floor();
        let spare_height = layout.content.height() - content_size.y;
        layout.grow_dock(needs.height, spare_height);
        layout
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
    /// the header over the dock. The two together are centred in the window.
    fn place_rail(&mut self, content_size: Vec2, rail_width: f32, needs: DockNeeds) {
        // `room` is the window less the rail, so this centres the board and the rail together.
        let left = ((self.room.x - content_size.x) / 2.0).floor();
        let rail_left = left + content_size.x;
        let right = rail_left + rail_width;
        let height = content_size.y.max(RAIL_HEIGHT).min(self.size.y);
        let top = ((self.size.y - height) / 2.0).floor();
        // In a rail of full height, the header may have a second row of buttons.
        let header_height = match self.shape {
            Shape::Rail if needs.has_second_row => RAIL_HEADER_HEIGHT,
            Shape::Rail => RAIL_HEADER_HEIGHT - HEADER_ROW,
            _ => HEADER_HEIGHT,
        };
        self.header = Rect::new(rail_left, top, right, top + header_height);
        self.content = Rect::new(left, 0.0, rail_left, self.size.y);
        self.dock = Rect::new(rail_left, top + header_height, right, top + height);
    }

    /// Sets the rectangles of the header, the content (the board) and the dock, one above another and centred
    /// in the window. Of any spare height, the dock takes a little, and the rest is left above and below.
    fn place_above_and_below(&mut self, content_size: Vec2, dock_height: f32) {
        let width = content_size.x.max(WIDE_FROM).min(self.size.x);
        let left = ((self.size.x - width) / 2.0).floor();
        let spare = self.room.y - content_size.y;
        let growth = if self.is_broad { 0.0 } else { spare.min(DOCK_GROWTH) };
        // On a phone the panels stay at the edges, where thumbs expect them.
        let gap = if self.shape == Shape::Narrow { 0.0 } else { ((spare - growth) / 2.0).floor() };
        let content_top = gap + HEADER_HEIGHT;
        let dock_top = self.size.y - gap - growth - dock_height;
        self.header = Rect::new(left, gap, left + width, content_top);
        self.content = Rect::new(0.0, content_top, self.size.x, dock_top.max(content_top + 1.0));
        self.dock = Rect::new(left, dock_top, left + width, self.size.y - gap);
    }

    /// Makes the dock (the panel of text and buttons) at least `height` tall, as far as there is room. It
    /// grows down to the window's edge first, and then upward. `spare` is the height of the board's area
    /// (`content`) that the board does not use.
    fn grow_dock(&mut self, height: f32, spare: f32) {
        let lacking = (height - self.dock.height()).max(0.0);
        let down = lacking.min(self.size.y - self.dock.max.y);
        self.dock.max.y += down;
        if self.has_side_panels() {
            // The dock is beside the board and under the header, so it pushes the header up.
            let up = (lacking - down).min(self.header.min.y);
            self.header.min.y -= up;
            self.header.max.y -= up;
            self.dock.min.y -= up;
        } else {
            // The dock is under the board, so it takes from the board's area. It leaves the height of two
            // buttons (`TARGET`).
            let up = (lacking - down).min(self.content.height() - 2.0 * TARGET).max(0.0);
            self.dock.min.y -= up;
            self.content.max.y -= up;
            // If there is height to spare, trim the top of the area too, so that the board does not move.
            self.content.min.y += (spare - up).min(up).max(0.0);
        }
    }

    /// The largest UI scale, up to `wanted`, at which every panel still fits `window`.
    pub fn fitting_scale(window: Vec2, wanted: f32) -> f32 {
        let most_upright = (window / SMALLEST_UPRIGHT).min_element();
        // The panels do not grow so far that they are left with less width than a phone has.
        let most_upright = most_upright.min((window.x / PHONE_WIDTH).max(1.0));
        let most_sideways = (window / SMALLEST_SIDEWAYS).min_element();
        wanted.min(most_upright.max(most_sideways)).max(SMALLEST_SCALE)
    }

    /// The size of a window that has room for a board of size `content` and for the panels. They go beside
    /// the board if the dock shows live statistics (`has_figures`), and otherwise above and below it.
    pub fn window_around(content: Vec2, has_figures: bool) -> Vec2 {
        if has_figures {
            return (content + Shape::Rail.panels()).max(Vec2::new(SMALLEST_SIDEWAYS.x, RAIL_HEIGHT));
        }
        let panels = if content.x >= BROAD_FROM { BROAD_PANELS } else { Shape::Wide.panels() };
        (content + panels).max(Vec2::splat(WIDE_FROM))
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
            top: px(if self.has_tall_panels() { 8 } else { 4 }),
            bottom: px(0),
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
        !self.has_long_rows() && self.dock.width() < CRAMPED_BELOW
    }

    /// Whether the dock has its text beside its buttons, and not over them.
    pub fn has_text_beside_buttons(&self) -> bool {
        self.is_broad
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
