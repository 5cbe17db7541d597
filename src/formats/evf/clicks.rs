//! Readers of EVF know only a plain two-button mouse. So a key, a tap or a one-button chord is
//! written as the presses and releases that such a mouse would need to do the same.

use crate::locale::{Phrase, phrase};
use crate::replay::{Input, Playback, Recording};
use crate::rules::{Cover, Point, PointerAction};

/// What the mouse does, by EVF's code for it.
#[derive(Clone, Copy)]
pub(super) enum Code {
    Motion = 1,
    LeftDown = 2,
    LeftUp = 3,
    RightDown = 4,
    RightUp = 5,
}

#[derive(Clone, Copy)]
pub(super) struct MouseEvent {
    pub code: Code,
    pub ms: u32,
    pub at: Point,
}

/// Rewrites a game's input as the events of a plain two-button mouse, which is all that EVF can hold.
///
/// It plays the game back, and watches its counts of left clicks, right clicks and chords. Each time one goes
/// up, it adds such a click, so that a reader of the file gets the same counts. It is an error if the game
/// has an undo, or if no cell is ever opened.
pub(super) fn plain_clicks(recording: &Recording) -> Result<Vec<MouseEvent>, Phrase> {
    if recording.events.iter().any(|event| event.input == Input::Undo) {
        return Err(phrase!("write-undo"));
    }
    let grid = recording.layout.grid();
    let mut playback = Playback::new(&recording.layout);
    let mut mouse = PlainMouse::default();
    for &event in &recording.events {
        let (action, at) = match event.input {
            Input::Pointer(action, point) => (Some(action), point),
            Input::Move(played) => (None, Point::centre_of(played.cell())),
            Input::Undo | Input::Options(_) | Input::Shown(_) => (None, Point::OUTSIDE),
        };
        let mouse_event = MouseEvent { code: Code::Motion, ms: event.ms, at };
        let clicks_before = playback.counter.clicks;
        let had_started = playback.started_ms.is_some();
        let on_question = grid.cell_at(at).is_some_and(|cell| playback.game.cover(cell) == Cover::Questioned);
        playback.step(event);
        let clicks_after = playback.counter.clicks;
        let is_over = playback.game.outcome().is_some();

        if clicks_after.right < clicks_before.right {
            // The last right press has turned out to be the start of a chord.
            mouse.take_back_right_click();
        }
        if clicks_after.total() == 0 && playback.started_ms.is_none() {
            // No click counts and no cell is open, so nothing so far needs to be written.
            mouse = PlainMouse::default();
        } else if clicks_after.double > clicks_before.double {
            // `double` is the count of chords.
            mouse.chord(mouse_event, is_over);
        } else if clicks_after.left > clicks_before.left {
            mouse.left_click(mouse_event);
        } else if clicks_after.right > clicks_before.right {
            // A right click that clears a question mark must count as a click, yet place no flag. So it is
            // written as a click outside the board.
            let at = if on_question { Point::OUTSIDE } else { at };
            let by_real_mouse = action.is_some();
            mouse.right_click(MouseEvent { at, ..mouse_event }, by_real_mouse);
        } else if had_started && let Some(action) = action {
            mouse.move_only(mouse_event, action);
        }
        if is_over {
            break;
        }
    }
    if playback.started_ms.is_none() {
        return Err(phrase!("binary-no-events"));
    }
    Ok(mouse.events)
}

/// The plain mouse's events so far.
#[derive(Default)]
struct PlainMouse {
    events: Vec<MouseEvent>,
    /// The index of a press whose result is not yet known. It is written as motion until then.
    pending_press: Option<usize>,
    /// The index of the latest right click by a real mouse, which may yet turn out to have begun a chord.
    last_right_click: usize,
}

impl PlainMouse {
    /// Records input that completes no click, as a plain movement of the pointer (`here`). If the input is a
    /// button press, its index is remembered. A click that follows can then turn that movement into its
    /// press.
    fn move_only(&mut self, here: MouseEvent, action: PointerAction) {
        if matches!(action, PointerAction::Press(_) | PointerAction::ShiftPress | PointerAction::PressBoth) {
            self.pending_press = Some(self.events.len());
        }
        self.events.push(here);
    }

    /// Adds a left click that is released at `here`, and returns the index of its press. If an earlier press
    /// is still waiting for its release, that one is used. Otherwise a new press is added at `here`.
    fn left_click(&mut self, here: MouseEvent) -> usize {
        let press = match self.pending_press.take() {
            Some(press) => press,
            None => {
                self.events.push(here);
                self.events.len() - 1
            }
        };
        self.events[press].code = Code::LeftDown;
        self.events.push(MouseEvent { code: Code::LeftUp, ..here });
        press
    }

    /// Adds a chord: left press, right press, left release and right release. The last is left out if the
    /// chord `ends_game`, since a replay must stop at the release that ends the game.
    fn chord(&mut self, here: MouseEvent, ends_game: bool) {
        let press = self.left_click(here);
        self.events.insert(press + 1, MouseEvent { code: Code::RightDown, ..self.events[press] });
        if !ends_game {
            self.events.push(MouseEvent { code: Code::RightUp, ..here });
        }
    }

    /// Adds a right press and its release at `here`. One made by a real mouse is remembered, since it may
    /// turn out to be the start of a chord and have to be taken back.
    fn right_click(&mut self, here: MouseEvent, by_real_mouse: bool) {
        self.pending_press = None;
        if by_real_mouse {
            self.last_right_click = self.events.len();
        }
        self.events.push(MouseEvent { code: Code::RightDown, ..here });
        self.events.push(MouseEvent { code: Code::RightUp, ..here });
    }

    /// Turns the latest right click into motion, since its press was only the start of a chord.
    fn take_back_right_click(&mut self) {
        for event in self.events.iter_mut().skip(self.last_right_click).take(2) {
            event.code = Code::Motion;
        }
    }
}
