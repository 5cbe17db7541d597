//! A change to one of the small files, as it waits in the [`PendingWrites`](super::PendingWrites).

use std::mem::discriminant;
use std::sync::Arc;

use jiff::civil::Date;

use super::{Analysis, LastView, Milestone, PencilMarks, Store, StoredPicture};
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
}

impl Change {
    /// Whether this change overwrites the queued change `earlier`, so that that one need not be written. It
    /// does if both are of one kind, and for lessons and pencil marks, only if both concern the same lesson
    /// or game.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::LessonDone(name), Self::LessonDone(other)) => name == other,
            (Self::PencilMarks(marks), Self::PencilMarks(other)) => marks.game == other.game,
            _ => discriminant(self) == discriminant(earlier),
        }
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
        }
    }
}
