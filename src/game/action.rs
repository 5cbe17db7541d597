//! What a player can ask for, apart from moves. Buttons and keys both trigger these.

use bevy::prelude::*;

use super::keep::Export;
use super::ui::Screen;
use super::viewer::Viewing;
use crate::rules::{Level, Logic, Mode};
use crate::store::{Record, Settings};

/// One request. The feature that it belongs to observes it.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    NewGame,
    TogglePause,
    CancelDeal,
    Show(Screen),
    /// Close whatever is on top, or else open the menu.
    Back,
    Zoom(Zoom),
    Adjust(Dial, Adjustment),
    ChooseLevel(Level),
    ChooseMode(Mode),
    ChooseLogic(Option<Logic>),
    StartChosenBoard,
    Apply(Box<Settings>),
    SwapTouch,
    DismissNotice,
    /// Leave a replay, a lesson or a position, for the game that it interrupted.
    BackToGame,

    Undo,
    /// Play the same mines again.
    Retry,
    /// Ask for a hint, or turn its page.
    Hint,
    CloseHint,
    ToggleOdds,
    ExplainLoss,
    WatchSolver,
    StopSolver,

    PlayDaily,
    /// Watch the game just played.
    Review,
    WatchRecorded(Record),
    View(Viewing),
    OpenFile,
    PasteCode,
    Export(Export),
    /// Save all of the player's data as one file.
    BackUp,

    StartLesson(usize),
    DeclineLessons,
    /// Have a screen reader say what is around the cursor.
    ReadAround,
    JumpToEdge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

/// A value that can be dragged, stepped or typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    Width,
    Height,
    Mines,
    ScrollAcross,
    ScrollDown,
    Minimap,
    Volume,
    UiScale,
    LongPress,
    SolverSpeed,
    Seek,
    /// On the statistics screen.
    Category,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    /// The pointer is this far across and down the control, from 0 to 1. A drag's first is a `grab`.
    Drag {
        to: Vec2,
        grab: bool,
    },
    Step(i32),
    Digit(u32),
    Erase,
}
