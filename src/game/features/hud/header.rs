//! The counter, the timer and the main buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::segments;
use crate::game::assets::{Digits, Ink, Theme};
use crate::game::board::{Activity, Counts, GameState, PlayTime, Session, TimerVisibility};
use crate::game::features::menu::MENU;
use crate::game::features::new_board::{level_button, small_level_button};
use crate::game::features::new_game::NewGame;
use crate::game::features::pause::TogglePause;
use crate::game::features::persistence::Unsaved;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};

slot!(
    /// A [`readout`] to show where the timer would be.
    pub(crate) IN_PLACE_OF_TIMER
);

slot!(
    /// Buttons for an exercise, which has room for two where New game and Pause would be.
    pub(crate) HEADER_BUTTONS
);

slot!(
    /// New game and Pause, when the header is too slim for them.
    pub(super) CROWDED_OUT
);

/// A board with more mines than this has a counter of four digits or more.
const MOST_FOR_SHORT_COUNTER: u32 = 999;
/// Beside such a counter, a header narrower than this has room for only two buttons. Chosen by eye.
const THREE_BUTTONS_FROM: f32 = 400.0;
/// In a header of one row, the level's button is this wide whatever it says. Chosen by eye.
const LEVEL_BUTTON_WIDTH: f32 = 150.0;
/// Beside that button, a header narrower than this has no room for New game's name. Chosen by eye.
const ALL_NAMES_FROM: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (offer_to_slim_rail.in_set(Phase::Offer), draw.in_set(Phase::Draw)));
}

/// Builds a display for the header: a large number over its caption, styled like the mine counter.
pub(crate) fn readout(symbol: Icon, figure: Phrase, caption: Phrase, layout: &WindowLayout) -> Element {
    captioned(symbol, text(figure, TextStyle::Figure), text(caption, TextStyle::Caption), layout)
}

/// Builds a timer for the header, which shows `ms` over `caption`.
pub(crate) fn timer(ms: u32, caption: Phrase, theme: &Theme, layout: &WindowLayout) -> Element {
    captioned(Icon::Clock, digits(labels::timer(ms), theme), text(caption, TextStyle::Caption), layout)
}

/// Shows a number in the theme's style of digits: as plain text, or as a seven-segment display.
fn digits(figure: Phrase, theme: &Theme) -> Element {
    match theme.digits {
        Digits::Plain => text(figure, TextStyle::Figure),
        Digits::Segments => segments::display(figure, theme.palette.get(Ink::OnCounter)),
    }
}

/// Puts `figure`, which is a number, in a coloured box with `caption` under it. The icon `symbol` goes beside
/// the box if the window has room.
fn captioned(symbol: Icon, figure: Element, caption: Element, layout: &WindowLayout) -> Element {
    let has_room = layout.has_room_for_labels();
    let mut line = Vec::new();
    if has_room {
        line.push(icon(symbol).ink(Ink::Accent));
    }
    line.push(row(0.0, [figure.rigid()]).fill(Ink::Counter).ink(Ink::OnCounter).rigid());
    let width = if has_room { 84.0 } else { 56.0 };
    column(0.0, [row(5.0, line), caption.rigid()]).rigid().style(|node| node.min_width = px(width))
}

/// Everything that the header shows, and the layout that it must fit.
#[derive(SystemParam)]
struct Header<'w> {
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
    session: Res<'w, Session>,
    counts: Res<'w, Counts>,
    time: PlayTime<'w>,
    timer_visibility: TimerVisibility<'w>,
    unsaved: Option<Res<'w, Unsaved>>,
    theme: Res<'w, Theme>,
    layout: Res<'w, WindowLayout>,
}

