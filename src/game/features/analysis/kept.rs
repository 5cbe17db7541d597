//! Keeping the analysis board, and coming back to it after a restart.

use bevy::prelude::*;

use super::editor::Drawing;
use super::{ANALYSIS, Analyse};
use crate::game::board::Activity;
use crate::game::features::persistence::{Autosave, FirstBoard, StorageQueue};
use crate::game::runtime::{Boot, Launch, PlayerData};
use crate::store::{Analysis, Change};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoredAnalysis>()
        .add_systems(Startup, reopen_at_launch.after(FirstBoard))
        .add_systems(Last, store_whether_on_screen.run_if(in_state(Boot::Running)).in_set(Autosave));
}

/// What this window analysed last, as storage has it.
#[derive(Resource, Default)]
pub(super) struct StoredAnalysis(pub Option<Analysis>);

impl StoredAnalysis {
    pub fn drawing(&self) -> Option<Drawing> {
        self.0.clone().map(Drawing::from)
    }

    /// Stores the position that is on the analysis board, unless it is the one that was stored last.
    pub fn keep(&mut self, drawing: &Drawing, storage: &StorageQueue) {
        let Drawing { position, doubts, in_picture, .. } = drawing.clone();
        let analysis = Analysis { position, doubts, in_picture, is_in_front: true };
        if self.0.as_ref() != Some(&analysis) {
            storage.queue_change(Change::Analysis(analysis.clone()));
            self.0 = Some(analysis);
        }
    }
}

impl From<Analysis> for Drawing {
    fn from(Analysis { position, doubts, in_picture, .. }: Analysis) -> Self {
        Self { position, doubts, in_picture, warning: None }
    }
}

/// At startup, reopens the analysis board if it was showing when the player quit. It does not if the launch
/// options ask for some other board.
fn reopen_at_launch(
    data: Res<PlayerData>,
    launch: Res<Launch>,
    storage: Res<StorageQueue>,
    mut last_analysis: ResMut<StoredAnalysis>,
    mut commands: Commands,
) {
    last_analysis.0 = data.as_deref().and_then(|store| store.analysis());
    let Some(analysis) = &last_analysis.0 else { return };
    // If the position did not come from a screenshot, delete any stored screenshot. It was kept only in case
    // undo led back to it, and undo does not outlast a restart.
    if analysis.in_picture.is_none() {
        storage.run_on_disk(|store, _| {
            store.forget_picture();
            Ok(())
        });
    }
    // `is_in_front` says that the analysis board was showing when the player quit.
    if analysis.is_in_front && !launch.asks_for_a_board() {
        commands.trigger(Analyse(analysis.clone().into()));
    }
}

/// Stores whether the analysis board is on screen ("in front") whenever that changes, so that the next start
/// knows whether to open it again.
fn store_whether_on_screen(
    activity: Res<State<Activity>>,
    storage: Res<StorageQueue>,
    mut kept: ResMut<StoredAnalysis>,
) {
    let is_in_front = *activity.get() == ANALYSIS;
    if let Some(analysis) = &mut kept.0
        && analysis.is_in_front != is_in_front
    {
        analysis.is_in_front = is_in_front;
        storage.queue_change(Change::Analysis(analysis.clone()));
    }
}
