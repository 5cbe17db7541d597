//! What is on the board at launch: the saved game, unless another was asked for.

use bevy::prelude::*;

use crate::game::board::{BoardChanged, BoardCommands, Counts, OwnGame, Session};
use crate::game::features::new_game;
use crate::game::runtime::{Boot, Dice, Launch, PlayerData, Prefs};
use crate::options::BoardOptions;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (resume, deal_if_needed).chain())
        .add_systems(OnEnter(Boot::Running), (announce, note_replacement));
}

/// There was a game to resume at launch.
#[derive(Resource)]
pub(super) struct FoundASave {
    id: u64,
    /// The id of a board that was asked for in its place. That does not displace it until it is touched.
    pub replaced_by: Option<u64>,
}

/// The saved game goes on the board even if another is to follow, and so leaves it by the usual route.
fn resume(data: Res<PlayerData>, mut commands: Commands) {
    if let Some(saved) = data.as_deref().and_then(|store| store.resume()) {
        commands.insert_resource(FoundASave { id: saved.about.id, replaced_by: None });
        commands.request(Session::resumed(saved));
    }
}

fn deal_if_needed(
    launch: Res<Launch>,
    prefs: Res<Prefs>,
    session: Res<Session>,
    counts: Res<Counts>,
    found: Option<Res<FoundASave>>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    // A save is finished only if the game could not be added to the history at the time.
    let finished = session.saved(0).filter(|_| counts.outcome().is_some());
    if found.is_none() || finished.is_some() || launch.board != BoardOptions::default() {
        finished.into_iter().for_each(|game| commands.trigger(OwnGame::Finished(game)));
        // Anyone can look up a seed's board beforehand.
        let seed = launch.board.seed;
        let game = seed.map_or_else(
            || new_game::deal(&prefs, dice.roll()),
            |seed| new_game::deal_exactly(prefs.board, &prefs, seed),
        );
        commands.request(game.described(|about| about.ranked &= seed.is_none()));
    }
}

/// The view and the features do not run during loading, so they missed the first board's message.
fn announce(mut changes: MessageWriter<BoardChanged>) {
    changes.write(BoardChanged::Replaced);
}

fn note_replacement(session: Res<Session>, mut found: If<ResMut<FoundASave>>) {
    found.replaced_by = Some(session.id()).filter(|&id| id != found.id);
}
