//! The pencil's button, and its card and buttons while it is in hand.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sums::NumberTotals;
use super::{KEY, Pencil, PencilAvailability, Pencilling};
use crate::game::assets::Ink;
use crate::game::board::{Activity, GameKey, HelpCost};
use crate::game::features::coach::{OddsView, odds_icon_button};
use crate::game::features::hud;
use crate::game::input::ActiveTool;
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::game::view::Supposed;
use crate::locale::phrase;

fn pencil_button(with_label: bool) -> Element {
    tool(Icon::Pencil, phrase!("pencil"), Pencilling::TakeUp, with_label)
}

/// Adds the button that switches to the pencil, a tool for marking tiles as supposed mines or supposed safe.
/// There are two toolbars to add it to: an ordinary game's, and that of an exercise (a lesson or a puzzle).
/// In a game it is there from the start, and works once the first tile is open.
pub(super) fn offer_button(usable: PencilAvailability, layout: Res<WindowLayout>, mut slots: Slots) {
    if usable.activity.takes_moves {
        let button = pencil_button(layout.has_tall_panels());
        let is_enabled = usable.on_this_board() && !usable.state.is_paused();
        slots.offer_ranked(hud::TOOLS, Rank(30), button.enabled(is_enabled));
    }
    if usable.activity.is_exercise {
        let with_label = false;
        slots.offer(hud::EXERCISE_TOOLS, pencil_button(with_label));
    }
}

/// All that the pencil's card and buttons show.
#[derive(SystemParam)]
pub(super) struct PencilPanel<'w, 's> {
    pencil: Res<'w, Pencil>,
    marks: Res<'w, Supposed>,
    sums: NumberTotals<'w, 's>,
    odds: Res<'w, OddsView>,
    cost: HelpCost<'w, 's>,
    activity: Res<'w, State<Activity>>,
    prefs: Res<'w, Prefs>,
}

impl PencilPanel<'_, '_> {
    /// The line of advice that shows while the player is pencilling in supposed mines and safe tiles. It is
    /// the first of these that applies:
    ///
    /// - a warning that the marks contradict a number
    /// - a warning that no layout of mines fits the marks
    /// - a line about the odds, if they are on and there are marks
    /// - how to use the pencil
    fn advice(&self) -> Element {
        if self.sums.has_broken_number(&self.marks) {
            text(phrase!("pencil-broken"), TextStyle::Body).ink(Ink::Bad)
        } else if self.odds.is_impossible() {
            text(phrase!("pencil-impossible"), TextStyle::Body).ink(Ink::Bad)
        } else if !self.marks.is_empty()
            && let Some(advice) = self.odds.advice(&self.marks)
        {
            text(advice, TextStyle::Body)
        } else {
            text(phrase!("pencil-how"), TextStyle::Body)
        }
    }

    /// Whether the activity on the board lets the player see the odds.
    fn offers_odds(&self) -> bool {
        self.activity.keys.contains(&GameKey::Odds)
    }

    /// The text that shows while the pencil tool is in use: a title and a line of advice. If turning on the
    /// odds would cost the player something, such as puzzle rating, a third line says so.
    fn card_lines(&self) -> Vec<Element> {
        let mut lines = vec![text(phrase!("pencil"), TextStyle::Label).ink(Ink::Accent), self.advice()];
        if self.offers_odds()
            && let Some(activity_cost) = self.cost.activity_cost()
        {
            lines.push(text(pair(phrase!("odds"), activity_cost), TextStyle::Caption));
        }
        lines
    }

    /// The buttons that show while the pencil is in use: Odds, Undo, one that erases every mark, one that
    /// turns supposed mines into flags (if flags are allowed), and Done.
    fn buttons(&self) -> Vec<Element> {
        let can_undo = self.pencil.after_undo(&self.marks, &self.sums).is_some();
        let mut buttons = Vec::new();
        if self.offers_odds() {
            buttons.push(odds_icon_button(&self.odds).costing(self.cost.get()));
        }
        buttons.extend([
            // Undo keeps Ctrl+Z even while it is disabled. Otherwise that key would take back a move in the
            // game.
            icon_tool(Icon::Undo, phrase!("undo"), Pencilling::Undo).key(Hotkey::Ctrl('z')).enabled(can_undo),
            button(phrase!("pencil-rub-out"), Pencilling::RubOut).enabled(!self.marks.is_empty()),
        ]);
        if self.prefs.takes_flags(self.activity.is_own_game) {
            let has_mines = self.marks.values().any(|&content| content.is_mine());
            buttons.push(button(phrase!("pencil-flag"), Pencilling::FlagMines).enabled(has_mines));
        }
        buttons.push(button(phrase!("done"), Pencilling::PutDown).key(KEY).key(Hotkey::ESCAPE).primary());
        buttons
    }
}

/// While the pencil is in use, sends presses on tiles to it, and shows its card and buttons beside the board.
pub(super) fn draw(panel: PencilPanel, mut active_tool: ResMut<ActiveTool>, mut dock: Dock) {
    if !panel.pencil.is_in_hand {
        return;
    }
    active_tool.select::<Pencil>();
    let card = dock.card(panel.card_lines());
    dock.steady::<Pencil>().show(card, panel.buttons());
}
