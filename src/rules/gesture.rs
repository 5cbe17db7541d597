//! The state machine that turns mouse buttons into moves, for live play and replays alike.

use super::{Cell, Move, PlayOptions};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// One thing that a mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PointerAction {
    /// It moves.
    Motion,
    /// A button goes down.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// The left button goes down with Shift held.
    ShiftPress,
    /// Left and right are now both down. Some programs record this in place of the second press.
    PressBoth,
    /// Whatever is held is dropped with no effect, as when the window loses focus.
    Cancel,
}

/// A completed gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    /// Both buttons, the middle button or a Shift-click. `after_right` says that the right button has stayed
    /// down since the latest [`Click::Right`].
    Chord {
        after_right: bool,
    },
}

impl Click {
    /// The move that this click makes on `cell`.
    pub fn on(self, cell: Cell, options: PlayOptions) -> Move {
        match self {
            Self::Left if options.left_click_chords => Move::OpenOrChord(cell),
            Self::Left => Move::Open(cell),
            Self::Right => Move::Flag(cell),
            Self::Chord { .. } => Move::Chord(cell),
        }
    }
}

/// Which of the left and right buttons are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    Left,
    /// The left button went down with Shift held, so its release will chord.
    ShiftLeft,
    /// Only the right button. `before_any_chord` holds until a chord has been made from this press.
    Right {
        before_any_chord: bool,
    },
    /// Both buttons. `after_right` says that a right press came first, and has made no chord yet.
    Both {
        after_right: bool,
    },
    /// The left button is still down after a chord, and its release does nothing.
    LeftAfterChord,
}

/// Which buttons are down, and how they came to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gesture {
    held: Held,
    /// Whether the middle button is down.
    middle: bool,
}

impl Gesture {
    /// Updates which mouse buttons are held after `action`, and returns the click that it completes, if any.
    ///
    /// A right click happens on the press, and a left click on the release. A chord (opening all around a
    /// number) happens on releasing the middle button, a Shift-click, or either of two buttons held together.
    pub fn feed(&mut self, action: PointerAction) -> Option<Click> {
        use Button::{Left, Middle, Right};
        use PointerAction::{Cancel, Press, PressBoth, Release, ShiftPress};

        // `after_right` says that the chord began with a right press, which was already reported as a right
        // click.
        let chord = |after_right| Some(Click::Chord { after_right });
        let plain_chord = Some(Click::Chord { after_right: false });
        // Each arm gives what is held afterwards, and the click if there is one.
        let (held, click) = match (self.held, action) {
            (_, Cancel) => {
                self.middle = false;
                (Held::Nothing, None)
            }
            (held, Press(Middle)) => {
                self.middle = true;
                (held, None)
            }
            (held, Release(Middle)) => {
                self.middle = false;
                (held, plain_chord)
            }
            (Held::Nothing, Press(Left)) => (Held::Left, None),
            (Held::Nothing, ShiftPress) => (Held::ShiftLeft, None),
            (Held::Nothing, Press(Right)) => (Held::Right { before_any_chord: true }, Some(Click::Right)),
            (Held::Left, Release(Left)) => (Held::Nothing, Some(Click::Left)),
            (Held::ShiftLeft, Release(Left)) => (Held::Nothing, plain_chord),
            (Held::Right { .. }, Release(Right)) | (Held::LeftAfterChord, Release(Left)) => {
                (Held::Nothing, None)
            }
            (Held::Right { before_any_chord }, Press(Left) | ShiftPress | PressBoth) => {
                (Held::Both { after_right: before_any_chord }, None)
            }
            (Held::Left | Held::ShiftLeft | Held::LeftAfterChord, Press(Right) | PressBoth)
            | (Held::Nothing, PressBoth) => (Held::Both { after_right: false }, None),
            (Held::Both { after_right }, Release(Left)) => {
                (Held::Right { before_any_chord: false }, chord(after_right))
            }
            (Held::Both { after_right }, Release(Right)) => (Held::LeftAfterChord, chord(after_right)),
            (held, _) => (held, None),
        };
        self.held = held;
        click
    }

    /// The click that releasing the held buttons would make, which decides which tiles look pressed.
    pub fn pending(self) -> Option<Click> {
        match self.held {
            Held::Both { after_right } => Some(Click::Chord { after_right }),
            held if self.middle || held == Held::ShiftLeft => Some(Click::Chord { after_right: false }),
            Held::Left => Some(Click::Left),
            _ => None,
        }
    }
}
