//! What the last page of a hint asks on the analysis board, and what the answers do.

use bevy::prelude::*;

use super::PositionEdited;
use super::dock::{palette, sample};
use super::editor::{AnalysisEditor, SideKind};
use super::painting::{self, Brush, Selected};
use crate::game::board::Current;
use crate::game::features::coach::{CloseHint, Hinting, LAST_PAGE, OVER_LAST_PAGE_BUTTONS, Question};
use crate::game::runtime::{Notice, Phase};
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::phrase;
use crate::rules::Seen;
use crate::solver::Doubt;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter_what_showed)
        .add_observer(apply_reply_about_reading)
        .add_systems(Update, (offer_numbers, offer_yes_and_no).in_set(Phase::Offer));
}

/// What the other game showed on the tile that a hint found.
#[derive(Event, Clone, Debug, PartialEq)]
struct Showed(Seen);

/// The player's answer, when a hint asks them to confirm what was read from a screenshot.
#[derive(Event, Clone, Debug, PartialEq)]
enum Reply {
    Yes(Doubt),
    No(Doubt),
}

/// Adds a button for each number to the last page of a hint on the analysis board.
///
/// That board copies a game which is being played in another program. The player opens the hinted tile there,
/// and presses the number that it showed. Impossible numbers are disabled. If the hint was only a guess,
/// there is also a button for "it was a mine". If the position has a silent tile, the new one may be silent
/// too.
fn offer_numbers(
    editor: Current<&AnalysisEditor>,
    hinting: Res<Hinting>,
    layout: Res<WindowLayout>,
    mut pictures: TilePictures,
    mut slots: Slots,
) {
    let Some(answer) = hinting.answer() else { return };
    if answer.open.is_none() {
        return;
    }
    let position = editor.position();
    let mut values: Vec<_> = (0..=position.grid().tiling().highest_number()).map(Seen::Open).collect();
    if position.cells().contains(&Seen::Silent) {
        values.push(Seen::Silent);
    }
    let mut numbers = Vec::new();
    for seen in values {
        let mut button = sample(seen, &mut pictures)
            .does(Showed(seen), painting::name(seen))
            .enabled(seen.number().is_none_or(|number| answer.can_show.contains(&number)));
        for key in painting::keys(seen) {
            button = button.key(key);
        }
        numbers.push(button);
    }
    let mut controls = column(4.0, [palette(numbers, &layout)]);
    if answer.is_a_guess() {
        controls = controls.with_children([button(phrase!("analysis-was-mine"), Showed(Seen::Flagged))]);
    }
    slots.offer(OVER_LAST_PAGE_BUTTONS, controls);
}

/// The player has opened the hinted tile in a game that they play elsewhere, and said what it showed. This
/// copies that to the analysis board, and asks for the next hint unless it was a mine.
fn enter_what_showed(
    showed: On<Showed>,
    hinting: Res<Hinting>,
    mut editor: Current<&mut AnalysisEditor>,
    mut commands: Commands,
) {
    let Some(cell) = hinting.answer().and_then(|answer| answer.open) else { return };
    // With no stroke (such as a drag) to join, the change is a step of its own for undo.
    let stroke = None;
    painting::set_tile(&mut editor, cell, showed.0, stroke, &mut commands);
    // A flag is how the player reports a mine, after which that game is over.
    if showed.0 == Seen::Flagged {
        commands.trigger(CloseHint);
    } else {
        commands.trigger(Question::Hint);
    }
}

/// Adds Yes and No buttons to a hint that asks the player to confirm what was read from a screenshot.
fn offer_yes_and_no(_: Current<&AnalysisEditor>, hinting: Res<Hinting>, mut slots: Slots) {
    if let Some(doubt) = hinting.answer().and_then(|answer| answer.doubt) {
        slots.offer_ranked(LAST_PAGE, Rank(10), button(phrase!("yes"), Reply::Yes(doubt)));
        slots.offer_ranked(LAST_PAGE, Rank(10), button(phrase!("no"), Reply::No(doubt)));
    }
}

/// Applies the player's Yes or No to a hint's question about a screenshot: "does the board end at this side?"
/// or "does this tile show what was read?". It then asks for a hint again, unless the tile was misread, in
/// which case it selects that tile for the player to correct.
fn apply_reply_about_reading(
    reply: On<Reply>,
    mut editor: Current<&mut AnalysisEditor>,
    mut brush: ResMut<Brush>,
    mut selected: ResMut<Selected>,
    mut commands: Commands,
) {
    // `editor.change` edits the position. With no stroke (such as a drag) to join, each edit is its own step
    // for undo.
    let stroke = None;
    match *reply {
        Reply::Yes(Doubt::Ends(side)) => {
            editor.change(stroke, |drawing| drawing.set_side(side, SideKind::Edge))
        }
        Reply::No(Doubt::Ends(side)) => {
            editor.change(stroke, |drawing| drawing.set_side(side, SideKind::Cut))
        }
        Reply::Yes(Doubt::Shows(tile)) => {
            editor.change(stroke, |drawing| drawing.doubts.tiles.retain(|&other| other != tile));
        }
        Reply::No(Doubt::Shows(tile)) => {
            // There can be no hint until the player has said what the tile does show.
            brush.0 = None;
            selected.0 = Some(tile);
            commands.trigger(CloseHint);
            commands.trigger(Notice::News(phrase!("analysis-choose-value")));
            return;
        }
    }
    commands.trigger(PositionEdited);
    commands.trigger(Question::Hint);
}
