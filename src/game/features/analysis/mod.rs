//! Places to think: a board whose tiles the player sets, and a pencil for supposing things in a game.

mod check;
mod dock;
mod painting;
mod pencil;
mod screenshot;
mod sides;
mod sketch;
mod start;

use bevy::prelude::*;

pub(super) use pencil::{pencil_button, supposition};
pub(super) use screenshot::{NotABoard, ReadPicture};
pub(super) use sides::SHARING;
pub(super) use sketch::Drawing;
pub(super) use start::{SOURCES, row_for_this_position};

use super::coach::{Doubtful, LastQuestion};
use crate::formats::link;
use crate::game::board::{Activity, BoardCommands, Current, GameKey, Session};
use crate::game::runtime::Prefs;
use crate::locale::phrase;
use sketch::Sketch;

const ANALYSIS: Activity =
    Activity { is_a_copy: true, keys: &[GameKey::Hint, GameKey::Odds], ..Activity::of::<Sketch>() };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        check::plugin,
        dock::plugin,
        painting::plugin,
        pencil::plugin,
        screenshot::plugin,
        sides::plugin,
        start::plugin,
    ))
    .add_observer(begin)
    .add_observer(show);
}

/// Opens the analysis board.
#[derive(Event)]
pub(crate) struct Analyse(pub Drawing);

/// The sketch has changed, and the board and the store should follow it.
#[derive(Event)]
struct Redrawn;

/// What was analysed last.
fn kept(prefs: &Prefs) -> Option<Drawing> {
    let position = link::read_position(prefs.analysis.as_ref()?).ok()?;
    let doubtful =
        prefs.analysis_doubtful.iter().copied().filter(|&cell| position.inner().contains(cell)).collect();
    Some(Drawing { doubtful, ..position.into() })
}

fn keep(drawing: &Drawing, prefs: &mut Prefs) {
    prefs.analysis = Some(link::of_position(&drawing.position));
    prefs.analysis_doubtful.clone_from(&drawing.doubtful);
}

fn session(drawing: &Drawing) -> Session {
    Session::showing(drawing.position.clone()).for_activity(ANALYSIS)
}

fn begin(
    analyse: On<Analyse>,
    earlier: Option<Single<&mut Sketch>>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let drawing = &analyse.0;
    // Undo brings back what this replaces.
    let fresh = Sketch::new(kept(&prefs).unwrap_or(drawing.clone()));
    let mut sketch = match earlier {
        Some(mut earlier) => std::mem::replace(&mut **earlier, fresh),
        None => fresh,
    };
    sketch.replace(drawing.clone());
    keep(drawing, &mut prefs);
    commands.begin(
        session(drawing),
        (
            sketch,
            check::Check::default(),
            Doubtful(drawing.doubtful_cells().collect()),
            LastQuestion(phrase!("analysis-showed")),
        ),
    );
}

fn show(
    _: On<Redrawn>,
    current: Current<(&Sketch, &mut Doubtful)>,
    old: Res<Session>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let (sketch, mut doubtful) = current.into_inner();
    doubtful.0 = sketch.drawing().doubtful_cells().collect();
    keep(sketch.drawing(), &mut prefs);
    commands.request(session(sketch.drawing()).described(|about| about.id = old.id()));
}
