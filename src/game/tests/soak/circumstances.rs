//! The settings, the keys, the machine and the window that a round is played with.

use super::Soak;
use super::act::Act;
use crate::game::runtime::{Device, InputKind, Prefs};
use crate::rules::{BoardKind, Grade, Level, Mode};
use crate::store::{Keys, Settings};

/// Width, height and scale: the usual one, a phone held either way, and a wide one.
pub(super) const WINDOWS: [(f32, f32, f32); 4] =
    [(560.0, 780.0, 1.0), (360.0, 640.0, 2.0), (640.0, 360.0, 1.25), (1200.0, 700.0, 1.0)];
/// The usual four, two that are free, and some that a shortcut has too.
const KEYS_TO_GIVE: [&str; 10] = ["Space", "F", "C", "N", "X", "Q", "H", "O", "D", "1"];
const THEMES: [Option<&str>; 5] = [None, Some("dark"), Some("classic"), Some("high-contrast"), Some("pixel")];

impl Soak {
    pub(super) fn draw_circumstances(&mut self) {
        let settings = self.draw_settings();
        self.game.insert_resource(Prefs(settings));
        let device = self.draw_device();
        self.game.insert_resource(device);
        self.resize();
        self.judge(Act::setup(format!("{device:?}")));
    }

    pub(super) fn resize(&mut self) {
        let (width, height, scale) = self.pick(&WINDOWS);
        self.game.resize(width, height, scale);
    }

    fn draw_device(&mut self) -> Device {
        let prefers_touch = self.one_in(3);
        Device {
            prefers_touch,
            has_touch: prefers_touch || self.one_in(2),
            is_apple: self.one_in(2),
            in_use: if prefers_touch { InputKind::Touch } else { InputKind::Mouse },
        }
    }

    fn draw_keys(&mut self) -> Keys {
        if self.one_in(2) {
            return Keys::default();
        }
        let keys = self.shuffled(KEYS_TO_GIVE.to_vec());
        Keys {
            open: keys[0].into(),
            flag: keys[1].into(),
            chord: keys[2].into(),
            new_game: keys[3].into(),
            ..Keys::default()
        }
    }

    fn draw_settings(&mut self) -> Settings {
        let mode = self.pick(Mode::ALL);
        let grade = self.pick(&[None, Some(Grade::Easy)]).filter(|_| mode == Mode::NoGuess);
        let kind = self.pick(&BoardKind::ALL);
        Settings {
            theme: self.pick(&THEMES).map(String::from),
            reduced_motion: self.pick(&[None, Some(true), Some(false)]),
            ui_scale_percent: self.pick(&[100, 100, 80, 150]),
            question_marks: self.one_in(2),
            left_click_chords: self.one_in(2),
            long_press_ms: self.pick(&[150, 350, 1000]),
            auto_flag: self.one_in(3),
            no_flags: self.one_in(4),
            flags_by_number: self.one_in(3),
            dim_finished: self.one_in(2),
            turn_boards: self.one_in(2),
            tile_size: self.pick(&[None, None, Some(20), Some(64)]),
            tap_flags: self.one_in(2),
            strict: self.one_in(2),
            speed_figures: self.one_in(2),
            keys: self.draw_keys(),
            grade,
            board: Level::Beginner.spec_on(kind, mode).with_grade(grade).unwrap(),
            ..self.game.world().resource::<Prefs>().0.clone()
        }
    }
}
