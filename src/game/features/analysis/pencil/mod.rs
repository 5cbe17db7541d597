//! Pencil marks: supposing that tiles are mines or safe, and seeing what that leaves of each number.
//!
//! It is only the arithmetic that a player would do in their head, so it does not count as help.

mod dock;
mod sums;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardReplaced, Counts, GameKey, GameState, Tiles,
};
use crate::game::features::coach::{AskForHint, Hinting, OddsView};
use crate::game::input::Pressed;
use crate::game::runtime::{Announce, Phase};
use crate::game::ui::*;
use crate::game::view::{Diagram, Supposed, UpdateSupposed, labels};
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Cover, MineOrSafe, Move};
use crate::telling::{Annotation, Illustration, Ring};
use sums::NumberTotals;

const KEY: Hotkey = Hotkey::Char('d');
/// How many steps undo can go back. It is a round number, there only to bound the memory used.
const MOST_STEPS: usize = 200;

/// Sets up the pencil, the tool with which the player marks tiles as supposed mines or supposed safe.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pencil>()
        .add_shortcut(Shortcut::of_game(GameKey::Pencil, [KEY], Pencilling::TakeUp), phrase!("pencil"))
        .add_observer(handle_pencil_button)
        .add_observer(mark_pressed_tile)
        .add_observer(put_down_for_hint)
        .add_observer(reset_for_new_board)
        .add_systems(Update, (erase_outdated_marks, share_with_odds).chain().in_set(UpdateSupposed))
        .add_systems(Update, dock::offer_button.in_set(Phase::Offer))
        .add_systems(Update, draw_marks.in_set(Phase::Draw));
    add_dock(app, DockRank::Tool, dock::draw.run_if(not(in_state(GameState::Paused))));
}

/// The state of the tool. The marks themselves are in [`Supposed`].
#[derive(Resource, Default)]
struct Pencil {
    is_in_hand: bool,
    /// The last mark made, which a drag repeats: a mine, safe, or rubbing out (`None`).
    last: Option<MineOrSafe>,
    /// The marks as they were before each press or drag, latest first.
    before: VecDeque<Supposed>,
}

impl Pencil {
    /// Remembers the marks, so that undo can bring them back.
    fn begin_step(&mut self, marks: &Supposed) {
        self.before.push_front(marks.clone());
        self.before.truncate(MOST_STEPS);
    }

    /// Previews an undo of the pencil `marks` (supposed mines and safe tiles). It returns how many entries to
    /// remove from the history, and the marks to restore, or `None` if there is nothing to undo.
    ///
    /// `self.before` is the history, latest first. A mark is not restored on a tile that has since been
    /// opened or flagged. So an entry may turn out the same as the present marks, and is then skipped.
    fn after_undo(&self, marks: &Supposed, sums: &NumberTotals) -> Option<(usize, Supposed)> {
        for (place, earlier) in self.before.iter().enumerate() {
            let mut earlier = earlier.clone();
            earlier.retain(|&cell, _| sums.is_undecided(cell));
            if earlier != *marks {
                return Some((place + 1, earlier));
            }
        }
        None
    }
}

/// What the pencil's buttons do.
#[derive(Event, Clone, Debug, PartialEq)]
enum Pencilling {
    TakeUp,
    PutDown,
    Undo,
    RubOut,
    FlagMines,
}

/// Says whether the pencil can be used.
#[derive(SystemParam)]
pub(super) struct PencilAvailability<'w> {
    activity: Res<'w, State<Activity>>,
    state: Res<'w, State<GameState>>,
    counts: Res<'w, Counts>,
}

impl PencilAvailability<'_> {
    /// Whether the board has a game under way in which the player makes the moves, even if that is paused.
    pub fn on_this_board(&self) -> bool {
        self.activity.takes_moves && self.counts.started() && self.counts.outcome().is_none()
    }
}

/// What a screen reader says for a tile's pencil mark: supposed mine, supposed safe, or just "hidden" if it
/// has none.
pub(crate) fn supposition(content: Option<MineOrSafe>) -> Phrase {
    match content {
        Some(MineOrSafe::Mine) => phrase!("say-supposed-mine"),
        Some(MineOrSafe::Safe) => phrase!("say-supposed-safe"),
        None => phrase!("say-hidden"),
    }
}

fn put_down_for_hint(_: On<AskForHint>, mut pencil: ResMut<Pencil>) {
    pencil.is_in_hand = false;
}

fn reset_for_new_board(_: On<BoardReplaced>, mut pencil: ResMut<Pencil>) {
    *pencil = Pencil::default();
}

/// Has the odds assume that the player's pencil marks (supposed mines and safe tiles) are right, but only
/// while the pencil is in use. No tile can be opened then, so odds that rest on a wrong mark cannot lose the
/// game.
fn share_with_odds(pencil: Res<Pencil>, marks: Res<Supposed>, mut odds: ResMut<OddsView>) {
    if odds.follows_marks != pencil.is_in_hand || (marks.is_changed() && pencil.is_in_hand) {
        odds.follow_marks(pencil.is_in_hand);
    }
}

