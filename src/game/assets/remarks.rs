//! Notices about files, which leave when the files are mended.

use bevy::prelude::*;

use crate::game::runtime::{Notice, Withdraw};

/// The notices that are up about some files.
#[derive(Default)]
pub(super) struct Remarks(Vec<Notice>);

impl Remarks {
    /// Takes down those that have stopped being true, and shows those that are new.
    pub fn replace(&mut self, now: Vec<Notice>, commands: &mut Commands) {
        for mended in self.0.iter().filter(|notice| !now.contains(notice)) {
            commands.trigger(Withdraw(mended.phrase().clone()));
        }
        for new in now.iter().filter(|notice| !self.0.contains(notice)) {
            commands.trigger(new.clone());
        }
        self.0 = now;
    }
}
