//! The one verdict on a move. The referee, the hint, the result card, the review, luck and weak spots
//! all go by it.

use crate::rules::{Cell, Position, Rule};
use crate::solver::{MoveClass, Solver};

/// What could be known of a move, and what the game's rule made of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first click, when there is nothing to go on.
    First,
    /// Everything that it opens is provably safe.
    Safe,
    /// It opens a provable mine.
    Mine,
    /// No cell is provably safe, or the guess is in a pocket that nothing elsewhere could help with.
    Forced,
    /// A guess, while another cell is provably safe.
    Needless,
    /// A forced guess that the rule makes safe.
    Forgiven,
    /// A needless guess that Strict makes lose.
    Punished,
    /// Judging it would have been too much work.
    Unjudged,
}

impl Verdict {
    /// The verdict on a move, from its `class` (what the solver could prove of it) and the game's `rule`.
    ///
    /// A guess is forced if the player had no better choice, and needless otherwise. Fair and Strict games
    /// move the mines to forgive a forced guess, and strict games move them to punish a needless one.
    pub(crate) fn of(class: MoveClass, rule: Option<Rule>) -> Self {
        match (class, rule) {
            (MoveClass::Safe, _) => Self::Safe,
            (MoveClass::Mine, _) => Self::Mine,
            // `StrictNoGuess` forgives nothing, since its boards can be cleared without guessing.
            (MoveClass::Forced, None | Some(Rule::StrictNoGuess)) => Self::Forced,
            (MoveClass::Forced, Some(_)) => Self::Forgiven,
            (MoveClass::Needless, Some(Rule::Strict | Rule::StrictNoGuess)) => Self::Punished,
            (MoveClass::Needless, _) => Self::Needless,
        }
    }

    /// The verdict that opening `cell` would get.
    pub(crate) fn if_opened(position: &Position, cell: Cell, rule: Option<Rule>) -> Self {
        let class = Solver::new(position).classify_move(&[cell]);
        class.map_or(Self::Unjudged, |class| Self::of(class, rule))
    }

    /// Corrects a verdict by whether the move really lost.
    ///
    /// Fair and strict games move the mines to make a guess safe (`Forgiven`) or fatal (`Punished`), but
    /// sometimes no layout gives that result. The verdict is then a plain forced or needless guess.
    pub(super) fn corrected_by_outcome(self, has_lost: bool) -> Self {
        match (self, has_lost) {
            (Self::Forgiven, true) => Self::Forced,
            (Self::Punished, false) => Self::Needless,
            _ => self,
        }
    }

    /// Whether the player had no choice but to guess.
    pub(crate) fn is_forced(self) -> bool {
        matches!(self, Self::Forced | Self::Forgiven)
    }

    /// Whether a more careful player would not have made the move.
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::Mine | Self::Needless | Self::Punished)
    }
}
