//! The Hint button, and the card and buttons of the page that is open.

use bevy::prelude::*;

use super::on_board::ViewBeforeHint;
use super::{AskForHint, CloseHint, Hinting, PREVIOUS, PreviousPage};
use crate::game::assets::Ink;
use crate::game::board::{Activity, Counts, GameState, Session};
use crate::game::features::coach::answer::Answer;
use crate::game::features::hud;
use crate::game::features::lessons::{LESSON, titled_link};
use crate::game::input::ActiveTool;
use crate::game::ui::*;
use crate::game::view::Viewport;
use crate::locale::{Phrase, phrase};
use crate::telling::{Annotation, Page};

/// The room for the main buttons, between Back and Close, in UI pixels. It is less in a rail. Chosen by eye.
const MAIN_WIDTH: f32 = 224.0;
const MAIN_WIDTH_IN_RAIL: f32 = 160.0;

slot!(
    /// Buttons for the last page, in place of the one that opens the tile.
    pub(crate) LAST_PAGE
);

slot!(
    /// A row of controls for the last page.
    pub(crate) OVER_LAST_PAGE_BUTTONS
);

/// Adds the Hint button to the game's tools. It is disabled while paused, and tells a screen reader if a hint
/// would cost the game its ranking.
pub(super) fn offer_button(
    session: Res<Session>,
    counts: Res<Counts>,
    state: Res<State<GameState>>,
    mut slots: Slots,
) {
    let button = labelled_tool(Icon::Hint, phrase!("hint"), AskForHint);
    let button = button.costing(session.ranking_at_stake(&counts)).enabled(!state.is_paused());
    slots.offer_ranked(hud::TOOLS, Rank(10), button);
}

/// Fills the dock, the panel beside the board, while a hint is open: "Thinking" until the answer comes, and
/// then the open page's card with Back, Next and Close. Other features can add buttons to the last page.
pub(super) fn draw(
    hinting: Res<Hinting>,
    activity: Res<State<Activity>>,
    viewport: Res<Viewport>,
    view_before: Res<ViewBeforeHint>,
    mut active_tool: ResMut<ActiveTool>,
    mut slots: Slots,
    mut dock: Dock,
) {
    let (answer, page_index) = match &*hinting {
        Hinting::Off | Hinting::Wanted(_) => return,
        Hinting::Thinking { .. } => {
            let buttons = buttons(0, Vec::new(), &dock.layout);
            dock.show(dock.aside(text(phrase!("thinking"), TextStyle::Body)), buttons);
            return;
        }
        Hinting::Reading(answer, page_index) => (answer, *page_index),
    };
    // Presses on tiles now go to the hint, and not straight to the board.
    active_tool.select::<Hinting>();
    let has_several_pages = answer.pages.len() > 1;
    let is_last_page = page_index + 1 == answer.pages.len();

    // Another feature may supply extra controls for the last page.
    let extra_controls = slots.take(OVER_LAST_PAGE_BUTTONS).pop().filter(|_| is_last_page);
    // The main button is Next, as long as it has a page to turn or tiles to open.
    let main_buttons = if let Some(label) = next_label(answer, page_index, &activity) {
        vec![button(label, AskForHint).primary()]
    } else if extra_controls.is_some() && has_several_pages {
        // It has nothing left to do, but stays in place, disabled, next to the extra controls.
        vec![button(phrase!("hint-next"), AskForHint).enabled(false)]
    } else {
        // Other features' buttons for the last page take its place.
        slots.take(LAST_PAGE)
    };
    let buttons = buttons(page_index, main_buttons, &dock.layout);

    // Lessons are about squares that do not wrap, and one lesson does not link to another.
    let links_to_lessons = viewport.grid.is_plain() && *activity.get() != LESSON;
    let mut lines = card_lines(answer, page_index, links_to_lessons);
    if view_before.is_rolled_in(&viewport) {
        lines.push(text(phrase!("hint-rolled"), TextStyle::Caption));
    } else if page_index == 0 && answer.doubt.is_none() {
        lines.push(text(phrase!("why-any-tile"), TextStyle::Caption));
    }
    let card = dock.card(lines);
    // `steady` stops the dock from shrinking between pages.
    dock.steady::<Hinting>().show_with(card, extra_controls, buttons);
}

/// Back, the `main_buttons` and Close, which have the same places on every page.
fn buttons(page_index: usize, main_buttons: Vec<Element>, layout: &WindowLayout) -> [Element; 3] {
    let back = icon_tool(Icon::Back, phrase!("hint-previous"), PreviousPage).key(PREVIOUS);
    let main = if layout.has_side_panels() {
        button_place(MAIN_WIDTH_IN_RAIL, main_buttons).wrapping()
    } else {
        button_place(MAIN_WIDTH, main_buttons)
    };
    let close = tool(Icon::Close, phrase!("close"), CloseHint, layout.has_long_rows());
    [back.enabled(page_index > 0), main, close.key(Hotkey::ESCAPE)]
}

/// The lines of the card for the page at `index`: its title with a count such as "2/5", and its caption.
fn card_lines(answer: &Answer, index: usize, links_to_lessons: bool) -> Vec<Element> {
    let page = &answer.pages[index].page;
    let count = answer.pages.len();
    let mut heading = vec![title(page, links_to_lessons).grow()];
    if count > 1 {
        heading.push(text(verbatim(format!("{}/{count}", index + 1)), TextStyle::Caption).rigid());
    }
    vec![row(8.0, heading), text(page.caption.clone(), TextStyle::Prose)]
}

/// The title of a hint's page, or an empty row if it has none. For a page about a pattern, such as 1-2-1, it
/// is a link to that pattern's lesson, if the card `links_to_lessons`.
fn title(page: &Page, links_to_lessons: bool) -> Element {
    let Some(title) = page.title.clone() else { return row(0.0, []) };
    match page.pattern {
        Some(pattern) if links_to_lessons => titled_link(pattern, title),
        _ => row(0.0, [text(title, TextStyle::Label).ink(Ink::Accent)]),
    }
}

/// The label of a hint's main button on the page at `index`, or `None` if the button has nothing to do.
///
/// Before the last page it is "Next", or "Show me why" if this page only shows where to look. On the last
/// page it offers to open the hinted tiles, if this board takes moves.
fn next_label(answer: &Answer, index: usize, activity: &Activity) -> Option<Phrase> {
    if index + 1 < answer.pages.len() {
        let page = &answer.pages[index].page;
        Some(if only_points(page) { phrase!("hint-why") } else { phrase!("hint-next") })
    } else if activity.takes_moves && answer.tiles_to_open().len() > 1 {
        Some(phrase!("hint-open-all"))
    } else if activity.takes_moves && answer.open.is_some() {
        Some(phrase!("hint-open"))
    } else {
        None
    }
}

/// Whether a hint's page only shows where to look, and proves nothing yet. Such a page outlines no group of
/// tiles. It may mark wrong flags and the tile that was asked about, but nothing else.
fn only_points(page: &Page) -> bool {
    page.picture.groups.is_empty()
        && page
            .picture
            .tiles
            .iter()
            .all(|(_, mark)| matches!(mark, Annotation::WrongFlag | Annotation::Asked))
}
