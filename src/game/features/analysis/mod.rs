//! Places to think: a board whose tiles the player sets, and a pencil for supposing things in a game.

mod check;
mod dock;
mod painting;
mod pencil;
mod sides;
mod sketch;
mod start;

use bevy::prelude::*;

pub(super) use pencil::{pencil_button, supposition};
pub(super) use sides::SHARING;
pub(super) use start::{SOURCES, row_for_this_position};

use crate::formats::link;
use crate::game::board::{Activity, BoardCommands, Current, Session};
use crate::game::runtime::Prefs;
use crate::locale::Phrase;
use crate::rules::Position;
use sketch::Sketch;

const ANALYSIS: Activity = Activity::of::<Sketch>();

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        check::plugin,
        dock::plugin,
        painting::plugin,
        pencil::plugin,
        sides::plugin,
        start::plugin,
    ))
    .add_observer(begin)
    .add_observer(show);
}

/// Opens the analysis board on a position.
#[derive(Event)]
pub(crate) struct Analyse {
    pub position: Position,
    /// Why it may not be what the player meant.
    pub doubt: Option<Phrase>,
}

impl From<Position> for Analyse {
    fn from(position: Position) -> Self {
        Self { position, doubt: None }
    }
}

/// The sketch has changed, and the board and the store should follow it.
#[derive(Event)]
struct Redrawn;

/// The position that was analysed last.
fn kept(prefs: &Prefs) -> Option<Position> {
    link::read_position(prefs.analysis.as_ref()?).ok()
}

fn begin(
    analyse: On<Analyse>,
    earlier: Option<Single<&mut Sketch>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let Analyse { position, doubt } = analyse.event();
    // Undo brings back what this replaces.
    let fresh = Sketch::new(kept(&prefs).unwrap_or(position.clone()));
    let mut sketch = match earlier {
        Some(mut earlier) => std::mem::replace(&mut **earlier, fresh),
        None => fresh,
    };
    sketch.replace(position.clone());
    sketch.doubt = doubt.clone();
    prefs.analysis = Some(link::of_position(position));
    commands
        .begin(Session::showing(position.clone()).for_activity(ANALYSIS), (sketch, check::Check::default()));
}

fn show(
    _: On<Redrawn>,
    sketch: Current<&Sketch>,
    session: Res<Session>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let position = sketch.position();
    prefs.analysis = Some(link::of_position(position));
    commands.request(
        Session::showing(position.clone()).for_activity(ANALYSIS).described(|about| about.id = session.id()),
    );
}
