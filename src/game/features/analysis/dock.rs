//! The analysis board's palette and buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::check::Check;
use super::editor::{AnalysisEditor, Drawing};
use super::painting::{self, Brush, Choose, Step, Type};
use super::sides::SIDES;
use crate::game::assets::Ink;
use crate::game::board::{Current, Leave};
use crate::game::features::coach::OddsView;
use crate::game::features::hud;
use crate::game::input::ActiveTool;
use crate::game::runtime::{Device, InputKind};
use crate::game::ui::*;
use crate::game::view::{Supposed, TilePictures};
use crate::locale::{Phrase, phrase};
use crate::rules::{Face, Position, Seen, Sides};

/// A tile's side on a button, in UI pixels. Chosen by eye.
const SAMPLE: f32 = 30.0;
/// The gap between the buttons of a palette, in UI pixels. Chosen by eye.
const GAP: f32 = 3.0;

slot!(
    /// Rows to show in place of the usual advice.
    pub(super) NOTES
);

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowSides;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_sides);
    app.describe_keys(&[Hotkey::Ctrl('y')], phrase!("redo"));
    add_dock(app, DockRank::Activity, draw);
}

fn show_sides(_: On<ShowSides>, mut commands: Commands) {
    commands.trigger(Show(SIDES));
}

/// The face of a button that shows one kind of tile: the theme's picture of a hidden tile, a flag, a
/// number or a silent tile. A hole has no picture, so it is named.
pub(super) fn sample(seen: Seen, pictures: &mut TilePictures) -> Element {
    if seen == Seen::Hole {
        return button_face([text(painting::name(seen), TextStyle::Caption).rigid()]);
    }
    let face = Face::showing(seen);
    let mut layers = vec![pictures.tile(face, SAMPLE)];
    if seen == Seen::Open(0) {
        // A blank tile would look like an empty button.
        let zero = text(verbatim(0), TextStyle::Caption).rigid();
        layers.push(row(0.0, [zero]).centred().at(Rect::new(0.0, 0.0, SAMPLE, SAMPLE)));
    }
    button_face([row(0.0, layers)])
}

/// Lays out `buttons` in even rows, using as few as leave each button wide enough for a finger.
pub(super) fn palette(buttons: Vec<Element>, layout: &WindowLayout) -> Element {
    let width = layout.dock.width() - 2.0 * WindowLayout::MARGIN;
    let most_in_a_row = (((width + GAP) / (TARGET + GAP)) as u16).max(1);
    let count = buttons.len() as u16;
    let rows = count.div_ceil(most_in_a_row);
    grid(count.div_ceil(rows), GAP, buttons)
}

/// The instruction for setting tiles on the analysis board, worded for touch or for a mouse.
fn how_to_paint(editor: &AnalysisEditor, device: &Device) -> Phrase {
    let highest = editor.position().grid().tiling().highest_number();
    let how = if device.in_use == InputKind::Touch {
        phrase!("analysis-tap")
    } else if editor.drawing().in_picture.is_some() {
        phrase!("analysis-click")
    } else {
        phrase!("analysis-click-kinds", highest = highest)
    };
    with_word_on_cuts(how, editor.position())
}

/// Returns the instruction `how`. If the position has a cut side, beyond which the real board goes on, it
/// adds a sentence that says how such a side looks.
pub(super) fn with_word_on_cuts(how: Phrase, position: &Position) -> Phrase {
    if position.cropped_sides() == Sides::NONE { how } else { phrase!("analysis-cut", how = how) }
}

/// A reminder that the position is being treated as a whole board, with a link to change that. Pasted text
/// seldom says whether it is the whole board, and assuming so wrongly would lead to wrong hints.
///
/// It is `None` if the position's extent is known: it has a cut side (one beyond which the board goes on) or
/// a mine total, or it came from a screenshot, or it is of a kind that cannot have cuts.
fn ask_if_whole(drawing: &Drawing) -> Option<Element> {
    let position = &drawing.position;
    let has_cut_or_total = position.cropped_sides() != Sides::NONE || position.mines().is_some();
    if has_cut_or_total || drawing.in_picture.is_some() || !position.grid().is_plain() {
        return None;
    }
    let note = Some(phrase!("analysis-taken-whole-note"));
    let row = link(Icon::Info, phrase!("analysis-taken-whole"), note, ShowSides);
    Some(row.quiet(Ink::Background).style(|node| node.margin = UiRect::ZERO))
}

