//! One input, and what a player who gave it can be taken to have asked for.
//!
//! That is worked out from the screen before the input is given, and never from what the game then did.

use std::fmt;

/// A request that no control stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wish {
    /// A press on a tile, or a key that stands for one.
    UseTile,
    Zoom,
    /// Esc, or F2 for a new game.
    Leave,
    ChooseLevel,
    ChangeKey,
    /// Something was pasted or dropped.
    Open,
    Restart,
    /// With a level on the command line.
    RestartWithLevel,
    /// The soak arranged something itself, by other means than a player has.
    Setup,
}

#[derive(Default)]
pub(super) struct Act {
    description: String,
    /// The events of the controls that it was aimed at, as `Debug` writes them.
    controls: Vec<String>,
    wishes: Vec<Wish>,
    /// Whether it may open or close tiles of a game that the player is playing.
    pub may_move: bool,
}

impl Act {
    /// One that asks for nothing.
    pub fn new(description: impl Into<String>) -> Self {
        Self { description: description.into(), ..Self::default() }
    }

    pub fn setup(description: impl Into<String>) -> Self {
        Self::new(description).wishing(Wish::Setup).moving(true)
    }

    pub fn wishing(mut self, wish: Wish) -> Self {
        self.wishes.push(wish);
        self
    }

    pub fn moving(mut self, may_move: bool) -> Self {
        self.may_move |= may_move;
        self
    }

    pub fn aimed_at(mut self, controls: impl IntoIterator<Item = String>) -> Self {
        self.controls.extend(controls);
        // These ask for a move. So does a slider in a replay, but that board is not the player's.
        let asks_for_a_move =
            self.controls.iter().any(|control| control.contains("Undo") || control.contains("Hint"));
        self.moving(asks_for_a_move)
    }

    pub fn wishes_any(&self, wishes: &[Wish]) -> bool {
        self.wishes.iter().any(|wish| wishes.contains(wish))
    }

    pub fn used_a_control(&self) -> bool {
        !self.controls.is_empty()
    }

    /// Whether it was aimed at a control whose event has one of these whole words in it.
    pub fn used_any(&self, names: &[&str]) -> bool {
        let mut words =
            self.controls.iter().flat_map(|control| control.split(|c: char| !c.is_alphanumeric()));
        words.any(|word| names.contains(&word))
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)?;
        for control in &self.controls {
            write!(f, " on {control}")?;
        }
        Ok(())
    }
}
