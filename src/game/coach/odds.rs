//! The probability view: each hidden tile's chance of a mine, worked out again after every move.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::{Hinting, odds_tiles};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Fonts;
use crate::game::board::{BoardChanged, Progress, Purpose, Session, Tiles};
use crate::game::job::Job;
use crate::game::mailbox::Notice;
use crate::game::ranking::Helped;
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
    /// At most one count runs at a time.
    counting: Option<Count>,
}

struct Count {
    job: Job<Result<Odds, Contradiction>>,
    /// The board has changed since it began, so its result is thrown away.
    outdated: bool,
}

impl OddsView {
    pub fn is_estimate(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| !odds.is_exact())
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.odds.as_ref()?.chance(cell)
    }
}

fn toggle(action: On<Action>, progress: Res<Progress>, mut view: ResMut<OddsView>) {
    if *action == Action::ToggleOdds && progress.outcome().is_none() {
        *view = OddsView { on: !view.on, ..default() };
    }
}

fn refresh(
    mut changes: MessageReader<BoardChanged>,
    tiles: Tiles,
    progress: Res<Progress>,
    session: Res<Session>,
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
                if let Some(count) = &mut view.counting {
                    count.outdated = true;
                }
            }
        }
    }
    if !view.on || view.odds.is_some() || progress.outcome().is_some() {
        return;
    }
    let count = view.counting.get_or_insert_with(|| {
        commands.trigger(Helped);
        let position = tiles.position(&progress);
        Count { job: Job::once(move || solver::odds(&position)), outdated: false }
    });
    let Some(result) = count.job.poll() else { return alarm.now() };
    match result {
        _ if count.outdated => alarm.now(),
        Ok(odds) => view.odds = Some(odds),
        Err(conflict) => {
            view.on = false;
            commands.trigger(Notice::Problem(conflict.into()));
        }
    }
    view.counting = None;
}

fn draw(
    view: Res<OddsView>,
    tiles: Tiles,
    session: Res<Session>,
    viewport: Res<Viewport>,
    hinting: Res<Hinting>,
    fonts: Res<Fonts>,
    font_files: Res<Assets<Font>>,
    mut changes: MessageReader<BoardChanged>,
    mut store: ChunkStore,
    mut layer: Local<Layer>,
    mut tileset_side: Local<u32>,
) {
    let marked = changes.read().count() > 0;
    // A hint puts marks of its own on the tiles.
    let hinted = matches!(*hinting, Hinting::Reading(_));
    let hidden = hinted || session.paused || session.awaits_mines() || viewport.is_overview();
    let shown = view.odds.as_ref().filter(|_| !hidden);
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
