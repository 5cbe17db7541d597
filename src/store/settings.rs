//! The player's choices.

use serde::{Deserialize, Serialize};

use crate::locale::Language;
use crate::rules::{BoardSpec, Level, Mode, PlayOptions};

/// Everything that is remembered between games. `None` means "follow the system".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub reduced_motion: Option<bool>,
    pub sound: bool,
    pub volume_percent: u32,
    pub ui_scale_percent: u32,
    pub question_marks: bool,
    pub left_click_chords: bool,
    pub long_press_ms: u32,
    pub auto_flag: bool,
    /// Whether the lessons have yet to be tried or waved away.
    pub offer_lessons: bool,
    /// The names of the lessons finished.
    pub lessons_done: Vec<String>,
    /// The kind of board played last.
    pub board: BoardSpec,
}

impl Settings {
    pub const VOLUME_PERCENT: (u32, u32) = (0, 100);
    pub const UI_SCALE_PERCENT: (u32, u32) = (80, 200);
    pub const LONG_PRESS_MS: (u32, u32) = (150, 1000);

    pub fn play_options(&self) -> PlayOptions {
        PlayOptions { question_marks: self.question_marks, left_click_chords: self.left_click_chords }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            reduced_motion: None,
            sound: true,
            volume_percent: 50,
            ui_scale_percent: 100,
            question_marks: false,
            left_click_chords: true,
            long_press_ms: 350,
            auto_flag: false,
            offer_lessons: true,
            lessons_done: Vec::new(),
            board: Level::Beginner.spec(Mode::NoGuess),
        }
    }
}
