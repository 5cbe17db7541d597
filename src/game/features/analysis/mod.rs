//! Places to think: a board whose tiles the player sets, and a pencil for supposing things in a game.

mod check;
mod dock;
mod editor;
mod kept;
mod painting;
mod pencil;
mod pencil_marks;
mod questions;
mod screenshot;
mod sides;
mod start;

use bevy::prelude::*;

pub(crate) use editor::Drawing;
pub(super) use pencil::supposition;
pub(super) use screenshot::{NotABoard, ReadPicture};
pub(super) use sides::SHARING;
pub(super) use start::{SOURCES, row_for_this_position};

use super::persistence::StorageQueue;
use crate::game::board::{Activity, BoardCommands, Current, GameKey, Session};
use crate::game::view::{Doubtful, PlayedElsewhere};
use crate::locale::phrase;
use editor::AnalysisEditor;
use kept::StoredAnalysis;

const ANALYSIS: Activity =
    Activity { is_a_copy: true, keys: &[GameKey::Hint, GameKey::Odds], ..Activity::of::<AnalysisEditor>() };

/// Sets up the analysis board, on which the player enters or edits any position, to get hints and odds for
/// it.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        check::plugin,
        dock::plugin,
        kept::plugin,
        painting::plugin,
        pencil::plugin,
        pencil_marks::plugin,
        questions::plugin,
        screenshot::plugin,
        sides::plugin,
        start::plugin,
    ))
    .add_observer(begin)
    .add_observer(apply_edit_to_board);
}

/// Opens the analysis board.
#[derive(Event)]
pub(crate) struct Analyse(pub Drawing);

/// The position has been edited, and the board and the store should follow it.
#[derive(Event)]
struct PositionEdited;

fn session(drawing: &Drawing) -> Session {
    Session::from_position(drawing.position.clone()).for_activity(ANALYSIS)
}

fn doubtful(drawing: &Drawing) -> Doubtful {
    Doubtful { doubts: drawing.doubts.clone(), cells: drawing.doubts.cells(&drawing.position) }
}

/// Opens the analysis board on a position (a `Drawing`), and saves that position.
///
/// The board's state is an `AnalysisEditor`: the present drawing with its undo history. The new drawing is
/// added to the history, so that undo leads back to whatever was analysed before.
fn begin(
    analyse: On<Analyse>,
    open_sketch: Option<Single<&mut AnalysisEditor>>,
    storage: Res<StorageQueue>,
    mut last_stored: ResMut<StoredAnalysis>,
    mut commands: Commands,
) {
    let drawing = &analyse.0;
    // A new history starts from the drawing that was stored last, so that undo can bring that back.
    let fresh = AnalysisEditor::new(last_stored.drawing().unwrap_or(drawing.clone()));
    let mut editor = match open_sketch {
        // The analysis that is open is about to end, so its editor is taken over, with its history.
        Some(mut open_sketch) => std::mem::replace(&mut **open_sketch, fresh),
        None => fresh,
    };
    editor.replace(drawing.clone());
    last_stored.keep(drawing, &storage);
    // The position copies a game that is played outside this program, so its tiles cannot be opened here. A
    // hint ends by asking what the tile showed there.
    let elsewhere = PlayedElsewhere { question: phrase!("analysis-showed") };
    commands.begin(session(drawing), (editor, check::Check::default(), doubtful(drawing), elsewhere));
}

/// Passes on an edit of the analysis board's position (the `AnalysisEditor`). It updates `Doubtful`, the
/// shared list of tiles that may be misread from a screenshot, saves the position, and puts it on screen.
fn apply_edit_to_board(
    _: On<PositionEdited>,
    current: Current<(&AnalysisEditor, &mut Doubtful)>,
    old_session: Res<Session>,
    storage: Res<StorageQueue>,
    mut kept: ResMut<StoredAnalysis>,
    mut commands: Commands,
) {
    let (editor, mut shared_doubts) = current.into_inner();
    *shared_doubts = doubtful(editor.drawing());
    kept.keep(editor.drawing(), &storage);
    // The board is shown by replacing its session. Reusing the old id makes that count as the same game, so
    // the odds display is not switched off.
    commands.request(session(editor.drawing()).with_details(|details| details.id = old_session.id()));
}
