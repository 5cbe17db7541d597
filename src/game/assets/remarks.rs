//! Notices about broken files, which are taken down when the files are mended.

use bevy::prelude::*;

use crate::game::runtime::{Notice, Withdraw};

/// The notices that are showing about one group of files, such as a theme.
#[derive(Default)]
pub(super) struct Remarks(Vec<Notice>);

impl Remarks {
    /// Updates a set of on-screen notices about asset files, so that it is exactly `now`. Old notices that
    /// are not in `now` are taken down, new ones are shown, and the rest are left alone.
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
