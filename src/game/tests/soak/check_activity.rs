//! An activity ends only when it is asked to.

use super::Verdict;
use super::act::{Act, Wish};
use crate::game::board::Activity;
use crate::game::tests::driver::Driver;

/// The controls that lead from another activity to the player's own game.
const WAYS_OUT: [&str; 11] = [
    "Leave",
    "CloseHint",
    "NewGame",
    "Start",
    "StartBoard",
    "PlayOnce",
    "Win",
    "BringBack",
    "PlayDaily",
    "PlayFromHere",
    "Paste",
];

/// The activity that had the board after the last input.
#[derive(Default)]
pub(super) struct InFront(Activity);

impl InFront {
    pub fn check(&mut self, game: &Driver, act: &Act) -> Verdict {
        let now = game.activity();
        let before = std::mem::replace(&mut self.0, now);
        if before.is_own_game || before.kind == now.kind {
            return Ok(());
        }
        let wishes = [Wish::Leave, Wish::Open, Wish::Restart, Wish::RestartWithLevel, Wish::Setup];
        // Many controls begin an activity, which only covers this one.
        let used_its_control = if now.is_own_game { act.used_any(&WAYS_OUT) } else { act.used_a_control() };
        if used_its_control || act.wishes_any(&wishes) {
            return Ok(());
        }
        Err("an activity ended unasked".into())
    }
}
