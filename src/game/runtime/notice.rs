//! Things to tell the player. Any layer may trigger these, and the UI and the speech present them.

use bevy::prelude::*;

use crate::locale::Phrase;

/// A short message on screen.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    /// Shown for a moment.
    News(Phrase),
    /// Shown until it is dismissed, or the player moves on.
    Lasting(Phrase),
    /// Something went wrong. It is shown for as long as a lasting notice.
    Problem(Phrase),
}

impl Notice {
    pub fn phrase(&self) -> &Phrase {
        let (Self::News(phrase) | Self::Lasting(phrase) | Self::Problem(phrase)) = self;
        phrase
    }
}

/// Takes down a notice that has stopped being true.
#[derive(Event)]
pub(crate) struct Withdraw(pub Phrase);

/// Something for a screen reader to say.
#[derive(Event)]
pub(crate) struct Announce(pub Phrase);
