//! A level is never lost, and nothing that was done in one is forgotten unless the player starts it over.

use std::collections::HashMap;

use super::Verdict;
use super::act::{Act, Wish};
use crate::game::board::Counts;
use crate::game::tests::driver::Driver;
use crate::levels::LevelId;

#[derive(Default)]
pub(super) struct Attempts {
    /// The open tiles, mistakes and hints of each unfinished level, when it was last on the board.
    seen: HashMap<LevelId, [u32; 3]>,
    was_in_unfinished_level: bool,
}

impl Attempts {
    pub fn check(&mut self, game: &mut Driver, act: &Act) -> Verdict {
        let counts = *game.world().resource::<Counts>();
        let playing = game.level_on_board();
        let is_unfinished = playing.is_some_and(|playing| playing.result.is_none());
        let was_unfinished = std::mem::replace(&mut self.was_in_unfinished_level, is_unfinished);
        if was_unfinished && !is_unfinished && act.wishes_any(&[Wish::Restart]) {
            return Err("a restart left the level".into());
        }
        let Some(playing) = playing else { return Ok(()) };
        if counts.exploded > 0 {
            return Err(format!("a mine is open in {}", playing.id));
        }
        if !is_unfinished {
            self.seen.remove(&playing.id);
            return Ok(());
        }
        let now = [counts.opened, playing.mistakes, playing.hints];
        let Some(before) = self.seen.insert(playing.id.clone(), now) else { return Ok(()) };
        let has_lost_some = now.iter().zip(&before).any(|(now, before)| now < before);
        if has_lost_some && !act.used_any(&["StartOver"]) {
            return Err(format!("{before:?} became {now:?} in {}", playing.id));
        }
        Ok(())
    }
}
