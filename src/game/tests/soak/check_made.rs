//! What the player made is still there: pencil marks, and the position on the analysis board.

use std::collections::HashMap;

use super::Verdict;
use super::act::{Act, Wish};
use crate::game::board::Counts;
use crate::game::tests::driver::{BoardApp, Driver};
use crate::game::view::Supposed;
use crate::rules::{Cell, Grid, MineOrSafe, Seen};

/// The controls that put another position on the analysis board.
const NEW_POSITIONS: [&str; 5] = ["Board", "Another", "Part", "Level", "Paste"];

#[derive(Default)]
pub(super) struct Made {
    /// The marks of the player's own game, with its id.
    marks: Option<(u64, HashMap<Cell, MineOrSafe>)>,
    held_pencil: bool,
    was_in_own_game: bool,
    analysis: Option<(Grid, Vec<Seen>)>,
    was_analysing: bool,
    returns_to_marks: usize,
    returns_to_analysis: usize,
}

impl Made {
    pub fn check_marks(&mut self, game: &mut Driver, act: &Act) -> Verdict {
        let holds_pencil = game.effects().iter().any(|effect| effect.contains("PutDown"));
        let held_pencil = std::mem::replace(&mut self.held_pencil, holds_pencil);
        let was_here = std::mem::replace(&mut self.was_in_own_game, game.activity().is_own_game);
        if !game.activity().is_own_game {
            return Ok(());
        }
        let id = game.session().id();
        let now =
            HashMap::from_iter(game.world().resource::<Supposed>().iter().map(|(&cell, &mark)| (cell, mark)));
        let Some((earlier_id, before)) = self.marks.replace((id, now.clone())) else { return Ok(()) };
        let counts = game.world().resource::<Counts>();
        let is_under_way = counts.started() && counts.outcome().is_none();
        let undid_a_mark = held_pencil && act.used_any(&["Undo"]);
        let used_pencil =
            (held_pencil && act.wishes_any(&[Wish::UseTile])) || act.used_any(&["RubOut", "FlagMines"]);
        if earlier_id != id || before.is_empty() || !is_under_way || used_pencil || undid_a_mark {
            return Ok(());
        }
        if !was_here || act.wishes_any(&[Wish::Restart]) {
            self.returns_to_marks += 1;
        }
        // A mark goes once its tile has been played.
        let is_lost = |&(cell, mark): &(Cell, MineOrSafe)| {
            now.get(&cell) != Some(&mark) && game.cover(cell.x, cell.y).can_open()
        };
        let lost: Vec<_> = before.into_iter().filter(is_lost).collect();
        if !lost.is_empty() {
            return Err(format!("these marks are gone: {lost:?}"));
        }
        Ok(())
    }

    pub fn check_analysis(&mut self, game: &mut Driver, act: &Act) -> Verdict {
        let is_analysing = game.activity().is_a_copy;
        let was_analysing = std::mem::replace(&mut self.was_analysing, is_analysing);
        let has_restarted = act.wishes_any(&[Wish::Restart]);
        if !is_analysing {
            if was_analysing && has_restarted {
                return Err("a restart left the analysis board".into());
            }
            return Ok(());
        }
        let now = (game.session().grid(), Vec::from_iter(game.tiles().into_iter().map(|tile| tile.seen())));
        let Some(before) = self.analysis.replace(now.clone()) else { return Ok(()) };
        let is_new = act.used_any(&NEW_POSITIONS) || act.wishes_any(&[Wish::Open, Wish::Setup]);
        let was_edited = was_analysing && (act.used_a_control() || act.wishes_any(&[Wish::UseTile]));
        if is_new || was_edited {
            return Ok(());
        }
        if !was_analysing || has_restarted {
            self.returns_to_analysis += 1;
        }
        if before != now {
            return Err("the position changed unasked".into());
        }
        Ok(())
    }

    pub fn forget_analysis(&mut self) {
        self.analysis = None;
    }

    /// A run in which neither was ever left and come back to would prove little.
    pub fn assert_both_were_come_back_to(&self) {
        assert!(self.returns_to_marks > 0, "no pencil marks were come back to");
        assert!(self.returns_to_analysis > 0, "no analysis was come back to");
    }
}