impl Header<'_> {
    /// Builds the mine counter, which shows how many mines are left to flag. If the total is unknown, as when
    /// only part of a board is shown, it shows the flags placed instead. While saving is failing, its caption
    /// warns of that.
    fn counter(&self) -> Element {
        let is_total_unknown = self.session.is_partial_board();
        let count =
            if is_total_unknown { verbatim(self.counts.flags) } else { verbatim(self.counts.mines_left()) };
        let caption = if self.unsaved.is_some() {
            text(phrase!("not-saved"), TextStyle::Caption).ink(Ink::Bad)
        } else if is_total_unknown {
            text(phrase!("flags-placed"), TextStyle::Caption)
        } else {
            text(phrase!("mines-total", count = self.counts.mines), TextStyle::Caption)
        };
        captioned(Icon::Flag, digits(count, &self.theme), caption, &self.layout)
    }

    /// Builds the timer. Its caption reads "unranked" if the player's game can no longer set a best time.
    /// Returns `None` if there is nothing to time: in a lesson or a puzzle, or on a board that has only
    /// numbers and no known mines, such as one being analysed.
    fn timer(&self) -> Option<Element> {
        if self.activity.is_exercise || self.session.has_unknown_mines() {
            return None;
        }
        let is_unranked = self.activity.is_own_game && !self.session.details().ranked;
        let caption = if is_unranked { phrase!("unranked") } else { phrase!("time") };
        if self.timer_visibility.is_hidden() {
            // The timer keeps its place, since its caption still says whether the game is ranked.
            let dashes = digits(verbatim("--:--"), &self.theme);
            return Some(captioned(Icon::Clock, dashes, text(caption, TextStyle::Caption), &self.layout));
        }
        Some(timer(self.time.ms(), caption, &self.theme, &self.layout))
    }

    /// Builds the New game button, with the theme's icon for a win or a loss if it has one. Returns `None` in
    /// a lesson or a puzzle, since there the task comes first.
    fn new_game_button(&self) -> Option<Element> {
        if self.activity.is_exercise {
            return None;
        }
        let face = match self.state.get() {
            GameState::Won if self.theme.icons.contains_key(&Icon::Won) => Some(Icon::Won),
            GameState::Lost if self.theme.icons.contains_key(&Icon::Lost) => Some(Icon::Lost),
            _ => None,
        };
        if self.activity.is_own_game && self.state.is_over() && face.is_none() {
            // The result has Play again. An empty place keeps the other buttons where they are.
            return Some(block());
        }
        let symbol = face.unwrap_or(Icon::Again);
        Some(tool(symbol, phrase!("new-game"), NewGame, self.has_room_for_new_games_name()))
    }

    fn has_room_for_new_games_name(&self) -> bool {
        if self.layout.has_long_rows() && self.activity.is_own_game {
            return self.layout.header.width() >= ALL_NAMES_FROM;
        }
        self.layout.has_room_for_labels() || self.is_slim()
    }

    /// Whether it has room for no button but the menu's, so that the dock has the others.
    fn is_slim(&self) -> bool {
        self.layout.has_low_panels() && self.activity.is_own_game
    }

    /// Builds the Pause button. It is there from before the first click until after the last, and shows as
    /// pressed while the game is paused. Returns `None` if the board is not showing the player's own game, as
    /// in a replay.
    fn pause_button(&self) -> Option<Element> {
        if !self.activity.is_own_game {
            return None;
        }
        let button = icon_tool(Icon::Pause, phrase!("pause"), TogglePause);
        if self.state.is_paused() {
            // It is not filled, since Continue on the board is the button to notice.
            return Some(button.on(true).wash(Ink::Accent).ink(Ink::Accent));
        }
        Some(button.enabled(*self.state.get() == GameState::Playing))
    }

    /// Lays the header out as a column, for a tall panel beside the board. `figures`, which are the mine
    /// counter and the timer, go in a row above the buttons. `offered` are another feature's buttons.
    fn stacked(&self, figures: Vec<Element>, offered: Vec<Element>) -> Element {
        let figures = row(0.0, figures.into_iter().map(Element::grow)).padded(4.0, 2.0);
        let mut leading = self.new_game_button().into_iter().chain(offered);
        let Some(first) = leading.next() else {
            return column(0.0, [row(6.0, [figures.grow(), menu_button()])]);
        };
        let mut buttons = vec![first.grow()];
        buttons.extend(leading);
        buttons.extend(self.pause_button());
        buttons.push(menu_button());
        let mut rows = vec![figures, row(6.0, buttons)];
        if self.activity.is_own_game {
            rows.push(level_button(&self.session));
        }
        // The rows keep to the bottom, so that they are as far from the dock's buttons as from each other.
        column(6.0, rows).style(|node| node.justify_content = JustifyContent::End)
    }

    /// Lays the header out as one row: `figures` (the mine counter and the timer), and then the buttons.
    /// `offered` are another feature's buttons.
    fn in_one_row(&self, figures: Vec<Element>, offered: Vec<Element>) -> Element {
        let gap = if self.layout.has_low_panels() { 4.0 } else { 6.0 };
        let figures = row(2.0 * gap, figures).grow().style(|node| node.min_width = auto());
        let mut buttons = offered;
        if !self.is_slim() {
            buttons.extend(self.new_game_button());
            if self.layout.has_long_rows() && self.activity.is_own_game {
                let with_label = true;
                let level = small_level_button(&self.session, with_label);
                buttons.push(level.size(LEVEL_BUTTON_WIDTH, TARGET).padded(4.0, 0.0));
            }
            // A crowded phone can do without Pause, since opening the menu pauses too.
            let is_crowded =
                self.counts.mines > MOST_FOR_SHORT_COUNTER && self.layout.header.width() < THREE_BUTTONS_FROM;
            if !is_crowded {
                buttons.extend(self.pause_button());
            }
        }
        buttons.push(menu_button());
        row(0.0, [figures, row(gap, buttons)])
    }
}

fn menu_button() -> Element {
    icon_tool(Icon::Menu, phrase!("menu"), Show(MENU))
}

fn offer_to_slim_rail(header: Header, mut slots: Slots) {
    if header.is_slim() {
        let buttons = row(6.0, header.new_game_button().map(stretched)).with_children(header.pause_button());
        slots.offer(CROWDED_OUT, buttons);
    }
}

/// Draws the header: the mine counter, the timer and the main buttons. If another feature has offered
/// something to show in place of the timer, that is used.
fn draw(header: Header, mut slots: Slots, mut canvas: ResMut<Canvas>) {
    if header.layout.header.is_empty() {
        return;
    }
    let mut figures = vec![header.counter()];
    let in_place_of_timer = slots.take(IN_PLACE_OF_TIMER).into_iter().next();
    figures.extend(in_place_of_timer.or_else(|| header.timer()));

    let layout = &header.layout;
    let offered = slots.take(HEADER_BUTTONS);
    let element = if layout.has_tall_panels() {
        header.stacked(figures, offered)
    } else {
        header.in_one_row(figures, offered)
    };
    canvas.add(Panel::Header, element.grow().style(|node| node.padding = layout.header_padding()));
}
