//! How levels and their results are written.

use crate::game::ui::{pair, verbatim};
use crate::levels::LevelId;
use crate::locale::{Phrase, phrase};
use crate::store::{LevelMark, LevelResult};

/// Such as "Level 3-07". Someone's own level has the name of its file.
pub(crate) fn name(id: &LevelId) -> Phrase {
    match id {
        LevelId::BuiltIn { .. } => phrase!("level-numbered", number = id.to_string()),
        LevelId::Daily(date) => pair(phrase!("daily-level"), verbatim(date)),
        LevelId::Own(stem) => verbatim(stem),
        LevelId::Shared(_) => phrase!("level-shared"),
    }
}

pub(super) fn mark_name(mark: LevelMark) -> Phrase {
    match mark {
        LevelMark::Cleared => phrase!("mark-cleared"),
        LevelMark::Perfect => phrase!("mark-perfect"),
    }
}

/// Such as "2 mistakes · 1 hint". It leaves out what there was none of.
pub(super) fn tally(result: &LevelResult) -> Phrase {
    let mistakes = phrase!("level-mistake-count", count = result.mistakes);
    let hints = phrase!("level-hint-count", count = result.hints);
    match (result.mistakes, result.hints) {
        (0, 0) => phrase!("level-flawless"),
        (_, 0) => mistakes,
        (0, _) => hints,
        _ => pair(mistakes, hints),
    }
}

/// "Perfect", or such as "Cleared · 2 mistakes".
pub(crate) fn describe_result(result: &LevelResult) -> Phrase {
    match result.mark {
        LevelMark::Perfect => mark_name(result.mark),
        LevelMark::Cleared => pair(mark_name(result.mark), tally(result)),
    }
}
