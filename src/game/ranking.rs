//! Which games can set a best time: those on an unseen board, played with no help.

use bevy::prelude::*;

use super::board::{Progress, Session};
use super::{Phase, Prefs};
use crate::generator::utc_date;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unrank).add_systems(Update, note_daily_seen.after(Phase::React));
}

/// The player has been told something about the board that its numbers do not show.
#[derive(Event)]
pub(crate) struct Helped;

fn unrank(_: On<Helped>, progress: Res<Progress>, mut session: ResMut<Session>) {
    if progress.outcome().is_none() {
        session.about.ranked = false;
    }
}

/// Today's board counts as seen once a cell is open, or once help could have given it away.
fn note_daily_seen(session: Res<Session>, mut prefs: ResMut<Prefs>) {
    if let Some(day) = session.about.daily
        && (session.started || !session.about.ranked)
        && prefs.last_daily != Some(day)
        && day == utc_date(jiff::Timestamp::now())
    {
        prefs.last_daily = Some(day);
    }
}
