//! Readers of EVF know only a plain two-button mouse. So each click is written as the presses and
//! releases that such a mouse would need for it, whatever made it here.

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
pub(super) struct Mouse {
    pub code: Code,
    pub ms: u32,
    pub at: Point,
}

/// One plain click for each click that [`Playback`] counts, so that the figures come out the same.
pub(super) fn plain_clicks(recording: &Recording) -> Result<Vec<Mouse>, Phrase> {
    if recording.events.iter().any(|event| event.input == Input::Undo) {
        return Err(phrase!("write-undo"));
    }
    let grid = recording.layout.grid();
    let mut playback = Playback::new(&recording.layout);
    let mut script = Script::default();
    for &event in &recording.events {
        let (action, at) = match event.input {
            Input::Pointer(action, point) => (Some(action), point),
            Input::Move(played) => (None, Point::centre_of(played.cell())),
            Input::Undo | Input::Options(_) | Input::Shown(_) => (None, Point::OUTSIDE),
        };
        let here = Mouse { code: Code::Motion, ms: event.ms, at };
        let before = playback.counter.clicks;
        let had_started = playback.started_ms.is_some();
        let on_question = grid.cell_at(at).is_some_and(|cell| playback.game.cover(cell) == Cover::Questioned);
        playback.step(event);
        let after = playback.counter.clicks;
        let over = playback.game.outcome().is_some();

        if after.right < before.right {
            script.take_back_right_click();
        }
        if after.total() == 0 && playback.started_ms.is_none() {
            script = Script::default();
        } else if after.double > before.double {
            script.chord(here, over);
        } else if after.left > before.left {
            script.left_click(here);
        } else if after.right > before.right {
            // Clearing a question mark must count as a click, yet place no flag.
            let at = if on_question { Point::OUTSIDE } else { at };
            script.right_click(Mouse { at, ..here }, action.is_some());
        } else if let Some(action) = action.filter(|_| had_started) {
            script.pass(here, action);
        }
        if over {
            break;
        }
    }
    if playback.started_ms.is_none() { Err(phrase!("binary-no-events")) } else { Ok(script.events) }
}

/// The plain mouse's events so far.
#[derive(Default)]
struct Script {
    events: Vec<Mouse>,
    /// A press is written as motion, and becomes a press once it is known what it led to.
    open_press: Option<usize>,
    /// The latest right click by a real mouse, which may yet turn out to have begun a chord.
    right_click: usize,
}

impl Script {
    /// Pointer input that completes no click.
    fn pass(&mut self, here: Mouse, action: PointerAction) {
        if matches!(action, PointerAction::Press(_) | PointerAction::ShiftPress | PointerAction::PressBoth) {
            self.open_press = Some(self.events.len());
        }
        self.events.push(here);
    }

    /// Gives the place of its press.
    fn left_click(&mut self, here: Mouse) -> usize {
        let press = self.open_press.take().unwrap_or_else(|| {
            self.events.push(here);
            self.events.len() - 1
        });
        self.events[press].code = Code::LeftDown;
        self.events.push(Mouse { code: Code::LeftUp, ..here });
        press
    }

    fn chord(&mut self, here: Mouse, ends_game: bool) {
        let press = self.left_click(here);
        self.events.insert(press + 1, Mouse { code: Code::RightDown, ..self.events[press] });
        if !ends_game {
            self.events.push(Mouse { code: Code::RightUp, ..here });
        }
    }

    fn right_click(&mut self, here: Mouse, by_mouse: bool) {
        self.open_press = None;
        if by_mouse {
            self.right_click = self.events.len();
        }
        self.events.extend([Code::RightDown, Code::RightUp].map(|code| Mouse { code, ..here }));
    }

    /// That right press was the start of a chord, and is not counted by itself.
    fn take_back_right_click(&mut self) {
        for event in self.events.iter_mut().skip(self.right_click).take(2) {
            event.code = Code::Motion;
        }
    }
}
