//! The games that are kept are exactly those that the rule names, on screen and on disk.

use std::collections::HashSet;

use super::Verdict;
use super::act::Act;
use crate::game::board::{ActivityStack, Counts};
use crate::game::features::for_tests::UnfinishedGames;
use crate::game::tests::driver::{BoardApp, Driver};
use crate::store::Store;

const LATEST: usize = 10;
const MOST_KEPT: usize = 30;

#[derive(Clone, Copy, Debug)]
struct Unfinished {
    id: u64,
    moves: usize,
}

/// A model of the player's games, which shares no code with the store.
#[derive(Default)]
pub(super) struct Games {
    /// The player's own game, if it is under way.
    own: Option<Unfinished>,
    /// Latest first.
    left: Vec<Unfinished>,
    /// The games that the player has seen end.
    ended: HashSet<u64>,
}

impl Games {
    pub fn check(&mut self, game: &Driver, act: &Act) -> Verdict {
        let listed: Vec<_> =
            game.world().resource::<UnfinishedGames>().iter().map(|left| left.game.details.id).collect();
        if act.used_any(&["Confirm"]) {
            self.left.retain(|left| listed.contains(&left.id) || !act.used_any(&[&left.id.to_string()]));
        }
        self.follow(game);
        self.compare(&listed)
    }

    /// For when nothing is waiting to be written.
    pub fn check_disk(&self, disk: &Store) -> Verdict {
        let history: HashSet<_> = disk.history().unwrap().iter().map(|record| record.details.id).collect();
        if !self.ended.is_subset(&history) {
            return Err(format!("{:?} are not in the history", self.ended.difference(&history)));
        }
        self.compare(&Vec::from_iter(disk.unfinished_games().iter().map(|game| game.details.id)))
    }

    fn follow(&mut self, game: &Driver) {
        let session = game.session();
        let stack = game.world().resource::<ActivityStack>();
        let is_over = game.world().resource::<Counts>().outcome().is_some();
        let is_own_game = game.activity().is_own_game;
        // A win that is undone and made again is in the history only once.
        if is_own_game && is_over && session.details().ranked {
            self.ended.insert(session.id());
        }

        let on_board = (is_own_game && !is_over).then_some(session);
        let under_way = on_board.or(stack.unfinished_game()).filter(|own| own.has_started());
        let own = under_way.map(|own| Unfinished { id: own.id(), moves: own.saved(0).unwrap().moves() });
        if let Some(own) = own {
            self.left.retain(|left| left.id != own.id);
        }
        let is_still_here =
            |id| session.id() == id || stack.suspended_own_game().is_some_and(|own| own.id() == id);
        if let Some(before) = std::mem::replace(&mut self.own, own)
            && !is_still_here(before.id)
        {
            self.leave(before);
        }
    }

    /// Of one too many, the one to go has the least play among all but the latest, and is the oldest such.
    fn leave(&mut self, game: Unfinished) {
        self.left.insert(0, game);
        if self.left.len() > MOST_KEPT {
            let least = (LATEST..self.left.len()).rev().min_by_key(|&place| self.left[place].moves);
            self.left.remove(least.unwrap());
        }
    }

    fn compare(&self, found: &[u64]) -> Verdict {
        let kept: Vec<_> = self.left.iter().map(|left| left.id).collect();
        if kept == found {
            return Ok(());
        }
        let lost: Vec<_> = self.left.iter().filter(|left| !found.contains(&left.id)).collect();
        let extra: Vec<_> = found.iter().filter(|id| !kept.contains(id)).collect();
        Err(format!("the left games are out of order, lack {lost:?} or should not have {extra:?}"))
    }
}