/// What the dock's message is chosen from.
#[derive(SystemParam)]
struct MessageSources<'w> {
    odds: Res<'w, OddsView>,
    supposed: Res<'w, Supposed>,
    device: Res<'w, Device>,
}

impl MessageSources<'_> {
    /// The text beside the analysis board. From the top, it has:
    ///
    /// - any warnings; or else a line about the odds; or else, if there are no `notes`, how to set tiles
    /// - the `notes`, which are rows that other systems have supplied
    /// - a reminder that the position is being treated as a whole board, if that is needed
    fn message(&self, editor: &AnalysisEditor, check: &Check, notes: Vec<Element>, dock: &Dock) -> Element {
        // A warning may come with the position itself, or from the check for contradictions.
        let warnings = editor.drawing().warning.iter().chain(&check.result.warning);
        let warnings: Vec<_> =
            warnings.map(|warning| text(warning.clone(), TextStyle::Body).ink(Ink::Bad)).collect();
        let mut lines = Vec::new();
        if !warnings.is_empty() {
            lines.push(dock.card(warnings));
        } else if let Some(advice) = self.odds.advice(&self.supposed) {
            lines.push(dock.aside(text(advice, TextStyle::Body)));
        } else if notes.is_empty() {
            lines.push(dock.aside(text(how_to_paint(editor, &self.device), TextStyle::Body)));
        }
        lines.extend(notes);
        lines.extend(ask_if_whole(editor.drawing()));
        column(4.0, lines.into_iter().map(Element::rigid))
    }
}

/// The analysis board's palette: a button for each thing that a tile can be set to in `drawing`, with the
/// `brush` in use highlighted. A last button opens the settings for the board's kind, size and sides.
fn palette_buttons(drawing: &Drawing, brush: &Brush, pictures: &mut TilePictures) -> Vec<Element> {
    let tiling = drawing.position.grid().tiling();
    let mut buttons = Vec::new();
    let mut values = vec![Seen::Hidden, Seen::Flagged];
    values.extend((0..=tiling.highest_number()).map(Seen::Open));
    // A screenshot is of an ordinary board, which has neither.
    if drawing.in_picture.is_none() {
        values.extend([Seen::Silent, Seen::Hole]);
    }
    for seen in values {
        let mut button =
            sample(seen, pictures).does(Choose(seen), painting::name(seen)).on(brush.0 == Some(seen));
        // A press on the button chooses the value, but its key sets a tile to it at once.
        for key in painting::keys(seen) {
            button = button.key_does(key, Type(seen));
        }
        buttons.push(button);
    }
    buttons.push(icon_tool(Icon::Settings, phrase!("analysis-sides"), Show(SIDES)).padded(0.0, 0.0));
    buttons
}

/// Fills the panel beside the analysis board (the dock). It has a message, a palette of the values that a
/// tile can be set to, other features' tools, and Undo, Redo and Close. `brush` is the value that is chosen
/// in the palette.
fn draw(
    current: Current<(&AnalysisEditor, &Check)>,
    brush: Res<Brush>,
    adviser: MessageSources,
    mut active_tool: ResMut<ActiveTool>,
    mut pictures: TilePictures,
    mut slots: Slots,
    mut dock: Dock,
) {
    let (editor, check) = *current;
    // `active_tool` says which tool gets presses on tiles. Send them, and the mouse wheel, to the brush, so that
    // they edit the position and make no move.
    active_tool.select::<Brush>();
    active_tool.has_wheel = true;

    // `slots` holds the rows and buttons that other systems have offered for this frame.
    let message = adviser.message(editor, check, slots.take(NOTES), &dock);
    let palette = palette(palette_buttons(editor.drawing(), &brush, &mut pictures), &dock.layout);
    let undo = icon_tool(Icon::Undo, phrase!("undo"), Step::Undo).key(Hotkey::Ctrl('z'));
    let redo = icon_tool(Icon::Redo, phrase!("redo"), Step::Redo).key(Hotkey::Ctrl('y'));
    let mut buttons = slots.take(hud::TOOLS);
    buttons.push(undo.enabled(editor.can_undo()));
    buttons.push(redo.enabled(editor.can_redo()));
    buttons.push(dock.tool(Icon::Close, phrase!("close"), Leave).key(Hotkey::ESCAPE));
    // `steady` stops the dock from shrinking when the message gets shorter.
    dock.steady::<Brush>().show_with(message, Some(palette), buttons);
}
