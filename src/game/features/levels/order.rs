//! Which level to play next.

use crate::game::assets::LevelFiles;
use crate::game::features::persistence::LevelProgress;
use crate::levels::LevelId;

/// The levels that can be played, in the order of play.
fn playable(files: &LevelFiles) -> Vec<LevelId> {
    files.iter().filter(|(_, level)| level.is_ok()).map(|(id, _)| id).collect()
}

/// The unfinished level to offer the player. Counting on from the one that they finished last, it is the first
/// that is half done, or else the first of all. `None` if every level is finished, or none has loaded yet.
pub(crate) fn next_level(files: &LevelFiles, progress: &LevelProgress) -> Option<LevelId> {
    let mut levels = playable(files);
    let finished_on = |index: &usize| progress.result(&levels[*index]).map(|result| result.finished_on);
    // Of the levels that were finished on one day, this takes the last in the order of play.
    let latest = (0..levels.len()).max_by_key(finished_on)?;
    levels.rotate_left(latest + 1);
    levels.retain(|id| progress.result(id).is_none());
    levels.iter().find(|id| progress.in_progress(id).is_some()).or(levels.first()).cloned()
}

/// Where Next leads from the level `current`: to the one after it on the map, or else to an unfinished one.
pub(super) fn level_after(
    current: &LevelId,
    files: &LevelFiles,
    progress: &LevelProgress,
) -> Option<LevelId> {
    let following = playable(files).into_iter().skip_while(|id| id != current).nth(1);
    following.or_else(|| next_level(files, progress).filter(|id| id != current))
}
