//! The probability view: each hidden tile's chance of a mine, worked out again after every move.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::odds_tiles;
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Fonts;
use crate::game::board::{BoardChanged, Progress, Purpose, Session, Tiles};
use crate::game::job::Job;
use crate::game::mailbox::Notice;
use crate::game::view::{ChunkStore, Layer, Viewport};
use crate::game::window::Alarm;
use crate::rules::{Cell, Cover};
use crate::solver::{self, Contradiction, Odds};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsView>()
        .add_observer(toggle)
        .add_systems(Update, refresh.in_set(Phase::React))
        .add_systems(Update, draw.in_set(Phase::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct OddsView {
    pub on: bool,
    /// For the board as it is now. Old odds are never shown.
    odds: Option<Odds>,
    /// At most one count runs at a time. It is thrown away if the board has changed since it began.
    counting: Option<(Job<Result<Odds, Contradiction>>, bool)>,
}

impl OddsView {
    pub fn is_estimate(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| !odds.is_exact())
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.odds.as_ref()?.chance(cell)
    }
}

fn toggle(
    action: On<Action>,
    progress: Res<Progress>,
    mut view: ResMut<OddsView>,
    mut session: ResMut<Session>,
) {
    if *action == Action::ToggleOdds && progress.outcome().is_none() {
        *view = OddsView { on: !view.on, ..default() };
        session.about.ranked = false;
    }
}

fn refresh(
    mut changes: MessageReader<BoardChanged>,
    (tiles, progress, session): (Tiles, Res<Progress>, Res<Session>),
    mut view: ResMut<OddsView>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for change in changes.read() {
        match change {
            BoardChanged::Marked(_) => {}
            BoardChanged::Replaced => *view = OddsView { on: session.purpose == Purpose::Study, ..default() },
            _ => {
                view.odds = None;
                view.counting.iter_mut().for_each(|(_, current)| *current = false);
            }
        }
    }
    if !view.on || view.odds.is_some() || progress.outcome().is_some() {
        return;
    }
    let (job, current) = view.counting.get_or_insert_with(|| {
        let position = tiles.position(&progress);
        (Job::once(move || solver::odds(&position)), true)
    });
    match job.poll().map(|result| current.then_some(result)) {
        None => return alarm.now(),
        Some(None) => alarm.now(),
        Some(Some(Ok(odds))) => view.odds = Some(odds),
        Some(Some(Err(conflict))) => {
            view.on = false;
            commands.trigger(Notice::Problem(conflict.into()));
        }
    }
    view.counting = None;
}

fn draw(
    (view, tiles, session, viewport): (Res<OddsView>, Tiles, Res<Session>, Res<Viewport>),
    (fonts, font_files): (Res<Fonts>, Res<Assets<Font>>),
    mut changes: MessageReader<BoardChanged>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut tileset_side: Local<u32>,
) {
    let marked = changes.read().count() > 0;
    // Before mines are laid, any first click is safe and there are no odds to give.
    let unlaid = session.is_playable() && session.layout().is_none();
    let shown = view.odds.as_ref().filter(|_| !session.paused && !viewport.is_overview() && !unlaid);
    let (Some(odds), Some(font)) = (shown, font_files.get(&fonts.latin)) else {
        return layer.hide(&mut store);
    };
    let side = (viewport.tile() as u32).min(odds_tiles::LARGEST);
    if std::mem::replace(&mut *tileset_side, side) != side {
        layer.set_tileset(
            Image { sampler: ImageSampler::linear(), ..odds_tiles::tileset(font.data.as_ref(), side) },
            &mut store,
        );
    }
    if view.is_changed() || marked {
        layer.repaint_all();
    }
    layer.show(&viewport, 1.0, &mut store, |cell| {
        Some(odds_tiles::index(odds.chance(cell)?, tiles.state(cell).cover == Cover::Flagged))
    });
}
