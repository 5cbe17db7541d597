//! What one feature notes on the tiles for others to read: pencil marks, ticks and doubts.
//!
//! The pencil, the trainer and the analysis board write these. Hints, odds, speech and export read
//! them, and need not know who wrote them. Most are components on an activity's entity, so that they
//! are set aside and brought back with that activity.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::locale::Phrase;
use crate::rules::{Cell, MineOrSafe};
use crate::solver::Doubts;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Supposed>().configure_sets(Update, UpdateSupposed.in_set(Phase::React));
}

/// The pencil marks: hidden tiles that the player supposes to be mines or safe.
#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut)]
pub(crate) struct Supposed(HashMap<Cell, MineOrSafe>);

/// The systems that bring [`Supposed`] into line with this frame's moves. Whatever calculates from the
/// marks runs after this set.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UpdateSupposed;

/// The safe tiles that the player has found, in an activity that ticks them and leaves them covered.
#[derive(Component, Default)]
pub(crate) struct FoundSafe(pub Vec<Cell>);

/// What may have been misread, in an activity whose tiles come from a screenshot.
#[derive(Component, Default)]
pub(crate) struct Doubtful {
    pub doubts: Doubts,
    /// The doubtful tiles, in the board's own cells.
    pub cells: Vec<Cell>,
}

/// Marks an activity whose tiles copy a game that is played elsewhere, so they cannot be opened here.
#[derive(Component)]
pub(crate) struct PlayedElsewhere {
    /// Asks what a tile showed when the player opened it there. A hint ends with this.
    pub question: Phrase,
}