/// Does what one of the pencil's buttons asks. The pencil is the tool with which the player marks tiles as
/// supposed mines or supposed safe. A button starts or stops using it, undoes a change to its marks, erases
/// them all, or turns the supposed mines into flags.
fn handle_pencil_button(
    action: On<Pencilling>,
    usable: PencilAvailability,
    sums: NumberTotals,
    mut hinting: ResMut<Hinting>,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
    mut commands: Commands,
) {
    match *action {
        Pencilling::TakeUp if usable.on_this_board() && !usable.state.is_paused() => {
            pencil.is_in_hand = true;
            // Close any open hint.
            *hinting = Hinting::Off;
            commands.trigger(Announce(phrase!("pencil-how")));
        }
        // `TakeUp` gets here only if the pencil cannot be used now.
        Pencilling::TakeUp | Pencilling::PutDown => pencil.is_in_hand = false,
        Pencilling::Undo => {
            if let Some((steps, earlier)) = pencil.after_undo(&marks, &sums) {
                // `before` is the undo history, latest first.
                pencil.before.drain(..steps);
                *marks = earlier;
                commands.trigger(Announce(phrase!("say-undone")));
            }
        }
        Pencilling::RubOut => {
            // Remember the marks for undo.
            pencil.begin_step(&marks);
            marks.clear();
        }
        Pencilling::FlagMines => turn_mines_into_flags(&mut marks, &sums.tiles, &mut commands),
    }
}

/// Removes each pencil mark that supposes a mine, and flags its tile instead, in reading order.
fn turn_mines_into_flags(marks: &mut Supposed, tiles: &Tiles, commands: &mut Commands) {
    let mut mines: Vec<Cell> =
        marks.extract_if(|_, content| content.is_mine()).map(|(cell, _)| cell).collect();
    mines.sort_by_key(|cell| (cell.y, cell.x));
    for cell in mines {
        if tiles.state(cell).cover == Cover::Questioned {
            // This takes the question mark off.
            commands.request(Move::Flag(cell));
        }
        commands.request(Move::Flag(cell));
    }
}

/// Handles a press on a tile while the pencil tool is in use. Each press moves the tile on to its next mark:
/// from none to supposed mine, to supposed safe, and back to none. A secondary press goes from none straight
/// to safe.
///
/// A drag copies the first tile's new mark to the tiles that it crosses. Only a tile that could still be
/// opened takes a mark.
fn mark_pressed_tile(
    press: On<Pressed<Pencil>>,
    sums: NumberTotals,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
    mut commands: Commands,
) {
    let cell = press.cell;
    if !press.is_drag {
        // Remember the marks for undo.
        pencil.begin_step(&marks);
        // Choose the mark that this press and its drag make.
        pencil.last = match marks.get(&cell) {
            None if press.is_secondary => Some(MineOrSafe::Safe),
            None => Some(MineOrSafe::Mine),
            Some(MineOrSafe::Mine) => Some(MineOrSafe::Safe),
            Some(MineOrSafe::Safe) => None,
        };
    }
    if !sums.is_undecided(cell) {
        return;
    }
    if let Some(content) = pencil.last {
        marks.insert(cell, content);
    } else {
        marks.remove(&cell);
    }
    read_out_mark(cell, &marks, &sums, &mut commands);
}

/// Has the screen reader say the pencil mark on `cell`. For each number beside it, it then says how many
/// mines that still needs, or that the marks contradict it.
fn read_out_mark(cell: Cell, marks: &Supposed, sums: &NumberTotals, commands: &mut Commands) {
    commands.trigger(announce_tile(cell, supposition(marks.get(&cell).copied())));
    for number in sums.numbers(marks) {
        if !sums.tiles.grid().touches(number.cell, cell) {
            continue;
        }
        let content = if number.ring == Ring::Contradicted {
            phrase!("say-broken")
        } else {
            phrase!("say-has-left", count = number.mines_needed.unwrap_or(0))
        };
        commands.trigger(announce_tile(number.cell, content));
    }
}

fn announce_tile(cell: Cell, content: Phrase) -> Announce {
    Announce(phrase!("say-cell", place = labels::place(cell), content = content))
}

/// Erases the pencil mark of each tile that has been opened, flagged or found safe. When the game ends, it
/// erases them all and stops using the pencil.
fn erase_outdated_marks(
    mut changes: MessageReader<BoardChanged>,
    usable: PencilAvailability,
    sums: NumberTotals,
    mut pencil: ResMut<Pencil>,
    mut marks: ResMut<Supposed>,
) {
    let has_ended = changes.read().count() > 0 && !usable.on_this_board();
    if has_ended {
        pencil.is_in_hand = false;
    }
    let is_stale = |cell: Cell| has_ended || !sums.is_undecided(cell);
    // Check before calling `retain`, which would make Bevy see the resource as changed in every frame.
    if marks.keys().any(|&cell| is_stale(cell)) {
        marks.retain(|&cell, _| !is_stale(cell));
    }
}

/// Draws the player's pencil marks, and on each number beside one, how many mines it still needs.
fn draw_marks(marks: Res<Supposed>, hinting: Res<Hinting>, sums: NumberTotals, mut diagram: Diagram) {
    // Draw nothing while a hint is open, since its own marks look like these.
    if !matches!(*hinting, Hinting::Off) {
        return;
    }
    let mut tiles: Vec<_> =
        marks.iter().map(|(&cell, &content)| (cell, Annotation::Follows(content))).collect();
    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    diagram.draw_with_counts_first(Illustration { tiles, numbers: sums.numbers(&marks), ..default() });
}
