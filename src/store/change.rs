//! A change to one of the small files, as it waits in the [`PendingWrites`](super::PendingWrites).

use std::mem::discriminant;
use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Analysis, Deletion, LastView, LevelInProgress, LevelResult, Milestone, PencilMarks, Store, StoredPicture,
};
use crate::levels::LevelId;
use crate::locale::Phrase;

#[derive(Clone)]
pub(crate) enum Change {
    LessonDone(String),
    DailySeen(Date),
    Milestone(Milestone),
    PencilMarks(PencilMarks),
    Analysis(Analysis),
    Picture(Arc<StoredPicture>),
    LastView(Option<Box<LastView>>),
    LevelKept(LevelId, LevelInProgress),
    LevelFinished(LevelId, LevelResult),
    LevelForgotten(LevelId),
    LevelInFront(Option<LevelId>),
    GamesDeleted(Deletion),
    /// With the ids of the games.
    GamesRestored(Vec<u64>),
}

impl Change {
    /// Whether this change overwrites the queued change `earlier`, so that that one need not be written. It
    /// does if both are of one kind, and for lessons, pencil marks and levels, only if both concern the same
    /// lesson, game or level.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::LessonDone(name), Self::LessonDone(other)) => name == other,
            (Self::PencilMarks(marks), Self::PencilMarks(other)) => marks.game == other.game,
            (Self::LevelKept(id, _), Self::LevelKept(other, _))
            | (Self::LevelForgotten(id), Self::LevelForgotten(other) | Self::LevelKept(other, _)) => {
                id == other
            }
            // The earlier result may be the better one.
            (Self::LevelFinished(..), _) => false,
            // They may concern other games.
            (Self::GamesDeleted(_) | Self::GamesRestored(_), _) => false,
            _ => discriminant(self) == discriminant(earlier),
        }
    }

    /// Whether this change must wait while an earlier one of this sort is unwritten. Otherwise, on a disk with
    /// little room, a deletion could land after the undo that followed it.
    pub(super) fn keeps_its_turn(&self) -> bool {
        matches!(self, Self::GamesDeleted(_) | Self::GamesRestored(_))
    }

    /// Writes this change to its file, holding the lock that keeps other running copies of the game from
    /// writing.
    pub(super) fn write(&self, store: &Store) -> Result<(), Phrase> {
        let _lock = store.lock()?;
        match self {
            Self::LessonDone(name) => store.add_lessons(std::slice::from_ref(name)),
            Self::DailySeen(day) => store.set_daily_seen(*day),
            Self::Milestone(milestone) => store.set_milestone(*milestone),
            Self::PencilMarks(marks) => store.set_pencil_marks(marks),
            Self::Analysis(analysis) => store.set_analysis(analysis),
            Self::Picture(picture) => store.set_picture(picture),
            Self::LastView(view) => store.set_last_view(view.as_deref()),
            Self::LevelKept(id, state) => store.keep_level(id, state),
            Self::LevelFinished(id, result) => store.finish_level(id, *result),
            Self::LevelForgotten(id) => store.forget_level(id),
            Self::LevelInFront(id) => store.set_level_in_front(id.as_ref()),
            Self::GamesDeleted(deletion) => store.add_deletions(vec![deletion.clone()]),
            Self::GamesRestored(games) => store.restore_games(games),
        }
    }
}
